"""Where a problem's figure or table stands, and whether a page may end within the problem.

A tall, narrow figure or table stands at the right of the first parts. That makes most problems short
enough to be kept on one page, without leaving much of the page before it empty.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from markupsafe import Markup

from ltgrade.release.sheet import Sheet
from ltgrade.render.pdf.extents import SMALL_FIGURE, height_of, sizes_in, small_table_width

Use = Literal["file", "fields", "pen", "scan", "solutions"]

# The tallest problem that moves to the next page rather than being split, as a share of a page. What a
# scanned page has left becomes room for working, so a gap costs it less.
_WHOLE, _WHOLE_STATEMENT = 0.25, 0.33
_WHOLE_WITH_DATA: dict[Use, float] = {"solutions": 0.35, "file": 0.55, "fields": 0.53, "pen": 0.53, "scan": 1}
_SHARES = (30, 40, 45, 50)  # per cent of the text's width; print.css has a class for each
_GUTTER, _INDENT, _HEADING, _TITLE = 1.2, 2.2, 3.3, 8  # ems
_SMALLEST_FIGURE = 0.8  # of its usual size, at which its ticks are in 6 points
_MOST_OVERHANG = 0.6  # how far a part may reach below the aside, as a share of its height at full width
_LOWEST_ASIDE, _LEAST_SAVING = 7, 3  # ems; for less, two columns are not worth it

_DATA = re.compile(
    r'<figure class="pair">(?P<first>.*?) (?P<second><figure>.*?</figure>)</figure>'
    r"|<figure>.*?</figure>|<table\b.*?</table>",
    re.DOTALL,
)
_NEEDS_FULL_WIDTH = re.compile(
    r'<(?:figure|pre)\b|<table(?! class="places")|\b(?:essay|for-lines|for-prose)"'
)
_RESIZES = re.compile(r"font|size|margin|padding|spacing", re.IGNORECASE)
_OPENS, _CLOSES = re.compile("<(?:li|blockquote)>"), re.compile("</(?:li|blockquote)>")


@dataclass(frozen=True)
class Room:
    """What a page offers, in ems."""

    width: float
    height: float
    whole: float  # the tallest problem that is kept on one page
    whole_with_data: float  # the same, if it has a figure or a table
    has_columns: bool

    def under(self, head: str) -> "Room":
        """For the first problem, which moves on as a whole only if the head fills most of the first page."""
        left = self.height - _TITLE - height_of(head, self.width)
        if left < self.height / 2:
            return self
        return replace(self, whole=min(self.whole, left), whole_with_data=min(self.whole_with_data, left))


@dataclass(frozen=True)
class Arrangement:
    above: str  # the statement, as far as it runs across the page
    aside: str = ""  # a figure or a table, at the right
    share: int = 0  # the width of the aside, in per cent
    beside: str = ""  # the rest of the statement, at its left
    parts_beside: int = 0
    is_whole: bool = False
    is_statement_whole: bool = False
    ends_short: bool = False  # the last part is too little for a page, and what comes before can join it


def room_on(sheet: Sheet, use: Use) -> Room:
    """The smaller of A4 and letter paper each way. A course's CSS may change either, and so the columns."""
    size, is_scanned = 18 if sheet.large_print else 11, use == "scan"
    width, height = (476 if is_scanned else 453) / size, (605 if is_scanned else 673) / size
    has_columns = not (sheet.large_print or _RESIZES.search(sheet.style.css))
    return Room(width, height, _WHOLE * height, _WHOLE_WITH_DATA[use] * height, has_columns)


def arrange(statement: str, parts: Sequence[str], room: Room) -> Arrangement:
    """`statement` and each of `parts` are HTML."""
    heights = [height_of(part, room.width - _INDENT) for part in parts]
    data = list(_DATA.finditer(str(statement)))
    found = _in_columns(data[-1], parts, room.width) if data and room.has_columns else None
    plan, columns = found or (Arrangement(Markup(statement)), 0)
    above, below = height_of(plan.above, room.width), heights[plan.parts_beside :]
    height = _HEADING + above + columns + sum(below)
    last_two = sum(below[-2:]) if len(below) > 1 and len(parts) > 2 else height
    return replace(
        plan,
        is_whole=height <= (room.whole_with_data if data else room.whole),
        is_statement_whole=above <= _WHOLE_STATEMENT * room.height,
        ends_short=sum(below[-1:]) <= room.whole and last_two <= room.whole_with_data,
    )


def _in_columns(data: re.Match[str], parts: Sequence[str], width: float) -> tuple[Arrangement, float] | None:
    """The arrangement with `data` at the right, and the height of its columns; None if it gains little."""
    above, after = data.string[: data.start()], data.string[data.end() :].strip()
    aside, table = data["second"] or data[0], data["first"] or ""
    share, tall = _aside_size(aside, width)
    column = width * (100 - share) / 100 - _GUTTER
    is_nested = len(_OPENS.findall(above)) > len(_CLOSES.findall(above))
    if not share or tall < _LOWEST_ASIDE or is_nested or not _fits(after, column):
        return None
    if after and not table and above.rstrip().endswith(":</p>"):  # it would seem to announce that text
        return None
    if table and (not table.startswith("<table") or small_table_width(table) > column):
        return None
    used, count = height_of(table + after, column), 0
    across = height_of(data[0] + after, width)  # what the same would take in one column
    for part in parts:
        narrow, wide = height_of(part, column - _INDENT), height_of(part, width - _INDENT)
        if not _fits(part, column - _INDENT) or used + narrow > max(used, tall) + _MOST_OVERHANG * wide:
            break
        used, across, count = used + narrow, across + wide, count + 1
    if across - max(used, tall) < _LEAST_SAVING:
        return None
    return Arrangement(Markup(above), Markup(aside), share, Markup(table + after), count), max(used, tall)


def _aside_size(html: str, width: float) -> tuple[int, float]:
    """The narrowest share of the width that holds it, or 0; and its height there."""
    height = height_of(html, width)
    if html.startswith("<table"):
        wanted = least = small_table_width(html)
    elif sizes := sizes_in(html):
        wanted, least, height = (
            SMALL_FIGURE * sizes[0][0],
            _SMALLEST_FIGURE * sizes[0][0],
            SMALL_FIGURE * height,
        )
    else:
        return 0, 0  # a picture from a file has the size that its author gave it
    widest = _SHARES[-1] * (least <= width * _SHARES[-1] / 100)
    return next((share for share in _SHARES if wanted <= width * share / 100), widest), height


def _fits(html: str, column: float) -> bool:
    return not _NEEDS_FULL_WIDTH.search(html) and all(wide <= column - _INDENT for wide, _ in sizes_in(html))
