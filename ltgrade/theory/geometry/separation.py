"""Exact solutions of strict linear inequalities r·w > 0, on which halfspaces and discs rest.

By Gordan's theorem there is a solution unless 0 is a convex combination of the rows r.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, compress
from typing import cast

from ltgrade.support.work import uncounted
from ltgrade.theory.geometry.coordinates import Point, rounded
from ltgrade.theory.geometry.hull_gap import Gap, hull_gap
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import Vector, dot
from ltgrade.theory.numbers.real import Number, Real, divide

MAX_IRRATIONAL_ROWS = 9
MAX_IRRATIONAL_COLUMNS = 5
TRIAL_SCALES = (10**3, 10**12, 10**50)


def _irrational(rows: Sequence[Point]) -> bool:
    if not any(isinstance(entry, Real) for row in rows for entry in row):
        return False
    if len(rows) > MAX_IRRATIONAL_ROWS or len(rows[0]) > MAX_IRRATIONAL_COLUMNS:
        raise TheoryError(
            f"with irrational coordinates, at most {MAX_IRRATIONAL_ROWS - 1} points"
            f" in {MAX_IRRATIONAL_COLUMNS - 1} dimensions can be decided"
        )
    return True


def dependence(rows: Sequence[Point]) -> list[Number] | None:
    """Coefficients, not all 0, that combine the rows into 0; None if the rows are linearly independent."""
    _irrational(rows)
    pivots: list[tuple[int, list[Number]]] = []
    for index, row in enumerate(rows):
        # The columns added on the right record which combination of the rows this is.
        reduced: list[Number] = [*row, *(int(other == index) for other in range(len(rows)))]
        for column, pivot in pivots:
            factor = divide(reduced[column], pivot[column])
            reduced = [a - factor * b if b != 0 else a for a, b in zip(reduced, pivot, strict=True)]
            reduced[column] = 0
        leading = next((column for column in range(len(row)) if reduced[column] != 0), None)
        if leading is None:
            return reduced[len(row) :]
        pivots.append((leading, reduced))
    return None


def _nearest_to_origin(rows: Sequence[Point]) -> Gap:
    vectors = [tuple(map(Fraction, row)) for row in cast(Sequence[Vector], rows)]
    return hull_gap([*vectors, (Fraction(0),) * len(rows[0])], [1] * len(rows) + [-1])


@lru_cache(maxsize=4096)
@uncounted()
def _cancel_out(rows: tuple[Point, ...]) -> bool:
    """Whether the first dependence among the rows has no negative coefficient, which rules out a solution."""
    coefficients = dependence(rows)
    return coefficients is not None and all(coefficient >= 0 for coefficient in coefficients)


def _irrational_solution(rows: Sequence[Point]) -> Vector | None:
    """Rounded rows only propose a solution, or the rows that forbid one; the exact rows decide."""
    for scale in TRIAL_SCALES:
        gap = _nearest_to_origin([tuple(rounded(entry, scale) for entry in row) for row in rows])
        if all(dot(gap.vector, row) > 0 for row in rows):
            return gap.vector
        if _cancel_out(tuple(compress(rows, gap.shares))):
            return None
    # By Carathéodory's theorem, one row more than there are columns is enough to forbid a solution.
    if any(
        _cancel_out(subset) for size in range(len(rows[0]) + 1) for subset in combinations(rows, size + 1)
    ):
        return None
    raise TheoryError("these irrational points are too nearly degenerate to separate")


def strict_solution(rows: Sequence[Point]) -> Vector | None:
    """A rational w with r·w > 0 for each of one or more rows r, or None if no real w has that."""
    if _irrational(rows):
        return _irrational_solution(rows)
    nearest = _nearest_to_origin(rows).vector
    return nearest if any(nearest) else None
