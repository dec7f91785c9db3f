"""Where a roster's header is, which system wrote it, and what each column holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from ltgrade.lms.columns import ID_PREFERENCE, Role, heading_key, is_heading, role_of
from ltgrade.lms.registry import SYSTEMS
from ltgrade.lms.standing import standing_in, standing_under
from ltgrade.lms.system import GradebookFormat, RosterFormat
from ltgrade.people.roster import PLAIN
from ltgrade.people.students import is_safe_id
from ltgrade.support.errors import InputError, suggestion
from ltgrade.support.tables import ROWS_SAMPLED, Row, unguard

EMAIL = re.compile(r"[^\s@<>,;]+@[^\s@<>,;]+")

_TYPED_BY_HAND = RosterFormat(lambda keys, rows: True)
_WEBWORK = "id last_name first_name status comment section recitation email user_id password permission"
_NUMBER = re.compile(r"[\w.-]*\d[\w.+-]*")


@dataclass
class Layout:
    system: str
    header: Row | None
    headings: list[str]  # distinct; made up where the file has none
    roles: dict[int, Role]  # by position
    titles: list[Row]  # the rows above the header
    body: list[Row]
    chosen: int | None = None  # the column that `--id-column` named
    notes: list[str] = field(default_factory=list)

    @property
    def format(self) -> RosterFormat:
        return SYSTEMS[self.system].roster if self.system in SYSTEMS else _TYPED_BY_HAND

    @cached_property
    def maxima(self) -> dict[str, str]:
        row = self._gradebook and self._gradebook.maxima_row(self.body)
        return {heading: row.cell(index) for index, heading in self._grade_columns.items()} if row else {}

    def grades_in(self, row: Row) -> dict[str, str]:
        """The grades that the system's gradebook had for this student, by heading."""
        cells = ((heading, unguard(row.cell(index))) for index, heading in self._grade_columns.items())
        return {h: cell for h, cell in cells if cell and self._gradebook and self._gradebook.is_grade(cell)}

    @property
    def _gradebook(self) -> GradebookFormat | None:
        return SYSTEMS[self.system].gradebook if self.system in SYSTEMS else None

    @cached_property
    def _grade_columns(self) -> dict[int, str]:
        form = self._gradebook
        return {
            i: h for i, h in enumerate(self.headings) if form and form.title_in(h) and i not in self.roles
        }

    def having(self, role: Role) -> list[int]:
        return sorted(index for index, own in self.roles.items() if own is role)


def find_layout(rows: list[Row], path: Path, id_column: str | None) -> Layout:
    start = _header_position(rows)
    if start is None and path.suffix.lower() == ".lst" and max(len(row.cells) for row in rows) >= 9:
        rows, start = [Row(0, tuple(_WEBWORK.split())), *rows], 0  # its columns are fixed
    layout = _from_content(rows) if start is None else _from_header(rows, start)
    if id_column is not None:
        layout.chosen = _named_column(layout, id_column, path)
        layout.roles.setdefault(layout.chosen, Role.STUDENT_ID)
    _settle_ids(layout, path)
    return layout


def _header_position(rows: Sequence[Row]) -> int | None:
    best, most = None, (False, 0)
    for position, row in enumerate(rows[:ROWS_SAMPLED]):
        roles = [role_of(cell) for cell in row.cells if is_heading(cell)]
        merit = (any(role in ID_PREFERENCE for role in roles), len(roles))
        if (
            merit > most
            and not any(map(EMAIL.fullmatch, row.cells))
            and not _is_data(rows, position, len(roles))
        ):
            best, most = position, merit
    return best


