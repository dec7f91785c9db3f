"""Closed intervals on the number line. [a, b] is empty if a > b."""

from dataclasses import dataclass
from typing import Any

from ltgrade.theory.families.line import LineFamily
from ltgrade.theory.geometry.coordinates import Point, read_parameters
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import read_list
from ltgrade.theory.numbers.real import Number


def _positive_runs(leftmost: int, edges: list[Number]) -> tuple[Point, ...]:
    return tuple((edges[i], edges[i + 1]) for i in range(0 if leftmost == 1 else 1, len(edges) - 1, 2))


@dataclass(frozen=True)
class Intervals(LineFamily):
    """(a, b) labels a ≤ x ≤ b positive. VC dimension 2, growth C(m + 1, 2) + 1."""

    def read_hypothesis(self, raw: Any) -> Point:
        return read_parameters(raw, 2, "[a, b]")

    def contains(self, hypothesis: Point, point: Point) -> bool:
        return hypothesis[0] <= point[0] <= hypothesis[1]

    def most_changes(self, leftmost: int) -> int:
        return 2 if leftmost == -1 else 1

    def from_edges(self, leftmost: int, edges: list[Number]) -> Point:
        runs = _positive_runs(leftmost, edges)
        return runs[0] if runs else (edges[-1], edges[-1] + 1)


@dataclass(frozen=True)
class SignedIntervals(LineFamily):
    """(a, b, s) gives a ≤ x ≤ b the label s, and all else the other. VC dimension 3, growth m² − m + 2."""

    def read_hypothesis(self, raw: Any) -> Point:
        interval = read_parameters(raw, 3, "[a, b, label inside]")
        if interval[2] not in (1, -1):
            raise TheoryError(f"the label inside the interval is 1 or -1, not {interval[2]}")
        return interval

    def contains(self, hypothesis: Point, point: Point) -> bool:
        return (hypothesis[0] <= point[0] <= hypothesis[1]) == (hypothesis[2] == 1)

    def most_changes(self, leftmost: int) -> int:
        return 2

    def from_edges(self, leftmost: int, edges: list[Number]) -> Point:
        return (edges[0], edges[1], leftmost) if len(edges) == 2 else (edges[1], edges[2], -leftmost)


@dataclass(frozen=True)
class UnionsOfIntervals(LineFamily):
    """A list of at most k intervals (a, b) labels their union positive. VC dimension 2k, growth Φ(2k, m)."""

    k: int

    def read_hypothesis(self, raw: Any) -> tuple[Point, ...]:
        if len(read_list(raw, "intervals")) > self.k:
            raise TheoryError(f"at most k = {self.k} intervals are allowed, not {len(raw)}")
        return tuple(read_parameters(interval, 2, "[a, b]") for interval in raw)

    def contains(self, hypothesis: tuple[Point, ...], point: Point) -> bool:
        return any(low <= point[0] <= high for low, high in hypothesis)

    def most_changes(self, leftmost: int) -> int:
        return 2 * self.k if leftmost == -1 else 2 * self.k - 1

    def from_edges(self, leftmost: int, edges: list[Number]) -> tuple[Point, ...]:
        return _positive_runs(leftmost, edges)
