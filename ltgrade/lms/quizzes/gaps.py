"""The answer boxes that quiz systems have. All text is Markdown."""

from dataclasses import dataclass
from fractions import Fraction


class CannotMark(Exception):
    """The system could call a right answer wrong, or a wrong one right. `str()` says why."""


@dataclass(frozen=True)
class Span:
    """The decimals from `low` to `high`, both included."""

    low: Fraction
    high: Fraction
    typical: Fraction  # the one to show


@dataclass(frozen=True)
class NumberAnswer:
    span: Span
    credit: Fraction
    feedback: str = ""


@dataclass(frozen=True)
class NumberGap:
    answers: tuple[NumberAnswer, ...]  # the key comes first, and the first that matches counts
    label: str = ""  # tells the items of a list apart


@dataclass(frozen=True)
class ScoredOption:
    text: str
    credit: Fraction
    feedback: str = ""
    toxic: bool = False


@dataclass(frozen=True)
class ChoiceGap:
    choices: tuple[ScoredOption, ...]
    several: bool = False  # the credits of all that are ticked add up, to no less than 0


@dataclass(frozen=True)
class WordGap:
    spellings: tuple[str, ...]  # of the key, in plain text


Gap = NumberGap | ChoiceGap | WordGap


@dataclass(frozen=True)
class Marking:
    """How a system marks one part. Its gaps share the points equally."""

    gaps: tuple[Gap, ...]
    hint: str  # plain text
    differences: tuple[str, ...] = ()  # from ltgrade's partial credit; the key is right all the same
