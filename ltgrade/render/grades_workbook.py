"""grades.xlsx: the grades folder's tables, ready to read."""

import io
import re
from collections.abc import Callable, Sequence
from copy import copy
from fractions import Fraction
from functools import partial
from itertools import chain, islice
from typing import Any

from ltgrade.grading.marks import Grades
from ltgrade.render.grade_tables import (
    PLACES,
    Cell,
    Rows,
    change_rows,
    file_rows,
    grade_rows,
    lateness_rows,
    review_rows,
)
from ltgrade.support.wording import format_fixed

ROWS_MEASURED = 200
WIDEST = 70
LONGEST_CELL = 32_000
REVIEW_COLUMNS = 7  # the rest of review.csv is for filling in

_ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_HARMLESS = re.compile(r"[0-9A-Za-z][ -~]{0,200}")
_STATUS_COLOURS = {"review": "FDF0CF", "missing": "E6E8EB", "excused": "E6E8EB"}


def grades_xlsx(grades: Grades) -> bytes:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    book.properties.title, book.properties.creator = _ILLEGAL.sub("", grades.title), "ltgrade"
    _add_sheet(book, "Grades", grade_rows(grades), frozen="C2")
    _add_sheet(book, "Review", (row[:REVIEW_COLUMNS] for row in review_rows(grades)))
    _add_sheet(book, "Files", file_rows(grades))
    if any(student.lateness for student in grades.students):
        _add_sheet(book, "Lateness", lateness_rows(grades))
    if grades.changes:
        _add_sheet(book, "Changes", change_rows(grades))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _add_sheet(book: Any, title: str, rows: Rows, frozen: str = "A2") -> None:
    from openpyxl.utils import get_column_letter

    sheet = book.create_sheet(title)
    header, first = next(rows), list(islice(rows, ROWS_MEASURED))
    for index, name in enumerate(map(str, header)):
        width = _width(name, [row[index] for row in first])
        sheet.column_dimensions[get_column_letter(index + 1)].width = width
    sheet.freeze_panes = frozen
    sheet.row_dimensions[1].height = 64 if any(":" in str(name) for name in header) else 20
    sheet.page_setup.orientation = "landscape"
    sheet.print_title_rows = "1:1"
    cells = _Cells(sheet)
    sheet.append([cells.heading(str(name)) for name in header])
    count = 1
    for row in chain(first, rows):
        sheet.append([cells.plain(cell) for cell in row])
        count += 1
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{count}"


def _width(heading: str, cells: Sequence[Cell]) -> int:
    longest = max((len(cell) for cell in cells if isinstance(cell, str)), default=0)
    return 15 if ":" in heading else min(WIDEST, max(longest + 2, len(heading) + 5))


class _Cells:
    def __init__(self, sheet: Any) -> None:
        from openpyxl.cell import WriteOnlyCell
        from openpyxl.styles import Alignment, Font, PatternFill

        self.new: Callable[[str], Any] = partial(WriteOnlyCell, sheet)
        self.fills = {word: PatternFill("solid", fgColor=colour) for word, colour in _STATUS_COLOURS.items()}
        self.model = self.new("")
        self.model.font = Font(bold=True, color="FFFFFF")
        self.model.fill = PatternFill("solid", fgColor="1D5296")
        self.model.alignment = Alignment(wrap_text=True, vertical="top")

    def heading(self, name: str) -> Any:
        cell = self.text(name)
        cell.font, cell.fill, cell.alignment = map(
            copy, (self.model.font, self.model.fill, self.model.alignment)
        )
        return cell

    def plain(self, value: Cell) -> Any:
        if isinstance(value, Fraction):
            return value.numerator if value.denominator == 1 else float(format_fixed(value, PLACES))
        if not value:
            return None
        if value not in self.fills and _HARMLESS.fullmatch(value):
            return value  # much quicker than a cell of its own
        cell = self.text(value)
        if value in self.fills:
            cell.fill = self.fills[value]
        return cell

    def text(self, value: str) -> Any:
        cell = self.new(_ILLEGAL.sub("\ufffd", value[:LONGEST_CELL]))
        cell.data_type = "s"  # or "=1+1" would be stored as a formula
        return cell
