"""What the exports of grades and hand-outs share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from ltgrade.cli.terminal import printable
from ltgrade.support.errors import InputError

_Command = TypeVar("_Command", bound=Callable[..., Any])
_RECORDS = (
    "grades.csv",
    "grades.json",
    "review.csv",
    "files.csv",
    "changes.csv",
    "release.json",
    "overrides.csv",
)


def handout_options(command: _Command) -> _Command:
    """The folder to hand out from, and to whom."""
    for option in (
        click.option("--with-review", is_flag=True, help="Include feedback on work that is still in review."),
        click.option("--student", "only", multiple=True, metavar="ID", help="Only this student; repeatable."),
        click.argument("folder", type=click.Path(path_type=Path)),
    ):
        command = option(command)
    return command


def refuse_overwriting(out: Path, folders: Iterable[Path], *inputs: Path | None) -> None:
    records = [
        place / name for folder in folders for place in (folder, folder / "instructor") for name in _RECORDS
    ]
    if out.is_file() and any(path and path.is_file() and out.samefile(path) for path in (*records, *inputs)):
        raise InputError("would be overwritten by its own export", out, cure="Choose another name for --out.")


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(f"note: {printable(note)}")
