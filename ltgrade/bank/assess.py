"""The one grader: a student's typed responses to a variant become assessments."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from ltgrade import answers
from ltgrade.bank.following import (
    is_made_of_own_numbers,
    is_slip,
    is_trivial,
    makes_trivial,
    scope_with,
    suits_other_papers,
)
from ltgrade.bank.judging import judge_in
from ltgrade.bank.language.compiler import Scope
from ltgrade.bank.language.expression import EvaluationError
from ltgrade.bank.language.operators import comparable
from ltgrade.bank.language.scopes import extended
from ltgrade.bank.outcomes import Assessment, status_of
from ltgrade.bank.problem import Part
from ltgrade.bank.shown import ShownProblem
from ltgrade.bank.variant import Variant

_REPEATED = "It only repeats an earlier wrong answer, so it earns nothing by follow-through."
_UNTRACED = (
    "It follows from an earlier wrong answer, but neither could be traced to this paper's numbers, "
    "so follow-through is not given automatically."
)


def assess(
    variant: Variant, responses: Mapping[str, str], shown: ShownProblem | None = None
) -> dict[str, Assessment]:
    """Assesses each part, by name. Never raises: a fault of ours or the author's comes back for review.

    Answers are read in the words of the problem as it was `shown`, or else as the variant would show it.
    """
    history = _History(variant, shown)
    results: dict[str, Assessment] = {}
    for part in variant.problem.parts:
        try:
            result = _assess_part(history, part, responses.get(part.name, ""))
        except Exception as error:
            reason = str(error) if isinstance(error, EvaluationError) else f"{type(error).__name__}: {error}"
            result = Assessment(
                "fault", message=f"The grader could not judge this: {' '.join(reason.split())}"
            )
        if result.needs_review and part.accept:
            history.unsettled.add(part.name)
        results[part.name] = result
    return results


@dataclass
class _History:
    """The student's earlier answers that later keys may build on."""

    variant: Variant
    shown: ShownProblem | None
    texts: dict[str, str] = field(default_factory=dict)  # as they were read, so that any paper can read them
    constructed: dict[str, Any] = field(default_factory=dict)  # accepted, so they replace the examples
    right: dict[str, Any] = field(default_factory=dict)  # perhaps rounded
    exact: dict[str, Any] = field(default_factory=dict)  # right, whatever came before
    wrong: dict[str, Any] = field(default_factory=dict)  # but worth following
    own: set[str] = field(default_factory=set)  # right or wrong, they show the student's own numbers
    unsettled: set[str] = field(default_factory=set)  # constructions that wait for a person

    def worded(self, part: Part) -> answers.Spec:
        self.shown = self.shown or self.variant.shown(1)
        spec = self.variant.spec(part.name)
        return next((spec.worded(p.spec.wording) for p in self.shown.parts if p.name == part.name), spec)


def _among(answered: Mapping[str, Any], part: Part) -> dict[str, Any]:
    return {name: answered[name] for name in part.depends_on if name in answered}


def _assess_part(history: _History, part: Part, response: str) -> Assessment:
    variant = history.variant
    if not response.strip():
        return Assessment("blank")
    if answers.KINDS[part.kind].manual:
        return Assessment("manual", reading=response.strip(), message="A person marks this part.")
    try:
        reading = answers.read(response, variant.spec(part.name), lambda: history.worded(part))
    except answers.Unreadable as error:
        return Assessment("invalid", message=str(error), proposal=_proposal(history, part, response))

    history.texts[part.name] = reading.text
    result = _judged(history, part, reading)
    if result.status == "invalid" and result.message != _UNTRACED:
        result = replace(result, proposal=_proposal(history, part, response))
    elif result.status in ("partial", "incorrect") and not _is_named(part, result):
        spec = history.worded(part) if history.shown else variant.spec(part.name)  # it was read without
        if other := _first_right(history, part, answers.other_readings(response, spec), spec):
            message = f"This can be read in more than one way. As it stands, it says {reading.text}."
            return Assessment("invalid", reading=reading.text, message=message, proposal=other)
    if result.status != "correct" and not history.unsettled.isdisjoint(part.depends_on):
        return Assessment(
            "invalid", reading=reading.text, message="It builds on an answer that could not be judged."
        )
    if any(part.name in later.depends_on for later in variant.problem.parts):
        if result.message == _UNTRACED:
            # So that what is built on it waits too.
            history.wrong[part.name] = variant.as_response(part.name, reading.value)
        elif not result.needs_review:
            scope = scope_with(variant, _among(history.constructed, part))
            _remember(history, part, reading.value, result, scope)
    return result


