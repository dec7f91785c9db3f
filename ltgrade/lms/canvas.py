"""Canvas: the gradebook export, the submissions zip and the gradebook import."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ltgrade.lms.archives import Member
from ltgrade.lms.columns import Role
from ltgrade.lms.online_text import typed_text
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
from ltgrade.support.tables import Row

_OWN_IDS = ("id", "integrationid")
_TEST_LOGIN = re.compile(r"[0-9a-f]{32,}")

_OWNER = r"(?P<who>\S*?)_(?P<late>(?:LATE|late)_)?"
# A name may end in digits and a file's name may begin with them, so long ids are tried first.
_NAMES = (
    re.compile(r"(?P<who>)(?P<late>LATE_)?anon_(?P<user>)\w{5}_(?:(?P<file>\d{1,18})_)?(?P<rest>.+)"),
    re.compile(_OWNER + r"(?P<user>[1-9]\d{2,})_(?P<file>[1-9]\d{2,17})_(?P<rest>.+)"),
    re.compile(_OWNER + r"(?P<user>[1-9]\d*)_(?P<file>)(?P<rest>(?:text|link)\.html)"),
    re.compile(
        _OWNER + r"(?!20\d\d_\d\d?_|\d\d?_\d\d?_)(?P<user>[1-9]\d*)_(?P<file>[1-9]\d{0,17})_(?P<rest>.+)"
    ),
)

_ASSIGNMENT = re.compile(r"(.+) \(\d+\)")
_TAKEN_FOR_A_TOTAL = re.compile(r"(Current|Final) (?=Score|Points|Grade)|(Override) (?=Score|Grade)")


def _recognise(keys: Sequence[str], rows: Sequence[Row]) -> bool:
    # A typed list may have `Student,ID,Section` too, but then its ID is not Canvas's.
    return "id" in keys and (_maxima_row(rows) is not None or "sisloginid" in keys or "sisuserid" in keys)


def _own_roles(keys: Sequence[str], rows: Sequence[Row]) -> Mapping[int, Role]:
    return {index: Role.SYSTEM_ID for index, key in enumerate(keys) if key in _OWN_IDS}


def _not_a_student(name: str, cells: Mapping[Role, str]) -> str:
    if not any(role in cells for role in (Role.SYSTEM_ID, Role.STUDENT_ID, Role.LOGIN)):
        if not name:
            return "Canvas's row of posting policies"
        if Role.SECTION not in cells and name.casefold() == "points possible":
            return "Canvas's row of points possible"
    login = cells.get(Role.LOGIN, "")
    is_named_so = name.casefold() == "test student"
    if Role.STUDENT_ID not in cells and (
        (is_named_so and (not login or _TEST_LOGIN.fullmatch(login)))
        or (
            len(login) == 40 and _TEST_LOGIN.fullmatch(login) and re.search("test|prueba|prova", name.lower())
        )
    ):
        return "Canvas's test student"
    return ""


def _claims(download: Download) -> Iterator[tuple[Member, Claim]]:
    """The zip holds each student's current attempt only, so the files' numbers order nothing."""
    for member in download.members:
        found = next(filter(None, (pattern.fullmatch(member.name) for pattern in _NAMES)), None)
        # Blackboard calls its whole zip gradebook_COURSE_ASSIGNMENT_DATE.zip.
        if not found or found["who"] != found["who"].lower() or member.name.startswith("gradebook_"):
            continue
        typed_in = "" if found["file"] else found["rest"]
        yield member, Claim(
            depth=len(member.parts) - 1,
            name=found["rest"],
            owner_ids=(found["user"],) if found["user"] else (),
            owner_name=found["who"],
            marked_late=bool(found["late"]),
            unreadable="a link was handed in, not a file" if typed_in == "link.html" else "",
            extract=typed_text if typed_in == "text.html" else None,
        )  # fmt: skip


def _write(students: Sequence[Identity], columns: Sequence[GradeColumn]) -> ImportFile:
    # Only Canvas's own number may stand under ID: any other could be another student's.
    keys = [
        (
            student.cells.get("id", ""),
            student.by_role.get(Role.STUDENT_ID, ""),
            student.by_role.get(Role.LOGIN) or student.by_role.get(Role.EMAIL, ""),
        )
        for student in students
    ]
    require_keys(students, keys, "Canvas needs its own ID, an SIS id or a login")
    headings = [_TAKEN_FOR_A_TOTAL.sub(r"\1\2-", column.heading or column.title) for column in columns]
    rows = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *headings],
        ["    Points Possible", "", "", "", "", *(column.maximum for column in columns)],
    ]
    for index, (student, own) in enumerate(zip(students, keys, strict=True)):
        name, section = student.cells.get("student") or student.name, student.cells.get("section", "")
        rows.append([name, *own, section, *(column.scores[index] for column in columns)])
    advice = [
        f"Canvas will offer `{heading}` as a new assignment, unless a published one has just that title."
        for heading in headings
        if not _ASSIGNMENT.fullmatch(heading)
    ]
    maxima = " and ".join(dict.fromkeys(column.maximum for column in columns))
    return ImportFile(rows, [*advice, f"The file sets the points possible to {maxima}."])


def _maxima_row(rows: Sequence[Row]) -> Row | None:
    return next((row for row in rows[:3] if "points possible" in map(str.casefold, row.cells)), None)


SYSTEM = System(
    "canvas",
    "Canvas",
    RosterFormat(_recognise, _own_roles, _not_a_student),
    _claims,
    GradebookFormat(
        first_group(_ASSIGNMENT.fullmatch),
        _write,
        maxima_row=_maxima_row,
        is_grade=lambda cell: cell not in ("-", "N/A"),  # N/A: it is not assigned to them
    ),
)
