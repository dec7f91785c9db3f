"""`ltgrade export moodle-feedback`."""

from pathlib import Path

import click

from ltgrade.cli.export.outputs import handout_options, print_notes, refuse_overwriting
from ltgrade.cli.options import PATH
from ltgrade.lms.handouts import find_handouts
from ltgrade.lms.moodle_feedback import participant_numbers, write_feedback_zip
from ltgrade.support.wording import plural


@click.command("moodle-feedback")
@click.option("--out", required=True, type=PATH, metavar="FILE", help="The zip to write.")
@click.option(
    "--worksheet",
    type=PATH,
    metavar="FILE",
    help="This assignment's grading worksheet, for its participant numbers.",
)
@handout_options
def command(
    folder: Path, out: Path, worksheet: Path | None, only: tuple[str, ...], with_review: bool
) -> None:
    """Write papers or feedback as a zip of Moodle feedback files.

    FOLDER is a release, for papers, or a grades folder, for feedback. Without --worksheet, feedback reaches
    those whose file came from Moodle's own download.

    \b
    Examples:
      ltgrade export moodle-feedback out/hw1 --worksheet worksheet.csv --out papers.zip
      ltgrade export moodle-feedback out/hw1-grades --out feedback.zip
    """
    refuse_overwriting(out, worksheet)
    handouts = find_handouts(folder, only, with_review)
    numbers, notes = participant_numbers(handouts, worksheet)
    count = write_feedback_zip(handouts, numbers, out)
    click.echo(f"Wrote {out}: each one's {handouts.kind}, for {plural(count, 'student')}.")
    click.echo("In the Moodle assignment, choose `Upload feedback files in a zip`.")
    print_notes([*handouts.notes, *notes])
