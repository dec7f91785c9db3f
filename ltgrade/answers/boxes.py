"""A part's boxes, one for each item or entry, as the one text that an answer file holds, and back.

`templates/page/boxes.js` does the same in the browser; a test holds the two together.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

MAX_SIDE = 10  # rows or columns
GAP = "?"  # keeps the place of an empty box or an unchosen label, so that no other item slides into it
_ENCLOSED = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
# `b = 2` and `b 2` belong to b wherever they stand; `b + 2` is a formula.
_NAMED = re.compile(r"[=:\n]|^[^0-9(+\-−.].* ")
_NESTED = re.compile(r"\[\[([^\[\]]*(?:\], \[[^\[\]]*)*)\]\]")
_WORDS = re.compile(r"[^0-9,;?\n]+")


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int
    row_names: tuple[str, ...] = ()
    column_names: tuple[str, ...] = ()

    @property
    def labels(self) -> tuple[str, ...]:
        """What each box is called, row by row."""
        rows = self.row_names or [f"row {n + 1}" for n in range(self.rows)]
        columns = self.column_names or [f"column {n + 1}" for n in range(self.columns)]
        return tuple(f"{row}, {column}" for row in rows for column in columns)


def joined(boxes: Sequence[str], columns: int = 0) -> str:
    """`columns` is given for a grid, whose boxes come row by row."""
    items = [box.strip() for box in boxes]
    if not any(items[1:]) and (not items[0] or _WORDS.fullmatch(items[0])):
        return items[0]  # blank, or a word such as `none`
    if columns:
        between = " & " if any("," in item for item in items) else ", "
        rows = (items[start : start + columns] for start in range(0, len(items), columns))
        return "; ".join(between.join(item or GAP for item in row) for row in rows)
    # Only between semicolons is a comma a decimal point.
    separator = "; " if any(re.search("[,;]", item) for item in items) else ", "
    return separator.join(item or GAP for item in items)


def split(text: str, count: int, columns: int = 0) -> list[str] | None:
    """What each box holds; None if boxes would show it as something other than it is."""
    text = text.strip()
    if not text or _WORDS.fullmatch(text):
        return [text, *[""] * (count - 1)]
    if columns:
        if (nested := _NESTED.fullmatch(text)) and not re.search(",[^ ]|;", text):
            text = nested[1].replace("], [", "; ")
        boxes = ["" if item == GAP else item for item in grid_items(text, columns)]
        fits = len(boxes) == count and all(
            _is_balanced(box) and not re.search(r"[=\n]", box) for box in boxes
        )
        return boxes if fits and joined(boxes, columns) == text else None
    if enclosed := _ENCLOSED.fullmatch(text):
        text = enclosed[1] or enclosed[2] or ""
    if ";" not in text and ", " in text and re.search(",[^ ]", text):
        return None  # some of the commas may be decimal points
    items = [item.strip() for item in text.split(";" if ";" in text else ",")]
    if len(items) != count or not all(map(_stands_alone, items)):
        return None
    boxes = ["" if item == GAP else item for item in items]
    return boxes if any(boxes) else None


def grid_items(text: str, columns: int) -> list[str]:
    between = "&" if "&" in text or columns == 1 else ","
    return [item.strip() for row in text.split(";") for item in row.split(between)]


def _stands_alone(item: str) -> bool:
    return not _NAMED.search(re.sub(" [-+*/^] ", "+", item)) and _is_balanced(item)


def _is_balanced(item: str) -> bool:
    return len(re.findall(r"[(\[{]", item)) == len(re.findall(r"[)\]}]", item))


def edited(text: str, boxes: Sequence[str], columns: int = 0) -> str:
    """The value of a part whose boxes were filled from `text`. Left alone, they give it back as it was."""
    is_untouched = not boxes or split(text, len(boxes), columns) == [box.strip() for box in boxes]
    return text if is_untouched else joined(boxes, columns)


def left_to_do(items: Sequence[str], names: Sequence[str], verb: str, between: str = ", ") -> str:
    """Names the gaps among `items`, if there is one item for each name."""
    gaps = [name for name, item in zip(names, items, strict=False) if item.strip() == GAP]
    return f"Still to {verb}: {between.join(gaps)}." if gaps and len(items) == len(names) else ""
