"""Classes over `dim` Boolean variables. A point is a list of bits; variables are numbered from 1."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, product
from typing import Any, TypeVar

from ltgrade.theory.families.base import Points, power_of_two
from ltgrade.theory.families.finite import FiniteFamily
from ltgrade.theory.geometry.coordinates import Labels, Point, labelled, read_number, read_points
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import read_list

Literals = tuple[int, ...]
Item = TypeVar("Item")

CONTRADICTION = (1, -1)


def _subsets(items: Sequence[Item]) -> Iterator[tuple[Item, ...]]:
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))


@dataclass(frozen=True)
class BooleanFamily(FiniteFamily):
    is_closed = True

    def axis(self, index: int) -> range:
        return range(2)

    def read_literals(self, raw: Any, negated: bool) -> Literals:
        literals = set()
        for literal in map(read_number, read_list(raw, "variables")):
            if not isinstance(literal, int) or not 1 <= (abs(literal) if negated else literal) <= self.dim:
                raise TheoryError(f"variables are numbered 1 to {self.dim}, so {literal} is not allowed")
            literals.add(literal)
        return tuple(sorted(literals, key=lambda literal: (abs(literal), -literal)))

    def vc_dimension(self) -> int:
        return self.dim


@dataclass(frozen=True)
class MonotoneConjunctions(BooleanFamily):
    """(1, 3) is x₁ ∧ x₃, and () is always true. There are 2^dim of them, with VC dimension dim."""

    def literals(self) -> list[int]:
        return list(range(1, self.dim + 1))

    def read_hypothesis(self, raw: Any) -> Literals:
        return self.read_literals(raw, negated=False)

    def contains(self, hypothesis: Literals, point: Point) -> bool:
        return all(point[abs(literal) - 1] == (literal > 0) for literal in hypothesis)

    def hypotheses(self) -> Iterable[Literals]:
        return _subsets(self.literals())

    def _shared_literals(self, positives: Points) -> Literals:
        return tuple(i for i in self.literals() if all(self.contains((i,), point) for point in positives))

    def candidates(self, points: Points, labels: Labels) -> Iterable[Literals]:
        positives = labelled(points, labels, 1)
        return _subsets(self._shared_literals(positives)) if positives else self.hypotheses()

    def fit(self, points: Points, labels: Labels) -> Literals | None:
        """Every literal that all the positives satisfy: if that fails, so does any shorter conjunction."""
        tightest = self._shared_literals(labelled(points, labels, 1))
        return tightest if self.predict(tightest, points) == labels else None

    def covers(self, general: Literals, specific: Literals) -> bool:
        return specific == CONTRADICTION or set(general) <= set(specific)

    def growth(self, m: int) -> int:
        return power_of_two(m) if m <= self.vc_dimension() else super().growth(m)


@dataclass(frozen=True)
class Conjunctions(MonotoneConjunctions):
    """(1, −3) is x₁ ∧ ¬x₃, and () is always true. There are 3^dim of them, with VC dimension dim.

    `always_false` adds (1, −1), which raises the VC dimension only for one variable, to 2 (Natschläger and
    Schmitt 1996).
    """

    always_false: bool = False

    def literals(self) -> list[int]:
        return [sign * i for i in range(1, self.dim + 1) for sign in (1, -1)]

    def read_hypothesis(self, raw: Any) -> Literals:
        literals = self.read_literals(raw, negated=True)
        if not any(-literal in literals for literal in literals):
            return literals
        if not self.always_false:
            raise TheoryError("a variable appears both plain and negated, which needs always_false=True")
        return CONTRADICTION

    def hypotheses(self) -> Iterator[Literals]:
        for signs in product((0, 1, -1), repeat=self.dim):
            yield tuple(sign * i for i, sign in enumerate(signs, 1) if sign)
        if self.always_false:
            yield CONTRADICTION

    def fit(self, points: Points, labels: Labels) -> Literals | None:
        if 1 in labels:
            return super().fit(points, labels)
        if self.always_false:
            return CONTRADICTION
        unseen = (bits for bits in product((0, 1), repeat=self.dim) if bits not in points)
        return next((self._shared_literals([bits]) for bits in unseen), None)

    def vc_dimension(self) -> int:
        return max(self.dim, 2 if self.always_false else 1)


@dataclass(frozen=True)
class Parities(BooleanFamily):
    """(1, 3) is positive where x₁ + x₃ is odd. VC dimension dim, growth 2^min(m, dim)."""

    def read_hypothesis(self, raw: Any) -> Literals:
        return self.read_literals(raw, negated=False)

    def contains(self, hypothesis: Literals, point: Point) -> bool:
        return sum(point[i - 1] == 1 for i in hypothesis) % 2 == 1

    def hypotheses(self) -> Iterable[Literals]:
        return _subsets(range(1, self.dim + 1))

    def fit(self, points: Points, labels: Labels) -> Literals | None:
        """Gaussian elimination over GF(2). Bit i of an equation is variable i, and bit 0 its right side."""
        pivots: dict[int, int] = {}
        for point, label in zip(points, labels, strict=True):
            equation = sum(1 << i for i, bit in enumerate((label == 1, *point)) if bit)
            while equation.bit_length() - 1 in pivots:
                equation ^= pivots[equation.bit_length() - 1]
            if equation == 1:
                return None
            if equation:
                pivots[equation.bit_length() - 1] = equation
        chosen: list[int] = []
        for variable, equation in sorted(pivots.items()):
            if sum(equation >> i & 1 for i in (0, *chosen)) % 2:
                chosen.append(variable)
        return tuple(chosen)

    def growth(self, m: int) -> int:
        return power_of_two(min(m, self.dim))


@dataclass(frozen=True)
class BooleanFunctions(BooleanFamily):
    """Any function, as the list of its positive points. VC dimension 2^dim, growth 2^min(m, 2^dim)."""

    def read_hypothesis(self, raw: Any) -> Points:
        positives = read_points(raw)
        for point in positives:
            self.check_point(point)
        return tuple(sorted(set(positives)))

    def contains(self, hypothesis: Points, point: Point) -> bool:
        return point in hypothesis

    def hypotheses(self) -> Iterable[Points]:
        return _subsets(self.domain())

    def fit(self, points: Points, labels: Labels) -> Points | None:
        positives = set(labelled(points, labels, 1))
        return tuple(sorted(positives)) if positives.isdisjoint(labelled(points, labels, -1)) else None

    def covers(self, general: Points, specific: Points) -> bool:
        return set(specific) <= set(general)

    def vc_dimension(self) -> int:
        return power_of_two(self.dim)

    def growth(self, m: int) -> int:
        return power_of_two(min(m, self.vc_dimension()))
