"""What a student may be told. Every page, mail and result that shows a mark is made from `told`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import Literal

from ltgrade.answers import kind_of
from ltgrade.answers.checking import CheckedPart
from ltgrade.bank.outcomes import WorkedPart
from ltgrade.bank.shown import ShownPart
from ltgrade.grading.batch import GradedPaper
from ltgrade.grading.comments import Comment
from ltgrade.grading.marked_paper import MarkedQuestion
from ltgrade.grading.marks import Concern, PartMark, Regrade
from ltgrade.grading.rubrics import Rubric
from ltgrade.handins.attachments import Attachment, is_at_hand
from ltgrade.handins.inspection import Inspection, inspect
from ltgrade.handins.rounds import PollState
from ltgrade.release.assignment import AnsweredBy
from ltgrade.release.deadlines import Lateness, is_closed, is_closed_for_all
from ltgrade.release.live import LiveQuestion, drawn_question
from ltgrade.release.release import Release
from ltgrade.release.sheet import Sheet
from ltgrade.support.codes import digest
from ltgrade.support.errors import InputError

# Each tells more than the last. The first three are the assignment's `feedback`, and hold until closing.
Level = Literal["readability", "verdicts", "full", "marks", "solutions"]
VERDICTS = {
    "correct": "Correct",
    "partial": "Partly right",
    "incorrect": "Incorrect",
    "blank": "Not answered",
    "void": "Points given to everyone",
    "waiting": "Waiting for a person",
    "by hand": "Marked by hand",
}


@dataclass(frozen=True, slots=True)
class ToldPart:
    """Whatever may not be told is left empty."""

    shown: ShownPart
    response: str = ""
    reading: str = ""
    message: str = ""  # plain text
    verdict: str = ""  # one of `VERDICTS`
    points: Fraction | None = None
    followed: tuple[str, ...] = ()  # the labels of the earlier answers that it was judged from
    remark: str = ""  # the author's Markdown
    decision: str = ""
    ticked: tuple[str, ...] | None = None  # the ids of the rubric's items that apply, if it was marked so
    rubric: Rubric | None = None
    comments: tuple[Comment, ...] = ()
    own_key: str = ""
    worked: WorkedPart | None = None
    regrade: Regrade | None = None
    attachments: tuple[Attachment, ...] = ()
    is_machine_read: bool = False  # `response` is a machine's reading, and not a person's

    @property
    def verdict_text(self) -> str:
        return VERDICTS[self.verdict] + " by follow-through" * (
            self.verdict == "correct" and bool(self.followed)
        )

    @property
    def is_written(self) -> bool:
        return kind_of(self.shown.spec).manual


@dataclass(frozen=True)
class Told:
    sheet: Sheet
    level: Level
    parts: Mapping[str, ToldPart]  # by label
    concerns: frozenset[Concern]  # what waits for a person; the reasons may name a classmate
    is_marked: bool  # there is work of theirs to mark
    source: str
    lateness: Lateness | None
    inspection: Inspection | None  # until closing, of the hand-in that counts
    earned: Fraction | None = None  # by the parts that are marked
    score: Fraction | None = None  # after closing: with the penalty, or as entered by hand
    penalty: Fraction = Fraction(0)
    by_hand: bool = False
    decision: str = ""
    is_excused: bool = False
    sheets: tuple[Attachment, ...] = ()  # the pages of their scanned paper
    release_folder: Path = Path()  # where the files of their written answers are kept
    answered_by: AnsweredBy = "file"

    @property
    def is_early(self) -> bool:
        return self.level not in ("marks", "solutions")

    @property
    def is_clean(self) -> bool:
        """Whether the hand-in can be marked as it is. Only such a one costs an attempt."""
        return self.inspection is not None and self.inspection.is_clean and "file" not in self.concerns

    @property
    def waiting(self) -> list[str]:
        return [label for label, part in self.parts.items() if part.verdict == "waiting"]


@dataclass(frozen=True)
class ToldPoll:
    """What the hall may see of a live poll beyond its question."""

    tallies: Sequence[Mapping[str, int]] = ()  # by letter, for each round that had votes
    right: frozenset[str] = frozenset()
    worked: WorkedPart | None = None
    remarks: Mapping[str, str] = field(
        default_factory=dict
    )  # the author's Markdown on wrong options, by letter
    can_be_pooled: bool = False
    pooled: str = ""  # Markdown: what the problem makes of the last round's votes
    note: str = ""  # why there is no answer


def level_at(release: Release, now: datetime, closed: bool | None = None) -> Level:
    """The most that anyone is told. Keys wait for the whole class, since papers differ only in numbers."""
    if not (is_closed_for_all(release, now) if closed is None else closed):
        return release.assignment.feedback
    return "marks" if release.assignment.solutions == "never" else "solutions"


def level_for(paper: GradedPaper, now: datetime, closed: bool | None = None, asked: bool = False) -> Level:
    """The most that this student is told."""
    release, marks, level = paper.release, paper.marks, level_at(paper.release, now, closed)
    is_done = asked and (marks.parts or level == "marks" or is_closed(release.assignment, marks.id, now))
    return "solutions" if is_done else level


def told_digest(paper: GradedPaper, level: Level) -> str:
    """Under one release, equal digests mean equal feedback. It is empty if that cannot be promised."""
    file, marks, release = paper.hand_in, paper.marks, paper.release
    shown = [*file.sheets, *chain(*file.attachments.values())] if file else []
    if not all(is_at_hand(release.folder, attachment) for attachment in shown):
        return ""
    concerns, due = [item.concern for item in paper.review], release.assignment.due_for(marks.id)
    return digest(paper.paper_marks.inputs, replace(marks, parts=()), concerns, file, level, due)


def told(
    paper: GradedPaper,
    now: datetime,
    *,
    closed: bool | None = None,
    is_attempt: bool = True,
    asked: bool = False,
) -> Told:
    """All that the student may see of their graded paper at `now`.

    `closed` is for a front end that itself decides when the result is shown. `is_attempt` is false for a
    hand-in beyond the last attempt. `asked`: the instructor wants solutions given, closed or not.
    """
    release, marks = paper.release, paper.marks
    sheet, level = release.sheet(marks.id), level_for(paper, now, closed, asked)
    concerns = frozenset(item.concern for item in paper.review if item.concern != "regrade")
    seen = Told(sheet, level, {}, concerns, bool(marks.parts), marks.source, marks.lateness, None)
    seen = replace(seen, answered_by=release.assignment.answered_by)
    seen = replace(seen, is_excused=marks.status == "excused", release_folder=release.folder)
    seen = replace(seen, sheets=paper.hand_in.sheets if paper.hand_in and seen.is_marked else ())
    if seen.is_early:
        inspection = inspect(paper.hand_in, release, sheet) if paper.hand_in else None
        seen = replace(seen, inspection=inspection, concerns=concerns & {"file", "page"})
        # A verdict is paid for with an attempt. Anything less would let a student probe for free.
        level = level if is_attempt and seen.is_clean else "readability"
    else:
        seen = replace(
            seen, score=marks.score, penalty=marks.penalty, by_hand=marks.by_hand, decision=marks.decision
        )
    parts = {
        shown.label: _part(question, shown, mark, level, seen)
        for question in paper.marked.questions
        for shown, mark in zip(question.question.shown.parts, question.marks, strict=True)
        if shown.label not in paper.marked.unasked
    }
    for regrade in () if seen.is_early else marks.regrades:
        for mark in (mark for mark in marks.parts if mark.column == regrade.column):
            parts[mark.label] = replace(parts[mark.label], regrade=regrade)
    earned = marks.earned if seen.is_marked and level not in ("readability", "verdicts") else None
    return replace(seen, sheet=sheet.without(paper.marked.unasked), level=level, parts=parts, earned=earned)


def told_in_hall(
    release: Release,
    live: LiveQuestion,
    state: PollState,
    tallies: Sequence[Mapping[str, int]],
    on_phones: bool,
) -> ToldPoll:
    """The tallies and then the key, once the lecturer shows them. Phones obey `solutions: never`."""
    if state not in ("tally", "answer", "pooled"):
        return ToldPoll()
    seen = ToldPoll([tally for tally in tallies if tally])
    if state == "tally":
        return seen
    if on_phones and release.assignment.solutions == "never":
        return replace(seen, note="The answer is on the screen.")
    question, name = drawn_question(release, live), live.part.name
    no_key = replace(seen, note="This question's key cannot be trusted, so no answer is shown.")
    try:
        variant = release.variant(question)
        if f"{question.name}:{name}" in release.voided or name in release.stale_parts(question, variant):
            return no_key
        right = release.right_letters(question, live.part)
        remarks = {
            letter: text for letter, text in variant.option_feedback(name).items() if letter not in right
        }
        seen = replace(seen, right=right, worked=variant.worked(name), remarks=remarks)
    except InputError:
        return no_key
    try:
        pooled = variant.pooled(name, seen.tallies[-1]) if seen.tallies else ""
    except InputError:  # `verify` tries it on several classes, but cannot on all
        pooled = ""
    return replace(seen, can_be_pooled=bool(pooled), pooled=pooled if state == "pooled" else "")


def _part(question: MarkedQuestion, shown: ShownPart, mark: PartMark, level: Level, seen: Told) -> ToldPart:
    with_key = level == "solutions" and mark.status not in ("fault", "void")
    worked = question.worked(shown.name) if with_key else None
    rubric = question.rubric(shown.name) if with_key else None  # its items spell out the solution
    if not seen.is_marked:
        return ToldPart(shown, worked=worked, rubric=rubric)
    unconfirmed = question.unconfirmed.get(mark.label)
    if unconfirmed and not unconfirmed.stands:  # it may not be what they wrote
        mark = replace(mark, response="")
    reading = mark.reading
    verdict = mark.status if not mark.needs_review else "by hand" if seen.by_hand else "waiting"
    if seen.is_early:
        checked = (seen.inspection.parts if seen.inspection else {}).get(mark.label, CheckedPart("", "blank"))
        checked = checked if mark.response or not unconfirmed else CheckedPart("", "blank")
        reading = checked.reading
        if level == "readability":
            return ToldPart(shown, mark.response, reading, checked.message, attachments=mark.attachments)
        if level == "verdicts":
            return ToldPart(shown, mark.response, reading, verdict=verdict, attachments=mark.attachments)
    # Remarks on the options that were ticked or left out wrongly would spell out the key.
    has_many = shown.options and not kind_of(shown.spec).picks_one
    hides_remark = mark.status == "fault" or (has_many and not with_key)
    return ToldPart(
        shown,
        mark.response,
        reading,
        # Why a part is held, or its key failed, is between the TAs and the author, and may quote a key.
        message=mark.message if mark.status == "invalid" or not mark.needs_review else "",
        verdict=verdict,
        points=None if mark.needs_review else mark.points,
        followed=mark.followed,
        remark="" if hides_remark else question.feedback.get(mark.label, ""),
        decision="" if seen.is_early else mark.decision_in_words,
        ticked=mark.rubric if with_key else None,
        rubric=rubric,
        comments=() if seen.is_early else mark.comments,
        own_key=mark.own_key if with_key else "",
        worked=worked,
        attachments=mark.attachments,
        is_machine_read=unconfirmed is not None,
    )
