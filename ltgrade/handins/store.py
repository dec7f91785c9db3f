"""The hand-in database: everything that was ever sent, whether or not it was accepted."""

import hashlib
import json
import secrets
import threading
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any, Literal

from ltgrade.handins.upload import Upload
from ltgrade.support.database import Database, Schema

DATABASE_NAME = "handins.sqlite"
MAX_HANDINS = 500  # for each student
MAX_STORED_BYTES = 100_000_000  # for each student

SCHEMA = Schema(
    "hand-in database",
    b"ltgH",
    1,
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE links (token TEXT PRIMARY KEY, holder TEXT NOT NULL, revoked INTEGER DEFAULT 0)",
        "CREATE TABLE solution_views (student TEXT PRIMARY KEY, time TEXT NOT NULL)",
        """CREATE TABLE handins (
            number INTEGER PRIMARY KEY, student TEXT NOT NULL, time TEXT NOT NULL, paper TEXT NOT NULL,
            state TEXT NOT NULL, file_name TEXT NOT NULL, answers TEXT NOT NULL, slips TEXT NOT NULL,
            receipt TEXT NOT NULL, digest TEXT NOT NULL, size INTEGER NOT NULL, data BLOB NOT NULL)""",
        "CREATE INDEX handins_by_student ON handins (student, number)",
    ),
)

# `attempt`: accepted and counted. `unreadable`: accepted at no cost, since some answer cannot be read.
# The rest are refused. `unusable`: no answers to this paper. `closed`: too late. `spent`: no attempt left.
State = Literal["attempt", "unreadable", "unusable", "closed", "spent"]
ACCEPTED = ("attempt", "unreadable")

_REFUSALS = {
    "unusable": "the server found no answers to this paper in it, and accepted another hand-in",
    "closed": "the server refused it: hand-in had closed",
    "spent": "the server refused it: no attempts were left",
}
_COLUMNS = "student, time, paper, state, file_name, answers, slips, receipt, digest, number"
_RECEIPT_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


@dataclass(frozen=True)
class HandIn:
    student: str
    time: datetime
    paper: str  # the code of the student's paper at that time
    state: State
    file_name: str
    answers: Mapping[str, str]  # by label
    slips: Mapping[str, str]  # why it cannot be read: by label, or under "" for the file as a whole
    receipt: str = ""
    digest: str = ""  # SHA-256 of the file
    number: int = 0

    @property
    def accepted(self) -> bool:
        return self.state in ACCEPTED


class StorageFull(Exception):
    """The student has sent all that is kept for one person."""


