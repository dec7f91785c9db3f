"""The infinite families, against searches that share no code with them."""

import json
import random
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, permutations, product
from math import comb, inf
from pathlib import Path

import numpy as np
import pytest

from ltgrade import theory
from ltgrade.theory import TheoryError, sqrt

FUNCTIONS = {"realizable", "count_labellings", "shatters", "growth", "vc_dimension", "sauer_bound"}
CASES = [
    case
    for case in map(
        json.loads, (Path(__file__).parents[1] / "data/theory.jsonl").read_text("utf-8").splitlines()
    )
    if case["fn"] in FUNCTIONS
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["fn"])
def test_reference_case(case):
    assert getattr(theory, case["fn"])(**case["args"]) == case["expect"]


def has_strict_solution(rows):
    """Fourier-Motzkin elimination for r·w > 0."""
    for _ in range(len(rows[0])):
        above, below = [r for r in rows if r[0] > 0], [r for r in rows if r[0] < 0]
        combined = {
            tuple(a[0] * y - b[0] * x for x, y in zip(a, b, strict=True)) for a in above for b in below
        }
        rows = [row[1:] for row in combined | {r for r in rows if r[0] == 0}]
    return not rows


def by_elimination(points, features, extra=()):
    return {
        labels
        for labels in product((-1, 1), repeat=len(points))
        if has_strict_solution(
            [*(tuple(y * f for f in features(p)) for p, y in zip(points, labels, strict=True)), *extra]
        )
    }


def by_listing(points, rules):
    return {tuple(1 if rule(p) else -1 for p in points) for rule in rules}


ENDS = [Fraction(i, 2) for i in range(-1, 10, 2)]  # between and beyond the coordinates 0 to 4
SPANS = list(combinations_with_replacement(ENDS, 2))


def within(*spans):
    return lambda x: any(a <= x <= b for a, b in spans)


def convex_labellings(points):
    """A set is cut out by a convex set if each other point can be separated from it by a line."""
    return {
        labels
        for labels in product((-1, 1), repeat=len(points))
        for inside in [[(*p, 1) for p, y in zip(points, labels, strict=True) if y == 1]]
        if all(
            has_strict_solution([*inside, (-p[0], -p[1], -1)])
            for p, y in zip(points, labels, strict=True)
            if y == -1
        )
    }


def boxes(points):
    rules = [lambda p, s=s, t=t: within(s)(p[0]) and within(t)(p[1]) for s in SPANS for t in SPANS]
    return by_listing(points, rules)


ORACLES = [
    ("positive_rays", {}, 1, lambda ps: by_listing(ps, [within((a, 9)) for a in ENDS])),
    ("rays", {}, 1, lambda ps: by_listing(ps, [within(s) for a in ENDS for s in [(a, 9), (-9, a)]])),
    ("intervals", {}, 1, lambda ps: by_listing(ps, map(within, SPANS))),
    (
        "signed_intervals",
        {},
        1,
        lambda ps: by_listing(ps, [*map(within, SPANS), *(within((-9, a), (b, 9)) for a, b in SPANS)]),
    ),
    (
        "unions_of_intervals",
        {"k": 2},
        1,
        lambda ps: by_listing(ps, [within(s, t) for s in SPANS for t in SPANS]),
    ),
    ("halfspaces", {}, 1, lambda ps: by_elimination(ps, lambda x: (x, 1))),
    ("halfspaces", {}, 2, lambda ps: by_elimination(ps, lambda p: (*p, 1))),
    ("halfspaces", {}, 3, lambda ps: by_elimination(ps, lambda p: (*p, 1))),
    ("homogeneous_halfspaces", {}, 2, lambda ps: by_elimination(ps, tuple)),
    ("homogeneous_halfspaces", {}, 3, lambda ps: by_elimination(ps, tuple)),
    ("rectangles", {}, 2, boxes),
    (
        "discs",
        {},
        2,
        lambda ps: by_elimination(ps, lambda p: (*p, 1, -(p[0] ** 2) - p[1] ** 2), [(0, 0, 0, 1)]),
    ),
    ("convex_sets", {}, 2, convex_labellings),
]


@pytest.mark.parametrize(("family", "settings", "dim", "oracle"), ORACLES, ids=[o[0] for o in ORACLES])
def test_family_on_crowded_grids(family, settings, dim, oracle):
    """So small a grid gives many repeated, collinear and cocircular points."""
    rng = random.Random(f"{family}{dim}")
    low, high = (-1, 1) if family.startswith("homogeneous") else (0, 4 if dim == 1 else 3)
    for size in [1, 2, 3, 4, 5] * 5:
        points = [tuple(rng.randint(low, high) for _ in range(dim)) for _ in range(size)]
        points = [x for (x,) in points] if dim == 1 else points
        expected = oracle(points)
        assert theory.labellings(family, points, **settings) == tuple(sorted(expected))
        assert theory.count_labellings(family, points, **settings) == len(expected)
        assert len(theory.unrealizable_labellings(family, points, **settings)) == 2**size - len(expected)
        assert len(expected) <= theory.growth(family, size, dim=dim, **settings)
        missing = theory.unrealizable_labelling(family, points, **settings)
        assert (
            missing is None if len(expected) == 2**size else len(missing) == size and missing not in expected
        )
        for labels in product((-1, 1), repeat=size):
            assert theory.realizable(family, points, labels, **settings) == (labels in expected)
            fitted = theory.fitting_hypothesis(family, points, labels, **settings)
            assert (fitted is not None) == (labels in expected)
            if fitted is not None:
                assert theory.hypothesis_labels(family, fitted, points, **settings) == labels


