"""What an answer file holds, whatever its format."""

import re
import unicodedata
from dataclasses import dataclass, field

from ltgrade.answers.answer_file.flags import doubt_on, unflagged
from ltgrade.answers.kinds import KINDS
from ltgrade.answers.notation.plain import quoted
from ltgrade.answers.spec import Spec

MAX_PARTS = 1_000
MAX_KEYS = 2 * MAX_PARTS  # with the repeated and the unknown ones
MAX_STRAY_LINES = 20
MAX_KEPT = 100_000  # characters of one answer: more than any kind reads, and less than a CSV cell may hold
TOO_MANY_PARTS = f"it has more than {MAX_PARTS:,} parts. Hand in the answer file of your paper."
HEADINGS = {
    **{name: name for name in ("assignment", "student", "paper")},
    **{"student id": "student", "student_id": "student", "paper code": "paper"},
}
# Keys that people add for the reader's sake.
COURTESIES = ("name", "student name", "email", "date", "course", "title", "answers")
LABEL = r"(?:(?:q|question|problem|part) ?)?\(?0*([0-9]{1,3}) ?[.(]? ?([a-z]{1,2})"

_LABEL = re.compile(rf"{LABEL}\)?[.:]?", re.IGNORECASE)


class UnreadableFile(Exception):
    """Nothing can be read. `str()` gives the cause and the cure."""


@dataclass(frozen=True)
class AnswerFile:
    assignment: str = ""
    student: str = ""
    paper: str = ""
    answers: dict[str, str] = field(default_factory=dict)  # by label; empty for a part left blank
    specs: dict[str, Spec] = field(default_factory=dict)  # as far as the file tells them
    doubts: dict[str, str] = field(default_factory=dict)  # why a person must look at that part
    stray_lines: tuple[str, ...] = ()  # text that might be an answer, but belongs to no part
    unreadable: str = ""  # why nothing could be read


def label_of(key: str) -> str | None:
    match = _LABEL.fullmatch(unicodedata.normalize("NFKC", key[:40]).strip())
    return f"{match[1]}{match[2].lower()}" if match else None


class Collector:
    """Takes keys and values in the order of the file, and notes whatever does not fit."""

    def __init__(self) -> None:
        self.headings: dict[str, str] = {}
        self.answers: dict[str, str] = {}
        self.specs: dict[str, Spec] = {}
        self.doubts: dict[str, str] = {}
        self.stray_lines: list[str] = []
        self._keys = 0
        self._if_blank: dict[str, str] = {}

    def add(self, key: str, value: str) -> None:
        self._keys += 1
        if self._keys > MAX_KEYS:
            raise UnreadableFile(TOO_MANY_PARTS)
        word, flagged, value = " ".join(key.lower().split()), value, _encodable(unflagged(value)).strip()
        if label := label_of(key):
            self.flag(label, flagged)
            self._add_answer(label, value)
        elif word in HEADINGS:
            if value and self.headings.setdefault(HEADINGS[word], value).lower() != value.lower():
                self.stray(f"{key}: {value}")
        elif value and word not in COURTESIES:
            self.stray(f"{key}: {value}")

    def flag(self, label: str, text: str) -> None:
        """Sends the part to review if text that belongs to it has a flag."""
        is_prose = label in self.specs and KINDS[self.specs[label].kind].manual
        if doubt := doubt_on(text, is_prose):
            self.doubts.setdefault(label, doubt)

    def _add_answer(self, label: str, value: str) -> None:
        if len(value) > MAX_KEPT:
            self.doubts[label] = f"It is longer than {MAX_KEPT:,} characters, and only its start is shown."
            value = value[:MAX_KEPT]
        earlier = self.answers.get(label, "")
        if earlier and value and earlier.split() != value.split():
            self.doubts[label] = f"It is answered twice, as {quoted(earlier)} and as {quoted(value)}."
        self.answers[label] = value or earlier
        if len(self.answers) > MAX_PARTS:
            raise UnreadableFile(TOO_MANY_PARTS)

    def near(self, label: str, text: str, where: str) -> None:
        """Text that may be meant as the answer, which matters only if the part has none."""
        if label not in self._if_blank:
            what = f"Its answer is blank, but {quoted(_shown(text))} stands {where}."
            self.if_blank(label, what)

    def if_blank(self, label: str, what: str) -> None:
        self._if_blank.setdefault(label, f"{what} Put the answer after `{label}:`.")

    def stray(self, text: str) -> None:
        if len(self.stray_lines) < MAX_STRAY_LINES:
            self.stray_lines.append(" ".join(_encodable(_shown(text)[:200]).split()))

    def result(self) -> AnswerFile:
        doubts = {
            label: why for label, why in self._if_blank.items() if not self.answers.get(label)
        } | self.doubts
        answers = dict.fromkeys([*self.specs, *doubts], "") | self.answers
        nothing = "it has no answer lines. Write each answer after its label, as in `1a: 143`."
        return AnswerFile(
            assignment=self.headings.get("assignment", "")[:200],
            student=self.headings.get("student", "")[:200],
            paper=self.headings.get("paper", "")[:200],
            answers=answers,
            specs=self.specs,
            doubts=doubts,
            stray_lines=tuple(self.stray_lines),
            unreadable="" if self.answers or doubts else nothing,
        )


def _shown(text: str) -> str:
    return unflagged(text).strip() or "a picture or other object"


def _encodable(text: str) -> str:
    """Replaces the lone surrogates that an escape can give, which could not be written out again."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
