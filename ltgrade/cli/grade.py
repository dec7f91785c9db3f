"""`ltgrade grade`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from ltgrade.cli.grades_folder import summarize, write_grades
from ltgrade.cli.safe_places import refuse_handing_out
from ltgrade.grading.matching import read_submission
from ltgrade.handins.store import is_database, read_uploads
from ltgrade.handins.upload import Upload
from ltgrade.lms.downloads import find_uploads
from ltgrade.release.release import Release
from ltgrade.release.release_file import load_release
from ltgrade.support.errors import InputError

PATH = click.Path(path_type=Path)


@click.command("grade")
@click.argument("release", type=PATH)
@click.argument("submissions", type=PATH, nargs=-1, required=True)
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder for grades and feedback.")
@click.option("--pdf", is_flag=True, help="Write each feedback page as a PDF too.")
def command(release: Path, submissions: tuple[Path, ...], out: Path, pdf: bool) -> int:
    """Grade everything that was handed in.

    RELEASE is the --out folder of `ltgrade generate`. SUBMISSIONS are folders, single files, an LMS's
    download as it came, or the database of `ltgrade serve`. Name them all each time: a run replaces the
    last one, keeps the TAs' decisions, and lists whose score moved and why.

    Exits with 1 if a key failed; that part then waits in review.

    \b
    Examples:
      ltgrade grade out/hw1 submissions.zip --out out/hw1-grades
      ltgrade grade out/hw1 submissions.zip by-email/ --out out/hw1-grades --pdf
      ltgrade grade out/hw1 out/hw1/instructor/handins.sqlite --out out/hw1-grades
    """
    return grade(load_release(release), submissions, out, pdf)


def grade(release: Release, submissions: Sequence[Path], out: Path, pdf: bool = False) -> int:
    if pdf:
        from ltgrade.render.pdf import require_pdf_support

        require_pdf_support()
    _check_folders(release, submissions, out)
    files = [read_submission(upload) for upload in _uploads(submissions, release)]
    status = summarize(write_grades(release, files, out, pdf))
    keys = (release.folder / "instructor" / "keys").resolve()
    if any(path.resolve().is_relative_to(keys) for path in submissions):
        click.echo("The keys were marked as students' work, so these grades are only a rehearsal.")
    return status


def _check_folders(release: Release, submissions: Sequence[Path], out: Path) -> None:
    refuse_handing_out(out)
    instructor = (release.folder / "instructor").resolve()
    for path in submissions:
        if out.resolve().is_relative_to(path.resolve()):
            cure = "Choose an --out folder outside it, or the next run would read the grades as submissions."
            raise InputError(f"is inside the submissions, {path}", out, cure=cure)
        if instructor.is_relative_to(path.resolve()):
            cure = "Name the students' work alone: their folder, the download or instructor/handins.sqlite."
            raise InputError(
                "holds the release, whose keys would be marked as students' work", path, cure=cure
            )


def _uploads(paths: Sequence[Path], release: Release) -> Iterator[Upload]:
    databases = [path for path in paths if path.is_file() and is_database(path)]
    yield from find_uploads([path for path in paths if path not in databases], release.roster)
    for path in databases:
        yield from read_uploads(path)