def _is_data(rows: Sequence[Row], position: int, headings: int) -> bool:
    """Whether a row's one heading is a chance: the login `sid` in a bare list, or the role `Student`."""
    if headings > 1:
        return False
    index, heading = next((i, cell) for i, cell in enumerate(rows[position].cells) if is_heading(cell))
    repeats = sum(row.cell(index) == heading for row in rows[:ROWS_SAMPLED])
    above = [row.cell(index) for row in rows[:position]]
    in_a_list = len(above) > 1 and all(map(is_safe_id, above))
    return in_a_list or (repeats > 1 and role_of(heading) is Role.NAME)


def _from_header(rows: list[Row], start: int) -> Layout:
    header, body = rows[start], rows[start + 1 :]
    roles = {
        index: role
        for index, cell in enumerate(header.cells)
        if (role := role_of(cell) or standing_under(cell))
    }
    layout = Layout(PLAIN, header, _distinct(header.cells), roles, rows[:start], body)
    keys = [heading_key(cell) for cell in header.cells]
    for system in SYSTEMS.values():
        if system.roster.recognise(keys, body):
            layout.system = system.name
            roles.update(system.roster.own_roles(keys, body))
            for index in layout.having(Role.STATUS) if system.roster.is_of_hand_ins(keys, body) else ():
                del roles[index]
            if caution := system.roster.caution(keys):
                layout.notes.append(caution)
            return layout
    has_ids = any(role in ID_PREFERENCE for role in roles.values())
    for index, heading in enumerate(layout.headings):
        guess = _guess_role([row.cell(index) for row in body])
        # `Student` may head ids as well as names.
        is_vague = keys[index] in ("student", "students")
        if is_vague and not has_ids and guess is Role.NAME and len(layout.having(Role.NAME)) > 1:
            guess = Role.STUDENT_ID
        heads_ids = is_vague and guess in ID_PREFERENCE
        is_telling = index not in roles and guess in (Role.EMAIL, Role.STATUS, Role.ENROLMENT)
        if guess and not layout.having(guess) and (heads_ids or is_telling):
            roles[index] = guess
            layout.notes.append(f"`{heading}` is taken as the {guess.value}, from what stands in it.")
        elif guess is Role.STUDENT_ID and index not in roles and has_ids and not layout.having(guess):
            layout.notes.append(
                f"`{heading}` is not used. If it holds the student ids, name it with --id-column."
            )
    return layout


def _from_content(rows: list[Row]) -> Layout:
    """For a file without a heading that we know: a bare list, or columns told apart by their content."""
    if all(EMAIL.fullmatch(cell) for row in rows for cell in row.cells if cell) and len(rows) == 1:
        rows = [Row(rows[0].line, (cell,)) for cell in rows[0].cells if cell]
    width = max(len(row.cells) for row in rows)
    start = _first_student(rows, width)
    body = rows[start:]
    header = rows[start - 1] if start and width > 1 and len(rows[start - 1].cells) == width else None
    roles: dict[int, Role] = {}
    for index in range(width):
        cells = [row.cell(index) for row in body]
        guess = _guess_role(cells)
        if width == 1 and guess is not Role.EMAIL and any(map(is_safe_id, cells)):
            guess = Role.STUDENT_ID
        if guess:
            roles[index] = guess
    roles |= dict.fromkeys(_sections(body, roles), Role.SECTION)
    headings = _distinct(header.cells if header else [""] * width)
    layout = Layout(PLAIN, header, headings, roles, [row for row in rows[:start] if row is not header], body)
    layout.notes.append("No heading is a known one, so the columns are told apart by what stands in them.")
    return layout


def _sections(rows: Sequence[Row], roles: Mapping[int, Role]) -> list[int]:
    """The columns of codes that repeat too often for ids, if another column tells everyone apart."""
    shares = {
        index: len(set(cells)) / len(cells)
        for index, role in roles.items()
        if role in ID_PREFERENCE and (cells := [row.cell(index) for row in rows if row.cell(index)])
    }
    repeating = [i for i, share in shares.items() if share <= 0.8 and roles[i] is Role.STUDENT_ID]
    return [index for index in repeating if 1 in shares.values() or (shares[index] <= 0.5 and len(roles) > 1)]


