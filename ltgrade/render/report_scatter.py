"""Where the dots and labels go in the report's plot of discrimination against difficulty."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor

from ltgrade.grading.statistics.items import PartStatistics

LEFT, RIGHT, TOP, BOTTOM = 60, 720, 20, 300
LETTER_WIDTH, LINE_HEIGHT, CLEARANCE = 8, 12, 6

_Box = tuple[float, float, float, float]  # centre, then half the width and height


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    tag: str
    label_at: tuple[float, float] | None  # None where no side is free; hovering still names it
    is_inverted: bool


@dataclass(frozen=True)
class Scatter:
    dots: list[Dot]
    x_ticks: list[tuple[float, float]]  # the place and the value
    y_ticks: list[tuple[float, float]]


def scatter_of(parts: Sequence[PartStatistics], tags: Mapping[str, str]) -> Scatter | None:
    points = [
        (part, part.credit, part.discrimination)
        for part in parts
        if part.credit is not None and part.discrimination is not None
    ]
    if not points:
        return None
    left = min(4, floor(10 * min(credit for _, credit, _ in points) - 0.2))
    low = min(-1, floor(10 * min(value for *_, value in points)))
    high = max(4, ceil(10 * max(value for *_, value in points)))

    def x_of(credit: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (10 * credit - left) / (10 - left), 1)

    def y_of(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (10 * value - low) / (high - low), 1)

    taken: list[_Box] = [(x_of(credit), y_of(value), 4, 4) for _, credit, value in points]
    dots = []
    for (part, _, _), (x, y, _, _) in zip(points, list(taken), strict=True):
        tag = tags[part.column.name]
        dots.append(Dot(x, y, tag, _free_side(x, y, len(tag) * LETTER_WIDTH / 2, taken), part.is_inverted))
    return Scatter(
        dots,
        [(x_of(tenth / 10), tenth / 10) for tenth in range(left, 11)],
        [
            (y_of(tenth / 10), tenth / 10)
            for tenth in range(low, high + 1)
            if high - low < 12 or tenth % 2 == 0
        ],
    )


def _free_side(x: float, y: float, half: float, taken: list[_Box]) -> tuple[float, float] | None:
    """The centre of a label beside the dot, which is then taken too."""
    across, up = half + CLEARANCE, LINE_HEIGHT / 2 + CLEARANCE
    for dx, dy in ((0, -up), (across, 0), (-across, 0), (0, up), (across, -up), (-across, up)):
        if all(abs(x + dx - a) >= half + w or abs(y + dy - b) >= LINE_HEIGHT / 2 + h for a, b, w, h in taken):
            taken.append((x + dx, y + dy, half, LINE_HEIGHT / 2))
            return round(x + dx, 1), round(y + dy, 1)
    return None
