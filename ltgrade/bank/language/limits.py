"""The caps on single values, and what a value costs of an evaluation's budget (`support/work.py`)."""

from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from typing import Any

from ltgrade.support.work import spend

MAX_BITS = 2**22
MAX_ITEMS = 100_000
MAX_NESTING = 100

_BITS_A_STEP, _CHARACTERS_A_STEP = 256, 16
_HOLDERS = (list, tuple, dict)


class LanguageError(Exception):
    """A fault in an expression, before its file and line are known."""


def check_items(count: int) -> None:
    if count > MAX_ITEMS:
        raise LanguageError(f"a list may hold at most {MAX_ITEMS:,} items")


def check_bits(bits: float) -> None:
    if bits > MAX_BITS:
        raise LanguageError(f"a number may have at most {MAX_BITS:,} bits")


def weigh(value: Any) -> None:
    """Spends what it takes to go through a value. A list that stands in it many times counts each time."""
    items = [*value, *value.values()] if type(value) is dict else value
    steps = 1 + len(items) // 2
    for item in items:
        kind = type(item)
        if kind is int:
            steps += item.bit_length() // _BITS_A_STEP
        elif kind in _HOLDERS:
            weigh(item)
        elif kind is Fraction:
            steps += 1 + (item.numerator.bit_length() + item.denominator.bit_length()) // _BITS_A_STEP
        elif isinstance(item, str):
            steps += len(item) // _CHARACTERS_A_STEP
    spend(steps)


def weighed(value: Any) -> Any:
    if type(value) in _HOLDERS:
        weigh(value)
    return value


def metered(function: Callable[..., Any], steps: int = 0) -> Callable[..., Any]:
    """The function, at the cost of `steps` and the size of what goes in."""

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        weigh((*arguments, *keywords.values()) if keywords else arguments)
        if not steps:
            return function(*arguments, **keywords)
        spend(steps)
        return weighed(function(*arguments, **keywords))

    return call
