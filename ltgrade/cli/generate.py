"""`ltgrade generate`."""

from ctypes.util import find_library
from pathlib import Path

import click

from ltgrade.cli.progress import progress_bar
from ltgrade.lms.rosters import examine_roster
from ltgrade.people.students import Roster, numbered_roster
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.enrolment import carry_on, enrol, resolve_students, start_release
from ltgrade.release.release import Release
from ltgrade.release.release_file import RELEASE_FILE, load_release, locked, save_release
from ltgrade.render.publishing import publish, remove_leftovers
from ltgrade.support.errors import InputError
from ltgrade.verify.class_papers import check_edited_problems, check_heading, draw_missing_papers

FORMATS = ("pdf", "html")
MAX_COPIES = 100_000


def _formats(_context: click.Context, _option: click.Parameter, text: str) -> set[str]:
    formats = set(text.lower().replace(",", " ").split())
    if not formats or not formats <= set(FORMATS):
        raise click.BadParameter("give pdf, html or pdf,html")
    return formats


@click.command("generate")
@click.argument("assignment", type=click.Path(path_type=Path))
@click.option("--roster", type=click.Path(path_type=Path), help="The class: a CSV, TSV or XLSX file.")
@click.option("--id-column", metavar="NAME", help="The roster's column of student ids, if it is ambiguous.")
@click.option(
    "--copies", type=click.IntRange(1, MAX_COPIES), metavar="N", help="Numbered papers, without a roster."
)
@click.option(
    "--out", type=click.Path(path_type=Path, file_okay=False), required=True, help="The release's folder."
)
@click.option(
    "--format", "formats", default="pdf,html", callback=_formats, metavar="LIST", help="pdf, html or both."
)
@click.option("--no-solutions", is_flag=True, help="Skip the solutions; the keys are always written.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes to use; all cores unless given."
)
def command(
    assignment: Path,
    roster: Path | None,
    id_column: str | None,
    copies: int | None,
    out: Path,
    formats: set[str],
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
    kinds = formats if no_solutions else {*formats, "solutions" if "pdf" in formats else "solutions-html"}
    with locked(out):
        release, notes = _open_release(assignment, out)
        notes += enrol(
            release, _read_class(roster, id_column, notes) if roster else numbered_roster(copies or 0)
        )
        notes += resolve_students(release)
        check_heading(release, str(assignment))
        new = draw_missing_papers(release, jobs, progress_bar("Drawing"))
        if "pdf" in formats:
            notes += _check_printing(release)
        save_release(release)
        remove_leftovers(out)
        written = publish(release, kinds=kinds, jobs=jobs, progress=progress_bar("Rendering"))
    for note in notes:
        click.echo(f"note: {note}", err=True)
    total = len(release.papers.keys() - set(release.dropped))
    click.echo(f"{release.assignment.title}: {total} papers ({new} new); files written for {written}.")
    click.echo(f"  Hand out:      {out / 'students'}\n  Keep private:  {out / 'instructor'}")


def _open_release(file: Path, out: Path) -> tuple[Release, list[str]]:
    assignment, library = load_assignment(file)
    if (out / RELEASE_FILE).exists():
        release = load_release(out)
        notes = carry_on(release, assignment, library)
        check_edited_problems(release, library)
        return release, notes
    if any(out.glob("students/*/answers.txt")):
        cure = f"Restore {RELEASE_FILE}, or generate into a new folder."
        raise InputError("this folder holds papers, but not the release that grades them", out, cure=cure)
    return start_release(out, assignment, library), []


def _read_class(file: Path, id_column: str | None, notes: list[str]) -> Roster:
    reading = examine_roster(file, id_column)
    notes += reading.notes
    if reading.skipped:
        notes.append(
            f"Rows that are not students were skipped ({len(reading.skipped)}); `ltgrade roster` lists them."
        )
    return reading.roster


def _check_printing(release: Release) -> list[str]:
    from ltgrade.render.pdf import missing_fonts, require_pdf_support

    # Loading WeasyPrint takes a second in which no worker runs, so it is done only when in doubt.
    if not find_library("pangoft2-1.0"):
        require_pdf_support()
    students = release.roster.students
    advice = missing_fonts([student.name for student in students])
    return [
        f"The name of {s.id}, {s.name}, will not print: {advice[s.name]}"
        for s in students
        if s.name in advice
    ]
