"""How a quiz system can mark a part, and where it would differ from ltgrade."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from ltgrade import answers
from ltgrade.answers.forms import FORBID
from ltgrade.answers.kinds.base import NAMES, PARTIAL, SIZE, escaped
from ltgrade.answers.kinds.collection import OF
from ltgrade.answers.kinds.labelling import signs_text
from ltgrade.answers.numeric.tolerance import advice, tolerances_in
from ltgrade.answers.spec import Spec
from ltgrade.bank.assess import assess
from ltgrade.bank.problem import Part
from ltgrade.bank.variant import Variant
from ltgrade.lms.quizzes.gaps import (
    CannotMark,
    ChoiceGap,
    Marking,
    NumberAnswer,
    NumberGap,
    ScoredOption,
    WordGap,
)
from ltgrade.lms.quizzes.spans import between_integers, span_of, spans_of
from ltgrade.lms.quizzes.systems import QuizSystem

ONE, ZERO = Fraction(1), Fraction(0)
NONE_OF_THESE = "None of these"
_UNROUNDED_REACH = 10  # an unrounded mistake is recognised within so many units of its value


def marking_of(variant: Variant, part: Part, system: QuizSystem, offers_none: bool) -> Marking:
    """Turns a part into answer boxes, or raises `CannotMark`. `offers_none` adds a box for "none"."""
    kind = answers.KINDS[part.kind]
    _refuse_unmarkable(variant, part, system)
    match kind.quiz_input(variant.spec(part.name)):
        case "number":
            marking = _number(variant, part, system)
        case "numbers":
            marking = _list(variant, part, system)
        case "one" | "yes-no":
            marking = _one_choice(variant, part, system)
        case "many":
            marking = _several_choices(variant, part, system, offers_none)
        case "signs":
            marking = _labelling(variant, part, system)
        case _:
            raise CannotMark(f"{system.name} cannot compare {kind.nouns or f'this kind of {kind.name}'}")
    differences = (*marking.differences, *_lost_credit(variant, part, system))
    return replace(marking, differences=tuple(dict.fromkeys(differences)))


def _refuse_unmarkable(variant: Variant, part: Part, system: QuizSystem) -> None:
    if answers.KINDS[part.kind].manual:
        raise CannotMark("it is a written answer")
    if part.accept:
        raise CannotMark("it is a construction, with many right answers")
    for earlier in map(variant.problem.part, part.depends_on):
        if earlier.accept or earlier.is_open_poll:
            raise CannotMark(f"its key depends on the student's own answer to `{earlier.name}`")
    if variant.reference(part.name) is None:
        raise CannotMark(f"the key can be none, which {system.name} has no box for")
    if "decimals" in part.settings[FORBID]:
        raise CannotMark(f"it forbids decimals, and {system.name} takes nothing else")


def _lost_credit(variant: Variant, part: Part, system: QuizSystem) -> Iterator[str]:
    kind = answers.KINDS[part.kind]
    sources = {name: answers.KINDS[variant.problem.part(name).kind] for name in part.depends_on}
    # Even with `follow: 0`, ltgrade works on from an earlier answer that was rounded and right.
    followed = [
        f"`{name}`" for name, of in sources.items() if of.follows and (part.follow or of.may_be_rounded)
    ]
    if followed and kind.follows:
        yield f"{system.name} cannot follow through from {' and '.join(followed)}"
    has_own_answers = system.weighs_answers and kind.is_number
    if not kind.picks_one and any(
        mistake.credit and (mistake.matches or not has_own_answers) for mistake in part.mistakes
    ):
        yield f"{system.name} cannot give a named mistake its partial credit"


def _number(variant: Variant, part: Part, system: QuizSystem) -> Marking:
    spec = variant.spec(part.name)
    found = [NumberAnswer(span, ONE) for span in spans_of(variant.reference(part.name), spec, system)]
    differences = []
    for mistake in variant.mistakes(part.name) if system.weighs_answers else ():
        try:
            found += _mistaken_answers(mistake.value, mistake.credit, mistake.feedback, spec, system)
        except CannotMark:
            if mistake.credit:
                differences.append(f"{system.name} cannot give a named mistake its partial credit")
    return Marking((NumberGap(tuple(found)),), _number_hint(spec, system), tuple(differences))


def _mistaken_answers(
    value: object, credit: Fraction, feedback: str, spec: Spec, system: QuizSystem
) -> list[NumberAnswer]:
    with suppress(answers.BadReference):
        return [
            NumberAnswer(span, credit, feedback)
            for span in spans_of(answers.as_reference(value, spec), spec, system)
        ]
    # The rounding up was forgotten. A whole number near that value is another mistake.
    unrounded = Spec("number")
    span = span_of(answers.as_reference(value, unrounded), unrounded, system)
    middle, reach = (span.low + span.high) / 2, _UNROUNDED_REACH if credit else 0
    near = replace(
        span,
        low=max(span.low, Fraction(math.floor(middle) - reach)),
        high=min(span.high, Fraction(math.floor(middle) + reach + 1)),
    )
    return [NumberAnswer(piece, credit, feedback) for piece in between_integers(near)]


def _number_hint(spec: Spec, system: QuizSystem) -> str:
    wanted = "a whole number, in digits only"
    if answers.kind_of(spec).may_be_rounded:
        wanted = f"a decimal number with a point and no commas, {advice(spec)}"
    reading = " Only the number at the start is marked: 3/4 counts as 3, and 2^5 counts as 2."
    return f"Type {wanted}. Work out any fraction or formula first.{reading * system.reads_leading_number}"


def _list(variant: Variant, part: Part, system: QuizSystem) -> Marking:
    spec, key = variant.spec(part.name), variant.reference(part.name)
    if not key or (spec[SIZE] is None and not spec[NAMES]):
        raise CannotMark("a box for each item would tell how long the list is")
    item = Spec(spec[OF], **tolerances_in(spec))
    labels = spec[NAMES] or [f"item {number}" for number in range(1, len(key) + 1)]
    gaps = tuple(
        NumberGap((NumberAnswer(span_of(value, item, system), ONE),), escaped(label))
        for value, label in zip(key, labels, strict=True)
    )
    differences = (f"{system.name} marks each item of a list by itself",) if len(gaps) > 1 else ()
    return Marking(gaps, _number_hint(item, system), differences)


def _labelling(variant: Variant, part: Part, system: QuizSystem) -> Marking:
    key = variant.reference(part.name)
    spellings = [signs_text(key, between) for between in ("", " ", ",", ", ")]
    spellings += [text.replace("-", "−") for text in spellings]
    hint = f"Type {answers.describe(variant.spec(part.name))}, with nothing between them."
    difference = f"{system.name} compares a labelling as text, so it must be typed as the question says"
    return Marking((WordGap(tuple(dict.fromkeys(spellings))),), hint, (difference,))


def _one_choice(variant: Variant, part: Part, system: QuizSystem) -> Marking:
    options = variant.options(part.name)
    texts = {letter: option.text(variant.values) for letter, option in options.items()}
    choices = []
    for typed, text in (texts or {"yes": "Yes", "no": "No"}).items():
        found = assess(variant, {part.name: typed})[part.name]
        if found.needs_review:
            raise CannotMark(f"one of its options cannot be judged ({found.message})")
        choices.append(
            ScoredOption(text, found.credit, found.feedback, bool(options) and options[typed].option.toxic)
        )
    differences = []
    if not system.weighs_answers:
        if any(choice.credit < 0 for choice in choices):
            differences.append(f"{system.name} cannot take points off for the toxic option")
        if any(0 < choice.credit < 1 for choice in choices):
            differences.append(f"{system.name} cannot give a wrong option its partial credit")
        choices = [replace(choice, credit=ONE if choice.credit == 1 else ZERO) for choice in choices]
    return Marking((ChoiceGap(tuple(choices)),), "Choose one.", tuple(differences))


def _several_choices(variant: Variant, part: Part, system: QuizSystem, offers_none: bool) -> Marking:
    spec, key = variant.spec(part.name), variant.reference(part.name)
    texts = {letter: option.text(variant.values) for letter, option in variant.options(part.name).items()}
    texts = texts or {name: escaped(name) for name in spec[NAMES]}
    feedback = variant.option_feedback(part.name)
    gain = Fraction(1, len(key) or 1)
    wanted_loss = Fraction(1, max(min(len(texts) - len(key), len(key)), 1)) if spec[PARTIAL] else ONE
    loss = wanted_loss if system.weighs_answers else gain
    choices = [
        ScoredOption(text, gain) if name in key else ScoredOption(text, -loss, feedback.get(name, ""))
        for name, text in texts.items()
    ]
    if offers_none:
        choices.append(ScoredOption(NONE_OF_THESE, -loss if key else ONE))
    differences = []
    if len(key) > 1 and not spec[PARTIAL]:
        differences.append(f"{system.name} gives partial credit for some of the right ticks")
    elif loss != wanted_loss and len(key) < len(texts):
        differences.append(f"{system.name} takes less off for a wrong tick")
    hint = "Tick all that apply" if spec[SIZE] is None else f"Tick {spec[SIZE]}"
    return Marking(
        (ChoiceGap(tuple(choices), several=True),), f"{hint}. A wrong tick costs credit.", tuple(differences)
    )
