import itertools
import math
import random
from fractions import Fraction as F

import numpy as np
import pytest

from ltgrade import theory as t
from ltgrade.theory import TheoryError
from ltgrade.theory.numbers.real import divide, parse_real


def settings(count):
    rng = random.Random(4)
    for _ in range(count):
        yield rng.randint(1, 10**9), F(rng.randint(2, 30), 100), F(rng.randint(1, 20), 100), rng.randint(1, 2)


def test_the_realizable_bound_solved_four_ways_agrees():
    for size, epsilon, delta, _ in settings(100):
        m = t.finite_realizable_samples(size, epsilon, delta)
        assert size * math.exp(-epsilon * m) <= delta < size * math.exp(-epsilon * (m - 1))
        assert (
            t.finite_realizable_error(size, m, delta)
            <= epsilon
            < t.finite_realizable_error(size, m - 1, delta)
        )
        assert t.finite_realizable_failure(size, m, epsilon) <= delta
        largest = t.finite_realizable_size(m, epsilon, delta)
        assert t.finite_realizable_samples(largest, epsilon, delta) == m
        assert t.finite_realizable_samples(largest + 1, epsilon, delta) == m + 1


def test_the_agnostic_bound_solved_four_ways_agrees():
    for size, epsilon, delta, sides in settings(100):
        m = t.finite_agnostic_samples(size, epsilon, delta, sides)
        chances = [sides * size * math.exp(-2 * n * epsilon**2) for n in (m, m - 1)]
        assert chances[0] <= delta < chances[1]
        assert float(t.finite_agnostic_failure(size, m, epsilon, sides)) == pytest.approx(chances[0])
        assert t.finite_agnostic_gap(size, m, delta, sides) <= epsilon
        assert t.finite_agnostic_gap(size, m - 1, delta, sides) > epsilon
        largest = t.finite_agnostic_size(m, epsilon, delta, sides)
        assert t.finite_agnostic_samples(largest, epsilon, delta, sides) == m
        assert t.finite_agnostic_samples(largest + 1, epsilon, delta, sides) > m


def test_textbook_figures():
    assert t.attribute_conjunction_count([3] + [2] * 9) == 78733
    assert t.attribute_conjunction_count([3] + [2] * 5) == 973
    assert t.instance_count([3] + [2] * 9) == 1536
    assert t.erm_samples(78733, 0.1, 0.05) == 2993
    assert t.blumer_samples(3, 0.1, 0.05, form="max") == 1686
    assert t.vc_samples(10, 0.05, 0.05, "power") == 452957
    assert round(t.holdout_gap(1000, 0.05), 4) == F("0.0429")


def test_a_huge_class():
    assert t.finite_realizable_samples(t.boolean_function_count(20), 0.1, 0.05) == math.ceil(
        10 * (2**20 * math.log(2) + math.log(20))
    )


def test_blumer_can_be_whole():
    assert t.blumer_bound(6, "13/32", "1/16") == 640
    assert t.blumer_bound(1, 0.1, "4225/32768") == 720
    assert t.blumer_samples(1, 0.1, F(4225, 32768) - F(1, 10**200)) == 721


@pytest.mark.parametrize(
    ("form", "gap"),
    [
        ("sauer", lambda d, m: 8 / m * math.log(80 * sum(math.comb(2 * m, i) for i in range(d + 1)))),
        ("polynomial", lambda d, m: 8 / m * math.log(80 * ((2 * m) ** d + 1))),
        ("power", lambda d, m: 8 / m * math.log(80 * (2 * m) ** d)),
        ("vapnik", lambda d, m: (d * (math.log(2 * m / d) + 1) + math.log(80)) / m),
    ],
)
def test_vc_samples_is_what_counting_up_finds(form, gap):
    for d in (1, 2, 5):
        least = next(m for m in itertools.count(d) if gap(d, m) <= 0.6**2)
        assert t.vc_samples(d, 0.6, 0.05, form) == least
        assert float(t.vc_gap(d, least, 0.05, form)) == pytest.approx(math.sqrt(gap(d, least)))


def test_a_family_that_meets_sauer_has_the_same_bound():
    assert t.family_samples("intervals", 0.1, 0.05) == t.vc_samples(2, 0.1, 0.05, "sauer")
    assert t.family_gap("halfspaces", 50, 0.05, dim=2) < t.vc_gap(3, 50, 0.05, "sauer")


def value_of(formula, **values):
    for name in sorted(values, key=len, reverse=True):
        formula = formula.replace(name, f"({values[name]})")
    return parse_real(formula)


