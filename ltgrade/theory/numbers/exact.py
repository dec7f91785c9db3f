"""Exact arguments, and the error by which the core refuses what it cannot answer."""

import math
import numbers
import re
from decimal import Decimal
from fractions import Fraction

from ltgrade.support.wording import shortened
from ltgrade.theory.numbers.integers import from_digits

Exact = int | Fraction | float | str

MAX_BITS = 2**22
MAX_TEXT_DIGITS = 100_000

_DECIMAL = re.compile(r"([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,9}))?", re.ASCII)


class TheoryError(ValueError):
    """The question has no single answer, or is beyond a stated limit."""


def rational(x: Exact) -> Fraction:
    """The number as it was written: the float 0.1 and the text "0.1" are both 1/10."""
    if type(x) is int:  # first, since asking whether something is a Fraction is slow unless it is one
        return Fraction(x)
    if isinstance(x, Fraction):
        return x
    if isinstance(x, bool):
        raise TheoryError(f"expected a number, not {x}")
    if isinstance(x, int):
        return Fraction(x)
    if isinstance(x, str):
        return _read_fraction(x)
    if isinstance(x, float):
        if not math.isfinite(x):
            raise TheoryError(f"expected a finite number, not {x}")
        return _read_fraction(repr(float(x)))
    if isinstance(x, numbers.Rational):
        return Fraction(int(x.numerator), int(x.denominator))
    if isinstance(x, Decimal):
        return _read_fraction(str(x))
    raise TheoryError(f"expected a whole number, decimal or fraction, not {brief(x)}")


def simplest(x: int | Fraction) -> int | Fraction:
    """The value as an int if it is an integer, and otherwise unchanged."""
    return x.numerator if x.denominator == 1 else x


def whole(x: Exact, name: str, least: int = 0, most: int | None = None) -> int:
    """The argument called `name`, which has to be a whole number in a range."""
    value = x if type(x) is int else rational(x)
    if value.denominator != 1 or value < least:
        raise TheoryError(f"{name} must be a whole number of at least {least}, not {brief(value)}")
    if most is not None and value > most:
        raise TheoryError(f"{name} may be at most {most:,}, not {brief(value)}")
    return value.numerator


def positive(x: Exact, name: str) -> Fraction:
    value = rational(x)
    if value.numerator <= 0:
        raise TheoryError(f"{name} must be positive, not {brief(value)}")
    return value


def non_negative(x: Exact, name: str) -> Fraction:
    if (value := rational(x)) < 0:
        raise TheoryError(f"{name} must not be negative, not {brief(value)}")
    return value


def open_unit(x: Exact, name: str) -> Fraction:
    """Reads a number strictly between 0 and 1, such as an epsilon or a delta."""
    value = rational(x)
    if not 0 < value.numerator < value.denominator:
        raise TheoryError(f"{name} must lie strictly between 0 and 1, not {brief(value)}")
    return value


def probability(x: Exact, name: str) -> Fraction:
    value = rational(x)
    if not 0 <= value.numerator <= value.denominator:
        raise TheoryError(f"{name} must lie between 0 and 1, not {brief(value)}")
    return value


def height(x: int | Fraction) -> int:
    """The bits of the numerator or the denominator, whichever is longer."""
    return (abs(x.numerator) | x.denominator).bit_length()


def brief(x: object) -> str:
    """A value, short enough for a message."""
    if isinstance(x, (int, Fraction)):
        return str(x) if height(x) <= 128 else f"a number of {height(x):,} bits"
    if isinstance(x, (list, tuple, dict)):
        return f"a {type(x).__name__}"
    return shortened(repr(x))


def _read_fraction(text: str) -> Fraction:
    above, slash, below = text.replace("−", "-").partition("/")
    value = _read_decimal(above, text)
    if not slash:
        return value
    divisor = _read_decimal(below, text)
    if divisor == 0:
        raise TheoryError(f"{brief(text)} divides by zero")
    return value / divisor


def _read_decimal(part: str, text: str) -> Fraction:
    too_long = f"a number written as text may have at most {MAX_TEXT_DIGITS:,} digits"
    if len(part) > MAX_TEXT_DIGITS:
        raise TheoryError(too_long)
    match = _DECIMAL.fullmatch(part.strip())
    if match is None:
        raise TheoryError(f"{brief(text)} is not a number; write one like 12, 0.05 or 3/5")
    sign, units, places, exponent = match.groups("")
    shift = int(exponent or 0) - len(places)
    if abs(shift) > MAX_TEXT_DIGITS:
        raise TheoryError(too_long)
    digits = from_digits(units + places) * (-1 if sign == "-" else 1)
    return Fraction(digits * 10**shift) if shift >= 0 else Fraction(digits, 10**-shift)
