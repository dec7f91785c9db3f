"""The student's own chain of `=`, `<=` or `>=`, from a given start to a given goal or to a maximizer."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ltgrade.answers import derivations
from ltgrade.answers.kinds.base import LOG_BASE, Kind, expected
from ltgrade.answers.kinds.expression import SPELLINGS, VARIABLES, Expression
from ltgrade.answers.notation.plain import split_outside_brackets
from ltgrade.answers.notation.printing import source
from ltgrade.answers.notation.tree import Node
from ltgrade.answers.spec import Setting, Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict

if TYPE_CHECKING:
    from ltgrade.answers.derivations.routes import Routes
    from ltgrade.answers.derivations.task import Task

_MAX_SETTING = 1_500  # characters
_TO_GOAL = "In a derivation, write the start, and then a line for each step: =, <= or >=, and a formula."
_TO_MAXIMUM = "To derive a maximizer, write an equation on each line, from the derivative to the solution."


@dataclass(eq=False)
class _Formulas(Setting[str]):
    default: str = field(default="", init=False)
    per_student: bool = field(default=True, init=False)
    is_formula = True

    def check(self, value: Any) -> None:
        if not isinstance(value, str) or len(value) > _MAX_SETTING or ";" in value or "\n" in value:
            raise BadReference(f"`{self.name}` must be up to {_MAX_SETTING:,} characters, with no `;`")


PROVE = _Formulas("prove", "prove {}", "The start, one of =, <= and >=, and the goal.")
MAXIMIZE = _Formulas("maximize", "maximize {}", "The function to maximize, as in l(theta) = ...")
ASSUME = _Formulas(
    "assume", "assume {}", "Limits such as m >= 2*d and names such as q = 1 - p, joined by and."
)


class Derivation(Kind):
    name = "derivation"
    noun = "a derivation"
    nouns = "derivations"
    settings = (PROVE, MAXIMIZE, ASSUME, VARIABLES, SPELLINGS, LOG_BASE)
    widget = "lines"
    formula_key = True
    key_is_example = True

    @property
    def follows(self) -> bool:
        return False

    def check(self, spec: Spec) -> None:
        task_of(spec)

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        derivation = derivations.reading.read_derivation(text, task_of(spec), latex)
        return Reading(derivation, derivation.source, derivation.latex)

    def as_reference(self, value: object, spec: Spec) -> "Routes":
        if not isinstance(value, str | derivations.routes.Routes):
            raise BadReference(expected("a derivation as text", value))
        return _key(value, spec) if isinstance(value, str) else value

    def compare(self, reading: Reading, reference: "Routes", spec: Spec) -> Verdict:
        verdict = derivations.marking.mark(reading, reference, task_of(spec))
        return replace(verdict, message=verdict.remark)  # the reading is long, and is shown apart

    def faults_of_key(self, reference: "Routes", spec: Spec) -> Iterator[str]:
        return derivations.marking.faults_of(reference, task_of(spec))

    def typeset(self, reference: "Routes", spec: Spec) -> str:
        return reference.routes[0].derivation.markdown

    def typeset_reading(self, reading: Reading, spec: Spec) -> str:
        return str(reading.value.markdown)

    def hint(self, spec: Spec) -> str:
        defined = (item.name for item in task_of(spec).region.definitions)
        names = ", ".join([*Expression().written_variables(spec), *defined])
        return f"a derivation in {names}" + f"; log for base {spec[LOG_BASE]}" * bool(spec[LOG_BASE])

    def notes(self, spec: Spec) -> tuple[str, ...]:
        return *self.pen_notes(spec), "In a derivation, you may give a reason after a #."

    def pen_notes(self, spec: Spec) -> tuple[str, ...]:
        return *Expression().notes(spec), _TO_MAXIMUM if spec[MAXIMIZE] else _TO_GOAL

    def describe(self, spec: Spec) -> str:
        return f"{self.hint(spec)}; a line for each step, with ln for the natural logarithm"

    def infer(self, key: str, spec: Spec) -> Spec:
        """The claim is that of the key's two ends."""
        lines = [line.partition("#")[0] for line in key.split("\nor\n")[0].split("\n")]
        pieces = split_outside_brackets(" ".join(lines), derivations.lines.SIGN)
        sign = "≤" if set(pieces) & set("≤<") else "≥" if set(pieces) & set("≥>") else "="
        return spec.replace(prove=f"{pieces[0]} {sign} {pieces[-1]}")

    def restated(self, own: Spec, spec: Spec) -> Spec:
        task = task_of(own)
        names = {old.name: new.name for old, new in zip(own[VARIABLES], spec[VARIABLES], strict=True)}

        def restated(formula: Node) -> str:
            return source(derivations.chains.renamed(formula, names))

        def written(left: str, sign: str, right: Node) -> str:
            return f"{left} {derivations.chains.TYPED_SIGNS[sign]} {restated(right)}"

        assume = (
            " and ".join(written(names.get(it.name, it.name), it.sign, it.formula) for it in task.assumptions)
            or None
        )
        if task.goal:
            return spec.replace(
                assume=assume,
                prove=written(restated(task.start), task.sign, task.goal),
            )
        label = derivations.chains.Term(task.start, 0, names[task.unknown], task.name).source
        return spec.replace(assume=assume, maximize=written(label, "=", task.start))


@lru_cache(maxsize=1024)
def task_of(spec: Spec) -> "Task":
    try:
        dialect = Expression().dialect(spec, latex=False)
        return derivations.task.read_task(spec[PROVE], spec[MAXIMIZE], spec[ASSUME], spec[VARIABLES], dialect)
    except Unreadable as error:
        raise BadReference(f"a formula cannot be read. {error}") from None


@lru_cache(maxsize=1024)
def _key(text: str, spec: Spec) -> "Routes":
    try:
        return derivations.routes.read_routes(text, task_of(spec))
    except Unreadable as error:
        raise BadReference(f"the key cannot be read. {error}") from None
