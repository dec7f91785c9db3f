"""`ltgrade grade`."""

from pathlib import Path

import click

from ltgrade.cli.options import PATH
from ltgrade.cli.summary import summarize
from ltgrade.course.grading import grade_sources


@click.command("grade")
@click.argument("release", type=PATH)
@click.argument("submissions", type=PATH, nargs=-1, required=True)
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder for grades and feedback.")
@click.option("--pdf", is_flag=True, help="Write each feedback page as a PDF too.")
@click.option(
    "--solutions", is_flag=True, help="Put grades and solutions in the feedback before hand-in has closed."
)
@click.option(
    "--zone", default="", metavar="ZONE", help="Where the LMS's clock is, such as America/Chicago or UTC+8."
)
def command(
    release: Path, submissions: tuple[Path, ...], out: Path, pdf: bool, solutions: bool, zone: str
) -> int:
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
    return summarize(grade_sources(release, submissions, out, pdf, solutions, progress=True, zone=zone))
