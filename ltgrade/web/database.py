"""A versioned SQLite file whose commits survive a crash or a power cut."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ltgrade.support.errors import InputError

_HEADER = b"SQLite format 3\0"
_APPLICATION_ID = slice(68, 72)  # its place in the file's header
_BUSY_SECONDS = 30


@dataclass(frozen=True)
class Schema:
    name: str  # for messages: "hand-in database"
    mark: bytes  # four letters, kept as SQLite's application id
    version: int
    statements: tuple[str, ...]

    def describes(self, path: Path) -> bool:
        try:
            with path.open("rb") as stream:
                header = stream.read(100)
        except OSError:
            return False
        return header.startswith(_HEADER) and header[_APPLICATION_ID] == self.mark


class Database:
    """One connection, which threads take turns to use."""

    def __init__(self, path: Path, schema: Schema, create: bool = True) -> None:
        self.path = path
        self._lock = threading.RLock()
        if create and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
        with self.explaining_errors():
            self._connection = sqlite3.connect(
                path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare(schema, create)
            except BaseException:
                self.close()
                raise

    def _prepare(self, schema: Schema, create: bool) -> None:
        # Not WAL: there, a copy of the one file would silently lack the latest commits.
        for setting in ("journal_mode = TRUNCATE", "synchronous = FULL", "fullfsync = ON"):
            self.rows(f"PRAGMA {setting}")
        mark = int.from_bytes(schema.mark, "big")
        if create:
            with self.transaction():
                if not self.rows("SELECT 1 FROM sqlite_master"):
                    stamps = (f"PRAGMA application_id = {mark}", f"PRAGMA user_version = {schema.version}")
                    for statement in (*schema.statements, *stamps):
                        self.rows(statement)
        if self.rows("PRAGMA application_id") != [(mark,)]:
            raise InputError(f"is not a {schema.name}", self.path, cure="Check that it is the right file.")
        if (version := self.rows("PRAGMA user_version")[0][0]) != schema.version:
            what = f"has schema version {version}, and this ltgrade reads version {schema.version}"
            raise InputError(what, self.path, cure="Upgrade ltgrade.")

    def rows(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        with self._lock:
            return self._connection.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Excludes every other writer, in any process, and is on disk once it ends."""
        with self._lock:
            self.rows("BEGIN IMMEDIATE")
            try:
                yield
                self.rows("COMMIT")
            finally:
                self._connection.rollback()

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cure = "Check its permissions and the free disk space; if it is damaged, restore a copy."
            raise InputError(f"cannot be used ({error})", self.path, cure=cure) from None

    def close(self) -> None:
        with self._lock:
            self._connection.close()
