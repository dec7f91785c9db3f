"""A formula, equal to the key as a function on the variables' ranges."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ltgrade.answers.forms import forbidden_names, form_of, longer_than_key, objection
from ltgrade.answers.formula import Formula
from ltgrade.answers.kinds.base import Kind
from ltgrade.answers.kinds.scalar import SIDES_DIFFER, conditions
from ltgrade.answers.notation.lexer import Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.plain import is_latex, plain
from ltgrade.answers.notation.statement import sides
from ltgrade.answers.notation.tree import Node
from ltgrade.answers.numeric.arithmetic import Budget
from ltgrade.answers.numeric.sampling import Outcome, defined_point, same_function, same_up_to, why_undefined
from ltgrade.answers.numeric.values import authors_number, number_text
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict, correct, incorrect, invalid

MAX_VARIABLES = 12
MAX_WORK = 100_000  # a formula is worked out at many points
_UP_TO = {None: "", "constant": ", up to an added constant", "factor": ", up to a positive factor"}


class Expression(Kind):
    name = "expression"
    noun = "a formula"
    settings: tuple[str, ...] = ("variables", "forbid", "up_to", "bound")
    formula_key = True

    def check(self, spec: Spec) -> None:
        forbidden_names(spec.forbid)
        names = [variable.name for variable in spec.variables]
        if len(set(names)) < len(names) or len(names) > MAX_VARIABLES:
            raise BadReference(f"`variables` takes up to {MAX_VARIABLES} names, each once")
        for variable in spec.variables:
            name, low, high = variable.name, variable.low, variable.high
            if not (name.isidentifier() and name[0].isalpha()):
                raise BadReference(
                    f"`{name}` cannot name a variable: start with a letter, as in `m` or `w_0`"
                )
            if low > high or max(-low, high) > 10**100:
                raise BadReference(f"the range of `{name}` must be [low, high], within 10^100 of 0")
            if variable.integer and (low.denominator, high.denominator) != (1, 1):
                raise BadReference(f"`{name}` is an integer, so the ends of its range must be whole")

    def dialect(self, spec: Spec, latex: bool) -> Dialect:
        return Dialect(tuple(variable.name for variable in spec.variables), latex=latex)

    def trees(self, text: str, spec: Spec, latex: bool) -> tuple[Node, ...]:
        dialect = self.dialect(spec, latex)
        return tuple(parse(side, dialect) for side in sides(text, dialect, spec.bound))

    def same(self, response: Node, key: Node, spec: Spec, budget: Budget) -> Outcome:
        if spec.up_to:
            return same_up_to(spec.up_to, response, key, spec.variables, budget)
        return same_function(response, key, spec.variables, budget)

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        trees, budget = self.trees(text, spec, latex), Budget(MAX_WORK, pays_for_key=True)
        for tree in trees:
            if reason := why_undefined(tree, spec.variables, budget):
                raise Unreadable(reason)
        if any(self.same(tree, trees[0], spec, budget)[0] == "different" for tree in trees[1:]):
            raise Unreadable(SIDES_DIFFER)
        formula = Formula.of(trees[-1])
        return Reading(
            formula, formula.source, formula.latex, objection(trees[-1], spec.forbid), pieces=trees
        )

    def as_reference(self, value: object, spec: Spec) -> Formula:
        text = str(value) if isinstance(value, Formula | str) else number_text(authors_number(value))
        return _key(self, text, replace(spec, forbid=()))

    def compare(self, reading: Reading, reference: Formula, spec: Spec) -> Verdict:
        budget = Budget(MAX_WORK)
        trees = reading.pieces or (reading.value.tree,)
        outcomes = dict(self.same(tree, reference.tree, spec, budget) for tree in trees)
        if "undecided" in outcomes or len(outcomes) > 1:
            return invalid(reading, outcomes.get("undecided", SIDES_DIFFER))
        if "different" in outcomes:
            return incorrect(reading)
        fault = reading.objection or longer_than_key(trees[-1], reference.tree, spec.forbid)
        return incorrect(reading, fault) if fault else correct(reading)

    def write(self, reference: Any, spec: Spec) -> str:
        return str(reference.source)

    def typeset(self, reference: Any, spec: Spec) -> str:
        return f"${reference.latex}$"

    def describe(self, spec: Spec) -> str:
        names = ", ".join(variable.name for variable in spec.variables)
        signs = "".join(f"{sign} " for sign in "*/^" if sign not in map(form_of, spec.forbid))
        typing = f"; type {signs}{signs and 'and '}brackets, ln for the natural logarithm"
        return f"an exact formula{names and ' in '}{names}{_UP_TO[spec.up_to]}{conditions(spec)}{typing}"


@lru_cache(maxsize=4096)
def _key(kind: Expression, text: str, spec: Spec) -> Formula:
    try:
        tree, *others = kind.trees(plain(text), spec, is_latex(text))
        if others:
            raise BadReference("the key must be one formula, with no `=` in it")
        defined_point(tree, spec.variables)
    except (Unreadable, ArithmeticError) as fault:
        raise BadReference(f"the key cannot be read. {fault}") from None
    return Formula.of(tree)
