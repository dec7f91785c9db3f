"""Writing a grades folder and telling the TA about it. `grade`, `review` and `demo` share this."""

import gc
import os
import shlex
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from fractions import Fraction
from pathlib import Path
from statistics import mean, median
from typing import Any

import click

from ltgrade.cli.terminal import printable
from ltgrade.grading.batch import grade_class
from ltgrade.grading.grades_file import GRADES_FILE, grades_json, load_grades
from ltgrade.grading.marks import Change, Grades, ReviewItem, StudentMarks
from ltgrade.grading.overrides import misplaced_overrides, read_overrides
from ltgrade.grading.paper import MarkedPaper
from ltgrade.grading.staging import staged
from ltgrade.handins.submission import Submission
from ltgrade.release.deadlines import is_closed
from ltgrade.release.release import Release
from ltgrade.render.feedback import Feedback, feedback_pdf, feedback_pieces
from ltgrade.render.grade_tables import TABLES, table_csv
from ltgrade.render.grades_workbook import grades_xlsx
from ltgrade.render.report import report_html
from ltgrade.support.errors import InputError
from ltgrade.support.points import format_points
from ltgrade.support.wording import plural

CHANGES_SHOWN = 20
NOTES_SHOWN = 10


@dataclass(frozen=True)
class Written:
    grades: Grades
    out: Path
    kept: Sequence[Path]  # the user's files that were moved out of the way
    is_regrade: bool
    instructor: Path  # where decisions are read from


def write_grades(release: Release, files: Iterable[Submission], out: Path, pdf: bool = False) -> Written:
    from tqdm import tqdm

    instructor = release.folder / "instructor"
    decisions = read_overrides(instructor, release.roster)
    previous = _previous(out, release)
    submissions, now = list(files), datetime.now(timezone.utc)
    draws: dict[str, Mapping[str, Any]] = {}  # by variant, for the report
    size = len(release.roster.students) - len(release.dropped)
    with (
        staged(out) as staging,
        _rare_collections(),
        tqdm(total=size, unit=" students", leave=False, disable=not sys.stderr.isatty()) as progress,
    ):

        def write_feedback(student: StudentMarks, paper: MarkedPaper, review: Sequence[ReviewItem]) -> None:
            feedback = Feedback(
                release.assignment, student, paper, review, not _may_hand_in(release, student, now)
            )
            staging.write(f"feedback/{student.id}.html", feedback_pieces(feedback), durable=False)
            if pdf:
                staging.write(f"feedback/{student.id}.pdf", [feedback_pdf(feedback)], durable=False)
            draws.update((q.marks[0].variant, q.question.draws) for q in paper.questions if q.marks)
            progress.update()

        grades = grade_class(release, submissions, decisions, previous, write_feedback)
        grades = replace(grades, release=_way_to(release.folder, out))
        is_regrade, previous = previous is not None, None
        for name, rows in TABLES.items():
            staging.write(name, [table_csv(rows(grades))])
        staging.write("grades.xlsx", [grades_xlsx(grades)])
        staging.write("report.html", [report_html(grades, draws)])
        staging.write(GRADES_FILE, grades_json(grades))
    return Written(grades, out, staging.kept, is_regrade, instructor)


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Grading makes many short-lived objects beside many lasting ones, which makes the collector costly."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _previous(out: Path, release: Release) -> Grades | None:
    previous = None
    with suppress(InputError):  # there is none, or it is damaged and about to be written anew
        previous = load_grades(out) if out.is_dir() else None
    if previous and previous.assignment != release.assignment.id:
        what = f"holds the grades of {previous.assignment}, not of {release.assignment.id}"
        raise InputError(what, out, cure="Give each assignment its own --out folder.")
    return previous and replace(previous, submissions=(), files=(), review=())


def _may_hand_in(release: Release, student: StudentMarks, now: datetime) -> bool:
    """Someone who can still hand in, late or by an extension, must not be sent their solutions."""
    has_due_date = release.assignment.due_for(student.id) is not None
    return not student.parts and has_due_date and not is_closed(release.assignment, student.id, now)


def _way_to(release: Path, out: Path) -> str:
    """Relative where it can be, so that the two folders can move together."""
    try:
        return Path(os.path.relpath(release.resolve(), out.resolve())).as_posix()
    except ValueError:  # on another drive
        return str(release.resolve())


