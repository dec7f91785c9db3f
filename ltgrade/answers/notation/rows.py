"""Plain text as rows of entries. The shape that was asked for decides between ways of splitting it."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from ltgrade.answers.notation.plain import (
    INNER_COMMA,
    OPENERS,
    closing,
    quoted,
    split_outside_brackets,
    unbracketed,
)
from ltgrade.answers.notation.statement import without_label
from ltgrade.answers.verdicts import Unreadable
from ltgrade.support.wording import plural

T = TypeVar("T")
_MAX_WRAPPINGS = 4

_BEGIN = re.compile(r"\\begin\{(?:(?:[pbB]|small)?matrix\*?\}(?:\[[lcr]\])?|array\} ?\{[lcr| ]*\})")
_END = re.compile(r"\\end\{(?:(?:[pbB]|small)?matrix\*?|array)\}")
_ROW_LAYOUT = re.compile(r"(?<=\n)\[[0-9.]+ ?(?:pt|em|ex|mm)\]|\\hline")
_CONSTRUCTOR = re.compile(r"^(?:np\.|numpy\.|torch\.)?(?:array|[Mm]atrix|tensor) ?(?=\()")
_TRANSPOSED = re.compile(r"(?<=[)\]]) ?(?:\^(?:T|\\top|\\intercal|\{ ?(?:T|\\top|\\intercal) ?\})|'|\.T)$")
_WHOLE_WITH_POINT = re.compile(r"(?<=[0-9])\.(?=[\s,;\]])")  # as NumPy prints 2.0
_BETWEEN_GROUPS = re.compile(r"[\s,;]*")
_LINE, _SEMICOLON, _AMPERSAND = re.compile(r"[,;]?\n"), re.compile(";"), re.compile("&")
_COMMA, _SPACED_COMMA = re.compile(","), re.compile(r",\s")
# A sign with a space after it joins, so `1 - 2` is one entry and `1 -2` is two.
_SPACE = re.compile(r"(?<![-+*/^]) (?![*/^]|[-+] )")
_LITERAL = re.compile(rf"[-+]?[0-9.{INNER_COMMA}]+(?:[eE][-+]?[0-9]+|/[0-9.]+|%)?")


class _WrongShape(Unreadable):
    """The text does not split into that many rows or entries."""


def read_rows(text: str, shape: tuple[int, int], latex: bool, read: Callable[[str], T]) -> list[list[T]]:
    """Each entry as `read` gives it. A vector may be written either way round."""
    text, is_transposed = _bare(text)
    rows, columns = shape
    if 1 in shape:
        is_column = len(_pieces(text, _LINE)) > 1 or len(_pieces(text, _SEMICOLON)) > 1
        size = rows * columns
        grid = _grid(text, (size, 1) if is_column else (1, size), latex, read)
        entries = [entry for row in grid for entry in row]
        return [entries] if rows == 1 else [[entry] for entry in entries]
    if is_transposed:
        return [list(column) for column in zip(*_grid(text, (columns, rows), latex, read), strict=True)]
    return _grid(text, shape, latex, read)


def shape_of(text: str) -> tuple[int, int]:
    """The shape of a key, for which none is stated."""
    text, is_transposed = _bare(text)
    rows = _rows(text, None)
    first = unbracketed(rows[0]) if len(rows) > 1 else rows[0]
    counts = (len(_pieces(first, separator)) for separator in (_AMPERSAND, _SEMICOLON, _COMMA, _SPACE))
    columns = next((count for count in counts if count > 1), 1)
    return (columns, len(rows)) if is_transposed else (len(rows), columns)


def _bare(text: str) -> tuple[str, bool]:
    """Without its label and the brackets round all of it; and whether it is marked as transposed."""
    if re.search(r"\\begin\{[vV]matrix", text):
        raise Unreadable("Bars round a matrix mean its determinant. Use `pmatrix` or `bmatrix`.")
    if len(_BEGIN.findall(text)) > 1:
        raise Unreadable("Give one matrix, with no products or working.")
    text = _ROW_LAYOUT.sub("", _END.sub("]", _BEGIN.sub("[", text)))
    text = _WHOLE_WITH_POINT.sub("", _CONSTRUCTOR.sub("", without_label(text)))
    whole = _TRANSPOSED.sub("", text)
    is_transposed = whole != text and unbracketed(whole) != whole
    text = whole if is_transposed else text
    for _ in range(_MAX_WRAPPINGS):
        text = unbracketed(text)
    return text, is_transposed


def _pieces(text: str, separator: re.Pattern[str]) -> list[str]:
    return split_outside_brackets(text, separator)[::2]


def _groups(text: str) -> list[str]:
    """The bracketed groups, if the text holds nothing else."""
    groups, at = [], 0
    while at < len(text):
        end = closing(text, at) if text[at] in OPENERS else None
        if end is None:
            return []
        groups.append(text[at : end + 1])
        at = _BETWEEN_GROUPS.match(text, end + 1).end()  # type: ignore[union-attr]
    return groups


def _rows(text: str, shape: tuple[int, int] | None) -> list[str]:
    text = text.rstrip(";,\n ")
    if shape and shape[0] == 1:
        return [text]
    if (not shape or shape[1] > 1) and len(groups := _groups(text)) > 1:
        if any(";" in group for group in groups):
            raise Unreadable(
                "These may be rows or columns. Give the rows, with commas between their entries."
            )
        return groups if not shape or len(groups) != shape[0] * shape[1] else _lines(text)
    return _lines(text)


def _lines(text: str) -> list[str]:
    lines = [line for line in _pieces(text, _LINE) if line]
    return lines if len(lines) > 1 else _pieces(text, _SEMICOLON)


def _grid(text: str, shape: tuple[int, int], latex: bool, read: Callable[[str], T]) -> list[list[T]]:
    rows = _rows(text, shape)
    wanted = f"Give {plural(shape[0], 'row')} of {plural(shape[1], 'entry', 'entries')}"
    if 1 in shape:
        wanted = f"Give {plural(shape[0] * shape[1], 'entry', 'entries')}, with commas between them"
    if len(rows) != shape[0]:
        cure = "" if 1 in shape else " Put `;` between rows, and no factor or words outside them."
        raise Unreadable(f"{wanted}; this has {plural(len(rows), 'row')}.{cure}")
    grid = []
    for number, row in enumerate(rows, 1):
        try:
            grid.append(_entries(row, shape[1], latex, read))
        except _WrongShape as error:
            raise Unreadable(f"{wanted}; {quoted(row)} {error}") from None
        except Unreadable as error:
            raise Unreadable(f"Row {number}: {error}" if 1 not in shape else str(error)) from None
    return grid


def _entries(row: str, count: int, latex: bool, read: Callable[[str], T]) -> list[T]:
    if count == 1:
        return [_entry(row, read)]
    row = " ".join(unbracketed(row).split())
    splits = _splits(row, latex)
    fitting = list(dict.fromkeys(tuple(split) for split in splits if len(split) == count))
    if not fitting:
        found = next((len(split) for split in splits if len(split) > 1), 1)
        raise _WrongShape(f"has {found}. Put a comma and a space between entries.")
    readable = []
    for split in fitting if len(fitting) > 1 else ():
        with suppress(Unreadable):
            readable.append([_entry(entry, read) for entry in split])
    if len(readable) > 1:
        raise Unreadable(f"It is unclear which commas in {quoted(row)} separate entries.")
    return readable[0] if readable else [_entry(entry, read) for entry in fitting[0]]


def _splits(row: str, latex: bool) -> list[list[str]]:
    """The ways in which a row may be meant."""
    for separator in (_AMPERSAND, _SEMICOLON):
        if len(pieces := _pieces(row, separator)) > 1:
            return [pieces]
    splits = [_pieces(row, _COMMA), _pieces(row, _SPACED_COMMA)]
    words = _pieces(row, _SPACE)
    # In LaTeX a space means nothing, and `1½` has been given one.
    if all(map(_LITERAL.fullmatch, words)) or not (latex or "\\" in row):
        splits.append(words)
    return splits


def _entry(text: str, read: Callable[[str], T]) -> T:
    inside = unbracketed(text)
    words = inside.split()
    if not inside:
        raise Unreadable("An entry is missing.")
    if (
        (len(words) > 1 and all(map(_LITERAL.fullmatch, words)))
        or (inside != text and len(_pieces(inside, _COMMA)) > 1)
        or "&" in text
    ):
        raise Unreadable(f"{quoted(text)} stands for one entry, but it looks like several.")
    if re.fullmatch("0[0-9]+", text):
        raise Unreadable(f"It is unclear which commas separate entries, at {quoted(text)}.")
    return read(text)
