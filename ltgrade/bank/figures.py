"""Figures: read from a problem file, and evaluated into the plain data that `render` draws."""

import json
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from ltgrade.bank.language.compiler import Scope
from ltgrade.bank.language.display import displayed
from ltgrade.bank.language.expression import Expression, Loop, Names, parse_expression, parse_loop
from ltgrade.bank.language.text import Text, parse_text
from ltgrade.bank.pictures import Picture
from ltgrade.support.errors import suggestion
from ltgrade.support.yaml_nodes import Node

# What each layer's expression must give: a point, a count of points or numbers, or any count.
LAYERS: dict[str, tuple[str, int | None]] = {
    "points": ("points", None),
    "rings": ("points", None),
    "polygon": ("points", None),
    "curve": ("points", None),
    "bars": ("points", None),
    "segment": ("points", 2),
    "arrow": ("points", 2),
    "text": ("point", None),
    "line": ("numbers", 3),
    "box": ("numbers", 4),
    "disc": ("numbers", 3),
    "interval": ("numbers", 2),
    "vline": ("number", None),
    "hline": ("number", None),
}
LAYER_KEYS = ("name", "style", "shade", "marks", "labels", "names", "when", "each")
STYLES = ("solid", "dashed", "dotted", "bold")
SIZES = ("small", "medium", "large")
TEXT_KEYS = ("alt", "xlabel", "ylabel", "caption")
FIGURE_KEYS = (*TEXT_KEYS, "x", "y", "grid", "size", "extends", "layers")
PICTURE_KEYS = ("file", "alt", "caption", "size")
_FENCED = re.compile(r"```figure\n(.*)\n```")
_ON_A_NUMBER_LINE = ("points", "rings", "segment", "arrow", "text", "interval", "vline")

FindPicture = Callable[[Node], Picture]  # given the node that names its file


@dataclass(frozen=True)
class Layer:
    type: str
    at: Expression
    constants: Mapping[str, Any]
    name: Text | None
    per_point: Mapping[str, Expression]  # labels, names
    when: Expression | None
    each: Loop | None

    @property
    def uses(self) -> frozenset[str]:
        pieces = [self.at, self.name, self.when, *self.per_point.values()]
        inside = frozenset().union(*(piece.uses for piece in pieces if piece))
        return (inside - set(self.each.names)) | self.each.items.uses if self.each else inside

    def evaluate(self, scope: Scope, on_a_line: bool) -> dict[str, Any]:
        shape, count = LAYERS[self.type]
        try:
            at = _coordinates(self.at(scope), shape, count, on_a_line, open_ends=self.type == "interval")
        except (TypeError, ValueError, OverflowError):
            place = "on a number line" if on_a_line else "in the plane"
            raise self.at.failure(
                f"a `{self.type}` layer {place} needs {count or 'finite'} {shape}"
            ) from None
        layer = {"type": self.type, "at": at, **self.constants}
        if self.name:
            layer["name"] = self.name(scope)
        for key, expression in self.per_point.items():
            values = expression(scope)
            if not isinstance(values, (list, tuple)) or len(values) != len(at):
                raise expression.failure(f"`{key}` needs a list with one item for each point")
            if key == "labels" and any(value not in (1, -1, 0) for value in values):
                raise expression.failure("a label is 1, -1 or 0")
            layer[key] = [int(value) if key == "labels" else str(displayed(value)) for value in values]
        return layer


@dataclass(frozen=True)
class Figure:
    texts: Mapping[str, Text]
    ranges: Mapping[str, Expression]
    constants: Mapping[str, Any]
    layers: tuple[Layer, ...]

    @cached_property
    def uses(self) -> frozenset[str]:
        groups = (self.texts.values(), self.ranges.values(), self.layers)
        return frozenset().union(*(piece.uses for group in groups for piece in group))

    def place_in(self, scope: Scope) -> str:
        """The figure as a fenced block of Markdown."""
        figure: dict[str, Any] = {key: " ".join(text(scope).split()) for key, text in self.texts.items()}
        figure |= {axis: _range(expression, scope) for axis, expression in self.ranges.items()}
        figure |= self.constants
        figure["layers"] = [
            layer.evaluate(inner, "y" not in self.ranges)
            for layer in self.layers
            for inner in (layer.each.scopes(scope) if layer.each else [scope])
            if layer.when is None or layer.when.holds(inner)
        ]
        return fenced(figure)


@dataclass(frozen=True)
class PictureFigure:
    file: str  # as written
    picture: Picture
    texts: Mapping[str, Text]
    constants: Mapping[str, Any]

    @cached_property
    def uses(self) -> frozenset[str]:
        return frozenset().union(*(text.uses for text in self.texts.values()))

    def place_in(self, scope: Scope) -> str:
        texts = {key: " ".join(text(scope).split()) for key, text in self.texts.items()}
        return fenced({**texts, **self.constants, "picture": self.picture.digest})


