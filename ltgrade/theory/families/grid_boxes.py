"""Boxes with whole-number corners (Mitchell 1997, chapter 2)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, combinations_with_replacement, product
from typing import Any, cast

from ltgrade.theory.families.base import Points
from ltgrade.theory.families.finite import FiniteFamily
from ltgrade.theory.families.rectangles import bounding_box, in_box, read_box
from ltgrade.theory.geometry.coordinates import Labels, Point, labelled
from ltgrade.theory.numbers.exact import TheoryError

MAX_GRID = 500


@dataclass(frozen=True)
class GridBoxes(FiniteFamily):
    """Non-empty closed boxes (x1, x2, y1, y2, ...), where ends and coordinates run from 1 to `grid`.

    There are (grid·(grid + 1)/2)^dim of them.
    """

    grid: int

    usual_dim = 2
    is_closed = True

    def __post_init__(self) -> None:
        if self.grid > MAX_GRID or self.dim > MAX_GRID:
            raise TheoryError(f"grid and dim may be at most {MAX_GRID}")

    def axis(self, index: int) -> range:
        return range(1, self.grid + 1)

    def read_hypothesis(self, raw: Any) -> Point:
        box = read_box(raw, self.dim)
        self.check_point(box[::2])
        self.check_point(box[1::2])
        if not in_box(box, box[::2]):
            raise TheoryError("a box's low end must not be above its high end")
        return box

    def contains(self, hypothesis: Point, point: Point) -> bool:
        return in_box(hypothesis, point)

    def covers(self, general: Point, specific: Point) -> bool:
        return in_box(general, specific[::2]) and in_box(general, specific[1::2])

    def hypotheses(self) -> Iterable[Point]:
        sides = product(combinations_with_replacement(self.axis(0), 2), repeat=self.dim)
        return (tuple(chain.from_iterable(box)) for box in sides)

    def candidates(self, points: Points, labels: Labels) -> Iterable[Point]:
        """The boxes round the positives, with no side further out than it could go alone."""
        tight, negatives = bounding_box(labelled(points, labels, 1)), labelled(points, labels, -1)
        if not tight:
            return self.hypotheses()

        def places(side: int) -> list[int]:
            start = cast(int, tight[side])
            outwards = range(start, self.grid + 1) if side % 2 else range(start, 0, -1)
            boxes = ((end, (*tight[:side], end, *tight[side + 1 :])) for end in outwards)
            return [end for end, box in boxes if not any(in_box(box, point) for point in negatives)]

        return product(*map(places, range(len(tight))))

    def fit(self, points: Points, labels: Labels) -> Point | None:
        """If any box fits, so does the bounding box of the positives or, without them, a single cell."""
        tight = bounding_box(labelled(points, labels, 1))
        if tight:
            return tight if self.predict(tight, points) == labels else None
        cells = product(self.axis(0), repeat=self.dim)
        return next((bounding_box([cell]) for cell in cells if cell not in points), None)
