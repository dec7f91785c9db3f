"""`ltgrade export slides`"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from ltgrade.answers import KINDS
from ltgrade.bank.problem import Problem
from ltgrade.bank.variant import Variant
from ltgrade.cli.export.outputs import print_notes, refuse_overwriting
from ltgrade.cli.options import FILE, PATH
from ltgrade.release.assignment import Assignment
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.papers import Pick, Problems, draw_pick, picks, variant_for
from ltgrade.release.release import Release
from ltgrade.release.release_file import load_release
from ltgrade.release.versions import shared_questions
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
    With `same_for_all` or `versions`, name the release's folder: the slides then show what the class has.

    \b
    Examples:
      ltgrade export slides lecture3.yaml --out lecture3.pdf
      ltgrade export slides lecture3.yaml --variants 3 --out lecture3.pdf
      ltgrade export slides out/lecture3 --out lecture3.pdf
    """
    refuse_overwriting(out, assignment_path)
    if assignment_path.is_dir():
        release = load_release(assignment_path)
        assignment, entries = release.assignment, _entries(release.assignment, release, release)
    else:
        assignment, library = load_assignment(assignment_path)
        entries = _entries(assignment, library)
    polls: list[Poll] = []
    left_out = []
    for problem, drawn in entries:
        if any(KINDS[kind].is_vote for kind in problem.kinds):
            polls += _polls(
                problem, drawn or _own_draws(assignment, problem, variants), len(drawn) or variants
            )
        else:
            left_out.append(problem.id)
    if not polls:
        cure = "Add a problem with a part of the kind `poll`; `ltgrade list` shows each problem's kinds."
        raise InputError("has no poll", assignment_path, cure=cure)
    write_atomically(out, slides_pdf(assignment.title, assignment.course, polls, assignment.style))
    click.echo(f"Wrote {out}. Polls, each followed by its answer: {len(polls)}.")
    if left_out:
        click.echo(f"Left out, having no poll: {', '.join(left_out)}.")
    if not assignment.seed and any(slot.versions for slot in assignment.slots):
        print_notes(
            ["Without a `seed`, the papers will have other numbers. Name the release's folder instead."]
        )


def _entries(
    assignment: Assignment, problems: Problems, release: Release | None = None
) -> Iterator[tuple[Problem, list[Variant]]]:
    """Each problem as it is asked, with the variants that the class shares, if it does."""
    frozen = shared_questions(release) if release else {}
    shared = dict.fromkeys(
        pick for version in assignment.versions or [""] for pick in picks(assignment, "", version)
    )

    def variant(pick: Pick) -> Variant:
        question = frozen.get((pick.drawn_for, pick.name))
        return release.variant(question) if release and question else draw_pick(assignment, problems, pick)

    seen = set()
    for index, slot in enumerate(assignment.slots):
        for name in slot.candidates:
            problem = problems.load(name).only(slot.parts)
            if slot.versions:
                if drawn := [variant(p) for p in shared if (p.slot, p.problem_id) == (index, name)]:
                    yield problem, drawn
            elif (name, slot.parts) not in seen:
                seen.add((name, slot.parts))
                yield problem, []


def _own_draws(assignment: Assignment, problem: Problem, variants: int) -> Iterator[Variant]:
    for number in range(variants * _TRIES_PER_VARIANT):
        # No student's id holds a space, so these draws are nobody's.
        yield variant_for(assignment, problem, f"slide {number}", problem.id)


def _polls(problem: Problem, drawn: Iterable[Variant], variants: int) -> Iterator[Poll]:
    seen = set()
    for variant in drawn:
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
