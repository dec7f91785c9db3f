"""The file for the grade import of Moodle's gradebook."""

import re
from collections.abc import Sequence

from ltgrade.lms.columns import Role
from ltgrade.lms.system import GradebookFormat, GradeColumn, Identity, ImportFile, Unmatchable

_GRADE_HEADING = re.compile(r"[^:]+: (.+) \([^()]+\)")
_KEYS = {Role.EMAIL: "Email address", Role.STUDENT_ID: "ID number", Role.LOGIN: "Username"}


def _title_in(heading: str) -> str | None:
    found = _GRADE_HEADING.fullmatch(heading)
    return found[1] if found and not heading.endswith(("(Percentage)", "(Letter)", "(Feedback)")) else None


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
    return ImportFile(rows, [f"In Moodle, map from `{key}` to `{key}`, and each score to its grade item."])


GRADEBOOK = GradebookFormat(_title_in, _write, takes_negative=False)
