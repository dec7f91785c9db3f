"""Families on the number line, which differ only in how often the label may change from left to right."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, pairwise

from ltgrade.theory.families.base import Family, Hypothesis, Points, binomial_sum, limited
from ltgrade.theory.geometry.coordinates import Labels, Point, tidy_between
from ltgrade.theory.numbers.real import Number


def _ranks(points: Points) -> list[int]:
    """Each point's place among the distinct ones, from the left."""
    ranks = [0] * len(points)
    for before, after in pairwise(sorted(range(len(points)), key=points.__getitem__)):
        ranks[after] = ranks[before] + (points[after] != points[before])
    return ranks


@dataclass(frozen=True)
class LineFamily(Family):
    only_dim = 1

    @abstractmethod
    def most_changes(self, leftmost: int) -> int:
        """How often the label may change, when the leftmost point has the label `leftmost`."""

    @abstractmethod
    def from_edges(self, leftmost: int, edges: list[Number]) -> Hypothesis:
        """The hypothesis whose runs of equal labels start and end at `edges`."""

    def _changes(self, points: Points, labels: Labels) -> tuple[int, list[tuple[Point, Point]]] | None:
        """The leftmost label and the neighbours between which it changes, if the family allows them."""
        examples = sorted(zip(points, labels, strict=True))
        leftmost = examples[0][1] if examples else -1
        changes = [(left, right) for (left, a), (right, b) in pairwise(examples) if a != b]
        if len(changes) > self.most_changes(leftmost) or any(left == right for left, right in changes):
            return None
        return leftmost, changes

    def realizes(self, points: Points, labels: Labels) -> bool:
        return self._changes(points, labels) is not None

    def fit(self, points: Points, labels: Labels) -> Hypothesis | None:
        found = self._changes(points, labels)
        if found is None:
            return None
        leftmost, changes = found
        xs = [x for (x,) in points] or [0]
        gaps = [(None, min(xs)), *((left[0], right[0]) for left, right in changes), (max(xs), None)]
        return self.from_edges(leftmost, [tidy_between(*gap) for gap in gaps])

    def labellings(self, points: Points) -> list[Labels]:
        if not points:
            return [()]
        ranks = _ranks(points)
        labellings = (
            tuple(-leftmost if sum(cut < rank for cut in cuts) % 2 else leftmost for rank in ranks)
            for leftmost in (-1, 1)
            for count in range(min(self.most_changes(leftmost), max(ranks)) + 1)
            for cuts in combinations(range(max(ranks)), count)
        )
        return sorted(limited(labellings, 16 * self.max_tests // len(points), "labellings"))

    def count_labellings(self, points: Points) -> int:
        return self.growth(max(_ranks(points)) + 1) if points else 1

    def hardest_labellings(self, points: Points) -> Iterable[Labels]:
        order = sorted(range(len(points)), key=points.__getitem__)
        return [tuple(first * (-1) ** order.index(i) for i in range(len(points))) for first in (1, -1)]

    def vc_dimension(self) -> int:
        return min(self.most_changes(-1), self.most_changes(1)) + 1

    def growth(self, m: int) -> int:
        """Choose the leftmost label, and then the gaps, out of m − 1, in which the label changes."""
        return sum(binomial_sum(m - 1, self.most_changes(leftmost)) for leftmost in (-1, 1))
