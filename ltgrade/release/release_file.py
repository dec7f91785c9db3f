"""`release.json`. It has one paper to a line, so that any class is read and written in little memory."""

import base64
import json
import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from datetime import timedelta
from hashlib import blake2b
from pathlib import Path
from typing import Any

from ltgrade import __version__
from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.pictures import Picture
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student, is_safe_id
from ltgrade.release import paths
from ltgrade.release.assignment import Assignment, LatePolicy, PageStyle, Slot
from ltgrade.release.dates import moment_from_text, moment_to_text
from ltgrade.release.paper_store import PaperStore, json_line
from ltgrade.release.release import Disclosure, Release, Source
from ltgrade.support.codes import digest
from ltgrade.support.errors import InputError
from ltgrade.support.files import replacing, write_atomically
from ltgrade.support.locks import holding
from ltgrade.support.records import FRACTION, TIME, Codec, dict_of, list_of, record
from ltgrade.support.yaml_nodes import read_source

FORMAT = 2
_PAPERS_OPEN, _PAPERS_CLOSE = b'"papers":[\n', b"]}\n"
_PAPER_START = re.compile(rb'\{"student":("[^"]*"),"code":"([\w-]+)",')


_MOMENT = Codec(moment_to_text, moment_from_text)
_SECONDS = Codec(timedelta.total_seconds, lambda seconds: timedelta(seconds=seconds))
_ASSIGNMENT = record(
    Assignment,
    "id title course seed slots due late extensions instructions hand_in style large_print feedback attempts "
    "solutions functions live credit late_days late_days_left published",
    sparse="live credit late_days late_days_left published",
    published=TIME,
    slots=list_of(
        record(Slot, "candidates pick points parts versions", sparse="parts versions", points=FRACTION)
    ),
    due=_MOMENT,
    late=record(LatePolicy, "grace per_day max_days", grace=_SECONDS, per_day=FRACTION),
    extensions=dict_of(_MOMENT),
    style=record(PageStyle, "paper fillable header css answer_on id_digits", sparse="answer_on id_digits"),
)
ROSTER = record(
    Roster, "students system columns", students=list_of(record(Student, "id name email ids cells"))
)
_SOURCES = dict_of(record(Source, "problem_id text pictures", sparse=True))
_BYTES = Codec(lambda data: base64.b64encode(data).decode(), base64.b64decode)
_PICTURES = dict_of(record(Picture, "type width height data", data=_BYTES))
_DISCLOSURES = dict_of(record(Disclosure, "time answers", time=TIME))


def locked(folder: Path) -> AbstractContextManager[None]:
    """The one lock of all who write from this release, held from the first reading to the last write."""
    lock = folder / paths.LOCK
    lock.parent.mkdir(parents=True, exist_ok=True)
    # Whoever cannot write here cannot undo anyone's work, and may still grade.
    return holding(lock, folder) if os.access(lock.parent, os.W_OK) else nullcontext()


@contextmanager
def locked_release(path: Path) -> Iterator[Release]:
    """The release as it is now, and as it stays until the block ends."""
    with locked(paths.find_release(path)):
        yield load_release(path)


def marking_digest(release: Release) -> str:
    """Changes with anything in the release, but for the dates and records that bear only on lateness."""
    assignment = replace(release.assignment, extensions={}, late_days_left={})
    head = json_line(_head(replace(release, assignment=assignment, disclosures={})))
    functions = release.functions.source if release.functions else ""
    return digest(blake2b(head).hexdigest(), functions, release.papers.digest())


def _head(release: Release) -> dict[str, Any]:
    is_in_course = release.excused or release.assignment.late_days or release.assignment.published
    head = {
        "format": max(release.format, 2 if is_in_course else 1),
        "ltgrade": __version__,
        "assignment": _ASSIGNMENT.write(release.assignment),
        "roster": ROSTER.write(release.roster),
        "sources": _SOURCES.write(release.sources),
        "has_functions": release.functions is not None,
        "amendments": release.amendments,
        "voided": release.voided,
        "dropped": release.dropped,
    }
    if release.excused:
        head["excused"] = release.excused
    if release.notation:
        head["notation"] = release.notation
    if release.pictures:
        head["pictures"] = _PICTURES.write(release.pictures)
    if release.roster.maxima:
        head["maxima"] = release.roster.maxima
    if release.disclosures:
        head["disclosures"] = _DISCLOSURES.write(release.disclosures)
    return head


def save_release(release: Release) -> None:
    head = _head(release)
    if release.functions:
        write_atomically(release.folder / paths.FUNCTIONS, release.functions.source)
    with replacing(release.folder / paths.RELEASE) as stream:
        stream.write(b"{\n" + b"".join(b'"%s":%s,\n' % (key.encode(), json_line(head[key])) for key in head))
        stream.write(_PAPERS_OPEN)
        for number, student_id in enumerate(release.papers, 1):
            stream.write(
                release.papers.line(student_id) + (b",\n" if number < len(release.papers) else b"\n")
            )
        stream.write(_PAPERS_CLOSE)


def load_release(path: Path) -> Release:
    folder = paths.find_release(path)
    file = folder / paths.RELEASE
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
    assignment, roster = _ASSIGNMENT.read(head["assignment"]), ROSTER.read(head["roster"])
    for name in (assignment.id, *(student.id for student in roster.students)):
        if not is_safe_id(name):
            raise ValueError(f"`{name}` cannot name a file")
    functions = folder / paths.FUNCTIONS
    return Release(
        folder=folder,
        format=head["format"],
        assignment=assignment,
        roster=replace(roster, maxima=dict(head.get("maxima", {}))),
        papers=papers,
        sources=_SOURCES.read(head["sources"]),
        pictures=_PICTURES.read(head.get("pictures", {})),
        functions=CourseFunctions(str(functions), read_source(functions)) if head["has_functions"] else None,
        amendments=head["amendments"],
        voided=head["voided"],
        dropped=head["dropped"],
        excused=head.get("excused", []),
        notation=dict(head.get("notation", {})),
        disclosures=_DISCLOSURES.read(head.get("disclosures", {})),
    )
