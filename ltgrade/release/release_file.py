"""`release.json`. It has one paper to a line, so that any class is read and written in little memory."""

import hashlib
import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import timedelta
from fractions import Fraction
from pathlib import Path
from typing import Any

from ltgrade import __version__
from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.people.students import Roster, Student, is_safe_id
from ltgrade.release.assignment import Assignment, LatePolicy, PageStyle, Slot
from ltgrade.release.dates import moment_from_text, moment_to_text
from ltgrade.release.paper_store import PaperStore, json_line
from ltgrade.release.release import Release, Source
from ltgrade.support.errors import InputError
from ltgrade.support.files import replacing, write_atomically
from ltgrade.support.yaml_nodes import read_source

FORMAT = 1
RELEASE_FILE = Path("instructor", "release.json")
FUNCTIONS_FILE = Path("instructor", "functions.py")
LOCK_WAIT_SECONDS = 3
_PAPERS_OPEN, _PAPERS_CLOSE = b'"papers":[\n', b"]}\n"
_PAPER_START = re.compile(rb'\{"student":("[^"]*"),"code":"([\w-]+)",')


def find_release(path: Path) -> Path:
    """The release's folder, given it, its `instructor` folder or its `release.json`."""
    for file in (path / RELEASE_FILE, path / RELEASE_FILE.name, path):
        if file.is_file() and file.suffix == ".json":
            if file.parts[-2:] == RELEASE_FILE.parts:
                return file.parent.parent
            if file.resolve().parts[-2:] == RELEASE_FILE.parts:
                return file.resolve().parent.parent
            raise InputError(
                "a release is read where it was written", file, cure=f"Put it at OUT/{RELEASE_FILE}."
            )
    what = f"this is not a release: it has no {RELEASE_FILE}" if path.exists() else "there is no such folder"
    raise InputError(what, path, cure="Name the folder that `ltgrade generate --out` wrote.")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Held from loading a release to saving it, so that two commands cannot undo each other."""
    from filelock import FileLock, Timeout

    key = hashlib.sha256(f"{Path.home()}\n{folder.resolve()}".encode(errors="replace")).hexdigest()[:24]
    lock = FileLock(Path(tempfile.gettempdir(), f"ltgrade-{key}.lock"))
    try:
        lock.acquire(timeout=LOCK_WAIT_SECONDS)
    except Timeout:
        raise InputError("another ltgrade is changing this release", folder, cure="Let it finish.") from None
    try:
        yield
    finally:
        lock.release()


def save_release(release: Release) -> None:
    head = {
        "format": FORMAT,
        "ltgrade": __version__,
        "assignment": assignment_to_json(release.assignment),
        "roster": {
            **vars(release.roster),
            "students": [vars(student) for student in release.roster.students],
        },
        "sources": {digest: asdict(source) for digest, source in release.sources.items()},
        "has_functions": release.functions is not None,
        "amendments": release.amendments,
        "voided": release.voided,
        "dropped": release.dropped,
    }
    if release.functions:
        write_atomically(release.folder / FUNCTIONS_FILE, release.functions.source)
    with replacing(release.folder / RELEASE_FILE) as stream:
        stream.write(b"{\n" + b"".join(b'"%s":%s,\n' % (key.encode(), json_line(head[key])) for key in head))
        stream.write(_PAPERS_OPEN)
        for number, student_id in enumerate(release.papers, 1):
            stream.write(
                release.papers.line(student_id) + (b",\n" if number < len(release.papers) else b"\n")
            )
        stream.write(_PAPERS_CLOSE)


def load_release(path: Path) -> Release:
    folder = find_release(path)
    file = folder / RELEASE_FILE
    try:
        head, papers = _read_by_lines(file) or _read_whole(file)
        if head["format"] > FORMAT:
            raise InputError(
                f"format {head['format']} is newer than this ltgrade reads", file, cure="Upgrade ltgrade."
            )
        return _release_from(head, papers, folder)
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError) as error:
        what = f"the release is damaged ({type(error).__name__}: {error})"
        raise InputError(what, file, getattr(error, "lineno", None), "Restore it from a backup.") from None


def _read_by_lines(file: Path) -> tuple[Any, PaperStore] | None:
    """None if the file is no longer laid out as it was written."""
    papers, head = PaperStore(), []
    with file.open("rb") as stream:
        while (line := stream.readline()) != _PAPERS_OPEN:
            if not line:
                return None
            head.append(line)
        while (line := stream.readline()) != _PAPERS_CLOSE:
            if not (start := _PAPER_START.match(line)):
                return None
            papers.put_line(json.loads(start[1]), start[2].decode(), line.rstrip(b",\n"))
    return json.loads(b"".join([*head, _PAPERS_OPEN, _PAPERS_CLOSE])), papers


def _read_whole(file: Path) -> tuple[Any, PaperStore]:
    head, papers = json.loads(file.read_bytes()), PaperStore()
    for paper in head.pop("papers") if head["format"] <= FORMAT else ():
        fields = {"student": paper["student"], "code": paper["code"], **paper}
        papers.put_line(paper["student"], paper["code"], json_line(fields))
    return head, papers


def _release_from(head: Any, papers: PaperStore, folder: Path) -> Release:
    students = tuple(Student(**{**row, "ids": tuple(row["ids"])}) for row in head["roster"]["students"])
    for name in (head["assignment"]["id"], *(student.id for student in students)):
        if not is_safe_id(name):
            raise ValueError(f"`{name}` cannot name a file")
    functions = folder / FUNCTIONS_FILE
    return Release(
        folder=folder,
        assignment=_assignment_from_json(head["assignment"]),
        roster=Roster(students, head["roster"]["system"], tuple(head["roster"]["columns"])),
        papers=papers,
        sources={digest: Source(**source) for digest, source in head["sources"].items()},
        functions=CourseFunctions(str(functions), read_source(functions)) if head["has_functions"] else None,
        amendments=head["amendments"],
        voided=head["voided"],
        dropped=head["dropped"],
    )


def assignment_to_json(assignment: Assignment) -> dict[str, Any]:
    late = assignment.late
    return {
        **vars(assignment),
        "slots": [
            {**vars(slot), "points": None if slot.points is None else str(slot.points)}
            for slot in assignment.slots
        ],
        "due": assignment.due and moment_to_text(assignment.due),
        "late": late
        and {"grace": late.grace.total_seconds(), "per_day": str(late.per_day), "max_days": late.max_days},
        "extensions": {student: moment_to_text(moment) for student, moment in assignment.extensions.items()},
        "style": vars(assignment.style),
    }


def _assignment_from_json(data: dict[str, Any]) -> Assignment:
    late = data["late"]
    converted: dict[str, Any] = {
        "slots": tuple(
            Slot(
                tuple(slot["candidates"]),
                slot["pick"],
                None if slot["points"] is None else Fraction(slot["points"]),
            )
            for slot in data["slots"]
        ),
        "due": data["due"] and moment_from_text(data["due"]),
        "late": late
        and LatePolicy(timedelta(seconds=late["grace"]), Fraction(late["per_day"]), late["max_days"]),
        "extensions": {student: moment_from_text(text) for student, text in data["extensions"].items()},
        "style": PageStyle(**data["style"]),
        "large_print": tuple(data["large_print"]),
    }
    return Assignment(**(data | converted))
