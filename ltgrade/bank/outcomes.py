"""What a variant gives back once answers may be told: worked parts and assessed responses."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Status = Literal["correct", "partial", "incorrect", "blank", "invalid", "manual", "fault"]


@dataclass(frozen=True)
class RubricItem:
    id: str
    text: str  # Markdown
    share: Fraction  # of the part's points


@dataclass(frozen=True)
class NamedMistake:
    name: str
    typed: str  # as a student would type it
    value: object
    credit: Fraction
    feedback: str  # Markdown


@dataclass(frozen=True)
class WorkedPart:
    name: str
    typed: str  # the key as a student would type it
    answer: str  # the key for reading, in Markdown
    solution: str  # Markdown
    is_example: bool = False  # other answers are right too: a construction, or an open poll
    rubric: tuple[RubricItem, ...] = ()


@dataclass(frozen=True)
class Assessment:
    """`invalid` (unreadable), `manual` (a text part) and `fault` (ours or the author's) need a person."""

    status: Status
    credit: Fraction = Fraction(0)  # a share of the part's points; negative for a toxic option
    reading: str = ""  # plain text: how the response was read
    message: str = ""  # plain text; may quote the student
    feedback: str = ""  # the author's Markdown; never holds text that the student typed
    mistake: str = ""  # the name of the named mistake, if any
    followed: tuple[str, ...] = ()  # the earlier parts whose own answers were followed through
    own_key: str = ""  # as typed: the key that follows from the student's earlier answers, if it differs
    proposal: str = ""  # for staff only, since the key may have chosen it: how a person might read it

    @property
    def needs_review(self) -> bool:
        return self.status in ("invalid", "manual", "fault")


def status_of(credit: Fraction) -> Literal["correct", "partial", "incorrect"]:
    return "correct" if credit == 1 else "partial" if credit > 0 else "incorrect"
