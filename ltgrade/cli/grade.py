"""`ltgrade grade`."""

from pathlib import Path

import click

from ltgrade.cli.options import PATH
from ltgrade.cli.summary import summarize, summarize_term
from ltgrade.course.course import Course
from ltgrade.course.course_file import is_course_file, load_course
from ltgrade.course.grading import grade_sources


@click.command("grade")
@click.argument("release", type=PATH)
@click.argument("submissions", type=PATH, nargs=-1)
@click.option(
    "--out", type=PATH, metavar="DIR", help="The folder for grades and feedback; for a course, its `out`."
)
@click.option("--pdf", is_flag=True, help="Write each feedback page as a PDF too.")
@click.option(
    "--solutions", is_flag=True, help="Put grades and solutions in the feedback before hand-in has closed."
)
@click.option(
    "--zone", default="", metavar="ZONE", help="Where the LMS's clock is, such as America/Chicago or UTC+8."
)
def command(
    release: Path, submissions: tuple[Path, ...], out: Path | None, pdf: bool, solutions: bool, zone: str
) -> int:
    """Grade everything that was handed in.

    RELEASE is the --out folder of `ltgrade generate`. SUBMISSIONS are folders, single files, an LMS's
    download as it came, or the database of `ltgrade serve`. Name them all each time: a run replaces the
    last one, keeps the TAs' decisions, and lists whose score moved and why.

    Given a course file, it grades each assignment that has changed, from submissions/ID/ and the server's
    hand-ins, and writes the term's grades to out/term/. Name assignments after it to grade them even if
    nothing has changed, or to limit --pdf and --solutions to them.

    Exits with 1 if a key failed; that part then waits in review.

    \b
    Examples:
      ltgrade grade out/hw1 submissions.zip --out out/hw1-grades
      ltgrade grade out/hw1 submissions.zip by-email/ --out out/hw1-grades --pdf
      ltgrade grade out/hw1 out/hw1/instructor/handins.sqlite --out out/hw1-grades
      ltgrade grade course.yaml
    """
    if is_course_file(release):
        course = load_course(release, out)
        if zone:
            raise click.UsageError(f"a course is graded often, so put `lms_zone: {zone}` in {release}")
        return _grade_course(course, [course.generated(str(name)).id for name in submissions], pdf, solutions)
    if not submissions:
        raise click.UsageError("Missing argument 'SUBMISSIONS...'.")
    if out is None:
        raise click.UsageError("Missing option '--out'.")
    return summarize(grade_sources(release, submissions, out, pdf, solutions, progress=True, zone=zone))


def _grade_course(course: Course, named: list[str], pdf: bool, solutions: bool) -> int:
    from ltgrade.course.term_grading import Options, TermRun, grade_course

    again = named or [entry.id for entry in course.entries if pdf or solutions]
    status = 0
    for run in grade_course(course, Options(again, pdf, solutions, progress=True)):
        if isinstance(run, TermRun):
            summarize_term(course, run)
        else:
            status |= summarize(run)
            click.echo()
    return status
