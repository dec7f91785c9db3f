"""Square waves: a class with one parameter and infinite VC dimension."""

from collections.abc import Sequence
from math import floor
from typing import Any

from ltgrade.theory.coordinates import MAX_COORDINATE_BITS, Labels, read_list, read_number
from ltgrade.theory.exact import TheoryError, whole
from ltgrade.theory.examples import read_signs


def square_wave_labels(frequency: Any, points: Sequence[Any]) -> Labels:
    """+1 at each x where ⌊frequency·x⌋ is odd, and −1 where it is even."""
    theta = read_number(frequency)
    return tuple(1 if floor(theta * read_number(x)) % 2 else -1 for x in read_list(points, "points"))


def square_wave_frequency(exponents: Sequence[int], labels: Sequence[int]) -> int:
    """The least frequency θ ≥ 0 that gives these labels to the points 2^(−i), for i in `exponents`.

    ⌊θ/2^i⌋ is odd when bit i of θ is set, so θ is the sum of 2^i over the positive points. Such points are
    therefore shattered, however many there are.
    """
    bits = [whole(exponent, "an exponent") for exponent in read_list(exponents, "exponents")]
    if len(set(bits)) < len(bits) or max(bits, default=0) >= MAX_COORDINATE_BITS:
        raise TheoryError(f"the exponents must be distinct and below {MAX_COORDINATE_BITS}")
    return sum(1 << bit for bit, label in zip(bits, read_signs(labels, len(bits)), strict=True) if label == 1)
