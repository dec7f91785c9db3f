"""Between trees and the exact numbers of the theory core."""

import math
import numbers
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from operator import add, mul
from typing import Any

from mpmath import libmp

from ltgrade.answers.notation.lexer import Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.printing import bits, rational_text, source
from ltgrade.answers.notation.tree import Node, number, walk
from ltgrade.answers.numeric.arithmetic import (
    BASE_PRECISION,
    MARGIN,
    MAX_WHOLE_BITS,
    Arithmetic,
    Ball,
    Budget,
    Value,
    magnitude,
)
from ltgrade.answers.numeric.evaluation import evaluate_constant, settle, starting_precision
from ltgrade.answers.verdicts import BadReference, Unreadable
from ltgrade.theory.numbers import real
from ltgrade.theory.numbers.exact import TheoryError, brief, rational, simplest
from ltgrade.theory.numbers.real import Number, Real

# A longer or more extreme irrational is handed on to 50 digits or more: the core's work on it has no budget.
_MAX_EXACT_STEPS = 60
_MAX_EXACT_SCALE = 300
_MAX_SOURCE = 200_000


def value_of(tree: Node, budget: Budget) -> Value:
    """The value of a tree without variables: exact, or good to 50 digits. Raises `ArithmeticError`."""

    def accurate(arithmetic: Arithmetic) -> Value | None:
        value = evaluate_constant(tree, arithmetic)
        if not isinstance(value, Ball):
            return value
        if magnitude(value) - value.error < MARGIN:
            return None
        if arithmetic.sharp and 0 <= magnitude(value) < MARGIN:
            nearest = int(libmp.to_int(value.middle, "n"))
            if arithmetic.compare(value, nearest) == 0 and arithmetic.sharp:
                return nearest
        return value

    return tree.value if tree.op == "number" else settle(accurate, budget, starting_precision(tree))


def exact_value(tree: Node, value: Value, budget: Budget) -> Number:
    """The core's number for a tree whose `value_of` is known."""
    if not isinstance(value, Ball):
        return value
    try:
        return _Translation(budget).number(tree)
    except (TheoryError, ArithmeticError):
        return approximation(value)


def approximation(value: Value) -> Number:
    if not isinstance(value, Ball):
        return value
    if abs(magnitude(value)) <= MAX_WHOLE_BITS:
        return simplest(_fraction(value.middle))
    size = real.exp(_fraction(libmp.mpf_log(libmp.mpf_abs(value.middle), BASE_PRECISION)))
    return -size if value.middle[0] else size


def _fraction(x: Any) -> Fraction:
    return Fraction(*map(int, libmp.to_rational(x)))


def rough_text(value: Value, digits: int = 6) -> str:
    ball = Arithmetic(BASE_PRECISION, Budget()).ball(value)
    return str(libmp.to_str(ball.middle, digits, min_fixed=-6, max_fixed=digits + 1)).replace("e+", "e")


def number_text(value: Number) -> str:
    """Text that reads back as the value, unless that would be too long to type."""
    if isinstance(value, Real):
        return source(tree_of(value))
    return rational_text(value) or f"about {rough_text(value)}"


class _Translation:
    def __init__(self, budget: Budget) -> None:
        self.budget, self.steps = budget, 0

    def number(self, node: Node) -> Number:
        value = value_of(node, self.budget)
        self.steps += 1
        scale = abs(magnitude(value)) if isinstance(value, Ball) else bits(value)
        if self.steps > _MAX_EXACT_STEPS or scale > _MAX_EXACT_SCALE:
            raise OverflowError
        if not isinstance(value, Ball):
            return value
        self.budget.spend(300)
        if node.op == "constant":
            return _constant(node)
        if node.op not in _IN_THE_CORE:
            raise OverflowError
        result: Number = _IN_THE_CORE[node.op](*map(self.number, node.args))
        return result


def is_in_the_core(tree: Node) -> bool:
    return all(node.op in ("number", "variable", "constant", *_IN_THE_CORE) for node in walk(tree))


def in_the_core(tree: Node, values: Mapping[str, Number]) -> Number:
    """The value of such a tree, for an author's formula alone: a student's needs the limits of `value_of`."""
    if tree.op == "number":
        return tree.value
    if tree.op == "constant":
        return _constant(tree)
    if tree.op == "variable":
        return real.exact_number(values[tree.name])
    return real.exact_number(_IN_THE_CORE[tree.op](*[in_the_core(node, values) for node in tree.args]))


def _constant(node: Node) -> Number:
    return real.e if node.name == "e" else real.pi


_IN_THE_CORE: dict[str, Any] = {
    **{name: getattr(real, name) for name in ("ln", "log2", "log10", "exp", "sqrt", "power")},
    "sum": lambda *terms: reduce(add, terms),
    "product": lambda *factors: reduce(mul, factors),
    "negative": lambda x: -x,
    "reciprocal": lambda x: real.divide(1, x),
    "log": lambda x, base: real.divide(real.ln(x), real.ln(base)),
    "abs": abs,
    "min": min,
    "max": max,
}


def authors_number(value: object) -> Number:
    if type(value) is int or isinstance(value, Real):
        return value
    if type(value) is Fraction:
        return simplest(value)
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise BadReference(f"expected a number, not {brief(value)}")
    if isinstance(value, float) and not math.isfinite(value):
        raise BadReference(f"expected a finite number, not {value}")
    return simplest(rational(value))  # type: ignore[arg-type]


def tree_of(value: Number | Node) -> Node:
    if isinstance(value, Node):
        return value
    return _parsed(value.source) if isinstance(value, Real) else number(authors_number(value))  # type: ignore[arg-type]


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Node:
    try:
        return parse(text, Dialect(commas="none"), _MAX_SOURCE)
    except ValueError as error:
        reason = error if isinstance(error, Unreadable) else "It has too many digits."
        raise BadReference(f"the key cannot be used. {reason}") from None
