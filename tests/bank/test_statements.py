"""A bound that is stated once."""

import math
import random
from fractions import Fraction

import pytest

from ltgrade import theory
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.language.limits import LanguageError
from ltgrade.bank.language.statements import altered, filled, least_whole, stated
from ltgrade.bank.library import Library
from ltgrade.bank.problem_file import read_problem
from ltgrade.support.errors import InputError

BANK = Library()


def edited(problem_id, old, new):
    source = BANK.load(problem_id).source
    assert source.count(old) == 1
    return draw_variant(read_problem("copy", source.replace(old, new), "copy.yaml"), "1")


def test_changing_one_line_changes_the_formula_the_key_the_mistakes_and_the_solution():
    new = r"\frac{3}{\epsilon}\left(\ln|\mathcal{H}| + \ln\frac{2}{\delta}\right)"
    old = r"\frac{1}{\epsilon}\left(\ln|\mathcal{H}| + \ln\frac{1}{\delta}\right)"
    variant = edited("sample-complexity/finite-realizable", old, new)
    n, epsilon, delta = (float(variant.draws[name]) for name in ("n", "epsilon", "delta"))
    value = 3 / epsilon * (n * math.log(3) + math.log(2 / delta))

    assert new in variant.shown(1).parts[1].ask
    assert variant.reference("samples") == math.ceil(value)
    assert {mistake.name: mistake.value for mistake in variant.mistakes("samples")} == {
        "rounded-down": math.floor(value),
        "base-two": math.ceil(value / math.log(2)),
        "base-ten": math.ceil(value / math.log(10)),
        "confidence-for-delta": math.ceil(3 / epsilon * (n * math.log(3) + math.log(2 / (1 - delta)))),
        "misplaced-bracket": math.ceil(3 / epsilon * n * math.log(3) + math.log(2 / delta)),
    }
    solution = variant.worked("samples").solution
    for piece in (
        rf"\frac{{3}}{{{epsilon}}}",
        rf"\frac{{2}}{{{delta}}}",
        f"{value:.2f}",
        f"is {math.ceil(value)}.",
    ):
        assert piece in solution


@pytest.mark.parametrize(
    ("problem", "old", "new", "message"),
    [
        ("agnostic-samples", r"\ln\frac{2}{\delta}", r"\ln\frac{4}{\delta}", r"has no `\\frac\{2\}"),
        ("solve-the-bound", r"\ln\frac{1}{\delta}", r"\ln\frac{2}{\delta}", "did not hold"),
    ],
)
@pytest.mark.slow
def test_what_no_longer_fits_a_changed_bound_is_refused(problem, old, new, message):
    with pytest.raises(InputError, match=message):
        edited(f"sample-complexity/{problem}", old, new)


@pytest.mark.parametrize(
    ("problem", "part", "expected"),
    [
        (
            "sample-complexity/finite-realizable",
            "samples",
            lambda d: theory.finite_realizable_samples(3 ** d["n"], d["epsilon"], d["delta"]),
        ),
        (
            "sample-complexity/agnostic-samples",
            "near_best",
            lambda d: theory.erm_samples(d["size"], d["goal"], d["delta"]),
        ),
        (
            "sample-complexity/blumer",
            "samples",
            lambda d: theory.blumer_samples(d["true_vc"], d["epsilon"], d["delta"]),
        ),
        (
            "model-selection/validation-and-test",
            "needed",
            lambda d: theory.holdout_samples(d["goal"], d["delta"], d["models"], 1),
        ),
        (
            "model-selection/choose-by-bound",
            "samples",
            lambda d: (
                1000 * math.ceil(theory.vc_samples(d["vcs"][0], d["goal"], d["delta"] / 4, "vapnik") / 1000)
            ),
        ),
    ],
)
def test_the_banks_statements_agree_with_the_theory_core(problem, part, expected):
    for seed in "12345":
        variant = draw_variant(BANK.load(problem), seed)
        assert variant.reference(part) == expected(variant.values)


def test_a_statement_is_exact_and_is_filled_in_safely():
    statement = stated(r"2x^2 - \frac{y}{3}", "x", "y")
    assert statement(-3, 1) == Fraction(53, 3)
    assert filled(statement, -3, None).latex.replace(" ", "") == r"2\left(-3\right)^{2}-\frac{y}{3}"
    assert altered(statement, "^2", "", "-", "+")(-3, 1) == Fraction(-17, 3)


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: stated("a + b", "a"), "`b` is in the formula"),
        (lambda: stated(r"\int a", "a"), "cannot be worked out"),
        (lambda: stated("a + b", "a", "b")(1), "one value for each of a, b"),
        (lambda: altered(stated("a", "a"), "a"), "pairs"),
        (lambda: least_whole(lambda n: False), "no whole number"),
    ],
)
def test_a_faulty_statement_says_what_is_wrong(use, message):
    with pytest.raises(LanguageError, match=message):
        use()


def test_least_whole_finds_the_threshold():
    chance = random.Random(1)
    for _ in range(300):
        low, goal = chance.randint(-50, 50), chance.randint(-60, 10 ** chance.randint(1, 12))
        assert least_whole(lambda n, goal=goal: n >= goal, low) == max(low, goal)


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{1}{a}\left(\ln b + \ln\frac{1}{a}\right)",
        r"\sqrt{\frac{\log_2(4b)}{2b}} - a^2",
        r"2b e^{-2a^2 b}",
        r"\max(a, 1/b) + |a - b| \pi",
        r"\log_2(b) + \sqrt{a^2}",
    ],
)
def test_a_statement_gives_the_number_that_the_judge_gives_for_the_same_formula(latex):
    chance, statement = random.Random(latex), stated(latex, "a", "b")
    for _ in range(30):
        values = Fraction(chance.randint(1, 20), 40), chance.choice([1, 2, 8, 9, 16, 100])
        assert repr(statement(*values)) == repr(statement.formula.at(**statement.by_name(values)))
