"""One option, by its letter."""

import re
from string import ascii_uppercase
from typing import Any

from ltgrade.answers import phrasing
from ltgrade.answers.kinds.base import Kind, expected
from ltgrade.answers.notation.plain import quoted, unbracketed
from ltgrade.answers.spec import Spec, WholeNumber
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable

LEAD_IN = re.compile(r"(?:options?|choices?|answers?|letters?)(?![a-z]) ?[:=]? *", re.IGNORECASE)
_LETTER = re.compile(r"([A-Za-z])[.)]?")
# Words whose letters happen to be in alphabetical order.
_WORDS = ("NO", "NOT", "OR", "ANY", "IN", "IS", "IT")


class _OptionCount(WholeNumber):
    pattern = "[A-Z]"

    def to_hint(self, value: Any) -> str:
        return self.phrase.format(ascii_uppercase[value - 1])

    def from_hint(self, gap: str) -> int:
        return ord(gap.upper()) - ord("A") + 1


# The author writes the options themselves under this key; the spec holds how many there are.
OPTIONS = _OptionCount("options", "A to {}", "The options, by id.", 1, len(ascii_uppercase), default=0)


def is_letter_run(text: str, on_offer: int) -> bool:
    """`ACD` is three letters, but `bad` is a word."""
    run = text.upper()
    if not run.isalpha() or len(set(run)) < len(run) or run in _WORDS:
        return False
    return sorted(run) == list(run) or (text.isupper() and 0 < on_offer < 9)


def letters_of(spec: Spec) -> tuple[str, ...]:
    return tuple(ascii_uppercase[: spec[OPTIONS] or None])


def letter_range(spec: Spec) -> str:
    return f"A to {letters_of(spec)[-1]}"


def read_letter(text: str, spec: Spec, cure: str) -> str:
    match = _LETTER.fullmatch(unbracketed(text))
    if not match or match[1].upper() not in letters_of(spec):
        raise Unreadable(f"{quoted(text)} is not one of the letters {letter_range(spec)}. {cure}")
    return match[1].upper()


def key_letter(value: object, spec: Spec) -> str:
    if not isinstance(value, str) or value.upper() not in letters_of(spec):
        raise BadReference(expected(f"a letter from {letter_range(spec)}", value))
    return value.upper()


class SingleChoice(Kind):
    name = "choice"
    noun = "one letter"
    settings = (OPTIONS,)
    widget = "one"
    has_options = True

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        letter = read_letter(LEAD_IN.sub("", text, count=1), spec, "Write one letter, and nothing else.")
        return Reading(letter, letter, rf"\text{{{letter}}}")

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        return phrasing.options.letter_text(text, spec)

    def as_reference(self, value: object, spec: Spec) -> str:
        return key_letter(value, spec)

    def hint(self, spec: Spec) -> str:
        return "one letter"

    def describe(self, spec: Spec) -> str:
        return f"one letter, {letter_range(spec)}"
