"""A part's boxes, one for each named item, as the one text that an answer file holds, and back.

`templates/page/boxes.js` does the same in the browser; a test holds the two together.
"""

import re
from collections.abc import Sequence

GAP = "?"  # keeps the place of an empty box or an unchosen label, so that no other item slides into it
_ENCLOSED = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_NAMED = re.compile(r"[=:\n]|^[^0-9(+\-−.].* ")  # `b = 2` and `b 2` belong to b wherever they stand
_WORDS = re.compile(r"[^0-9,;?\n]+")


def joined(boxes: Sequence[str]) -> str:
    items = [box.strip() for box in boxes]
    if not any(items[1:]) and (not items[0] or _WORDS.fullmatch(items[0])):
        return items[0]  # blank, or a word such as `none`
    # Only between semicolons is a comma a decimal point.
    separator = "; " if any(re.search("[,;]", item) for item in items) else ", "
    return separator.join(item or GAP for item in items)


def split(text: str, count: int) -> list[str] | None:
    """What each box holds; None if boxes would show it as something other than it is."""
    text = text.strip()
    if not text or _WORDS.fullmatch(text):
        return [text, *[""] * (count - 1)]
    if enclosed := _ENCLOSED.fullmatch(text):
        text = enclosed[1] or enclosed[2] or ""
    if ";" not in text and ", " in text and re.search(",[^ ]", text):
        return None  # some of the commas may be decimal points
    items = [item.strip() for item in text.split(";" if ";" in text else ",")]
    if len(items) != count or not all(map(_stands_alone, items)):
        return None
    boxes = ["" if item == GAP else item for item in items]
    return boxes if any(boxes) else None


def _stands_alone(item: str) -> bool:
    return not _NAMED.search(item) and len(re.findall(r"[(\[{]", item)) == len(re.findall(r"[)\]}]", item))


def edited(text: str, boxes: Sequence[str]) -> str:
    """The value of a part whose boxes were filled from `text`. Left alone, they give it back as it was."""
    return text if not boxes or split(text, len(boxes)) == [box.strip() for box in boxes] else joined(boxes)


def left_to_do(items: Sequence[str], names: Sequence[str], verb: str) -> str:
    """Names the gaps among `items`, if there is one item for each name."""
    gaps = [name for name, item in zip(names, items, strict=False) if item.strip() == GAP]
    return f"Still to {verb}: {', '.join(gaps)}." if gaps and len(items) == len(names) else ""
