"""A class given in full, as a table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, cast

from ltgrade.theory.families.base import Points
from ltgrade.theory.families.finite import FiniteFamily
from ltgrade.theory.geometry.coordinates import Labels, Point
from ltgrade.theory.numbers.exact import TheoryError, whole


@dataclass(frozen=True)
class Table(FiniteFamily):
    """Each row of `table` holds one hypothesis's labels, +1 or −1.

    A hypothesis is the number of its row and a point the number of its column, both from 0.
    """

    table: tuple[Labels, ...]

    only_dim = 1
    lists_quickly = True

    def axis(self, index: int) -> range:
        return range(len(self.table[0]))

    def hypotheses(self) -> Iterable[int]:
        return range(len(self.table))

    def read_hypothesis(self, raw: Any) -> int:
        row = whole(raw, "a row's number")
        if row >= len(self.table):
            raise TheoryError(
                f"the table's rows are numbered 0 to {len(self.table) - 1}, so it has no row {row}"
            )
        return row

    def contains(self, hypothesis: int, point: Point) -> bool:
        return self.table[hypothesis][cast(int, point[0])] == 1

    def labellings(self, points: Points) -> list[Labels]:
        return sorted({self.predict(row, points) for row in self.hypotheses()})
