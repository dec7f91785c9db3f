"""The course's class, so that a student joins or drops once. It is kept in `out/course/class.json`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ltgrade.course.course import Course
from ltgrade.lms.identities import compare
from ltgrade.people.directory import Directory
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.release import paths
from ltgrade.release.release import Release
from ltgrade.release.release_file import ROSTER
from ltgrade.support.errors import InputError
from ltgrade.support.files import write_atomically
from ltgrade.support.locks import holding
from ltgrade.support.versioned_json import read_versioned

FORMAT = 1


@dataclass
class ClassList:
    folder: Path  # the course file, which commands take in place of a release's folder
    roster: Roster = field(default_factory=lambda: Roster(()))  # everyone who ever joined
    dropped: list[str] = field(default_factory=list)
    amendments: list[dict[str, Any]] = field(default_factory=list)

    @property
    def directory(self) -> Directory:
        return self.roster.directory

    def in_class(self, student_id: str) -> bool:
        return student_id in self.directory.students and student_id not in self.dropped

    def students(self) -> list[Student]:
        return [student for student in self.roster.students if student.id not in self.dropped]

    @property
    def present(self) -> Roster:
        return replace(self.roster, students=tuple(self.students()))

    def ids_in(self, release: Release) -> dict[str, str]:
        """The release's id of each who has a paper there, dropped or not, by the course's."""
        ours, theirs = self.directory.students, release.directory.students
        if all(name in ours and ours[name].name == student.name for name, student in theirs.items()):
            return {name: name for name in theirs}
        return {name: other.id for name, other in compare(self.roster, release.roster).pairs.items()}


@contextmanager
def locked_course(course: Course) -> Iterator[None]:
    """Held by whoever changes the class or the term's grades. It is taken before any release's lock."""
    course.folder.mkdir(parents=True, exist_ok=True)
    with holding(course.folder / paths.LOCK.name, course.file):
        yield


def load_class(course: Course, required: bool = True) -> ClassList:
    file = course.out / paths.CLASS_LIST
    if not file.is_file():
        if required:
            raise InputError(
                "the course has no papers yet", course.file, cure=f"Run `{course.command('generate')}`."
            )
        return ClassList(course.file)

    def read(data: dict[str, Any]) -> ClassList:
        roster = replace(ROSTER.read(data["roster"]), maxima=dict(data["maxima"]))
        return ClassList(course.file, roster, list(data["dropped"]), list(data["amendments"]))

    return read_versioned(file, FORMAT, read, "Restore it from a backup.")


def save_class(course: Course, class_list: ClassList) -> None:
    data = {
        "format": FORMAT,
        "roster": ROSTER.write(class_list.roster),
        "maxima": class_list.roster.maxima,
        "dropped": class_list.dropped,
        "amendments": class_list.amendments,
    }
    write_atomically(course.out / paths.CLASS_LIST, json.dumps(data) + "\n")
