"""Finding problems by id: in a course's folders first, then in the bank."""

from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from ltgrade.bank.course_folder import SUFFIXES, course_of, function_files
from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.figures import FindPicture
from ltgrade.bank.language.expression import Undefined
from ltgrade.bank.language.functions import standard_names
from ltgrade.bank.macros import CourseMacros
from ltgrade.bank.notation.course import Notation
from ltgrade.bank.picture_file import read_picture
from ltgrade.bank.problem import Problem
from ltgrade.bank.problem_file import read_problem
from ltgrade.support.errors import InputError, suggestion
from ltgrade.support.resources import data_folder
from ltgrade.support.yaml_nodes import read_source

_ONE_FILE = (
    "Keep the course's functions in one file; `amend RELEASE refresh --functions FILE` updates a release."
)


class Library:
    def __init__(
        self,
        folders: Iterable[Path] = (),
        functions: CourseFunctions | None = None,
        notation: Notation | None = None,
    ) -> None:
        self.folders = tuple(folders)
        self.functions = functions
        self.notation = notation or {}
        self.macros = CourseMacros(self.folders)
        self.found: dict[str, CourseFunctions] = {}  # by file: what problems called, though none was given
        self._problems: dict[str, Problem] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        # Compiled problems cannot be pickled; a worker process reads them again.
        return Library, (self.folders, self.functions, self.notation)

    @cached_property
    def _callables(self) -> Mapping[str, Any]:
        return self.functions.load() if self.functions else {}

    @cached_property
    def paths(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for folder in (data_folder("problems"), *reversed(self.folders)):
            found |= {
                path.relative_to(folder).with_suffix("").as_posix(): path for path in problem_files(folder)
            }
        return dict(sorted(found.items()))

    def ids(self, folder: str = "") -> list[str]:
        prefix = folder.strip("/") + "/" if folder.strip("/") else ""
        return [problem_id for problem_id in self.paths if problem_id.startswith(prefix)]

    def advice(self, unknown: str) -> str:
        folders = dict.fromkeys(problem_id.rpartition("/")[0] for problem_id in self.paths)
        same_name = [problem_id for problem_id in self.paths if problem_id.endswith(f"/{unknown}")]
        close = suggestion(same_name[0] if same_name else unknown, [*self.paths, *folders], most=0)
        return f"{close} `ltgrade list` shows every problem.".strip()

    def load(self, problem_id: str) -> Problem:
        if problem_id not in self.paths:
            raise InputError(f"there is no problem `{problem_id}`", cure=self.advice(problem_id))
        if problem_id not in self._problems:
            self._problems[problem_id] = self.load_file(self.paths[problem_id], problem_id)
        return self._problems[problem_id]

    def load_file(self, path: Path, problem_id: str) -> Problem:
        source, course = self.macros.attached(read_source(path), path), course_of(path)
        find = partial(read_picture, folder=path.parent, course=course)
        try:
            return self.read(problem_id, source, str(path), find)
        except Undefined as error:
            return Library(self.folders, self._defining(error, course), self.notation).read(
                problem_id, source, str(path), find
            )

    def read(self, problem_id: str, source: str, file: str, find_picture: FindPicture) -> Problem:
        return read_problem(problem_id, source, file, self._callables, find_picture, notation=self.notation)

    def _defining(self, error: Undefined, course: Path) -> CourseFunctions:
        """The course's functions, looked for only once a problem calls one."""
        candidates = map(CourseFunctions.at, function_files(course))
        found = next((functions for functions in candidates if functions.defines(error.name)), None)
        if found is None:
            raise error
        if self.functions:
            cure = f"It is in {found.file}, but the functions in use are those of {self.functions.file}."
            raise InputError(error.what, error.file, error.line, f"{cure} {_ONE_FILE}")
        # Else a problem would mean one thing alone, and another beside one that calls this file.
        if taken := sorted(filter(found.defines, standard_names())):
            what = f"defines `{taken[0]}`, which the problem language has too"
            cure = "Rename it; or, to replace that one, name this file with `functions:` or --functions."
            raise InputError(what, found.file, cure=cure)
        return self.found.setdefault(found.file, found)


def problem_files(folder: Path) -> list[Path]:
    """Every YAML file below `folder`, but for hidden ones such as an editor's."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix in SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
