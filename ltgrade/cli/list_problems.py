"""`ltgrade list`."""

import json
from pathlib import Path

import click

from ltgrade.bank.problem import Problem
from ltgrade.cli.course_library import functions_option, local_library
from ltgrade.support.errors import InputError
from ltgrade.verify.selection import select


@click.command("list")
@click.argument("topics", nargs=-1, metavar="[TOPIC]...")
@click.option("--objective", metavar="TAG", help="Only problems with this objective.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@functions_option
def command(topics: tuple[str, ...], objective: str | None, as_json: bool, functions: Path | None) -> None:
    """List the problems in ./problems and in the bank.

    \b
    Examples:
      ltgrade list vc-dimension
      ltgrade list --objective apply-bounds --json
    """
    library, problems = local_library(functions), []
    for target in select(topics, library):
        try:
            problems.append(target.load(library))
        except InputError as error:
            click.echo(f"note: left out {error}", err=True)
    problems = [problem for problem in problems if objective is None or objective in problem.objectives]
    if as_json:
        click.echo(json.dumps([_as_json(problem) for problem in problems], indent=2))
        return
    width = max((len(problem.id) for problem in problems), default=0)
    for problem in problems:
        star = "*" if problem.has_construction else " "
        click.echo(f"{problem.id:<{width}}  {problem.difficulty:<6} {star} {problem.title}")
    click.echo(f"{len(problems)} problems; * asks for a construction. `ltgrade preview ID` shows one.")


def _as_json(problem: Problem) -> dict[str, object]:
    return {
        "id": problem.id,
        "title": problem.title,
        "kinds": problem.kinds,
        "parts": problem.part_names,
        "points": float(problem.points),
        "difficulty": problem.difficulty,
        "objectives": problem.objectives,
        "construction": problem.has_construction,
        "figure": bool(problem.figures),
    }
