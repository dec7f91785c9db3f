"""Moodle's grading worksheet as a gradebook of one column. It alone takes grades for anonymous work."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ltgrade.grading.marks import Grades
from ltgrade.lms.columns import heading_key
from ltgrade.lms.moodle import Participant, roster_participants
from ltgrade.lms.moodle_gradebook import GRADEBOOK
from ltgrade.lms.moodle_senders import senders_of
from ltgrade.lms.rosters import RosterReading
from ltgrade.lms.scores import GradesFolder
from ltgrade.lms.system import GradebookFormat, GradeColumn, Identity, ImportFile
from ltgrade.people.roster import Roster
from ltgrade.support.errors import InputError
from ltgrade.support.tables import Row, unguard

_MAXIMUM = re.compile(r"\d+[.,]\d+")
_NO = frozenset(heading_key(word) for word in re.findall(r"\w+", "no nein non nee não nej nei нет 否 いいえ"))
_LOCKED = (
    "left out, since the worksheet cannot change a grade that is locked or overridden in Moodle's gradebook, "
    "as an import there makes it: {}. Give the gradebook's export as --roster instead."
)
_UPLOAD = (
    "In the Moodle assignment, choose `Upload grading worksheet`. Moodle skips a student whose grade or "
    "feedback has changed since the worksheet was downloaded, so upload this before any feedback files."
)
_ANONYMOUS = "The worksheet does not say who is who, so it takes scores only for files of Moodle's download."


@dataclass(frozen=True)
class Worksheet:
    roster: Roster
    form: GradebookFormat
    notes: tuple[str, ...]


def as_worksheet(reading: RosterReading, path: Path, folders: Sequence[GradesFolder]) -> Worksheet | None:
    """None if the roster is some other export."""
    roster, headings = reading.roster, reading.roster.columns
    participants = {participant.ids[0]: participant for participant in roster_participants(roster)}
    if not participants:
        return None
    grade, maximum, changeable, modified = _positions(headings, list(reading.rows.values()), path)
    # A row that shows no identifier has its participant number for an id.
    unknown = [participant for key, participant in participants.items() if key == participant.number]
    owners = _owners(folders[0].grades, unknown) if unknown and len(folders) == 1 else {}
    students, locked = [], set()
    for student in roster.students:
        row = reading.rows[student.id]
        if student.id in participants and student.id == participants[student.id].number:
            if student.id not in owners:
                continue
            student = replace(folders[0].roster.directory.students[owners[student.id]], cells=student.cells)
        cells = {headings[index]: unguard(row.cell(index)) for index in (grade, modified)}
        students.append(
            replace(student, cells={**student.cells, **{h: c for h, c in cells.items() if c != "-"}})
        )
        if changeable is not None and heading_key(row.cell(changeable)) in _NO:
            locked.add(student.id)
    if not students:
        cure = "Give this assignment's worksheet, and the one grades folder that was made from its download."
        raise InputError("none of these participants sent a file that was graded", path, cure=cure)
    form = replace(
        GRADEBOOK,
        title_in=lambda heading: heading if heading == headings[grade] else None,
        write=partial(_write, list(reading.roles), headings[modified]),
        only_column=headings[grade],
        locked=frozenset(locked),
        if_locked=_LOCKED,
    )
    maxima = {headings[grade]: next(iter(reading.rows.values())).cell(maximum)}
    return Worksheet(
        replace(roster, students=tuple(students), maxima=maxima), form, (_ANONYMOUS,) * bool(unknown)
    )


def _positions(headings: Sequence[str], rows: Sequence[Row], path: Path) -> tuple[int, int, int | None, int]:
    """Of `Grade`, `Maximum grade`, `Grade can be changed` and `Last modified (grade)`, in any language."""
    keys = [heading_key(heading) for heading in headings]
    constant = [
        index
        for index in range(1, len(keys))
        if len({row.cell(index) for row in rows}) == 1 and _MAXIMUM.fullmatch(rows[0].cell(index))
    ]
    maximum = keys.index("maximumgrade") if "maximumgrade" in keys else max(constant, default=None)
    times = [index for index, heading in enumerate(headings) if re.search("[(（]", heading)]
    if not maximum or not times or len(times) + ("lastmodifiedgrade" in keys) < 2:
        cure = "Give the worksheet as Moodle wrote it, of an assignment that is graded in points."
        raise InputError("this worksheet has no maximum grade, or no time of grading", path, cure=cure)
    changeable = times[0] - 1 if times[0] - 1 > maximum else None
    if "gradecanbechanged" in keys:
        changeable = keys.index("gradecanbechanged")
    modified = keys.index("lastmodifiedgrade") if "lastmodifiedgrade" in keys else times[1]
    return keys.index("grade") if "grade" in keys else maximum - 1, maximum, changeable, modified


def _owners(grades: Grades, participants: Sequence[Participant]) -> dict[str, str]:
    """The student behind each of these participant numbers, where that is known."""
    listed = {participant.number for participant in participants}
    return {sender.number: key for key, sender in senders_of(grades).items() if sender.number in listed}


def _write(
    identifying: Sequence[str], modified: str, students: Sequence[Identity], columns: Sequence[GradeColumn]
) -> ImportFile:
    """Without the feedback comments, which Moodle would write over its own."""
    [column] = columns
    rows = [[*identifying, modified, column.heading]]
    for student, score in zip(students, column.scores, strict=True):
        rows.append([*(student.cells.get(heading_key(h), "") for h in (*identifying, modified)), score])
    return ImportFile(rows, [_UPLOAD])
