"""What an author writes before reading the reference either works or says how to write it."""

import json

import pytest

from ltgrade.answers.kinds.base import NAMES
from ltgrade.bank.variant import Variant
from ltgrade.support.errors import InputError
from tests.bank.making import problem, variant


def part(*lines):
    return "\n  ".join(["p:", "ask: Q", *lines])


def test_bare_names_are_words_and_never_print_a_value():
    assert variant(part("kind: list", "answer: [n, 2]", "names: [n, beta]")).spec("p")[NAMES] == ("n", "beta")


def test_yes_and_no_are_truth_values():
    assert variant(part("kind: boolean", "answer: yes")).reference("p") is True
    assert problem(part("kind: integer", "answer: n", "follow: no")).parts[0].follow == 0


@pytest.mark.parametrize(
    ("lines", "cure"),
    [
        (["kind: expression", "answer: 2n/m", "variables:", "  m: [1, 9]"], "write `<< n >>`"),
        (["kind: expression", "answer: m", "variables: [m]"], "`epsilon: [0.01, 0.5]`"),
        (["kind: integer", "answer: << n >>"], "leave out the `<<`"),
        (["kind: labelling", "answer: + - +"], "`[1, -1, 1]`"),
        (["kind: integer", "answer: n | round"], "no filters"),
        (["kind: choice", "answer: a", "options: {a: x, b: y}"], "`correct: true`"),
        (["kind: poll", "options: [x, y]"], "`an_id: Its text`"),
        (["kind: text", "rubric: Look for the union bound."], "What to look for"),
    ],
)
def test_a_wrong_guess_is_told_the_right_form(lines, cure):
    with pytest.raises(InputError) as refusal:
        problem(part(*lines))
    assert cure in str(refusal.value)


def test_a_draw_called_e_is_not_silently_the_constant():
    with pytest.raises(InputError, match="<< e >>"):
        problem(part("kind: expression", "answer: 1/e"), top="draw:\n  n: 1\n  e: 0.1")


def test_a_figure_names_its_points_as_a_labelling_does():
    top = "let:\n  n: [-1, 0.5]\nfigures:\n  f: {alt: A, x: [-2, 2], layers: [{points: n, names: n}]}"
    read = problem(part("kind: labelling", "answer: [1, 1]", "names: n"), top=top)
    drawn = Variant(read, {})
    figure = json.loads(read.figures["f"].place_in(drawn.values).split("\n")[3])
    assert figure["layers"][0]["names"] == list(drawn.spec("p")[NAMES]) == ["−1", "0.5"]
