"""A problem with one student's values: what they are shown, and its keys."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from string import ascii_lowercase
from typing import Any

from ltgrade import answers
from ltgrade.answers.spec import Setting, Spec, WholeNumber, WordList
from ltgrade.bank.language.compiler import Scope
from ltgrade.bank.language.display import displayed
from ltgrade.bank.language.expression import EvaluationError
from ltgrade.bank.language.limits import LanguageError
from ltgrade.bank.language.operators import comparable, whole
from ltgrade.bank.language.scopes import LazyScope, extended
from ltgrade.bank.notation.translation import Clash, renamed
from ltgrade.bank.options import DrawnOption, lettered_options
from ltgrade.bank.outcomes import NamedMistake, RubricItem, WorkedPart
from ltgrade.bank.problem import VOTES, Mistake, Part, Problem
from ltgrade.bank.proofs.telling import LetteredProof
from ltgrade.bank.shown import ShownOption, ShownPart, ShownProblem
from ltgrade.support.yaml_nodes import Place


class BadOptions(EvaluationError):
    """A part with one answer has no right option, or several."""


class _Blaming:
    """Puts a fault inside it at the author's line. A generator would cost four times as much."""

    def __init__(self, place: Place, what: str) -> None:
        self.place, self.what = place, what

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Clash):
            raise EvaluationError.at(self.place, str(error), error.cure) from None
        if isinstance(error, (answers.BadReference, LanguageError, TypeError)):
            cure = "Correct it or the part's settings, or rule these values out under `require`."
            raise EvaluationError.at(self.place, f"{self.what}: {error}", cure) from None


def _as_setting(setting: Setting[Any], value: Any) -> Any:
    if setting.is_formula:
        return " ".join(value.split())
    if isinstance(setting, WordList):
        return tuple(str(displayed(item)) for item in value)
    return whole(value) if isinstance(setting, WholeNumber) else value


@lru_cache(maxsize=256, typed=True)
def _specs_of(problem: Problem, name: str, /, **settings: Any) -> tuple[Spec, Spec]:
    """A part's spec in the problem's own notation, and in the course's. Most students have the same."""
    spec = answers.checked_spec(problem.part(name).settings.replace(**settings))
    return problem.translation.own_spec(spec), problem.translation.spec(spec)


