"""The receipt for a hand-in, as a page or as JSON."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from ltgrade.answers.checking import CheckedPart
from ltgrade.grading.batch import grade_student
from ltgrade.grading.disclosure import ToldPart, level_at, told
from ltgrade.handins.attachments import ATTACHMENT, Attachment, listed
from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.inspection import Inspection
from ltgrade.handins.receiving import Standing
from ltgrade.handins.store import Receipt
from ltgrade.release.assignment import Assignment
from ltgrade.release.dates import format_moment
from ltgrade.release.deadlines import in_course_zone, lateness
from ltgrade.render.markdown import plain_text
from ltgrade.support.wording import format_points, out_of
from ltgrade.web.classroom import Snapshot
from ltgrade.web.pages import GRADER

# The server's words, which programs may rely on. By a part's verdict; any other waits for a person.
_VERDICTS = {
    "correct": "right",
    "partial": "partly right",
    "incorrect": "wrong",
    "void": "voided",
    "blank": "",
    "": "",
}


def verdict_for(status: str) -> str:
    return _VERDICTS.get(status, "for a person to mark")


@dataclass(frozen=True)
class Line:
    label: str
    typed: str
    format_error: str
    reading: CheckedPart | None
    verdict: str
    points: str
    message: str  # plain text
    remark: str  # the author's Markdown
    is_written: bool
    files: tuple[Attachment, ...]


@dataclass(frozen=True)
class ReceiptPage:
    receipt: Receipt
    headline: str
    notes: list[str]
    lines: list[Line]
    score: str = ""

    def as_json(self) -> dict[str, Any]:
        receipt = self.receipt
        return {
            "accepted": receipt.accepted,
            "readable": not receipt.format_errors,
            "receipt": receipt.code,
            "time": receipt.time.isoformat(),
            "sha256": receipt.digest,
            "message": " ".join([self.headline, *self.notes]),
            "score": self.score,
            "parts": [
                {
                    "label": line.label,
                    "typed": line.typed,
                    "reading": line.reading.reading if line.reading else "",
                    **({"files": [*map(ATTACHMENT.write, line.files)]} if line.files else {}),
                    "unreadable": line.format_error,
                    "verdict": line.verdict,
                    "points": line.points,
                    "feedback": f"{line.message} {plain_text(line.remark) if line.remark else ''}".strip(),
                }
                for line in self.lines
            ],
        }


def moment(assignment: Assignment, time: datetime) -> str:
    return format_moment(in_course_zone(assignment, time).replace(microsecond=0))


def receipt_page(
    snapshot: Snapshot, receipt: Receipt, standing: Standing, file: HandIn, found: Inspection
) -> ReceiptPage:
    """`file` is the hand-in that the receipt is for, and `found` is how it reads."""
    release, sheet = snapshot.release, snapshot.sheet(receipt.student)
    headline, notes = _headline(receipt), _notes(snapshot, receipt, standing)
    if not receipt.accepted or receipt.paper != sheet.paper:
        return ReceiptPage(receipt, headline, notes, [])
    seen, repeated = None, standing.repeated_by(receipt)
    if level_at(release, receipt.time, closed=False) != "readability":  # else marking would only cost time
        with GRADER:
            # On its own paper, whoever else the link's id might fit.
            own = replace(file, owner_ids=(), student=sheet.student, time=(repeated or receipt).time)
            is_attempt = receipt.state in ("attempt", "repeat")
            paper = grade_student(release, sheet.student, [own])
            seen = told(paper, receipt.time, closed=False, is_attempt=is_attempt)
    parts = seen.parts if seen else {part.label: ToldPart(part) for part in sheet.parts()}
    lines = [
        _line(part, found.parts.get(label, CheckedPart(label, "blank")), file.attachments.get(label, ()))
        for label, part in parts.items()
    ]
    score = ""
    if seen and seen.earned is not None:
        score = out_of(seen.earned, sheet.points) + " so far" * bool(seen.waiting)
        score += ", before the late penalty" * bool(seen.lateness and seen.lateness.share)
    return ReceiptPage(receipt, headline, notes, lines, score)


def _line(part: ToldPart, checked: CheckedPart, files: tuple[Attachment, ...]) -> Line:
    followed = f"Judged from your own answer to {', '.join(part.followed)}." if part.followed else ""
    return Line(
        label=checked.label,
        typed=checked.typed.strip(),
        format_error=checked.message,
        reading=checked if checked.status == "read" and not part.is_written else None,
        verdict=verdict_for(part.verdict),
        points="" if part.points is None else out_of(part.points, part.shown.points),
        message=f"{part.message} {followed}".strip() if part.verdict else "",
        remark=part.remark,
        is_written=part.is_written,
        files=files,
    )


def _headline(receipt: Receipt) -> str:
    return {
        "attempt": "Handed in.",
        "unreadable": "Handed in, but not all of it can be read.",
        "repeat": "Handed in, with no answer changed.",
        "unusable": "Not accepted.",
        "closed": "Not accepted: hand-in has closed.",
        "spent": "Not accepted: you have no attempts left.",
    }[receipt.state]


def _notes(snapshot: Snapshot, receipt: Receipt, standing: Standing) -> list[str]:
    assignment, latest = snapshot.assignment, standing.latest
    if receipt.paper != snapshot.sheet(receipt.student).paper:
        return ["Your paper has been changed since. Look at it again, and hand in anew."]
    notes = (
        [receipt.format_errors[""]]
        if "" in receipt.format_errors and receipt.state in ("unusable", "unreadable")
        else []
    )
    if receipt.state == "unreadable":
        notes.append("Correct what cannot be read and hand in again, or it is graded as it stands.")
        notes += ["This cost no attempt."] * (assignment.attempts is not None)
        notes += ["Verdicts come once every answer can be read."] * (assignment.feedback != "readability")
    if repeated := standing.repeated_by(receipt):
        notes.append(f"These are the answers that you handed in on {moment(assignment, repeated.time)}.")
        notes += ["This cost no attempt."] * (assignment.attempts is not None)
        receipt = repeated
    late = lateness(assignment, receipt.student, receipt.time)
    if receipt.accepted and late and late.days:
        cost = f", which costs {format_points(100 * late.share)}% of the score" if late.share else ""
        notes.append(f"It is {late}{cost}.")
    if latest and latest.number == receipt.number and standing.left_out:
        notes.append(
            f"It has no answer to {', '.join(standing.left_out)}, which you had answered before. "
            "Only your last hand-in is graded."
        )
    if latest and latest.number == receipt.number and standing.files_left_out:
        notes.append(f"It no longer has {listed(standing.files_left_out)}, which you had handed in before.")
    if latest and latest.number != receipt.number:
        which = "You handed in again" if receipt.accepted else "What stands is your hand-in"
        notes.append(f"{which} on {moment(assignment, latest.time)}.")
    if standing.attempts_left is not None and not standing.closed and receipt.state != "spent":
        notes.append(f"Attempts left: {standing.attempts_left} of {assignment.attempts}.")
    return notes