def _first_student(rows: Sequence[Row], width: int) -> int:
    """Titles and unknown headings have no number or address. But neither has the login `aexample`."""
    marked = [any(EMAIL.search(cell) or _NUMBER.fullmatch(cell) for cell in row.cells) for row in rows]
    start = marked.index(True) if any(marked) else 0
    if width > 1 and any(any(row.cells[1:]) for row in rows):
        return start
    below = [row.cell(0) for row in rows[start:]]
    has_heading = start == 1 and all(cell.isdecimal() or EMAIL.search(cell) for cell in below)
    titles = takewhile(lambda row: not is_safe_id(row.cell(0)) and " " in row.cell(0), rows[:start])
    return 1 if has_heading else len(list(titles))


def _guess_role(cells: Sequence[str]) -> Role | None:
    filled = [cell for cell in cells if cell]
    if not filled or filled == [str(number) for number in range(1, len(filled) + 1)]:
        return None  # empty, or it only counts the rows
    if all(EMAIL.search(cell) for cell in filled):
        return Role.EMAIL
    if standing := standing_in(set(filled)):
        return standing
    if all(_NUMBER.fullmatch(cell) for cell in filled):
        looks_like_scores = all(re.fullmatch(r"\d{1,2}(\.\d+)?|100", cell) for cell in filled)
        return None if looks_like_scores or (len(set(filled)) == 1 < len(filled)) else Role.STUDENT_ID
    is_wordy = not any(letter.isdigit() for cell in filled for letter in cell)
    return Role.NAME if is_wordy and len(set(filled)) * 2 > len(filled) else None


def _distinct(cells: Sequence[str]) -> list[str]:
    headings: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        heading = " ".join(cell.split()) or f"column {number}"
        headings[f"{heading} (column {number})" if heading in headings else heading] = None
    return list(headings)


def _named_column(layout: Layout, wanted: str, path: Path) -> int:
    if wanted in layout.headings:
        return layout.headings.index(wanted)
    keys = [heading_key(heading) for heading in layout.headings]
    if heading_key(wanted) in keys:
        return keys.index(heading_key(wanted))
    if wanted.isdecimal() and 1 <= int(wanted) <= len(keys):
        return int(wanted) - 1
    cure = suggestion(wanted, layout.headings) or "Give a heading, or a column's number."
    raise InputError(
        f"there is no column `{wanted}`", path, layout.header.line if layout.header else None, cure
    )


def _settle_ids(layout: Layout, path: Path) -> None:
    """Leaves one column of student ids and one of logins; the others serve for matching only."""
    line = layout.header.line if layout.header else None
    is_settled = layout.chosen is not None
    for role in (Role.STUDENT_ID, Role.LOGIN):
        columns = {tuple(row.cell(i) for row in layout.body): i for i in reversed(layout.having(role))}
        rivals = sorted(index for cells, index in columns.items() if any(cells))
        if len(rivals) > 1 and not is_settled:
            names = [layout.headings[index] for index in rivals]
            what = f"the id column is ambiguous: it could be {' or '.join(f'`{name}`' for name in names)}"
            raise InputError(what, path, line, f'Choose one, as in --id-column "{names[0]}".')
        is_settled = is_settled or bool(rivals)
        kept = layout.chosen if layout.chosen in layout.having(role) else next(iter(rivals), None)
        for index in layout.having(role):
            if kept is not None and index != kept:
                layout.roles[index] = Role.SYSTEM_ID
    if layout.chosen is None and not any(role in ID_PREFERENCE for role in layout.roles.values()):
        shown = ", ".join(f"`{heading}`" for heading in layout.headings[:12])
        cure = "Head one column `id`, `login` or `email`, or name it with --id-column."
        raise InputError(f"no column of ids, logins or emails was found among {shown}", path, line, cure)
