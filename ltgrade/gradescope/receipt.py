"""What a student may learn at once: how their file was read. No key is consulted here."""

from dataclasses import dataclass
from textwrap import shorten

from ltgrade.answers.answer_file import AnswerFile
from ltgrade.answers.checking import CheckedPart, check_answers
from ltgrade.gradescope.grading import Graded
from ltgrade.grading.directory import plain_code
from ltgrade.grading.matching import redrawn_since
from ltgrade.handins.submission import Submission
from ltgrade.people.students import folded
from ltgrade.release.release import Release

FILES_LISTED = 10
LINES_LISTED = 200
_LONGEST = 300


@dataclass(frozen=True)
class Receipt:
    is_clean: bool
    text: str


def receipt_for(graded: Graded, release: Release) -> Receipt:
    student_id, counted = graded.marks.id, graded.counted
    doubted = {item.source for item in graded.review if item.concern == "file"}
    others = [file for file in graded.files if file.source in doubted and file is not counted]
    lines = [f"{_name(file)}: {_file_fault(file, student_id, release)}" for file in others[:FILES_LISTED]]
    if counted is None:
        return Receipt(False, "\n".join(lines or ["There is no answer file in this submission."]))
    specs = {part.label: part.spec for q in graded.paper.questions for part in q.question.shown.parts}
    as_read = AnswerFile(answers=dict(counted.answers), doubts=dict(counted.doubts), strays=counted.strays)
    check = check_answers(as_read, specs)
    lines += [f"{_name(counted)} was read like this:", *map(_part_line, check.parts[:LINES_LISTED])]
    lines += check.faults[:LINES_LISTED]
    if redrawn := redrawn_since(counted, student_id, release):
        lines.append("Your paper has changed since this file was made. Use your newest answer file.")
    return Receipt(check.ok and not others and not redrawn, "\n".join(lines))


def _name(file: Submission) -> str:
    return file.source.partition("/")[2][-_LONGEST:]


def _part_line(part: CheckedPart) -> str:
    if part.status == "fault":
        return f"{part.label}: PLEASE CHECK. {part.message}"
    return f"{part.label}: {shorten(part.reading, _LONGEST) if part.status == 'read' else '(blank)'}"


def _file_fault(file: Submission, student_id: str, release: Release) -> str:
    """The grader's own reasons may name a classmate, so they are for staff."""
    if file.fault:
        return f"it cannot be read: {file.fault.rstrip('.')}."
    if file.assignment and folded(file.assignment) != folded(release.assignment.id):
        return f"it is for another assignment, not for {release.assignment.id}."
    code = release.code(student_id)
    has_other_name = file.student and folded(file.student) != folded(student_id)
    if has_other_name or (file.paper and plain_code(file.paper) != plain_code(code)):
        return f"it does not name your paper. Yours has `student: {student_id}` and `paper: {code}`."
    return "it is unclear whether this file should count. Hand in one answer file only."
