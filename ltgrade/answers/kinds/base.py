"""What every kind of answer offers."""

import re
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import Reading, Verdict
from ltgrade.theory.numbers.exact import brief

TOLERANCES = ("rtol", "digits", "decimals")
MAX_ITEMS = 256

_MARKDOWN_SIGN = re.compile(r"([\\`*_{}\[\]<>|$&~#])")


class Kind(ABC):
    """The methods get plain text that is not blank, a checked Spec, and a key from `as_reference`.

    Blanks, limits on length and "none" are dealt with before they are called.
    """

    name: str
    noun: str  # names the kind in an answer file's hints, so it is unique and never changes
    settings: tuple[str, ...] = ()  # the Spec fields that it takes
    widget = "line"  # or one, many, yes-no, points, signs, prose
    has_options = False
    follows = True  # can earn credit by following through from an earlier wrong answer
    manual = False  # marked by a person, and read exactly as typed
    formula_key = False  # the author writes the key in the students' grammar
    key_optional = False

    def check(self, spec: Spec) -> None:  # noqa: B027
        """Raises `BadReference` for settings that do not fit together."""

    @abstractmethod
    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        """`latex` says whether the text was typed as LaTeX."""

    @abstractmethod
    def as_reference(self, value: object, spec: Spec) -> Any: ...

    @abstractmethod
    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict: ...

    @abstractmethod
    def write(self, reference: Any, spec: Spec) -> str: ...

    @abstractmethod
    def describe(self, spec: Spec) -> str: ...

    def typeset(self, reference: Any, spec: Spec) -> str:
        return escaped(self.write(reference, spec))

    def infer(self, key: str, spec: Spec) -> Spec:
        """For `judge`, which has no problem file: the settings that a key in plain text implies."""
        return replace(spec, options=26) if self.has_options else spec

    def key_from(self, reading: Reading, spec: Spec) -> Any:
        """For `judge`: the key, when it is given as text."""
        return reading.value


def escaped(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\1", text)


def expected(what: str, value: object) -> str:
    return f"expected {what}, not {brief(value)}"
