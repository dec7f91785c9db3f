"""`ltgrade new`."""

from pathlib import Path

import click

from ltgrade.course.authoring import new_problem, plain_id


@click.command("new")
@click.argument("problem_id", default="mine/new-problem", metavar="[ID]")
def command(problem_id: str) -> None:
    """Start a problem in ./problems, from a small one that works. No file is overwritten.

    Its ID is its path there, and mine/new-problem unless given.

    \b
    Example:
      ltgrade new mine/holdout
    """
    problem_id = plain_id(problem_id)
    click.echo(f"Wrote {new_problem(Path(), problem_id)}.")
    click.echo(f"Edit it, then try:\n  ltgrade preview {problem_id}\n  ltgrade verify {problem_id}")
