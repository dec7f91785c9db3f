"""What goes into one column of a gradebook: which column, on what scale, and over which grades."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

from ltgrade.lms.columns import heading_key
from ltgrade.lms.export_log import CellLog, ColumnLog
from ltgrade.lms.identities import named
from ltgrade.lms.scores import Scores, scaled
from ltgrade.lms.system import GradebookFormat, System
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.support.errors import InputError
from ltgrade.support.wording import format_points, shortened

_NUMBER = re.compile(r"(-?\d{1,12}(?:[.,]\d{3})*?)(?:\.(\d{1,12})|,(?!\d{3}$)(\d{1,12}))?")
_KEPT = "left out, since ltgrade did not make the grade that they have. --replace-grades would change {}."
_REPLACED = "replaces grades that ltgrade did not make: {}."
_CHANGED = "changes grades of an earlier export: {}."
_UNTOUCHED = "no score is written, so these grades stay: {}."


@dataclass(frozen=True)
class Gradebook:
    """An LMS's gradebook, as far as an export of it tells."""

    system: System
    form: GradebookFormat
    roster: Roster  # the grades are among each student's cells
    is_fresh: bool  # given for this export, and not kept since `generate`

    @property
    def titles(self) -> dict[str, str]:
        """Of the columns of scores, by heading."""
        exported = self.roster.columns if self.roster.system == self.system.name else ()
        return {heading: title for heading in exported if (title := self.form.title_in(heading))}


@dataclass(frozen=True)
class Place:
    title: str
    heading: str  # the export's own, or "" if the gradebook is not known to have the column
    key: str  # names it in the log


@dataclass(frozen=True)
class FilledColumn:
    assignment: str
    place: Place
    maximum: str
    cells: Mapping[str, str]  # by student id; without those whose grade is to stay as it is
    notes: tuple[str, ...]
    log: ColumnLog


def find_place(book: Gradebook, scores: Scores, wanted: str = "") -> Place:
    titles = book.titles
    if book.form.only_column:
        return Place(scores.title, book.form.only_column, "")
    if own_title := book.form.title_in(wanted):
        return Place(own_title, wanted, _title_key(own_title))
    # The gradebook's own totals are no place for ours.
    guesses = [] if scores.id == "total" else [scores.title, scores.title.partition(":")[0], scores.id]
    for name in [wanted] if wanted else guesses:
        fitting = [heading for heading, title in titles.items() if _title_key(title) == _title_key(name)]
        if len(fitting) > 1:
            what = f"{scores.id} could go into {' or '.join(f'`{heading}`' for heading in fitting)}"
            raise InputError(what, cure="Name the whole heading with --column.")
        if fitting:
            return Place(titles[fitting[0]], fitting[0], _title_key(name))
    return Place(wanted or scores.title, "", _title_key(wanted))


def fill_column(
    book: Gradebook,
    scores: Scores,
    place: Place,
    log: ColumnLog,
    out_of: Fraction | None = None,
    replace_grades: bool = False,
) -> FilledColumn:
    """`log` has what earlier exports wrote. Any other grade stays, unless `replace_grades` is set."""
    scale, limit, notes = _scale(book, scores, place, log, out_of)
    scores = scaled(scores, scale) if scale else scores
    offered, cautions = _within_range(book, scores, limit or scores.maximum)
    log = replace(log, maximum=format_points(scale, 5) if scale else "")
    cells, log, changes = _over_existing(book, place, offered, scores, log, replace_grades)
    notes = [*_whereabouts(book, place), *notes, *cautions, *changes]
    about = tuple(f"{scores.id}: {note}" for note in notes)
    return FilledColumn(scores.id, place, format_points(scores.maximum, 5), cells, about, log)


def number_in(cell: str) -> Fraction | None:
    """As an LMS writes one in any locale: 9.5, 9,50, 1,000 or 1.000,00."""
    if not (found := _NUMBER.fullmatch(cell)):
        return None
    return Fraction(f"{re.sub('[.,]', '', found[1])}.{found[2] or found[3] or 0}")


def _title_key(title: str) -> str:
    """The same for `Homework 01`, `HW 1` and `hw1`, but not for `HW 1.1` and `HW 11`."""
    pieces = (heading_key(piece) for piece in re.split(r"(\d+)", title))
    return " ".join(piece.lstrip("0").replace("homework", "hw") or "0" for piece in pieces if piece)


def _whereabouts(book: Gradebook, place: Place) -> Iterator[str]:
    system = book.system.title
    if place.heading:
        yield f"goes into the column `{place.heading}`."
    elif book.titles and not place.key:
        yield "no column of the export is named like it; --column chooses one."
    if not (book.is_fresh and place.heading in book.titles):
        since = " since the roster was exported" if place.heading in book.titles else ""
        yield (
            f"any grades that {system} has been given{since} are not known, and the import would replace "
            "them. To keep them, give a new export that has the column as --roster."
        )