@pytest.mark.parametrize("sides", [1, 2])
def test_formulas_say_what_the_functions_compute(sides):
    at = {"H": 50, "d": 3, "m": 900, "epsilon": F(1, 10), "delta": F(1, 20)}

    def formula(bound, unknown):
        return value_of(t.bound_formula(bound, unknown, sides), **at)

    assert formula("finite_realizable", "m") == t.finite_realizable_bound(50, 0.1, 0.05)
    assert formula("finite_realizable", "epsilon") == t.finite_realizable_error(50, 900, 0.05)
    assert formula("finite_realizable", "delta") == t.finite_realizable_failure(50, 900, 0.1)
    assert math.floor(formula("finite_realizable", "H")) == t.finite_realizable_size(900, 0.1, 0.05)
    assert formula("finite_agnostic", "m") == t.finite_agnostic_bound(50, 0.1, 0.05, sides)
    assert formula("finite_agnostic", "epsilon") == t.finite_agnostic_gap(50, 900, 0.05, sides)
    assert formula("finite_agnostic", "delta") == t.finite_agnostic_failure(50, 900, 0.1, sides)
    assert math.floor(formula("finite_agnostic", "H")) == t.finite_agnostic_size(900, 0.1, 0.05, sides)
    assert formula("blumer", "m") == t.blumer_bound(3, 0.1, 0.05)


@pytest.mark.parametrize("bound", ["finite_realizable", "finite_agnostic", "vc_realizable", "vc_agnostic"])
def test_scaling_is_the_order_with_the_rest_held_fixed(bound):
    at = {"H": 50, "d": 3, "epsilon": F(1, 10), "delta": F(1, 20)}
    for name in ("epsilon", "delta", "d" if bound.startswith("vc") else "H"):
        far = [{**at, name: f"10^({k if len(name) == 1 else -k})"} for k in (100, 400)]
        near, further = (
            divide(value_of(t.bound_order(bound), **point), value_of(t.sample_scaling(bound, name), **point))
            for point in far
        )
        assert float(near) == pytest.approx(float(further), rel=0.05)


def test_class_sizes_by_listing_the_hypotheses():
    cube = list(itertools.product((0, 1), repeat=3))
    conjunctions = {
        tuple(all(want in (None, bit) for want, bit in zip(rule, x, strict=True)) for x in cube)
        for rule in itertools.product((0, 1, None), repeat=3)
    }
    assert t.conjunction_count(3) == len(conjunctions) == t.conjunction_count(3, always_false=True) - 1
    assert t.parity_count(3) == len({tuple(np.dot(mask, x) % 2 for x in cube) for mask in cube})
    assert t.monotone_conjunction_count(3) == len({tuple(np.dot(s, x) == sum(s) for x in cube) for s in cube})
    assert t.boolean_function_count(3) == len(set(itertools.product((0, 1), repeat=len(cube))))
    grid = list(itertools.product(range(4), repeat=2))
    boxes = {
        frozenset((x, y) for x, y in grid if a <= x <= b and c <= y <= d)
        for a, b, c, d in itertools.product(range(4), repeat=4)
    }
    assert t.grid_box_count(4, 2) == len(boxes) - 1
    stumps = {tuple((x[i] >= cut) == up for x in grid) for i in (0, 1) for cut in range(5) for up in (0, 1)}
    assert t.stump_count([4, 4]) == len(stumps)
    assert t.bit_parameter_count(2, 3) == len(list(itertools.product(range(8), repeat=2)))


def test_errors_weigh_inputs_and_count_repeats():
    h, c = [1, 1, -1], [1, -1, -1]
    assert t.true_error(h, c, [0.5, 0.2, 0.3]) == F(1, 5)
    assert t.true_error(h, c) == F(1, 3)
    assert t.sample_error(h, c, [1, 1, 0, 2, 1]) == F(3, 5)


def test_chances_by_listing_every_sample():
    rng, weights = random.Random(5), [F(n, 10) for n in (1, 2, 3, 4)]
    for _ in range(20):
        target, *table = [[rng.choice((1, -1)) for _ in range(4)] for _ in range(6)]
        bad = [h for h in table if t.true_error(h, target, weights) > F(3, 10)]
        expected = sum(
            math.prod(weights[x] for x in sample)
            for sample in itertools.product(range(4), repeat=3)
            if any(all(h[x] == target[x] for x in sample) for h in bad)
        )
        assert t.misleading_chance(table, target, weights, 3, 0.3) == expected
        assert expected <= t.finite_realizable_failure(5, 3, 0.3)
    for k, p in itertools.product(range(8), (F(0), F(3, 10), F(1))):
        flips = [run for run in itertools.product((0, 1), repeat=6) if sum(run) >= k]
        assert t.binomial_tail(6, k, p) == sum(math.prod(p if x else 1 - p for x in run) for run in flips)
    assert t.chance_of_any(0.3, 6) == t.binomial_tail(6, 1, 0.3) < t.union_bound([0.3] * 6) == F(9, 5)


