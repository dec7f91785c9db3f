"""Grading a whole course: each assignment in the order of its due date, and then the term."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timezone

from ltgrade.course.class_list import load_class, locked_course
from ltgrade.course.course import Course, Entry
from ltgrade.course.grades_folder import GradingRun
from ltgrade.course.grading import grade_again, grade_sources
from ltgrade.course.left_out import left_out
from ltgrade.course.named_files import files_of, last_grading, named_by_hand, still_counting
from ltgrade.course.term import TermGrade, due_order, spend_late_days
from ltgrade.course.term_book import TermBook, with_late_days
from ltgrade.course.term_inputs import Inputs
from ltgrade.course.term_tables import write_term
from ltgrade.release import paths
from ltgrade.release.release import Release
from ltgrade.release.release_file import locked_release, save_release


@dataclass(frozen=True)
class Options:
    again: Collection[str] = ()  # the assignments to grade even if nothing has changed
    pdf: bool = False
    solutions: bool = False
    progress: bool = False


@dataclass(frozen=True)
class TermRun:
    grades: dict[str, TermGrade]  # by student
    unchanged: list[str]
    without_work: list[str]
    notes: list[str]


def grade_course(course: Course, options: Options) -> Iterator[GradingRun | TermRun]:
    """Gives each grading as it ends, and last the term."""
    load_class(course)
    with locked_course(course):
        book, now = TermBook(course, load_class(course)), datetime.now(timezone.utc)
        unchanged, without_work = [], []
        for entry, _ in by_due_date(book):
            inputs = Inputs(course, entry, _store_late_days(book, entry, now), now)
            is_asked = entry.id in options.again
            if inputs.is_empty:
                without_work.append(entry.id)
            elif inputs.are_graded and not is_asked:
                unchanged.append(entry.id)
            else:
                run = _grade(
                    course, entry, inputs, options if is_asked else Options(progress=options.progress)
                )
                inputs.note_graded()
                yield run
        grades = {student.id: book.grade(student.id, now) for student in book.class_list.students()}
        write_term(course, book.class_list, grades)
    yield TermRun(grades, unchanged, without_work, left_out(book))


def by_due_date(book: TermBook) -> list[tuple[Entry, Release]]:
    generated = [(entry, release) for entry in book.course.entries if (release := book.release(entry))]
    return sorted(generated, key=lambda pair: due_order(pair[1].assignment.due))


def late_days_left(book: TermBook, entry: Entry, release: Release, now: datetime) -> dict[str, int]:
    """What the graded work that was due earlier has left to each student, by the release's ids."""
    if not entry.late_days(release.assignment):
        return {}
    pool, place = book.course.syllabus.late_days, book.course.entries.index(entry)
    late = book.ever_late()
    return {
        name: spend_late_days(pool, book.works(student_id, now))[place].late_days_before
        if student_id in late
        else pool
        for student_id, name in book.ids(entry, release).items()
    }


def _store_late_days(book: TermBook, entry: Entry, now: datetime) -> Release:
    """Kept in the release, so that `grade` and `review` on it alone take off what the term does."""
    with locked_release(entry.release) as stored:
        release = with_late_days(entry, stored, late_days_left(book, entry, stored, now))
        if release.assignment != stored.assignment:
            save_release(release)
    return release


def _grade(course: Course, entry: Entry, inputs: Inputs, options: Options) -> GradingRun:
    if not inputs.sources and last_grading(entry):
        # Its files were named by hand, or lie on another computer. With none, that grading would be undone.
        run = grade_again(entry.grades, entry.release)
        kept = files_of(run.grades)
        return replace(run, notes=(still_counting(kept, entry.grades), *run.notes)) if kept else run
    entry.submissions.mkdir(parents=True, exist_ok=True)
    pdf = options.pdf or any(entry.grades.glob(paths.feedback_file("*", "pdf")))
    sources = inputs.sources or [entry.submissions]
    how = pdf, options.solutions, options.progress, course.lms_zone
    return grade_sources(entry.release, sources, entry.grades, *how, named_by_hand(entry))
