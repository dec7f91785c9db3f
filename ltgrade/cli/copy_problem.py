"""`ltgrade copy`."""

from pathlib import Path

import click

from ltgrade.course.authoring import copy_problem, plain_id


@click.command("copy")
@click.argument("problem")
@click.argument("new_id", required=False, metavar="[NEW_ID]")
def command(problem: str, new_id: str | None) -> None:
    """Copy a problem of the bank into ./problems, to edit it. No file is overwritten.

    Under its own id, the copy takes the place of the bank's in this course. With NEW_ID, you have both.

    \b
    Examples:
      ltgrade copy sample-complexity/finite-realizable
      ltgrade copy mle/coin-flips mine/thumbtack
    """
    original, copy = plain_id(problem), plain_id(new_id or problem)
    click.echo(f"Wrote {copy_problem(Path(), original, copy)}.")
    if copy == original:
        click.echo("This course now uses it in place of the bank's; releases that exist keep their own.")
    click.echo(f"Edit it, then try:\n  ltgrade preview {copy}\n  ltgrade verify {copy}")
