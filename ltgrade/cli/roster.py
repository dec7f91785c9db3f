"""`ltgrade roster`."""

import json
from pathlib import Path

import click

from ltgrade.cli.options import PATH
from ltgrade.lms.registry import SYSTEMS
from ltgrade.lms.rosters import RosterReading, examine_roster
from ltgrade.people.students import Student
from ltgrade.support.wording import first_few, plural


@click.command("roster")
@click.argument("file", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print a list of {id, name, email, ids}.")
@click.option("--id-column", metavar="COLUMN", help="The heading or number of the column of student ids.")
def command(file: Path, as_json: bool, id_column: str | None) -> None:
    """Show how a roster is read, and which rows are skipped.

    FILE is an export of Canvas, Moodle, Gradescope, Blackboard or Brightspace, or a typed list, as CSV,
    TSV or XLSX. A student's id is their student id, else their login, else their email.

    \b
    Examples:
      ltgrade roster roster.csv
      ltgrade roster registrar.xlsx --id-column "Campus ID"
      ltgrade roster roster.csv --json
    """
    reading = examine_roster(file, id_column)
    if as_json:
        click.echo(json.dumps([_record(student) for student in reading.roster.students], indent=2))
    else:
        click.echo("\n".join([*_how_it_was_read(file, reading), "", *_table(reading), *_skipped(reading)]))
    for note in reading.notes:
        click.echo(f"note: {note}", err=True)


def _record(student: Student) -> dict[str, object]:
    return {"id": student.id, "name": student.name, "email": student.email or None, "ids": student.ids}


def _how_it_was_read(file: Path, reading: RosterReading) -> list[str]:
    roster, count = reading.roster, len(reading.roster.students)
    origin = f"a {SYSTEMS[roster.system].title} export" if roster.system in SYSTEMS else "a plain list"
    header = f"header on line {reading.header_line}" if reading.header_line else "no header"
    lines = [
        f"{file}: {plural(count, 'student')} in {origin} ({reading.form}, {header})",
        "Ids from: " + ", ".join(f"`{heading}` ({used:,})" for heading, used in reading.id_columns.items()),
        "Columns:  " + ", ".join(f"`{heading}` as {role.value}" for heading, role in reading.roles.items()),
    ]
    if unused := [f"`{heading}`" for heading in roster.columns if heading not in reading.roles]:
        lines.append(f"Not used: {first_few(unused)}")
    return lines


def _table(reading: RosterReading) -> list[str]:
    rows = [("id", "name", "email", "other ids")]
    rows += [
        (student.id, student.name, student.email, " ".join(key for key in student.ids if key != student.id))
        for student in reading.roster.students
    ]
    used = [column for column in zip(*rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in used]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in zip(*used, strict=True)]


def _skipped(reading: RosterReading) -> list[str]:
    lines = [f"  line {row.line}: {row.reason}: {row.text}" for row in reading.skipped]
    return ["", "Skipped:", *lines] if lines else []
