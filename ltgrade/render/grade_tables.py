"""The tables of a grades folder, as rows of cells. Points are fractions, for the writer to format."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from ltgrade.grading.marks import Grades
from ltgrade.grading.overrides import quoted
from ltgrade.release import paths
from ltgrade.release.dates import format_moment
from ltgrade.support.tables import csv_text
from ltgrade.support.wording import format_points

PLACES = 4

Cell = str | Fraction | None
Rows = Iterator[list[Cell]]


def grade_rows(grades: Grades) -> Rows:
    """The rows of grades.csv. A part's cell is empty if it waits for a person or is not on that paper."""
    names = [column.name for column in grades.columns]
    yield ["student", "name", "email", "status", "score", "max", *names]
    for student in grades.students:
        points = {part.column: part.points for part in student.parts if not part.needs_review}
        identity = (student.id, student.name, student.email, student.status)
        yield [*identity, student.score, student.max, *map(points.get, names)]


def review_rows(grades: Grades) -> Rows:
    """The rows of review.csv. With `decision` and `value` filled in, they are an overrides file."""
    names = {student.id: student.name for student in grades.students}
    yield [
        *("student", "name", "part", "label", "answer", "reason", "source"),
        *("decision", "value", "by", "why", "file", "stamp", "replaces", "proposed reading"),
    ]
    for item in grades.review:
        about = (item.student, names.get(item.student), item.column, item.label, quoted(item.response))
        ties = (item.file, item.stamp, " ".join(item.replaces))
        yield [*about, item.reason, item.source, *[None] * 4, *ties, quoted(item.proposal)]


def file_rows(grades: Grades) -> Rows:
    yield ["source", "student", "outcome", "reason", "file"]
    for record in grades.files:
        yield [record.source, record.student, record.outcome, record.reason, record.id]


def change_rows(grades: Grades) -> Rows:
    yield ["student", "score before", "score now", "status before", "status now", "why"]
    for change in grades.changes:
        yield [change.student, change.before, change.after, change.was, change.now, "; ".join(change.why)]


def lateness_rows(grades: Grades) -> Rows:
    yield ["student", "name", "handed in", "lateness", "earned", "penalty", "score"]
    for student in grades.students:
        if late := student.lateness:
            time = format_moment(late.time) if late.time else None
            yield [student.id, student.name, time, str(late), student.earned, student.penalty, student.score]


TABLES: dict[str, Callable[[Grades], Rows]] = {
    paths.GRADES_TABLE: grade_rows,
    paths.REVIEW_TABLE: review_rows,
    paths.FILES_TABLE: file_rows,
    paths.CHANGES_TABLE: change_rows,
}


def table_csv(rows: Rows) -> str:
    """The rows as CSV with no byte order mark, for programs. People get grades.xlsx."""
    return csv_text([format_points(c, PLACES) if isinstance(c, Fraction) else c for c in row] for row in rows)
