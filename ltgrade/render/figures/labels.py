"""Placing labels where they cover nothing."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ltgrade.render.figures.canvas import LABEL_SIZE, text, text_width
from ltgrade.render.figures.geometry import Box, Point, around, between, clip_segment, direction

# A place to try: a point, the unit direction in which to leave it, and the gap to keep.
Spot = tuple[Point, Point, float]

_HALF_HEIGHT = 0.48 * LABEL_SIZE
_MAX_SEGMENTS = 24  # of one curve; a coarser copy is as good an obstacle
_D = math.sqrt(0.5)
_COMPASS = ((_D, -_D), (-_D, -_D), (_D, _D), (-_D, _D), (0, -1), (1, 0), (-1, 0), (0, 1))


class LabelPlacer:
    """Knows what has been drawn, and gives each label the first of its spots that is free."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self._boxes: list[Box] = []
        self._segments: list[tuple[Box, Point, Point, float]] = []

    def avoid_box(self, box: Box) -> None:
        self._boxes.append(box)

    def avoid_path(self, points: Sequence[Point], cost: float = 60) -> None:
        coarse = [*points[: -1 : 1 + len(points) // _MAX_SEGMENTS], points[-1]]
        for start, end in pairwise(coarse):
            (x0, x1), (y0, y1) = sorted((start[0], end[0])), sorted((start[1], end[1]))
            self._segments.append((Box(x0, y0, x1, y1), start, end, cost))

    def place(self, words: str, spots: Iterable[Spot], colour: str) -> str:
        half_width = text_width(words, LABEL_SIZE) / 2
        least, best = math.inf, (0.0, 0.0)
        for (x, y), (dx, dy), gap in spots:
            lean = max(abs(dx), abs(dy)) or 1
            # The box touches the spot with a side if it leaves squarely, else with a corner.
            sideways, upwards = (max(-1, min(1, 3 * part / lean)) for part in (dx, dy))
            centre = (x + dx * gap + sideways * half_width, y + dy * gap + upwards * _HALF_HEIGHT)
            cost = self._cost(around(centre, half_width + 1, _HALF_HEIGHT))
            if cost < least:
                least, best = cost, centre
            if not cost:
                break
        room = self.bounds
        best = (max(room.x0 + half_width, min(best[0], room.x1 - half_width)), best[1])
        self._boxes.append(around(best, half_width + 2, _HALF_HEIGHT + 1))
        return text(best, words, colour=colour)

    def _cost(self, box: Box) -> float:
        x0, y0, x1, y1 = box
        room = self.bounds
        cost = 10 * (max(0, room.x0 - x0, x1 - room.x1) + max(0, room.y0 - y0, y1 - room.y1))
        for left, top, right, bottom in self._boxes:
            if left < x1 and x0 < right and top < y1 and y0 < bottom:
                cost += 150 + (min(x1, right) - max(x0, left)) * (min(y1, bottom) - max(y0, top))
        for (left, top, right, bottom), start, end, crossing in self._segments:
            if left <= x1 and x0 <= right and top <= y1 and y0 <= bottom and clip_segment(start, end, box):
                cost += crossing
        return cost


def spots_around(point: Point, radius: float) -> Iterator[Spot]:
    return ((point, way, gap) for gap in (radius + 1.5, radius + 7) for way in _COMPASS)


def spots_along(points: Sequence[Point], shares: Sequence[float]) -> Iterator[Spot]:
    """Places for a label on either side of a path, at these shares of the way along it."""
    for share in shares:
        index, rest = divmod(share * (len(points) - 1), 1)
        start, end = points[int(index)], points[int(index) + 1]
        dx, dy = direction(start, end)
        for way in sorted([(dy, -dx), (-dy, dx)], key=lambda way: (way[1], -way[0])):
            yield between(start, end, rest), way, 4
