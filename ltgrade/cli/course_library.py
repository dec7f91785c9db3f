"""The problems that commands see when no assignment is named: those of the current folder, then the bank."""

from pathlib import Path

import click

from ltgrade.bank.course_folder import PROBLEMS, named_functions
from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.library import Library
from ltgrade.bank.notation.course import READY, Notation, read_notation
from ltgrade.cli.options import PATH
from ltgrade.release.assignment_file import notation_in
from ltgrade.support.errors import InputError
from ltgrade.support.yaml_nodes import Node, Place, parse_yaml, read_source

functions_option = click.option(
    "--functions",
    type=PATH,
    metavar="FILE",
    help="A Python file to use in place of the course's own.",
)


def _notation(context: click.Context, option: click.Parameter, given: str | None) -> Notation:
    if given is None:
        return {}
    if given.lower() in READY:
        return read_notation(Node(Place("--notation", 1), given, ""))
    if not Path(given).is_file():
        raise click.BadParameter(f"give {' or '.join(READY)}, or an assignment's file")
    keys = parse_yaml(read_source(Path(given)), given).entries()
    if "notation" not in keys:
        raise InputError("this file has no `notation`", given, cure="Add one, or leave out --notation.")
    return notation_in(keys, Path(given))


notation_option = click.option(
    "--notation",
    metavar="NAME|FILE",
    callback=_notation,
    help=f"{' or '.join(READY)}, or an assignment whose notation to use.",
)


def local_library(functions: Path | None = None, notation: Notation | None = None) -> Library:
    """With the functions that `generate` would use; if assignments differ, each problem finds its own."""
    files = [functions] if functions else named_functions(Path())
    return Library([PROBLEMS], CourseFunctions.at(files[0]) if len(files) == 1 else None, notation)
