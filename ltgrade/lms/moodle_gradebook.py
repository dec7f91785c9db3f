"""The file for the grade import of Moodle's gradebook."""

import re
from collections.abc import Sequence

from ltgrade.lms.columns import Role
from ltgrade.lms.system import GradebookFormat, GradeColumn, Identity, ImportFile, Unmatchable

_GRADE_HEADING = re.compile(
    r"[^:]+: (.+) \([^()]+\)|(.+)(?<! total) \(Real\)"
)  # an activity, or a manual item
_KEYS = {Role.EMAIL: "Email address", Role.STUDENT_ID: "ID number", Role.LOGIN: "Username"}


def _title_in(heading: str) -> str | None:
    found = _GRADE_HEADING.fullmatch(heading)
    is_in_points = not heading.endswith(("(Percentage)", "(Letter)", "(Feedback)"))
    return found[1] or found[2] if found and is_in_points else None


def _write(students: Sequence[Identity], columns: Sequence[GradeColumn]) -> ImportFile:
    # One column must identify everybody, since one unknown user aborts the whole import.
    complete = [
        role
        for role in _KEYS
        if len({student.by_role.get(role, "").casefold() for student in students} - {""}) == len(students)
    ]
    if not complete:
        raise Unmatchable("Moodle needs an email address, ID number or username that every student has")
    rows = [[*(_KEYS[role] for role in complete), *(column.heading or column.title for column in columns)]]
    for index, student in enumerate(students):
        rows.append([*(student.by_role[role] for role in complete), *(c.scores[index] for c in columns)])
    key = _KEYS[complete[0]]
    advice = f"In Moodle's gradebook, import it: map `{key}` to `{key}`, and each score to its grade item."
    return ImportFile(rows, [advice])


GRADEBOOK = GradebookFormat(
    _title_in,
    _write,
    takes_negative=False,
    takes_excess=False,
    if_maximum_unknown="Moodle does not scale them, and its usual maximum is 100; one below {} can abort the "
    "import. Give the assignment's grading worksheet as --roster, or the maximum as --out-of.",
)
