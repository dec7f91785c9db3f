"""A formula, equal to the key as a function on the variables' ranges."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from ltgrade.answers import phrasing
from ltgrade.answers.forms import FORBID, form_of, longer_than_key, objection
from ltgrade.answers.formula import Formula
from ltgrade.answers.kinds.base import LOG_BASE, UNIT, Kind
from ltgrade.answers.kinds.scalar import BOUND, SIDES_DIFFER, conditions, without
from ltgrade.answers.notation.characters import plain_characters
from ltgrade.answers.notation.lexer import Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.plain import is_latex, plain
from ltgrade.answers.notation.printing import rational_text
from ltgrade.answers.notation.statement import sides
from ltgrade.answers.notation.tree import Node
from ltgrade.answers.numeric.arithmetic import Budget
from ltgrade.answers.numeric.sampling import (
    Outcome,
    check_sums,
    defined_point,
    same_function,
    same_up_to,
    why_undefined,
)
from ltgrade.answers.numeric.values import authors_number, number_text
from ltgrade.answers.spec import HINT_NUMBER, OneOf, Setting, Spec, Variable, WordList, stored_fraction
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict, correct, incorrect, invalid

if TYPE_CHECKING:
    from ltgrade.support.yaml_nodes import Node as YamlNode

MAX_VARIABLES = 12
MAX_WORK = 100_000  # a formula is worked out at many points
_UP_TO = {"": "", "constant": ", up to an added constant", "factor": ", up to a positive factor"}
_BARE_SUM = re.compile(r"(?:\b[Ss]um|Σ)(?![a-z]| ?[=:]| is )")
_RANGE = re.compile(rf"(whole )?(\w+(?:, \w+)*) from ({HINT_NUMBER}) to ({HINT_NUMBER})")


class _Variables(Setting[tuple[Variable, ...]]):
    def schema(self) -> dict[str, Any]:
        ends = {"type": "array", "minItems": 2, "maxItems": 3}
        return super().schema() | {"type": "object", "additionalProperties": ends}

    def from_yaml(self, node: "YamlNode") -> tuple[Variable, ...]:
        variables = []
        for name, ends in node.entries("epsilon: [0.01, 0.5]").items():
            items = ends.items()
            if len(items) not in (2, 3) or items[0].number() > items[1].number():
                cure = "Write `[low, high]` or `[low, high, integer]`."
                raise ends.place.error(f"`{name}` needs a range", cure)
            is_integer = len(items) == 3 and items[2].one_of(("integer", "real")) == "integer"
            variables.append(Variable(name, items[0].number(), items[1].number(), is_integer))
        return tuple(variables)

    def to_hint(self, value: Any) -> str:
        alike = groupby(value, lambda v: (v.integer, rational_text(v.low), rational_text(v.high)))
        return "; ".join(
            self.phrase.format("whole " * is_whole + ", ".join(v.name for v in run), low, high)
            for (is_whole, low, high), run in alike
        )

    def read_clause(self, clause: str) -> tuple[Variable, ...] | None:
        found = _RANGE.fullmatch(plain_characters(clause))
        return found and tuple(
            Variable(name, Fraction(found[3]), Fraction(found[4]), bool(found[1]))
            for name in found[2].split(", ")
        )

    def to_json(self, value: Any) -> Any:
        return [[v.name, str(v.low), str(v.high), v.integer] for v in value]

    def from_json(self, data: Any) -> tuple[Variable, ...]:
        return tuple(
            Variable(name, stored_fraction(low), stored_fraction(high), bool(integer))
            for name, low, high, integer in data
        )

    def check(self, value: Any) -> None:
        if len({variable.name for variable in value}) < len(value) or len(value) > MAX_VARIABLES:
            raise BadReference(f"`variables` takes up to {MAX_VARIABLES} names, each once")
        for variable in value:
            name, low, high = variable.name, variable.low, variable.high
            if not (name.isidentifier() and name[0].isalpha()):
                raise BadReference(
                    f"`{name}` cannot name a variable: start with a letter, as in `m` or `w_0`"
                )
            if low > high or max(-low, high) > 10**100:
                raise BadReference(f"the range of `{name}` must be [low, high], within 10^100 of 0")
            if variable.integer and (low.denominator, high.denominator) != (1, 1):
                raise BadReference(f"`{name}` is an integer, so the ends of its range must be whole")


VARIABLES = _Variables(
    "variables", "{} from {} to {}", "Each variable's range: [low, high] or [low, high, integer].", default=()
)
SPELLINGS = WordList("spellings", "written {}", "Variables as the notation writes them, such as VC(H).")
UP_TO = OneOf("up_to", "up to a {}", "Allow an added constant, or a positive factor.", ("constant", "factor"))


class Expression(Kind):
    name = "expression"
    noun = "a formula"
    nouns = "formulas"
    settings: tuple[Setting[Any], ...] = (BOUND, VARIABLES, FORBID, UP_TO, UNIT, SPELLINGS, LOG_BASE)
    hint_order = (VARIABLES, BOUND, UP_TO, FORBID, UNIT, SPELLINGS, LOG_BASE)
    formula_key = True

    def shape(self, spec: Spec) -> object:
        return self.name, [variable.name for variable in spec[VARIABLES]]

    def dialect(self, spec: Spec, latex: bool) -> Dialect:
        names = tuple(variable.name for variable in spec[VARIABLES])
        return Dialect(names, latex=latex, log_base=spec[LOG_BASE], spellings=spec[SPELLINGS])

    def written_variables(self, spec: Spec) -> list[str]:
        spelt = {spelling.partition("(")[0].strip("|"): spelling for spelling in spec[SPELLINGS]}
        return [spelt.get(variable.name, variable.name) for variable in spec[VARIABLES]]

    def trees(self, text: str, spec: Spec, latex: bool) -> tuple[Node, ...]:
        dialect = self.dialect(spec, latex)
        return tuple(parse(side, dialect) for side in sides(text, dialect, spec[BOUND]))

    def same(self, response: Node, key: Node, spec: Spec, budget: Budget) -> Outcome:
        if spec[UP_TO]:
            return same_up_to(spec[UP_TO], response, key, spec[VARIABLES], budget)
        return same_function(response, key, spec[VARIABLES], budget)

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        trees, budget = self.trees(text, spec, latex), Budget(MAX_WORK, pays_for_key=True)
        for tree in trees:
            if reason := why_undefined(tree, spec[VARIABLES], budget):
                raise Unreadable(reason)
        if any(self.same(tree, trees[0], spec, budget)[0] == "different" for tree in trees[1:]):
            raise Unreadable(SIDES_DIFFER)
        formula = Formula.of(trees[-1])
        return Reading(
            formula, formula.source, formula.latex, objection(trees[-1], spec[FORBID]), pieces=trees
        )

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        if _BARE_SUM.search(text):
            return text  # dropped as a label, it would leave one term of the sum
        return phrasing.values.formula_text(text, spec, self.dialect(spec, latex))

    def as_reference(self, value: object, spec: Spec) -> Formula:
        text = str(value) if isinstance(value, Formula | str) else number_text(authors_number(value))
        return _key(self, text, spec.replace(forbid=None))

    def compare(self, reading: Reading, reference: Formula, spec: Spec) -> Verdict:
        return self.compare_within(Budget(MAX_WORK), reading, reference, spec)

    def compare_within(self, budget: Budget, reading: Reading, reference: Formula, spec: Spec) -> Verdict:
        trees = reading.pieces or (reading.value.tree,)
        outcomes = dict(self.same(tree, reference.tree, spec, budget) for tree in trees)
        if "undecided" in outcomes or len(outcomes) > 1:
            return invalid(reading, outcomes.get("undecided", SIDES_DIFFER))
        if "different" in outcomes:
            return incorrect(reading)
        remark = reading.objection or longer_than_key(trees[-1], reference.tree, spec[FORBID])
        return incorrect(reading, remark) if remark else correct(reading)

    def typeset(self, reference: Any, spec: Spec) -> str:
        return f"${reference.latex}$"

    def hint(self, spec: Spec) -> str:
        names = ", ".join(self.written_variables(spec))
        base = f"; log for base {spec[LOG_BASE]}" if spec[LOG_BASE] else ""
        return f"a formula{names and ' in '}{names}{_UP_TO[spec[UP_TO]]}{without(spec)}{base}"

    def notes(self, spec: Spec) -> tuple[str, ...]:
        return ("A formula must be exact, and ln is the natural logarithm.",)

    def describe(self, spec: Spec) -> str:
        names = ", ".join(self.written_variables(spec))
        signs = "".join(f"{sign} " for sign in "*/^" if sign not in map(form_of, spec[FORBID]))
        typing = f"; type {signs}{signs and 'and '}brackets, ln for the natural logarithm"
        typing += f", log for base {spec[LOG_BASE]}" if spec[LOG_BASE] else ""
        return f"an exact formula{names and ' in '}{names}{_UP_TO[spec[UP_TO]]}{conditions(spec)}{typing}"


@lru_cache(maxsize=4096)
def _key(kind: Expression, text: str, spec: Spec) -> Formula:
    try:
        tree, *others = kind.trees(plain(text), spec, is_latex(text))
        if others:
            raise BadReference("the key must be one formula, with no `=` in it")
        check_sums(tree, spec[VARIABLES], Budget(MAX_WORK // 3))  # an answer may be longer than the key
        defined_point(tree, spec[VARIABLES])
    except (Unreadable, ArithmeticError) as error:
        raise BadReference(f"the key cannot be read. {error}") from None
    return Formula.of(tree)
