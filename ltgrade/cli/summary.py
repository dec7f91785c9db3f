"""What `grade` and `review` print about a run."""

import shlex
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from statistics import mean, median
from typing import TYPE_CHECKING

import click

from ltgrade.cli.terminal import printable
from ltgrade.course.course import Course
from ltgrade.course.grades_folder import GradingRun
from ltgrade.grading.marks import Change, FileRecord, Grades
from ltgrade.release import paths
from ltgrade.support.wording import first_few, format_points, plural

if TYPE_CHECKING:
    from ltgrade.course.term_grading import TermRun

CHANGES_SHOWN = 20
NOTES_SHOWN = 10
_TERM_STATUS = {"final": "final", "unmarked": "with unmarked work", "in progress": "with work still to come"}


def summarize(run: GradingRun) -> int:
    """Prints what happened and what to do next. Returns the exit status."""
    grades, out = run.grades, run.out
    lines = [*_counts(grades), *_changes(run), *_notes(run)]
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


def summarize_term(course: Course, run: "TermRun") -> None:
    statuses = Counter(grade.status for grade in run.grades.values())
    counts = ", ".join(f"{count:,} {_TERM_STATUS[status]}" for status, count in statuses.most_common())
    lines = [course.title, f"  Students  {len(run.grades):,}: {counts}"]
    if totals := [grade.total for grade in run.grades.values() if grade.total is not None]:
        figures = map(format_points, (mean(totals), median(totals), min(totals), max(totals)))
        lines.append("  Totals    mean {}%, median {}%, from {}% to {}%".format(*figures))
    for heading, ids in (("Unchanged", run.unchanged), ("No work  ", run.without_work)):
        lines += [f"  {heading} {', '.join(ids)}"] * bool(ids)
    for entry in course.entries:
        lacking = [
            name for name, grade in run.grades.items() if grade.line(entry.id).work.state == "no paper"
        ]
        if lacking:
            lines.append(
                f"note: {entry.id} does not count for {first_few(lacking)}, who have no paper for it."
            )
    lines += [f"note: {note}" for note in run.notes]
    lines += ["", f"Written to {course.out / paths.TERM}: {paths.GRADES_TABLE}, {paths.ARITHMETIC_TABLE}"]
    click.echo(printable("\n".join([*lines, f"Next: {course.command('status')}"])))


def _counts(grades: Grades) -> Iterator[str]:
    statuses = Counter(student.status for student in grades.students)
    yield f"{grades.title} ({grades.assignment})"
    yield (
        f"  Students  {len(grades.students):,}: {statuses['graded']:,} graded, "
        f"{statuses['review']:,} in review, {statuses['missing']:,} missing"
    ) + f", {statuses['excused']:,} excused" * bool(statuses["excused"])
    pairs = list(zip(grades.hand_ins, grades.files, strict=False))
    pages = [record for file, record in pairs if file.scan]
    others = [record for file, record in pairs if not (file.scan or file.is_scanned_paper)]
    if pages:
        yield f"  Pages     {_outcomes(pages)}"
    if others or not pages:
        yield f"  Files     {_outcomes(others)}"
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
            "scan": concerns["page"],
            "late mark": concerns["lateness"],
            "score": concerns["score"],
            "regrade request": concerns["regrade"],
        }
        yield f"  To review {', '.join(plural(n, word) for word, n in sizes.items() if n)}"


def _outcomes(records: list[FileRecord]) -> str:
    counts = Counter(record.outcome for record in records).most_common()
    shares = ", ".join(f"{n:,} {'in review' if word == 'review' else word}" for word, n in counts)
    return f"{len(records):,}: {shares}" if records else "none were found"


def _changes(run: GradingRun) -> Iterator[str]:
    changes = run.grades.changes
    if run.is_regrade:
        yield ""
        yield f"Since the last run, {plural(len(changes), 'result')} changed" + (":" if changes else ".")
    yield from map(_change, changes[:CHANGES_SHOWN])
    if len(changes) > CHANGES_SHOWN:
        yield f"  and {len(changes) - CHANGES_SHOWN:,} more, in {run.out / paths.CHANGES_TABLE}"


def _change(change: Change) -> str:
    before, after = _result(change.before, change.was), _result(change.after, change.now)
    return f"  {change.student}: {before} -> {after}  {'; '.join(change.why)}"


def _result(score: Fraction | None, status: str) -> str:
    if score is None:
        return status or "not listed"
    return format_points(score) + (" (review)" if status == "review" else "")


def _notes(run: GradingRun) -> Iterator[str]:
    if run.notes:
        yield ""
    yield from (f"note: {note}" for note in run.notes[:NOTES_SHOWN])
    if len(run.notes) > NOTES_SHOWN:
        yield f"and {plural(len(run.notes) - NOTES_SHOWN, 'more note')}; see {paths.REPORT}"
