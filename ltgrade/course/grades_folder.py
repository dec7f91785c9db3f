"""Grading a class into a grades folder, one student at a time. `grade` and `review` share this."""

import gc
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from ltgrade.grading.batch import Batch
from ltgrade.grading.changes import changes, lost_files
from ltgrade.grading.decision_files import decisions_digest
from ltgrade.grading.disclosed import record_disclosures, withheld_note
from ltgrade.grading.disclosure import level_for, told, told_digest
from ltgrade.grading.grades_file import grades_json
from ltgrade.grading.last_run import LastRun
from ltgrade.grading.marks import Grades, ReviewItem
from ltgrade.grading.overrides import misplaced_overrides, read_overrides
from ltgrade.grading.regrades import regrade_requests
from ltgrade.grading.staging import staged
from ltgrade.grading.statistics.keys import analyse_items
from ltgrade.grading.statistics.papers import question_of
from ltgrade.handins.hand_in import HandIn
from ltgrade.people.students import Student
from ltgrade.release import paths
from ltgrade.release.deadlines import is_closed_for_all
from ltgrade.release.release import Release
from ltgrade.release.versions import versions_of
from ltgrade.render.feedback import feedback_pdf, feedback_pieces
from ltgrade.render.grade_tables import TABLES, table_csv
from ltgrade.render.grades_workbook import grades_xlsx
from ltgrade.render.report import report_html
from ltgrade.support.errors import InputError
from ltgrade.support.progress import with_progress
from ltgrade.support.wording import plural


@dataclass(frozen=True)
class GradingRun:
    grades: Grades
    out: Path
    is_regrade: bool
    notes: tuple[str, ...]


def write_grades(
    release: Release,
    files: Sequence[HandIn],
    out: Path,
    pdf: bool,
    solutions: bool,
    progress: bool,
    last: LastRun | None = None,
) -> GradingRun:
    """The caller holds the release's lock."""
    decided = decisions_digest(release.folder)  # first: a mark saved meanwhile must look newer
    decisions, last = read_overrides(release), last or LastRun(out)
    previous = last.grades
    if previous and previous.assignment != release.assignment.id:
        what = f"holds the grades of {previous.assignment}, not of {release.assignment.id}"
        raise InputError(what, out, cure="Give each assignment its own --out folder.")
    first_stamps = previous.first_stamps if previous else {}
    batch = Batch(release, files, decisions, first_stamps, regrade_requests(release))
    batch.take_over(last)
    now, students = datetime.now(timezone.utc), batch.release.students()
    unprintable = _unprintable(students) if pdf else ()
    marks, with_solutions = [], []
    review: list[ReviewItem] = []
    with staged(out) as staging, _rare_collections():
        for student in with_progress(students, len(students), "Grading", progress):
            paper = batch.grade(student)
            level = level_for(paper, now, asked=solutions)
            inputs = "" if student.name in unprintable else told_digest(paper, level)
            is_known, seen = last.has_page(student.id, inputs), None
            for suffix in ("html", "pdf") if pdf else ("html",):
                name = paths.feedback_file(student.id, suffix)
                if not (is_known and staging.take_over(name, last.written)):
                    seen = seen or told(paper, now, asked=solutions)
                    pieces = [feedback_pdf(seen)] if suffix == "pdf" else feedback_pieces(seen)
                    staging.write(name, pieces, durable=False)
            last.note(student.id, paper.paper_marks, inputs)
            marks.append(paper.marks)
            review += paper.review
            with_solutions += [student.id] * (level == "solutions")
        grades = replace(
            batch.result(marks, review),
            changes=changes(previous, marks, release) if previous else (),
            release=_way_to(release.folder, out),
            decided=decided,
            solutions_asked=solutions,
            with_solutions=tuple(with_solutions),
            is_early=not is_closed_for_all(batch.release, now),
        )
        if previous:
            grades = replace(grades, notes=(*grades.notes, *lost_files(previous, marks)))
        staging.write(paths.REUSABLE, [last.for_the_next(files)], durable=False)
        is_regrade, previous = previous is not None, None
        for name, rows in TABLES.items():
            staging.write(name, [table_csv(rows(grades))])
        staging.write(paths.WORKBOOK, [grades_xlsx(grades)])
        analysis, draws = analyse_items(grades), _draws(batch.release, grades)
        staging.write(paths.REPORT, [report_html(grades, draws, versions_of(batch.release), analysis)])
        staging.write(paths.GRADES, grades_json(grades))
        if solutions and grades.is_early:
            record_disclosures(release, grades, with_solutions)
    notes = _notes(release, grades, analysis.suspects, out, staging.kept)
    return GradingRun(grades, out, is_regrade, tuple(notes))


def _unprintable(students: Sequence[Student]) -> Collection[str]:
    """The names that lack a font. No digest covers the system's fonts, so their PDFs are always made anew."""
    from ltgrade.render.pdf import missing_fonts

    return missing_fonts(student.name for student in students)


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Grading makes many short-lived objects beside many lasting ones, which makes the collector costly."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _draws(release: Release, grades: Grades) -> dict[str, Mapping[str, Any]]:
    """By variant, for the report."""
    found: dict[str, Mapping[str, Any]] = {}
    for student in grades.students:
        if new := {part.variant: question_of(part) for part in student.parts if part.variant not in found}:
            drawn = release.papers.draws(student.id)
            found |= {variant: drawn[question] for variant, question in new.items()}
    return found


def _way_to(release: Path, out: Path) -> str:
    """Relative where it can be, so that the two folders can move together."""
    try:
        return Path(os.path.relpath(release.resolve(), out.resolve())).as_posix()
    except ValueError:  # on another drive
        return str(release.resolve())


def _notes(
    release: Release, grades: Grades, suspects: Mapping[str, str], out: Path, kept: Sequence[Path]
) -> Iterator[str]:
    """`kept` are the user's files that were moved out of the way."""
    for column, reason in suspects.items():
        yield f"Check the key of {column}: {reason}. `ltgrade amend` corrects or voids a part."
    yield from withheld_note(grades)
    yield from (f"{path.name} was yours or was edited, so it is kept as {path}." for path in kept)
    instructor = release.folder / paths.INSTRUCTOR
    unread = [path for path in kept if path.name.startswith(("review", "grades"))]
    for path in (*unread, *misplaced_overrides(instructor, out)):
        yield f"Nothing in {path} was applied. Decisions are read only from {instructor / 'overrides*.csv'}."
    if lost := sum(c.now == "missing" and c.was in ("graded", "review") for c in grades.changes):
        yield f"{plural(lost, 'student')} had a file last time and none now. Name all submissions each time."
    for concern, noun in (("file", "file"), ("page", "scanned page or copy")):
        if unowned := sum(not item.student and item.concern == concern for item in grades.review):
            some = plural(unowned, noun, "scanned pages or copies" * (concern == "page"))
            yield f"{some} could not be given to any student; see {paths.REVIEW_TABLE}."
    yield from grades.notes
