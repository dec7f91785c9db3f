"""The caps on single values, and what a value costs of an evaluation's budget (`support/work.py`)."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import wraps
from typing import Any

from ltgrade.support.work import MAX_STEPS, spend

MAX_BITS = 2**22
MAX_ITEMS = 100_000
MAX_NESTING = 100

_BITS_A_STEP, _CHARACTERS_A_STEP = 256, 16
_CALL_STEPS = 20
_HOLDERS = frozenset((list, tuple, dict))


class LanguageError(Exception):
    """A fault in an expression, before its file and line are known."""


def check_items(count: int) -> None:
    if count > MAX_ITEMS:
        raise LanguageError(f"a list may hold at most {MAX_ITEMS:,} items")


def check_bits(bits: float) -> None:
    if bits > MAX_BITS:
        raise LanguageError(f"a number may have at most {MAX_BITS:,} bits")


def _weight(value: Any, most: int) -> int:
    """The steps to go through a value, counted no further than `most`. A list counts each time it occurs."""
    items = [*value, *value.values()] if type(value) is dict else value
    steps = 1 + len(items) // 2
    for item in items:
        kind = type(item)
        if kind is int:
            steps += item.bit_length() // _BITS_A_STEP
        elif kind in _HOLDERS:
            if (steps := steps + _weight(item, most - steps)) > most:
                break
        elif kind is Fraction:
            steps += 1 + (item.numerator.bit_length() + item.denominator.bit_length()) // _BITS_A_STEP
        elif isinstance(item, str):
            steps += len(item) // _CHARACTERS_A_STEP
    return steps


def weighed(value: Any) -> Any:
    if type(value) in _HOLDERS:
        spend(_weight(value, MAX_STEPS))
    return value


def pooled(items: Iterable[Any]) -> list[Any]:
    """The items as a new list, at the cost of going through them once."""
    pool = list(items)
    spend(1 + len(pool) // 3)
    return pool


def metered(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function from outside the language, at the cost of what goes in and what comes out."""

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        spend(_CALL_STEPS + _weight((*arguments, *keywords.values()), MAX_STEPS))
        return weighed(function(*arguments, **keywords))

    return call
