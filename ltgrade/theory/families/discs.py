"""Closed discs in the plane."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from ltgrade.theory.families.base import Family, Points, binomial_sum
from ltgrade.theory.families.rectangles import bounding_box
from ltgrade.theory.geometry.coordinates import (
    HALF,
    Labels,
    Point,
    labelled,
    read_parameters,
    rounded,
    scales,
    tidy_between,
)
from ltgrade.theory.geometry.separation import strict_solution
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import Vector, dot
from ltgrade.theory.numbers.real import Number, sqrt


def _squared_distance(centre: Point, point: Point) -> Number:
    return (point[0] - centre[0]) ** 2 + (point[1] - centre[1]) ** 2


def _lifted_solution(points: Points, labels: Labels) -> Vector | None:
    """(a, b, c, t) with t > 0 such that ax + by + c − t(x² + y²) has the sign of each label."""
    rows = [tuple(y * x for x in (*p, 1, -dot(p, p))) for p, y in zip(points, labels, strict=True)]
    return strict_solution([*rows, (0, 0, 0, 1)])


@dataclass(frozen=True)
class Discs(Family):
    """(cx, cy, r) labels the points within r of (cx, cy) positive. VC dimension 3, growth Φ(3, m).

    Lifted to the paraboloid z = x² + y², a disc is the part below a plane (Dudley 1979).
    """

    only_dim = 2
    max_tests = 4_000

    def read_hypothesis(self, raw: Any) -> Point:
        disc = read_parameters(raw, 3, "[cx, cy, r]")
        if disc[2] < 0:
            raise TheoryError(f"a radius cannot be negative, but is {disc[2]}")
        return disc

    def contains(self, hypothesis: Point, point: Point) -> bool:
        return _squared_distance(hypothesis, point) <= hypothesis[2] ** 2

    def realizes(self, points: Points, labels: Labels) -> bool:
        return _lifted_solution(points, labels) is not None

    def fit(self, points: Points, labels: Labels) -> Point | None:
        positives, negatives = labelled(points, labels, 1), labelled(points, labels, -1)
        if not positives:
            x, y = max(points, default=(0, 0))
            return rounded(x + 2, 1), rounded(y, 1), 1
        solution = _lifted_solution(points, labels)
        if solution is None:
            return None
        a, b, _, t = solution
        x1, x2, y1, y2 = bounding_box(positives)
        # A centre amid the positives, where one will do, gives a disc that fits on the page.
        middle = (rounded((x1 + x2) * HALF, 2), rounded((y1 + y2) * HALF, 2))
        solved = ((rounded(a / (2 * t), scale), rounded(b / (2 * t), scale)) for scale in scales())
        for centre in chain([middle], solved):
            inside = max(_squared_distance(centre, point) for point in positives)
            outside = min((_squared_distance(centre, point) for point in negatives), default=None)
            if outside is None or inside < outside:
                break
        return (*centre, tidy_between(sqrt(inside), None if outside is None else sqrt(outside)))

    def vc_dimension(self) -> int:
        return 3

    def growth(self, m: int) -> int:
        return binomial_sum(m, 3)