def summarize(written: Written) -> int:
    """Prints what happened and what to do next. Returns the exit status."""
    grades, out = written.grades, written.out
    lines = [*_counts(grades), *_changes(written), *_notes(written)]
    lines += ["", f"Written to {out}: grades.csv, grades.xlsx, review.csv, files.csv, report.html, feedback/"]
    if grades.review:
        lines.append(f"Next: ltgrade review {shlex.quote(str(out))}")
    click.echo("\n".join(map(printable, lines)))
    failed: dict[str, list[str]] = {}
    for part in (part for student in grades.students for part in student.parts if part.status == "fault"):
        failed.setdefault(part.column, []).append(part.message)
    for column, messages in failed.items():
        click.echo(
            printable(f"fault: {column}, on {plural(len(messages), 'paper')}: {messages[0]}"), err=True
        )
    return 1 if failed else 0


def _counts(grades: Grades) -> Iterator[str]:
    statuses = Counter(student.status for student in grades.students)
    yield f"{grades.title} ({grades.assignment})"
    yield (
        f"  Students  {len(grades.students):,}: {statuses['graded']:,} graded, "
        f"{statuses['review']:,} in review, {statuses['missing']:,} missing"
    )
    outcomes = Counter(record.outcome for record in grades.files)
    shares = ", ".join(
        f"{n:,} {'in review' if word == 'review' else word}" for word, n in outcomes.most_common()
    )
    yield f"  Files     {len(grades.files):,}: {shares}" if shares else "  Files     none were found"
    graded = [student for student in grades.students if student.status == "graded"]
    if scores := [student.score for student in graded if student.score is not None]:
        figures = (mean(scores), median(scores), min(scores), max(scores), max(s.max for s in graded))
        yield "  Scores    mean {}, median {}, from {} to {}, out of {}".format(*map(format_points, figures))
    if late := [student for student in grades.students if student.lateness and student.lateness.days]:
        yield f"  Late      {len(late):,}, of whom {sum(bool(s.penalty) for s in late):,} lost points"
    if grades.review:
        concerns = Counter(item.concern for item in grades.review)
        files = len({item.file for item in grades.review if item.concern == "file"})
        sizes = {
            "answer": concerns["part"],
            "file": files,
            "late mark": concerns["lateness"],
            "score": concerns["score"],
        }
        yield f"  To review {', '.join(plural(n, word) for word, n in sizes.items() if n)}"


def _changes(written: Written) -> Iterator[str]:
    changes = written.grades.changes
    if written.is_regrade:
        yield ""
        yield f"Since the last run, {plural(len(changes), 'result')} changed" + (":" if changes else ".")
    yield from map(_change, changes[:CHANGES_SHOWN])
    if len(changes) > CHANGES_SHOWN:
        yield f"  and {len(changes) - CHANGES_SHOWN:,} more, in {written.out / 'changes.csv'}"


def _change(change: Change) -> str:
    before, after = _result(change.before, change.was), _result(change.after, change.now)
    return f"  {change.student}: {before} -> {after}  {'; '.join(change.why)}"


def _result(score: Fraction | None, status: str) -> str:
    if score is None:
        return status or "not listed"
    return format_points(score) + (" (review)" if status == "review" else "")


def _notes(written: Written) -> Iterator[str]:
    grades = written.grades
    notes = [f"{path.name} was yours or was edited, so it is kept as {path}." for path in written.kept]
    overrides = written.instructor / "overrides*.csv"
    unread = [path for path in written.kept if path.name.startswith(("review", "grades"))]
    notes += [
        f"Nothing in {path} was applied. Decisions are read only from {overrides}."
        for path in (*unread, *misplaced_overrides(written.instructor, written.out))
    ]
    if lost := sum(
        change.now == "missing" and change.was in ("graded", "review") for change in grades.changes
    ):
        notes.append(
            f"{plural(lost, 'student')} had a file last time and none now. Name all submissions each time."
        )
    if strays := sum(not item.student for item in grades.review):
        notes.append(f"{plural(strays, 'file')} could not be given to any student; see review.csv.")
    notes += grades.notes
    if notes:
        yield ""
    yield from (f"note: {note}" for note in notes[:NOTES_SHOWN])
    if len(notes) > NOTES_SHOWN:
        yield f"and {plural(len(notes) - NOTES_SHOWN, 'more note')}; see report.html"
