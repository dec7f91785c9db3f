"""Each type of layer, drawn on two axes."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, groupby, pairwise

from ltgrade.render.figures import canvas
from ltgrade.render.figures.canvas import BLUE, INK, Pen
from ltgrade.render.figures.drawing import Drawing, Layer, line_swatch
from ltgrade.render.figures.geometry import (
    Box,
    Point,
    around,
    clip_halfplane,
    clip_path,
    clip_polygon,
    clip_segment,
    direction,
)
from ltgrade.render.figures.labels import spots_along, spots_around
from ltgrade.render.figures.scales import Scale

_OUTLINED = ("line", "vline", "hline", "box", "interval", "disc", "polygon", "segment", "arrow")
_CURVE_STYLES = ("solid", "dashed", "dotted", "dash-dotted")
_BAR_OPACITIES = (0.6, 0.12, 0.35, 0.9)
_SHORT_NAME = 10  # letters; a longer name goes in the legend if its style tells it apart
_NEAR_AN_END = (0.93, 0.07, 0.82, 0.18, 0.7, 0.3, 0.5)
_NEAR_THE_MIDDLE = (0.5, 0.35, 0.65, 0.2, 0.8)
_ALL_ROUND = (0.55, 0.7, 0.62, 0.3, 0.45, 0.8, 0.95, 0.05, 0.2, 0.12, 0.37, 0.87)
_TURN = [(math.cos(math.tau * step / 72), math.sin(math.tau * step / 72)) for step in range(72)]


class Plane:
    def __init__(self, x: Scale, y: Scale, layers: Sequence[Layer]) -> None:
        self.x, self.y, self.layers = x, y, layers
        self.frame = Box(x.start, y.end, x.end, y.start)
        self.drawing = Drawing(Box(x.start + 1, y.end - 10, x.end + 11, y.start - 1), spots_around)
        self._window = self.frame.grown(0.01)  # so that what lies on the frame is inside it
        self._series: dict[tuple[str, str | None], tuple[int, str]] = {}

    def add(self, layer: Layer) -> None:
        kind, at = layer["type"], layer["at"]
        if kind == "points":
            self.drawing.add_points(layer, self._pixels(at))
        elif kind == "rings":
            self.drawing.add_rings(layer, self._pixels(at))
        elif kind in ("line", "vline", "hline"):
            self._line(layer, *(at if kind == "line" else (1, 0, -at) if kind == "vline" else (0, 1, -at)))
        elif kind in ("box", "interval"):
            self._box(layer, at if kind == "box" else [*at, None, None])
        elif kind == "disc":
            self._region(layer, self._pixels((at[0] + at[2] * dx, at[1] - at[2] * dy) for dx, dy in _TURN))
        elif kind == "polygon":
            self._region(layer, self._pixels(at))
        elif kind in ("segment", "arrow"):
            self._segment(layer, *self._pixels(at))
        elif kind == "curve":
            self._curve(layer)
        elif kind == "bars":
            self._bars(layer)
        elif kind == "text":
            (place,) = self._pixels([at])
            spots = chain([(place, (0.0, 0.0), 0.0)], spots_around(place, 6))
            self.drawing.labels.append((layer.get("name") or "", spots, INK))
        else:
            raise ValueError(f"`{kind}` is not a type of layer")

    def _pixels(self, points: Iterable[Sequence[float]]) -> list[Point]:
        return [(self.x(x), self.y(y)) for x, y in points]

    def _line(self, layer: Layer, w1: float, w2: float, b: float) -> None:
        # The same line as a*px + c*py + d = 0, in pixels.
        a, c = w1 / self.x.unit, -w2 / self.y.unit
        d = b + w1 * self.x.low + w2 * self.y.low - a * self.x.start - c * self.y.start
        if not math.isfinite(d):
            return
        if layer.get("shade"):
            self.drawing.shading.append(canvas.shade(clip_halfplane(self.frame.corners(), a, c, d), BLUE))
        if abs(c) > abs(a):
            ends = [(x, -(a * x + d) / c) for x in (self.frame.x0, self.frame.x1)]
        else:
            ends = [(-(c * y + d) / a, y) for y in (self.frame.y1, self.frame.y0) if a]
        self._outline(layer, clip_path(ends, self._window), _NEAR_AN_END)

    def _box(self, layer: Layer, sides: Sequence[float | None]) -> None:
        x0, x1, y0, y1 = (
            far if side is None else side for side, far in zip(sides, (-math.inf, math.inf) * 2, strict=True)
        )
        self._region(layer, self._pixels(Box(x0, y0, x1, y1).corners()))

    def _region(self, layer: Layer, corners: list[Point]) -> None:
        if layer.get("shade"):
            self.drawing.shading.append(canvas.shade(clip_polygon(corners, self._window), BLUE))
        self._outline(layer, clip_path([*corners, *corners[:1]], self._window), _ALL_ROUND)

    def _segment(self, layer: Layer, start: Point, end: Point) -> None:
        if (piece := clip_segment(start, end, self._window)) is None:
            return
        if layer["type"] == "segment":
            self._outline(layer, [list(piece)], _NEAR_THE_MIDDLE)
            return
        self.drawing.lines.append(canvas.arrow(*piece, _pen(layer)))
        self.drawing.placer.avoid_path(piece)
        if layer.get("name"):
            spots = chain([(piece[1], direction(*piece), 3.0)], spots_along(piece, _NEAR_THE_MIDDLE))
            self.drawing.labels.append((layer["name"], spots, INK))

    def _outline(self, layer: Layer, runs: list[list[Point]], shares: Sequence[float]) -> None:
        pen = _pen(layer)
        self.drawing.lines.append(canvas.stroke(runs, pen))
        for run in runs:
            self.drawing.placer.avoid_path(run)
        if not (runs and (name := layer.get("name"))):
            return
        alike = [other for other in self.layers if other["type"] in _OUTLINED and _pen(other) == pen]
        if all(other.get("name") == name for other in alike) and (len(name) > _SHORT_NAME or len(alike) > 1):
            self.drawing.legend[name] = partial(line_swatch, pen)
        else:
            self.drawing.labels.append((name, spots_along(max(runs, key=len), shares), INK))

    def _series_of(self, layer: Layer) -> tuple[int, str]:
        """The layer's series number and colour. Layers of one name, or of none, share them."""
        name = (layer["type"], layer.get("name"))
        if name not in self._series:
            self._series[name] = self.drawing.next_series()
        return self._series[name]

    def _curve(self, layer: Layer) -> None:
        series, colour = self._series_of(layer)
        styled = any(other.get("style") for other in self.layers if other["type"] == "curve")
        order = [name for kind, name in self._series if kind == "curve"].index(layer.get("name"))
        pen = canvas.styled_pen(layer.get("style") or _CURVE_STYLES[0 if styled else order % 4], colour)
        mark = partial(canvas.series_mark, series=series, colour=colour)
        # A value that is missing or infinite breaks the curve.
        for defined, group in groupby(layer["at"], lambda at: at[1] is not None and math.isfinite(at[1])):
            points = self._pixels(group) if defined else []
            runs = clip_path(points, self._window)
            self.drawing.lines.append(canvas.stroke(runs, pen))
            for run in runs:
                self.drawing.placer.avoid_path(run)
            if points and layer.get("shade"):
                under = [*points, (points[-1][0], self.y(0)), (points[0][0], self.y(0))]
                self.drawing.shading.append(canvas.shade(clip_polygon(under, self._window), colour))
            if layer.get("marks"):
                self.drawing.lines += map(mark, filter(self._window.holds, points))
        if layer.get("name"):
            self.drawing.legend[layer["name"]] = lambda at: (
                line_swatch(pen, at) + (mark(at) if layer.get("marks") else "")
            )

    def _bars(self, layer: Layer) -> None:
        series, colour = self._series_of(layer)
        groups = [other for other in self.layers if other["type"] == "bars"]
        places = [self.x(x) for other in groups for x, _ in other["at"]]
        pitch = min((right - left for left, right in pairwise(sorted(set(places)))), default=60)
        abreast = groups if len(set(places)) < len(places) else [layer]
        width = min(0.72 * pitch, 56) / len(abreast)
        shift = width * (abreast.index(layer) - len(abreast) / 2)

        def bar(corners: list[Point]) -> str:
            edge = canvas.stroke([[*corners, corners[0]]], Pen(colour, 1.1))
            paper = canvas.shape(corners, canvas.WHITE)
            return paper + canvas.shade(corners, colour, _BAR_OPACITIES[series % 4]) + edge

        for x, top in self._pixels(layer["at"]):
            box = Box(x + shift, min(top, self.y(0)), x + shift + width, max(top, self.y(0)))
            if corners := clip_polygon(box.corners(), self._window):
                self.drawing.lines.append(bar(corners))
                self.drawing.placer.avoid_box(box)
        if layer.get("name"):
            self.drawing.legend[layer["name"]] = lambda at: bar(around(at, 7, 5).corners())


def _pen(layer: Layer) -> Pen:
    return canvas.styled_pen(layer.get("style") or "solid", INK)