def _scale(
    book: Gradebook, scores: Scores, place: Place, log: ColumnLog, out_of: Fraction | None
) -> tuple[Fraction | None, Fraction | None, list[str]]:
    """What to scale the scores to, the system's maximum, and notes."""
    system, ours = book.system.title, format_points(scores.maximum)
    stated = book.roster.maxima.get(place.heading) or book.form.maximum_in(place.heading) or ""
    theirs, earlier = number_in(stated) or None, number_in(log.maximum)  # a maximum of 0 is no scale
    if out_of:
        clash = f"--out-of makes it out of {format_points(out_of)}, but {system}'s column is out of {stated}."
        return out_of, theirs, [clash] if theirs and theirs != out_of else []
    if earlier and not (theirs and book.is_fresh) and earlier != theirs:
        return earlier, None, [f"scaled from {ours} to {log.maximum} points, as in the last export."]
    if theirs:
        note = f"scaled from {ours} to {system}'s {format_points(theirs)} points."
        return theirs, theirs, [note] if theirs != scores.maximum else []
    cure = book.form.if_maximum_unknown.format(ours)
    notes = [f"{system}'s maximum is not known, so the scores are out of {ours}. {cure}"]
    if len({score.out_of for score in scores.by_student.values() if score.points is not None}) > 1:
        notes.append(f"it is not out of {ours} for everybody. --out-of {ours} scales each to that.")
    return None, None, notes


def _within_range(book: Gradebook, scores: Scores, maximum: Fraction) -> tuple[dict[str, str], list[str]]:
    """Each final score as it is written, so that the system refuses none."""
    form, system, most = book.form, book.system.title, Fraction(floor(maximum * 100), 100)
    cells, below, above = {}, [], []
    for student in book.roster.students:
        if (score := scores.by_student.get(student.id)) is None or score.points is None:
            continue
        points = score.points
        if points < 0 and not form.takes_negative:
            below.append(student)
            points = Fraction(0)
        if points > maximum:
            above.append(f"{student} has {format_points(points)}")
        cells[student.id] = format_points(points if form.takes_excess else min(points, most))
    notes = [f"{system} takes no score below 0, so 0 is written for {named(below)}."] if below else []
    if above:
        top = format_points(most)
        fate = f"may cap scores at {top}" if form.takes_excess else f"takes no more, so {top} is written"
        notes.append(f"{', '.join(above)}. {system} {fate}.")
    return cells, notes


def _over_existing(
    book: Gradebook,
    place: Place,
    offered: Mapping[str, str],
    scores: Scores,
    log: ColumnLog,
    replace_grades: bool,
) -> tuple[dict[str, str], ColumnLog, list[str]]:
    """The cells to write, the log after them, and a note for each fate that an existing grade meets."""
    is_seen = book.is_fresh and place.heading in book.titles
    cells: dict[str, str] = {}
    logs: dict[str, CellLog] = {}
    outdated: dict[str, tuple[str, ...]] = {}
    fates: dict[str, list[str]] = defaultdict(list)
    for student in (student for student in book.roster.students if student.id in scores.by_student):
        before, new = log.cells.get(student.id, CellLog()), offered.get(student.id, "")
        existing = _existing(student, place, before, is_seen)
        own = next((i for i, score in enumerate(before.written) if _is_same(score, existing)), None)
        is_foreign = bool(existing) and own is None
        is_locked = student.id in book.form.locked
        is_change = bool(existing and new) and not _is_same(new, existing)
        if new and not is_locked and not (is_foreign and is_change and not replace_grades):
            cells[student.id] = new
        is_kept = is_foreign and not (is_change and student.id in cells)
        written = (new,) if student.id in cells and not is_kept else ()
        logs[student.id] = before if is_locked else CellLog(written, existing if is_kept else "")
        # Once a later score has been seen there, an earlier one can only come back by someone's hand.
        outdated[student.id] = before.written[:own] if is_seen and own else ()
        if is_locked and new and not _is_same(new, existing):
            fates[book.form.if_locked].append(str(student))
        elif is_change:
            fate = (_REPLACED if replace_grades else _KEPT) if is_foreign else _CHANGED
            fates[fate].append(f"{student} from {shortened(existing, 20)} to {new}")
        elif existing and not new:
            fates[_UNTOUCHED].append(f"{student} has {shortened(existing, 20)}")
    notes = [fate.format(", ".join(people)) for fate, people in fates.items()]
    return cells, replace(log, cells=logs, outdated=outdated), notes


def _existing(student: Student, place: Place, log: CellLog, is_seen: bool) -> str:
    """Without a new export: anyone else's grade that is known of, or else the last that was written."""
    exported = student.cells.get(place.heading, "") if place.heading else ""
    if is_seen or (exported and not any(_is_same(score, exported) for score in log.written)):
        return exported
    return log.kept or next(reversed(log.written), "")


def _is_same(score: str, cell: str) -> bool:
    number = number_in(cell)
    return number is not None and format_points(number) == score
