"""Single hypotheses: applying one, fitting one, and measuring its error.

Each family's docstring gives the form of its hypotheses. Intervals, rectangles, discs, convex sets and
halfspaces in the plane have the form that a figure's layer takes.
"""

from collections.abc import Sequence
from math import prod
from typing import Any

from ltgrade.theory.families import family_and_examples, family_and_points
from ltgrade.theory.families.base import Family, Hypothesis, Points
from ltgrade.theory.families.rectangles import bounding_box, read_box
from ltgrade.theory.geometry.coordinates import Labels, Point, read_points
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import read_list, read_signs
from ltgrade.theory.numbers.real import Number, divide


def hypothesis_labels(family: str, hypothesis: Any, points: Sequence[Any], **settings: Any) -> Labels:
    """The labels that one hypothesis gives the points.

    The edge of an interval, box, disc or convex set is positive; that of a ray or halfspace is negative.
    """
    hypotheses, inputs = family_and_points(family, points, settings)
    return hypotheses.predict(hypotheses.read_hypothesis(hypothesis), inputs) if inputs else ()


def _differences(first: Sequence[int], second: Sequence[int]) -> tuple[int, ...]:
    return tuple(i for i, (a, b) in enumerate(zip(first, second, strict=True)) if a != b)


def misclassified(
    family: str, hypothesis: Any, points: Sequence[Any], labels: Sequence[int], **settings: Any
) -> tuple[int, ...]:
    """The positions of the examples that the hypothesis gets wrong: none if it is consistent."""
    predicted = hypothesis_labels(family, hypothesis, points, **settings)
    return _differences(predicted, read_signs(labels, len(predicted)))


def fitting_hypothesis(family: str, points: Sequence[Any], labels: Sequence[int], **settings: Any) -> Any:
    """A hypothesis that realizes this labelling, or None if there is none.

    Its parameters are small and tidy. The boundary of a ray, interval, rectangle, disc or halfspace passes
    through no point.
    """
    hypotheses, inputs, signs = family_and_examples(family, points, labels, settings)
    return hypotheses.fit(inputs, signs)


def _nearest_labelling(hypotheses: Family, points: Points, labels: Labels) -> Labels:
    nearest = min(hypotheses.labellings(points), key=lambda own: len(_differences(own, labels)), default=None)
    if nearest is None:
        raise TheoryError("the family gives these points no labelling: one of them is on every boundary")
    return nearest


def least_errors(family: str, points: Sequence[Any], labels: Sequence[int], **settings: Any) -> int:
    """The fewest examples that any hypothesis of the family gets wrong, found by trying every labelling."""
    hypotheses, inputs, signs = family_and_examples(family, points, labels, settings)
    return len(_differences(_nearest_labelling(hypotheses, inputs, signs), signs))


def empirical_risk_minimizer(
    family: str, points: Sequence[Any], labels: Sequence[int], **settings: Any
) -> Hypothesis:
    """One of the hypotheses with the least training error."""
    hypotheses, inputs, signs = family_and_examples(family, points, labels, settings)
    return hypotheses.fit(inputs, _nearest_labelling(hypotheses, inputs, signs))


def tightest_box(points: Sequence[Any]) -> Point:
    """The smallest closed axis-aligned box (x1, x2, y1, y2, ...) that holds the points."""
    read = read_points(points)
    if not read:
        raise TheoryError("the tightest box needs at least one point")
    return bounding_box(read)


def _shared_volume(*boxes: Point) -> Number:
    ends = list(zip(*boxes, strict=True))
    return prod(max(0, min(highs) - max(lows)) for lows, highs in zip(ends[::2], ends[1::2], strict=True))


def box_disagreement(first: Sequence[Any], second: Sequence[Any], domain: Sequence[Any]) -> Number:
    """The true error of one box against another, for inputs uniform on the box `domain`.

    It is vol(first) + vol(second) − 2·vol(both), over vol(domain), counting only what lies in the domain.
    """
    dim = max(1, len(read_list(domain, "ends")) // 2)
    a, b, space = (read_box(box, dim) for box in (first, second, domain))
    if _shared_volume(space) == 0:
        raise TheoryError("the domain must have a positive volume")
    differing = _shared_volume(a, space) + _shared_volume(b, space) - 2 * _shared_volume(a, b, space)
    return divide(differing, _shared_volume(space))
