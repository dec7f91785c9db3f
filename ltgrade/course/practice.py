"""Which problems a course's students may practise.

Fresh numbers do not protect a key: a part may have the same answer in every variant, and the worked
solution shows the method. So a problem is withheld whole until every assignment that has it is over.
"""

import threading
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from pathlib import Path

from ltgrade.bank.library import Library
from ltgrade.bank.problem import Problem
from ltgrade.course.course import Course, Entry
from ltgrade.course.term_book import TermBook
from ltgrade.release import paths
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.deadlines import is_closed_for_all
from ltgrade.release.release import Release
from ltgrade.support.errors import InputError
from ltgrade.support.files import version_of


class PracticeProblems:
    """The problems of assignments whose solutions are out, and the bank's on the topics that have opened."""

    def __init__(self, lock: AbstractContextManager[object]) -> None:
        """`lock` is held while a problem or an assignment's file is read, and freed between them."""
        self._lock, self._choosing = lock, threading.Lock()
        self._offer: tuple[object, dict[str, Problem]] = None, {}
        self._planned: dict[Path, tuple[object, set[str]]] = {}
        self._bank = Library()

    def offered(self, book: TermBook, now: datetime) -> dict[str, Problem]:
        """By id. It is the same dictionary for as long as nothing changes."""
        entries = book.course.entries
        versions = [(version_of(e.release / paths.RELEASE), e.file and version_of(e.file)) for e in entries]
        releases = [book.release(entry) for entry in entries]
        over = [_is_over(book, entry, release, now) for entry, release in zip(entries, releases, strict=True)]
        state = book, versions, over, [entry.is_open(now) for entry in entries]
        if self._offer[0] != state:
            with self._choosing:
                if self._offer[0] != state:
                    self._offer = state, self._choose(book.course, releases, over, now)
        return self._offer[1]

    def _choose(
        self, course: Course, releases: list[Release | None], over: list[bool], now: datetime
    ) -> dict[str, Problem]:
        if self._bank.notation != course.notation:
            self._bank = Library(notation=course.notation)
        problems: dict[str, Problem] = {}
        withheld, topics = set(), set()
        for entry, release, is_over in zip(course.entries, releases, over, strict=True):
            try:
                with self._lock:
                    own = [release.load(name) for name in release.assignment.problem_ids] if release else []
                if is_over:
                    problems |= {problem.id: problem for problem in own}
                else:
                    withheld |= _names(own) | self._planned_for(entry, course, is_known=release is not None)
            except InputError:
                return {}  # nobody can tell what it holds
            topics |= {problem.topic for problem in own if entry.is_open(now)}
        for name in self._bank.ids():
            if name.rpartition("/")[0] in topics and name not in problems:
                with self._lock, suppress(InputError):  # it may not fit the course's notation
                    problems[name] = self._bank.load(name)
        return {name: problems[name] for name in sorted(problems) if not _names([problems[name]]) & withheld}

    def _planned_for(self, entry: Entry, course: Course, is_known: bool) -> set[str]:
        """What its file asks for, which may be ahead of its release. A broken file counts as it last was."""
        if entry.file is None:
            if not is_known:
                raise InputError("cannot be read", entry.release)
            return set()
        version, known = version_of(entry.file), self._planned.get(entry.file)
        if known is None or known[0] != version:
            try:
                with self._lock:
                    assignment, library = load_assignment(entry.file, course.notation)
            except InputError:
                if known is None and not is_known:
                    raise
                return known[1] if known else set()
            known = self._planned[entry.file] = (
                version,
                _names(list(map(library.load, assignment.problem_ids))),
            )
        return known[1]


def _names(problems: list[Problem]) -> set[str]:
    """Titles count beside ids, since a course may have copied a problem of the bank under another id."""
    return {name for problem in problems for name in (problem.id, problem.title)}


def _is_over(book: TermBook, entry: Entry, release: Release | None, now: datetime) -> bool:
    if release is None or not entry.is_open(now) or release.assignment.solutions == "never":
        return False
    return book.is_published(entry) and is_closed_for_all(release, now)
