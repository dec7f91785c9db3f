"""Points whose coordinates may be irrational, and tidy numbers to put between them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import floor
from typing import Any

from ltgrade.theory.numbers.exact import TheoryError, brief, height, simplest
from ltgrade.theory.numbers.examples import MAX_DIMENSION, read_list
from ltgrade.theory.numbers.real import Number, Real, exact_number

Point = tuple[Number, ...]
Labels = tuple[int, ...]

MAX_COORDINATE_BITS = 1024
HALF = Fraction(1, 2)


def read_number(value: Any) -> Number:
    """Reads an exact number. Integers come back as ints, which are much quicker than fractions."""
    number = exact_number(value)
    if not isinstance(number, Real) and height(number) > MAX_COORDINATE_BITS:
        raise TheoryError(
            f"a coordinate may have at most {MAX_COORDINATE_BITS} bits above and below the fraction bar"
        )
    return number


def read_parameters(values: Any, count: int, form: str) -> Point:
    if not isinstance(values, (list, tuple)) or len(values) != count:
        raise TheoryError(f"expected {count} numbers, {form}, not {brief(values)}")
    return tuple(map(read_number, values))


def read_points(points: Any) -> tuple[Point, ...]:
    """Reads points that share a dimension. A number stands for a point with one coordinate."""
    rows = [row if isinstance(row, (list, tuple)) else (row,) for row in read_list(points, "points")]
    sizes = sorted({len(row) for row in rows})
    if len(sizes) > 1:
        raise TheoryError(f"the points differ in dimension: some have {sizes[0]}, some {sizes[-1]}")
    if sizes and not 1 <= sizes[0] <= MAX_DIMENSION:
        raise TheoryError(f"a point needs 1 to {MAX_DIMENSION} coordinates, not {sizes[0]}")
    return tuple(tuple(map(read_number, row)) for row in rows)


def labelled(points: Sequence[Point], labels: Sequence[int], label: int) -> list[Point]:
    return [point for point, own in zip(points, labels, strict=True) if own == label]


def scales() -> Iterator[int]:
    """Denominators for ever finer rounding. A search that they do not end is refused."""
    yield from (1, 2, 4, 10, 20)
    scale = 100
    while scale.bit_length() < 4 * MAX_COORDINATE_BITS:
        yield scale
        scale *= 10 if scale < 10**6 else scale
    raise TheoryError("the points are too close together to place a boundary between them")


def rounded(value: Number, scale: int) -> int | Fraction:
    """The nearest multiple of 1/scale."""
    return simplest(Fraction(floor(value * scale + HALF), scale))


def tidy_between(low: Number | None, high: Number | None) -> int | Fraction:
    """A short decimal strictly between two numbers, near their middle. None is an open end."""
    if low is None:
        return 0 if high is None else rounded(high - 1, 1)
    if high is None:
        return rounded(low + 1, 1)
    candidates = (rounded((low + high) * HALF, scale) for scale in scales())
    return next(candidate for candidate in candidates if low < candidate < high)
