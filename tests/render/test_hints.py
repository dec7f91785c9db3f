"""A hint is a few words, and what holds for many parts is said once on the paper."""

from dataclasses import replace
from fractions import Fraction

import pytest

from ltgrade.answers.answer_file import read_answer_file
from ltgrade.answers.spec import Spec
from ltgrade.bank.shown import ShownOption, ShownPart, ShownProblem
from ltgrade.release.sheet import Sheet
from ltgrade.render.answer_sheet import answer_file
from ltgrade.render.hints import hint_for, paper_notes
from ltgrade.render.paper_html import paper_html
from ltgrade.render.pdf import documents

TWELVE = tuple(f"x{n}" for n in range(1, 13))


@pytest.mark.parametrize(
    ("spec", "in_file", "on_page"),
    [
        (Spec("number", digits=3, bound="upper"), "3 significant digits", "3 significant digits"),
        (Spec("number", forbid=("^",)), "within 0.1%; without powers", "within 0.1%; without powers"),
        (Spec("integer", unit="examples"), "an integer; unit: examples", "an integer"),
        (Spec("list", names=tuple("abcd"), rtol=Fraction(0)), "a, b, c, d: exact", "exact"),
        (Spec("list", names=TWELVE, of="integer"), "x1 to x12: integers", "integers"),
        (Spec("list", size=3, decimals=2), *["a list of 3 numbers, 2 decimal places"] * 2),
        (
            Spec("list", names=("a", "b"), of="integer", allow_none=True),
            'a, b: integers; or "none"',
            'integers; or "none" in the first box',
        ),
        (Spec("labelling", names=tuple("ABCDEF")), *["+ or - for A to F"] * 2),
        (Spec("labelling", names=tuple("ABCEF")), *["+ or - for A, B, C, E, F"] * 2),
        (Spec("set", of="name", names=tuple("ABC")), *["some of A, B, C"] * 2),
        (Spec("matrix", rows=2, columns=3, of="integer"), "2 × 3, integers", "integers"),
        (
            Spec("matrix", row_names=("fold 1", "fold 2", "fold 3"), column_names=("a1", "a3"), of="integer"),
            "3 × 2, integers; a row each for fold 1 to 3; a column each for a1, a3",
            "integers",
        ),
        (Spec("list", of="name", names=("u", "v")), *["a list from u, v"] * 2),
        (Spec("choice", options=4), "one letter", "choose one"),
        (Spec("choices", options=4), "all that apply", "choose all that apply"),
    ],
)
def test_a_hint_says_what_is_particular_to_its_part(spec, in_file, on_page):
    assert (hint_for(spec, "file"), hint_for(spec, "page")) == (in_file, on_page)


def poll(label, cost):
    options = (ShownOption("A", "yes"), ShownOption("B", "1.5", Fraction(cost)))
    return ShownPart(label, label, "Which?", Spec("poll", options=2), Fraction(1), options)


def sheet_of(*parts):
    return Sheet("hw", "Homework", "", "s1", "Student", "AAAA-AAAA", (ShownProblem(1, "T", "Text.", parts),))


@pytest.mark.parametrize(
    "write",
    [answer_file, lambda s: documents.paper(s, "file").html, lambda s: paper_html(s).split("<form")[0]],
)
def test_a_paper_says_once_how_to_type_a_set_and_what_the_toxic_option_costs(write):
    a_set = ShownPart("a", "1a", "Which ones?", Spec("set", of="integer"), Fraction(1))
    text = write(sheet_of(a_set, replace(a_set, label="1b"), poll("1c", 2), poll("1d", 2)))
    assert text.count("commas between the items of a set") == 1
    assert text.count("(TOXIC) is absurd. Choosing it costs 2 points") == 1
    assert "matrix" not in text.split("</style>")[-1]
    assert "TOXIC" not in write(sheet_of(a_set))


def test_differing_costs_are_left_to_the_options():
    assert "costs the points shown" in paper_notes([poll("1a", 1), poll("1b", 2)], "page")[0]


def test_ticked_parts_get_no_note_on_typing_letters():
    part = ShownPart("a", "1a", "Which?", Spec("choices", options=3), Fraction(1))
    assert [len(paper_notes([part], medium)) for medium in ("file", "boxes", "page")] == [1, 0, 0]


def test_the_notes_in_an_answer_file_are_not_read_as_answers():
    matrix = ShownPart("a", "1a", "Which?", Spec("matrix", rows=2, columns=2), Fraction(1))
    read = read_answer_file(answer_file(sheet_of(matrix, poll("1b", 1)), {"1b": "A"}).encode())
    assert (read.answers, read.doubts) == ({"1a": "", "1b": "A"}, {})


@pytest.mark.parametrize(
    ("latex", "written"), [(r"\binom{m + 1}{i}", "C(m + 1, i)"), (r"{m \choose i}", "(m choose i)")]
)
def test_an_answer_file_writes_a_binomial_coefficient_readably(latex, written):
    part = ShownPart("a", "1a", f"What is ${latex}$?", Spec("integer"), Fraction(1))
    assert f"# 1a  What is {written}?  (an integer)" in answer_file(sheet_of(part))
