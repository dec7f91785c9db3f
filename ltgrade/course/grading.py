"""Grading: from a release and what was handed in to a grades folder."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from os import PathLike
from pathlib import Path

from ltgrade.course.grades_folder import GradingRun, write_grades
from ltgrade.course.named_files import not_among, still_counting
from ltgrade.course.sources import read_sources
from ltgrade.grading.grades_file import load_grades
from ltgrade.grading.last_run import LastRun
from ltgrade.handins.attachments import copy_originals
from ltgrade.handins.failures import damage_notes, failure_notes, read_failures
from ltgrade.handins.hand_in import HandIn, Reader
from ltgrade.handins.store import is_database, read_hand_ins
from ltgrade.handins.timing import on_clock_of
from ltgrade.handins.votes import read_votes
from ltgrade.release import paths
from ltgrade.release.dates import parse_zone
from ltgrade.release.release import Release
from ltgrade.release.release_file import locked_release
from ltgrade.render.grade_tables import PLACES, Rows, grade_rows, review_rows
from ltgrade.support.errors import InputError, explaining_os_errors
from ltgrade.support.wording import format_points

Row = dict[str, str | float | None]


@dataclass(frozen=True)
class Graded:
    """What `grade` found. It serves as the path of the grades folder."""

    folder: Path
    rows: list[Row]  # of grades.csv; an empty number is None
    review: list[Row]  # of review.csv
    notes: tuple[str, ...]

    def __fspath__(self) -> str:
        return str(self.folder)


@explaining_os_errors()
def grade(
    release: str | PathLike[str],
    submissions: str | PathLike[str] | Iterable[str | PathLike[str]],
    *,
    out: str | PathLike[str],
    pdf: bool = False,
    solutions: bool = False,
    progress: bool = False,
    zone: str = "",
) -> Graded:
    """Grades folders, files, downloads or the server's database, and writes the grades folder `out`.

    `solutions` puts marks and solutions in the feedback before hand-in has closed. `zone` says where the
    LMS's clock is, for times that do not. Raises `InputError`.
    """
    named = [submissions] if isinstance(submissions, str | PathLike) else submissions
    run = grade_sources(Path(release), list(map(Path, named)), Path(out), pdf, solutions, progress, zone)
    return Graded(run.out, _dicts(grade_rows(run.grades)), _dicts(review_rows(run.grades)), run.notes)


def grade_sources(
    folder: Path,
    sources: Sequence[Path],
    out: Path,
    pdf: bool,
    solutions: bool,
    progress: bool,
    zone: str = "",
    earlier: Sequence[HandIn] = (),
) -> GradingRun:
    """The `earlier` hand-ins are graded too, unless `sources` hold them."""
    if pdf:
        from ltgrade.render.pdf import require_pdf_support

        require_pdf_support()
    try:
        clock = parse_zone(zone) if zone else None
    except ValueError as error:
        raise InputError(str(error)) from None
    with locked_release(folder) as release:
        _check_folders(release, sources, out)
        last = LastRun(out)
        databases = [path for path in sources if path.is_file() and is_database(path)]
        served = [file for path in databases for file in _served(path, release, last.read_answer_file)]
        served += [votes for path in databases for votes in read_votes(path, release)]
        others = [path for path in sources if path not in databases]
        files = [*read_sources(others, release, progress, last.read_answer_file), *served]
        kept = not_among(earlier, files)
        files = [on_clock_of(clock, file) for file in files] if clock else files
        run = write_grades(release, [*kept, *files], out, pdf, solutions, progress, last)
    logs = [release.folder / paths.FAILURES, *(path.with_name(paths.FAILURES.name) for path in databases)]
    unstored = (*failure_notes(release, read_failures(*logs), served), *damage_notes(*logs))
    run = replace(run, notes=(*unstored, *run.notes))
    if kept:
        run = replace(run, notes=(still_counting(kept, out), *run.notes))
    if any(path.resolve().is_relative_to((release.folder / paths.KEYS).resolve()) for path in sources):
        rehearsal = "The keys were marked as students' work, so these grades are only a rehearsal."
        return replace(run, notes=(rehearsal, *run.notes))
    return run


def grade_again(out: Path, release: Path) -> GradingRun:
    """Grades the hand-ins of the last run into `out`, whoever made that run, with today's decisions."""
    with locked_release(release) as current:
        last = load_grades(out)
        pdf = any(out.glob(paths.feedback_file("*", "pdf")))
        return write_grades(current, last.hand_ins, out, pdf, last.solutions_asked, progress=True)


def _served(database: Path, release: Release, reader: Reader) -> Iterator[HandIn]:
    """The database may come from another copy of the release, and its photos are then beside it there."""
    for file in read_hand_ins(database):
        sent = [attachment for files in file.attachments.values() for attachment in files]
        if copy_originals(sent, database.parent, release.folder):
            what = f"{database.name} names files that are not in {release.folder / paths.ATTACHMENTS}"
            cure = f"Copy the server's {paths.ATTACHMENTS.as_posix()} folder there, or beside the database."
            file = replace(file, note=f"Some work cannot be shown: {what}. {cure}")
        yield file.read(reader)


def _check_folders(release: Release, sources: Sequence[Path], out: Path) -> None:
    if not sources:
        raise InputError("nothing was named to grade", cure="Name a folder, a file or a download.")
    paths.refuse_handing_out(out)
    for path in sources:
        if out.resolve().is_relative_to(path.resolve()):
            cure = "Choose an --out folder outside it, or the next run would read the grades as submissions."
            raise InputError(f"is inside the submissions, {path}", out, cure=cure)
        if (release.folder / paths.INSTRUCTOR).resolve().is_relative_to(path.resolve()):
            cure = (
                f"Name the students' work alone: their folder, the download or {paths.DATABASE.as_posix()}."
            )
            raise InputError(
                "holds the release, whose keys would be marked as students' work", path, cure=cure
            )


def _dicts(rows: Rows) -> list[Row]:
    header = list(map(str, next(rows)))
    plain = ([float(format_points(c, PLACES)) if isinstance(c, Fraction) else c for c in row] for row in rows)
    return [dict(zip(header, row, strict=True)) for row in plain]
