"""What `export moodle` and `export qti` share."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import click

from ltgrade.cli.export.outputs import print_notes, refuse_overwriting
from ltgrade.cli.options import FILE, PATH
from ltgrade.lms.quizzes.quiz import Fate, Quiz, Settings, build_quiz
from ltgrade.release.assignment_file import load_assignment
from ltgrade.support.errors import InputError
from ltgrade.support.files import replacing
from ltgrade.support.wording import format_points, plural
from ltgrade.verify.typesetting import check_heading, check_maths

_Command = TypeVar("_Command", bound=Callable[..., Any])

DEFAULT_VARIANTS, MAX_VARIANTS = 20, 1000


def quiz_options(command: _Command) -> _Command:
    for option in (
        click.option(
            "--omit-ungradable", is_flag=True, help="Leave out the parts that would be questions for a TA."
        ),
        click.option(
            "--approximate",
            is_flag=True,
            help="Let the system mark a part even if its partial credit differs from ltgrade's.",
        ),
        click.option("--out", required=True, type=FILE, help="The file to write."),
        click.option(
            "--variants",
            default=DEFAULT_VARIANTS,
            type=click.IntRange(1, MAX_VARIANTS),
            metavar="N",
            help=f"Variants of each problem ({DEFAULT_VARIANTS}).",
        ),
        click.argument("assignment_path", metavar="ASSIGNMENT", type=PATH),
    ):
        command = option(command)
    return command


def export_quiz(path: Path, out: Path, settings: Settings, write: Callable[[Quiz, BinaryIO], None]) -> Quiz:
    system = settings.system.name
    refuse_overwriting(out, path)
    quiz = build_quiz(*load_assignment(path), settings)
    check_heading(quiz.assignment, str(path))
    pools = (pool for group in (*quiz.groups, *quiz.spares) for pool in group.pools)
    for variant in {id(q.drawn): q.drawn.variant for pool in pools for q in pool}.values():
        check_maths(variant)
    if not quiz.groups:
        _print_outcomes(quiz, system)
        cure = "Run it without --omit-ungradable, or with --approximate."
        raise InputError(f"has no part that {system} can mark", path, cure=cure)
    with replacing(out) as stream:
        write(quiz, stream)
    questions = len(quiz.questions)
    click.echo(
        f"Wrote {out}: {plural(questions, 'question')}. "
        f"Each student gets {len(quiz.groups)}, worth {format_points(quiz.points)} in all."
    )
    _print_outcomes(quiz, system)
    print_notes(quiz.notes)
    if quiz.assignment.late or quiz.assignment.extensions:
        print_notes([f"The late policy and extensions are not exported; set them in {system}."])
    if quiz.assignment.pays_any_vote:
        print_notes([f"Credit for taking part is not exported: {system} pays only for a right vote."])
    return quiz


def _print_outcomes(quiz: Quiz, system: str) -> None:
    counts = Counter(outcome.fate for outcome in quiz.outcomes)
    click.echo(f"{system} marks {counts['marked']} of {plural(len(quiz.outcomes), 'part')} as ltgrade does.")
    headings: dict[Fate, str] = {
        "approximated": f"{system} marks these too, but differently",
        "ta": "A TA marks these",
        "omitted": "These are left out",
    }
    for fate, heading in headings.items():
        if counts[fate]:
            click.echo(f"{heading}:")
        for outcome in (outcome for outcome in quiz.outcomes if outcome.fate == fate):
            star = " *" * outcome.could_approximate
            click.echo(f"  {outcome.problem}:{outcome.part}: {'; '.join(outcome.reasons)}{star}")
    if any(outcome.could_approximate for outcome in quiz.outcomes):
        click.echo(f"* With --approximate, {system} marks these by its own rules. The key stays right.")
