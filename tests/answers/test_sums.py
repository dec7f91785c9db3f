"""Finite sums in numbers and formulas."""

import math
import random

import pytest

from ltgrade import answers, judge
from ltgrade.answers import Spec
from tests.answers.examples import M

SAUER = "sum_{i=0}^{d} binom(m, i)"
SIZES = {"m": [1, 60, "integer"], "d": [1, 10, "integer"]}


@pytest.mark.parametrize(
    "typed",
    [
        r"\sum_{i=0}^{d} \binom{m}{i}",
        r"$\displaystyle\sum\limits^d_{k=0}{m \choose k}$",
        r"\Pi(m) = \Sigma_{j = 0}^d C(m, j)",
        "∑ᵢ₌₀ᵈ C(m,i)",
        "Σ_(i=0)^d C(m,i)",
        "sum(C(m,i),i,0,d)",
        "1 + sum_{i=1}^{d} C(m, i)",
        "sum_{i=1}^{d} (C(m, i)) + 1",
        "sum_{d=0}^{d} C(m, d)",
        "sum_{i=0}^{d} C(m-1, i) + sum_{i=0}^{d-1} C(m-1, i)",
    ],
)
def test_each_spelling_is_read_and_reads_back(typed):
    verdict = judge(typed, SAUER, "expression", SIZES)
    assert verdict.status == "correct"
    assert judge(verdict.reading, SAUER, "expression", SIZES).reading == verdict.reading
    assert judge(typed, "sum_{i=0}^{d+1} binom(m, i)", "expression", SIZES).status == "incorrect"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("sum_{i=1}^{d} C(m,i) + 1", "unclear where the sum ends"),
        ("sum_{i=0}^d-1 C(m,i)", "upper limit in braces"),
        ("sum_{i=0}^2d C(m,i)", "upper limit in braces"),
        ("sum_{i=0}^{d} (m) + i", "`i` stands outside"),
        ("sum_{i=0}^{i} m", "`i` stands outside"),
        ("sum_{i=0} C(m,i)", "Write a sum as"),
        ("sum_i C(m,i)", "Write a sum as"),
        ("sum C(m,d)", "Write a sum as"),
        (r"\sum_{i=0}^{\infty} C(m,i)", "Infinity"),
        ("sum_{i=0}^{1/2} i", "not a whole number"),
        ("sum_{i=0}^{1000} i", "more than 1,000 terms"),
        ("sum_{i=0}^{10^900} i", "more than 1,000 terms"),
        ("sum_{i=1}^{999} sum_{j=1}^{999} sum_{k=1}^{999} 1", "too much arithmetic"),
        ("sum_{i=1}^{2} sum_{j=1}^{2} sum_{k=1}^{2} sum_{l=1}^{2} 1", "nested 3 deep"),
    ],
)
def test_what_is_unclear_or_beyond_the_limits_is_a_format_error(typed, message):
    verdict = judge(typed, SAUER, "expression", SIZES)
    assert verdict.status == "invalid"
    assert message in verdict.message


def test_values_agree_with_python():
    chance = random.Random(1)
    for _ in range(100):
        low, high, m = chance.randint(-3, 5), chance.randint(-3, 12), chance.randint(0, 20)
        value = sum(i * sum(math.comb(m, j) for j in range(i + 1)) for i in range(low, high + 1))
        typed = f"sum_{{i={low}}}^{{{high}}} i sum(C({m}, j), j, 0, i)"
        assert answers.read(typed, Spec("integer")).value == value


def test_a_sum_equals_its_closed_form_and_may_have_kinks_or_logarithms():
    n = {"n": [1, 400, "integer"]}
    assert judge("sum_{i=1}^{n} i", "n(n+1)/2", "expression", n).status == "correct"
    assert judge("sum_{i=1}^{3} |n - i|/i", "|n-1| + |n-2|/2 + |n-3|/3", "expression", n).status == "correct"
    assert judge("sum_{i=1}^{5} ln(i)", "ln(120)", "number", rtol=0).status == "correct"
    assert judge("2 sum_{i=1}^{n} i", "n(n+1)", "expression", n).status == "correct"
    assert judge("sum_{i=1}^{n} i", "n^2", "order", n).status == "invalid"


@pytest.mark.parametrize(
    ("ends", "message"),
    [
        ([1, 5000, "integer"], "1,000 terms at n ="),
        ([1, 50], "not a whole"),
        ([900, 999, "integer"], "Narrow"),
    ],
)
def test_the_author_meets_a_limit_before_a_student_does(ends, message):
    with pytest.raises(ValueError, match=message):
        judge("n", "sum_{i=1}^{n} i", "expression", {"n": ends})


@pytest.mark.parametrize("word", ["sum", "+", "functions"])
def test_a_closed_form_can_be_required(word):
    assert answers.read("sum_{i=1}^{m} i", Spec("expression", variables=(M,), forbid=(word,))).objection


def test_a_typeset_sum_does_not_seem_to_reach_over_what_follows():
    reading = answers.read("sum(i + 1, i, 1, m) + 1", Spec("expression", variables=(M,)))
    assert reading.latex == r"\left(\sum_{i=1}^{m} \left(i + 1\right)\right) + 1"
