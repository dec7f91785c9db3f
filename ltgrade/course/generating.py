"""Generating: from an assignment and a roster to a release."""

from collections.abc import Callable, Iterable
from ctypes.util import find_library
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from ltgrade.bank.notation.course import Notation
from ltgrade.people.roster import Roster, numbered_roster
from ltgrade.release import paths
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.enrolment import carry_on, enrol, enrolled_twice, resolve_students, start_release
from ltgrade.release.release import Release
from ltgrade.release.release_file import load_release, locked, save_release
from ltgrade.render.publishing import publish, remove_leftovers
from ltgrade.support.errors import InputError, explaining_os_errors
from ltgrade.verify.class_papers import check_edited_problems, draw_missing_papers
from ltgrade.verify.typesetting import check_heading

FORMATS = ("pdf", "html")
MAX_COPIES = 100_000


@dataclass(frozen=True)
class Generated:
    """What `generate` made. It serves as the path of the release."""

    folder: Path
    title: str
    students: tuple[str, ...]  # their ids
    new: int  # papers drawn in this run
    written: int  # students whose files were written in this run
    notes: tuple[str, ...]
    is_live: bool = False
    is_on_paper: bool = False

    def __fspath__(self) -> str:
        return str(self.folder)


@explaining_os_errors()
def generate(
    assignment: str | PathLike[str],
    *,
    out: str | PathLike[str],
    roster: str | PathLike[str] | None = None,
    copies: int | None = None,
    formats: Iterable[str] = FORMATS,
    id_column: str | None = None,
    solutions: bool = True,
    jobs: int | None = 1,
    progress: bool = False,
) -> Generated:
    """Makes each student's paper and answer file, and the keys, in the folder `out`.

    Give a `roster` file or a number of `copies`. `jobs=None` uses every core. Raises `InputError`.
    """
    if (roster is None) == (copies is None):
        raise InputError("the class is not clear", cure="Give either a roster or a number of copies.")
    if copies is not None and not (isinstance(copies, int) and 0 < copies <= MAX_COPIES):
        raise InputError(f"there cannot be {copies!r} copies", cure=f"Give from 1 to {MAX_COPIES:,}.")
    listing = None if roster is None else Path(roster)

    def enrolling(release: Release) -> list[str]:
        students, notes = read_class(listing, id_column) if listing else (numbered_roster(copies or 0), [])
        return notes + enrol(release, students, listing)

    return write_release(
        Path(assignment), Path(out), enrolling, file_kinds(formats, solutions), jobs, progress
    )


def write_release(
    file: Path | None,
    folder: Path,
    enrolling: Callable[[Release], list[str]],
    kinds: set[str],
    jobs: int | None,
    progress: bool,
    notation: Notation | None = None,
) -> Generated:
    """Without the assignment's `file`, the release must exist. `enrolling` gives notes."""

    def prepare() -> tuple[Release, list[str], int]:
        release, notes = open_release(file, folder, notation)
        notes += enrolling(release) + enrolled_twice(release) + resolve_students(release)
        check_heading(release.assignment, str(file or folder))
        new = draw_missing_papers(release, jobs, progress)
        return release, notes + (_check_printing(release) if "pdf" in kinds else []), new

    # A first run is prepared before there is a folder to lock, so that bad input leaves nothing behind.
    first = None if (folder / paths.RELEASE).exists() else prepare()
    with locked(folder):
        release, notes, new = first if first and not (folder / paths.RELEASE).exists() else prepare()
        save_release(release)
        remove_leftovers(folder)
        written = publish(release, kinds=kinds, jobs=jobs, progress=progress)
    ids = tuple(student.id for student in release.students())
    made = release.assignment
    return Generated(folder, made.title, ids, new, written, tuple(notes), made.live, made.is_on_paper)


def file_kinds(given: Iterable[str], solutions: bool) -> set[str]:
    text = given if isinstance(given, str) else ",".join(given)
    formats = set(text.lower().replace(",", " ").split())
    if not formats or not formats <= set(FORMATS):
        raise InputError(f"`{text}` is no format", cure="Give pdf, html or pdf,html.")
    if solutions:
        formats.add("solutions" if "pdf" in formats else "solutions-html")
    return formats


def open_release(file: Path | None, out: Path, notation: Notation | None) -> tuple[Release, list[str]]:
    """In memory. A course's `notation` is for a new release; an old one keeps its own."""
    if file is None:
        return load_release(out), []
    if (out / paths.RELEASE).exists():
        release = load_release(out)
        assignment, library = load_assignment(file, release.notation)
        notes = carry_on(release, assignment, library)
        check_edited_problems(release, library)
        return release, notes
    assignment, library = load_assignment(file, notation)
    if any(out.glob(paths.paper_file("answers", "*", assignment.id))):
        cure = f"Restore {paths.RELEASE}, or generate into a new folder."
        raise InputError("this folder holds papers, but not the release that grades them", out, cure=cure)
    return start_release(out, assignment, library), []


def read_class(file: Path, id_column: str | None) -> tuple[Roster, list[str]]:
    from ltgrade.lms.rosters import examine_roster

    reading = examine_roster(file, id_column)
    notes = list(reading.notes)
    if others := sum(not row.is_person for row in reading.skipped):
        notes.append(f"Rows that are not students were skipped ({others}); `ltgrade roster` lists them.")
    return reading.roster, notes


def _check_printing(release: Release) -> list[str]:
    from ltgrade.render.pdf import missing_fonts, require_pdf_support

    # Loading WeasyPrint takes a second in which no worker runs, so it is done only when in doubt.
    if not find_library("pangoft2-1.0"):
        require_pdf_support()
    students = release.roster.students
    advice = missing_fonts([student.name for student in students])
    return [
        f"The name of {s.id}, {s.name}, will not print: {advice[s.name]}"
        for s in students
        if s.name in advice
    ]
