"""Finding problems by id: in a course's folders first, then in the bank."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.macros import CourseMacros
from ltgrade.bank.notation.course import Notation
from ltgrade.bank.problem import Problem
from ltgrade.bank.problem_file import read_problem
from ltgrade.support.errors import InputError, suggestion
from ltgrade.support.resources import data_folder
from ltgrade.support.yaml_nodes import read_source

SUFFIXES = (".yaml", ".yml")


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
        return self.read(problem_id, self.macros.attached(read_source(path), path), str(path))

    def read(self, problem_id: str, source: str, file: str) -> Problem:
        return read_problem(problem_id, source, file, self._callables, notation=self.notation)


def problem_files(folder: Path) -> list[Path]:
    """Every YAML file below `folder`, but for hidden ones such as an editor's."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix in SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
