"""Rosters, as any system exports them or as someone typed them."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from ltgrade.lms.columns import ID_PREFERENCE, Role, is_heading
from ltgrade.lms.roster_layout import EMAIL, Layout, find_layout
from ltgrade.lms.standing import STANDING, is_in_class, why_left_out
from ltgrade.people.identifiers import folded
from ltgrade.people.recognition import doubles
from ltgrade.people.roster import Roster
from ltgrade.people.students import MAX_ID_LENGTH, Student, is_safe_id
from ltgrade.support.errors import InputError
from ltgrade.support.files import read_bytes
from ltgrade.support.tables import MAX_TABLE_BYTES, Row, parse_table, unguard
from ltgrade.support.wording import first_few, plural, shortened

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_NO_VALUE = re.compile(r"[-–—?]+|#?n/a|\(none\)", re.IGNORECASE)
_NO_NUMBER = re.compile(r"na|nan|null|none|tbd|unknown", re.IGNORECASE)  # each could be a login or a name
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+|\d[.,]\d+[Ee]\d+")
_AS_DECIMAL = re.compile(r"^(\d+)(?:\.0+|,00?)$")
_NAMED_ADDRESS = re.compile(r'"?([^<>]*?)"? ?<([^<>]+)>[,;]?')
_JOINED_ROWS = re.compile(r"[,;\t][^,;\t\n]+\n|\n[^,;\t\n]*[,;\t]")
_NAMES = (Role.NAME, Role.FIRST_NAME, Role.MIDDLE_NAME, Role.LAST_NAME)
_NAME_SUFFIX = re.compile(r"(?:[JS]r|I{2,3}|IV|Ph\.?D)\.?")
_SUMMARY = re.compile(r"(?:grand )?totals?:?|points possible|(?:average|count|summe|gesamt):?", re.IGNORECASE)


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: str
    is_person: bool = False  # left out for their status or role


@dataclass(frozen=True)
class RosterReading:
    """A roster, and how it was arrived at."""

    roster: Roster
    form: str  # "text with semicolons"
    header_line: int | None
    roles: Mapping[str, Role]  # by heading
    id_columns: Mapping[str, int]  # how many students have their id from each heading
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]  # what deserves a look
    rows: Mapping[str, Row]  # by student id


def read_roster(path: Path, id_column: str | None = None) -> Roster:
    """The students in file order. `id_column` is a heading or a column's number."""
    return examine_roster(path, id_column).roster


def examine_roster(path: Path, id_column: str | None = None) -> RosterReading:
    table = parse_table(read_bytes(path, MAX_TABLE_BYTES), path, is_heading)
    if not table.rows:
        raise InputError(
            "the roster is empty", path, 1, "Put one student on each row, under `name,id,email`."
        )
    layout = find_layout(table.rows, path, id_column)
    skipped = [_skipped(row, "above the header" if layout.header else "a title") for row in layout.titles]
    students: list[Student] = []
    left_out: list[tuple[Student, str]] = []
    entries: dict[str, _Entry] = {}
    lines: dict[str, tuple[int, str]] = {}
    id_columns: Counter[str] = Counter()
    for row in layout.body:
        entry = _Entry(row, layout, path)
        if reason := entry.why_no_student():
            skipped.append(_skipped(row, reason))
            continue
        if reason := entry.why_left_out():
            left_out.append((entry.person(), reason))
            skipped.append(Skipped(row.line, str(left_out[-1][0]), reason, is_person=True))
            continue
        if table.form == "text with commas":
            entry.refuse_shifted_cells()
        student, column = entry.student()
        _refuse_duplicate(student.id, row.line, lines, path)
        students.append(student)
        entries[student.id] = entry
        id_columns[layout.headings[column]] += 1
    _refuse_empty_or_doubled(students, entries, skipped, path, table.rows[-1].line)
    # Someone who changed sections may have a row that says "dropped" too.
    left_out = [(person, reason) for person, reason in left_out if folded(person.id) not in lines]
    if table.is_encoding_guessed and (odd := next((s.name for s in students if not s.name.isascii()), "")):
        layout.notes.append(
            f"The encoding had to be guessed. If `{odd}` is misspelt, save the file as CSV UTF-8."
        )
    return RosterReading(
        Roster(tuple(students), layout.system, tuple(layout.headings), layout.maxima, tuple(left_out)),
        table.form,
        (layout.header.line or None) if layout.header else None,
        {layout.headings[index]: role for index, role in sorted(layout.roles.items())},
        id_columns,
        tuple(skipped),
        (*layout.notes, *_standing_notes(left_out, entries), *_doubts(students, layout)),
        {student_id: entry.row for student_id, entry in entries.items()},
    )


