"""The value of a tree, at as high a precision as the question about it needs."""

import threading
from collections.abc import Callable, Mapping
from functools import lru_cache, reduce
from typing import TypeVar

from ltgrade.answers.notation.printing import bits
from ltgrade.answers.notation.series import MAX_TERMS
from ltgrade.answers.notation.tree import E, Node
from ltgrade.answers.numeric.arithmetic import (
    BASE_PRECISION,
    MAX_WORK,
    Arithmetic,
    Budget,
    Unclear,
    Undefined,
    Value,
)

MAX_PRECISION = 6_000  # bits

Point = Mapping[str, Value]
T = TypeVar("T")

# mpmath fills its tables of constants on demand, without a lock of its own.
_MPMATH_TABLES = threading.RLock()


class TooManyTerms(ArithmeticError):
    def __init__(self) -> None:
        super().__init__(f"has a sum of more than {MAX_TERMS:,} terms")


class LimitNotWhole(Undefined):
    def __init__(self) -> None:
        super().__init__("has a sum with a limit that is not a whole number")


def evaluate(tree: Node, point: Point, arithmetic: Arithmetic) -> Value:
    with _MPMATH_TABLES:
        return _value(tree, point, arithmetic)


def evaluate_constant(tree: Node, arithmetic: Arithmetic) -> Value:
    """Evaluates a tree without variables. A remembered value costs the budget what it cost at first."""
    if tree.op == "number":
        return tree.value
    value, span, cost = _constant(tree, arithmetic.precision)
    arithmetic.span = max(arithmetic.span, span)
    arithmetic.budget.spend(cost)
    return value


@lru_cache(maxsize=8192)
def _constant(tree: Node, precision: int) -> tuple[Value, int, int]:
    arithmetic = Arithmetic(precision, Budget(MAX_WORK))
    value = evaluate(tree, {}, arithmetic)
    return value, arithmetic.span, MAX_WORK - arithmetic.budget.left


def _value(node: Node, point: Point, arithmetic: Arithmetic) -> Value:
    op = node.op
    if op == "number":
        return node.value
    if op in ("variable", "index"):
        return point[node.name]
    arithmetic.budget.spend(1)
    if op == "series":
        return _series(node, point, arithmetic)
    if op == "constant":
        return arithmetic.constant(node.name)
    if op == "power" and node.args[0] == E:
        return arithmetic.exp(_value(node.args[1], point, arithmetic))
    values = [_value(argument, point, arithmetic) for argument in node.args]
    if op == "product":
        return reduce(arithmetic.multiply, values)
    if op == "sum":
        return reduce(arithmetic.add, values)
    if op in ("min", "max"):
        return arithmetic.extreme(1 if op == "max" else -1, *values)
    if op in ("log2", "log10"):
        return arithmetic.log(values[0], int(op[3:]))
    operation: Callable[..., Value] = getattr(arithmetic, op)
    return operation(*values)


def _series(node: Node, point: Point, arithmetic: Arithmetic) -> Value:
    low, high = (arithmetic.whole(_value(limit, point, arithmetic)) for limit in node.args[:2])
    if low is None or high is None:
        raise LimitNotWhole
    if high - low >= MAX_TERMS:
        raise TooManyTerms
    arithmetic.budget.spend(max(high - low + 1, 0))
    terms = (_value(node.args[2], {**point, node.name: at}, arithmetic) for at in range(low, high + 1))
    total: Value = 0
    return reduce(arithmetic.add, terms, total)


def starting_precision(*trees: Node) -> int:
    """The bits to start with: more for long decimals, so that 200 digits of ln 2 are still told from ln 2."""
    longest = max(map(_longest_number, trees), default=0)
    return BASE_PRECISION if longest < 120 else min(BASE_PRECISION + longest, MAX_PRECISION)


def _longest_number(tree: Node) -> int:
    return bits(tree.value) if tree.op == "number" else max(map(_longest_number, tree.args), default=0)


def settle(question: Callable[[Arithmetic], T | None], budget: Budget, precision: int = BASE_PRECISION) -> T:
    """Asks at rising precision until the answer is not None. Raises `Unclear` if it never is."""
    while True:
        arithmetic = Arithmetic(precision, budget)
        try:
            if (answer := question(arithmetic)) is not None:
                return answer
        except Unclear:
            pass
        needed = max(2 * precision, arithmetic.span + BASE_PRECISION)
        if precision >= MAX_PRECISION or arithmetic.span + BASE_PRECISION > MAX_PRECISION:
            raise Unclear
        precision = min(needed, MAX_PRECISION)


def order_of(first: Node, second: Node, point: Point, arithmetic: Arithmetic) -> int | None:
    """The sign of first - second, or None if this precision cannot tell."""
    values = evaluate(first, point, arithmetic), evaluate(second, point, arithmetic)
    order = arithmetic.compare(*values)
    exact = not any(isinstance(value, tuple) for value in values)
    return order if order or exact or arithmetic.sharp else None