class Variant:
    """Everything is computed on demand, so one part's fault leaves the others usable."""

    def __init__(
        self,
        problem: Problem,
        draws: Mapping[str, Any],
        order: Mapping[str, Sequence[str]] | None = None,
        lets: Mapping[str, Any] | None = None,
    ) -> None:
        self.problem, self.draws, self.order = problem, draws, order or {}
        self._known_lets = lets
        self._specs: dict[str, Spec] = {}
        self._own_specs: dict[str, Spec] = {}  # in the problem's own notation
        self._references: dict[str, Any] = {}
        self._typed_keys: dict[str, str] = {}
        self._mistakes: dict[str, tuple[NamedMistake, ...]] = {}
        self._options: dict[str, dict[str, DrawnOption]] = {}

    @cached_property
    def values(self) -> Scope:
        """What the student's page can see: the draws, the lets, the figures and the tables."""
        scope = {**self.problem.figures, **self.problem.tables, **self.draws, **(self._known_lets or {})}
        if self._known_lets is None:
            for name, expression in self.problem.lets.items():
                scope[name] = expression(scope)
        return scope

    @cached_property
    def keys(self) -> Scope:
        """`values`, and each part's key under the part's name."""
        return LazyScope(self.values, lambda name: self.as_value(name, self.reference(name)))

    def summary(self) -> str:
        return "; ".join(f"{name} = {displayed(value)}" for name, value in self.draws.items())

    def depends_on(self, name: str) -> tuple[str, ...]:
        return self.problem.part(name).depends_on

    def options(self, name: str) -> dict[str, DrawnOption]:
        if name not in self._options:
            part = self.problem.part(name)
            self._options[name] = (
                lettered_options(part, self.values, self.order.get(name)) if part.options else {}
            )
        return self._options[name]

    def option_feedback(self, name: str) -> dict[str, str]:
        return {letter: option.feedback(self.keys) for letter, option in self.options(name).items()}

    def spec(self, name: str) -> Spec:
        if name not in self._specs:
            part = self.problem.part(name)
            with _Blaming(part.place, f"the settings of `{name}` do not fit"):
                own = {s.name: _as_setting(s, code(self.values)) for s, code in part.per_student.items()}
                specs = _specs_of(self.problem, name, options=len(self.options(name)) or None, **own)
                self._own_specs[name], self._specs[name] = specs
        return self._specs[name]

    def _as_reference(self, name: str, value: Any, spec: Spec) -> Any:
        """The author writes a formula in the problem's notation, and students answer in the course's."""
        own = self._own_specs[name]
        if own == self._specs[name] or not answers.kind_of(spec).has_formula_key(spec):
            return answers.as_reference(value, spec)
        return renamed(answers.as_reference(value, own), own, spec)

    def as_response(self, name: str, answer: Any) -> Any:
        """An answer in the problem's own notation."""
        return renamed(answer, self.spec(name), self._own_specs[name])

    def reference(self, name: str) -> Any:
        if name not in self._references:
            reference = self.reference_in(name, self.keys)
            value = self.as_value(name, reference)
            if name in self.values and comparable(self.values[name]) != comparable(value):
                what = f"the part `{name}` has the name of a draw or `let`, but another value"
                raise EvaluationError.at(self.problem.part(name).place, what, "Rename one of them.")
            self._references[name] = reference
        return self._references[name]

    def reference_in(self, name: str, scope: Scope) -> Any:
        """The key that the earlier answers in `scope` lead to."""
        part, spec = self.problem.part(name), self.spec(name)
        # Until its part is answered, a name that a part shares with a `let` means the `let`.
        ahead = self.problem.parts_from(name)
        if lets := {later.name: self.values[later.name] for later in ahead if later.name in self.values}:
            scope = extended(scope, lets)
        if part.options:
            return self._right_letters(part, scope)
        if part.answer is None or answers.KINDS[part.kind].manual:
            return part.answer(scope) if part.answer else ""
        with _Blaming(part.answer.place, f"the key of `{name}` does not fit the kind `{part.kind}`"):
            return self._as_reference(name, part.answer(scope), spec)

    def _right_letters(self, part: Part, scope: Scope) -> Any:
        options = self.options(part.name)
        if part.proof:
            return LetteredProof(part.proof.graph, options).key
        if part.is_open_poll:
            right = [letter for letter, drawn in options.items() if not drawn.option.toxic][:1]
        else:
            right = [letter for letter, drawn in options.items() if drawn.is_correct(scope)]
        if not answers.KINDS[part.kind].picks_one:
            right.sort(key=lambda letter: options[letter].position)
            with _Blaming(part.place, f"the options of `{part.name}` do not fit"):
                return answers.as_reference(tuple(right), self.spec(part.name))
        if len(right) != 1 or options[right[0]].option.toxic:
            marked = ", ".join(options[letter].id for letter in right) or "none"
            what = f"`{part.name}` needs exactly one right option, which is not toxic; right here: {marked}"
            raise BadOptions.at(part.place, what, "Check the `correct` conditions, or use `choices`.")
        return right[0]

    def as_value(self, name: str, answer: Any) -> Any:
        """An answer as expressions see it: options go by their ids, which no shuffle changes."""
        if not (options := self.options(name)):
            return self.as_response(name, answer)
        kind, ids = answers.kind_of(self.spec(name)), [options[letter].id for letter in answer]
        return ids[0] if kind.picks_one else ids if kind.ordered else sorted(ids)

    def typed_key(self, name: str) -> str:
        if answers.KINDS[self.problem.part(name).kind].manual:
            return " ".join(self.reference(name).split()) or "(marked by a person)"
        if name not in self._typed_keys:
            with _Blaming(self.problem.part(name).place, f"the key of `{name}` cannot be written"):
                self._typed_keys[name] = answers.write(self.reference(name), self.spec(name))
        return self._typed_keys[name]

    def mistaken(self, name: str, mistake: Mistake, scope: Scope) -> tuple[Any, Spec] | None:
        """The answer that a mistake leads to, and the spec under which it is recognised."""
        if mistake.answer is None or (mistake.when and not mistake.when.holds(scope)):
            return None
        value, spec = mistake.answer(scope), self.spec(name)
        spec = answers.kind_of(spec).spec_for_mistake(value, spec)
        with _Blaming(mistake.place, f"this mistake does not fit the kind `{spec.kind}`"):
            return self._as_reference(name, value, spec), spec

    def mistakes(self, name: str) -> tuple[NamedMistake, ...]:
        if name not in self._mistakes:
            self._mistakes[name] = tuple(self._named_mistakes(name))
        return self._mistakes[name]

    def _named_mistakes(self, name: str) -> Iterator[NamedMistake]:
        for mistake in self.problem.part(name).mistakes:
            if found := self.mistaken(name, mistake, self.keys):
                value, spec = found
                with _Blaming(mistake.place, "this mistake cannot be written"):
                    typed = answers.write(value, spec)
                feedback = mistake.feedback(extended(self.keys, {"response": self.as_response(name, value)}))
                yield NamedMistake(mistake.name, typed, value, mistake.credit, feedback)

    def worked(self, name: str) -> WorkedPart:
        part, reference = self.problem.part(name), self.reference(name)
        solution = part.solution(self.keys) if part.solution else ""
        if part.proof:
            proof = LetteredProof(part.proof.graph, self.options(name)).worked(self.keys)
            answer, solution = self.typed_key(name), "\n\n".join(filter(None, [solution, *proof]))
        elif part.is_open_poll:
            answer = "any option but the toxic one"
        elif options := self.options(name):
            right = (f"**{letter}.** {options[letter].text(self.values)}" for letter in reference)
            answer = "; ".join(right) or "none"
        else:
            with _Blaming(part.place, f"the key of `{name}` cannot be shown"):
                answer = answers.typeset(self.as_response(name, reference), self._own_specs[name])
                answer = self.problem.translation.markdown(answer)
        return WorkedPart(
            name=name,
            typed=self.typed_key(name),
            answer=answer,
            solution=solution,
            is_example=bool(part.accept or part.proof)
            or part.is_open_poll
            or answers.KINDS[part.kind].key_is_example,
            rubric=tuple(RubricItem(item.id, item.text(self.keys), item.share) for item in part.rubric),
        )

    def pooled(self, name: str, tally: Mapping[str, int]) -> str:
        """What a poll makes of a class's votes by letter; nothing if it says nothing, or all are toxic."""
        text, options = self.problem.part(name).pooled, self.options(name)
        if not text or not any(tally.get(letter) for letter, o in options.items() if not o.option.toxic):
            return ""
        votes = {drawn.id: tally.get(letter, 0) for letter, drawn in options.items()}
        return text(extended(self.keys, {VOTES: votes}))

    def shown(self, number: int, points: Fraction | None = None) -> ShownProblem:
        """What the student sees when it is problem `number` of a paper, scaled to `points`."""
        total = self.problem.points
        parts = []
        for letter, part in zip(ascii_lowercase, self.problem.parts, strict=False):
            share = part.points / total if total else Fraction(1, len(self.problem.parts))
            worth = part.points if points is None else points * share
            options = tuple(
                ShownOption(
                    mark, drawn.text(self.values), part.penalty * worth if drawn.option.toxic else None
                )
                for mark, drawn in self.options(part.name).items()
            )
            ask, spec = part.ask(self.values), self.spec(part.name)
            parts.append(ShownPart(part.name, f"{number}{letter}", ask, spec, worth, options))
        text = self.problem.text(self.values)
        asked = [
            wording for part in parts for wording in (part.ask, *(option.text for option in part.options))
        ]
        text += self.problem.translation.log_note([text, *asked])
        return ShownProblem(number, self.problem.title, text, tuple(parts))
