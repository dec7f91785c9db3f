"""How much room some HTML will take in print, in ems, guessed without laying it out.

A guess only chooses between arrangements that are all sound, so a wrong one loses some space and no text.
"""

import math
import re
from functools import lru_cache
from itertools import zip_longest

from ltgrade.render.pdf.pictures import picture_size
from ltgrade.render.pdf.tables import cells_of

# These follow print.css and pen.css.
SMALL_FIGURE = 0.88  # the scale of a figure that stands beside something
_SMALL_TABLE, _SMALL_PADDING = 0.91, 0.7  # likewise for a table
_LINE, _GAP, _CHARACTER = 1.3, 0.45, 0.52
_BOXES = {"line": 2.6, "cell": 2.1, "essay": 9.7, "working": 6.8, "for-line": 4.2, "for-lines": 16.8}
_BOXES |= {"for-prose": 16.8, "number": 2.9, "numerator": 3.3, "denominator": 3.3, "writing": 2.9}
_ENTRY, _FORMULA_ENTRY = 10, 13.2  # the widths of a list's boxes
_PHOTO = 18  # a picture from a file

_BLOCK = re.compile(
    r'<figure class="pair">(?P<pair>.*?)</figure>\s*</figure>|<figure>(?P<figure>.*?)</figure>'
    r'|<p class="named">(?P<named>.*?)</p>|<table\b(?P<table>.*?)</table>'
    r'|<span class="display[^>]*>(?P<display>.*?)</span>'
    rf'|<img class="(?:[^"]* )?(?P<box>{"|".join(_BOXES)})"[^>]*>|</(?:p|li|h\d)>',
    re.DOTALL,
)
_SOURCE = re.compile(r'<img [^>]*?src="([^"]*)"')
_TAG = re.compile(r"<[^>]*>")


@lru_cache(maxsize=1024)
def height_of(html: str, width: float) -> float:
    """The height of `html` in a column of this width."""
    height, start = 0.0, 0
    for block in _BLOCK.finditer(html):
        height += _text_height(html[start : block.start()], width)
        start = block.end()
        if kind := block.lastgroup:
            height += _block_height(kind, block[kind], width)
    return height + _text_height(html[start:], width)


def sizes_in(html: str) -> list[tuple[float, float]]:
    """The width and height of each formula and drawn figure."""
    return [size for size in map(picture_size, _SOURCE.findall(html)) if size[0]]


def small_table_width(table: str) -> float:
    """The width of a table that stands beside something, if none of its cells wraps."""
    rows = [[_SMALL_PADDING + _length(cell) for cell in row] for row in cells_of(table)]
    return _SMALL_TABLE * sum(max(column) for column in zip_longest(*rows, fillvalue=0))


def _length(html: str) -> float:
    text = _TAG.sub("", html).strip()
    characters = len(text) - sum(map(text.count, " ,.()")) / 2
    return characters * _CHARACTER + sum(across for across, _ in sizes_in(html))


def _text_height(html: str, width: float) -> float:
    length = _length(html)
    return length and _GAP + _LINE * math.ceil(length / width)


def _block_height(kind: str, inside: str, width: float) -> float:
    if kind == "box":
        return _BOXES[inside]
    if kind == "named":
        count, each = inside.count('"entry'), _FORMULA_ENTRY if "formula-entry" in inside else _ENTRY
        return height_of(inside, width) / count * math.ceil(count / max(1, width // each))
    if kind == "table":
        rows = cells_of(inside)
        return 2 * _GAP + sum(max(height_of(cell, width) for cell in row) for row in rows if row)
    tallest = max((down for _, down in sizes_in(inside)), default=_PHOTO)
    caption = 2 * _LINE * ("<figcaption>" in inside)
    return 2 * _GAP + caption + tallest * (SMALL_FIGURE if kind == "pair" else 1)
