"""What the module of one LMS tells the rest of the package. `registry` lists those modules."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from ltgrade.handins.hand_in import Delivery, HandIn
from ltgrade.lms.archives import Member
from ltgrade.lms.columns import Role
from ltgrade.people.roster import Roster
from ltgrade.support.tables import Row


@dataclass(frozen=True)
class RosterFormat:
    # Given the `heading_key`s and the rows below them: whether the export is this system's.
    recognise: Callable[[Sequence[str], Sequence[Row]], bool]
    # Given the same: the roles, by position, of the columns whose heading alone would mislead.
    own_roles: Callable[[Sequence[str], Sequence[Row]], Mapping[int, Role]] = lambda keys, rows: {}
    # Given a row's name and its cells by role: why it is no student, or "".
    not_a_student: Callable[[str, Mapping[Role, str]], str] = lambda name, cells: ""
    # An id without the wrapping that the system puts around it.
    unwrap: Callable[[str, Role], str] = lambda cell, role: cell
    # Given the `heading_key`s and the rows: whether `Status` is that of a hand-in, and not of an enrolment.
    is_of_hand_ins: Callable[[Sequence[str], Sequence[Row]], bool] = lambda keys, rows: False
    # Given the `heading_key`s: what to know about whom such an export lists, or "".
    caution: Callable[[Sequence[str]], str] = lambda keys: ""


@dataclass(frozen=True)
class Claim(Delivery):
    """What a system's own data says about one file of a download, and how to open that file."""

    depth: int  # which part of the file's path the system named
    name: str = ""  # the rest of that part, if the student chose it
    extract: Callable[[bytes], bytes] | None = None  # takes typed-in text out of the system's page


@dataclass(frozen=True)
class Download:
    """The files of one zip, or all the loose files that were named."""

    members: Sequence[Member]
    beside: Sequence[Member] = ()  # unclaimed files outside the zip, such as a grading worksheet
    roster: Roster | None = None


@dataclass(frozen=True)
class Identity:
    """One student, in the terms that any gradebook may ask for."""

    name: str
    by_role: Mapping[Role, str]  # unwrapped, and never empty
    cells: Mapping[str, str]  # as exported, by `heading_key`; empty if another system exported them


@dataclass(frozen=True)
class GradeColumn:
    title: str
    heading: str  # the export's own heading, or "" if the gradebook has no such column yet
    maximum: str
    scores: Sequence[str]  # one for each student, and never blank: a blank may erase a grade


@dataclass(frozen=True)
class ImportFile:
    rows: Sequence[Sequence[str]]
    advice: Sequence[str] = ()  # what to know before uploading it


@dataclass(frozen=True)
class GradebookFormat:
    # The title in a heading of the system's export, or None if no assignment's scores stand under it.
    title_in: Callable[[str], str | None]
    # Raises `Unmatchable` if the system could not tell who a row is about.
    write: Callable[[Sequence[Identity], Sequence[GradeColumn]], ImportFile]
    maximum_in: Callable[[str], str | None] = lambda heading: None
    quote_all: bool = False
    takes_negative: bool = True
    takes_excess: bool = True  # scores above the column's maximum
    # Given the rows below an export's header: the one that holds each column's maximum.
    maxima_row: Callable[[Sequence[Row]], Row | None] = lambda rows: None
    # Given an export's cell that is not empty: whether it holds a grade, and no mere placeholder.
    is_grade: Callable[[str], bool] = lambda cell: cell != "-"
    # How to learn the maximum, or what follows from not knowing it. `{}` stands for ours.
    if_maximum_unknown: str = "Give a new export that has the column as --roster, or scale with --out-of."
    # For a file that belongs to one assignment: the heading of its scores, the ids of the students whose
    # grade it cannot change, and what to say of them, with `{}` for their names.
    only_column: str = ""
    locked: frozenset[str] = frozenset()
    if_locked: str = "{}"


def first_group(find: Callable[[str], re.Match[str] | None]) -> Callable[[str], str | None]:
    """Makes a `title_in` or a `maximum_in` of a pattern's `fullmatch` or `search`."""
    return lambda heading: found[1] if (found := find(heading)) else None


class Unmatchable(Exception):
    """`str()` names the identifier that the system needs and some student lacks."""


@dataclass(frozen=True)
class System:
    name: str  # as typed on the command line and kept in a release
    title: str
    roster: RosterFormat
    claims: Callable[[Download], Iterable[tuple[Member, Claim]]]
    gradebook: GradebookFormat | None = None
    # What the system says of students who have no file in a download.
    without_files: Callable[[Download], Iterable[HandIn]] = lambda download: ()


def require_keys(students: Sequence[Identity], keys: Sequence[Sequence[str]], needed: str) -> None:
    """Raises `Unmatchable` unless each student has one of their keys."""
    for student, own in zip(students, keys, strict=True):
        if not any(own):
            raise Unmatchable(f"{needed}, and the roster has none for {student.name}")
