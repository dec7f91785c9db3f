import math
from fractions import Fraction

import pytest

from ltgrade.bank.assess import assess
from tests.bank.making import variant

CHAIN = """
size:
  ask: Q
  kind: integer
  answer: 3 ** n
  mistakes:
    - answer: 2 ** n
      name: two choices
      feedback: Not << response >>.
samples:
  ask: Q
  kind: integer
  follow: 0.75
  answer: finite_realizable_samples(size, 0.1, 0.05)
  mistakes:
    - answer: samples - 1
      credit: 0.5
      feedback: Round up.
    - answer: 10 * ln(20 * size)
      feedback: Round it.
large:
  ask: Q
  kind: boolean
  answer: size > 100000
"""


def samples(size):
    return math.ceil(10 * math.log(20 * size))


@pytest.mark.parametrize(
    ("size", "typed", "credit", "followed"),
    [
        ("3^12", samples(3**12), 1, ()),
        ("2^12", samples(3**12), 1, ()),
        ("", samples(3**12), 1, ()),
        ("3^12", samples(3**12) - 1, Fraction(1, 2), ()),
        ("2^12", samples(2**12), Fraction(3, 4), ("size",)),
        ("36", samples(36), Fraction(3, 4), ("size",)),
        ("2^12", samples(2**12) - 1, Fraction(3, 8), ("size",)),
        ("3^12", samples(2**12), 0, ()),
        ("1", samples(1), 0, ()),
        ("0", 30, 0, ()),
        ("-5", 30, 0, ()),
        ("2.5", 40, 0, ()),
        ("2^12 or so", samples(2**12), 0, ()),
    ],
)
def test_follow_through(size, typed, credit, followed):
    result = assess(variant(CHAIN), {"size": size, "samples": str(typed)})["samples"]
    assert (result.credit, result.followed) == (credit, followed)
    assert not result.needs_review


def test_a_yes_or_no_earns_nothing_by_following():
    assert assess(variant(CHAIN), {"size": "2^12", "large": "no"})["large"].status == "incorrect"


def test_a_named_mistake_gets_its_feedback():
    results = assess(variant(CHAIN), {"size": "4096", "samples": f"{10 * math.log(20 * 3**12):.2f}"})
    assert (results["size"].mistake, results["size"].feedback) == ("two choices", "Not 4096.")
    assert (results["samples"].status, results["samples"].feedback) == ("incorrect", "Round it.")


def test_blank_and_unreadable_are_not_wrong():
    results = assess(variant(CHAIN), {"size": "lots", "samples": " "})
    assert [result.status for result in results.values()] == ["invalid", "blank", "blank"]


def test_a_rounded_right_answer_may_be_built_on():
    drawn = variant("""
        a: {ask: Q, kind: number, digits: 2, answer: 1/3}
        b: {ask: Q, kind: number, digits: 4, follow: 0, answer: a * n}
    """)
    assert assess(drawn, {"a": "0.33", "b": "3.96"})["b"].credit == 1
    assert assess(drawn, {"a": "0.35", "b": "4.2"})["b"].credit == 0


BUILT = """
multiple:
  ask: Q
  kind: integer
  answer: 2 * n
  accept:
    - check: response % n == 0
      otherwise: It leaves << response % n >>.
    - check: 1000 / response < 1000 / n
      credit: 0.25
square:
  ask: Q
  kind: integer
  answer: multiple ** 2
"""


@pytest.mark.parametrize(
    ("multiple", "square", "statuses"),
    [
        ("36", "1296", ["correct", "correct"]),
        ("36", "576", ["correct", "incorrect"]),
        ("37", "1369", ["incorrect", "incorrect"]),
        ("12", "", ["partial", "blank"]),
        ("0", "0", ["fault", "invalid"]),
        ("thirty-six?", "1296", ["invalid", "invalid"]),
    ],
)
def test_a_later_part_builds_on_the_students_own_construction(multiple, square, statuses):
    results = assess(variant(BUILT), {"multiple": multiple, "square": square})
    assert [result.status for result in results.values()] == statuses


def test_a_failed_check_gives_its_counterexample():
    assert assess(variant(BUILT), {"multiple": "37"})["multiple"].feedback == "It leaves 1."


def test_a_bare_shattering_check_finds_a_counterexample():
    drawn = variant("""
        a:
          ask: Q
          kind: points
          size: 3
          answer: [(0,0), (1,0), (0,1)]
          accept: shatters("halfspaces", response)
    """)
    feedback = assess(drawn, {"a": "(0,0), (1,1), (2,2)"})["a"].feedback
    assert r"{+}\,{-}\,{+}" in feedback or r"{-}\,{+}\,{-}" in feedback


POLL = """
a:
  ask: Q
  kind: poll
  points: 2
  penalty: 1
  options:
    one: "1"
    half: {text: "1.5", toxic: true}
    two: {text: "2"%s}
"""


@pytest.mark.parametrize(("marked", "credits"), [("", [1, -0.5, 1]), (", correct: true", [0, -0.5, 1])])
def test_both_kinds_of_poll(marked, credits):
    drawn = variant(POLL % marked)
    assert [assess(drawn, {"a": letter})["a"].credit for letter in "ABC"] == credits
    assert [option.penalty for option in drawn.shown(1, Fraction(4)).parts[0].options] == [None, 2, None]


def test_an_authors_fault_goes_to_review_and_spares_the_other_parts():
    drawn = variant("a: {ask: Q, kind: integer, answer: 1 / (n - 12)}\nb: {ask: Q, kind: integer, answer: n}")
    results = assess(drawn, {"a": "1", "b": "12"})
    assert (results["a"].status, results["b"].status) == ("fault", "correct")
    assert "p.yaml:6" in results["a"].message


def test_carrying_a_right_rounding_through_several_parts_is_no_mistake():
    parts = """
    a: {ask: Q, kind: number, digits: 2, answer: 1/3}
    b: {ask: Q, kind: number, answer: 300 * a}
    c: {ask: Q, kind: number, follow: 0, answer: 2 * b}
    """
    results = assess(variant(parts), {"a": "0.33", "b": "99", "c": "198"})
    assert [result.credit for result in results.values()] == [1, 1, 1]


@pytest.mark.parametrize(("total", "credit"), [(30 + 120, 1), (12 + 120, 1), (30 + 300, 0)])
def test_a_right_answer_after_a_wrong_one_is_the_one_that_is_followed(total, credit):
    parts = """
    a: {ask: Q, kind: integer, answer: n}
    b: {ask: Q, kind: integer, answer: 10 * a}
    c: {ask: Q, kind: integer, answer: a + b}
    """
    assert assess(variant(parts), {"a": "30", "b": "120", "c": str(total)})["c"].credit == credit
