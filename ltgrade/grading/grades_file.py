"""grades.json: all of `Grades`, for exports, `review` and the next run. docs/grading.md has the format."""

import json
import sys
from collections.abc import Iterator
from dataclasses import MISSING, fields
from datetime import datetime
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ltgrade.grading.marks import Change, Column, FileRecord, Grades, PartMark, ReviewItem, StudentMarks
from ltgrade.grading.staging import recover
from ltgrade.handins.submission import Submission
from ltgrade.release.deadlines import Lateness
from ltgrade.support.errors import InputError
from ltgrade.support.files import read_bytes

GRADES_FILE = "grades.json"
FORMAT = 1
MAX_BYTES = 2**30

_LISTS: dict[str, type] = {
    "columns": Column,
    "students": StudentMarks,
    "files": FileRecord,
    "review": ReviewItem,
    "changes": Change,
    "submissions": Submission,
}
_FRACTIONS = frozenset({"worth", "credit", "score", "max", "penalty", "share", "before", "after"})
_MOMENTS = frozenset({"time", "due"})


def grades_json(grades: Grades) -> Iterator[str]:
    """The file's text in pieces, one record a line."""
    encode = json.JSONEncoder(default=_plain, separators=(",", ":")).encode
    yield f'{{"format":{FORMAT}'
    for field in fields(grades):
        value = getattr(grades, field.name)
        yield f',\n"{field.name}":'
        if field.name in _LISTS:
            yield "["
            for index, record in enumerate(value):
                yield f"{',' if index else ''}\n{encode(record)}"
            yield "]"
        else:
            yield encode(value)
    yield "}\n"


def load_grades(path: Path) -> Grades:
    """`path` is a grades folder or its grades.json."""
    file = path / GRADES_FILE if path.is_dir() else path.with_name(GRADES_FILE)
    if not path.exists():
        raise InputError("there is no such folder", path, cure="Name the --out folder of `ltgrade grade`.")
    recover(file.parent)
    if not file.is_file():
        raise InputError(
            f"holds no {GRADES_FILE}", file.parent, cure="Name the --out folder of `ltgrade grade`."
        )
    try:
        record = json.loads(read_bytes(file, MAX_BYTES).decode(), object_hook=_part_or_dict)
        if record["format"] > FORMAT:
            raise InputError("was written by a later ltgrade", file, cure="Upgrade ltgrade.")
        for name, kind in _LISTS.items():
            record[name] = [_build(kind, item) for item in record[name]]
        grades: Grades = _build(Grades, record)
    except (ValueError, KeyError, TypeError, AttributeError, ZeroDivisionError, RecursionError):
        raise InputError("is damaged", file, cure="Run `ltgrade grade` again to write it anew.") from None
    return grades


def release_folder(grades: Grades, folder: Path) -> Path:
    """Where the release is, given where the grades are."""
    return ((folder if folder.is_dir() else folder.parent).resolve() / grades.release).resolve()


@cache
def _defaults(kind: type) -> dict[str, object]:
    return {f.name: f.default if f.default_factory is MISSING else f.default_factory() for f in fields(kind)}


def _plain(value: Any) -> object:
    kind: type = type(value)
    if kind is Fraction:
        return str(value)
    if kind is datetime:
        return value.isoformat()
    return {
        name: item
        for name, default in _defaults(kind).items()
        if (item := getattr(value, name)) is not default and (default is MISSING or item != default)
    }


def _part_or_dict(record: dict[str, Any]) -> object:
    # Parts are most of the file; building them at once keeps a large class small in memory.
    return _build(PartMark, record) if record.keys() >= {"column", "worth", "status"} else record


def _build(kind: type, record: dict[str, Any]) -> Any:
    known = _defaults(kind)
    return kind(**{name: _value(name, item) for name, item in record.items() if name in known})


def _value(name: str, item: Any) -> object:
    if isinstance(item, str):
        if name in _FRACTIONS:
            return _fraction(item)
        return datetime.fromisoformat(item) if name in _MOMENTS else sys.intern(item)
    if isinstance(item, list):
        return tuple(item)
    return _build(Lateness, item) if name == "lateness" and item else item


@lru_cache(maxsize=1024)
def _fraction(text: str) -> Fraction:
    return Fraction(text)
