"""`ltgrade generate`."""

from pathlib import Path

import click

from ltgrade.cli.options import FOLDER, PATH, jobs_option
from ltgrade.course.generating import MAX_COPIES, generate
from ltgrade.release import paths
from ltgrade.support.wording import plural


@click.command("generate")
@click.argument("assignment", type=PATH)
@click.option("--roster", type=PATH, help="The class: a CSV, TSV or XLSX file.")
@click.option("--id-column", metavar="NAME", help="The roster's column of student ids, if it is ambiguous.")
@click.option(
    "--copies", type=click.IntRange(1, MAX_COPIES), metavar="N", help="Numbered papers, without a roster."
)
@click.option("--out", type=FOLDER, required=True, help="The release's folder.")
@click.option("--format", "formats", default="pdf,html", metavar="LIST", help="pdf, html or both.")
@click.option("--no-solutions", is_flag=True, help="Skip the solutions; the keys are always written.")
@jobs_option
def command(
    assignment: Path,
    roster: Path | None,
    id_column: str | None,
    copies: int | None,
    out: Path,
    formats: str,
    no_solutions: bool,
    jobs: int | None,
) -> None:
    """Make each student's paper and blank answer file, and the instructor's keys and solutions.

    Run it again to add late students or to finish a stopped run: nobody's problems change.

    \b
    Examples:
      ltgrade generate hw1.yaml --roster roster.csv --out out/hw1
      ltgrade generate quiz.yaml --copies 40 --format pdf --out out/quiz
    """
    if (roster is None) == (copies is None):
        raise click.UsageError("give either --roster FILE or --copies N")
    made = generate(
        assignment,
        out=out,
        roster=roster,
        copies=copies,
        formats=formats,
        id_column=id_column,
        solutions=not no_solutions,
        jobs=jobs,
        progress=True,
    )
    for note in made.notes:
        click.echo(f"note: {note}", err=True)
    papers = plural(len(made.students), "paper")
    click.echo(f"{made.title}: {papers} ({made.new} new); files written for {made.written}.")
    click.echo(f"  Hand out:      {out / paths.STUDENTS}\n  Keep private:  {out / paths.INSTRUCTOR}")