def _judged(history: _History, part: Part, reading: answers.Reading) -> Assessment:
    variant = history.variant
    built_on = _among(history.constructed, part)
    scope = scope_with(variant, built_on)
    result = judge_in(variant, part, reading, scope)
    if built_on and not part.accept:
        own_key = answers.write(variant.reference_in(part.name, scope), variant.spec(part.name))
        result = replace(result, own_key=own_key if own_key != variant.typed_key(part.name) else "")
    followed = _follow_through(history, part, reading) if result.status in ("partial", "incorrect") else None
    if followed and followed.credit > result.credit:
        result = _unless_borrowed(history, part, reading, followed, result)
    return result


def _proposal(history: _History, part: Part, response: str) -> str:
    """Of the ways in which a person might read it, one that is right, or else the likeliest."""
    spec = history.worded(part)
    texts = [text for text in answers.proposals(response, spec) if text != response.strip()]
    return _first_right(history, part, texts, spec) or next(iter(texts), "")


def _first_right(history: _History, part: Part, texts: Iterable[str], spec: answers.Spec) -> str:
    for text in texts:
        with suppress(EvaluationError):  # the author's checks need not hold up on what nobody typed
            if _judged(history, part, answers.read(text, spec)).status == "correct":
                return text
    return ""


def _earlier_answers(history: _History, part: Part) -> dict[str, Any]:
    exact = history.exact if _among(history.wrong, part) else {}
    return _among({**history.constructed, **exact, **history.right, **history.wrong}, part)


def _follow_through(history: _History, part: Part, reading: answers.Reading) -> Assessment | None:
    variant = history.variant
    wrong, right = _among(history.wrong, part), _among(history.right, part)
    if not (wrong or right) or not answers.KINDS[part.kind].follows or (wrong and not part.follow):
        return None
    scope = scope_with(variant, _earlier_answers(history, part))
    try:
        own_key = None if part.accept else variant.reference_in(part.name, scope)
        key = variant.as_response(part.name, own_key)
        if wrong and not part.accept and makes_trivial(key, variant.keys[part.name], wrong.values()):
            return None
        result = judge_in(variant, part, reading, scope)
        typed = "" if part.accept else answers.write(own_key, variant.spec(part.name))
    except (EvaluationError, answers.BadReference):
        return None  # no key follows from their answer, so the true one alone counts
    credit = result.credit * (part.follow if wrong else Fraction(1))
    followed = tuple(wrong or right)
    return replace(result, status=status_of(credit), credit=credit, followed=followed, own_key=typed)


def _unless_borrowed(
    history: _History, part: Part, reading: answers.Reading, followed: Assessment, direct: Assessment
) -> Assessment:
    """`followed`, if the chain of answers owes something to the student's own numbers."""
    wrong = _among(history.wrong, part)
    if not wrong or not history.own.isdisjoint(part.depends_on):
        return followed
    response = history.variant.as_response(part.name, reading.value)
    if comparable(response) in [comparable(value) for value in wrong.values()]:
        return replace(direct, message=_REPEATED)
    variant = history.variant
    if any(is_made_of_own_numbers(variant, variant.problem.part(name), wrong[name]) for name in wrong):
        return followed
    typed = {name: history.texts[name] for name in _earlier_answers(history, part)} | {
        part.name: reading.text
    }
    if suits_other_papers(variant, part.name, typed, followed.credit / part.follow):
        return Assessment("invalid", reading=reading.text, message=_UNTRACED, own_key=followed.own_key)
    return followed


def _remember(history: _History, part: Part, answer: Any, result: Assessment, scope: Scope) -> None:
    variant, kind = history.variant, answers.KINDS[part.kind]
    value = variant.as_response(part.name, answer)
    # Following one's own rounding of a right answer is no mistake.
    is_right = result.status == "correct" and history.wrong.keys().isdisjoint(result.followed)
    if is_right and (part.accept or part.is_open_poll):
        history.constructed[part.name] = variant.as_value(part.name, answer)
    elif not kind.follows:
        return
    elif is_right:
        is_exact = comparable(value) == comparable(scope[part.name])
        (history.exact if is_exact else history.right)[part.name] = value
    elif _is_worth_following(part, value, result, scope):
        history.wrong[part.name] = value
    else:
        return
    # A little partial credit is had by chance.
    is_earned = result.credit >= Fraction(1, 2) or bool(result.followed) or _is_named(part, result)
    if kind.follows and (is_earned or is_slip(value, scope[part.name], kind.ordered)):
        history.own.add(part.name)


def _is_named(part: Part, result: Assessment) -> bool:
    """Whether it is the value of a named mistake, as worked out from the student's numbers."""
    return any(mistake.answer and mistake.name == result.mistake for mistake in part.mistakes)


def _is_worth_following(part: Part, value: Any, result: Assessment, scope: Scope) -> bool:
    if result.followed:
        return True
    if part.plausible:
        try:
            if not part.plausible.holds(extended(scope, {"response": value})):
                return False
        except EvaluationError:
            return False
    elif part.accept:
        return False
    return _is_named(part, result) or not is_trivial(value, scope[part.name])
