"""What integers and numbers share, alone or as the items of a collection."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from ltgrade.answers import phrasing
from ltgrade.answers.forms import FORBID, forbidden_names, longer_than_key, objection
from ltgrade.answers.kinds.base import LOG_BASE, Kind
from ltgrade.answers.notation.lexer import Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.printing import latex as tree_latex, number_latex, rational_text, source
from ltgrade.answers.notation.statement import leads_in, sides
from ltgrade.answers.notation.tree import Node
from ltgrade.answers.numeric.arithmetic import Ball, Budget
from ltgrade.answers.numeric.tolerance import is_accepted, is_close, is_decimal, is_exact, near_miss, shortens
from ltgrade.answers.numeric.values import exact_value, rough_text, tree_of, value_of
from ltgrade.answers.spec import OneOf, Spec
from ltgrade.answers.verdicts import Reading, Unreadable, Verdict, correct, incorrect, invalid

BOUND = OneOf("bound", "{} bound", "Also accept an inequality in this direction.", ("upper", "lower"))
SIDES_DIFFER = "The sides of the `=` are not the same. Give one answer."
# A number beside its working, either way round: `1024 (2^10)`, `sqrt(2) (1.414)`.
_RESTATED = re.compile(
    r"(?:[a-z] ?= ?)?([-0-9.,]+) \(([^=]*[-+*/^x(!][^=]*)\)|([^\n]*[*/^(!][^\n]*) \(([-0-9.,]+)\)"
)


def read_number(tree: Node, budget: Budget) -> Reading:
    value = value_of(tree, budget)
    exact, written = exact_value(tree, value, budget), source(tree)
    text = None if isinstance(value, Ball) else rational_text(value)
    if text is None:
        rough = rough_text(value)
        latex = rf"{tree_latex(tree)} \approx {number_latex(rough)}"
        return Reading(exact, written, latex, shown=f"{written} ≈ {rough}", pieces=(tree,))
    if text == written or (tree.op == "number" and tree.name[-1:] != "%"):
        return Reading(exact, text, number_latex(text), pieces=(tree,))
    return Reading(
        exact, text, f"{tree_latex(tree)} = {number_latex(text)}", shown=f"{written} = {text}", pieces=(tree,)
    )


def _claims(trees: tuple[Node, ...], spec: Spec, budget: Budget) -> list[Node]:
    """The sides of a chain, less the decimals that only shorten an exact one, as in `20/24 = 0.833`."""
    exact = next((tree for tree in trees if not is_decimal(tree)), None) if len(trees) > 1 else None
    return [tree for tree in trees if exact is None or spec[FORBID] or not shortens(tree, exact, budget)]


class Scalar(Kind):
    commas: Literal["thousands", "either"]
    is_number = True

    def tolerance(self, spec: Spec) -> Spec:
        return spec

    def written_as(self, spec: Spec) -> str:
        return "fraction" if self.may_be_rounded and is_exact(spec) else "decimal"

    def shape(self, spec: Spec) -> object:
        return "a number"

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        dialect, budget = Dialect(commas=self.commas, latex=latex, log_base=spec[LOG_BASE]), Budget()
        if restated := _RESTATED.fullmatch(text):
            working, value = filter(None, restated.group(2, 1, 3, 4))
            if not leads_in(working.rpartition("=")[2].strip(), "=", dialect, ""):
                with suppress(Unreadable, ArithmeticError):  # if the two differ, it may be a product
                    return self.read(f"{working} = {value}", spec, latex)
        trees = tuple(parse(side, dialect) for side in sides(text, dialect, spec[BOUND]))
        first, *others = _claims(trees, spec, budget)
        reading = read_number(first, budget)
        # Sides this far apart cannot both be right, whatever the key is.
        if not all(self.alike(tree, first, spec, budget, widened=3) for tree in others):
            raise Unreadable(SIDES_DIFFER)
        return replace(reading, objection=objection(trees[-1], spec[FORBID]), pieces=trees)

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        return phrasing.values.arithmetic_text(text, spec, whole=not self.may_be_rounded)

    def alike(self, first: Node, second: Node, spec: Spec, budget: Budget, widened: int = 1) -> bool:
        tolerance = self.tolerance(spec)
        return any(is_close(a, b, tolerance, budget, widened) for a, b in ((first, second), (second, first)))

    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict:
        key, tolerance, budget = tree_of(reference), self.tolerance(spec), Budget()
        trees = reading.pieces or (tree_of(reading.value),)
        claims = _claims(trees, spec, budget)
        right = [is_accepted(tree, key, tolerance, budget, spec[BOUND]) for tree in claims]
        ends_right = len(claims) < len(trees) and is_accepted(trees[-1], key, tolerance, budget, spec[BOUND])
        if all(right) or (ends_right and self.alike(claims[0], trees[-1], spec, budget)):
            remark = reading.objection or longer_than_key(trees[-1], key, spec[FORBID])
            return incorrect(reading, remark) if remark else correct(reading)
        if (
            any(right)
            or ends_right
            or not all(self.alike(tree, claims[0], spec, budget) for tree in claims[1:])
        ):
            return invalid(reading, SIDES_DIFFER)
        return incorrect(reading, self.remark(reading, claims[-1], key, spec))

    def remark(self, reading: Reading, tree: Node, key: Node, spec: Spec) -> str:
        return near_miss(tree, key, spec, Budget())

    def key_from(self, reading: Reading, spec: Spec) -> Any:
        return reading.pieces[0] if reading.pieces else reading.value


def conditions(spec: Spec) -> str:
    """The end of a description: the bound and the forbidden forms."""
    bound = {
        "": "",
        "upper": "; an upper bound, so <= may come first",
        "lower": "; a lower bound, so >= may come first",
    }
    return bound[spec[BOUND]] + without(spec)


def without(spec: Spec) -> str:
    return f"; without {' or '.join(forbidden_names(spec[FORBID]))}" if spec[FORBID] else ""
