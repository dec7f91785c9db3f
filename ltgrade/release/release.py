"""A release: all that grading needs, with what each student was shown frozen in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from ltgrade.answers import Spec, Unreadable, read
from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.data_tables import tables_on
from ltgrade.bank.language.expression import EvaluationError, Undefined
from ltgrade.bank.library import Library
from ltgrade.bank.notation.course import Notation
from ltgrade.bank.outcomes import WorkedPart
from ltgrade.bank.pictures import Picture
from ltgrade.bank.problem import Problem
from ltgrade.bank.shown import ShownPart
from ltgrade.bank.variant import Variant
from ltgrade.people.directory import Directory
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.release import paths
from ltgrade.release.assignment import Assignment
from ltgrade.release.dates import format_moment
from ltgrade.release.paper_store import PaperStore
from ltgrade.release.papers import Paper, Question, frozen_lets, plain_code, source_digest
from ltgrade.release.sheet import Sheet
from ltgrade.support.errors import InputError


@dataclass(frozen=True)
class Source:
    problem_id: str
    text: str
    pictures: Mapping[str, str] = field(default_factory=dict)  # their digests, by the path in the text

    @classmethod
    def of(cls, problem: Problem) -> "Source":
        return cls(problem.id, problem.source, {name: p.digest for name, p in problem.pictures.items()})


@dataclass(frozen=True)
class Disclosure:
    """When a student was first given their solutions, and what they had handed in by then."""

    time: datetime
    answers: tuple[str, ...]  # the fingerprint of each hand-in


@dataclass
class _Caches:
    problems: dict[str, Problem] = field(default_factory=dict)
    library: Library | None = None
    owners: tuple[object, dict[str, str]] = (None, {})  # by paper code, with the state that it is of

    def __reduce__(self) -> tuple[Any, ...]:
        return _Caches, ()


@dataclass
class Release:
    folder: Path
    assignment: Assignment
    roster: Roster = field(default_factory=lambda: Roster(()))
    papers: PaperStore = field(default_factory=PaperStore)
    sources: dict[str, Source] = field(default_factory=dict)  # by digest, oldest first
    pictures: dict[str, Picture] = field(default_factory=dict)  # by digest
    functions: CourseFunctions | None = None
    amendments: list[dict[str, Any]] = field(default_factory=list)
    voided: dict[str, str] = field(default_factory=dict)  # column: why
    dropped: list[str] = field(default_factory=list)
    excused: list[str] = field(default_factory=list)
    disclosures: dict[str, Disclosure] = field(default_factory=dict)  # by student id
    format: int = 1  # the oldest that holds all of it, so that an older ltgrade refuses only what it must
    notation: Notation = field(default_factory=dict)
    _caches: _Caches = field(default_factory=_Caches, init=False, repr=False, compare=False)

    def without_class(self) -> "Release":
        """Small enough to send to a worker process."""
        return replace(self, roster=Roster(()), papers=PaperStore(), disclosures={})

    @property
    def directory(self) -> Directory:
        """Everyone who ever got a paper, dropped students too."""
        return self.roster.directory

    @property
    def has_only_polls(self) -> bool:
        slots = self.assignment.slots
        return all(self.load(name).only(slot.parts).is_poll for slot in slots for name in slot.candidates)

    def student(self, student_id: str) -> Student:
        return self.directory.students[student_id]

    def in_class(self, student_id: str) -> bool:
        return student_id in self.papers and student_id not in self.dropped

    def students(self) -> list[Student]:
        """The class, in the roster's order."""
        return [student for student in self.roster.students if self.in_class(student.id)]

    def file(self, kind: str, student_id: str) -> Path:
        """`kind` is one of `paths.PAPER_FILES`."""
        return self.folder / paths.paper_file(kind, student_id, self.assignment.id)

    def tables(self, student_id: str) -> dict[Path, bytes]:
        """The data files that go with a student's paper, and what each must hold."""
        if self.format < 2 or b"csv" not in self.papers.line(student_id):  # decoding a paper is slow
            return {}
        return {
            self.folder / paths.table_file(student_id, name): content
            for question in self.papers[student_id].questions
            for name, content in tables_on(question.shown)
        }

    def code(self, student_id: str) -> str:
        return self.papers.code(student_id)

    def owner_of(self, code: str, likely: Iterable[str] = ()) -> str:
        """Whose paper has or had this code, if anyone's."""
        code, state = plain_code(code), (len(self.papers), len(self.amendments))
        for student_id in likely:
            if plain_code(self.code(student_id)) == code:
                return student_id
        if code and self._caches.owners[0] != state:
            former = [(r["paper"], name) for a in self.amendments for name, r in a.get("redrawn", {}).items()]
            issued = former + [(self.code(name), name) for name in self.papers]
            self._caches.owners = state, {plain_code(paper): name for paper, name in issued}
        return self._caches.owners[1].get(code, "")

    def sheet(self, student_id: str) -> Sheet:
        return make_sheet(self.assignment, self.student(student_id), self.papers[student_id])

    def keep_functions(self, functions: CourseFunctions | None) -> None:
        self.functions, self._caches = functions, _Caches()

    def add_source(self, problem: Problem) -> None:
        """Makes it the version that new students get."""
        digest, source = source_digest(problem), Source.of(problem)
        self.pictures |= {picture.digest: picture for picture in problem.pictures.values()}
        try:
            self._caches.problems[digest] = self._read(source, problem.file)
        except Undefined as error:
            cure = "Bring in its functions first, with `ltgrade amend RELEASE refresh --functions FILE`."
            raise InputError(error.what, error.file, error.line, cure) from None
        self.format = max(self.format, problem.release_format)
        self.sources.pop(digest, None)
        self.sources[digest] = source

    def newest_sources(self) -> dict[str, Source]:
        """By problem id."""
        return {source.problem_id: source for source in self.sources.values()}

    def _read(self, source: Source, file: str) -> Problem:
        return self._library().read(
            source.problem_id, source.text, file, lambda node: self.pictures[source.pictures[node.word()]]
        )

    def _library(self) -> Library:
        if self._caches.library is None:
            self._caches.library = Library(functions=self.functions, notation=self.notation)
        return self._caches.library

    def problem(self, digest: str) -> Problem:
        if digest not in self._caches.problems:
            source = self.sources[digest]
            self._caches.problems[digest] = self._read(source, f"{source.problem_id}.yaml")
        return self._caches.problems[digest]

    def load(self, problem_id: str) -> Problem:
        """The newest version in this release."""
        for digest in reversed(self.sources):
            if self.sources[digest].problem_id == problem_id:
                return self.problem(digest)
        raise InputError(f"the release has no problem `{problem_id}`", self.folder, cure="Check its id.")

    def variant(self, question: Question) -> Variant:
        problem = self.problem(question.source).only(self.assignment.slots[question.slot].parts)
        return Variant(problem, question.draws, question.order)

    def worked(self, paper: Paper) -> dict[str, WorkedPart]:
        """The key and the solution of each part, by its label."""
        variants = ((question, self.variant(question)) for question in paper.questions)
        return {
            part.label: variant.worked(part.name)
            for question, variant in variants
            for part in question.shown.parts
        }

    def right_letters(self, question: Question, part: ShownPart) -> frozenset[str]:
        """Of a poll, by the recorded key. If it has none, all but the toxic option are right."""
        if self.problem(question.source).part(part.name).is_open_poll:
            return frozenset(option.letter for option in part.options if option.penalty is None)
        return frozenset({question.references[part.name]})

    def stale_parts(self, question: Question, variant: Variant) -> dict[str, str]:
        """The parts whose key, computed now, is not the one that was recorded; each with the reason."""
        try:
            lets = frozen_lets(variant, question.lets)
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
        as_issued=tuple(question.as_issued for question in paper.questions),
        version=paper.version,
        is_copy=student.is_copy,
        is_shared=any(slot.versions for slot in assignment.slots),
    )
