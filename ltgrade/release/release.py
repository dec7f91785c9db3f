"""A release: all that grading needs, with what each student was shown frozen in it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ltgrade.answers import Spec, Unreadable, read
from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.language.expression import EvaluationError
from ltgrade.bank.library import Library
from ltgrade.bank.outcomes import WorkedPart
from ltgrade.bank.problem import Problem
from ltgrade.bank.variant import Variant
from ltgrade.people.students import Roster, Student
from ltgrade.release.assignment import Assignment
from ltgrade.release.dates import format_moment
from ltgrade.release.paper_store import PaperStore
from ltgrade.release.papers import Paper, Question, frozen_lets, source_digest
from ltgrade.release.sheet import Sheet
from ltgrade.support.errors import InputError


@dataclass(frozen=True)
class Source:
    problem_id: str
    text: str


@dataclass
class _Caches:
    problems: dict[str, Problem] = field(default_factory=dict)
    library: Library | None = None
    students: tuple[Roster | None, dict[str, Student]] = (None, {})

    def __reduce__(self) -> tuple[Any, ...]:
        return _Caches, ()


@dataclass
class Release:
    folder: Path
    assignment: Assignment
    roster: Roster = field(default_factory=lambda: Roster(()))
    papers: PaperStore = field(default_factory=PaperStore)
    sources: dict[str, Source] = field(default_factory=dict)  # by digest, oldest first
    functions: CourseFunctions | None = None
    amendments: list[dict[str, Any]] = field(default_factory=list)
    voided: dict[str, str] = field(default_factory=dict)  # column: why
    dropped: list[str] = field(default_factory=list)
    _caches: _Caches = field(default_factory=_Caches, init=False, repr=False, compare=False)

    def without_class(self) -> "Release":
        """Small enough to send to a worker process."""
        return replace(self, roster=Roster(()), papers=PaperStore())

    def student(self, student_id: str) -> Student:
        if self._caches.students[0] is not self.roster:
            self._caches.students = self.roster, {student.id: student for student in self.roster.students}
        return self._caches.students[1][student_id]

    def code(self, student_id: str) -> str:
        return self.papers.code(student_id)

    def sheet(self, student_id: str) -> Sheet:
        return make_sheet(self.assignment, self.student(student_id), self.papers[student_id])

    def keep_functions(self, functions: CourseFunctions | None) -> None:
        self.functions, self._caches = functions, _Caches()

    def add_source(self, problem_id: str, text: str, file: str = "") -> str:
        """Makes `text` the version that new students get. `file` names it in messages."""
        digest = source_digest(problem_id, text)
        self._caches.problems[digest] = self._library().read(problem_id, text, file or f"{problem_id}.yaml")
        self.sources.pop(digest, None)
        self.sources[digest] = Source(problem_id, text)
        return digest

    def _library(self) -> Library:
        if self._caches.library is None:
            self._caches.library = Library(functions=self.functions)
        return self._caches.library

    def problem(self, digest: str) -> Problem:
        if digest not in self._caches.problems:
            source = self.sources[digest]
            self._caches.problems[digest] = self._library().read(
                source.problem_id, source.text, f"{source.problem_id}.yaml"
            )
        return self._caches.problems[digest]

    def load(self, problem_id: str) -> Problem:
        """The newest version in this release."""
        for digest in reversed(self.sources):
            if self.sources[digest].problem_id == problem_id:
                return self.problem(digest)
        raise InputError(f"the release has no problem `{problem_id}`", self.folder, cure="Check its id.")

    def variant(self, question: Question) -> Variant:
        return Variant(self.problem(question.source), question.draws, question.order)

    def worked(self, paper: Paper) -> dict[str, WorkedPart]:
        """By label."""
        variants = ((question, self.variant(question)) for question in paper.questions)
        return {
            part.label: variant.worked(part.name)
            for question, variant in variants
            for part in question.shown.parts
        }

    def stale_parts(self, question: Question, variant: Variant) -> dict[str, str]:
        """The parts whose key, computed now, is not the one that was recorded; each with the reason."""
        try:
            lets = frozen_lets(variant)
        except EvaluationError as error:
            return dict.fromkeys(question.references, f"a value fails now: {error.what}")
        if changed := [name for name, value in question.lets.items() if lets.get(name) != value]:
            return dict.fromkeys(
                question.references, f"`{changed[0]}` is no longer the value that was recorded"
            )
        stale = {}
        for name, recorded in question.references.items():
            try:
                computed = variant.typed_key(name)
                if computed != recorded and not _read_alike(computed, recorded, variant.spec(name)):
                    stale[name] = f"the key was recorded as {recorded[:80]}, but is now {computed[:80]}"
            except EvaluationError as error:
                stale[name] = f"the key fails now: {error.what}"
        return stale


def _read_alike(one: str, other: str, spec: Spec) -> bool:
    """Another version of ltgrade may spell the same key differently."""
    try:
        return bool(read(one, spec).value == read(other, spec).value)
    except Unreadable:
        return False


def make_sheet(assignment: Assignment, student: Student, paper: Paper) -> Sheet:
    due = assignment.due_for(student.id)
    return Sheet(
        assignment=assignment.id,
        title=assignment.title,
        course=assignment.course,
        student=student.id,
        name=student.name,
        paper=paper.code,
        problems=tuple(question.shown for question in paper.questions),
        due=format_moment(due) if due else "",
        instructions=assignment.instructions,
        hand_in=assignment.hand_in,
        style=assignment.style,
        large_print=student.id in assignment.large_print,
    )
