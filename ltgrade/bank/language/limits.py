"""The caps that keep an expression from running away. They count work, so load cannot change a result."""

from contextvars import ContextVar

MAX_BITS = 2**22
MAX_ITEMS = 100_000
MAX_STEPS = 1_000_000
MAX_NESTING = 100

steps_left: ContextVar[list[int]] = ContextVar("steps_left")


class LanguageError(Exception):
    """A fault in an expression, before its file and line are known."""


def spend(steps: int = 1) -> None:
    budget = steps_left.get()
    budget[0] -= steps
    if budget[0] < 0:
        raise LanguageError(f"it takes more than {MAX_STEPS:,} steps")


def check_items(count: int) -> None:
    if count > MAX_ITEMS:
        raise LanguageError(f"a list may hold at most {MAX_ITEMS:,} items")


def check_bits(bits: float) -> None:
    if bits > MAX_BITS:
        raise LanguageError(f"a number may have at most {MAX_BITS:,} bits")
