"""Floats, used only to skip exact work on two values that are far apart. They never accept an answer."""

from functools import lru_cache

from mpmath import libmp

from ltgrade.answers.notation.tree import Node
from ltgrade.answers.numeric.arithmetic import (
    BASE_PRECISION,
    MARGIN,
    Arithmetic,
    Ball,
    Budget,
    Value,
    magnitude,
)
from ltgrade.answers.numeric.evaluation import evaluate_constant

_MAX_BITS = 900  # well clear of a float's overflow and underflow
_MAX_WORK = 400  # a costlier formula takes the exact route, where its work is counted
_SAFETY = 1.25
_NOISE = 1e-9


def estimate(tree: Node) -> float | None:
    """The value of a tree without variables to 15 digits, or None if that is not easily had."""
    return _as_float(tree.value) if tree.op == "number" else _worked_out(tree)


@lru_cache(maxsize=8192)
def _worked_out(tree: Node) -> float | None:
    try:
        return _as_float(evaluate_constant(tree, Arithmetic(BASE_PRECISION, Budget(_MAX_WORK))))
    except ArithmeticError:
        return None


def _as_float(value: Value) -> float | None:
    if not isinstance(value, Ball):
        return float(value) if not value or abs(magnitude(value)) < _MAX_BITS else None
    size = magnitude(value)
    is_sure = abs(size) < _MAX_BITS and size - value.error >= MARGIN
    return float(libmp.to_float(value.middle)) if is_sure else None


def clearly_apart(first: float | None, second: float | None, share: float, amount: float = 0.0) -> bool:
    """Whether the gap is well over that share of the larger value plus that amount."""
    if first is None or second is None:
        return False
    return abs(first - second) > _SAFETY * ((share + _NOISE) * max(abs(first), abs(second)) + amount)
