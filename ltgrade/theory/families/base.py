"""What every hypothesis family provides.

A family gives `read_hypothesis`, `contains`, `fit` and `vc_dimension`, and `growth` if a formula is known.
The other methods follow from these, and are overridden only for speed. Its dataclass fields are its settings.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, ClassVar, TypeVar

from ltgrade.support.work import spend
from ltgrade.theory.geometry.coordinates import Labels, Point
from ltgrade.theory.numbers.exact import MAX_BITS, TheoryError

Hypothesis = Any  # plain data, in the form that the family's docstring gives
Points = Sequence[Point]
Item = TypeVar("Item")

MAX_BINOMIAL_WORK = 2**30


def power_of_two(exponent: int) -> int:
    if exponent > MAX_BITS:
        raise TheoryError(f"the count would have more than {MAX_BITS} bits")
    spend(exponent // 256)
    return 1 << exponent


def binomial_sum(m: int, top: int) -> int:
    """C(m, 0) + C(m, 1) + ... + C(m, top)."""
    if top >= m:
        return power_of_two(m)
    if top * min(m, top * m.bit_length()) > MAX_BINOMIAL_WORK:
        raise TheoryError("this sum of binomial coefficients is too large to work out")
    spend(top * (1 + min(m, top * m.bit_length()) // 2048) // 2)
    total, term = 0, 1
    for i in range(top + 1):
        total += term
        term = term * (m - i) // (i + 1)
    return total


def limited(items: Iterable[Item], limit: int, what: str) -> Iterator[Item]:
    for count, item in enumerate(items):
        if count == limit:
            raise TheoryError(
                f"this would take more than {limit:,} {what}; use fewer points or a smaller class"
            )
        spend(3)
        yield item


@dataclass(frozen=True)
class Family(ABC):
    dim: int

    only_dim: ClassVar[int | None] = None  # for a family that exists in one dimension only
    usual_dim: ClassVar[int | None] = None  # assumed when neither `dim` nor a point is given
    max_tests: ClassVar[int] = 70_000
    lists_quickly: ClassVar[bool] = False  # listing all labellings costs no more than testing one
    is_closed: ClassVar[bool] = False  # under non-empty intersection, or under exclusive or

    @abstractmethod
    def read_hypothesis(self, raw: Any) -> Hypothesis:
        """Checked, exact parameters; TheoryError for anything that is not in the family."""

    @abstractmethod
    def contains(self, hypothesis: Hypothesis, point: Point) -> bool:
        """Whether the hypothesis labels the point +1."""

    @abstractmethod
    def fit(self, points: Points, labels: Labels) -> Hypothesis | None:
        """A hypothesis with tidy parameters that realizes this labelling, if there is one."""

    @abstractmethod
    def vc_dimension(self) -> int | float: ...

    def growth(self, m: int) -> int:
        """The growth function, for m ≥ 1."""
        if m > self.vc_dimension():
            raise TheoryError(f"no exact growth function is known here for m = {m}; sauer_bound bounds it")
        return power_of_two(m)

    def check_point(self, point: Point) -> None:
        """Refuse a point outside the family's domain."""
        if len(point) != self.dim:
            raise TheoryError(f"every point needs dimension {self.dim}, but one has {len(point)}")

    def predict(self, hypothesis: Hypothesis, points: Points) -> Labels:
        return tuple(1 if self.contains(hypothesis, point) else -1 for point in points)

    def realizes(self, points: Points, labels: Labels) -> bool:
        return self.fit(points, labels) is not None

    def labellings(self, points: Points) -> list[Labels]:
        """Lists the realizable labellings, by extending those of the first points one point at a time."""
        found: list[Labels] = [()]
        tests = 0
        for size in range(1, len(points) + 1):
            tests += 2 * len(found)
            if tests > self.max_tests:
                raise TheoryError(f"listing these labellings takes more than {self.max_tests:,} tests")
            longer = ((*labels, label) for labels in found for label in (-1, 1))
            found = [labels for labels in longer if self.realizes(points[:size], labels)]
        return found

    def count_labellings(self, points: Points) -> int:
        return len(self.labellings(points))

    def hardest_labellings(self, points: Points) -> Iterable[Labels]:
        """Labellings such that, if all of them are realizable, the points are shattered."""
        size = len(points)
        if not self.is_closed:
            return product((1, -1), repeat=size)
        # Those with one negative and the two constant ones generate all the rest.
        return [*(tuple(-1 if i == out else 1 for i in range(size)) for out in range(size + 1)), (-1,) * size]

    def missing_labelling(self, points: Points) -> Labels | None:
        candidates = limited(self.hardest_labellings(points), self.max_tests, "tests")
        if self.lists_quickly:
            present = set(self.labellings(points))
            return next((labels for labels in candidates if labels not in present), None)
        return next((labels for labels in candidates if not self.realizes(points, labels)), None)
