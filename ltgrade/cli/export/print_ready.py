"""`ltgrade export print`"""

from pathlib import Path

import click

from ltgrade.cli.export.outputs import refuse_overwriting
from ltgrade.cli.options import FILE, PATH
from ltgrade.release.release_file import load_release
from ltgrade.render.pdf import missing_fonts, paper_pdf, require_pdf_support
from ltgrade.render.pdf.duplex import write_for_duplex
from ltgrade.support.errors import InputError
from ltgrade.support.files import replacing
from ltgrade.support.progress import with_progress
from ltgrade.verify.typesetting import notes_on_papers


@click.command("print")
@click.argument("release_path", metavar="RELEASE", type=PATH)
@click.option("--out", required=True, type=FILE, help="The PDF to write.")
@click.option("--boxes/--no-boxes", default=True, help="Leave a box for each answer (the default), or not.")
def command(release_path: Path, out: Path, boxes: bool) -> None:
    """Write every student's paper into one PDF, to print on both sides.

    Papers are in the roster's order, and each starts on a sheet of its own.

    \b
    Examples:
      ltgrade export print out/quiz1 --out quiz1.pdf
      ltgrade export print out/hw1 --no-boxes --out hw1.pdf
    """
    refuse_overwriting(out)
    release = load_release(release_path)
    students = release.students()
    if not students:
        raise InputError(
            "holds no paper to print", release_path, cure="Run `ltgrade generate` with a roster."
        )
    require_pdf_support()
    for name, advice in missing_fonts(student.name for student in students).items():
        click.echo(f"warning: {name}: {advice}", err=True)
    for note in notes_on_papers(release):
        click.echo(f"warning: {note}", err=True)
    if release.tables(students[0].id):
        click.echo(
            "warning: the papers need data files, which are not printed; `export mail` sends them.", err=True
        )
    papers = (
        (
            f"{student.id} {student.name}".strip(),
            paper_pdf(release.sheet(student.id), "pen" if boxes else "file"),
        )
        for student in with_progress(students, len(students), "Printing")
    )
    with replacing(out) as stream:
        pages = write_for_duplex(papers, release.assignment.title, stream)
    click.echo(f"Wrote {out}. Papers: {len(students)}; sheets, printed on both sides: {pages // 2}.")
