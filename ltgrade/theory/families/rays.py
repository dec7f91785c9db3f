"""Thresholds on the number line."""

from dataclasses import dataclass
from typing import Any

from ltgrade.theory.families.line import LineFamily
from ltgrade.theory.geometry.coordinates import Point, read_number, read_parameters
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.real import Number


@dataclass(frozen=True)
class PositiveRays(LineFamily):
    """The number a labels x > a positive. VC dimension 1, growth m + 1."""

    def read_hypothesis(self, raw: Any) -> Number:
        return read_number(raw)

    def contains(self, hypothesis: Number, point: Point) -> bool:
        return point[0] > hypothesis

    def most_changes(self, leftmost: int) -> int:
        return 1 if leftmost == -1 else 0

    def from_edges(self, leftmost: int, edges: list[Number]) -> Number:
        return edges[1] if leftmost == -1 else edges[0]


@dataclass(frozen=True)
class Rays(LineFamily):
    """(a, 1) labels x > a positive, and (a, −1) labels x < a positive. VC dimension 2, growth 2m."""

    def read_hypothesis(self, raw: Any) -> Point:
        ray = read_parameters(raw, 2, "[threshold, direction]")
        if ray[1] not in (1, -1):
            raise TheoryError(f"a ray's direction is 1 or -1, not {ray[1]}")
        return ray

    def contains(self, hypothesis: Point, point: Point) -> bool:
        threshold, direction = hypothesis
        return point[0] > threshold if direction == 1 else point[0] < threshold

    def most_changes(self, leftmost: int) -> int:
        return 1

    def from_edges(self, leftmost: int, edges: list[Number]) -> Point:
        return edges[1], -leftmost
