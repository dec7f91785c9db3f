import itertools
import math
import random
from fractions import Fraction as F

import pytest

from ltgrade import theory as t
from ltgrade.theory import TheoryError


def test_bounds_share_delta_among_the_classes():
    bounds = t.finite_model_bounds([0.2, 0.1, 0.09], [10, 1000, 10**9], 500, 0.06, sides=1)
    expected = [
        r + math.sqrt(math.log(size / 0.02) / 1000) for r, size in [(0.2, 10), (0.1, 1000), (0.09, 1e9)]
    ]
    assert [float(bound) for bound in bounds] == pytest.approx(expected)
    assert t.select_model(bounds) == 1
    assert t.vc_model_bounds([0, 0], [2, 3], 99, 0.1, "vapnik")[1] == t.vc_gap(3, 99, 0.05, "vapnik")
    assert t.occam_bound(0.1, 20, 300, 0.05) == F(1, 10) + t.sqrt((20 * t.ln(2) + t.ln(40)) / 600)


def test_winning_strengths_by_trying_them():
    rng = random.Random(9)
    for _ in range(60):
        errors, penalties = ([rng.randint(0, 6) for _ in range(4)] for _ in range(2))
        ends = t.winning_strengths(errors, penalties, 0)
        for strength in (F(k, 12) for k in range(1, 90)):
            mine, *others = t.regularized_scores(errors, penalties, strength)
            assert (mine < min(others)) == (ends is not None and ends[0] < strength < ends[1])


@pytest.mark.parametrize(("fit", "penalty"), [(t.ridge_weight, lambda w: w * w), (t.lasso_weight, abs)])
def test_penalized_weights_minimize_their_objective(fit, penalty):
    rng = random.Random(10)
    for _ in range(60):
        xs, ys = [rng.randint(1, 4) for _ in range(3)], [rng.randint(-5, 5) for _ in range(3)]
        strength = rng.randint(0, 40)
        best = fit(xs, ys, strength)
        left, middle, right = (
            sum((y - w * x) ** 2 for x, y in zip(xs, ys, strict=True)) + strength * penalty(w)
            for w in (best - F(1, 10**6), best, best + F(1, 10**6))
        )
        assert left > middle < right


def test_rademacher_complexity_of_known_classes():
    cube = list(itertools.product((1, -1), repeat=4))
    assert t.rademacher_complexity(cube) == 1
    assert t.rademacher_complexity([cube[5]]) == 0
    # The two constants give the mean distance of a four-step random walk, 3/2, over four.
    assert t.rademacher_complexity([cube[0], cube[-1]]) == F(3, 8)


def test_rademacher_complexity_is_one_minus_twice_the_error_on_noise():
    rng, cube = random.Random(11), list(itertools.product((1, -1), repeat=4))
    for size in range(1, 12):
        table = rng.sample(cube, size)
        errors = [min(t.true_error(row, noise) for row in table) for noise in cube]
        assert [t.best_correlation(table, noise) for noise in cube] == [1 - 2 * error for error in errors]
        assert t.rademacher_complexity(table) == 1 - 2 * sum(errors) / 16 <= t.massart_bound(size, 4)


def test_excess_error_adds_up():
    assert t.excess_error(0.3, [0.3, 0.25, 0.4], bayes=0.1) == {
        "best": F("0.25"),
        "approximation": F("0.15"),
        "estimation": F("0.05"),
    }


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: t.select_model([t.sqrt(8), 2 * t.sqrt(2), 3]), "tie"),
        (lambda: t.finite_model_bounds([0.1], [2, 3], 9, 0.1), "must have 1 items"),
        (lambda: t.ridge_weight([0], [1], 0), "equally well"),
        (lambda: t.lasso_weight([1], [1], -1), "negative"),
        (lambda: t.excess_error(0.1, [0.2]), "between"),
        (lambda: t.rademacher_complexity([[1] * 40]), "at most 12 points"),
        (lambda: t.rademacher_complexity([[1, 1], [1]]), "must have 2 items"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(TheoryError, match=words):
        call()
