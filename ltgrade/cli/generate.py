"""`ltgrade generate`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from shlex import join

import click

from ltgrade.cli.options import FOLDER, PATH, jobs_option
from ltgrade.course.course import Course
from ltgrade.course.course_file import is_course_file, load_course
from ltgrade.course.generating import FORMATS, MAX_COPIES, Generated, generate
from ltgrade.release import paths
from ltgrade.support.wording import plural


@click.command("generate")
@click.argument("assignment", type=PATH)
@click.option("--roster", type=PATH, help="The class: a CSV, TSV or XLSX file.")
@click.option("--id-column", metavar="NAME", help="The roster's column of student ids, if it is ambiguous.")
@click.option(
    "--copies", type=click.IntRange(1, MAX_COPIES), metavar="N", help="Numbered papers, without a roster."
)
@click.option("--out", type=FOLDER, help="The release's folder. A course has `out` unless it is given.")
@click.option("--format", "formats", metavar="LIST", help="pdf, html or both. A course goes on as it began.")
@click.option("--no-solutions", is_flag=True, help="Skip the solutions; the keys are always written.")
@jobs_option
def command(
    assignment: Path,
    roster: Path | None,
    id_column: str | None,
    copies: int | None,
    out: Path | None,
    formats: str | None,
    no_solutions: bool,
    jobs: int | None,
) -> None:
    """Make each student's paper and blank answer file, and the instructor's keys and solutions.

    ASSIGNMENT is an assignment's file, or a course file for all of its assignments.
    Run it again to add late students or to finish a stopped run: nobody's problems change.

    \b
    Examples:
      ltgrade generate hw1.yaml --roster roster.csv --out out/hw1
      ltgrade generate quiz.yaml --copies 40 --format pdf --out out/quiz
      ltgrade generate course.yaml
    """
    if is_course_file(assignment):
        from ltgrade.course.term_generating import generate_course, usual_formats

        if copies:
            raise click.UsageError("a course is for the students on its roster, so it takes no --copies")
        course = load_course(assignment, out)
        course = replace(course, roster=roster or course.roster, id_column=id_column or course.id_column)
        formats = usual_formats(course) if formats is None else formats
        _report_course(course, generate_course(course, formats, not no_solutions, jobs, progress=True))
        return
    if out is None:
        raise click.UsageError("Missing option '--out'.")
    if (roster is None) == (copies is None):
        raise click.UsageError("give either --roster FILE or --copies N")
    made = generate(
        assignment,
        out=out,
        roster=roster,
        copies=copies,
        formats=FORMATS if formats is None else formats,
        id_column=id_column,
        solutions=not no_solutions,
        jobs=jobs,
        progress=True,
    )
    _report(made)
    for what, where in _next_steps(made).items():
        click.echo(f"  {what:<15}{where}")


def _next_steps(made: Generated) -> dict[str, object]:
    """The papers of live polls would give the questions away, and a quiz is printed as one file."""
    out = made.folder
    if made.is_live:
        return {"Run the polls:": join(["ltgrade", "serve", str(out)]), "Keep private:": out}
    if made.is_on_paper:
        printing = join(["ltgrade", "export", "print", str(out), "--out", "quiz.pdf"])
        return {"Print it:": printing, "Keep private:": out}
    return {"Hand out:": out / paths.STUDENTS, "Keep private:": out / paths.INSTRUCTOR}


def _report(made: Generated, about: str = "") -> None:
    for note in made.notes:
        click.echo(f"note: {about}{note}", err=True)
    papers = plural(len(made.students), "paper")
    click.echo(f"{made.title}: {papers} ({made.new} new); files written for {made.written}.")


def _report_course(course: Course, steps: Iterable[Generated | str]) -> None:
    for made in steps:
        if isinstance(made, str):
            click.echo(f"note: {made}", err=True)
        else:
            _report(made, f"{made.folder.name}: ")
    click.echo(f"The releases are in {course.out}. Next: {course.command('status')}")
