"""Every option that applies."""

import re
from typing import Any

from ltgrade.answers import phrasing
from ltgrade.answers.kinds.base import CANCELLING, PARTIAL, Kind, expected
from ltgrade.answers.kinds.choice import (
    LEAD_IN,
    OPTIONS,
    is_letter_run,
    key_letter,
    letter_range,
    letters_of,
    read_letter,
)
from ltgrade.answers.kinds.collection import EMPTY, selection_verdict
from ltgrade.answers.notation.plain import unbracketed
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict

_SEPARATOR = re.compile(r"(?:[\s,;&+]|\band\b)+|(?<=[)\]])(?=[(\[])", re.IGNORECASE)
_ONLY = re.compile(r"^(?:only|both) | only$", re.IGNORECASE)
_ALL = re.compile(r"all(?: of (?:them|these|the above))?", re.IGNORECASE)
_CURE = "Write the letters with commas between them, or `none`."


class MultipleChoice(Kind):
    name = "choices"
    noun = "all letters that apply"
    settings = (OPTIONS, PARTIAL)
    widget = "many"
    has_options = True

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        letters = tuple(sorted(set(self.letters(text, spec))))
        written = self.write(letters, spec)
        return Reading(letters, written, rf"\text{{{written}}}")

    def letters(self, text: str, spec: Spec) -> list[str]:
        on_offer = spec[OPTIONS] or 0
        if EMPTY.fullmatch(text):
            return []
        if _ALL.fullmatch(text) and 0 < on_offer < 26:
            return list(letters_of(spec))
        text = unbracketed(_ONLY.sub("", LEAD_IN.sub("", text, count=1)))
        pieces = [piece.strip("'\"") for piece in _SEPARATOR.split(text) if piece]
        if not pieces:
            raise Unreadable(f"There is no letter here. {_CURE}")
        if len(pieces) == 1 and is_letter_run(pieces[0], on_offer):
            pieces = list(pieces[0].upper())
        return [read_letter(piece, spec, _CURE) for piece in pieces]

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        return phrasing.options.letters_text(text, spec)

    def as_reference(self, value: object, spec: Spec) -> tuple[str, ...]:
        if not isinstance(value, list | tuple | set | frozenset):
            raise BadReference(expected("a list of letters", value))
        return tuple(sorted({key_letter(letter, spec) for letter in value}))

    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict:
        hits = len(set(reading.value) & set(reference))
        return selection_verdict(reading, hits, len(reference), len(letters_of(spec)), spec[PARTIAL])

    def write(self, reference: Any, spec: Spec) -> str:
        return ", ".join(reference) or "none"

    def hint(self, spec: Spec) -> str:
        return "all that apply" + "; partial credit" * spec[PARTIAL]

    def notes(self, spec: Spec) -> tuple[str, ...]:
        return (CANCELLING,) * spec[PARTIAL]

    def line_note(self, spec: Spec) -> str:
        return 'For "all that apply", put commas between the letters, or write "none".'

    def describe(self, spec: Spec) -> str:
        credit = "; wrong letters cancel right ones" if spec[PARTIAL] else ""
        return f"all that apply of {letter_range(spec)}, with commas between them, or none{credit}"
