"""What reading and judging give back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal


class Unreadable(ValueError):
    """The response has no single clear meaning. `str()` is the message for the student."""

    meanings: Sequence[tuple[str, str]] = ()  # if it is ambiguous: a piece of it, and a way to read that


class BadReference(ValueError):
    """The author's key or settings cannot be used."""


@dataclass(frozen=True)
class Reading:
    value: Any
    text: str  # canonical: equal values give the same text
    latex: str = ""
    objection: str = ""  # why the part does not take an answer in this form, whatever its value
    shown: str = ""  # the text with the arithmetic as it was understood, where that says more
    # For the kind that made it: the tree of each side of `a = b = c`, or the reading of each item.
    pieces: tuple[Any, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True)
class Verdict:
    """The outcome for one response. Partial credit is `incorrect` with a `credit` above 0."""

    status: Literal["correct", "incorrect", "invalid"]
    message: str = ""
    credit: Fraction = Fraction(0)
    reading: str = ""
    remark: str = ""  # the part of the message that goes beyond the reading


def correct(reading: Reading) -> Verdict:
    return Verdict("correct", _told(reading, ""), Fraction(1), reading.text)


def incorrect(reading: Reading, why: str = "", credit: Fraction = Fraction(0)) -> Verdict:
    return Verdict("incorrect", _told(reading, why), credit, reading.text, why)


def invalid(reading: Reading, why: str) -> Verdict:
    return Verdict("invalid", _told(reading, why), Fraction(0), reading.text, why)


def _told(reading: Reading, why: str) -> str:
    return f"Read as {reading.shown or reading.text}. {why}".rstrip()
