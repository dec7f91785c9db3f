"""A release being served: its newest edition, its links and its hand-ins."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timezone
from functools import lru_cache
from pathlib import Path

from ltgrade.handins.store import DATABASE_NAME, Store
from ltgrade.release.deadlines import is_closed
from ltgrade.release.release import Release, make_sheet
from ltgrade.release.release_file import RELEASE_FILE, find_release, load_release
from ltgrade.release.sheet import Sheet
from ltgrade.render.publishing import file_of
from ltgrade.support.errors import InputError
from ltgrade.web.links import STAFF, Links

_SHEETS_KEPT = 2000
_log = logging.getLogger(__name__)


class Edition:
    """The release as it was read once. A request uses one edition from start to end."""

    def __init__(self, release: Release) -> None:
        self.release, self.assignment = release, release.assignment
        dropped = set(release.dropped)
        self.students = {
            student.id: student
            for student in release.roster.students
            if student.id not in dropped and student.id in release.papers
        }
        self.sheet = lru_cache(maxsize=_SHEETS_KEPT)(self._sheet)

    def _sheet(self, student_id: str) -> Sheet:
        return make_sheet(self.assignment, self.students[student_id], self.release.papers[student_id])

    def warm_up(self) -> None:
        """Decodes the papers ahead of the rush. A damaged one fails for its own student only."""
        for student_id in list(self.students)[:_SHEETS_KEPT]:
            with suppress(InputError):
                self.sheet(student_id)

    def solutions_open(self, now: datetime) -> bool:
        """Only once nobody can hand in for any credit: classmates' solutions differ only in their numbers."""
        assignment = self.assignment
        one_for_each_date = {assignment.due_for(student_id): student_id for student_id in self.students}
        return assignment.solutions == "after_due" and all(
            is_closed(assignment, student_id, now) for student_id in one_for_each_date.values()
        )

    def pdf(self, student_id: str) -> Path | None:
        path = file_of(self.release, student_id, "pdf")
        return path.resolve() if path.is_file() else None


def _utc_now() -> datetime:
    return datetime.now(timezone.utc)


class Classroom:
    def __init__(self, release_path: Path, now: Callable[[], datetime] = _utc_now) -> None:
        self.now = now
        self._file = find_release(release_path) / RELEASE_FILE
        self.folder = self._file.parent
        self._seen = self._fingerprint()
        self._edition = Edition(load_release(self._file))
        self._reloading = threading.Lock()
        self.store = Store(self.folder / DATABASE_NAME)
        self.links = Links(self.store)

    def edition(self) -> Edition:
        """Follows `amend` and `generate` without a restart."""
        if self._fingerprint() != self._seen:
            with self._reloading:
                if (found := self._fingerprint()) != self._seen:
                    self._reload()
                    self._seen = found
        return self._edition

    def publish_links(self) -> None:
        students = self._edition.students
        self.links.issue_missing([STAFF, *students])
        self.links.write_files(self.folder, list(students.values()))

    def _reload(self) -> None:
        try:
            self._edition = Edition(load_release(self._file))
            self.publish_links()
        except (InputError, OSError) as error:
            _log.warning("The release changed, but could not be taken up in full; serving on. %s", error)

    def _fingerprint(self) -> tuple[int, ...]:
        try:
            status = self._file.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_size, status.st_ino

    def close(self) -> None:
        self.store.close()
