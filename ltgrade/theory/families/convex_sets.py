"""Convex sets in the plane."""

from dataclasses import dataclass
from math import inf
from typing import Any

from ltgrade.theory.families.base import Family, Points
from ltgrade.theory.geometry.convexity import convex_hull, hull_corners, within_corners
from ltgrade.theory.geometry.coordinates import Labels, Point, labelled


@dataclass(frozen=True)
class ConvexSets(Family):
    """A list of points labels their convex hull positive, edge included.

    Any number of points on a circle are shattered, so the VC dimension is infinite and the growth is 2^m.
    """

    only_dim = 2
    is_closed = True

    def read_hypothesis(self, raw: Any) -> Points:
        return convex_hull(raw)

    def contains(self, hypothesis: Points, point: Point) -> bool:
        return within_corners(hypothesis, point)

    def fit(self, points: Points, labels: Labels) -> Points | None:
        corners = hull_corners(labelled(points, labels, 1))
        return None if any(within_corners(corners, p) for p in labelled(points, labels, -1)) else corners

    def vc_dimension(self) -> float:
        return inf
