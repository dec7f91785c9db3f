"""Clipping and overlap, so that the SVG needs no clip paths."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    def corners(self) -> list[Point]:
        return [(self.x0, self.y0), (self.x1, self.y0), (self.x1, self.y1), (self.x0, self.y1)]

    def holds(self, point: Point) -> bool:
        return self.x0 <= point[0] <= self.x1 and self.y0 <= point[1] <= self.y1

    def grown(self, by: float) -> "Box":
        return Box(self.x0 - by, self.y0 - by, self.x1 + by, self.y1 + by)


def around(centre: Point, half_width: float, half_height: float) -> Box:
    x, y = centre
    return Box(x - half_width, y - half_height, x + half_width, y + half_height)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def direction(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1.0, 0.0)


def clip_segment(start: Point, end: Point, box: Box) -> tuple[Point, Point] | None:
    """The part of the segment inside the box (Liang and Barsky)."""
    enter, leave = 0.0, 1.0
    for origin, step, low, high in (
        (start[0], end[0] - start[0], box.x0, box.x1),
        (start[1], end[1] - start[1], box.y0, box.y1),
    ):
        if step:
            first, second = (low - origin) / step, (high - origin) / step
            enter, leave = max(enter, min(first, second)), min(leave, max(first, second))
        elif not low <= origin <= high:
            return None
    if enter > leave:
        return None
    return (between(start, end, enter) if enter else start), (
        between(start, end, leave) if leave < 1 else end
    )


def clip_path(points: Sequence[Point], box: Box) -> list[list[Point]]:
    """The unbroken runs of a polyline that lie inside the box."""
    if len(points) > 1 and all(map(box.holds, points)):
        return [list(points)]
    runs: list[list[Point]] = []
    for start, end in pairwise(points):
        piece = (start, end) if box.holds(start) and box.holds(end) else clip_segment(start, end, box)
        if piece is None:
            continue
        if runs and runs[-1][-1] == piece[0]:
            runs[-1].append(piece[1])
        else:
            runs.append(list(piece))
    return runs


def clip_halfplane(polygon: Sequence[Point], a: float, b: float, c: float) -> list[Point]:
    """The part of the polygon where ax + by + c >= 0 (one pass of Sutherland and Hodgman)."""
    kept = []
    for start, end in pairwise([*polygon, *polygon[:1]]):
        before, after = a * start[0] + b * start[1] + c, a * end[0] + b * end[1] + c
        if before >= 0:
            kept.append(start)
        if (before >= 0) != (after >= 0):
            kept.append(between(start, end, before / (before - after)))
    return kept


def clip_polygon(polygon: Sequence[Point], box: Box) -> list[Point]:
    kept = list(polygon)
    if not all(map(box.holds, kept)):
        for side in ((1, 0, -box.x0), (-1, 0, box.x1), (0, 1, -box.y0), (0, -1, box.y1)):
            kept = clip_halfplane(kept, *side)
    return kept