def interval_errors(rng, m, noise, trials=400, points=12):
    """True errors of all intervals on a few points, and their training errors on many noisy samples."""
    xs = np.arange(points)
    table = np.array([(a <= xs) & (xs <= b) for a in xs for b in xs if a <= b])
    wrong = (table != ((xs >= 3) & (xs <= 7))).astype(float)
    cells = np.concatenate([np.full(points, 1 - noise), np.full(points, noise)]) / points
    losses = np.hstack([wrong, 1 - wrong])
    return losses @ cells, rng.multinomial(m, cells, size=trials) @ losses.T / m


def test_simulated_learners_fail_less_often_than_delta():
    rng, size = np.random.default_rng(6), t.grid_box_count(12, 1)

    def realizable_failures(m):
        true, training = interval_errors(rng, m, noise=0)
        return ((training == 0) & (true > 0.08)).any(axis=1).mean()

    def agnostic_failures(m, gap):
        true, training = interval_errors(rng, m, noise=0.2)
        return (abs(training - true) > gap).any(axis=1).mean()

    m = t.finite_realizable_samples(size, 0.08, 0.1)
    assert realizable_failures(m) <= 0.1 < realizable_failures(m // 4)
    assert realizable_failures(t.blumer_samples(2, 0.08, 0.1)) <= 0.1
    m = t.finite_agnostic_samples(size, 0.05, 0.1, sides=2)
    assert agnostic_failures(m, 0.05) <= 0.1 < agnostic_failures(m // 4, 0.05)
    for form in ("sauer", "vapnik"):
        assert agnostic_failures(500, float(t.vc_gap(2, 500, 0.1, form))) <= 0.1


def test_the_best_of_many_models_needs_the_wider_interval():
    errors = np.random.default_rng(7).binomial(400, 0.5, size=(1000, 200)) / 400
    single, many = (float(t.holdout_gap(400, 0.05, models)) for models in (1, 200))
    assert (abs(errors[:, 0] - 0.5) > single).mean() <= 0.05 < (0.5 - errors.min(axis=1) > single).mean()
    assert (0.5 - errors.min(axis=1) > many).mean() <= 0.05
    assert t.holdout_samples(single + 1e-9, 0.05) == 400


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: t.finite_realizable_samples(0, 0.1, 0.1), "size must be a whole number of at least 1"),
        (lambda: t.finite_realizable_samples(2.5, 0.1, 0.1), "size must be a whole"),
        (lambda: t.finite_realizable_samples(-(2**20_000), 0.1, 0.1), "20,001 bits"),
        (lambda: t.finite_realizable_samples(5, 1, 0.1), "epsilon must lie strictly"),
        (lambda: t.finite_agnostic_gap(5, 0, 0.1), "m must be"),
        (lambda: t.finite_agnostic_gap(5, 9, 0), "delta must lie strictly"),
        (lambda: t.finite_agnostic_samples(5, 0.1, 0.1, sides=3), "sides may be at most 2"),
        (lambda: t.finite_realizable_size(10**9, 0.1, 0.1), "too large"),
        (lambda: t.blumer_samples(math.inf, 0.1, 0.1), "finite"),
        (lambda: t.vc_gap(5, 3, 0.1, "vapnik"), "needs m >= vc"),
        (lambda: t.vc_gap(5, 30, 0.1, "best"), "one of sauer"),
        (lambda: t.vc_samples(3, 1e-60, 0.1, "power"), "2\\^256"),
        (lambda: t.bound_formula("vc_agnostic"), "hides its constants"),
        (lambda: t.conjunction_count(10**9), "too large"),
        (lambda: t.boolean_function_count(23), "at most 22"),
        (lambda: t.true_error([1], [1, 1]), "must have 2 items"),
        (lambda: t.true_error([1, 1], [1, 1], [0.5, 0.6]), "add up to 1"),
        (lambda: t.sample_error([1], [1], [1]), "at most 0"),
        (lambda: t.union_bound(range(10**30)), "at most 100,000"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(TheoryError, match=words):
        call()
