from itertools import permutations

import pytest

from ltgrade.bank.drawing import draw_variant
from ltgrade.verify.trials import run_trials
from tests.bank.making import problem

PART = """
pick:
  ask: Which?
  kind: choice
  fixed: true
  options:
    other:
      text: {text}
      last: {last}
    a: {{text: Ant, correct: true}}
    b: Bee
    c: Cat
"""


def test_it_stays_last_while_the_others_are_shuffled():
    asked = problem(PART.format(text="None of the above", last="true"))
    orders = {tuple(draw_variant(asked, str(seed)).order["pick"]) for seed in range(80)}
    assert orders == {(*order, "other") for order in permutations("abc")}
    assert not run_trials(asked, 5).findings


@pytest.mark.parametrize(
    "text",
    [
        "None of the above",
        "all of the above.",
        "*None* of these",
        "Neither of the above is true",
        "Both of these options",
    ],
)
def test_verify_points_out_one_that_is_shuffled(text):
    asked = problem(PART.format(text=f'"{text}"', last="false"))
    (finding,) = run_trials(asked, 5).findings
    assert (finding.error.line, finding.error.cure) == (12, "Give it `last: true`.")
    assert draw_variant(asked, "1").order  # a paper can still be made


@pytest.mark.parametrize(
    "text", ["All of the points are support vectors", "None of these points lies above the line", "None"]
)
def test_verify_leaves_ordinary_options_alone(text):
    assert not run_trials(problem(PART.format(text=text, last="false")), 5).findings
