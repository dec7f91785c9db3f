"""A class with one parameter and infinite VC dimension."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import floor, inf, lcm
from typing import Any

from ltgrade.theory.families.base import Family, Points, limited
from ltgrade.theory.geometry.coordinates import Labels, Point, read_number
from ltgrade.theory.numbers.exact import TheoryError, simplest
from ltgrade.theory.numbers.real import Number, Real

MAX_FREQUENCIES = 20_000


def _frequencies(points: Points) -> Iterator[int | Fraction]:
    """Over one period, each θ at which some θx is whole, and one θ in each gap between those."""
    sizes: list[Fraction] = []
    for (x,) in points:
        if isinstance(x, Real):
            raise TheoryError("square waves can be fitted to rational points only")
        if x:
            sizes.append(abs(Fraction(x)))
    period = 2 * lcm(*(size.denominator for size in sizes))
    theta = Fraction(0)
    while theta < period:
        following = min(
            (Fraction(floor(theta * size) + 1) / size for size in sizes), default=Fraction(period)
        )
        yield simplest(theta)
        if any(x < 0 for (x,) in points):  # otherwise each gap repeats the labels at its left end
            yield simplest((theta + following) / 2)
        theta = following


@dataclass(frozen=True)
class SquareWaves(Family):
    """The number θ labels x positive where ⌊θx⌋ is odd.

    The label of 2^(−i) is bit i of θ, so any number of such points are shattered: the VC dimension is
    infinite and the growth is 2^m.
    """

    only_dim = 1
    lists_quickly = True

    def read_hypothesis(self, raw: Any) -> Number:
        return read_number(raw)

    def contains(self, hypothesis: Number, point: Point) -> bool:
        return floor(hypothesis * point[0]) % 2 == 1

    def _sweep(self, points: Points) -> Iterator[tuple[Labels, Number]]:
        for theta in limited(
            _frequencies(points), 10 * MAX_FREQUENCIES // max(10, len(points)), "frequencies"
        ):
            yield self.predict(theta, points), theta

    def fit(self, points: Points, labels: Labels) -> Number | None:
        return next((theta for own, theta in self._sweep(points) if own == labels), None)

    def labellings(self, points: Points) -> list[Labels]:
        return sorted({labels for labels, _ in self._sweep(points)})

    def vc_dimension(self) -> float:
        return inf
