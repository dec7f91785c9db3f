"""Remembering results by the values that they use: across a class, most values recur."""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import Any

from ltgrade.bank.language.compiler import Scope
from ltgrade.support.errors import InputError
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.real import Real

MAX_REMEMBERED = 512  # for each expression or text
_LONGEST_LIST = 64


class _NoKey(Exception):
    """The value is a function, or too large to be worth comparing."""


def _key(value: Any, scope: Scope) -> Any:
    """Equal only for values that nothing can tell apart: not for 1 and True, nor for a list and a tuple."""
    kind = type(value)
    if kind is int or kind is str or value is None:
        return value
    if kind is Fraction:
        return kind, value.numerator, value.denominator
    if (kind is list or kind is tuple) and len(value) <= _LONGEST_LIST:
        return kind, *[_key(item, scope) for item in value]
    if kind is bool or kind is float:
        return kind, value
    if kind is Real:
        return kind, value.source
    if kind is dict:
        return kind, _key(list(value.items()), scope)
    if hasattr(value, "place_in"):  # a figure, which lives as long as the text that places it
        return kind, id(value), *[_key(scope[name], scope) for name in value.uses]
    raise _NoKey


def remembering(compute: Callable[[Scope], Any], uses: Iterable[str]) -> Callable[[Scope], Any]:
    """`compute` must depend on nothing but the names in `uses`."""
    names = tuple(uses)
    results: dict[Hashable, Any] = {}

    def recall(scope: Scope) -> Any:
        try:
            key = tuple([_key(scope[name], scope) for name in names])
        except (_NoKey, KeyError, InputError, TheoryError):  # `compute` may never reach the value that fails
            return compute(scope)
        if key in results:
            return results[key]
        result = compute(scope)
        if len(results) < MAX_REMEMBERED and not callable(result):
            results[key] = result
        return result

    return recall
