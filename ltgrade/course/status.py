"""Where each assignment of a course stands, and what to do next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from shlex import join
from typing import Literal

from ltgrade.course.class_list import load_class
from ltgrade.course.course import Course, Entry
from ltgrade.course.left_out import left_out
from ltgrade.course.publishing import obstacle_to_publishing
from ltgrade.course.term_book import TermBook, with_late_days
from ltgrade.course.term_generating import roster_news
from ltgrade.course.term_grading import late_days_left
from ltgrade.course.term_inputs import Inputs
from ltgrade.course.term_tables import is_term_behind
from ltgrade.release import paths
from ltgrade.release.deadlines import closes_for_all, is_closed_for_all, is_past_due
from ltgrade.release.handing_out import without_spares
from ltgrade.support.wording import plural

GradingState = Literal["", "not graded", "out of date", "graded"]


@dataclass(frozen=True)
class AssignmentStatus:
    id: str
    state: Literal["not generated", "not open", "open", "past due", "closed"]
    until: datetime | None = None  # when that state ends
    students: int = 0
    handed_in: int = 0  # as far as the server and the last grading know
    waiting: int = 0  # items in review
    grades: GradingState = ""
    is_published: bool = False
    can_publish: bool = False
    without_paper: int = 0
    is_hidden: bool = False  # published, but last graded while hand-in was open again
    is_on_paper: bool = False


@dataclass(frozen=True)
class Step:
    command: str
    why: str


@dataclass(frozen=True)
class CourseStatus:
    students: int
    assignments: Sequence[AssignmentStatus]
    steps: Sequence[Step]  # the first is the one to take now
    notes: Sequence[str] = ()


def course_status(course: Course, now: datetime) -> CourseStatus:
    book = TermBook(course, load_class(course, required=False))
    each = [assignment_status(book, entry, now) for entry in course.entries]
    news = roster_news(course, book.class_list)
    grades = {student.id: book.grade(student.id, now) for student in book.class_list.students()}
    steps = _steps(course, each, news, is_term_behind(course, book.class_list, grades))
    return CourseStatus(len(grades), each, list(steps), left_out(book))


def assignment_status(book: TermBook, entry: Entry, now: datetime) -> AssignmentStatus:
    if not (stored := book.release(entry)):
        return AssignmentStatus(entry.id, "not generated")
    release = with_late_days(entry, stored, late_days_left(book, entry, stored, now))
    inputs, results, assignment = (
        Inputs(book.course, entry, release, now),
        book.results(entry),
        release.assignment,
    )
    senders = {name for file in inputs.served if not file.ignored for name in file.owner_ids}
    senders |= {name for name, r in (results.by_student if results else {}).items() if r.has_work}
    ids = book.ids(entry, stored)
    status = AssignmentStatus(
        id=entry.id,
        state="open",
        until=assignment.due,
        students=len(without_spares(release)),
        handed_in=sum(map(release.in_class, senders)),
        waiting=results.waiting if results else 0,
        grades=_grading_state(inputs, has_results=results is not None),
        is_published=assignment.published is not None,
        is_hidden=book.is_hidden(entry),
        can_publish=not (assignment.published or obstacle_to_publishing(book.course, entry, release, now)),
        without_paper=sum(student.id not in ids for student in book.class_list.students()),
        is_on_paper=assignment.is_on_paper,
    )
    if not entry.is_open(now):
        return replace(status, state="not open", until=entry.opens)
    # With no due date and no server, it is grading that ends it.
    if is_closed_for_all(release, now) and (assignment.due or results):
        return replace(status, state="closed", until=None)
    if is_past_due(assignment, "", now):
        return replace(status, state="past due", until=closes_for_all(release))
    return status


def _grading_state(inputs: Inputs, has_results: bool) -> GradingState:
    if inputs.is_empty:
        return ""
    if inputs.are_graded:
        return "graded"
    return "out of date" if has_results else "not graded"


def _steps(course: Course, each: Sequence[AssignmentStatus], news: str, is_behind: bool) -> Iterator[Step]:
    if lacking := [s.id for s in each if s.state == "not generated" or s.without_paper]:
        yield Step(course.command("generate"), f"papers are lacking for {', '.join(lacking)}")
    elif news:
        yield Step(course.command("generate"), news)
    if stale := [s.id for s in each if s.grades in ("not graded", "out of date")]:
        yield Step(course.command("grade"), f"something is new in {', '.join(stale)}")
    elif is_behind:
        yield Step(course.command("grade"), f"the totals in {course.out / paths.TERM} are out of date")
    for status, entry in zip(each, course.entries, strict=True):
        if status.waiting:
            why = f"{plural(status.waiting, 'item')} for a person"
            yield Step(join(["ltgrade", "review", str(entry.grades)]), why)
        elif status.can_publish and status.grades == "graded":
            why = "students cannot see these marks yet" + "; this closes it too" * (status.state != "closed")
            yield Step(course.command("publish", entry.id), why)
    unclosed = [s for s in each if s.state in ("not open", "open", "past due")]
    if any(not s.is_on_paper for s in unclosed):
        has_served = (course.folder / paths.LINKS.name).is_file()
        why = "unless it is running" if has_served else f"or put files in {paths.SUBMISSIONS}/ASSIGNMENT/"
        yield Step(course.command("serve"), f"to take hand-ins, {why}")
    elif not unclosed and all(s.grades == "graded" and not s.waiting for s in each):
        yield Step(
            join(["ltgrade", "export", "gradebook", str(course.file), "--out", "term.csv"]),
            "the term is over",
        )
    for status, entry in zip(each, course.entries, strict=True):
        if status.state == "closed" and not status.grades:
            yield Step(course.command("grade"), f"once the work for {entry.id} is in {entry.submissions}")
        elif status.is_on_paper and not status.grades:
            printing = join(["ltgrade", "export", "print", str(entry.release), "--out", f"{entry.id}.pdf"])
            yield Step(printing, f"unless it is printed; its scans go in {entry.submissions}")
