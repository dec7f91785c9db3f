"""What integers and numbers share, alone or as the items of a collection."""

from dataclasses import replace
from typing import Any, Literal

from ltgrade.answers.forms import FORBID, forbidden_names, longer_than_key, objection
from ltgrade.answers.kinds.base import LOG_BASE, Kind
from ltgrade.answers.notation.lexer import Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.printing import latex as tree_latex, number_latex, rational_text, source
from ltgrade.answers.notation.statement import sides
from ltgrade.answers.notation.tree import Node
from ltgrade.answers.numeric.arithmetic import Ball, Budget
from ltgrade.answers.numeric.tolerance import is_accepted, is_close, too_coarse
from ltgrade.answers.numeric.values import exact_value, rough_text, tree_of, value_of
from ltgrade.answers.spec import OneOf, Spec
from ltgrade.answers.verdicts import Reading, Unreadable, Verdict, correct, incorrect, invalid

BOUND = OneOf("bound", "{} bound", "Also accept an inequality in this direction.", ("upper", "lower"))
SIDES_DIFFER = "The sides of the `=` are not the same. Give one answer."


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


class Scalar(Kind):
    commas: Literal["thousands", "either"]
    is_number = True

    def tolerance(self, spec: Spec) -> Spec:
        return spec

    def shape(self, spec: Spec) -> object:
        return "a number"

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        dialect, budget = Dialect(commas=self.commas, latex=latex, log_base=spec[LOG_BASE]), Budget()
        trees = tuple(parse(side, dialect) for side in sides(text, dialect, spec[BOUND]))
        reading = read_number(trees[0], budget)
        # Sides this far apart cannot both be right, whatever the key is.
        if not all(self.alike(tree, trees[0], spec, budget, widened=3) for tree in trees[1:]):
            raise Unreadable(SIDES_DIFFER)
        return replace(reading, objection=objection(trees[-1], spec[FORBID]), pieces=trees)

    def alike(self, first: Node, second: Node, spec: Spec, budget: Budget, widened: int = 1) -> bool:
        tolerance = self.tolerance(spec)
        return any(is_close(a, b, tolerance, budget, widened) for a, b in ((first, second), (second, first)))

    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict:
        key, tolerance, budget = tree_of(reference), self.tolerance(spec), Budget()
        trees = reading.pieces or (tree_of(reading.value),)
        right = [is_accepted(tree, key, tolerance, budget) for tree in trees]
        if all(right):
            remark = reading.objection or longer_than_key(trees[-1], key, spec[FORBID])
            return incorrect(reading, remark) if remark else correct(reading)
        if any(right) or not all(self.alike(tree, trees[0], spec, budget) for tree in trees[1:]):
            return invalid(reading, SIDES_DIFFER)
        return incorrect(reading, self.remark(reading, trees[-1], key, spec))

    def remark(self, reading: Reading, tree: Node, key: Node, spec: Spec) -> str:
        return too_coarse(tree, key, spec, Budget())

    def key_from(self, reading: Reading, spec: Spec) -> Any:
        return reading.pieces[0] if reading.pieces else reading.value


def conditions(spec: Spec) -> str:
    """The end of a description: the bound and the forbidden forms."""
    bound = {
        "": "",
        "upper": "; an upper bound, so <= may come first",
        "lower": "; a lower bound, so >= may come first",
    }
    without = f"; without {' or '.join(forbidden_names(spec[FORBID]))}" if spec[FORBID] else ""
    return bound[spec[BOUND]] + without
