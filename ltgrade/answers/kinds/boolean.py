"""Yes or no."""

from typing import Any

from ltgrade.answers import phrasing
from ltgrade.answers.kinds.base import Kind, expected
from ltgrade.answers.notation.plain import quoted, unbracketed
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable

_WORDS = {**dict.fromkeys(("yes", "y", "true", "t"), True), **dict.fromkeys(("no", "n", "false", "f"), False)}


class Boolean(Kind):
    name = "boolean"
    noun = "yes or no"
    widget = "yes-no"

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        value = _WORDS.get(unbracketed(text.removesuffix("!")).lower())
        if value is None:
            raise Unreadable(f"{quoted(text)} is not yes or no. Write one word: yes, no, true or false.")
        word = self.write(value, spec)
        return Reading(value, word, rf"\text{{{word}}}")

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        return phrasing.options.yes_or_no(text, spec)

    def as_reference(self, value: object, spec: Spec) -> bool:
        if not isinstance(value, bool):
            raise BadReference(expected("True or False", value))
        return value

    def write(self, reference: Any, spec: Spec) -> str:
        return "yes" if reference else "no"

    def hint(self, spec: Spec) -> str:
        return "yes or no"

    def describe(self, spec: Spec) -> str:
        return "yes or no (true or false)"
