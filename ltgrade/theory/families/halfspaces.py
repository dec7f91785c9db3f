"""Linear separators in any dimension. Their growth functions are Cover's (1965)."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from math import gcd
from typing import Any

from ltgrade.theory.families.base import Family, Points, binomial_sum
from ltgrade.theory.geometry.coordinates import (
    Labels,
    Point,
    labelled,
    read_parameters,
    scales,
    tidy_between,
)
from ltgrade.theory.geometry.separation import dependence, strict_solution
from ltgrade.theory.numbers.examples import Vector, dot


def _whole_directions(direction: Vector) -> Iterator[tuple[int, ...]]:
    """Vectors of whole numbers, small ones first, that come ever closer to the direction."""
    longest = max(map(abs, direction))
    for scale in chain(range(1, 20), (20 * scale for scale in scales())):
        weights = [round(entry * scale / longest) for entry in direction]
        yield tuple(weight // gcd(*weights) for weight in weights)


@dataclass(frozen=True)
class HomogeneousHalfspaces(Family):
    """The weights w label w·x > 0 positive. VC dimension dim, growth 2·Φ(dim − 1, m − 1).

    A labelling counts only if no point is on the boundary, so a list that holds the origin has none.
    """

    max_tests = 4_000

    def features(self, point: Point) -> Point:
        return point

    def read_hypothesis(self, raw: Any) -> Point:
        return read_parameters(raw, self.dim, "the weights")

    def contains(self, hypothesis: Point, point: Point) -> bool:
        return dot(hypothesis, self.features(point)) > 0

    def _rows(self, points: Points, labels: Labels) -> list[Point]:
        return [tuple(y * x for x in self.features(point)) for point, y in zip(points, labels, strict=True)]

    def realizes(self, points: Points, labels: Labels) -> bool:
        return not points or strict_solution(self._rows(points, labels)) is not None

    def fit(self, points: Points, labels: Labels) -> Point | None:
        rows = self._rows(points, labels)
        direction = strict_solution(rows) if rows else (Fraction(1),) * self.dim
        if direction is None:
            return None
        return next(w for w in _whole_directions(direction) if all(dot(w, row) > 0 for row in rows))

    def missing_labelling(self, points: Points) -> Labels | None:
        """If Σλᵢxᵢ = 0, no w has w·xᵢ of the sign of λᵢ throughout; independent points are shattered."""
        coefficients = dependence([self.features(point) for point in points])
        return None if coefficients is None else tuple(1 if c > 0 else -1 for c in coefficients)

    def vc_dimension(self) -> int:
        return self.dim

    def growth(self, m: int) -> int:
        return 2 * binomial_sum(m - 1, self.vc_dimension() - 1)


@dataclass(frozen=True)
class Halfspaces(HomogeneousHalfspaces):
    """(w₁, ..., w_dim, b) labels w·x + b > 0 positive. VC dimension dim + 1, growth 2·Φ(dim, m − 1).

    A labelling is realizable if the convex hulls of its two classes are disjoint.
    """

    def features(self, point: Point) -> Point:
        return (*point, 1)

    def read_hypothesis(self, raw: Any) -> Point:
        return read_parameters(raw, self.dim + 1, "the weights and then the offset")

    def fit(self, points: Points, labels: Labels) -> Point | None:
        positives, negatives = labelled(points, labels, 1), labelled(points, labels, -1)
        direction: Vector | None = (Fraction(1),) + (Fraction(0),) * self.dim
        if positives and negatives:
            direction = strict_solution(self._rows(points, labels))
        if direction is None:
            return None
        for weights in _whole_directions(direction[:-1]):
            low = max((dot(weights, point) for point in negatives), default=None)
            high = min((dot(weights, point) for point in positives), default=None)
            if low is None or high is None or low < high:
                break
        return (*weights, -tidy_between(low, high))

    def vc_dimension(self) -> int:
        return self.dim + 1
