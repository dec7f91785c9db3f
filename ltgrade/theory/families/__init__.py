"""The hypothesis families, by name. To add one, write a subclass of `Family` and list it in `FAMILIES`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields
from difflib import get_close_matches
from typing import Any

from ltgrade.theory.families.attributes import AttributeConjunctions
from ltgrade.theory.families.base import Family
from ltgrade.theory.families.boolean import BooleanFunctions, Conjunctions, MonotoneConjunctions, Parities
from ltgrade.theory.families.convex_sets import ConvexSets
from ltgrade.theory.families.discs import Discs
from ltgrade.theory.families.grid_boxes import GridBoxes
from ltgrade.theory.families.halfspaces import Halfspaces, HomogeneousHalfspaces
from ltgrade.theory.families.intervals import Intervals, SignedIntervals, UnionsOfIntervals
from ltgrade.theory.families.rays import PositiveRays, Rays
from ltgrade.theory.families.rectangles import Rectangles
from ltgrade.theory.families.square_waves import SquareWaves
from ltgrade.theory.families.tables import Table
from ltgrade.theory.geometry.coordinates import Labels, Point, read_points
from ltgrade.theory.numbers.exact import TheoryError, brief, whole
from ltgrade.theory.numbers.examples import MAX_DIMENSION, read_list, read_signs

FAMILIES: Mapping[str, type[Family]] = {
    "positive_rays": PositiveRays,
    "rays": Rays,
    "intervals": Intervals,
    "signed_intervals": SignedIntervals,
    "unions_of_intervals": UnionsOfIntervals,
    "halfspaces": Halfspaces,
    "homogeneous_halfspaces": HomogeneousHalfspaces,
    "rectangles": Rectangles,
    "discs": Discs,
    "convex_sets": ConvexSets,
    "square_waves": SquareWaves,
    "table": Table,
    "conjunctions": Conjunctions,
    "monotone_conjunctions": MonotoneConjunctions,
    "parities": Parities,
    "boolean_functions": BooleanFunctions,
    "attribute_conjunctions": AttributeConjunctions,
    "grid_boxes": GridBoxes,
}


def _read_flag(value: Any, name: str) -> bool:
    if not isinstance(value, bool):
        raise TheoryError(f"{name} must be True or False, not {brief(value)}")
    return value


def _read_table(rows: Any, name: str) -> tuple[Labels, ...]:
    if not read_list(rows, "rows") or not read_list(rows[0], "labels"):
        raise TheoryError(f"{name} needs at least one row and one column")
    return tuple(tuple(read_signs(row, len(rows[0]))) for row in rows)


# A setting is read by the type of its field, so that a new family declares its settings and no more.
_READERS: Mapping[Any, Callable[[Any, str], Any]] = {
    int: lambda value, name: whole(value, name, least=1),
    bool: _read_flag,
    tuple[int, ...]: lambda values, name: tuple(whole(v, name) for v in read_list(values, name)),
    tuple[Labels, ...]: _read_table,
}


def _family_class(name: str) -> type[Family]:
    if isinstance(name, str) and name in FAMILIES:
        return FAMILIES[name]
    near = get_close_matches(str(name), FAMILIES, n=1)
    advice = f"did you mean {near[0]!r}?" if near else f"the families are {', '.join(FAMILIES)}"
    raise TheoryError(f"there is no family {name!r}; {advice}")


def find_family(name: str, settings: Mapping[str, Any], inferred_dim: int | None = None) -> Family:
    kind = _family_class(name)
    known = {field.name: field for field in fields(kind)}
    given = {}
    for key, value in settings.items():
        if key not in known:
            raise TheoryError(f"{name} has no setting {key!r}; it takes {', '.join(known)}")
        if value is not None:
            given[key] = _READERS[known[key].type](value, key)
    if kind.only_dim and given.get("dim", kind.only_dim) != kind.only_dim:
        raise TheoryError(f"{name} has dimension {kind.only_dim}, not {given['dim']}")
    given.setdefault("dim", kind.only_dim or len(given.get("values", ())) or inferred_dim or kind.usual_dim)
    for key, field in known.items():
        if given.get(key) is None and field.default is MISSING:
            raise TheoryError(f"{name} needs the setting {key}")
    return kind(**given)


def family_and_points(
    name: str, points: Any, settings: Mapping[str, Any]
) -> tuple[Family, tuple[Point, ...]]:
    read = read_points(points)
    # No points have the one empty labelling in every dimension, so any will do.
    family = find_family(name, settings, len(read[0]) if read else _family_class(name).usual_dim or 1)
    if family.dim > MAX_DIMENSION:
        raise TheoryError(f"points may have at most {MAX_DIMENSION} coordinates, not {family.dim}")
    for point in read:
        family.check_point(point)
    return family, read


def family_and_examples(
    name: str, points: Any, labels: Sequence[int], settings: Mapping[str, Any]
) -> tuple[Family, tuple[Point, ...], Labels]:
    family, read = family_and_points(name, points, settings)
    return family, read, tuple(read_signs(labels, len(read)))
