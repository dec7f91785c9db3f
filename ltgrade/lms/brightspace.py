"""Brightspace: the grades export, the assignment zip and the grades import."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ltgrade.lms.archives import Member
from ltgrade.lms.columns import Role
from ltgrade.lms.system import (
    Claim,
    Download,
    GradebookFormat,
    GradeColumn,
    Identity,
    ImportFile,
    RosterFormat,
    System,
    first_group,
    require_keys,
)
from ltgrade.lms.timestamps import read_timestamp, read_zone
from ltgrade.support.tables import Row

# The two numbers are internal and in no export, so only the name tells whose file it is.
_NAME = re.compile(r"\d+-\d+ - (?P<who>.+?) - (?P<date>(?:(?! - ).)*20\d\d.*?)(?: ?- (?P<rest>.+))?")
_GRADE_HEADING = re.compile(r"(.+) Points Grade(?: <.*>)?")
_MAXIMUM = re.compile(r"MaxPoints:([\d.,]+)")
_KEYS = {Role.STUDENT_ID: "OrgDefinedId", Role.LOGIN: "Username"}


def _recognise(keys: Sequence[str], rows: Sequence[Row]) -> bool:
    return "endoflineindicator" in keys or "orgdefinedid" in keys


def _not_a_student(name: str, cells: Mapping[Role, str]) -> str:
    is_demo = name.casefold() in ("zzdemo zzstudent", "zzstudent zzdemo")
    return "Brightspace's demo student" if is_demo else ""


def _unwrap(cell: str, role: Role) -> str:
    return cell.removeprefix("#")


def _claims(download: Download) -> Iterator[tuple[Member, Claim]]:
    roots = set()
    for member in download.members:
        for depth, part in enumerate(member.parts):
            if found := _NAME.fullmatch(part):
                roots.add(member.parts[:depth])
                time, zone = read_timestamp(found["date"]), read_zone(found["date"])
                yield member, Claim(depth, found["rest"] or "", owner_name=found["who"], time=time, zone=zone)
                break
    for member in download.members:
        if member.name == "index.html" and member.parts[:-1] in roots:
            yield member, Claim(len(member.parts) - 1, ignored="Brightspace's index of the download")


def _write(students: Sequence[Identity], columns: Sequence[GradeColumn]) -> ImportFile:
    roles = [role for role in _KEYS if any(role in student.by_role for student in students)]
    keys = [[student.by_role.get(role, "") for role in roles] for student in students]
    require_keys(students, keys, "Brightspace needs an OrgDefinedId or a username")
    headings = [column.heading or f"{column.title} Points Grade" for column in columns]
    rows = [[*(_KEYS[role] for role in roles), *headings, "End-of-Line Indicator"]]
    for index, own in enumerate(keys):
        rows.append([*(f"#{key}" for key in own), *(column.scores[index] for column in columns), "#"])
    advice = [
        f"Unless Brightspace has an item `{column.title}`, let the import create it, out of {column.maximum}."
        for column in columns
        if not column.heading
    ]
    return ImportFile(rows, advice)


SYSTEM = System(
    "brightspace",
    "Brightspace",
    RosterFormat(_recognise, not_a_student=_not_a_student, unwrap=_unwrap),
    _claims,
    GradebookFormat(first_group(_GRADE_HEADING.fullmatch), _write, first_group(_MAXIMUM.search)),
)
