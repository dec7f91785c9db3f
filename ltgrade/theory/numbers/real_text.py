"""Exact numbers as text in the students' grammar, and back."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Generic, TypeVar

from ltgrade.theory.numbers.exact import MAX_BITS, TheoryError, brief, rational
from ltgrade.theory.numbers.integers import from_digits, near_power, to_digits

Value = TypeVar("Value")
Written = tuple[str, int]  # the text, and how tightly it binds

MAX_DEPTH = 200
LONG_BITS = 256

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}
_FUNCTIONS = ("ln", "log2", "log10", "exp", "sqrt")
_TOKEN = re.compile(r"\d+(?:\.\d+)?|[a-z]\w*|\S", re.ASCII)


def write_rational(x: int | Fraction) -> Written:
    if x < 0:
        return write_operation("neg", [write_rational(-x)])
    if x.denominator == 1:
        return _write_natural(x.numerator)
    return write_operation("/", [_write_natural(x.numerator), _write_natural(x.denominator)])


def write_operation(operation: str, operands: Sequence[Written]) -> Written:
    if not operands:
        return operation, _ATOM
    if operation == "neg":
        return "-" + _bracket(operands[0], _PRODUCT), _SUM
    if operation in _FUNCTIONS:
        return f"{operation}({operands[0][0]})", _ATOM
    binding = _BINDING[operation]
    left = _bracket(operands[0], _ATOM if operation == "^" else binding)
    symbol = f" {operation} " if binding == _SUM else operation
    return left + symbol + _bracket(operands[1], binding + 1), binding


def _bracket(written: Written, needed: int) -> str:
    text, binding = written
    return text if binding >= needed else f"({text})"


def _write_natural(n: int) -> Written:
    if n.bit_length() > LONG_BITS:
        if found := near_power(n):
            base, exponent, offset = found
            if offset == 0:
                return f"{base}^{exponent}", _POWER
            return f"{base}^{exponent} {'+' if offset > 0 else '-'} {abs(offset)}", _SUM
        twos = (n & -n).bit_length() - 1
        if (n >> twos).bit_length() <= 64:
            return f"{n >> twos}*2^{twos}", _PRODUCT
    return to_digits(n), _ATOM


class Reader(Generic[Value]):
    """Reads what the functions above write. `apply(operation, *operands)` computes each step."""

    def __init__(self, source: str, apply: Callable[..., Value]) -> None:
        if not isinstance(source, str) or len(source) > MAX_BITS:
            raise TheoryError(f"expected a number as text of at most {MAX_BITS:,} characters")
        self._source = source
        self._tokens: list[str] = ["", *reversed(_TOKEN.findall(source))]
        self._apply = apply

    def read(self) -> Value:
        value = self._expression(_SUM, 0)
        self._expect("")
        return value

    def _expression(self, least: int, depth: int) -> Value:
        if depth > 2 * MAX_DEPTH:
            raise TheoryError(f"a number may be nested at most {MAX_DEPTH} deep")
        token = self._tokens.pop()
        if token == "-":
            value = self._apply("neg", self._expression(max(least, _PRODUCT), depth + 1))
        elif token == "(" or token in _FUNCTIONS:
            if token != "(":
                self._expect("(")
            value = self._expression(_SUM, depth + 1)
            self._expect(")")
            if token != "(":
                value = self._apply(token, value)
        else:
            value = self._atom(token)
        while (binding := _BINDING.get(self._tokens[-1], -1)) >= least:
            operation = self._tokens.pop()
            value = self._apply(operation, value, self._expression(min(binding + 1, _POWER), depth + 1))
        return value

    def _atom(self, token: str) -> Value:
        if token in ("e", "pi"):
            return self._apply(token)
        if not (token.isascii() and token[:1].isdigit()):
            raise self._unexpected(token)
        if len(token) > MAX_BITS // 3:
            raise TheoryError(f"a number may have at most {MAX_BITS:,} bits")
        return self._apply("number", rational(token) if "." in token else from_digits(token))

    def _expect(self, wanted: str) -> None:
        if (token := self._tokens.pop()) != wanted:
            raise self._unexpected(token)

    def _unexpected(self, token: str) -> TheoryError:
        found = brief(token) if token else "end"
        return TheoryError(f"cannot read {brief(self._source)} as a number: unexpected {found}")
