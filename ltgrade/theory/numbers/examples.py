"""Reading the inputs and labels that a learner is trained on."""

from collections.abc import Sequence
from fractions import Fraction

from ltgrade.theory.numbers.exact import Exact, TheoryError, brief, rational

Input = Exact | Sequence[Exact]
Vector = tuple[Fraction, ...]

MAX_INPUTS = 512
MAX_DIMENSION = 16


def read_vector(point: Input) -> Vector:
    """A number stands for a point with one coordinate."""
    coordinates = point if isinstance(point, (list, tuple)) else [point]
    if not 1 <= len(coordinates) <= MAX_DIMENSION:
        raise TheoryError(f"a point needs 1 to {MAX_DIMENSION} coordinates, not {len(coordinates)}")
    return tuple(rational(coordinate) for coordinate in coordinates)  # type: ignore[arg-type]


def read_vectors(points: Sequence[Input], dimension: int | None = None) -> list[Vector]:
    if not isinstance(points, (list, tuple, range)):
        raise TheoryError(f"expected a list of points, not {brief(points)}")
    if len(points[: MAX_INPUTS + 1]) > MAX_INPUTS:
        raise TheoryError(f"at most {MAX_INPUTS} points are allowed")
    vectors = [read_vector(point) for point in points]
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


def inner(left: Sequence[Fraction], right: Sequence[Fraction]) -> Fraction:
    return sum((a * b for a, b in zip(left, right, strict=True)), Fraction(0))
