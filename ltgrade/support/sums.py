"""Adding up points, which grading does many times for each student."""

from collections.abc import Iterable
from fractions import Fraction


def exact_sum(numbers: Iterable[Fraction | int]) -> Fraction:
    """As `sum`, but it makes one Fraction in all, and not one for each term."""
    above, below = 0, 1
    for number in numbers:
        more, under = number.as_integer_ratio()
        above, below = (
            (above + more, below) if under == below else (above * under + more * below, below * under)
        )
    return Fraction(above, below)
