"""grades.xlsx: the grades folder's tables, ready to read."""

import io
import re
from collections.abc import Sequence
from fractions import Fraction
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
_HEADING = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#1D5296", "text_wrap": True, "valign": "top"}
_STATUS_COLOURS = {"review": "#FDF0CF", "missing": "#E6E8EB", "excused": "#E6E8EB"}


def grades_xlsx(grades: Grades) -> bytes:
    from xlsxwriter import Workbook  # three times as fast as openpyxl, which reads

    stream = io.BytesIO()
    with Workbook(stream, {"constant_memory": True}) as book:
        book.set_properties({"title": _ILLEGAL.sub("", grades.title), "author": "ltgrade"})
        _add_sheet(book, "Grades", grade_rows(grades), frozen_columns=2)
        _add_sheet(book, "Review", (row[:REVIEW_COLUMNS] for row in review_rows(grades)))
        _add_sheet(book, "Files", file_rows(grades))
        if any(student.lateness for student in grades.students):
            _add_sheet(book, "Lateness", lateness_rows(grades))
        if grades.changes:
            _add_sheet(book, "Changes", change_rows(grades))
    return stream.getvalue()


def _add_sheet(book: Any, title: str, rows: Rows, frozen_columns: int = 0) -> None:
    sheet, heading = book.add_worksheet(title), book.add_format(_HEADING)
    fills = {word: book.add_format({"bg_color": colour}) for word, colour in _STATUS_COLOURS.items()}
    header, first = list(map(str, next(rows))), list(islice(rows, ROWS_MEASURED))
    sheet.set_row(0, 64 if any(":" in name for name in header) else 20)
    for index, name in enumerate(header):
        sheet.set_column(index, index, _width(name, [row[index] for row in first]))
        sheet.write_string(0, index, _text(name), heading)
    number = 0
    for number, row in enumerate(chain(first, rows), 1):
        for index, cell in enumerate(row):
            if isinstance(cell, str):
                if cell:
                    sheet.write_string(number, index, _text(cell), fills.get(cell))
            elif cell is not None:
                sheet.write_number(number, index, _number(cell))
    sheet.freeze_panes(1, frozen_columns)
    sheet.autofilter(0, 0, number, len(header) - 1)
    sheet.set_landscape()
    sheet.repeat_rows(0)


def _width(heading: str, cells: Sequence[Cell]) -> int:
    longest = max((len(cell) for cell in cells if isinstance(cell, str)), default=0)
    return 15 if ":" in heading else min(WIDEST, max(longest + 2, len(heading) + 5))


def _number(points: Fraction) -> float:
    return points.numerator if points.denominator == 1 else float(format_fixed(points, PLACES))


def _text(cell: str) -> str:
    return _ILLEGAL.sub("\ufffd", cell[:LONGEST_CELL])
