"""The results of grading, as plain data. Files, pages and statistics are views of these."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from fractions import Fraction
from typing import Literal

from ltgrade.answers import KINDS
from ltgrade.grading.comments import Comment
from ltgrade.grading.decisions import Decision
from ltgrade.handins.attachments import Attachment
from ltgrade.handins.attempts import FileOutcome
from ltgrade.handins.hand_in import HandIn
from ltgrade.release.deadlines import Lateness
from ltgrade.support.sums import exact_sum

# `invalid`: unreadable. `manual`: a text part. `fault`: the key failed. `held`: anything else for a person.
PartStatus = Literal["correct", "partial", "incorrect", "blank", "void", "invalid", "manual", "fault", "held"]
StudentStatus = Literal["graded", "review", "missing", "excused"]
Concern = Literal["part", "file", "page", "lateness", "score", "regrade"]

WAITING = frozenset({"invalid", "manual", "fault", "held"})
ZERO = Fraction(0)


@dataclass(frozen=True, slots=True)
class PartMark:
    column: str  # "mle/coin-poll:vote": the same for everyone who has this part
    label: str  # "1b": its place on this student's paper
    kind: str
    status: PartStatus
    worth: Fraction
    credit: Fraction = ZERO  # a share of `worth`; negative for a toxic option, 0 while it waits
    response: str = ""  # as typed
    reading: str = ""  # canonical, so equal answers are equal text
    key: str = ""  # as a student would type it
    own_key: str = ""  # the key that their own earlier answers lead to, if it was used
    variant: str = ""  # equal for students with the same draws of the same problem
    options: tuple[str, ...] = ()  # the ids of the options picked; letters differ between students
    mistake: str = ""  # the name of the named mistake
    followed: tuple[str, ...] = ()  # the labels of the earlier answers that were followed through
    message: str = ""  # plain text for the student; while it waits, the reason
    decision: str = ""  # what a person decided, who and why
    rubric: tuple[str, ...] | None = None  # the items earned, if it was marked by rubric
    comments: tuple[Comment, ...] = ()  # the marker's
    attachments: tuple[Attachment, ...] = ()  # the files of a written answer, in order

    @property
    def points(self) -> Fraction:
        return self.worth if self.credit == 1 else self.worth * self.credit if self.credit else ZERO

    @property
    def is_answered(self) -> bool:
        return bool(self.response or self.attachments)

    @property
    def share_right(self) -> Fraction:
        """The credit, but for what a wrong vote earns by taking part. Statistics of learning go by it."""
        return ZERO if self.status in ("incorrect", "partial") and self.credit == 1 else self.credit

    @property
    def needs_review(self) -> bool:
        return self.status in WAITING

    @property
    def decision_in_words(self) -> str:
        """Without the ids of a rubric's items, which mean nothing to a reader."""
        if self.rubric is None:
            return self.decision
        gist = Decision("rubric", value=" ".join(self.rubric)).gist
        return self.decision.removeprefix(gist).strip()[1:-1] or "marked by the rubric"

    @property
    def is_written(self) -> bool:
        """Of a kind that a person marks."""
        return KINDS[self.kind].manual

    def for_review(self, student_id: str, reason: str, stamp: str, replaces: tuple[str, ...]) -> "ReviewItem":
        item = ReviewItem("part", student_id, reason, stamp=stamp, replaces=replaces)
        return replace(item, column=self.column, label=self.label, response=self.response)


@dataclass(frozen=True)
class Column:
    """What a part is, whoever has it."""

    name: str
    title: str  # the problem's
    kind: str
    objectives: tuple[str, ...] = ()
    difficulty: str = ""
    options: Mapping[str, str] = field(default_factory=dict)  # Markdown by id, as one student saw them
    voided: str = ""  # why everyone gets its points
    right: tuple[str, ...] = ()  # of a poll: the ids of its right options, unless it `varies`
    varies: bool = False  # of a poll: papers differ in its options, or in which is right

    @property
    def question(self) -> str:
        return self.name.rpartition(":")[0]

    @property
    def part(self) -> str:
        return self.name.rpartition(":")[2]


@dataclass(frozen=True, slots=True)
class Regrade:
    """A regrade request that has its answer. The new mark is the part's own."""

    column: str
    reason: str  # the student's
    before: Fraction
    answer: str = ""
    by: str = ""


@dataclass(frozen=True, slots=True)
class StudentMarks:
    id: str
    name: str
    email: str
    status: StudentStatus
    score: Fraction | None  # after any penalty; so far, if in review; None if nothing was marked
    max: Fraction
    paper: str = ""
    parts: tuple[PartMark, ...] = ()  # empty unless a file of theirs was marked
    source: str = ""  # the file that was marked
    lateness: Lateness | None = None  # None without a due date or a file
    penalty: Fraction = ZERO  # the points that lateness cost
    decision: str = ""  # about the whole paper: a hand-entered score, the file, lateness
    by_hand: bool = False  # a person entered the score, so it need not be the sum of the parts
    regrades: tuple[Regrade, ...] = ()

    @property
    def earned(self) -> Fraction:
        """The sum of the parts, before any penalty or hand-entered score."""
        return total(self.parts)


@dataclass(frozen=True, slots=True)
class FileRecord:
    """What became of one input file."""

    source: str
    id: str  # names it in overrides.csv
    outcome: FileOutcome
    student: str = ""
    reason: str = ""


@dataclass(frozen=True, slots=True)
class ReviewItem:
    """One thing that a person must look at."""

    concern: Concern
    student: str  # empty for a file that nothing identifies
    reason: str
    source: str = ""
    file: str = ""  # the file's id
    column: str = ""
    label: str = ""
    response: str = ""
    stamp: str = ""  # ties a decision to what it was made about
    replaces: tuple[str, ...] = ()  # the conflicting or outdated decisions that a new one overrules
    proposal: str = ""  # a reading for the TA to accept; the key may have chosen it, so no student sees it


@dataclass(frozen=True)
class Change:
    """How a student's result differs from the last run's."""

    student: str
    before: Fraction | None
    after: Fraction | None
    was: str  # the status; empty for a new student
    now: str  # empty for a dropped one
    why: tuple[str, ...]


@dataclass(frozen=True)
class Grades:
    assignment: str  # its id
    title: str
    course: str = ""
    columns: tuple[Column, ...] = ()
    students: tuple[StudentMarks, ...] = ()  # in the roster's order, without those dropped
    files: tuple[FileRecord, ...] = ()
    review: tuple[ReviewItem, ...] = ()
    notes: tuple[str, ...] = ()  # warnings for the TA, such as unknown hand-in times
    changes: tuple[Change, ...] = ()
    due: datetime | None = None
    release: str = ""  # its folder
    amendments: int = 0  # how many the release had
    hand_ins: tuple[HandIn, ...] = ()  # the files as read, so that `review` can grade again
    first_stamps: Mapping[str, str] = field(default_factory=dict)  # for each decision typed without a stamp
    solutions_asked: bool = False  # by `grade --solutions`
    with_solutions: tuple[str, ...] = ()  # the students whose feedback holds keys
    is_early: bool = False  # hand-in had not closed for everyone
    decided: str = ""  # a digest of the decisions and rubrics, since people may decide during a grading


def total(parts: Iterable[PartMark]) -> Fraction:
    return exact_sum(part.points for part in parts)
