import math
import random
from fractions import Fraction as F
from itertools import combinations

import pytest

from ltgrade import theory
from ltgrade.theory import TheoryError

SQUARE, SQUARE_LABELS = [(0, 0), (0, 1), (2, 0), (2, 1)], [-1, -1, 1, 1]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def separable_data(rng, size, dim, reach):
    """A small reach gives many repeated, collinear and tied points."""
    while True:
        w = [rng.randint(-3, 3) for _ in range(dim)]
        points = [tuple(rng.randint(-reach, reach) for _ in range(dim)) for _ in range(size)]
        labels = [1 if dot(w, x) > 0 else -1 for x in points]
        if len(set(labels)) == 2:
            return points, labels


def widest_squared_gap(points, labels):
    """In the plane, the best normal joins two points or is perpendicular to such a join."""
    joins = [(p[0] - q[0], p[1] - q[1]) for p, q in combinations(set(points), 2)]
    best = 0
    for normal in (n for a, b in joins for n in [(a, b), (-a, -b), (-b, a), (b, -a)]):
        heights = [(dot(normal, x), y) for x, y in zip(points, labels, strict=True)]
        gap = min(h for h, y in heights if y == 1) - max(h for h, y in heights if y == -1)
        best = max(best, F(max(gap, 0) ** 2, dot(normal, normal)))
    return best


def test_plane_agrees_with_trying_every_direction():
    rng = random.Random(1)
    outcomes = []
    for _ in range(400):
        points = [(rng.randint(0, 4), rng.randint(0, 4)) for _ in range(rng.randint(2, 7))]
        labels = [1, -1] + [rng.choice([1, -1]) for _ in points[2:]]
        gap = widest_squared_gap(points, labels)
        outcomes.append(gap > 0)
        if gap:
            w = theory.max_margin(points, labels)["weights"]
            assert 4 / dot(w, w) == gap
        else:
            with pytest.raises(TheoryError, match="no hyperplane separates"):
                theory.max_margin(points, labels)
    assert 100 < sum(outcomes) < 300


@pytest.mark.parametrize(
    ("size", "dim", "reach"), [(6, 1, 5), (30, 2, 2), (40, 3, 1), (60, 5, 50), (48, 12, 3)]
)
def test_primal_and_dual_values_meet(size, dim, reach):
    rng = random.Random(dim)
    for _ in range(8):
        points, labels = separable_data(rng, size, dim, reach)
        best, alphas = theory.max_margin(points, labels), theory.dual_multipliers(points, labels)
        w, b = best["weights"], best["offset"]
        signed = [a * y for a, y in zip(alphas, labels, strict=True)]
        combined = [dot(signed, axis) for axis in zip(*points, strict=True)]
        assert min(y * (dot(w, x) + b) for x, y in zip(points, labels, strict=True)) == 1
        assert min(alphas) >= 0
        assert sum(signed) == 0
        assert sum(alphas) - dot(combined, combined) / 2 == dot(w, w) / 2
        assert theory.kkt_conditions(points, labels, alphas)["optimal"]
        assert float(best["margin"]) == pytest.approx(1 / math.hypot(*w))


def test_leaving_out_each_point_in_turn():
    rng = random.Random(2)
    for _ in range(60):
        points, labels = separable_data(rng, 7, 2, 2)
        best, changed, wrong = theory.max_margin(points, labels), [], 0
        for i, (x, y) in enumerate(zip(points, labels, strict=True)):
            rest = labels[:i] + labels[i + 1 :]
            refit = theory.max_margin(points[:i] + points[i + 1 :], rest) if y in rest else None
            wrong += refit is None or y * (dot(refit["weights"], x) + refit["offset"]) <= 0
            changed += [i] if refit != best else []
        assert theory.essential_support_vectors(points, labels) == tuple(changed)
        assert set(changed) <= set(theory.support_vectors(points, labels))
        assert theory.leave_one_out_error(points, labels) == F(wrong, 7)
        assert F(wrong, 7) <= theory.leave_one_out_bound(points, labels)


def test_a_point_on_the_margin_need_not_be_essential():
    assert theory.support_vectors([*SQUARE, (5, 5)], [*SQUARE_LABELS, 1]) == (0, 1, 2, 3)
    assert theory.essential_support_vectors(SQUARE, SQUARE_LABELS) == ()


@pytest.mark.parametrize(
    ("alphas", "expected"),
    [
        (["1/2", 0, "1/2", 0, 0], {"optimal": True, "objective": F(1, 2)}),
        (["0.1", "0.4", "0.1", "0.4", 0], {"optimal": True}),
        ([1, "-0.5", 1, "-0.5", 0], {"optimal": False, "negative": (1, 3), "weights": (1, 0)}),
        ([1, 0, "1/2", 0, 0], {"optimal": False, "balance": F(-1, 2), "weights": (1, 0)}),
        (["1/4", 0, 0, 0, "1/4"], {"optimal": False, "off_margin": (4,), "weights": (1, 0), "balance": 0}),
        ([1, 0, 1, 0, 0], {"optimal": False, "weights": (2, 0)}),
    ],
)
def test_each_kkt_condition_is_checked(alphas, expected):
    found = theory.kkt_conditions([*SQUARE, (4, 0)], [*SQUARE_LABELS, 1], alphas)
    assert {key: found[key] for key in expected} == expected


def test_a_given_hyperplane():
    points, labels = [(3, 4), (1, 1), (0, 1), (2, 0)], [1, 1, -1, -1]
    plane = (["0.3", "0.4"], "-0.5")
    assert theory.functional_margins(points, labels, *plane) == (2, F(1, 5), F(1, 10), F(-1, 10))
    assert theory.slacks(points, labels, *plane) == (0, F(4, 5), F(9, 10), F(11, 10))
    assert theory.soft_margin_objective(points, labels, *plane, 10) == F(1, 8) + 28
    assert theory.hyperplane_margin(points, labels, *plane) == F(-1, 5)
    assert theory.hyperplane_margin(points[:3], labels[:3], [30, 40], -50) == F(1, 5)


def test_margin_bound_is_exact_at_whole_ratios():
    assert theory.margin_vc_bound("0.9", "0.3") == 10
    assert theory.margin_vc_bound(theory.sqrt(8), theory.sqrt(2)) == 5
    assert theory.margin_vc_bound(10, 3) == 13
    assert theory.margin_vc_bound(10, 3, dim=4) == 5


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("max_margin", ([1, 2], [1, 1]), "both classes"),
        ("max_margin", ([], []), "both classes"),
        ("max_margin", ([1, 1], [1, -1]), "no hyperplane separates"),
        ("max_margin", ([(1, 2), (3,)], [1, -1]), "dimension"),
        ("max_margin", ([1, 2], [1, 0]), "label"),
        ("max_margin", ([1, 2], [1]), "labels"),
        ("max_margin", ([0, 2**300], [1, -1]), "256 bits"),
        ("max_margin", ([0, F(1, 2**300)], [1, -1]), "256 bits"),
        ("max_margin", (range(10**9), [1, -1]), "at most"),
        ("hyperplane_margin", (SQUARE, SQUARE_LABELS, [0, 0], 1), "all 0"),
        ("kkt_conditions", (SQUARE, SQUARE_LABELS, [1]), "4 multipliers"),
        ("soft_margin_objective", (SQUARE, SQUARE_LABELS, [1, 0], 1, -1), "negative"),
        ("margin_vc_bound", (1, 0), "positive"),
    ],
)
def test_refusals(name, arguments, message):
    with pytest.raises(TheoryError, match=message):
        getattr(theory, name)(*arguments)
