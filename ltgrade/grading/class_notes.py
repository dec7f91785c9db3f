"""What the staff should know of a whole class's marks."""

from collections import defaultdict
from collections.abc import Sequence

from ltgrade.grading.marks import ReviewItem, StudentMarks
from ltgrade.release.release import Release
from ltgrade.scans.recognizer import INSTALL_LINE, NO_MODEL
from ltgrade.support.wording import plural

NAMES_SHOWN = 5


def notes_on_blanks(students: Sequence[StudentMarks]) -> list[str]:
    blank = [
        student.id
        for student in students
        if student.status == "graded"
        and student.source
        and not student.by_hand
        and not any(part.is_answered or part.decision for part in student.parts)
    ]
    if not blank:
        return []
    return [f"Every answer is empty for {_some(blank)}. The blank file may have been handed in by mistake."]


def notes_on_handwriting(review: Sequence[ReviewItem]) -> list[str]:
    if not (unread := sum(NO_MODEL in item.reason for item in review)):
        return []
    return [
        f"{plural(unread, 'handwritten answer waits', 'handwritten answers wait')} for a person, because "
        f"{NO_MODEL}. Type each in with `ltgrade review`, or run `{INSTALL_LINE}` and grade again."
    ]


def notes_on_time(students: Sequence[StudentMarks], release: Release) -> list[str]:
    states = defaultdict(list)
    for student in students:
        if student.lateness and student.source:
            states[student.lateness.state].append(student.id)
    notes = []
    if unknown := states["unknown"]:
        notes.append(f"No hand-in time is known for {_some(unknown)}, so nothing was taken off for lateness.")
    if release.assignment.late is None and (late := states["too late"]):
        notes.append(
            f"Work from {_some(late)} came after their late days had run out. There is no `late:` policy, "
            "so it earns nothing."
        )
    is_free = release.assignment.late is None and not release.assignment.late_days
    if is_free and (late := states["late"] + states["marked late"]):
        notes.append(
            f"Work came late from {_some(late)}. There is no `late:` policy, so nothing was taken off."
        )
    return notes


def _some(ids: Sequence[str]) -> str:
    return ", ".join(ids) if len(ids) <= NAMES_SHOWN else f"{len(ids)} students"
