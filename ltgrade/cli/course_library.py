"""The problems that commands see when no assignment is named: those of the current folder, then the bank."""

from pathlib import Path

import click

from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.library import Library
from ltgrade.cli.options import PATH
from ltgrade.support.yaml_nodes import read_source

functions_option = click.option(
    "--functions",
    type=PATH,
    metavar="FILE",
    help="The course's Python file, if problems use it.",
)


def local_library(functions: Path | None = None) -> Library:
    own = CourseFunctions(str(functions), read_source(functions)) if functions else None
    return Library([Path("problems")], own)
