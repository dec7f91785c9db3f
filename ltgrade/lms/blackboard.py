"""Blackboard: the Grade Center download, the assignment zip with its receipts, and the upload."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from os.path import commonprefix

from ltgrade.lms.archives import Member, Unavailable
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
from ltgrade.lms.timestamps import read_timestamp, read_zone
from ltgrade.people.directory import Directory
from ltgrade.people.roster import Roster
from ltgrade.support.tables import Row
from ltgrade.support.text import decode

# The head is the assignment's title and the username, either of which may hold `_`.
_NAME = re.compile(
    r"(?P<head>.+?_.+?)_(?:attempt|Versuch|tentative|intento|tentativa|poging)"
    r"_(?P<timestamp>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<rest>.+))"
)
_RECEIPT_OWNER = re.compile(r"[^:\n]{1,30}: *(.{0,200}) \(([^()\n]+)\) *$", re.MULTILINE)
_RECEIPT_DATE = re.compile(r"^Date Submitted:(.*)", re.MULTILINE)
_THIRD_LINE = re.compile(r".*\n.*\n[^:\n]*:(.*)")  # has the date, in any language
_GRADE_HEADING = re.compile(r"(.+?) ?(?:\[[^\[\]]*\] ?)?\|\d+")
_MAXIMUM = re.compile(r"\[Total Pts: ([\d.,]+) ")


@dataclass(frozen=True)
class _Receipt:
    name: str = ""
    username: str = ""
    time: datetime | None = None
    zone: str = ""
    typed: str = ""
    comment: str = ""
    files: int = 0


def _recognise(keys: Sequence[str], rows: Sequence[Row]) -> bool:
    is_telling = any(key in ("lastaccess", "availability") or "totalpts" in key for key in keys)
    return "username" in keys and is_telling


def _not_a_student(name: str, cells: Mapping[Role, str]) -> str:
    return "Blackboard's preview user" if cells.get(Role.LOGIN, "").lower().endswith("_previewuser") else ""


def _claims(download: Download) -> Iterator[tuple[Member, Claim]]:
    attempts: dict[tuple[str, str], list[tuple[Member, str]]] = defaultdict(list)
    for member in download.members:
        if found := _NAME.fullmatch(member.name):
            attempts[found["head"], found["timestamp"]].append((member, found["rest"] or ""))
    if not attempts:
        return
    shared = commonprefix([head for head, _ in attempts]).rpartition("_")[0]  # noqa: RUF071 (no paths)
    directory = (download.roster or Roster(())).directory
    receipts = {
        key: next((_receipt_in(member) for member, rest in files if not rest), _Receipt())
        for key, files in attempts.items()
    }
    # A file's name has no zone, but the same clock wrote it as wrote the receipts.
    zones = " ".join(sorted({receipt.zone for receipt in receipts.values()} - {""}))
    for (head, timestamp), files in attempts.items():
        receipt = receipts[head, timestamp]
        is_own = bool(receipt.username) and head.endswith(f"_{receipt.username}")
        time, zone = read_timestamp(f"{timestamp[:10]} {timestamp[11:]}"), receipt.zone or zones
        if receipt.time and receipt.zone:
            time = receipt.time
        username = receipt.username if is_own else _username_in(head, shared, directory)
        name = receipt.name if is_own else ""
        present = sum(1 for _, rest in files if rest)
        for member, rest in files:
            depth = len(member.parts) - 1
            claim = Claim(depth, rest, owner_ids=(username,), owner_name=name, time=time, zone=zone)
            yield member, claim if rest else _receipt_claim(claim, receipt, present)


def _username_in(head: str, shared: str, directory: Directory) -> str:
    """Without a receipt: the longest ending that is on the roster, else what follows the shared title."""
    endings = [head[index + 1 :] for index, letter in enumerate(head) if letter == "_"]
    guess = head[len(shared) + 1 :] if shared else endings[0]
    return next((ending for ending in endings if directory.by_id(ending)), guess)


def _receipt_in(member: Member) -> _Receipt:
    try:
        text = decode(member.read()) or ""
    except Unavailable:
        return _Receipt()
    owner, date = _RECEIPT_OWNER.match(text), _RECEIPT_DATE.search(text) or _THIRD_LINE.match(text)
    before, _, files = text.rpartition("\nFiles:\n") if "\nFiles:\n" in text else (text, "", "")
    before, _, comment = before.rpartition("\nComments:\n") if "\nComments:\n" in before else (before, "", "")
    typed = before.partition("\nSubmission Field:\n")[2]
    return _Receipt(
        name=owner[1] if owner else "",
        username=owner[2] if owner else "",
        time=read_timestamp(date[1]) if date else None,
        zone=read_zone(date[1]) if date else "",
        typed="" if typed.strip().startswith("There is no student submission") else typed.strip(),
        comment=""
        if comment.strip().startswith("There are no student comments")
        else " ".join(comment.split()),
        files=files.count("Original filename:"),
    )


def _receipt_claim(claim: Claim, receipt: _Receipt, present: int) -> Claim:
    if receipt.files > present:
        return replace(claim, unreadable="Blackboard's receipt lists a file that is not in the download")
    if receipt.typed:
        return replace(claim, extract=lambda _: typed_text(f"{receipt.typed}\n".encode()))
    comment = f", with the comment: {receipt.comment[:200]}" if receipt.comment else ""
    if not present:
        return replace(claim, unreadable=f"Blackboard's receipt for an attempt without a file{comment}")
    return replace(claim, ignored=f"Blackboard's receipt{comment}")


def _write(students: Sequence[Identity], columns: Sequence[GradeColumn]) -> ImportFile:
    # A typed list may give the usernames as its ids.
    key = Role.LOGIN if any(Role.LOGIN in student.by_role for student in students) else Role.STUDENT_ID
    keys = [[student.by_role.get(key, "")] for student in students]
    require_keys(students, keys, "Blackboard needs each student's username")
    rows = [["Username", *(column.heading or column.title for column in columns)]]
    rows += [[*own, *(column.scores[index] for column in columns)] for index, own in enumerate(keys)]
    advice = [
        f"Blackboard will make `{column.title}` a new text column worth 0 points. To fill a real one, "
        "create it, download the Grade Center and give that file as --roster."
        for column in columns
        if not column.heading
    ]
    if key is not Role.LOGIN:
        advice.append("The roster has no logins, so the student ids stand as usernames.")
    return ImportFile(rows, advice)


SYSTEM = System(
    "blackboard",
    "Blackboard",
    RosterFormat(_recognise, not_a_student=_not_a_student),
    _claims,
    GradebookFormat(
        first_group(_GRADE_HEADING.fullmatch),
        _write,
        first_group(_MAXIMUM.search),
        quote_all=True,
        is_grade=lambda cell: cell not in ("-", "--", "Needs Grading", "In Progress"),
    ),
)
