"""Follow-through is for a student's own slip, and not for answers that would do on any paper."""

import math
import random
from fractions import Fraction

import pytest

from ltgrade.bank.assess import assess
from ltgrade.bank.following import is_slip
from ltgrade.bank.library import Library
from ltgrade.bank.variant import Variant
from ltgrade.support.resources import data_folder
from tests.bank.making import problem, variant

BETA = Library().load("mle/beta-posterior")


def beta_sheet(a, b):
    return {"posterior": f"{a}, {b}", "mode": f"{a - 1}/{a + b - 2}", "next_click": f"{a}/{a + b}"}


def beta_paper(alpha=5, beta=7, clicks=11, skips=4):
    return Variant(BETA, {"alpha": alpha, "beta": beta, "clicks": clicks, "skips": skips})


def statuses(paper, sheet):
    return [result.status for result in assess(paper, sheet).values()]


@pytest.mark.parametrize("posterior", [(2, 3), (6, 19), (30, 47)])
def test_a_borrowed_or_made_up_chain_earns_nothing_until_a_person_has_looked(posterior):
    results = assess(beta_paper(), beta_sheet(*posterior))
    assert [(r.credit, r.needs_review) for r in results.values()] == [(0, False), (0, True), (0, True)]
    assert "could be traced" in results["mode"].message


@pytest.mark.parametrize("posterior", [(15, 10), (17, 12), (16, 29), (11, 16), (11, 4), (5, 7), (9, 18)])
def test_one_slip_from_16_and_11_keeps_its_follow_through(posterior):
    assert statuses(beta_paper(), beta_sheet(*posterior)) == ["incorrect", "correct", "correct"]


def test_any_slip_in_one_item_is_followed_on_any_paper():
    chance = random.Random(1)
    for _ in range(60):
        alpha, beta, clicks, skips = (chance.randint(2, 8) for _ in range(4))
        posterior = [alpha + clicks, beta + skips]
        posterior[chance.randrange(2)] += chance.choice([-2, -1, 1, 2, 3, 10, 25])
        if posterior[0] != posterior[1]:
            found = statuses(beta_paper(alpha, beta, clicks, skips), beta_sheet(*posterior))
            assert found == ["incorrect", "correct", "correct"], posterior


def test_the_sample_problem_pays_for_a_slip_and_not_for_1000_twice():
    sample = Library([data_folder("templates") / "course/problems"]).load("mine/test-set")
    paper = Variant(sample, {"m": 500, "errors": 40, "delta": Fraction(1, 20)})
    assert statuses(paper, {"test_error": "1000", "bound": "1000"}) == ["incorrect", "incorrect"]
    bound = f"{0.31 + math.sqrt(math.log(20) / 1000):.3f}"
    assert statuses(paper, {"test_error": "0.31", "bound": bound}) == ["incorrect", "correct"]


def test_an_answer_that_the_tolerance_lets_one_repeat_earns_nothing_and_says_why():
    paper = variant("""
        a: {ask: Q, kind: number, answer: 1 / n}
        b: {ask: Q, kind: number, digits: 3, answer: a + 1 / sqrt(n)}
    """)
    result = assess(paper, {"a": "1000", "b": "1000"})["b"]
    assert (result.status, "repeats" in result.message) == ("incorrect", True)


STEPS = """
a: {ask: Q, kind: integer, answer: n * n}
b: {ask: Q, kind: integer, answer: %s}
c: {ask: Q, kind: integer, answer: b + 7}
"""


def test_a_wild_answer_is_followed_by_a_step_that_uses_the_students_numbers_and_beyond():
    found = statuses(variant(STEPS % "a * n"), {"a": "977", "b": str(977 * 12), "c": str(977 * 12 + 7)})
    assert found == ["incorrect", "correct", "correct"]


def test_a_step_that_anyone_could_take_waits_with_what_is_built_on_it():
    found = statuses(variant(STEPS % "a * 3"), {"a": "977", "b": "2931", "c": "2938"})
    assert found == ["incorrect", "invalid", "invalid"]


def test_where_everyone_has_the_same_numbers_there_is_nothing_to_trace():
    paper = Variant(problem(STEPS % "a * 3", top="let:\n  n: 12"), {})
    assert statuses(paper, {"a": "977", "b": "2931", "c": "2938"}) == ["incorrect", "correct", "correct"]


@pytest.mark.parametrize(
    ("value", "key", "expected"),
    [
        (1243, 1234, True),
        (8234, 1234, True),
        (8934, 1234, False),
        (Fraction(3, 10), Fraction(7, 10), True),
        (70, Fraction(7, 10), True),
        (Fraction(2, 10), Fraction(7, 10), False),
        (3, 0, False),
        (10**400, 3**700, False),
        ((0, 0, 5), (0, 0, 9), False),
        ((1, 2), (1, 2, 3), False),
    ],
)
def test_what_counts_as_a_slip(value, key, expected):
    assert is_slip(value, key, ordered=True) is expected