def clean_cell(cell: str, role: Role) -> str:
    """The cell without what spreadsheets and copying add to it."""
    text = normalize("NFC", " ".join(_INVISIBLE.sub("", unguard(cell)).split()))
    if _NO_VALUE.fullmatch(text) or (role in (Role.STUDENT_ID, Role.EMAIL) and _NO_NUMBER.fullmatch(text)):
        return ""
    if role is Role.EMAIL:
        named = _NAMED_ADDRESS.fullmatch(text)
        return (named[2] if named else text).removeprefix("mailto:").rstrip(",;")
    if role in ID_PREFERENCE:
        # Typed to keep its zeros, or passed through a program that took it for a decimal.
        return _AS_DECIMAL.sub(r"\1", text.removeprefix("'"))
    if role in _NAMES:
        # Systems that insist on two names are given `_` or `.` for the one that a person lacks.
        return " ".join(word for word in text.split() if word.strip("_.,")).strip(",")
    return text


class _Entry:
    """One row below the header."""

    def __init__(self, row: Row, layout: Layout, path: Path) -> None:
        self.row, self.layout, self.path = row, layout, path
        cleaned = {
            index: layout.format.unwrap(clean_cell(row.cell(index), role), role)
            if role in ID_PREFERENCE
            else clean_cell(row.cell(index), role)
            for index, role in sorted(layout.roles.items())
        }
        self.cells = {index: cell for index, cell in cleaned.items() if cell}
        self.by_role = {layout.roles[index]: cell for index, cell in reversed(self.cells.items())}
        self.name = self._name()

    def why_no_student(self) -> str:
        filled = [cell for cell in self.row.cells if cell]
        header = self.layout.header
        if header and filled == [cell for cell in header.cells if cell]:
            return "the header again"
        if reason := self.layout.format.not_a_student(self.name, self.by_role):
            return reason
        has_id = any(role in self.by_role for role in ID_PREFERENCE)
        if self.name.casefold() == "test student" and not has_id:
            return "a test student"
        if _SUMMARY.fullmatch(filled[0]) and not any(map(EMAIL.search, filled)):
            return "a row of totals"
        if len(filled) == 1 and _is_remark(filled[0]):
            return "a remark"
        return "" if self.cells or any(map(str.isalnum, "".join(filled))) else "a rule"

    def standing(self, verdict: bool | None) -> list[tuple[str, Role]]:
        """The status and role cells of which `is_in_class` says `verdict`."""
        cells = ((cell, self.layout.roles[index]) for index, cell in self.cells.items())
        return [
            (cell, role) for cell, role in cells if role in STANDING and is_in_class(cell, role) is verdict
        ]

    def why_left_out(self) -> str:
        return next((why_left_out(cell, role) for cell, role in self.standing(False)), "")

    def person(self) -> Student:
        """Someone who gets no paper needs no usable id."""
        try:
            return self.student()[0]
        except InputError:
            return Student(f"line {self.row.line}", self.name, self.by_role.get(Role.EMAIL, ""))

    def refuse_shifted_cells(self) -> None:
        if any(self.row.cells[len(self.layout.headings) :]) and "@" not in self.by_role.get(Role.EMAIL, ""):
            cure = 'If a name holds a comma, put it in quotation marks: "Example, Ada".'
            raise self._error("this row has more cells than the header", cure)

    def student(self) -> tuple[Student, int]:
        """The student, and the column that their id is from."""
        self._refuse_damage()
        roles, chosen = self.layout.roles, self.layout.chosen
        candidates = [i for role in ID_PREFERENCE for i in self.cells if roles[i] is role]
        if chosen is not None and chosen in self.cells:
            candidates.insert(0, chosen)
        if not candidates:
            who = f"`{self.name}`" if self.name else "this row"
            raise self._error(f"{who} has no id, login or email", "Fill one in, or remove the row.")
        identifier = self.cells[candidates[0]]
        if not is_safe_id(identifier):
            cure = (
                f"An id names a folder: up to {MAX_ID_LENGTH} letters, digits and . _ - + @ ', starting with "
                "a letter or digit. Correct it, or choose another column with --id-column."
            )
            raise self._error(f"`{identifier[:120]}` cannot be a student's id", cure)
        ids = [
            cell for i, cell in self.cells.items() if roles[i] in ID_PREFERENCE and roles[i] is not Role.EMAIL
        ]
        email = self.by_role.get(Role.EMAIL) or next(filter(EMAIL.fullmatch, ids), "")
        exported = {
            self.layout.headings[index]: self._exported(index)
            for index, role in sorted(roles.items())
            if role not in STANDING
        } | self.layout.grades_in(self.row)
        return Student(identifier, self.name, email, tuple(dict.fromkeys(ids)), exported), candidates[0]

    def _exported(self, index: int) -> str:
        """The cell as the system wrote it, which is how it wants it back."""
        cell, role = self.row.cell(index), self.layout.roles[index]
        return clean_cell(cell, role) if role in ID_PREFERENCE else unguard(cell)

    def _refuse_damage(self) -> None:
        for index, cell in self.cells.items():
            role, heading = self.layout.roles[index], self.layout.headings[index]
            if role in ID_PREFERENCE and _ROUNDED.fullmatch(cell):
                cure = "Its digits are lost. Export the roster again, and do not save it from a spreadsheet."
                raise self._error(f"a spreadsheet has rounded the id under `{heading}` to `{cell}`", cure)
            if role is Role.EMAIL and "@" not in cell:
                cure = "Correct or empty the cell. If a name holds a comma, put the name in quotation marks."
                raise self._error(f"`{cell[:120]}` under `{heading}` is not an email address", cure)
            if _JOINED_ROWS.search(self.row.cell(index)) and role is not Role.SECTION:
                cure = 'Remove the stray " that joins this row to the next ones.'
                raise self._error(f"the cell under `{heading}` runs over several rows", cure)

    def _name(self) -> str:
        first, middle, last, whole = (
            self.by_role.get(role, "")
            for role in (Role.FIRST_NAME, Role.MIDDLE_NAME, Role.LAST_NAME, Role.NAME)
        )
        if self.layout.header is None:
            whole = " ".join(cell for i, cell in self.cells.items() if self.layout.roles[i] is Role.NAME)
        if not (first or last or whole):
            addresses = (_NAMED_ADDRESS.fullmatch(self.row.cell(i)) for i in self.layout.having(Role.EMAIL))
            whole = next((clean_cell(found[1], Role.NAME) for found in addresses if found), "")
        # Beside `Vorname`, `Name` is the last name; beside `Apellidos`, `Nombre` is the first.
        if whole and not (first and last):
            if set((first or last).split()) < set(whole.replace(",", " ").split()):
                return _given_name_first(whole)
            first, last = first or whole, last or whole
        return " ".join(filter(None, (first, middle, last)))

    def _error(self, what: str, cure: str) -> InputError:
        return InputError(what, self.path, self.row.line, cure)


