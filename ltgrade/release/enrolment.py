"""Starting a release, or bringing one up to date with its assignment and its roster."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ltgrade.bank.library import Library
from ltgrade.people.identifiers import folded
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.release.assignment import Assignment
from ltgrade.release.release import Release
from ltgrade.support.errors import InputError, suggestion
from ltgrade.support.wording import first_few

# What decides neither a student's problems nor their score, and so may change after release.
PRESENTATION = (
    "title",
    "course",
    "instructions",
    "hand_in",
    "style",
    "large_print",
    "feedback",
    "attempts",
    "solutions",
)
_START_OVER = "Generate into a new folder; or, if nothing was handed out yet, delete this one."


def start_release(folder: Path, assignment: Assignment, library: Library) -> Release:
    release = Release(folder, replace(assignment, seed=assignment.seed or secrets.token_urlsafe(24)))
    release.notation = library.notation
    release.keep_functions(library.functions)
    for problem_id in assignment.problem_ids:
        problem = library.load(problem_id)
        release.add_source(problem_id, problem.source, problem.file)
    return release


def carry_on(release: Release, assignment: Assignment, library: Library) -> list[str]:
    """Takes what may still change from the assignment's file. Returns notes on what was not taken."""
    frozen = release.assignment
    if frozen.id != assignment.id:
        raise InputError(
            f"this folder holds the release of `{frozen.id}`", release.folder, cure="Choose another --out."
        )
    if assignment.seed and assignment.seed != frozen.seed:
        raise InputError("this release was made with another seed", release.folder, cure=_START_OVER)
    if library.notation != release.notation:
        raise InputError("this release was made with another notation", release.folder, cure=_START_OVER)
    if not _same_problems(frozen, assignment):
        raise InputError(
            "this release was made with other problems or points", release.folder, cure=_START_OVER
        )
    release.assignment = replace(frozen, **{key: getattr(assignment, key) for key in PRESENTATION})

    differing = edited_problems(release, library)
    if (release.functions and release.functions.source) != (library.functions and library.functions.source):
        differing.append("the course's functions")
    differing += [f"`{key}`" for key in ("due", "late") if getattr(frozen, key) != getattr(assignment, key)]
    if any(
        release.assignment.extensions.get(name) != due
        for name, due in _extensions(assignment, release).items()
    ):
        differing.append("`extensions`")
    return [
        f"The release keeps its own version of {name}; `ltgrade amend` changes that." for name in differing
    ]


def edited_problems(release: Release, library: Library) -> list[str]:
    released = {source.problem_id: source.text for source in release.sources.values()}
    return [
        name for name, text in released.items() if name in library.paths and library.load(name).source != text
    ]


def _same_problems(frozen: Assignment, assignment: Assignment) -> bool:
    # A folder that is picked from may have gained problems since; the release keeps its own pool.
    return len(frozen.slots) == len(assignment.slots) and all(
        (old.pick, old.points) == (new.pick, new.points) and set(old.candidates) <= set(new.candidates)
        for old, new in zip(frozen.slots, assignment.slots, strict=True)
    )


def enrol(release: Release, roster: Roster) -> list[str]:
    """Adds new students and refreshes the details of the others. Nobody is removed. Returns notes."""
    students = {folded(student.id): student for student in release.roster.students}
    unlisted = students.keys() - {folded(student.id) for student in roster.students}
    dropped = {folded(student_id) for student_id in release.dropped}
    notes = []
    for student in roster.students:
        key = next(
            (key for key in _identifiers(student) if key in unlisted and _alike(students[key], student)), None
        )
        key = key or folded(student.id)
        unlisted.discard(key)
        if key in dropped:
            notes.append(f"{student.id} was dropped from this release, and stays so.")
        else:
            students[key] = replace(student, id=students[key].id) if key in students else student
    release.roster = replace(roster, students=tuple(students.values()))
    if gone := sorted(students[key].id for key in unlisted - dropped):
        listed = first_few(gone)
        notes.append(
            f"No longer on the roster, but still in the release: {listed}. `ltgrade amend` drops a student."
        )
    return notes


def _identifiers(student: Student) -> list[str]:
    return [folded(text) for text in (student.id, *student.ids, student.email) if text]


def _alike(known: Student, listed: Student) -> bool:
    """Someone who was released under their login, and has since been given a student id."""
    return folded(known.name) == folded(listed.name) or bool(
        known.email and folded(known.email) == folded(listed.email)
    )


def _resolve(names: Iterable[str], roster: Roster) -> dict[str, str]:
    found = {name: roster.directory.lookup(name) for name in names}
    return {name: ids.pop() if len(ids) == 1 else name for name, ids in found.items()}


def _extensions(assignment: Assignment, release: Release) -> dict[str, object]:
    ids = _resolve(assignment.extensions, release.roster)
    return {ids[name]: due for name, due in assignment.extensions.items()}


def resolve_students(release: Release) -> list[str]:
    """Lets the assignment name a student by any identifier. Returns notes on names that match nobody."""
    assignment = release.assignment
    ids = _resolve([*assignment.large_print, *assignment.extensions], release.roster)
    release.assignment = replace(
        assignment,
        large_print=tuple(ids[name] for name in assignment.large_print),
        extensions={ids[name]: due for name, due in assignment.extensions.items()},
    )
    known = [student.id for student in release.roster.students]
    return [
        f"The assignment names `{name}`, who is not on the roster. {suggestion(name, known, most=0)}".strip()
        for name in sorted(set(ids.values()) - set(known))
    ]
