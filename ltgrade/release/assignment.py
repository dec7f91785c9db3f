"""An assignment's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from fractions import Fraction
from string import ascii_uppercase
from typing import Literal

# What a student learns of their marks while hand-in is open.
FeedbackLevel = Literal["readability", "verdicts", "full"]
AnsweredBy = Literal["file", "paper", "vote"]
PollCredit = Literal["taking_part", "right"]
ID_DIGITS, MAX_ID_DIGITS = 9, 12


@dataclass(frozen=True)
class Slot:
    """One entry under `problems:`; each student gets `pick` of the candidates."""

    candidates: tuple[str, ...]
    pick: int = 1
    points: Fraction | None = None  # for the whole entry
    parts: tuple[str, ...] = ()  # those that are asked, if not all
    versions: int = 0  # how many draws of it the class shares; 0 if each student has their own


@dataclass(frozen=True)
class LatePolicy:
    grace: timedelta = timedelta(0)
    per_day: Fraction = Fraction(0)  # the share of the score lost for each day begun
    max_days: int | None = None  # later work scores nothing, and `serve` refuses it


@dataclass(frozen=True)
class PageStyle:
    paper: Literal["letter", "a4"] = "letter"
    fillable: bool = False
    header: str = ""  # Markdown that replaces the course header
    css: str = ""  # added after ours
    answer_on: Literal["file", "paper"] = "file"
    id_digits: int = ID_DIGITS  # the columns of a numbered copy's grid


@dataclass(frozen=True)
class Assignment:
    id: str
    title: str
    course: str = ""
    seed: str = ""
    slots: tuple[Slot, ...] = ()
    due: datetime | None = None  # carries its time zone
    late: LatePolicy | None = None  # None: `grade` notes lateness but takes nothing off; `serve` closes
    extensions: Mapping[str, datetime] = field(default_factory=dict)  # by student id
    instructions: str = ""  # Markdown
    hand_in: str = ""  # Markdown: where the answer file goes
    style: PageStyle = PageStyle()
    large_print: tuple[str, ...] = ()  # student ids
    feedback: FeedbackLevel = "readability"
    attempts: int | None = None
    solutions: Literal["after_due", "never"] = (
        "after_due"  # whether students get them once hand-in has closed
    )
    functions: str = ""  # the name of the course's Python file
    live: bool = False  # its polls are opened one at a time in a lecture, and nothing else is handed in
    credit: PollCredit = "taking_part"  # what earns the points of a live poll
    # A course sets the rest.
    late_days: int = 0  # the most that a student may spend here, from their pool for the term
    late_days_left: Mapping[str, int] = field(default_factory=dict)  # of those whom earlier work left fewer
    published: datetime | None = None  # when the marks were

    @property
    def problem_ids(self) -> list[str]:
        return list(dict.fromkeys(problem_id for slot in self.slots for problem_id in slot.candidates))

    @property
    def release_format(self) -> int:
        """The oldest whose readers all know its keys."""
        return 2 if self.is_on_paper or any(slot.parts or slot.versions for slot in self.slots) else 1

    @property
    def is_on_paper(self) -> bool:
        return self.style.answer_on == "paper"

    @property
    def answered_by(self) -> AnsweredBy:
        return "vote" if self.live else self.style.answer_on

    @property
    def versions(self) -> list[str]:
        """Their names; none unless the class is split among several."""
        count = max((slot.versions for slot in self.slots), default=0)
        return list(ascii_uppercase[:count]) if count > 1 else []

    @property
    def pays_any_vote(self) -> bool:
        return self.live and self.credit == "taking_part"

    def due_for(self, student_id: str) -> datetime | None:
        return self.extensions.get(student_id, self.due)

    def late_days_for(self, student_id: str) -> int | None:
        """How many the student can spend here; None if it takes none."""
        if not self.late_days:
            return None
        return min(self.late_days, self.late_days_left.get(student_id, self.late_days))
