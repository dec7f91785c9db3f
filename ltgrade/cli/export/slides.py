"""`ltgrade export slides`"""

from collections.abc import Iterator
from pathlib import Path

import click

from ltgrade.answers import KINDS
from ltgrade.bank.problem import Problem
from ltgrade.cli.export.outputs import refuse_overwriting
from ltgrade.cli.options import FILE, PATH
from ltgrade.release.assignment import Assignment
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.papers import variant_for
from ltgrade.render.pdf import Poll, slides_pdf
from ltgrade.support.errors import InputError
from ltgrade.support.files import write_atomically
from ltgrade.verify.typesetting import check_maths

_TRIES_PER_VARIANT = 5  # a draw that repeats an earlier one is passed over


@click.command("slides")
@click.argument("assignment_path", metavar="ASSIGNMENT", type=PATH)
@click.option(
    "--variants", default=1, type=click.IntRange(1, 100), metavar="N", help="Draws of each poll (1)."
)
@click.option("--out", required=True, type=FILE, help="The PDF to write.")
def command(assignment_path: Path, variants: int, out: Path) -> None:
    """Write an assignment's polls as a PDF to project.

    Each part of the kind `poll` gets a page, and its answer the next. Other parts are left out.

    \b
    Examples:
      ltgrade export slides lecture3.yaml --out lecture3.pdf
      ltgrade export slides lecture3.yaml --variants 3 --out lecture3.pdf
    """
    refuse_overwriting(out, assignment_path)
    assignment, library = load_assignment(assignment_path)
    problems = [library.load(problem_id) for problem_id in assignment.problem_ids]
    with_polls = [problem for problem in problems if any(KINDS[kind].is_vote for kind in problem.kinds)]
    if not with_polls:
        cure = "Add a problem with a part of the kind `poll`; `ltgrade list` shows each problem's kinds."
        raise InputError("has no poll", assignment_path, cure=cure)
    polls = [poll for problem in with_polls for poll in _polls(assignment, problem, variants)]
    write_atomically(out, slides_pdf(assignment.title, assignment.course, polls, assignment.style))
    click.echo(f"Wrote {out}. Polls, each followed by its answer: {len(polls)}.")
    if left_out := [problem.id for problem in problems if problem not in with_polls]:
        click.echo(f"Left out, having no poll: {', '.join(left_out)}.")


def _polls(assignment: Assignment, problem: Problem, variants: int) -> Iterator[Poll]:
    seen = set()
    for number in range(variants * _TRIES_PER_VARIANT):
        # No student's id holds a space, so these draws are nobody's.
        variant = variant_for(assignment, problem, f"slide {number}", problem.id)
        shown = variant.shown(1)
        if shown in seen:
            continue
        seen.add(shown)
        check_maths(variant)
        for part in (part for part in shown.parts if KINDS[part.spec.kind].is_vote):
            harmless = (option.letter for option in part.options if option.penalty is None)
            right = harmless if problem.part(part.name).is_open_poll else variant.reference(part.name)
            yield Poll(shown, part, variant.worked(part.name), frozenset(right))
        if len(seen) == variants:
            return
