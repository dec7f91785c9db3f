"""Whole numbers of any length: their digits, roots and short forms.

Python refuses `str` and `int` beyond 4,300 digits, and that limit belongs to the whole interpreter.
"""

import decimal
import math

from ltgrade.support.work import power_steps, quotient_steps, spend

_PLAIN_BITS = 2000  # under 640 digits, the lowest limit that an interpreter can be given
_PLAIN_DIGITS = 600
_MAX_ROOT_BITS = 2**16  # Newton's method divides, which takes quadratic time
_WORD = 2**64
_MAX_OFFSET = 10**6


def to_digits(n: int) -> str:
    if n.bit_length() <= _PLAIN_BITS:
        return str(n)
    context = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)

    def convert(part: int) -> decimal.Decimal:
        if part.bit_length() <= _PLAIN_BITS:
            return decimal.Decimal(part)
        half = part.bit_length() // 2
        return context.fma(convert(part >> half), context.power(2, half), convert(part & ((1 << half) - 1)))

    return format(convert(n), "f")


def from_digits(digits: str) -> int:
    if len(digits) <= _PLAIN_DIGITS:
        return int(digits)
    half = len(digits) // 2
    return from_digits(digits[:-half]) * int(10**half) + from_digits(digits[-half:])


def near_power(n: int) -> tuple[int, int, int] | None:
    """(base, exponent, offset) with n = base^exponent + offset, for a base up to 100 and a small offset."""
    size, last_word = math.log2(n), n & (_WORD - 1)
    for base in range(2, 101):
        exponent = round(size / math.log2(base))
        offset = (last_word - pow(base, exponent, _WORD) + _MAX_OFFSET) % _WORD - _MAX_OFFSET
        close = offset <= _MAX_OFFSET and abs(exponent * math.log2(base) - size) < 1e-6
        spend(2 + close * power_steps(base, exponent))
        if close and base**exponent + offset == n:
            return base, exponent, offset
    return None


def exact_root(n: int, degree: int) -> int | None:
    """The whole number whose `degree`-th power is n >= 0, if there is one.

    Beyond 65,536 bits only the powers of numbers up to 100 are recognized.
    """
    if n < 2 or degree == 1:
        return n
    if degree >= n.bit_length():
        return None
    if n.bit_length() > _MAX_ROOT_BITS:
        base, exponent, offset = near_power(n) or (n, 1, 0)
        return base ** (exponent // degree) if offset == 0 and exponent % degree == 0 else None
    spend(quotient_steps(n.bit_length(), n.bit_length()) * (1 if degree == 2 else 4))
    root = math.isqrt(n) if degree == 2 else _floor_root(n, degree)
    return root if root**degree == n else None


def _floor_root(n: int, degree: int) -> int:
    # Newton's method descends to the root, but slowly unless it starts close above it.
    size = math.log2(n) / degree
    shift = max(0, int(size) - 40)
    root = (int(2 ** (size - shift) * (1 + 1e-9)) + 1) << shift
    while (better := ((degree - 1) * root + n // root ** (degree - 1)) // degree) < root:
        root = better
    return root