def _given_name_first(name: str) -> str:
    last, *rest = (piece.strip() for piece in name.split(","))
    if not rest or _NAME_SUFFIX.fullmatch(rest[0]):
        return name if len(rest) < 2 else f"{rest[1]} {last}, {rest[0]}"
    return ", ".join([f"{rest[0]} {last}".strip(), *rest[1:]])


def _is_remark(cell: str) -> bool:
    """Whether a row's only cell is a comment or a footer. A lone name is not: that student lacks an id."""
    if "@" in cell or " " not in cell:
        return False
    is_footer = re.match(
        r"(total|count|exported|generated|printed|source|notes?|page|end of)\b.*[\d:]", cell, re.I
    )
    return bool(is_footer or re.fullmatch(r"\d+ [^\W\d]+\.?|end of \w+", cell, re.I)) or cell.startswith(
        ("#", "*")
    )


def _skipped(row: Row, reason: str) -> Skipped:
    text = " ".join(_INVISIBLE.sub("", ", ".join(filter(None, row.cells))).split())
    return Skipped(row.line, shortened(text, 50), reason)


def _refuse_duplicate(identifier: str, line: int, seen: dict[str, tuple[int, str]], path: Path) -> None:
    if (key := folded(identifier)) in seen:
        earlier, spelling = seen[key]
        how = (
            "" if spelling == identifier else f", as `{spelling}`; ids that differ only in case are the same"
        )
        cure = "Remove the repeated row, or choose another column with --id-column."
        raise InputError(f"duplicate id `{identifier}`: it is also on line {earlier}{how}", path, line, cure)
    seen[key] = (line, identifier)


