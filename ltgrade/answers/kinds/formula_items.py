"""Formulas as the items of a list or the entries of a matrix. They share one budget of work."""

from collections.abc import Sequence

from ltgrade.answers.formula import Formula
from ltgrade.answers.kinds.expression import MAX_WORK, VARIABLES, Expression
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.numeric.arithmetic import Budget
from ltgrade.answers.numeric.sampling import why_undefined
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict

MAX_FORMULAS = 36
FORMULA = Expression()
_SHARED_WORK = 4 * MAX_WORK


def check_formulas(spec: Spec, are_formulas: bool, count: int | None) -> None:
    if spec[VARIABLES] and not are_formulas:
        raise BadReference("`variables` are for formulas, so they need `of: expression`")
    if are_formulas and count is not None and count > MAX_FORMULAS:
        raise BadReference(f"a part may ask for up to {MAX_FORMULAS} formulas")


def read_formula(text: str, spec: Spec, latex: bool, budget: Budget) -> Reading:
    tree = parse(text, FORMULA.dialect(spec, latex))
    if reason := why_undefined(tree, spec[VARIABLES], budget):
        raise Unreadable(reason)
    formula = Formula.of(tree)
    return Reading(formula, formula.source, formula.latex)


def formula_verdicts(items: Sequence[Reading], keys: Sequence[Formula], spec: Spec) -> list[Verdict]:
    budget = Budget(_SHARED_WORK)
    return [FORMULA.compare_within(budget, *pair, spec) for pair in zip(items, keys, strict=True)]


def formulas_in(spec: Spec, noun: str = "formula") -> str:
    names = ", ".join(FORMULA.written_variables(spec))
    return f"{noun} in {names}" if names else noun
