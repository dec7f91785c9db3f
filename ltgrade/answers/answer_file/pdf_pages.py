"""The lines of text on a PDF's pages, each with its place."""

import math
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Any

from pypdf import PageObject, PdfReader, mult

MAX_PRINTED_PAGES = 40
MAX_CONTENT_BYTES = 600_000  # of drawing instructions and fonts' tables, unpacked

_SHOWING = (b"Tj", b"TJ", b"'", b'"')
_INVISIBLE = 3  # the way of drawing text that a scanner's recognized words have
_FONT_COST = 500  # in bytes of instructions, which take as long to read
# In units of the font's size:
_SAME_LINE = 0.7
_LEVEL = 0.05
_THROUGH = (0.1, 0.97)  # above the baseline, where a stroke crosses out or tops the text


class TooLarge(Exception):
    """A PDF is over one of the limits."""


@dataclass
class Line:
    text: str
    x: float
    y: float  # of the baseline, upwards
    size: float
    is_uneven: bool = False  # something in it is raised, lowered, crossed out or out of order


@dataclass
class Page:
    lines: list[Line] = field(default_factory=list)  # from the top
    has_picture: bool = False
    is_scanned: bool = False


def read_pages(reader: PdfReader) -> list[Page]:
    if len(reader.pages) > MAX_PRINTED_PAGES:
        raise TooLarge
    room = _Room()
    return [_PageReader(page, room).read() for page in reader.pages]


class _Room:
    left = MAX_CONTENT_BYTES

    def take(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise TooLarge

    def take_resources(self, holder: Any, depth: int = 0) -> int:
        """Charges what reading `holder` may also read, and gives the size of the largest drawing in it."""
        resources = holder.get("/Resources", {})
        resources, largest = resources and resources.get_object(), 0
        for font in _listed(resources, "/Font"):
            table = font.get("/ToUnicode")
            self.take(_FONT_COST + len(getattr(table and table.get_object(), "get_data", bytes)()))
        for drawing in _listed(resources, "/XObject"):
            if drawing.get("/Subtype") != "/Image" and depth < 2:
                before = self.left
                self.take(len(drawing.get_data()) + 1)
                self.take_resources(drawing, depth + 1)
                largest = max(largest, before - self.left)
            elif drawing.get("/Subtype") != "/Image":
                raise TooLarge
        return largest


def _listed(resources: Any, kind: str) -> list[Any]:
    return [item.get_object() for item in resources[kind].values()] if kind in resources else []


class _PageReader:
    def __init__(self, page: PageObject, room: _Room) -> None:
        self.source, self.room, self.page = page, room, Page()
        self.pieces: list[Line] = []
        self.direction: tuple[float, float] | None = None  # of the writing, since a page may be turned
        self.baselines: list[tuple[float, float]] = []
        self.strokes: list[tuple[float, float]] = []
        self.rise = 0.0
        self.largest_drawing = 0

    def read(self) -> Page:
        contents = self.source.get_contents()
        self.room.take(0 if contents is None else len(contents.get_data()))
        self.largest_drawing = self.room.take_resources(self.source)
        self.source.extract_text(visitor_operand_after=self.operation, visitor_text=self.text)
        self.room.take(0)  # pypdf swallows what is raised inside a drawing
        self.page.lines = _lines(self.pieces)
        baselines, strokes = (sorted(self.place(*p)[1] for p in ps) for ps in (self.baselines, self.strokes))
        for line in self.page.lines:
            bands = ((baselines, _LEVEL, _SAME_LINE), (baselines, -_SAME_LINE, -_LEVEL), (strokes, *_THROUGH))
            line.is_uneven |= any(
                bisect_left(heights, line.y + low * line.size)
                < bisect_left(heights, line.y + high * line.size)
                for heights, low, high in bands
            )
        return self.page

    def place(self, x: float, y: float) -> tuple[float, float]:
        across, up = self.direction or (1, 0)
        return x * across + y * up, y * across - x * up

    def text(self, text: str, page_matrix: Any, text_matrix: Any, font: Any, size: float) -> None:
        a, b, c, d, x, y = mult(text_matrix, page_matrix)
        if text.strip() and self.direction is None and (length := math.hypot(a, b)):
            self.direction = a / length, b / length
        if text := text.strip("\n"):
            self.pieces.append(Line(text, *self.place(x, y), abs(size) * math.hypot(c, d), "\n" in text))

    def operation(self, operator: bytes, operands: Any, page_matrix: Any, text_matrix: Any) -> None:
        if operator in _SHOWING:
            self.baselines.append(_point(0, self.rise, mult(text_matrix, page_matrix)))
        elif operator == b"Ts":
            self.rise = float(operands[0])
        elif operator == b"Tr":
            self.page.is_scanned |= operands[0] == _INVISIBLE
        elif operator in (b"l", b"c", b"v", b"y"):
            self.strokes.append(_point(operands[-2], operands[-1], page_matrix))
        elif operator == b"re":
            left, bottom, width, height = operands
            corners = _point(left, bottom, page_matrix), _point(left, bottom + height, page_matrix)
            if math.dist(*corners) < 2 and abs(width) > abs(height):  # a rule, not a background
                self.strokes.append(corners[0])
        elif operator in (b"Do", b"INLINE IMAGE"):
            self.page.has_picture = True
            self.room.take(self.largest_drawing)


def _point(x: float, y: float, matrix: Any) -> tuple[float, float]:
    left, up = mult([1, 0, 0, 1, float(x), float(y)], matrix)[4:]
    return left, up


def _lines(pieces: list[Line]) -> list[Line]:
    """Joins what is drawn side by side. What is on one level but drawn apart may be two columns."""
    drawn: list[Line] = []
    for piece in pieces:
        last = drawn[-1] if drawn else None
        if last and (not piece.text.strip() or abs(piece.y - last.y) < _SAME_LINE * last.size):
            shift = (piece.y - last.y) / (last.size or 1) if piece.text.strip() else 0
            last.text += piece.text if abs(shift) < _LEVEL else f"{'^' if shift > 0 else '_'}{{{piece.text}}}"
            last.is_uneven |= piece.is_uneven or (piece.x < last.x and bool(piece.text.strip()))
        elif piece.text.strip():
            drawn.append(piece)
    lines: list[Line] = []
    for line in sorted(drawn, key=lambda line: -line.y):
        if lines and lines[-1].y - line.y < _LEVEL * line.size:
            first, second = sorted((lines.pop(), line), key=lambda line: line.x)
            line = Line(f"{first.text} {second.text}", first.x, first.y, first.size, is_uneven=True)
        lines.append(line)
    return lines
