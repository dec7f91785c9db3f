"""Reading the inputs and labels that a learner is trained on."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import starmap
from operator import mul
from typing import Any, TypeVar, cast

from ltgrade.support.work import spend
from ltgrade.theory.numbers.exact import Exact, TheoryError, brief, rational
from ltgrade.theory.numbers.real import Number

Input = Exact | Sequence[Exact]
Vector = tuple[Fraction, ...]
Scalar = TypeVar("Scalar", bound=Number)

MAX_INPUTS = 512
MAX_DIMENSION = 16


def read_list(items: Any, what: str) -> Sequence[Any]:
    if not isinstance(items, (list, tuple, range)):
        raise TheoryError(f"expected a list of {what}, not {brief(items)}")
    if items[MAX_INPUTS:]:
        raise TheoryError(f"at most {MAX_INPUTS} {what} are allowed")
    spend(2 * len(items))
    return items


def read_vector(point: Input) -> Vector:
    """Reads a point with rational coordinates. A number stands for a point with one coordinate."""
    coordinates = point if isinstance(point, (list, tuple)) else [point]
    if not 1 <= len(coordinates) <= MAX_DIMENSION:
        raise TheoryError(f"a point needs 1 to {MAX_DIMENSION} coordinates, not {len(coordinates)}")
    return tuple(rational(coordinate) for coordinate in coordinates)  # type: ignore[arg-type]


def read_vectors(points: Sequence[Input], dimension: int | None = None) -> list[Vector]:
    vectors = [read_vector(point) for point in read_list(points, "points")]
    for vector in vectors:
        expected = dimension or len(vectors[0])
        if len(vector) != expected:
            raise TheoryError(f"every point needs dimension {expected}, but one has {len(vector)}")
    return vectors


def read_signs(labels: Sequence[int], size: int) -> list[int]:
    if not isinstance(labels, (list, tuple)) or any(label not in (1, -1) for label in labels):
        raise TheoryError("labels must be a list of +1 and -1")
    if len(labels) != size:
        raise TheoryError(f"there are {size} points but {len(labels)} labels")
    return [int(label) for label in labels]


def dot(left: Sequence[Scalar], right: Sequence[Scalar]) -> Scalar:
    spend(1 if left and type(left[0]) is int else 3 * len(left))
    return cast(Scalar, sum(starmap(mul, zip(left, right, strict=True))))
