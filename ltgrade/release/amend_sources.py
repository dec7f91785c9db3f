"""Finding the corrected problems that `amend` is pointed to."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from ltgrade.bank.course_folder import PROBLEMS, SUFFIXES
from ltgrade.bank.library import Library
from ltgrade.bank.pictures import Picture
from ltgrade.bank.problem import Problem
from ltgrade.latex.preamble import FILE as MACROS
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.differences import in_words
from ltgrade.release.release import Release, Source
from ltgrade.support.errors import InputError, suggestion
from ltgrade.support.yaml_nodes import Node, parse_yaml, read_source


def corrected_problems(release: Release, names: Sequence[str], problem_id: str | None) -> dict[str, Problem]:
    """Those that differ from the release's. A name is a problem, the assignment or the macros."""
    released = release.newest_sources()
    library = Library([PROBLEMS], release.functions, release.notation)
    problems = []
    for name in names:
        path = Path(name)
        if name in released and not path.is_file():
            problems.append(library.load(name))
        elif path.name == MACROS and path.is_file():
            problems += _using_macros(release, Library([path.parent], release.functions, release.notation))
        elif not path.is_file() and path.suffix not in SUFFIXES:
            cure = suggestion(name, released) or "Name the corrected problem's file."
            raise InputError(f"`{name}` is neither a file nor a problem of this release", cure=cure)
        elif "problems" in parse_yaml(read_source(path), name).entries():
            problems += _of_assignment(release, path, list(released))
        else:
            problems.append(library.load_file(path, _id_of(path, problem_id, list(released))))
    return {p.id: p for p in problems if Source.of(p) != released[p.id] or _reads_otherwise(release, p.id)}


def _reads_otherwise(release: Release, problem_id: str) -> bool:
    """An earlier ltgrade may have frozen as it stood some LaTeX that is now understood."""
    questions = (
        q for paper in release.papers.values() for q in paper.questions if q.problem_id == problem_id
    )
    return any(any(in_words(q.shown, release.variant(q).shown(q.shown.number))) for q in questions)


def _of_assignment(release: Release, path: Path, released: list[str]) -> list[Problem]:
    assignment, library = load_assignment(path)
    if assignment.id != release.assignment.id:
        what = f"is the assignment {assignment.id}, but the release is of {release.assignment.id}"
        raise InputError(what, path, cure="Name the assignment that the release was made from.")
    if (library.functions and library.functions.source) != (release.functions and release.functions.source):
        cure = "Bring them in first, with `ltgrade amend RELEASE refresh --functions FILE`."
        raise InputError("the course's functions differ from the release's", path, cure=cure)
    if library.notation != release.notation:
        cure = "Put `notation` back as it was: students have their papers in it."
        raise InputError("the notation differs from the release's", path, cure=cure)
    return [library.load(problem_id) for problem_id in released]


def _using_macros(release: Release, library: Library) -> list[Problem]:
    """The release's own problems with today's macros. An edit to a problem's file is not brought in."""
    problems = []
    for used, source in release.newest_sources().items():
        if file := library.paths.get(used):
            text, pictures = library.macros.attached(source.text, file), release.load(used).pictures
            problems.append(library.read(used, text, str(file), partial(_kept_picture, pictures)))
    return problems


def _kept_picture(pictures: Mapping[str, Picture], node: Node) -> Picture:
    return pictures[node.word()]


def _id_of(path: Path, given: str | None, released: list[str]) -> str:
    if given is not None:
        if given not in released:
            raise InputError(f"the release has no problem `{given}`", cure=suggestion(given, released))
        return given
    place = path.resolve().with_suffix("").as_posix()
    if by_path := [problem_id for problem_id in released if place.endswith(f"/{problem_id}")]:
        return max(by_path, key=len)
    by_name = [problem_id for problem_id in released if problem_id.rpartition("/")[2] == path.stem]
    if len(by_name) != 1:
        cure = f"Say which with --problem. {suggestion(path.stem, released)}"
        raise InputError("its name does not tell which problem of the release it corrects", path, cure=cure)
    return by_name[0]
