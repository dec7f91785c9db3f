"""`ltgrade export gradebook`."""

from fractions import Fraction
from math import isnan
from pathlib import Path

import click

from ltgrade.cli.export.outputs import print_notes, refuse_overwriting
from ltgrade.cli.options import PATH
from ltgrade.lms.gradebooks import import_file, plain_table, students_with_scores, unfinished
from ltgrade.lms.identities import named
from ltgrade.lms.registry import SYSTEMS
from ltgrade.lms.rosters import read_roster
from ltgrade.lms.scores import Term, line_up, missing_as_zero, open_grades, scaled, totals
from ltgrade.support.files import write_atomically
from ltgrade.support.wording import plural

_IMPORTING = [name for name, system in SYSTEMS.items() if system.gradebook]


@click.command("gradebook")
@click.argument("folders", metavar="GRADES...", nargs=-1, required=True, type=PATH)
@click.option("--out", required=True, type=PATH, metavar="FILE", help="The CSV file to write.")
@click.option(
    "--lms",
    type=click.Choice([*sorted(_IMPORTING), "plain"], case_sensitive=False),
    help="Whose import file. By default, the system that exported the roster.",
)
@click.option("--roster", type=PATH, metavar="FILE", help="A newer export, for its students and columns.")
@click.option("--id-column", metavar="COLUMN", help="As for `ltgrade roster`, of the --roster file.")
@click.option("--column", "wanted", multiple=True, metavar="TITLE", help="The column to fill; one a folder.")
@click.option("--missing", type=click.Choice(["blank", "zero"]), default="blank", show_default=True)
@click.option(
    "--out-of", type=click.FloatRange(0.01, 1e6), metavar="POINTS", help="Scale the scores to this."
)
@click.option("--totals", "is_total", is_flag=True, help="Add up the term; with --lms, as one column.")
@click.option("--drop-lowest", type=click.IntRange(0), default=0, metavar="N", help="From each total.")
def command(
    folders: tuple[Path, ...],
    out: Path,
    lms: str | None,
    roster: Path | None,
    id_column: str | None,
    wanted: tuple[str, ...],
    missing: str,
    out_of: float | None,
    is_total: bool,
    drop_lowest: int,
) -> None:
    """Write an LMS's grade import file, or a term's totals.

    GRADES are --out folders of `ltgrade grade`. Work that is still in review is left blank, and named.

    \b
    Examples:
      ltgrade export gradebook out/hw1-grades --out import.csv
      ltgrade export gradebook out/hw1-grades --roster canvas.csv --column "Homework 1" --out import.csv
      ltgrade export gradebook out/*-grades --totals --drop-lowest 1 --out term.csv
    """
    _check_options(len(folders), len(wanted), is_total, drop_lowest, out_of, out)
    refuse_overwriting(out, roster)
    newer = read_roster(roster, id_column) if roster else None
    term = line_up([open_grades(path) for path in folders], newer)
    each = [missing_as_zero(scores) if missing == "zero" else scores for scores in term.assignments]
    total = totals(term, drop_lowest) if is_total else None
    if out_of and total:
        total = scaled(total, Fraction(str(out_of)))
    elif out_of:
        each = [scaled(scores, Fraction(str(out_of))) for scores in each]
    lms = lms or (term.roster.system if term.roster.system in _IMPORTING and not total else "plain")
    if lms == "plain":
        text, what = plain_table(term.roster, each, total), "a plain table"
        advice = ["Missing work counts as 0 in the totals." if total else "For an import file, give --lms."]
    else:
        text, advice = import_file(SYSTEMS[lms], term.roster, [total] if total else each, wanted)
        what = f"the import file for {SYSTEMS[lms].title}"
    write_atomically(out, text)
    click.echo(
        f"Wrote {out}: {what}, with {plural(len(students_with_scores(term.roster, each)), 'student')}."
    )
    blanks = [line for scores in each for line in unfinished(term.roster, scores)]
    print_notes([*term.notes, *blanks, *_without_paper(term), *advice])


def _check_options(
    folders: int, columns: int, is_total: bool, drop_lowest: int, out_of: float | None, out: Path
) -> None:
    if columns and columns != (1 if is_total else folders):
        raise click.UsageError("Give --column once for each grades folder, or just once with --totals.")
    if drop_lowest and not (is_total and drop_lowest < folders):
        raise click.UsageError("--drop-lowest needs --totals, and more grades folders than it drops.")
    if out_of and isnan(out_of):
        raise click.UsageError("--out-of needs a number.")
    if out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise click.UsageError("The file is CSV; give --out a name that ends in .csv.")


def _without_paper(term: Term) -> list[str]:
    return [
        f"{scores.id}: no paper, so no score: {named(absent)}."
        for scores in term.assignments
        if (absent := [student for student in term.roster.students if student.id not in scores.by_student])
    ]
