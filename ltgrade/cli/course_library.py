"""The problems that commands see when no assignment is named: those of the current folder, then the bank."""

from pathlib import Path

import click

from ltgrade.bank.course_folder import PROBLEMS, named_functions
from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.library import Library
from ltgrade.cli.options import PATH

functions_option = click.option(
    "--functions",
    type=PATH,
    metavar="FILE",
    help="A Python file to use in place of the course's own.",
)


def local_library(functions: Path | None = None) -> Library:
    """With the functions that `generate` would use; if assignments differ, each problem finds its own."""
    files = [functions] if functions else named_functions(Path())
    return Library([PROBLEMS], CourseFunctions.at(files[0]) if len(files) == 1 else None)