@pytest.mark.parametrize(("family", "settings", "dim"), [o[:3] for o in ORACLES if o[0] != "rectangles"])
def test_points_on_the_moment_curve_attain_the_growth_function(family, settings, dim):
    vc = theory.vc_dimension(family, dim=dim, **settings)
    for m in range(8):
        points = [tuple(t ** (i + 1) for i in range(dim)) for t in range(1, m + 1)]
        count = len(theory.labellings(family, points, **settings))
        assert count == theory.growth(family, m, dim=dim, **settings) <= theory.sauer_bound(vc, m)
        assert (count == 2**m) == (m <= vc) == (m < theory.break_point(family, dim=dim, **settings))


@pytest.mark.parametrize("m", [4, 5, 6, 7, 8])
def test_rectangle_growth_over_every_order_of_the_points(m):
    """A non-empty labelling is its bounding box: a leftmost and a rightmost point, and a range of heights."""
    heights = np.array(list(permutations(range(m))))
    counts = np.full(len(heights), 1 + m)
    for left, right in combinations(range(m), 2):
        ends, between = heights[:, [left, right]], heights[:, left : right + 1]
        lower = (between <= ends.min(axis=1, keepdims=True)).sum(axis=1)
        counts += lower * (between >= ends.max(axis=1, keepdims=True)).sum(axis=1)
    assert theory.growth("rectangles", m) == counts.max()
    assert (
        theory.count_labellings("rectangles", list(enumerate(heights[counts.argmax()].tolist())))
        == counts.max()
    )


@pytest.mark.parametrize("family", ["positive_rays", "rays", "intervals", "signed_intervals", "discs"])
def test_growth_formula(family):
    from sympy import sympify

    formula = sympify(theory.growth_formula(family))
    assert [formula.subs("m", m) for m in range(1, 12)] == [theory.growth(family, m) for m in range(1, 12)]


def test_sauer_bound_and_its_inverse():
    for m in range(9):
        sums = [sum(comb(m, i) for i in range(vc + 1)) for vc in range(11)]
        assert [theory.sauer_bound(vc, m) for vc in range(11)] == sums
        for count in range(1, 2**m + 1):
            assert theory.least_vc_dimension(m, count) == min(vc for vc in range(11) if sums[vc] >= count)


H = sqrt(3) / 2
HEXAGON = [(1, 0), ("1/2", H), ("-1/2", H), (-1, 0), ("-1/2", -H), ("1/2", -H)]
IRRATIONAL_LINE = [(0, 0), (1, sqrt(2)), (sqrt(2), 2)]


@pytest.mark.parametrize(
    ("family", "points", "count"),
    [
        ("halfspaces", IRRATIONAL_LINE, 6),
        ("halfspaces", [(0, 0), (1, sqrt(2)), (sqrt(2), "2.00000000000000000001")], 8),
        ("discs", IRRATIONAL_LINE, 7),
        ("convex_sets", IRRATIONAL_LINE, 7),
        ("discs", HEXAGON[:4], 14),
        ("convex_sets", HEXAGON, 64),
        ("halfspaces", HEXAGON, 32),
        ("intervals", [sqrt(8), 2 * sqrt(2), 3], 4),
        ("rectangles", [(0, sqrt(2)), (sqrt(2), 0), (0, -sqrt(2)), (-sqrt(2), 0)], 16),
    ],
)
def test_irrational_points_are_exact(family, points, count):
    found = theory.labellings(family, points)
    assert len(found) == count
    assert theory.shatters(family, points) == (count == 2 ** len(points))
    for labels in found:
        assert not theory.misclassified(
            family, theory.fitting_hypothesis(family, points, labels), points, labels
        )


def test_fitted_hypotheses_are_tidy():
    square = [(0, 0), (2, 0), (2, 2), (0, 2)]
    assert theory.fitting_hypothesis("halfspaces", square, [-1, -1, 1, -1]) == (1, 1, -3)
    assert theory.fitting_hypothesis("discs", square, [1, -1, -1, -1]) == (0, 0, 1)
    assert theory.fitting_hypothesis("intervals", [1, 3, 4], [-1, 1, -1]) == (2, 3.5)


def test_boundaries():
    assert theory.hypothesis_labels("positive_rays", 2, [2, 3]) == (-1, 1)
    assert theory.hypothesis_labels("halfspaces", [1, 1, -2], [(1, 1), (2, 1)]) == (-1, 1)
    assert theory.hypothesis_labels("discs", [0, 0, 5], [(3, 4), (4, 4)]) == (1, -1)
    assert theory.hypothesis_labels("intervals", [3, 1], [1, 2, 3]) == (-1, -1, -1)


