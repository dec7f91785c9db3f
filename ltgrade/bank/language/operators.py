"""Exact arithmetic and comparison. Lists and tuples with equal items are equal."""

import ast
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ltgrade.bank.language.display import Display, displayed
from ltgrade.bank.language.limits import LanguageError, check_bits, check_items, weighed
from ltgrade.support.work import SHORT_BITS, power_steps, product_steps, quotient_steps, spend
from ltgrade.theory.numbers import real

SEQUENCES = (list, tuple)


def tidy(value: Any) -> Any:
    """Whole fractions become ints, and finite floats the decimals that they print as."""
    if (kind := type(value)) is int:
        return value
    if kind is Fraction:
        return value.numerator if value.denominator == 1 else value
    if isinstance(value, float) and not math.isinf(value):
        if math.isnan(value):
            raise LanguageError("the result is undefined")
        return tidy(Fraction(repr(float(value))))
    return value


def comparable(value: Any) -> Any:
    if type(value) is int and value.bit_length() <= SHORT_BITS:
        return value
    if isinstance(value, SEQUENCES):
        spend(1 + len(value) // 4)
        return tuple(map(comparable, value))
    if isinstance(value, dict):
        weighed(value)
    elif isinstance(value, str):
        spend(len(value) // 1024)
    elif bits := _bits(value):  # fractions are compared by multiplying across
        spend(1 if bits <= SHORT_BITS else product_steps(bits, value.denominator.bit_length()))
    return value


def whole(value: Any) -> int:
    value = tidy(value)
    if not isinstance(value, int):
        raise LanguageError(f"a whole number is needed, not {displayed(value)}")
    return value


def _bits(value: Any) -> int:
    if type(value) is Fraction:
        above, below = value.as_integer_ratio()
        return (abs(above) | below).bit_length()
    return value.bit_length() if isinstance(value, int) else 0


def _are_short(left: Any, right: Any) -> bool:
    """The usual case, which costs nothing beyond its step."""
    return type(left) is int and type(right) is int and left.bit_length() + right.bit_length() <= SHORT_BITS


def _spend_on(left: Any, right: Any, whole_steps: Callable[[int, int], int]) -> None:
    """Pays for one operation. With a fraction in it, that is mostly the reduction to lowest terms."""
    if type(left) is int and type(right) is int:
        spend(whole_steps(left.bit_length(), right.bit_length()))
    else:
        spend(3 + 2 * quotient_steps(_bits(left), _bits(right)))


def _sum_steps(bits: int, other_bits: int) -> int:
    return max(bits, other_bits) // 256


def _division_steps(bits: int, other_bits: int) -> int:
    return bits // 256 + quotient_steps(max(0, bits - other_bits), other_bits)


def add(left: Any, right: Any) -> Any:
    if _are_short(left, right):
        return left + right
    if isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES):
        check_items(len(left) + len(right))
        spend((len(left) + len(right)) // 4)
        return [*left, *right]
    if isinstance(left, str) and isinstance(right, str):
        check_items(len(left) + len(right))
        return Display(str(left) + str(right), displayed(left).latex + displayed(right).latex)
    _spend_on(left, right, _sum_steps)
    return tidy(left + right)


def subtract(left: Any, right: Any) -> Any:
    if _are_short(left, right):
        return left - right
    _spend_on(left, right, _sum_steps)
    return tidy(left - right)


def negate(value: Any) -> Any:
    _spend_on(value, 0, _sum_steps)
    return -value


def multiply(left: Any, right: Any) -> Any:
    if _are_short(left, right):
        return left * right
    for items, times in ((left, right), (right, left)):
        if isinstance(items, (list, tuple, str)):
            check_items(len(items) * whole(times))
            spend(len(items) * max(0, whole(times)) // 4)
            return items * whole(times)
    check_bits(_bits(left) + _bits(right) - 1)
    _spend_on(left, right, product_steps)
    return tidy(left * right)


def divide(left: Any, right: Any) -> Any:
    spend(2 + 2 * quotient_steps(_bits(left), _bits(right)))
    if isinstance(left, int) and isinstance(right, int):
        return tidy(Fraction(left, right))
    return tidy(left / right)


def floor_divide(left: Any, right: Any) -> int:
    if isinstance(left, int) and isinstance(right, int):
        _spend_on(left, right, _division_steps)
        return left // right
    return int(floor(divide(left, right)))


def floor(value: Any) -> Any:
    if type(value) is Fraction:
        _spend_on(value.numerator, value.denominator, _division_steps)
    return math.floor(value)


def remainder(left: Any, right: Any) -> Any:
    if type(left) is int and type(right) is int:
        _spend_on(left, right, _division_steps)
        return left % right
    return subtract(left, multiply(right, floor_divide(left, right)))


def power(base: Any, exponent: Any) -> Any:
    if isinstance(base, int) and isinstance(exponent, int) and exponent >= 0:
        if abs(base) > 1:
            check_bits(exponent)
            check_bits(exponent * math.log2(abs(base)))
        spend(power_steps(base, exponent) + exponent.bit_length() // 16)
        return base**exponent
    spend(8)
    return tidy(real.power(base, exponent))


def _contains(item: Any, items: Any) -> bool:
    return comparable(item) in (items if isinstance(items, dict) else comparable(items))


def _comparing(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def holds(left: Any, right: Any) -> Any:
        if _are_short(left, right):
            return compare(left, right)
        return compare(comparable(left), comparable(right))

    return holds


BINARY: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: add,
    ast.Sub: subtract,
    ast.Mult: multiply,
    ast.Div: divide,
    ast.FloorDiv: floor_divide,
    ast.Mod: remainder,
    ast.Pow: power,
}
UNARY: dict[type[ast.unaryop], Callable[[Any], Any]] = {
    ast.USub: negate,
    ast.UAdd: lambda value: value,
    ast.Not: operator.not_,
}
COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: _comparing(operator.eq),
    ast.NotEq: _comparing(operator.ne),
    ast.Lt: _comparing(operator.lt),
    ast.LtE: _comparing(operator.le),
    ast.Gt: _comparing(operator.gt),
    ast.GtE: _comparing(operator.ge),
    ast.Is: _comparing(operator.eq),
    ast.IsNot: _comparing(operator.ne),
    ast.In: _contains,
    ast.NotIn: lambda item, items: not _contains(item, items),
}
