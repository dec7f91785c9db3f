"""A list of students."""

from dataclasses import dataclass
from functools import cached_property

from ltgrade.people.directory import Directory
from ltgrade.people.students import Student


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]
    system: str = "plain"  # which system exported it
    columns: tuple[str, ...] = ()  # the export's whole header, grade columns too

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.students)


def numbered_roster(copies: int) -> Roster:
    """Nameless papers s001, s002, ..., for `--copies`."""
    return Roster(tuple(Student(f"s{number:03d}") for number in range(1, copies + 1)))
