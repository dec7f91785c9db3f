"""Putting a problem's file into a course, for its instructor to edit. Nothing is overwritten."""

import re
from pathlib import Path

from ltgrade.bank.course_folder import PROBLEMS, SUFFIXES
from ltgrade.bank.library import Library
from ltgrade.support.errors import InputError
from ltgrade.support.resources import data_folder

_ID = re.compile(r"\w[\w-]*(/\w[\w-]*)*")


def plain_id(name: str) -> str:
    """A problem's id, though it was typed as the path of its file."""
    problem_id = name.replace("\\", "/").removeprefix("./").removeprefix(f"{PROBLEMS}/")
    for suffix in SUFFIXES:
        problem_id = problem_id.removesuffix(suffix)
    return problem_id


def copy_problem(course: Path, problem_id: str, new_id: str) -> Path:
    bank = Library()
    if problem_id not in bank.paths:
        inside = bank.ids(problem_id)
        cure = (
            f"It is a folder: name one problem, such as `{inside[0]}`." if inside else bank.advice(problem_id)
        )
        raise InputError(f"the bank has no problem `{problem_id}`", cure=cure)
    if new_id != problem_id:
        _refuse_hiding(new_id)
    return _create(course, new_id, bank.paths[problem_id].read_bytes())


def new_problem(course: Path, problem_id: str) -> Path:
    _refuse_hiding(problem_id)
    return _create(course, problem_id, (data_folder("templates") / "new-problem.yaml").read_bytes())


def _refuse_hiding(problem_id: str) -> None:
    if problem_id in Library().paths:
        cure = f"Choose another id; `ltgrade copy {problem_id}` lets you edit that one."
        raise InputError(f"`{problem_id}` would hide the bank's problem of that id", cure=cure)


def _create(course: Path, problem_id: str, content: bytes) -> Path:
    if not _ID.fullmatch(problem_id):
        raise InputError(
            f"`{problem_id}` cannot be an id", cure="Use letters, digits, - and _, as in `mine/margin`."
        )
    files = [course / PROBLEMS / f"{problem_id}{suffix}" for suffix in SUFFIXES]
    for file in files:
        if file.exists() or file.is_symlink():
            raise InputError(
                "is already there, and was left as it is", file, cure="Edit it, or give another id."
            )
    files[0].parent.mkdir(parents=True, exist_ok=True)
    with files[0].open("xb") as stream:
        stream.write(content)
    return files[0]
