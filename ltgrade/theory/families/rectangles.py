"""Closed axis-aligned boxes, written as the two ends on each axis in turn: (x1, x2, y1, y2, ...)."""

from dataclasses import dataclass
from fractions import Fraction
from operator import le
from typing import Any

from ltgrade.theory.families.base import Family, Points, binomial_sum
from ltgrade.theory.geometry.coordinates import Labels, Point, labelled, read_number, read_parameters, scales

# No formula is known. These come from trying every order of the points, as the tests do.
PLANE_GROWTH = {5: 28, 6: 49, 7: 77, 8: 121}


def bounding_box(points: Points) -> Point:
    return tuple(end for axis in zip(*points, strict=True) for end in (min(axis), max(axis)))


def in_box(box: Point, point: Point) -> bool:
    return all(map(le, box[::2], point)) and all(map(le, point, box[1::2]))


def read_box(raw: Any, dim: int) -> Point:
    return read_parameters(raw, 2 * dim, "the low and the high end on each axis")


@dataclass(frozen=True)
class Rectangles(Family):
    """(x1, x2, y1, y2) labels x1 ≤ x ≤ x2, y1 ≤ y ≤ y2 positive, and so on in more dimensions.

    VC dimension 2·dim. A labelling is realizable if no negative point is in the positives' bounding box.
    """

    usual_dim = 2
    is_closed = True

    def read_hypothesis(self, raw: Any) -> Point:
        return read_box(raw, self.dim)

    def contains(self, hypothesis: Point, point: Point) -> bool:
        return in_box(hypothesis, point)

    def realizes(self, points: Points, labels: Labels) -> bool:
        box = bounding_box(labelled(points, labels, 1))
        return not box or not any(in_box(box, point) for point in labelled(points, labels, -1))

    def fit(self, points: Points, labels: Labels) -> Point | None:
        """The bounding box, widened a little so that a drawing shows which points are inside."""
        if not self.realizes(points, labels):
            return None
        beyond = [tuple(x + 1 for x in max(points, default=(0,) * self.dim))]
        tight = bounding_box(labelled(points, labels, 1) or beyond)
        boxes = (
            tuple(read_number(end + Fraction(1 if i % 2 else -1, 2 * scale)) for i, end in enumerate(tight))
            for scale in scales()
        )
        return next(box for box in boxes if self.predict(box, points) == labels)

    def vc_dimension(self) -> int:
        return 2 * self.dim

    def growth(self, m: int) -> int:
        if self.dim == 1:
            return binomial_sum(m, 2)
        return PLANE_GROWTH[m] if self.dim == 2 and m in PLANE_GROWTH else super().growth(m)
