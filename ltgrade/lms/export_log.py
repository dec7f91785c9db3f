"""`exported.json`: the scores that were written for each gradebook column.

A grade in an LMS counts as ltgrade's own if it is one that was written for that student and column. The log
lies with the release, so that it outlives any grades folder.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path

from ltgrade.lms.scores import Source
from ltgrade.release import paths
from ltgrade.release.release_file import locked
from ltgrade.support.files import write_atomically
from ltgrade.support.records import Codec, dict_of, list_of, record
from ltgrade.support.versioned_json import read_versioned

FORMAT = 1


@dataclass(frozen=True)
class CellLog:
    written: tuple[str, ...] = ()  # oldest first; any of them may be the one that was imported
    kept: str = ""  # someone else's grade, which the last export left alone


@dataclass(frozen=True)
class ColumnLog:
    system: str
    scores: str  # the assignment's id, or "total"
    column: str = ""  # its title; empty if the person who imports chooses it
    maximum: str = ""  # what the scores were scaled to, if anything
    cells: Mapping[str, CellLog] = field(default_factory=dict)  # by student id
    outdated: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # to be forgotten; never stored


_CELL = record(CellLog, "written kept", sparse=True, written=list_of(Codec(str, str)), kept=Codec(str, str))
_COLUMNS = list_of(
    record(ColumnLog, "system scores column maximum cells", maximum=Codec(str, str), cells=dict_of(_CELL))
)


def recall(sources: Sequence[Source], wanted: ColumnLog) -> ColumnLog:
    """What the releases of `sources` know of the column, by the term's ids."""
    for source in sources:
        if known := _fitting(_load(_file(source)), wanted):
            cells = {key: known.cells[own] for key, own in source.ids.items() if own in known.cells}
            wanted = replace(wanted, maximum=known.maximum, cells={**wanted.cells, **cells})
    return wanted


def remember(sources: Sequence[Source], log: ColumnLog) -> None:
    """Adds to what is there by now, since someone else may have exported meanwhile."""
    for source in sources:
        with locked(source.folder.release) if source.folder.release else nullcontext():
            logs = _load(_file(source))
            known = _fitting(logs, log) or replace(log, cells={})
            cells = dict(known.cells)
            for key, cell in log.cells.items():
                if own := source.ids.get(key):
                    cells[own] = _joined(cells.get(own, CellLog()), cell, log.outdated.get(key, ()))
            updated = replace(log, column=log.column or known.column, cells=cells)
            columns = _COLUMNS.write([*(other for other in logs if other is not known), updated])
            write_atomically(_file(source), json.dumps({"format": FORMAT, "columns": columns}) + "\n")


def _joined(stored: CellLog, new: CellLog, outdated: Sequence[str]) -> CellLog:
    others = (score for score in stored.written if score not in (*new.written, *outdated))
    return replace(new, written=(*others, *new.written))


def _file(source: Source) -> Path:
    release = source.folder.release
    return release / paths.EXPORTED if release else source.folder.path / paths.EXPORTED.name


def _fitting(logs: Sequence[ColumnLog], wanted: ColumnLog) -> ColumnLog | None:
    """A column often gets its title only after the first export."""
    alike = [log for log in reversed(logs) if (log.system, log.scores) == (wanted.system, wanted.scores)]
    named = (log for log in alike if log.column == wanted.column)
    return next(named, None) or next((log for log in alike if not (log.column and wanted.column)), None)


def _load(file: Path) -> Sequence[ColumnLog]:
    if not file.exists():
        return ()
    cure = "Restore it. Or delete it, and every grade in the gradebook will count as someone else's."
    return read_versioned(file, FORMAT, lambda data: tuple(_COLUMNS.read(data["columns"])), cure)
