"""A table that is too wide for the page is set smaller, since it would otherwise run off the edge."""

import re
from collections.abc import Callable
from itertools import zip_longest

from ltgrade.render.line_breaks import COLUMN_POINTS

_USUAL_SIZE = 11  # points
_ALWAYS_FITS = 22  # ems, even in large print
_CELL_PADDING, _CHARACTER = 1.2, 0.53  # ems
_TABLE = re.compile(r"<table>(.*?)</table>", re.DOTALL)
_CELL = re.compile(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", re.DOTALL)
_SOURCE = re.compile(r'<img [^>]*?src="([^"]*)"')
_TAG = re.compile(r"<[^>]*>")


def cells_of(table: str) -> list[list[str]]:
    """The HTML in each cell, row by row."""
    return [_CELL.findall(row) for row in table.split("</tr>")]


def fit_tables(html: str, ems_of_picture: Callable[[str], float]) -> str:
    def narrowest(cell: str) -> float:
        words = (_CHARACTER * len(word) for word in _TAG.sub(" ", cell).split())
        return _CELL_PADDING + max([0, *words, *map(ems_of_picture, _SOURCE.findall(cell))])

    def fitted(table: re.Match[str]) -> str:
        rows = [map(narrowest, row) for row in cells_of(table[1])]
        width = sum(max(column) for column in zip_longest(*rows, fillvalue=0))
        if width <= _ALWAYS_FITS:
            return table[0]
        size = int(4 * COLUMN_POINTS / width) / 4
        kind = "wide" if size < _USUAL_SIZE else "wide-when-large"
        return f'<table class="{kind}" style="--fit:{size}pt">{table[1]}</table>'

    return _TABLE.sub(fitted, html)
