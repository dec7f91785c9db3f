"""Which problems a command line means."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ltgrade.bank.library import Library, problem_files
from ltgrade.bank.problem import Problem
from ltgrade.support.errors import InputError


@dataclass(frozen=True)
class Target:
    id: str
    path: Path

    def load(self, library: Library) -> Problem:
        return library.load_file(self.path, self.id)


def select(names: Sequence[str], library: Library) -> list[Target]:
    """Each name is a problem's id, a topic, a file or a folder; no name means every problem."""
    if not names:
        return [Target(problem_id, path) for problem_id, path in library.paths.items()]
    return list(dict.fromkeys(target for name in names for target in _select_one(name, library)))


def _select_one(name: str, library: Library) -> list[Target]:
    path = Path(name)
    if files := [path] if path.is_file() else problem_files(path) if path.is_dir() else []:
        return [Target(_id_of(file), file) for file in files]
    if ids := [name] if name in library.paths else library.ids(name):
        return [Target(problem_id, library.paths[problem_id]) for problem_id in ids]
    raise InputError(f"there is no problem, topic or file `{name}`", cure=library.advice(name))


def _id_of(file: Path) -> str:
    parts = file.resolve().with_suffix("").parts
    below = [index + 1 for index, part in enumerate(parts[:-1]) if part == "problems"]
    return "/".join(parts[below[-1] :]) if below else file.stem
