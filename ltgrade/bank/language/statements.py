"""A formula that is stated once, in LaTeX, and is both shown and worked out from that statement."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from ltgrade.answers.formula import Formula
from ltgrade.answers.notation import printing
from ltgrade.answers.notation.lexer import Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.plain import plain
from ltgrade.answers.notation.tree import Node, substituted
from ltgrade.answers.numeric.values import authors_number, in_the_core, is_in_the_core, tree_of
from ltgrade.answers.verdicts import Unreadable
from ltgrade.bank.language.display import Display
from ltgrade.bank.language.limits import LanguageError
from ltgrade.bank.language.operators import whole
from ltgrade.latex.symbols import holds, replaced, symbol
from ltgrade.support.work import spend

MAX_LEAST = 2**128
_STEPS = 200  # for working one out
_PLACEHOLDER = re.compile(r"\\Xi_\{(\d+)\}")


@dataclass(frozen=True)
class Statement:
    latex: str
    symbols: tuple[str, ...]  # in the order in which a call gives their values
    log_base: str = ""

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return tuple(f"Xi_{index}" for index in range(len(self.symbols)))

    @cached_property
    def formula(self) -> Formula:
        """The students' grammar reads it, with a plain name in place of each symbol."""
        table = {symbol(old): rf" \Xi_{{{index}}} " for index, old in enumerate(self.symbols)}
        text = plain(replaced(self.latex, table, self._refuse_unlisted))
        try:
            return Formula.of(parse(text, Dialect(self._names, latex=True, log_base=self.log_base)))
        except Unreadable as error:
            raise LanguageError(f"`{self.latex}` cannot be worked out. {error}") from None

    def _refuse_unlisted(self, rest: tuple[str, ...]) -> None:
        for key in rest:
            if len(key) == 1 and key.isalpha() and key != "e":
                raise LanguageError(f"`{key}` is in the formula, but not among the symbols listed after it")

    def by_name(self, values: tuple[Any, ...]) -> dict[str, Any]:
        if len(values) != len(self.symbols):
            raise LanguageError(f"give one value for each of {', '.join(self.symbols)}, in that order")
        return dict(zip(self._names, values, strict=True))

    def __call__(self, *values: Any) -> Any:
        spend(_STEPS)
        named = self.by_name(values)
        if self._is_in_the_core and all(type(value) in (int, Fraction) for value in values):
            return in_the_core(self.formula.tree, named)  # the same number, at a quarter of the cost
        return self.formula.at(**named)

    @cached_property
    def _is_in_the_core(self) -> bool:
        return is_in_the_core(self.formula.tree)


@lru_cache(maxsize=256)  # every draw states it again
def stated(latex: str, *symbols: str, log_base: str = "") -> Statement:
    statement = Statement(latex, symbols, log_base)
    statement.formula  # noqa: B018  (a fault is reported at the line that states it)
    return statement


def filled(statement: Statement, *values: Any) -> Display:
    """The formula with these values in it. `None` leaves a symbol as it is."""
    trees = {
        name: Node("variable", name=name) if value is None else tree_of(authors_number(value))
        for name, value in statement.by_name(values).items()
    }
    latex = printing.latex(substituted(statement.formula.tree, trees))
    latex = _PLACEHOLDER.sub(lambda found: statement.symbols[int(found[1])] + " ", latex)
    return Display(f"${latex}$", latex)


@lru_cache(maxsize=256)
def altered(statement: Statement, *changes: str) -> Statement:
    """The formula as a mistake has it: each piece of LaTeX is followed by what replaces it."""
    if not changes or len(changes) % 2:
        raise LanguageError("after the formula, give pairs: a piece of it, and what replaces that")
    table = {symbol(old): new for old, new in zip(changes[::2], changes[1::2], strict=True)}
    for old in changes[::2]:
        if not holds(symbol(statement.latex), symbol(old)):
            raise LanguageError(f"the formula has no `{old}` to change")
    return stated(replaced(statement.latex, table), *statement.symbols, log_base=statement.log_base)


def least_whole(condition: Callable[[int], Any], low: Any = 1) -> int:
    """The least whole number from `low` on that meets a condition which, once met, stays met."""
    too_low, step = whole(low) - 1, 1
    while not condition(too_low + step):
        too_low, step = too_low + step, 2 * step
        if step > MAX_LEAST:
            raise LanguageError("no whole number up to 2^128 meets the condition")
    while step > 1:
        step //= 2
        too_low += 0 if condition(too_low + step) else step
    return too_low + 1
