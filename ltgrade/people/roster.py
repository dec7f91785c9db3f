"""A list of students."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ltgrade.people.directory import Directory
from ltgrade.people.students import Student
from ltgrade.support.errors import InputError

PLAIN = "plain"


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]
    system: str = PLAIN  # which system exported it
    columns: tuple[str, ...] = ()  # the export's whole header, grade columns too
    maxima: Mapping[str, str] = field(default_factory=dict)  # by heading, if the export has a row of them
    left_out: tuple[tuple[Student, str], ...] = ()  # listed but not in the class, with why; never stored

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.students)


def numbered_roster(copies: int) -> Roster:
    """Nameless papers s001, s002, ..., for `--copies`."""
    return Roster(tuple(Student(f"s{number:03d}") for number in range(1, copies + 1)))


def refuse_only_copies(students: Iterable[Student], cure: str, folder: Path | None = None) -> None:
    """For an export that is addressed to people."""
    if {student.is_copy for student in students} == {True}:
        what = "these are numbered copies, and nothing says which student has which"
        raise InputError(what, folder, cure=cure)
