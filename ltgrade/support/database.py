"""A versioned SQLite file whose commits survive a crash or a power cut."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ltgrade.support.errors import InputError

SETTLE_SECONDS = 1.0

_HEADER = b"SQLite format 3\0"
_APPLICATION_ID = slice(68, 72)  # its place in the file's header
_BUSY_SECONDS = 30


@dataclass(frozen=True)
class Schema:
    name: str  # for messages: "hand-in database"
    mark: bytes  # four letters, kept as SQLite's application id
    version: int
    statements: tuple[str, ...]

    @property
    def id(self) -> int:
        return int.from_bytes(self.mark, "big")

    def describes(self, path: Path) -> bool:
        if Path(f"{path}-shm").exists():
            return True  # it may be open in this process, whose SQLite locks would go with our file handle
        try:
            with path.open("rb") as stream:
                header = stream.read(100)
        except OSError:
            return False
        return header.startswith(_HEADER) and header[_APPLICATION_ID] == self.mark


class Database:
    """Commits go to a write-ahead log: each waits for the disk once, and reading never waits for one."""

    def __init__(self, path: Path, schema: Schema, create: bool = True) -> None:
        self.path = path
        self._reading, self._writing = threading.Lock(), threading.Lock()
        self._writing_thread: int | None = None
        self._needs_checkpoint, self._closing = threading.Event(), threading.Event()
        if create and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
        with self.explaining_errors(), ExitStack() as stack:
            self._reader, self._writer = (stack.enter_context(closing(self._connect())) for _ in range(2))
            if create:
                self._create(schema)
            self._check(schema)
            if create:
                self._writer.execute("PRAGMA journal_mode = WAL").fetchall()
                checkpointer = threading.Thread(target=self._checkpoint_regularly, daemon=True)
                checkpointer.start()
                stack.callback(checkpointer.join)
            self._resources = stack.pop_all()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)

    def _create(self, schema: Schema) -> None:
        for setting in ("synchronous = FULL", "fullfsync = ON"):
            self._writer.execute(f"PRAGMA {setting}")
        pragmas = (f"PRAGMA application_id = {schema.id}", f"PRAGMA user_version = {schema.version}")
        with self.transaction():
            if not self.rows("SELECT 1 FROM sqlite_master"):
                for statement in (*schema.statements, *pragmas):
                    self.rows(statement)

    def _check(self, schema: Schema) -> None:
        if self.rows("PRAGMA application_id") != [(schema.id,)]:
            raise InputError(f"is not a {schema.name}", self.path, cure="Check that it is the right file.")
        if (version := self.rows("PRAGMA user_version")[0][0]) != schema.version:
            what = f"has schema version {version}, and this ltgrade reads version {schema.version}"
            raise InputError(what, self.path, cure="Upgrade ltgrade.")

    def _checkpoint_regularly(self) -> None:
        """Moves commits from the log to the file soon: people copy the one file and forget its log."""
        while self._needs_checkpoint.wait() and not self._closing.wait(SETTLE_SECONDS):
            self._needs_checkpoint.clear()
            # If this fails, the commits are still safe in the log.
            with suppress(sqlite3.Error), closing(self._connect()) as connection:
                busy, logged, moved = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                if busy or moved < logged:
                    self._needs_checkpoint.set()
            if self._closing.is_set():
                return

    def rows(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        """A statement that writes belongs inside `transaction`."""
        if self._writing_thread == threading.get_ident():
            return self._writer.execute(statement, values).fetchall()
        with self._reading:
            return self._reader.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Excludes every other writer, in any process, and is on disk once it ends."""
        with self._writing:
            self._writer.execute("BEGIN IMMEDIATE")
            self._writing_thread = threading.get_ident()
            try:
                yield
                self._writer.execute("COMMIT")
                self._needs_checkpoint.set()
            finally:
                self._writing_thread = None
                self._writer.rollback()

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cure = "Check its permissions and the free disk space; if it is damaged, restore a copy."
            raise InputError(f"cannot be used ({error})", self.path, cure=cure) from None

    def close(self) -> None:
        self._closing.set()
        self._needs_checkpoint.set()
        with self._writing, self._reading:
            self._resources.close()
