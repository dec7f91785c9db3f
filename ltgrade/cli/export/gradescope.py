"""`ltgrade export gradescope`"""

from collections.abc import Iterator
from pathlib import Path

import click

from ltgrade.answers import KINDS
from ltgrade.cli.export.outputs import print_notes, refuse_overwriting
from ltgrade.cli.options import FILE, PATH
from ltgrade.gradescope.package import write_autograder
from ltgrade.grading.overrides import read_overrides
from ltgrade.people.roster import refuse_only_copies
from ltgrade.release.dates import format_moment
from ltgrade.release.deadlines import closes_for_all
from ltgrade.release.release import Release
from ltgrade.release.release_file import load_release
from ltgrade.support.wording import plural
from ltgrade.verify.typesetting import notes_on_papers


@click.command("gradescope")
@click.argument("folder", metavar="RELEASE", type=PATH)
@click.option("--out", required=True, type=FILE, help="The zip to write.")
def command(folder: Path, out: Path) -> None:
    """Write an autograder for a Gradescope programming assignment.

    RELEASE is the --out folder of `ltgrade generate`. The zip holds every key, so keep it from students.
    Export it again after `amend`, after `review`, and after adding students.

    \b
    Examples:
      ltgrade export gradescope out/hw1 --out hw1-autograder.zip
    """
    release = load_release(folder)
    refuse_only_copies(release.students(), "Generate with --roster, into a new folder.", folder)
    refuse_overwriting(out)
    decisions = read_overrides(release)
    write_autograder(release, decisions, out)
    students = release.students()
    click.echo(f"Wrote {out}: {plural(len(students), 'paper')}, {plural(len(decisions), 'decision')}.")
    if students:
        points = release.sheet(students[0].id).points
        click.echo(f"In Gradescope, set Autograder Points to {float(points):g}.")
    print_notes(_notes(release))


def _notes(release: Release) -> Iterator[str]:
    yield from notes_on_papers(release)
    if without := sum(not student.email for student in release.students()):
        yield f"No email is known for {plural(without, 'student')}; Gradescope must have their student ids."
    asked = (
        release.load(name).only(slot.parts) for slot in release.assignment.slots for name in slot.candidates
    )
    if any(KINDS[kind].manual for problem in asked for kind in problem.kinds):
        yield "Written answers wait for a person, so scores are provisional until you review them."
    if closing := closes_for_all(release):
        yield (
            f"Hand-in closes for everyone on {format_moment(closing)}. If Gradescope's last due date "
            "is earlier, students see their marks only once you publish grades."
        )
    elif release.assignment.due:
        yield "The late policy never closes, so students see their marks only once you publish grades."
