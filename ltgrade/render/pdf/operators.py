"""Flat SVG as PDF operators, which cost next to nothing to draw again.

Only what formulas and our figures are made of is known here. Anything else raises `Unknown`, and the picture
is then drawn from its SVG.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import fromstring

from ltgrade.render.pdf import picture_font

_NUMBER = r"(-?[\d.]+)"
_FORMULA_MARK = re.compile(
    rf'<use href="#[^"]*-g(\d+)" (?:x="{_NUMBER}" y="{_NUMBER}"'
    rf'|transform="translate\({_NUMBER} {_NUMBER}\) scale\({_NUMBER}\)")/>'
    rf'|<rect x="{_NUMBER}" y="{_NUMBER}" width="{_NUMBER}" height="{_NUMBER}"/>'
)
_PATH_STEP = re.compile(rf"([ML]){_NUMBER} {_NUMBER}")
_STRAIGHT_PATH = re.compile(rf"(?:[ML]{_NUMBER} {_NUMBER} ?|Z ?)+")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_PAINT = {"fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-linejoin"}
_ATTRIBUTES = {
    "path": {"d", *_PAINT},
    "circle": {"cx", "cy", "r", *_PAINT},
    "text": {"x", "y", "font-size", "text-anchor", "fill"},
}
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_ARC = 0.5523  # how far a Bézier handle reaches, to follow a quarter circle


class Unknown(Exception):
    """The SVG holds something that is not known here."""


@dataclass(frozen=True)
class Operators:
    runs: tuple[tuple[float, bytes], ...]  # each with the opacity of its fills
    glyphs: frozenset[int]


def formula_operators(marks: str) -> Operators:
    """`marks` are mathra's `<use>` and `<rect>` elements, whose y axis points up."""
    if _FORMULA_MARK.sub("", marks):
        raise Unknown(marks)
    text, rules, glyphs = [], [], set()
    for glyph, x, y, moved_x, moved_y, scale, *rule in _FORMULA_MARK.findall(marks):
        if glyph:
            glyphs.add(int(glyph))
            text.append(f"{scale or 1} 0 0 {scale or 1} {x or moved_x} {y or moved_y} Tm<{int(glyph):04x}>Tj")
        else:
            rules.append(" ".join(rule) + " re f")
    shown = [f"BT/{picture_font.RESOURCE} 1000 Tf", *text, "ET"] if text else []
    return Operators(((1, "\n".join(["1 0 0 -1 0 0 cm", *shown, *rules]).encode()),), frozenset(glyphs))


def figure_operators(svg: str) -> Operators:
    runs: list[tuple[float, list[str]]] = []
    glyphs: set[int] = set()
    for element in fromstring(svg):
        tag, attributes = element.tag.rpartition("}")[2], element.attrib
        if len(element) or not attributes.keys() <= _ATTRIBUTES.get(tag, set()) or tag not in _ATTRIBUTES:
            raise Unknown(tag)
        if tag == "text":
            drawn = _text(" ".join((element.text or "").split()), attributes, glyphs)
        elif tag == "path":
            drawn = _painted(_path(attributes["d"]), attributes)
        else:
            drawn = _painted(circle_path(*(float(attributes[key]) for key in ("cx", "cy", "r"))), attributes)
        opacity = float(attributes.get("fill-opacity", 1))
        if not runs or runs[-1][0] != opacity:
            runs.append((opacity, []))
        runs[-1][1].append(drawn)
    return Operators(tuple((opacity, "\n".join(run).encode()) for opacity, run in runs), frozenset(glyphs))


def _path(data: str) -> str:
    if not _STRAIGHT_PATH.fullmatch(data):
        raise Unknown(data)
    return _PATH_STEP.sub(lambda step: f"{step[2]} {step[3]} {step[1].lower()}", data).replace("Z", " h")


def circle_path(x: float, y: float, r: float) -> str:
    k = _ARC * r
    quarters = (
        (x + r, y + k, x + k, y + r, x, y + r),
        (x - k, y + r, x - r, y + k, x - r, y),
        (x - r, y - k, x - k, y - r, x, y - r),
        (x + k, y - r, x + r, y - k, x + r, y),
    )
    return f"{_numbers((x + r, y))} m " + "".join(f"{_numbers(quarter)} c " for quarter in quarters) + "h"


def _painted(path: str, attributes: dict[str, str]) -> str:
    fill, stroke = attributes.get("fill", "#000000"), attributes.get("stroke", "none")
    state = "" if fill == "none" else f"{_colour(fill)} rg "
    if stroke == "none":
        return f"{state}{path} {'n' if fill == 'none' else 'f'}"
    join = _JOINS[attributes.get("stroke-linejoin", "miter")]
    dashes = attributes.get("stroke-dasharray", "").replace(",", " ")
    state += f"{_colour(stroke)} RG {attributes.get('stroke-width', 1)} w {join} j 4 M [{dashes}] 0 d "
    return f"{state}{path} {'S' if fill == 'none' else 'B'}"


def _text(words: str, attributes: dict[str, str], glyphs: set[int]) -> str:
    shaped = picture_font.shape(words) if words else ()
    if shaped is None:
        raise Unknown(words)
    glyphs.update(glyph for glyph, _ in shaped)
    size = float(attributes["font-size"])
    width = size * sum(advance for _, advance in shaped) / 1000
    x = float(attributes["x"]) - width * _ANCHORS[attributes.get("text-anchor", "start")]
    kerned = "".join(
        f"<{glyph:04x}>{picture_font.advance(glyph) - advance or ''}" for glyph, advance in shaped
    )
    return (
        f"{_colour(attributes.get('fill', '#000000'))} rg BT/{picture_font.RESOURCE} {size:g} Tf "
        f"1 0 0 -1 {x:.2f} {attributes['y']} Tm[{kerned}]TJ ET"
    )


def _colour(colour: str) -> str:
    if not _COLOUR.fullmatch(colour):
        raise Unknown(colour)
    return " ".join(f"{channel / 255:.4f}" for channel in bytes.fromhex(colour[1:]))


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join([f"{number:.2f}" for number in numbers])
