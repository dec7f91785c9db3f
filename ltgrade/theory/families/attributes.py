"""Conjunctions over attributes with several values (Mitchell 1997, chapter 2)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, product
from typing import Any

from ltgrade.theory.families.base import Points
from ltgrade.theory.families.finite import MAX_DOMAIN, FiniteFamily
from ltgrade.theory.geometry.coordinates import Labels, Point, labelled, read_number
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import read_list
from ltgrade.theory.numbers.real import Number

Pattern = tuple[Number | str, ...]

ANY = "?"


@dataclass(frozen=True)
class AttributeConjunctions(FiniteFamily):
    """(2, "?", 0) asks for the value 2 of the first attribute and 0 of the third; () is always false.

    Attribute i takes the values 0 to values[i] − 1, so there are ∏(values[i] + 1) + 1 hypotheses.
    """

    values: tuple[int, ...]

    is_closed = True

    def __post_init__(self) -> None:
        if len(self.values) != self.dim or not all(2 <= count <= MAX_DOMAIN for count in self.values):
            raise TheoryError(
                f"values needs a count from 2 to {MAX_DOMAIN} for each of {self.dim} attributes"
            )

    def axis(self, index: int) -> range:
        return range(self.values[index])

    def read_hypothesis(self, raw: Any) -> Pattern:
        pattern = tuple(ANY if entry == ANY else read_number(entry) for entry in read_list(raw, "values"))
        if pattern:
            self.check_point(tuple(0 if isinstance(entry, str) else entry for entry in pattern))
        return pattern

    def contains(self, hypothesis: Pattern, point: Point) -> bool:
        return self.covers(hypothesis, point)

    def covers(self, general: Pattern, specific: Pattern) -> bool:
        if not general or not specific:
            return not specific
        return all(wanted in (ANY, value) for wanted, value in zip(general, specific, strict=True))

    def hypotheses(self) -> Iterable[Pattern]:
        return chain([()], product(*((ANY, *range(count)) for count in self.values)))

    def candidates(self, points: Points, labels: Labels) -> Iterable[Pattern]:
        positives = labelled(points, labels, 1)
        return product(*((ANY, value) for value in positives[0])) if positives else self.hypotheses()

    def fit(self, points: Points, labels: Labels) -> Pattern | None:
        """Find-S: keep each value on which all the positives agree."""
        columns = zip(*labelled(points, labels, 1), strict=True)
        tightest = tuple(column[0] if len(set(column)) == 1 else ANY for column in columns)
        return tightest if self.predict(tightest, points) == labels else None
