"""SVG elements. Each carries all of its own attributes, and paths use only absolute M, L and Z."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from html import escape

from ltgrade.render.figures.geometry import Point, direction

INK, MUTED, RULE, GRID, WHITE = "#1c2430", "#4d5866", "#8a94a0", "#e1e5ea", "#ffffff"
BLUE, RUST, GREEN, PLUM = "#1d5296", "#b3481a", "#27744b", "#76449b"
SHADE_OPACITY = 0.13
LABEL_SIZE, TICK_SIZE = 13, 11
MARKER_RADIUS, RING_RADIUS = 6.0, 11.0
FONT = "Helvetica, Arial, sans-serif"
PHONE_WIDTH = 356  # the column of text on a screen of 390 pixels

_VARIABLES = {  # of templates/page/base.css
    **{INK: "ink", MUTED: "muted", RULE: "edge", GRID: "track", WHITE: "paper"},
    **{BLUE: "blue", RUST: "rust", GREEN: "green", PLUM: "plum"},
}
_PAINT = re.compile(f' (fill|stroke)="({"|".join(_VARIABLES)})"')
_DRAWN_WIDTH = re.compile(r'viewBox="0 0 (\d+)')
_LEAST_ZOOM, _MOST_ZOOM = 0.96, 1.3
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_EMS = {**dict.fromkeys(" .,:;'|!iljtfI()[]", 0.32), **dict.fromkeys("mwMW%", 0.9)}


@dataclass(frozen=True)
class Pen:
    colour: str = INK
    width: float = 1.0
    dashes: str = ""

    @cached_property
    def attributes(self) -> str:
        dashes = f' stroke-dasharray="{self.dashes}"' if self.dashes else ""
        return f'stroke="{self.colour}" stroke-width="{self.width:g}"{dashes}'


@cache
def styled_pen(style: str, colour: str) -> Pen:
    styles = {
        "solid": (1.6, ""),
        "dashed": (1.5, "6 4"),
        "dotted": (1.7, "1.7 3"),
        "bold": (2.8, ""),
        "dash-dotted": (1.5, "8 3 1.5 3"),
    }
    if style not in styles:
        raise ValueError(f"`{style}` is not a style of line")
    return Pen(colour, *styles[style])


@lru_cache(maxsize=4096)
def text_width(words: str, size: float) -> float:
    """Estimates the width in pixels, generously, since the reader's font is not known."""
    return size * sum(
        _EMS.get(letter) or (1.0 if letter >= "\u2e80" else 0.7 if letter.isupper() else 0.57)
        for letter in words
    )


def _outline(points: Iterable[Point]) -> str:
    return "M" + " L".join([f"{x:.1f} {y:.1f}" for x, y in points])


def stroke(runs: Iterable[Sequence[Point]], pen: Pen) -> str:
    path = " ".join([_outline(run) + (" Z" if len(run) > 3 and run[0] == run[-1] else "") for run in runs])
    return f'<path d="{path}" fill="none" {pen.attributes} stroke-linejoin="round"/>' if path else ""


def shape(points: Sequence[Point], fill: str, pen: Pen | None = None) -> str:
    return f'<path d="{_outline(points)} Z" fill="{fill}"{" " + pen.attributes if pen else ""}/>'


def shade(points: Sequence[Point], colour: str, opacity: float = SHADE_OPACITY) -> str:
    return f'<path d="{_outline(points)} Z" fill="{colour}" fill-opacity="{opacity:g}"/>' if points else ""


def circle(centre: Point, radius: float, fill: str, pen: Pen | None = None) -> str:
    edge = " " + pen.attributes if pen else ""
    return f'<circle cx="{centre[0]:.1f}" cy="{centre[1]:.1f}" r="{radius:.1f}" fill="{fill}"{edge}/>'


@lru_cache(maxsize=4096)
def text(at: Point, words: str, size: int = LABEL_SIZE, anchor: str = "middle", colour: str = INK) -> str:
    """A text element. `at` is level with the middle of a digit."""
    place = f'x="{at[0]:.1f}" y="{at[1] + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size}" text-anchor="{anchor}" fill="{colour}">{_escape(words)}</text>'


@lru_cache(maxsize=4096)
def marker(at: Point, label: int) -> str:
    """Positive is a filled disc with a plus, negative an open square with a minus, unlabelled a dot."""
    x, y = at
    bar = [(x - 3.2, y), (x + 3.2, y)]
    if label > 0:
        return circle(at, MARKER_RADIUS, BLUE) + stroke([bar, [(x, y - 3.2), (x, y + 3.2)]], Pen(WHITE, 1.5))
    if label < 0:
        square = [(x - 5.2, y - 5.2), (x + 5.2, y - 5.2), (x + 5.2, y + 5.2), (x - 5.2, y + 5.2)]
        return shape(square, WHITE, Pen(RUST, 1.4)) + stroke([bar], Pen(RUST, 1.5))
    return circle(at, 3.8, INK)


def series_mark(at: Point, series: int, colour: str) -> str:
    """A mark whose shape tells one curve or set of points from the others."""
    if series % 4 == 0:
        return circle(at, 3.3, colour)
    corners, turn = ((4, 0.0), (3, 0.0), (4, 0.5))[series % 4 - 1]
    angles = [math.tau * (corner + turn) / corners for corner in range(corners)]
    outline = [(at[0] + 4.6 * math.sin(angle), at[1] - 4.6 * math.cos(angle)) for angle in angles]
    return shape(outline, WHITE if series % 2 else colour, Pen(colour, 1.3))


def arrow(start: Point, tip: Point, pen: Pen, head: float = 9.0) -> str:
    dx, dy = direction(start, tip)
    head = min(head, math.dist(start, tip))
    x, y, spread = tip[0] - head * dx, tip[1] - head * dy, 0.4 * head
    barbs = [tip, (x - spread * dy, y + spread * dx), (x + spread * dy, y - spread * dx)]
    return stroke([[start, (x + dx, y + dy)]], pen) + shape(barbs, pen.colour)


def document(
    width: float, height: float, alt: str, data: Mapping[str, str], body: Iterable[str], zoom: float = 1
) -> str:
    """The `<svg>` element. `data` becomes `data-` attributes, which tell the form where a click fell."""
    width, height, zoom = math.ceil(width), math.ceil(height), min(zoom, _MOST_ZOOM)
    extra = "".join(f' data-{name}="{_escape(value)}"' for name, value in data.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * zoom:.0f}" height="{height * zoom:.0f}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}" role="img" aria-label="{_escape(alt)}"{extra}>'
        f"{''.join(body)}</svg>"
    )


def for_screen(svg: str) -> str:
    """Make the colours follow the theme. A figure that no phone has room for is marked to scroll."""
    svg = _PAINT.sub(lambda paint: f' {paint[1]}="var(--{_VARIABLES[paint[2]]})"', svg)
    is_wide = PHONE_WIDTH / int(_DRAWN_WIDTH.findall(svg)[0]) < _LEAST_ZOOM
    return svg.replace(' role="img"', ' class="scrolls" role="img"', 1) if is_wide else svg


def _escape(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words))
