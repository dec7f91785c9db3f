"""Convex hulls and Radon partitions."""

from collections.abc import Sequence
from typing import Any

from ltgrade.theory.geometry.coordinates import Point, read_number, read_points
from ltgrade.theory.geometry.separation import dependence, strict_solution
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import dot
from ltgrade.theory.numbers.real import Number, divide


def _turn(a: Point, b: Point, c: Point) -> Number:
    """Positive if the path a, b, c turns left, and 0 if it is straight."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _half_hull(points: Sequence[Point]) -> list[Point]:
    chain: list[Point] = []
    for point in points:
        while len(chain) >= 2 and _turn(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]


def hull_corners(points: Sequence[Point]) -> tuple[Point, ...]:
    ordered = sorted(points)
    if not ordered or ordered[0] == ordered[-1]:
        return tuple(ordered[:1])
    return (*_half_hull(ordered), *_half_hull(ordered[::-1]))


def within_corners(corners: Sequence[Point], point: Point) -> bool:
    """Whether a point lies in the closed polygon, segment or point that `hull_corners` gave."""
    if len(corners) <= 2:
        return (
            bool(corners)
            and corners[0] <= point <= corners[-1]
            and _turn(corners[0], corners[-1], point) == 0
        )
    return all(_turn(corners[i - 1], corner, point) >= 0 for i, corner in enumerate(corners))


def convex_hull(points: Sequence[Any]) -> tuple[Point, ...]:
    """The corners of the convex hull of points in the plane, anticlockwise from the lowest leftmost one.

    A point in the middle of an edge is not a corner. This is Andrew's monotone chain (1979).
    """
    read = read_points(points)
    if read and len(read[0]) != 2:
        raise TheoryError(f"convex_hull needs points of dimension 2, not {len(read[0])}")
    return hull_corners(read)


def in_convex_hull(point: Any, points: Sequence[Any]) -> bool:
    """Whether `point` is a convex combination of `points`, in any dimension. The boundary counts."""
    (target,), others = read_points([point]), read_points(points)
    if not others:
        return False
    if len(target) != len(others[0]):
        raise TheoryError(f"the point has dimension {len(target)}, but the others have {len(others[0])}")
    if len(target) == 2:
        return within_corners(hull_corners(others), target)
    return strict_solution([tuple(a - b for a, b in zip(p, target, strict=True)) for p in others]) is None


def affinely_independent(points: Sequence[Any]) -> bool:
    """Whether no point is an affine combination of the others. For three points: they are not on one line."""
    return dependence([(*point, 1) for point in read_points(points)]) is None


def radon_partition(points: Sequence[Any]) -> dict[str, Any]:
    """Two groups of the points whose convex hulls meet; any dim + 2 points have them (Radon 1921).

    Solve Σλᵢxᵢ = 0 and Σλᵢ = 0, and split by the sign of λᵢ. `labels` gives each point's group as +1 or −1
    (+1 for the first point that takes part), `point` lies in both hulls, and `weights` are each point's
    share of `point` within its own group. No halfspace gives `labels`.
    """
    read = read_points(points)
    coefficients = dependence([(*point, 1) for point in read])
    if coefficients is None:
        raise TheoryError("affinely independent points have no Radon partition")
    if next(c for c in coefficients if c != 0) < 0:
        coefficients = [-c for c in coefficients]
    total = sum(c for c in coefficients if c > 0)
    shares = [divide(c, total) if c > 0 else 0 for c in coefficients]
    common = tuple(read_number(dot(shares, axis)) for axis in zip(*read, strict=True))
    return {
        "labels": tuple(1 if c > 0 else -1 for c in coefficients),
        "point": common if len(common) > 1 else common[0],
        "weights": tuple(divide(abs(c), total) for c in coefficients),
    }
