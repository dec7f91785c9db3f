"""The cells of an Excel workbook, as text."""

import io
import re
import warnings
import zipfile
from datetime import datetime
from pathlib import Path
from typing import Any

from ltgrade.support.errors import InputError

MAX_UNPACKED_BYTES = 256 * 2**20
MAX_CELLS = 2_000_000
MAX_ELEMENTS = 4 * MAX_CELLS  # of XML, which also bounds shared strings and styles
EXACT_DIGITS = 15  # Excel rounds longer numbers

_CELL = re.compile(rb"<(?:\w{1,9}:)?c[\s/>]")
_CHUNK = 2**20
_DIGIT_PATTERN = re.compile(r'(?:0|\\.|"[^"]*"|[- ])+')
_PATTERN_PIECE = re.compile(r'(0)|\\(.)|"([^"]*)"|([- ])')

SheetRows = list[tuple[int, tuple[str, ...]]]


def sheet_rows(data: bytes, source: Path | str) -> dict[str, SheetRows]:
    """For each visible sheet, the number and cells of each row that is not empty."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                what = f"unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes"
                raise InputError(what, source, cure="Save the one sheet as CSV.")
            _count_cells(archive, source)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return {s.title: _rows(s, source) for s in book.worksheets if s.sheet_state == "visible"}
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        cure = "Save it as .xlsx or CSV. Other formats, such as .ods and .numbers, are not read."
        raise InputError("is not a readable Excel workbook", source, cure=cure) from None


def too_many_cells(source: Path | str, line: int | None = None) -> InputError:
    cure = "Keep only the sheet, rows and columns that are needed, and save them as CSV."
    return InputError(f"has more than the limit of {MAX_CELLS:,} cells", source, line, cure)


def _count_cells(archive: zipfile.ZipFile, source: Path | str) -> None:
    """Counting tags is a hundred times as quick as parsing them, so a refusal does not wait for that."""
    cells = elements = 0
    for member in archive.infolist():
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(member.filename)  # zipfile cannot bound the output of its other methods
        with archive.open(member) as stream:
            while chunk := stream.read(_CHUNK):
                cells += len(_CELL.findall(chunk)) if "calcChain" not in member.filename else 0
                elements += chunk.count(b"<") - chunk.count(b"</")
                if cells > MAX_CELLS or elements > MAX_ELEMENTS:
                    raise too_many_cells(source)


def _rows(sheet: Any, source: Path | str) -> SheetRows:
    sheet.reset_dimensions()  # some programs state a wrong size, which would hide rows
    rows, seen = [], 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        seen += len(cells) or 2
        if seen > MAX_CELLS:
            raise too_many_cells(source, number)  # with the empty ones, which a file leaves out
        if any(texts := tuple(_cell_text(cell) for cell in cells)):
            rows.append((number, texts))
    return rows


def _cell_text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).strip()
    if abs(value) >= 10**EXACT_DIGITS:
        return f"{value:.14E}"
    if value == int(value):
        return _whole_number(int(value), cell.number_format or "")
    return f"{value:.15g}"


def _whole_number(value: int, pattern: str) -> str:
    """Formats the integer as the sheet does under `000000` or `"S"0000`, which keeps an id's zeros."""
    if value < 0 or "0" not in pattern or not _DIGIT_PATTERN.fullmatch(pattern):
        return str(value)
    pieces = _PATTERN_PIECE.findall(pattern)
    places = sum(1 for zero, *_ in pieces if zero)
    digits = str(value).zfill(places)
    spare = len(digits) - places
    groups = iter([digits[: spare + 1], *digits[spare + 1 :]])
    return "".join(next(groups) if zero else "".join(literal) for zero, *literal in pieces).strip()
