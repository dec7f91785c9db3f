"""Which labellings a family gives on a list of points.

`family` is a name in `ltgrade.theory.families.FAMILIES`, with its `settings`: `dim` (read off the
points if left out), `k`, `table`, `values`, `grid` or `always_false`. Points on a line may be plain numbers.
Labels are +1 and −1, in the order of the points. Repeated points must share a label.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any

from ltgrade.theory.families import family_and_examples, family_and_points
from ltgrade.theory.families.finite import largest_subset
from ltgrade.theory.geometry.coordinates import Labels
from ltgrade.theory.numbers.exact import TheoryError

MAX_LISTED_POINTS = 16
MAX_SUBSETS = 4096


def realizable(family: str, points: Sequence[Any], labels: Sequence[int], **settings: Any) -> bool:
    """Whether some hypothesis of the family realizes this labelling of the points."""
    hypotheses, inputs, signs = family_and_examples(family, points, labels, settings)
    return hypotheses.realizes(inputs, signs)


def labellings(family: str, points: Sequence[Any], **settings: Any) -> tuple[Labels, ...]:
    """H(S): the distinct labellings that the family realizes on the points, in sorted order."""
    hypotheses, inputs = family_and_points(family, points, settings)
    return tuple(hypotheses.labellings(inputs))


def count_labellings(family: str, points: Sequence[Any], **settings: Any) -> int:
    """|H(S)| for these very points, which may be below the growth function; 1 if there are none."""
    hypotheses, inputs = family_and_points(family, points, settings)
    return hypotheses.count_labellings(inputs)


def shatters(family: str, points: Sequence[Any], **settings: Any) -> bool:
    """Whether the family realizes all 2^m labellings of the m points. A repeated point prevents that."""
    return unrealizable_labelling(family, points, **settings) is None


def unrealizable_labelling(family: str, points: Sequence[Any], **settings: Any) -> Labels | None:
    """One labelling that no hypothesis of the family realizes, or None if the points are shattered."""
    hypotheses, inputs = family_and_points(family, points, settings)
    return hypotheses.missing_labelling(inputs)


def unrealizable_labellings(family: str, points: Sequence[Any], **settings: Any) -> tuple[Labels, ...]:
    """Every labelling that no hypothesis of the family realizes, in sorted order, for at most 16 points."""
    hypotheses, inputs = family_and_points(family, points, settings)
    if len(inputs) > MAX_LISTED_POINTS:
        raise TheoryError(f"all labellings can be listed for at most {MAX_LISTED_POINTS} points")
    present = set(hypotheses.labellings(inputs))
    return tuple(labels for labels in product((-1, 1), repeat=len(inputs)) if labels not in present)


def conflicting_points(
    family: str, points: Sequence[Any], labels: Sequence[int], **settings: Any
) -> tuple[int, ...] | None:
    """The positions of some points whose labels no hypothesis realizes, none of which can be left out.

    None if the labelling is realizable.
    """
    hypotheses, inputs, signs = family_and_examples(family, points, labels, settings)
    if hypotheses.realizes(inputs, signs):
        return None
    kept = list(range(len(inputs)))
    for position in reversed(range(len(inputs))):
        rest = [i for i in kept if i != position]
        if not hypotheses.realizes([inputs[i] for i in rest], tuple(signs[i] for i in rest)):
            kept = rest
    return tuple(kept)


def largest_shattered(family: str, points: Sequence[Any], **settings: Any) -> tuple[int, ...]:
    """The positions of a largest shattered subset of the points.

    Over all the columns of a table, this is a witness to its VC dimension.
    """
    hypotheses, inputs = family_and_points(family, points, settings)

    def shattered(subset: tuple[int, ...]) -> bool:
        return hypotheses.missing_labelling([inputs[i] for i in subset]) is None

    return largest_subset(len(inputs), shattered, MAX_SUBSETS)
