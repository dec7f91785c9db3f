"""The zip for Moodle's "Upload feedback files in a zip", with papers or feedback in it."""

import re
import zipfile
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from ltgrade.lms.columns import is_heading
from ltgrade.lms.handouts import Handouts
from ltgrade.lms.identities import counterparts, named
from ltgrade.lms.moodle import roster_participants, worksheet_participants
from ltgrade.lms.moodle_senders import senders_of
from ltgrade.lms.rosters import read_roster
from ltgrade.people.roster import Roster
from ltgrade.support.errors import InputError
from ltgrade.support.files import replacing
from ltgrade.support.tables import read_rows

_GET_WORKSHEET = "In the Moodle assignment, choose `Download grading worksheet`, and give it as --worksheet."
_SHOW_EMAILS = "The worksheet must show an email address or ID number that the roster has too."
_ANONYMOUS = (
    "With anonymous submissions, only a student's own file in Moodle's download tells their number. "
    "Reveal the identities and download the worksheet again, or use `ltgrade export mail`."
)


def participant_numbers(handouts: Handouts, worksheet: Path | None) -> tuple[dict[str, str], list[str]]:
    """By student id, with notes. Moodle hands out a file by its number, whatever name is beside it."""
    notes, cure = [], _GET_WORKSHEET
    senders = senders_of(handouts.graded.grades) if handouts.graded else {}
    numbers = {student_id: sender.number for student_id, sender in senders.items()}
    is_anonymous = any(not sender.name for sender in senders.values())
    if worksheet:
        rows = worksheet_participants(read_rows(worksheet, is_heading))
        if not rows:
            raise InputError("is not a Moodle grading worksheet", worksheet, cure=_GET_WORKSHEET)
        if is_anonymous := not any(row.name or row.ids for row in rows):
            listed = {row.number for row in rows}
            numbers = {student_id: number for student_id, number in numbers.items() if number in listed}
        else:
            numbers, cure = _from_worksheet(handouts.roster, worksheet), _SHOW_EMAILS
    elif not numbers and (own := roster_participants(handouts.roster)):
        numbers = {participant.ids[0]: participant.number for participant in own}
        notes.append(
            "The numbers are the roster's. If it is another assignment's worksheet, give --worksheet."
        )
    cure = _ANONYMOUS if is_anonymous else cure
    uses = Counter(numbers.values())
    numbers = {key: number for key, number in numbers.items() if uses[number] == 1}
    lacking = [handout.student for handout in handouts.each if handout.student.id not in numbers]
    if lacking and len(lacking) == len(handouts.each):
        raise InputError("no student's Moodle participant number is known", worksheet, cure=cure)
    if lacking:
        notes.append(f"Left out, with no participant number: {named(lacking)}. {cure}")
    return numbers, notes


def write_feedback_zip(handouts: Handouts, numbers: Mapping[str, str], path: Path) -> int:
    """Returns how many students are in it."""
    reached = [handout for handout in handouts.each if handout.student.id in numbers]
    with (
        replacing(path) as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        for handout in reached:
            # Moodle cuts the folder's name at each `_`, and takes the second piece for the number.
            name = " ".join(re.findall(r"[^\W_]+", handout.student.name))[:60] or "Participant"
            folder = f"{name}_{numbers[handout.student.id]}_assignsubmission_file_"
            for shown, file in handout.files.items():
                archive.write(file, f"{folder}/{shown}")
    handouts.record_sending(handout.student.id for handout in reached)
    return len(reached)


def _from_worksheet(roster: Roster, path: Path) -> dict[str, str]:
    worksheet = read_roster(path)
    numbers = {participant.ids[0]: participant.number for participant in roster_participants(worksheet)}
    return {
        key: numbers[other.id]
        for key, other in counterparts(roster, worksheet).items()
        if other.id in numbers
    }
