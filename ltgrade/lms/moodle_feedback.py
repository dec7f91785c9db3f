"""The zip for Moodle's "Upload multiple feedback files in a zip", with papers or feedback in it."""

import re
import zipfile
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from ltgrade.lms.handouts import Handouts
from ltgrade.lms.identities import counterparts, named, same_name
from ltgrade.lms.moodle import participant_in, roster_participants
from ltgrade.lms.rosters import read_roster
from ltgrade.people.roster import Roster
from ltgrade.support.errors import InputError
from ltgrade.support.files import replacing

_GET_WORKSHEET = "In the Moodle assignment, choose `Download grading worksheet`, and give it as --worksheet."


def participant_numbers(handouts: Handouts, worksheet: Path | None) -> tuple[dict[str, str], list[str]]:
    """By student id, with notes. Moodle hands out a file by its number, whatever name is beside it."""
    notes = []
    if worksheet:
        numbers = _from_worksheet(handouts.roster, worksheet)
    else:
        numbers = _from_graded_files(handouts)
        if not numbers and (own := roster_participants(handouts.roster)):
            numbers = {participant.ids[0]: participant.number for participant in own}
            notes.append(
                "The numbers are the roster's. If it is another assignment's worksheet, give --worksheet."
            )
    uses = Counter(numbers.values())
    numbers = {key: number for key, number in numbers.items() if uses[number] == 1}
    lacking = [handout.student for handout in handouts.each if handout.student.id not in numbers]
    if lacking and len(lacking) == len(handouts.each):
        raise InputError("no student's Moodle participant number is known", worksheet, cure=_GET_WORKSHEET)
    if lacking:
        advice = "" if worksheet else f" {_GET_WORKSHEET}"
        notes.append(f"Left out, with no participant number: {named(lacking)}.{advice}")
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
    if not numbers:
        raise InputError("is not a Moodle grading worksheet", path, cure=_GET_WORKSHEET)
    return {
        key: numbers[other.id]
        for key, other in counterparts(roster, worksheet).items()
        if other.id in numbers
    }


def _from_graded_files(handouts: Handouts) -> dict[str, str]:
    """A file may have been graded for someone other than its sender, so the names must agree."""
    return {
        handout.student.id: participant.number
        for handout in handouts.each
        if (participant := participant_in(re.split("/|: ", handout.source)))
        and same_name(participant.name, handout.student.name)
    }
