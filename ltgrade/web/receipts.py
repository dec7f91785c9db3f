"""What a student is told about a hand-in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from typing import Any

from ltgrade import answers
from ltgrade.answers.checking import CheckedPart, check_answer
from ltgrade.bank.shown import ShownPart
from ltgrade.grading.marks import PartMark
from ltgrade.grading.paper import mark_paper
from ltgrade.handins.store import HandIn, attempts_used, latest_accepted
from ltgrade.release.assignment import Assignment
from ltgrade.release.dates import format_moment
from ltgrade.release.deadlines import in_course_zone, is_closed, is_past_due, lateness
from ltgrade.render.markdown import plain_text
from ltgrade.support.points import format_points
from ltgrade.web.classroom import Edition
from ltgrade.web.pages import GRADER

# By a part's status; any other waits for a person.
_VERDICTS = {
    "correct": "right",
    "partial": "partly right",
    "incorrect": "wrong",
    "void": "voided",
    "blank": "",
}


def verdict_for(status: str) -> str:
    return _VERDICTS.get(status, "for a person to mark")


@dataclass(frozen=True)
class Standing:
    """Where a student stands with the paper that they have now."""

    latest: HandIn | None  # the last accepted
    attempts_left: int | None
    closed: bool
    late: bool
    dropped: tuple[str, ...]  # parts that `latest` leaves blank, though the one before it answered them

    @property
    def may_hand_in(self) -> bool:
        return not self.closed and self.attempts_left != 0


def standing_of(edition: Edition, student_id: str, handins: list[HandIn], now: datetime) -> Standing:
    assignment, code = edition.assignment, edition.sheet(student_id).paper
    current = [handin for handin in handins if handin.paper == code]
    left = None if assignment.attempts is None else max(0, assignment.attempts - attempts_used(current))
    closed, late = is_closed(assignment, student_id, now), is_past_due(assignment, student_id, now)
    last_two = [handin.answers for handin in current if handin.accepted][-2:]
    dropped = tuple(label for label in last_two[0] if label not in last_two[-1]) if last_two else ()
    return Standing(latest_accepted(current), left, closed, late, dropped)


@dataclass(frozen=True)
class Line:
    label: str
    typed: str
    slip: str = ""
    reading: CheckedPart | None = None
    verdict: str = ""
    points: str = ""
    remark: str = ""  # plain text
    feedback: str = ""  # the author's Markdown


@dataclass(frozen=True)
class Receipt:
    handin: HandIn
    headline: str
    notes: list[str]
    lines: list[Line]
    score: str = ""

    def as_json(self) -> dict[str, Any]:
        handin = self.handin
        return {
            "accepted": handin.accepted,
            "readable": not handin.slips,
            "receipt": handin.receipt,
            "time": handin.time.isoformat(),
            "sha256": handin.digest,
            "message": " ".join([self.headline, *self.notes]),
            "score": self.score,
            "parts": [
                {
                    "label": line.label,
                    "typed": line.typed,
                    "reading": line.reading.reading if line.reading else "",
                    "unreadable": line.slip,
                    "verdict": line.verdict,
                    "points": line.points,
                    "feedback": f"{line.remark} {plain_text(line.feedback) if line.feedback else ''}".strip(),
                }
                for line in self.lines
            ],
        }


def moment(assignment: Assignment, time: datetime) -> str:
    return format_moment(in_course_zone(assignment, time).replace(microsecond=0))


def receipt_for(
    edition: Edition, handin: HandIn, standing: Standing, known: Mapping[str, CheckedPart]
) -> Receipt:
    """`known` has those of its answers that are already read, by label."""
    sheet, level = edition.sheet(handin.student), edition.assignment.feedback
    headline, notes = _headline(handin), _notes(edition, handin, standing)
    if not handin.accepted or handin.paper != sheet.paper:
        return Receipt(handin, headline, notes, [])
    with GRADER:
        lines = [_line(part, handin, known) for part in sheet.parts()]
        # A verdict is paid for with an attempt. Anything less would let a student probe for free.
        if handin.state != "attempt" or level == "readability":
            return Receipt(handin, headline, notes, lines)
        marked = mark_paper(edition.release, handin.student, handin.answers)
    feedback = {label: text for question in marked.questions for label, text in question.feedback.items()}
    # Remarks on the options that were ticked or left out wrongly would spell out the key.
    feedback |= {p.label: "" for p in sheet.parts() if p.options and not answers.kind_of(p.spec).picks_one}
    lines = [
        _judged(line, mark, feedback.get(mark.label, ""), level == "full")
        for line, mark in zip(lines, marked.parts, strict=True)
    ]
    score = _out_of(marked.score, marked.max) + (" so far" if marked.needs_review else "")
    if (late := lateness(edition.assignment, handin.student, handin.time)) and late.share:
        score += ", before the late penalty"
    return Receipt(handin, headline, notes, lines, score if level == "full" else "")


def _line(part: ShownPart, handin: HandIn, known: Mapping[str, CheckedPart]) -> Line:
    label = part.label
    typed, slip = handin.answers.get(label, ""), handin.slips.get(label, "")
    if not typed or slip or answers.KINDS[part.spec.kind].manual:
        return Line(label, typed, slip)
    checked = known.get(label) or check_answer(label, typed, part.spec)
    return Line(label, typed, checked.message, checked if checked.status == "read" else None)


def _judged(line: Line, mark: PartMark, feedback: str, in_full: bool) -> Line:
    line = replace(line, verdict=verdict_for(mark.status))
    # A fault's message is for staff, and may hold the key.
    if not in_full or mark.status in ("fault", "manual"):
        return line
    followed = f"Judged from your own answer to {', '.join(mark.followed)}." if mark.followed else ""
    remark = f"{mark.message} {followed}".strip()
    return replace(line, points=_out_of(mark.points, mark.worth), remark=remark, feedback=feedback)


def _out_of(points: Fraction, worth: Fraction) -> str:
    return f"{format_points(points)} of {format_points(worth)}"


def _headline(handin: HandIn) -> str:
    return {
        "attempt": "Handed in.",
        "unreadable": "Handed in, but not all of it can be read.",
        "unusable": "Not accepted.",
        "closed": "Not accepted: hand-in has closed.",
        "spent": "Not accepted: you have no attempts left.",
    }[handin.state]


def _notes(edition: Edition, handin: HandIn, standing: Standing) -> list[str]:
    assignment, latest = edition.assignment, standing.latest
    if handin.paper != edition.sheet(handin.student).paper:
        return ["Your paper has been changed since. Look at it again, and hand in anew."]
    notes = [handin.slips[""]] if "" in handin.slips and handin.state in ("unusable", "unreadable") else []
    if handin.state == "unreadable":
        notes.append("Put it right and hand in again; otherwise it is graded as it stands.")
        notes += ["This cost no attempt."] * (assignment.attempts is not None)
        notes += ["Verdicts come once every answer can be read."] * (assignment.feedback != "readability")
    late = lateness(assignment, handin.student, handin.time)
    if handin.accepted and late and late.days:
        cost = f", which costs {format_points(100 * late.share)}% of the score" if late.share else ""
        notes.append(f"It is {late}{cost}.")
    if latest and latest.number == handin.number and standing.dropped:
        notes.append(
            f"It has no answer to {', '.join(standing.dropped)}, which you had answered before. "
            "Only your last hand-in is graded."
        )
    if latest and latest.number != handin.number:
        which = "You handed in again" if handin.accepted else "What stands is your hand-in"
        notes.append(f"{which} on {moment(assignment, latest.time)}.")
    if standing.attempts_left is not None and not standing.closed and handin.state != "spent":
        notes.append(f"Attempts left: {standing.attempts_left} of {assignment.attempts}.")
    return notes
