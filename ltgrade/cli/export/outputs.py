"""What the exports of grades and hand-outs share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from ltgrade.cli.options import PATH
from ltgrade.cli.terminal import printable
from ltgrade.release.paths import is_record, refuse_handing_out
from ltgrade.support.errors import InputError

_Command = TypeVar("_Command", bound=Callable[..., Any])


def handout_options(command: _Command) -> _Command:
    """The folder to hand out from, and to whom."""
    for option in (
        click.option("--with-review", is_flag=True, help="Include feedback on work that is still in review."),
        click.option("--student", "only", multiple=True, metavar="ID", help="Only this student; repeatable."),
        click.argument("folder", type=PATH),
    ):
        command = option(command)
    return command


def refuse_overwriting(out: Path, *inputs: Path | None) -> None:
    cure = "Choose another name for --out."
    if is_record(out):
        raise InputError("is where ltgrade keeps its own records, which would be overwritten", out, cure=cure)
    if out.is_file() and any(path and path.is_file() and out.samefile(path) for path in inputs):
        raise InputError("would be overwritten by its own export", out, cure=cure)
    refuse_handing_out(out)


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(f"note: {printable(note)}")
