"""Intervals that are certain to hold a number, at a precision given with each call.

They are pairs of mpmath's raw floats, so mpmath's global precision is neither read nor changed.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from mpmath import libmp

from ltgrade.theory.numbers.exact import MAX_BITS, TheoryError

Endpoint = tuple[int, int, int, int]  # sign, mantissa, exponent, bits of the mantissa
Enclosure = tuple[Endpoint, Endpoint]

_GUARD_BITS = 12
OUT_OF_RANGE = f"a number would be too large or too small: the limits are 2^{MAX_BITS:,} and its reciprocal"


def of_rational(x: int | Fraction, bits: int) -> Enclosure:
    above, below = x.numerator, x.denominator
    if below == 1 and above.bit_length() <= bits:
        point = libmp.from_int(above)
        return point, point
    shift = bits + below.bit_length() - above.bit_length()
    low = (above << shift if shift >= 0 else above >> -shift) // below
    return libmp.from_man_exp(low, -shift), libmp.from_man_exp(low + 1, -shift)


def to_fraction(point: Endpoint) -> Fraction:
    above, below = _ratio(point)
    return Fraction(above, below)


def to_floats(x: Enclosure) -> tuple[float, float]:
    return libmp.to_float(x[0], rnd="n"), libmp.to_float(x[1], rnd="n")


def floors(x: Enclosure) -> tuple[int, int]:
    return int(libmp.to_int(x[0], "f")), int(libmp.to_int(x[1], "f"))


def sign(x: Enclosure) -> int:
    """The sign of every number in the interval, or 0 if it holds zero."""
    low, high = x
    if low[1] and not low[0]:
        return 1
    return -1 if high[1] and high[0] else 0


def order(x: Enclosure, y: Enclosure) -> int:
    """-1 or 1 if x is wholly below or above y, and 0 if they overlap."""
    if libmp.mpf_lt(x[1], y[0]):
        return -1
    return 1 if libmp.mpf_lt(y[1], x[0]) else 0


def magnitude(x: Enclosure) -> int:
    """About log2 of the end that is further from zero."""
    return max((end[2] + end[3] for end in x if end[1]), default=0)


def is_sharp(x: Enclosure, bits: int) -> bool:
    """Whether the ends agree in sign and in about this many leading bits."""
    width = libmp.mpf_sub(x[1], x[0], 8, "c")
    return sign(x) != 0 and (not width[1] or width[2] + width[3] <= magnitude(x) - bits)


def simple_fraction(x: Enclosure, bits: int) -> Fraction | None:
    """A fraction in a narrow interval whose denominator has at most `bits` bits, by continued fractions."""
    above, below = _ratio(x[0])
    p, q, earlier_p, earlier_q = 1, 0, 0, 1
    while below:
        term, rest = divmod(above, below)
        if (next_q := term * q + earlier_q) >> bits:
            break
        p, q, earlier_p, earlier_q = term * p + earlier_p, next_q, p, q
        above, below = below, rest
    (low, low_unit), (high, high_unit) = _ratio(x[0]), _ratio(x[1])
    return Fraction(p, q) if low * q <= p * low_unit and p * high_unit <= high * q else None


def _ratio(point: Endpoint) -> tuple[int, int]:
    negative, mantissa, exponent, _ = point
    above = -int(mantissa) if negative else int(mantissa)
    return (above << exponent, 1) if exponent >= 0 else (above, 1 << -exponent)


def _rising(function: Any, x: Enclosure, bits: int) -> Enclosure:
    # mpmath does not promise directed rounding for ln and exp: compute finer, then step outwards.
    low = function(x[0], bits + _GUARD_BITS)
    high = low if x[0] == x[1] else function(x[1], bits + _GUARD_BITS)
    return (
        libmp.mpf_sub(low, (0, low[1], low[2] - bits, low[3]), bits, "f") if low[1] else low,
        libmp.mpf_add(high, (0, high[1], high[2] - bits, high[3]), bits, "c") if high[1] else high,
    )


def _ln(x: Enclosure, bits: int) -> Enclosure:
    return _rising(libmp.mpf_log, x, bits)


def _exp(x: Enclosure, bits: int) -> Enclosure:
    if magnitude(x) > MAX_BITS.bit_length():
        raise TheoryError(OUT_OF_RANGE)
    return _rising(libmp.mpf_exp, x, bits)


def _constant(function: Any, bits: int) -> Enclosure:
    return function(bits, "f"), function(bits, "c")


def _power(base: Enclosure, exponent: Enclosure, bits: int) -> Enclosure:
    """|base|^exponent."""
    return _exp(libmp.mpi_mul(_ln(libmp.mpi_abs(base), bits), exponent, bits), bits)


# Each takes the enclosures of its operands, then the precision.
OPERATIONS: dict[str, Callable[..., Enclosure]] = {
    "+": libmp.mpi_add,
    "-": libmp.mpi_sub,
    "*": libmp.mpi_mul,
    "/": libmp.mpi_div,
    "^": _power,
    "neg": libmp.mpi_neg,
    "sqrt": libmp.mpi_sqrt,
    "exp": _exp,
    "ln": _ln,
    "log2": lambda x, bits: libmp.mpi_div(_ln(x, bits), _constant(libmp.mpf_ln2, bits), bits),
    "log10": lambda x, bits: libmp.mpi_div(_ln(x, bits), _constant(libmp.mpf_ln10, bits), bits),
    "e": lambda bits: _constant(libmp.mpf_e, bits),
    "pi": lambda bits: _constant(libmp.mpf_pi, bits),
}
