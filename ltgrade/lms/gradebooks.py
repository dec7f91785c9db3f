"""The file that an LMS imports grades from, and the plain table of a term."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from ltgrade.lms.columns import heading_key
from ltgrade.lms.identities import identities, named
from ltgrade.lms.scores import Score, Scores
from ltgrade.lms.system import GradebookFormat, GradeColumn, ImportFile, System, Unmatchable
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.support.errors import InputError
from ltgrade.support.tables import csv_text, guard
from ltgrade.support.wording import format_points


def import_file(
    system: System, roster: Roster, assignments: Sequence[Scores], wanted: Sequence[str] = ()
) -> tuple[str, list[str]]:
    """The file's text, and what to know before uploading it. `wanted` names each assignment's column."""
    form = system.gradebook
    if form is None:
        raise InputError(f"{system.title} imports no grades", cure="Choose another system with --lms.")
    students = students_with_scores(roster, assignments)
    exported = roster.columns if roster.system == system.name else ()
    titles = {heading: title for heading in exported if (title := form.title_in(heading))}
    columns: list[GradeColumn] = []
    notes: list[str] = []
    for index, scores in enumerate(assignments):
        title, heading = _column(form, titles, scores, wanted[index] if wanted else "")
        cells = [_cell(scores.by_student.get(student.id), form.takes_negative) for student in students]
        columns.append(GradeColumn(title, heading, format_points(scores.maximum), cells))
        notes += _cautions(system.title, form, scores, heading, students)
        if heading:
            notes.append(f"{scores.id} goes into the column `{heading}`.")
        elif titles and not wanted:
            notes.append(f"No column of the export is named like {scores.id}; --column chooses one.")
    if len({column.heading or column.title for column in columns}) < len(columns):
        raise InputError("two assignments would go into one column", cure="Give --column once for each.")
    known = identities(roster, system.name)
    try:
        file = form.write([known[student.id] for student in students], columns)
    except Unmatchable as error:
        raise InputError(
            str(error), cure=f"Give {system.title}'s own gradebook export as --roster."
        ) from None
    text = csv_text(file.rows, quote_all=form.quote_all)
    return text, [*notes, *file.advice, *_guarded(file, system.title)]


def plain_table(roster: Roster, assignments: Sequence[Scores], total: Scores | None) -> str:
    """For people: a column for each assignment, the totals, and why a cell is blank."""
    heads = ["student", "name", "email", *(scores.id for scores in assignments)]
    rows = [[*heads, *(("total", "max", "percent") if total else ()), "note"]]
    for student in students_with_scores(roster, assignments):
        own = [scores.by_student.get(student.id) for scores in assignments]
        row = [student.id, student.name, student.email, *map(_cell, own)]
        if total:
            score = total.by_student[student.id]
            share = (
                ""
                if score.points is None or not score.out_of
                else format_points(100 * score.points / score.out_of)
            )
            row += [_cell(score), "" if score.points is None else format_points(score.out_of), share]
        remarks = (
            f"{scores.id}: {score.status if score else 'no paper'}"
            for scores, score in zip(assignments, own, strict=True)
            if score is None or score.status != "graded"
        )
        rows.append([*row, "; ".join(remarks)])
    return csv_text(rows, bom=True)


def students_with_scores(roster: Roster, assignments: Sequence[Scores]) -> list[Student]:
    """Nobody else gets a row, since a blank may clear a grade that they were given by other means."""
    return [s for s in roster.students if any(s.id in scores.by_student for scores in assignments)]


def unfinished(roster: Roster, scores: Scores) -> Iterator[str]:
    """Names whoever has no final score."""
    for status, words in (("review", "in review"), ("missing", "missing")):
        own = [(s, score) for s in roster.students if (score := scores.by_student.get(s.id))]
        if found := [(student, score) for student, score in own if score.status == status]:
            fate = "left blank" if found[0][1].points is None else "given 0"
            yield f"{scores.id}: {len(found):,} {words}, {fate}: {named(student for student, _ in found)}."


def _cell(score: Score | None, takes_negative: bool = True) -> str:
    if score is None or score.points is None:
        return ""
    return format_points(score.points if takes_negative else max(score.points, Fraction(0)))


def _column(form: GradebookFormat, titles: dict[str, str], scores: Scores, wanted: str) -> tuple[str, str]:
    """The column's title, and its heading in the export if it is there."""
    if own_title := form.title_in(wanted):
        return own_title, wanted
    # The gradebook's own totals are no place for ours.
    guesses = [] if scores.id == "total" else [scores.title, scores.title.partition(":")[0], scores.id]
    for name in [wanted] if wanted else guesses:
        fitting = [heading for heading, title in titles.items() if _title_key(title) == _title_key(name)]
        if len(fitting) > 1:
            what = f"{scores.id} could go into {' or '.join(f'`{heading}`' for heading in fitting)}"
            raise InputError(what, cure="Name the whole heading with --column.")
        if fitting:
            return titles[fitting[0]], fitting[0]
    return wanted or scores.title, ""


def _title_key(title: str) -> list[str]:
    """The same for `Homework 01`, `HW 1` and `hw1`, but not for `HW 1.1` and `HW 11`."""
    pieces = (heading_key(piece) for piece in re.split(r"(\d+)", title))
    return [piece.lstrip("0").replace("homework", "hw") for piece in pieces if piece]


def _cautions(
    system: str, form: GradebookFormat, scores: Scores, heading: str, students: Sequence[Student]
) -> Iterator[str]:
    ours, theirs = format_points(scores.maximum), form.maximum_in(heading)
    if theirs and (theirs := re.sub(r"[.,]0*$", "", theirs).replace(",", ".")) != ours:
        yield f"{scores.id} is out of {ours}, but {system}'s column out of {theirs}. See --out-of."
    if len({score.out_of for score in scores.by_student.values() if score.points is not None}) > 1:
        yield f"{scores.id} is not out of {ours} for everybody. --out-of {ours} scales each to that."
    own = [(s, score) for s in students if (score := scores.by_student.get(s.id))]
    if not form.takes_negative and (below := [s for s, score in own if (score.points or 0) < 0]):
        yield f"{scores.id}: {system} takes no score below 0, so 0 is written for {named(below)}."
    if above := [s for s, score in own if (score.points or 0) > scores.maximum]:
        yield f"{scores.id}: {system} may refuse or cap the scores above {ours}, of {named(above)}."


def _guarded(file: ImportFile, system: str) -> Iterator[str]:
    if cells := [cell for row in file.rows for cell in row if guard(cell) != cell]:
        yield f"`{cells[0]}` could run as a formula, so it has a ' before it, which {system} may keep."