class Store:
    def __init__(self, path: Path, create: bool = True) -> None:
        self.database = Database(path, SCHEMA, create)
        self._waiting: deque[tuple[HandIn, bytes, int | None, Future[HandIn | None]]] = deque()
        self._writer = threading.Lock()

    def record(self, handin: HandIn, data: bytes, attempts: int | None) -> HandIn:
        """Keeps a hand-in, refusing it if `attempts` are used up. Returns only once it is on disk.

        The same file sent twice running is one hand-in, so a retry or a double click costs nothing.
        """
        outcome: Future[HandIn | None] = Future()
        self._waiting.append(
            (replace(handin, digest=hashlib.sha256(data).hexdigest()), data, attempts, outcome)
        )
        with self._writer:
            if not outcome.done():
                self._commit_all_waiting()
        if (kept := outcome.result()) is None:
            raise StorageFull
        return kept

    def _commit_all_waiting(self) -> None:
        """One wait for the disk serves every thread that queued during the last."""
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            with self.database.transaction():
                kept = [self._insert(handin, data, attempts) for handin, data, attempts, _ in batch]
        except Exception as error:
            for *_, outcome in batch:
                outcome.set_exception(error)
        else:
            for (*_, outcome), handin in zip(batch, kept, strict=True):
                outcome.set_result(handin)

    def _insert(self, handin: HandIn, data: bytes, attempts: int | None) -> HandIn | None:
        earlier = self.handins(handin.student)
        on_this_paper = [other for other in earlier if other.paper == handin.paper]
        standing = latest_accepted(on_this_paper)
        if standing and standing.digest == handin.digest:
            return standing
        if handin.accepted and attempts is not None and attempts_used(on_this_paper) >= attempts:
            handin = replace(handin, state="spent")
        if earlier:
            last = earlier[-1]
            if (last.digest, last.state, last.paper) == (handin.digest, handin.state, handin.paper):
                return last
            stored = self.database.rows("SELECT sum(size) FROM handins WHERE student = ?", [last.student])[0][
                0
            ]
            if len(earlier) >= MAX_HANDINS or stored + len(data) > MAX_STORED_BYTES:
                return None
            # Order by time and order of arrival must agree, even if the clock is set back.
            handin = replace(handin, time=max(handin.time, last.time + timedelta(microseconds=1)))
        code = "".join(secrets.choice(_RECEIPT_LETTERS) for _ in range(10))
        handin = replace(handin, receipt=f"{code[:5]}-{code[5:]}")
        self.database.rows(
            f"INSERT INTO handins ({_COLUMNS}, size, data) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?)",
            [*_row(handin), len(data), data],
        )
        return replace(handin, number=self.database.rows("SELECT last_insert_rowid()")[0][0])

    def handins(self, student: str) -> list[HandIn]:
        """Oldest first."""
        query = f"SELECT {_COLUMNS} FROM handins WHERE student = ? ORDER BY number"
        return [_handin(row) for row in self.database.rows(query, [student])]

    def handins_after(self, number: int) -> list[HandIn]:
        query = f"SELECT {_COLUMNS} FROM handins WHERE number > ? ORDER BY number"
        return [_handin(row) for row in self.database.rows(query, [number])]

    def file(self, handin: HandIn) -> bytes:
        return bytes(self.database.rows("SELECT data FROM handins WHERE number = ?", [handin.number])[0][0])

    def uploads(self, handins: list[HandIn]) -> Iterator[Upload]:
        """As grading takes them. `handins` must hold all of each student's."""
        views = self.solution_views()
        accepted = {handin.student for handin in handins if handin.accepted}
        for handin in handins:
            # An unusable file never displaces a good one; with no good one, a person looks at it.
            stands = handin.accepted or (handin.state == "unusable" and handin.student not in accepted)
            informed = handin.student in views and views[handin.student] < handin.time
            yield Upload(
                source=f"{self.database.path.name}: {handin.student}, receipt {handin.receipt}"
                + (", sent after seeing the solutions" if informed else ""),
                data=self.file(handin),
                owner_ids=(handin.student,),
                time=handin.time,
                sequence=handin.number,
                ignored="" if stands else _REFUSALS[handin.state],
                doubt="It was sent after the student had opened their solutions." if informed else "",
            )

    def note_solution_view(self, student: str, time: datetime) -> None:
        with self.database.transaction():
            self.database.rows("INSERT OR IGNORE INTO solution_views VALUES (?, ?)", [student, _stamp(time)])

    def solution_views(self) -> dict[str, datetime]:
        """When each student first saw their solutions. It matters if hand-in is opened again."""
        rows = self.database.rows("SELECT student, time FROM solution_views")
        return {student: datetime.fromisoformat(time) for student, time in rows}

    def setting(self, name: str, default: str = "") -> str:
        rows = self.database.rows("SELECT value FROM settings WHERE name = ?", [name])
        return str(rows[0][0]) if rows else default

    def remember(self, name: str, value: str) -> None:
        with self.database.transaction():
            self.database.rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, value])

    def close(self) -> None:
        self.database.close()


def latest_accepted(handins: list[HandIn]) -> HandIn | None:
    return next((handin for handin in reversed(handins) if handin.accepted), None)


def attempts_used(handins: list[HandIn]) -> int:
    return sum(handin.state == "attempt" for handin in handins)


def is_database(path: Path) -> bool:
    """Whether the file is a hand-in database, whatever its name."""
    return SCHEMA.describes(path)


def read_uploads(path: Path) -> Iterator[Upload]:
    """Every hand-in, oldest first. The server may be running."""
    with closing(Store(path, create=False)) as store, store.database.explaining_errors():
        yield from store.uploads(store.handins_after(0))


def _stamp(time: datetime) -> str:
    return time.astimezone(timezone.utc).isoformat(timespec="microseconds")


def _row(handin: HandIn) -> tuple[str, ...]:
    about = (handin.student, _stamp(handin.time), handin.paper, handin.state, handin.file_name)
    return (*about, json.dumps(handin.answers), json.dumps(handin.slips), handin.receipt, handin.digest)


def _handin(row: Any) -> HandIn:
    student, time, paper, state, file_name, answers, slips, *rest = row
    time = datetime.fromisoformat(time)
    return HandIn(student, time, paper, state, file_name, json.loads(answers), json.loads(slips), *rest)