@pytest.mark.parametrize("dim", [2, 3])
def test_radon_partitions_and_hulls(dim):
    rng = random.Random(dim)
    for _ in range(60):
        points = [tuple(rng.randint(0, 3) for _ in range(dim)) for _ in range(dim + 2)]
        split = theory.radon_partition(points)
        for side in (1, -1):
            group = [i for i, label in enumerate(split["labels"]) if label == side]
            assert sum(split["weights"][i] for i in group) == 1
            mean = tuple(sum(split["weights"][i] * points[i][axis] for i in group) for axis in range(dim))
            assert mean == split["point"]
            assert theory.in_convex_hull(mean, [points[i] for i in group])
        first, *rest = points
        outside = has_strict_solution([*((*p, 1) for p in rest), tuple(-x for x in (*first, 1))])
        assert theory.in_convex_hull(first, rest) != outside


def test_convex_hull_leaves_out_edge_and_inner_points():
    assert theory.convex_hull(list(product(range(3), repeat=2))) == ((0, 0), (2, 0), (2, 2), (0, 2))
    assert not theory.affinely_independent([(0, 0), (1, 2), (3, 6)])
    assert theory.affinely_independent([(0, 0), (1, 2), (3, 5)])


def test_conflicting_points_are_minimal():
    assert theory.conflicting_points("intervals", [1, 2, 3, 4, 5], [-1, 1, -1, -1, 1]) == (1, 2, 4)
    assert theory.conflicting_points("intervals", [1, 2], [1, -1]) is None


def test_box_disagreement_counts_unit_cells():
    rng = random.Random(1)
    for _ in range(100):
        a, b = ([rng.randint(-1, 7) for _ in range(4)] for _ in range(2))
        cells = product(range(6), range(5))
        differing = sum(len({c[0] <= x < c[1] and c[2] <= y < c[3] for c in (a, b)}) == 2 for x, y in cells)
        assert theory.box_disagreement(a, b, [0, 6, 0, 5]) == Fraction(differing, 30)


def test_square_waves_follow_the_bits_of_the_frequency():
    exponents = [0, 2, 3, 6]
    points = [Fraction(1, 2**i) for i in exponents]
    assert theory.shatters("square_waves", points)
    for labels in product((-1, 1), repeat=4):
        bits = sum(2**i for i, label in zip(exponents, labels, strict=True) if label == 1)
        assert theory.fitting_hypothesis("square_waves", points, labels) == bits


def test_square_waves_against_a_fine_sweep():
    rng = random.Random(3)
    for _ in range(20):
        halves = [rng.randint(-6, 6) for _ in range(4)]
        points = [Fraction(half, 2) for half in halves]
        expected = {
            tuple(1 if step * half // 240 % 2 else -1 for half in halves) for step in range(-480, 481)
        }
        assert set(theory.labellings("square_waves", points)) == expected
        assert theory.shatters("square_waves", points) == (len(expected) == 16)


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ([], (0, inf)),
        ([("some", 3, False), ("some", 5, True)], (5, inf)),
        ([("every", 2, True), ("every", 9, False), ("every", 7, False)], (2, 6)),
    ],
)
def test_vc_range(facts, expected):
    assert theory.vc_range(facts) == expected


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: theory.shatters("rectangle", []), "did you mean 'rectangles'"),
        (lambda: theory.vc_dimension("halfspaces"), "needs the setting dim"),
        (lambda: theory.vc_dimension("intervals", k=2), "no setting 'k'"),
        (lambda: theory.vc_dimension("discs", dim=3), "has dimension 2"),
        (lambda: theory.vc_dimension("unions_of_intervals", k=0), "at least 1"),
        (lambda: theory.shatters("halfspaces", [(1, 2)], dim=3), "needs dimension 3"),
        (lambda: theory.shatters("halfspaces", [(1, 2), (1,)]), "differ in dimension"),
        (lambda: theory.shatters("intervals", "123"), "list of points"),
        (lambda: theory.shatters("intervals", range(10**30)), "at most 512"),
        (lambda: theory.shatters("intervals", [2**2000]), "at most 1024 bits"),
        (lambda: theory.realizable("intervals", [1, 2], [1, 0]), r"\+1 and -1"),
        (lambda: theory.growth("rectangles", 9), "no exact growth"),
        (lambda: theory.growth("convex_sets", 10**9), "bits"),
        (lambda: theory.sauer_bound(10**8, 10**9), "too large"),
        (lambda: theory.labellings("unions_of_intervals", range(200), k=50), "more than"),
        (lambda: theory.least_vc_dimension(3, 9), "only 2"),
        (lambda: theory.radon_partition([(0, 0), (1, 0), (0, 1)]), "independent"),
        (lambda: theory.hypothesis_labels("discs", [0, 0, -1], [(0, 0)]), "radius"),
        (lambda: theory.vc_range([("some", 4, True), ("every", 4, False)]), "contradict"),
        (lambda: theory.vc_range([("every", 4, True), ("some", 3, False)]), "contradict"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(TheoryError, match=words):
        call()
