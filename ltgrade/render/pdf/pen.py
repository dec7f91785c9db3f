"""The finish of a copy that is answered on paper: its boxes are measured, and its corners get their codes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby

import pydyf

from ltgrade.release.boxes import ID, Box, Layout, Square, code_squares
from ltgrade.release.page_code import PageCode
from ltgrade.render.pdf.picture_font import referred

Anchors = Mapping[str, Sequence[float]]  # of one page: each one's x and y, in pixels from the top left

# In points.
_OUTLINE, _SIDE_MARGIN, _PIXEL = 0.7, 59.5, 0.75  # as in pen.css
_LEAST_ROOM = 70
_CLEAR_OF_ANSWERS = 24  # so that a word which is written under an answer is still seen to be about it
_CLEAR_OF_CODES = 12


def description(box: Box) -> str:
    """The alt text of the box's picture, by which its place is found."""
    whose = "Student ID" if box.part == ID else f"Answer to {box.part}"
    return f"{whose}: {box.role} {box.item + 1} {box.option}".strip()


@dataclass
class PenSheet:
    """Goes through the typesetter with its document, and comes out with its `layout`."""

    code: PageCode
    student: str
    paper: str
    boxes: dict[str, Box]  # by description
    layout: Layout = field(init=False)

    @property
    def is_whole(self) -> bool:
        """Whether each of its boxes was printed, and only once."""
        printed = [name for name in map(description, self.layout.boxes) if name in self.boxes]
        return len(printed) == len(self.boxes)

    def finish(self, pdf: pydyf.PDF, figures: list[pydyf.Dictionary], anchors: Sequence[Anchors]) -> None:
        pages = list(pdf.page_references)
        width, height = referred(pdf, pages[0])["MediaBox"][2:]
        placed = []
        for figure in figures:
            if "Alt" in figure and (box := self.boxes.get(figure["Alt"].string)):
                left, bottom, right, top = figure["A"]["BBox"]
                edges = (left, height - top, right - left, top - bottom)
                x, y, across, down = (
                    round(e + by * _OUTLINE, 2) for e, by in zip(edges, (-1, -1, 2, 2), strict=True)
                )
                page = pages.index(figure["Pg"]) + 1
                placed.append(replace(box, page=page, x=x, y=y, width=across, height=down))
        squares = code_squares(width, height)
        has_working = any(box.role == "working" for box in placed)  # else the paper does not explain them
        foot = squares[-1].y - _CLEAR_OF_CODES
        for number, reference in enumerate(pages, 1):
            codes = (replace(self.code, page=number, corner=corner) for corner in range(len(squares)))
            drawn = (_drawing(code.text, square, height) for code, square in zip(codes, squares, strict=True))
            rooms = _room_left(anchors[number - 1], number, width - _SIDE_MARGIN, foot) * has_working
            placed += rooms
            dashed = (_dashed(room, height) for room in rooms)
            stream = pydyf.Stream(["/Artifact BMC", *drawn, *dashed, "EMC"], compress=True)
            pdf.add_object(stream)
            # It goes first, since the page's own stream leaves the coordinates changed.
            page_object = referred(pdf, reference)
            page_object["Contents"] = pydyf.Array((stream.reference, page_object["Contents"]))
        size = round(width, 2), round(height, 2)
        self.layout = Layout(self.code, self.student, self.paper, *size, len(pages), squares, tuple(placed))


def _room_left(anchors: Anchors, page: int, right: float, foot: float) -> list[Box]:
    """A box for working in what is left of the page, if a part ends the page and leaves enough."""
    last = max(anchors, key=lambda name: (anchors[name][1], name.startswith("start-")), default="")
    if not last.startswith("end-"):
        return []
    x, y = _PIXEL * anchors[last][0], _PIXEL * anchors[last][1] + _CLEAR_OF_ANSWERS
    edges = (round(edge, 2) for edge in (x, y, right - x, foot - y))
    return [Box(last.removeprefix("end-"), "working", "", 1, page, *edges)] * (foot - y >= _LEAST_ROOM)


def _dashed(box: Box, page_height: float) -> str:
    edges = box.x, page_height - box.y - box.height, box.width, box.height
    inner = (f"{edge + by * _OUTLINE:.2f}" for edge, by in zip(edges, (0.5, 0.5, -1, -1), strict=True))
    return f"q 0.733 G {_OUTLINE} w [2.1] 0 d {' '.join(inner)} re S Q"


@lru_cache(maxsize=64)
def _drawing(text: str, square: Square, page_height: float) -> str:
    import segno

    rows = segno.make(text, error="h", version=2, mode="alphanumeric").matrix
    module = square.side / len(rows)
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            runs += [f"{x} {y} {length} 1 re"] * is_dark
            x += length
    frame = f"{module:.4f} 0 0 {-module:.4f} {square.x} {page_height - square.y:.2f} cm"
    return f"q 0 g {frame} {' '.join(runs)} f Q"
