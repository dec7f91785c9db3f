"""grades.json: all of `Grades`, for exports, `review` and the next run. docs/grading.md has the format."""

import json
from collections.abc import Collection, Iterator
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

from ltgrade.grading.comments import COMMENTS
from ltgrade.grading.marks import (
    Change,
    Column,
    FileRecord,
    Grades,
    PartMark,
    Regrade,
    ReviewItem,
    StudentMarks,
)
from ltgrade.grading.staging import recover
from ltgrade.handins.attachments import ATTACHMENT, BY_LABEL
from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.scanned import SCAN
from ltgrade.release import paths
from ltgrade.release.deadlines import Lateness
from ltgrade.support.errors import InputError
from ltgrade.support.files import read_bytes
from ltgrade.support.records import FRACTION, TIME, Codec, list_of, record
from ltgrade.support.versioned_json import MAX_BYTES, read_versioned

FORMAT = 1


_record = partial(record, sparse=True)
_PART = _record(
    PartMark,
    "column label kind status worth credit response reading key own_key variant options mistake followed "
    "message decision rubric attachments comments",
    comments=COMMENTS,
    attachments=list_of(ATTACHMENT),
    worth=FRACTION,
    credit=FRACTION,
)
_STUDENT = _record(
    StudentMarks,
    "id name email status score max paper parts source lateness penalty decision by_hand regrades",
    score=FRACTION,
    max=FRACTION,
    parts=Codec(list_of(_PART).write, tuple),  # read by `_part_or_dict`
    lateness=_record(Lateness, "state days share time covered", share=FRACTION, time=TIME),
    penalty=FRACTION,
    regrades=list_of(_record(Regrade, "column reason before answer by", before=FRACTION)),
)
_HAND_IN = _record(
    HandIn,
    "source digest assignment student paper answers doubts strays=stray_lines fault=unreadable ignored "
    "owner_ids owner_name hints time marked_late sequence doubt "
    "alias zone extension late_by absent=is_absent note polled attachments itself named_for "
    "copy sheets scan machine_read",
    itself=ATTACHMENT,
    sheets=list_of(ATTACHMENT),
    scan=SCAN,
    attachments=BY_LABEL,
    time=TIME,
    extension=TIME,
    late_by=Codec(timedelta.total_seconds, lambda seconds: timedelta(seconds=seconds)),
)
REVIEW_ITEM = _record(
    ReviewItem, "concern student reason source file column label response stamp replaces proposal"
)
_LISTS = {
    "columns": _record(Column, "name title kind objectives difficulty options voided right varies"),
    "students": _STUDENT,
    "files": _record(FileRecord, "source id outcome student reason"),
    "review": REVIEW_ITEM,
    "changes": _record(Change, "student before after was now why", before=FRACTION, after=FRACTION),
    "submissions": _HAND_IN,
}
_GRADES = record(
    Grades,
    "assignment title course columns students files review notes changes due release amendments "
    "submissions=hand_ins pins=first_stamps solutions_asked with_solutions is_early decided",
    sparse=False,
    complete=False,
    due=TIME,
    # Written lazily, so that a large class is never in memory twice.
    **{key: Codec(partial(map, each.write), list_of(each).read) for key, each in _LISTS.items()},
)


def grades_json(grades: Grades) -> Iterator[str]:
    """The file's text in pieces, one record a line."""
    encode = json.JSONEncoder(separators=(",", ":")).encode
    yield f'{{"format":{FORMAT}'
    for key, value in _GRADES.write(grades).items():
        yield f',\n"{key}":'
        if key in _LISTS:
            yield "["
            yield from (f"{',' if index else ''}\n{encode(item)}" for index, item in enumerate(value))
            yield "]"
        else:
            yield encode(value)
    yield "}\n"


def load_grades(path: Path, without: Collection[str] = ()) -> Grades:
    """`path` is a grades folder or its grades.json. The lists named in `without` are left empty."""
    file = path / paths.GRADES if path.is_dir() else path.with_name(paths.GRADES)
    if not path.exists():
        raise InputError("there is no such folder", path, cure="Name the --out folder of `ltgrade grade`.")
    recover(file.parent)
    if not file.is_file():
        raise InputError(
            f"holds no {paths.GRADES}", file.parent, cure="Name the --out folder of `ltgrade grade`."
        )

    def read(data: dict[str, Any]) -> Grades:
        grades: Grades = _GRADES.read({key: data[key] for key in data if key not in without})
        return grades

    return read_versioned(file, FORMAT, read, "Run `ltgrade grade` again to write it anew.", _part_or_dict)


def load_student_marks(folder: Path, student_id: str) -> tuple[StudentMarks, bool]:
    """The result of a student who was graded, and whether their feedback holds keys.

    It decodes only their own line, unless the file is no longer laid out as it was written.
    """
    data = read_bytes(folder / paths.GRADES, MAX_BYTES)
    starts = (b'\n{"id":%s,' % json.dumps(student_id).encode(), b'\n"with_solutions":')
    own, with_solutions = (data.find(start) for start in starts)
    if own < 0 or with_solutions < 0:
        grades = load_grades(folder)
        return next(s for s in grades.students if s.id == student_id), student_id in grades.with_solutions
    marks = _STUDENT.read(_value_at(data, own + 1))
    return marks, student_id in _value_at(data, with_solutions + len(starts[1]))


def _value_at(data: bytes, start: int) -> Any:
    line = data[start : data.index(b"\n", start)].decode()
    return json.JSONDecoder(object_hook=_part_or_dict).raw_decode(line)[0]


def release_folder(grades: Grades, folder: Path) -> Path:
    """Where the release is, given where the grades are."""
    return ((folder if folder.is_dir() else folder.parent).resolve() / grades.release).resolve()


def _part_or_dict(data: dict[str, Any]) -> object:
    # Parts are most of the file; building them at once keeps a large class small in memory.
    return _PART.read(data) if data.keys() >= {"column", "worth", "status"} else data