class Placed(Protocol):
    """What `<< name >>` sets as a block of its own."""

    @property
    def uses(self) -> frozenset[str]: ...

    def place_in(self, scope: Scope) -> str: ...


def fenced(figure: Mapping[str, Any]) -> str:
    return f"\n\n```figure\n{json.dumps(figure, ensure_ascii=False, separators=(',', ':'))}\n```\n\n"


def figures_in(markdown: str) -> list[dict[str, Any]]:
    return [json.loads(source) for source in _FENCED.findall(markdown)]


def _float(value: Any, may_be_infinite: bool = False) -> float | None:
    if isinstance(value, str):
        raise TypeError(value)
    if math.isfinite(number := float(value)):
        return float(f"{number:.8g}")
    if may_be_infinite:
        return None
    raise ValueError(value)


def _coordinates(value: Any, shape: str, count: int | None, on_a_line: bool, open_ends: bool = False) -> Any:
    if shape == "number" or (shape == "point" and on_a_line):
        return _float(value)
    if shape == "point":
        return _coordinates(value, "numbers", 2, on_a_line)
    if count is not None and len(value) != count:
        raise ValueError(value)
    if shape == "numbers":
        return [_float(item, open_ends) for item in value]
    return [_coordinates(item, "point", None, on_a_line) for item in value]


def _range(expression: Expression, scope: Scope) -> list[float]:
    try:
        low, high = _coordinates(expression(scope), "numbers", 2, False)
    except (TypeError, ValueError, OverflowError):
        low = high = 0
    if not low < high:
        raise expression.failure("a range is `[low, high]`, with low below high")
    return [low, high]


def read_figures(node: Node, names: Names, find: FindPicture) -> dict[str, Figure | PictureFigure]:
    figures: dict[str, Figure] = {}
    pictures = {}
    for name, figure in node.entries().items():
        if "file" in figure.entries():
            pictures[name] = _read_picture(figure, names, find)
        else:
            figures[name] = _read_figure(figure, names, figures)
    return {**figures, **pictures}


def _read_picture(node: Node, names: Names, find: FindPicture) -> PictureFigure:
    fields = node.fields("a picture", PICTURE_KEYS[:2], PICTURE_KEYS[2:])
    texts = {key: _plain(fields[key], names) for key in TEXT_KEYS if key in fields}
    size = {"size": fields["size"].one_of(SIZES)} if "size" in fields else {}
    return PictureFigure(fields["file"].word(), find(fields["file"]), texts, size)


def _read_figure(node: Node, names: Names, earlier: Mapping[str, Figure]) -> Figure:
    fields = node.fields("a figure", ["alt"] if "extends" in node.entries() else ["alt", "x"], FIGURE_KEYS)
    base = Figure({}, {}, {}, ())
    if parent := fields.get("extends"):
        if parent.word() not in earlier:
            raise parent.place.error(
                f"no earlier figure is `{parent.word()}`", suggestion(parent.word(), earlier)
            )
        base = earlier[parent.word()]
    texts = {key: _plain(fields[key], names) for key in TEXT_KEYS if key in fields}
    ranges = {**base.ranges, **{key: _expression(fields[key], names) for key in "xy" if key in fields}}
    constants = dict(base.constants)
    if "grid" in fields:
        constants["grid"] = fields["grid"].flag()
    if "size" in fields:
        constants["size"] = fields["size"].one_of(SIZES)
    nodes = fields["layers"].items() if "layers" in fields else []
    layers = tuple(_read_layer(layer, names, "y" not in ranges) for layer in nodes)
    return Figure({**base.texts, **texts}, ranges, constants, base.layers + layers)


def _read_layer(node: Node, names: Names, on_a_line: bool) -> Layer:
    fields = node.fields("a layer", (), [*LAYERS, *LAYER_KEYS])
    types = [key for key in fields if key in LAYERS]
    if len(types) != 1:
        raise node.place.error("a layer draws exactly one thing", f"Give it one of: {', '.join(LAYERS)}.")
    if on_a_line and types[0] not in _ON_A_NUMBER_LINE:
        raise node.place.error(
            f"a `{types[0]}` cannot stand on a number line", "Give the figure a `y` range."
        )
    each = parse_loop(fields["each"].source(), fields["each"].text_place, names) if "each" in fields else None
    names = names.plus(each.names if each else ())
    constants: dict[str, Any] = {key: fields[key].flag() for key in ("shade", "marks") if key in fields}
    if "style" in fields:
        constants["style"] = fields["style"].one_of(STYLES)
    return Layer(
        type=types[0],
        at=_expression(fields[types[0]], names),
        constants=constants,
        name=_plain(fields["name"], names) if "name" in fields else None,
        per_point={key: _expression(fields[key], names) for key in ("labels", "names") if key in fields},
        when=_expression(fields["when"], names) if "when" in fields else None,
        each=each,
    )


def _expression(node: Node, names: Names) -> Expression:
    return parse_expression(node.source(), node.text_place, names)


def _plain(node: Node, names: Names) -> Text:
    return parse_text(node.prose(), node.text_place, names, "plain")