def _refuse_empty_or_doubled(
    students: Sequence[Student],
    entries: Mapping[str, _Entry],
    skipped: Sequence[Skipped],
    path: Path,
    end: int,
) -> None:
    if not students:
        reasons = first_few(list(dict.fromkeys(row.reason for row in skipped)))
        what = "the roster has no students" + (
            f", only {plural(len(skipped), 'other row')}: {reasons}" if skipped else ""
        )
        raise InputError(what, path, end, "Put one student on each row below the header.")
    for first, second in doubles(students):
        what = f"{second} seems to be the same person as {first} on line {entries[first.id].row.line}"
        cure = "Remove one row. If they are two people, correct the name, the id or the address."
        raise InputError(what, path, entries[second.id].row.line, cure)


def _standing_notes(left_out: Sequence[tuple[Student, str]], entries: Mapping[str, _Entry]) -> list[str]:
    groups = defaultdict(list)
    for person, reason in left_out:
        groups[f"Left out as {reason}"].append(str(person))
    for entry in entries.values():
        for cell, role in entry.standing(None):
            groups[f"Kept, though the {role.value} `{shortened(cell)}` is not a known one"].append(
                str(entry.person())
            )
    return [f"{what}: {', '.join(people)}." for what, people in groups.items()]


def _doubts(students: Sequence[Student], layout: Layout) -> list[str]:
    notes = []
    owners = Counter(key for s in students for key in {folded(k) for k in (s.id, s.email, *s.ids) if k})
    if shared := [key for key, count in owners.items() if count > 1]:
        notes.append(f"Several students share `{shared[0]}`, so it cannot tell whose a file is.")
    lengths = Counter(len(student.id) for student in students if student.id.isdecimal())
    usual, count = lengths.most_common(1)[0] if lengths else (0, 0)
    short = [student.id for student in students if student.id.isdecimal() and len(student.id) < usual]
    if short and usual > 4 and count > len(short):
        notes.append(f"`{short[0]}` is shorter than most ids. Has a spreadsheet dropped its leading zeros?")
    if layout.chosen is not None and (
        lacking := sum(not s.cells.get(layout.headings[layout.chosen]) for s in students)
    ):
        notes.append(
            f"`{layout.headings[layout.chosen]}` is empty for {lacking} of them, who get another id."
        )
    return notes
