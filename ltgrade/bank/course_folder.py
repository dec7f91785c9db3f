"""Where a course keeps its problems and its functions."""

import contextlib
from pathlib import Path

from ltgrade.support.errors import InputError
from ltgrade.support.yaml_nodes import parse_yaml, read_source

PROBLEMS = Path("problems")
FUNCTIONS = "functions.py"
SUFFIXES = (".yaml", ".yml")


def course_of(problem_file: Path) -> Path:
    """The folder that holds the `problems` folder that it is in; for a loose file, its own folder."""
    for spelling in (problem_file, problem_file.absolute()):
        for folder in spelling.parents:
            if folder.name == PROBLEMS.name and ".." not in spelling.relative_to(folder).parts:
                return folder.parent
    return problem_file.parent


def named_functions(course: Path) -> list[Path]:
    """The files that its assignments name under `functions`."""
    named = []
    for file in sorted(file for suffix in SUFFIXES for file in course.glob(f"*{suffix}")):
        with contextlib.suppress(InputError):  # whatever reads that assignment will say what is wrong
            if "functions" in (source := read_source(file)):
                keys = parse_yaml(source, str(file)).entries()
                named += (
                    [course / keys["functions"].word()] if {"problems", "functions"} <= keys.keys() else []
                )
    return [file for file in dict.fromkeys(named) if file.is_file()]


def function_files(course: Path) -> list[Path]:
    """Where a function is looked for, in order."""
    usual = (course / FUNCTIONS, course / PROBLEMS / FUNCTIONS)
    return list(dict.fromkeys([*filter(Path.is_file, usual), *named_functions(course)]))
