"""Families with finitely many hypotheses on a finite domain, where search answers what no formula does."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import comb

from ltgrade.support.work import spend
from ltgrade.theory.families.base import Family, Hypothesis, Points, limited
from ltgrade.theory.geometry.coordinates import Labels, Point
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import MAX_DIMENSION

MAX_STEPS = 2_000_000
MAX_DOMAIN = 4096


def largest_subset(size: int, holds: Callable[[tuple[int, ...]], bool], limit: int) -> tuple[int, ...]:
    """The first largest subset of range(size) with a property that passes from a set to its subsets."""
    level: list[tuple[int, ...]] = [()]
    while True:
        larger = [(*subset, i) for subset in level for i in range(subset[-1] + 1 if subset else 0, size)]
        limit -= len(larger)
        if limit < 0:
            raise TheoryError("there are too many subsets to search; use fewer points or a smaller class")
        larger = [subset for subset in larger if holds(subset)]
        if not larger:
            return level[0]
        level = larger


def _count_patterns(masks: set[int], subset: Sequence[int]) -> int:
    spend(2 + len(masks) // 16)
    window = sum(1 << i for i in subset)
    return len({mask & window for mask in masks})


@dataclass(frozen=True)
class FiniteFamily(Family):
    max_tests = 20_000

    @abstractmethod
    def axis(self, index: int) -> range:
        """The values that one coordinate of a point takes."""

    @abstractmethod
    def hypotheses(self) -> Iterable[Hypothesis]: ...

    def check_point(self, point: Point) -> None:
        super().check_point(point)
        for index, x in enumerate(point):
            values = self.axis(index)
            if not isinstance(x, int) or x not in values:
                raise TheoryError(f"expected a whole number from {values[0]} to {values[-1]}, not {x}")

    def check_searchable(self) -> None:
        if self.dim > MAX_DIMENSION:
            raise TheoryError(
                f"a class can be searched in at most {MAX_DIMENSION} dimensions, not {self.dim}"
            )

    def domain(self) -> list[Point]:
        self.check_searchable()
        axes = [self.axis(index)[: MAX_DOMAIN + 1] for index in range(self.dim)]
        return list(limited(product(*axes), MAX_DOMAIN, "inputs"))

    def candidates(self, points: Points, labels: Labels) -> Iterable[Hypothesis]:
        """Hypotheses among which are all the consistent ones."""
        return self.hypotheses()

    def consistent(self, points: Points, labels: Labels) -> Iterator[Hypothesis]:
        examples = [(point, label == 1) for point, label in zip(points, labels, strict=True)]
        for h in limited(self.candidates(points, labels), MAX_STEPS // max(10, len(points)), "hypotheses"):
            if all(self.contains(h, point) == positive for point, positive in examples):
                yield h

    def fit(self, points: Points, labels: Labels) -> Hypothesis | None:
        return next(self.consistent(points, labels), None)

    def covers(self, general: Hypothesis, specific: Hypothesis) -> bool:
        """Whether `general` is positive wherever `specific` is."""
        return all(self.contains(general, x) for x in self.domain() if self.contains(specific, x))

    def mask(self, hypothesis: Hypothesis, domain: Points) -> int:
        """A number whose bit i is set if the hypothesis labels input i positive."""
        spend(len(domain) // 2)
        return sum(1 << i for i, point in enumerate(domain) if self.contains(hypothesis, point))

    def masks(self) -> set[int]:
        domain = self.domain()
        return {
            self.mask(h, domain) for h in limited(self.hypotheses(), MAX_STEPS // len(domain), "hypotheses")
        }

    def vc_dimension(self) -> int:
        masks = self.masks()

        def shattered(subset: tuple[int, ...]) -> bool:
            return _count_patterns(masks, subset) == 1 << len(subset)

        return len(largest_subset(len(self.domain()), shattered, 10 * MAX_STEPS // max(50, len(masks))))

    def growth(self, m: int) -> int:
        """Searches every set of m inputs. Beyond the size of the domain, points repeat and add nothing."""
        masks, size = self.masks(), len(self.domain())
        if comb(size, min(m, size)) * max(50, len(masks)) > 10 * MAX_STEPS:
            raise TheoryError(
                f"there are too many sets of {m} points to search; sauer_bound bounds the growth"
            )
        return max(_count_patterns(masks, subset) for subset in combinations(range(size), min(m, size)))
