"""Exact arithmetic and comparison. Lists and tuples with equal items are equal."""

import ast
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ltgrade.bank.language.display import Display, displayed
from ltgrade.bank.language.limits import LanguageError, check_bits, check_items
from ltgrade.theory.numbers import real

SEQUENCES = (list, tuple)


def tidy(value: Any) -> Any:
    """Whole fractions become ints, and finite floats the decimals that they print as."""
    if type(value) is Fraction:
        return value.numerator if value.denominator == 1 else value
    if isinstance(value, float) and not math.isinf(value):
        if math.isnan(value):
            raise LanguageError("the result is undefined")
        return tidy(Fraction(repr(float(value))))
    return value


def comparable(value: Any) -> Any:
    return tuple(map(comparable, value)) if isinstance(value, SEQUENCES) else value


def whole(value: Any) -> int:
    value = tidy(value)
    if not isinstance(value, int):
        raise LanguageError(f"a whole number is needed, not {displayed(value)}")
    return value


def _bits(value: Any) -> int:
    if isinstance(value, int):
        return value.bit_length()
    return max(value.numerator.bit_length(), value.denominator.bit_length()) if type(value) is Fraction else 0


def add(left: Any, right: Any) -> Any:
    if isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES):
        check_items(len(left) + len(right))
        return [*left, *right]
    if isinstance(left, str) and isinstance(right, str):
        check_items(len(left) + len(right))
        return Display(str(left) + str(right), displayed(left).latex + displayed(right).latex)
    return tidy(left + right)


def multiply(left: Any, right: Any) -> Any:
    for items, times in ((left, right), (right, left)):
        if isinstance(items, (list, tuple, str)):
            check_items(len(items) * whole(times))
            return items * whole(times)
    check_bits(_bits(left) + _bits(right) - 1)
    return tidy(left * right)


def divide(left: Any, right: Any) -> Any:
    if isinstance(left, int) and isinstance(right, int):
        return tidy(Fraction(left, right))
    return tidy(left / right)


def floor_divide(left: Any, right: Any) -> int:
    return (
        left // right if isinstance(left, int) and isinstance(right, int) else math.floor(divide(left, right))
    )


def remainder(left: Any, right: Any) -> Any:
    return tidy(left - right * floor_divide(left, right))


def power(base: Any, exponent: Any) -> Any:
    if isinstance(base, int) and isinstance(exponent, int) and exponent >= 0:
        if abs(base) > 1:
            check_bits(exponent)
            check_bits(exponent * math.log2(abs(base)))
        return base**exponent
    return tidy(real.power(base, exponent))


def _contains(item: Any, items: Any) -> bool:
    return comparable(item) in comparable(items)


def _comparing(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: compare(comparable(left), comparable(right))


BINARY: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: add,
    ast.Sub: lambda left, right: tidy(left - right),
    ast.Mult: multiply,
    ast.Div: divide,
    ast.FloorDiv: floor_divide,
    ast.Mod: remainder,
    ast.Pow: power,
}
UNARY: dict[type[ast.unaryop], Callable[[Any], Any]] = {
    ast.USub: operator.neg,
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
