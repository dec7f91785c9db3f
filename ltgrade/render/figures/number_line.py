"""Figures on one axis: points on the line, their names above, and intervals in lanes above those."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ltgrade.render.figures import canvas
from ltgrade.render.figures.canvas import BLUE, INK, LABEL_SIZE, MUTED, TICK_SIZE, Pen, text_width
from ltgrade.render.figures.drawing import Drawing, Layer
from ltgrade.render.figures.geometry import Box, Point
from ltgrade.render.figures.labels import Spot
from ltgrade.render.figures.scales import Scale, axis_range, ticks

_LENGTHS = {"small": 270, "medium": 360, "large": 520}
_MARGIN, _LANE, _ROW = 24, 26, 15
_CLOSEST_POINTS = 12  # pixels: a line is not shortened so far that its markers cover each other
_SPANNING = ("interval", "segment", "arrow")


def number_line_svg(figure: Mapping[str, Any], room: float) -> str:
    layers: Sequence[Layer] = figure.get("layers") or ()
    shown = [x for layer in layers if layer["type"] in ("points", "rings") for x in layer["at"]]
    xlabel = figure.get("xlabel") or ""
    beside = len(xlabel) <= 3
    after = text_width(xlabel, LABEL_SIZE) + 4 if beside else 0
    full_length, (low, high) = _LENGTHS[figure.get("size") or "medium"], axis_range(figure["x"], shown)
    nearest = min((right - left for left, right in pairwise(sorted(set(shown)))), default=math.inf)
    length = min(full_length, max(room - 2 * _MARGIN - after, _CLOSEST_POINTS * (high - low) / nearest))
    scale = Scale(low, high, _MARGIN, _MARGIN + length)
    width = scale.end + _MARGIN + after
    lanes = _lanes([layer for layer in layers if layer["type"] in _SPANNING], scale)
    headroom = _headroom(layers, scale)
    level = headroom + _LANE * (max((lane for *_, lane in lanes), default=-1) + 1)
    drawing = Drawing(Box(0, 0, width, level), _spots_above)
    for layer in layers:
        if layer["type"] not in _SPANNING:
            _add_layer(drawing, layer, scale, level)
    for layer, left, right, lane in lanes:
        _add_span(drawing, layer, (left, right), level - headroom - _LANE * lane - 4, level, scale)

    marks = ticks(scale, 18, across=True, whole=scale.high - scale.low >= 4)
    axis = [
        canvas.arrow((scale.start - 14, level), (scale.end + 20, level), Pen(INK, 1.2), head=7),
        canvas.stroke(([(scale(x), level - 2.5), (scale(x), level + 2.5)] for x in marks.fine), Pen(MUTED)),
        canvas.stroke(([(scale(x), level - 4), (scale(x), level + 4)] for x, _ in marks.labelled), Pen(INK)),
        *(canvas.text((scale(x), level + 19), label, TICK_SIZE, colour=MUTED) for x, label in marks.labelled),
    ]
    if xlabel and beside:
        axis.append(canvas.text((scale.end + _MARGIN + 1, level - 1), xlabel, anchor="start"))
    elif xlabel:
        axis.append(canvas.text((width / 2, level + 37), xlabel))
    data = {"x": f"{scale} {marks.step!r}", "level": f"{level:g}"}
    height = level + (29 if beside else 47)
    return drawing.finish(width, height, figure.get("alt") or "", axis, data, full_length / length)


def _headroom(layers: Sequence[Layer], scale: Scale) -> float:
    """The height for labels above the line: more where they crowd each other."""
    labels = [
        (scale(x), text_width(str(name), LABEL_SIZE) / 2 + 1)
        for layer in layers
        for x, name in (
            zip(layer["at"], layer.get("names") or (), strict=False)
            if layer["type"] == "points"
            else [(_number(layer["at"]), layer.get("name"))] * (layer["type"] in ("text", "vline"))
        )
        if name
    ]
    rows: list[float] = []  # how far to the right each is filled
    for x, half in sorted(labels):
        row = next((row for row, filled in enumerate(rows) if filled <= x - half), len(rows))
        rows[row : row + 1] = [x + half]
    has_vline = any(layer["type"] == "vline" for layer in layers)
    return 16 + _ROW * (min(len(rows), 4) + has_vline)


def _spots_above(point: Point, radius: float) -> Iterator[Spot]:
    for row in range(4):
        for shift in (0, 6, -6):
            yield (point[0] + shift, point[1]), (0, -1), max(radius, 7) + 2 + row * _ROW


def _number(at: Any) -> float:
    return float(at[0] if isinstance(at, list | tuple) else at)


def _add_layer(drawing: Drawing, layer: Layer, scale: Scale, level: float) -> None:
    kind, name = layer["type"], layer.get("name")
    if kind in ("points", "rings"):
        add = drawing.add_points if kind == "points" else drawing.add_rings
        add(layer, [(scale(x), level) for x in layer["at"]])
    elif kind == "text":
        drawing.labels.append((name or "", _spots_above((scale(_number(layer["at"])), level), 0), INK))
    elif kind == "vline":
        x, right = scale(layer["at"]), scale.end + 12
        if layer.get("shade") and x < right:
            left = max(x, scale.start - 14)
            drawing.shading.append(canvas.shade(Box(left, level - 12, right, level + 9).corners(), BLUE))
        if scale.start - 14 <= x <= right:
            path = [(x, 3.0), (x, level + 9)]
            drawing.lines.append(canvas.stroke([path], canvas.styled_pen(layer.get("style") or "solid", INK)))
            drawing.placer.avoid_path(path)
            if name:
                drawing.labels.append((name, [((x, 9), (side, 0), 4) for side in (1, -1)], INK))
    else:
        raise ValueError(f"a number line cannot hold a `{kind}` layer; give the figure a `y` range")


def _lanes(layers: Sequence[Layer], scale: Scale) -> list[tuple[Layer, float, float, int]]:
    """Each span with its ends in pixels, in the lowest lane where it touches no other."""
    placed: list[tuple[Layer, float, float, int]] = []
    taken: list[tuple[float, float, int]] = []
    for layer in layers:
        start, end = (
            max(scale.start - 14, min(scale(far if x is None else x), scale.end + 14))
            for x, far in zip(layer["at"], (-math.inf, math.inf), strict=True)
        )
        if layer["type"] == "interval" and start > end:
            continue
        reach = max(abs(end - start), text_width(layer.get("name") or "", LABEL_SIZE)) / 2 + 4
        left, right = (start + end) / 2 - reach, (start + end) / 2 + reach
        busy = {lane for low, high, lane in taken if low < right and left < high}
        lane = min(set(range(len(busy) + 1)) - busy)
        taken.append((left, right, lane))
        placed.append((layer, start, end, lane))
    return placed


def _add_span(
    drawing: Drawing, layer: Layer, ends: tuple[float, float], y: float, level: float, scale: Scale
) -> None:
    pen = canvas.styled_pen(layer.get("style") or "solid", BLUE)
    middle = (sum(ends) / 2, y)
    if layer.get("shade"):
        drawing.shading.append(canvas.shade(Box(ends[0], y, ends[1], level).corners(), BLUE))
    for number, x in enumerate(ends):
        if not scale.start - 13 < x < scale.end + 13 or (layer["type"] == "arrow" and number):
            drawing.lines.append(canvas.arrow(middle, (x, y), pen, head=8))
            continue
        drawing.lines.append(canvas.stroke([[middle, (x, y)]], pen))
        drawing.lines.append(canvas.stroke([[(x, y), (x, level)]], Pen(BLUE, 0.8, "2 2")))
        drawing.lines.append(canvas.stroke([[(x, y - 4.5), (x, y + 4.5)]], Pen(BLUE, 1.8)))
        drawing.placer.avoid_path([(x, y), (x, level)], cost=10)
    drawing.placer.avoid_path([(ends[0], y), (ends[1], y)])
    if layer.get("name"):
        spots = [((middle[0] + shift, y), (0.0, -1.0), 3.0) for shift in (0, 14, -14, 28, -28)]
        drawing.labels.append((layer["name"], spots, BLUE))
