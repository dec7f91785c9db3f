"""Figures on two axes: the frame, its ticks and its grid."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from ltgrade.render.figures import canvas
from ltgrade.render.figures.canvas import GRID, LABEL_SIZE, MUTED, RULE, TICK_SIZE, Pen, text_width
from ltgrade.render.figures.drawing import Layer
from ltgrade.render.figures.layers import Plane
from ltgrade.render.figures.scales import Scale, Ticks, axis_range, ticks

_SIDES = {"small": 190, "medium": 260, "large": 350, "page": 580}  # "page" is for the report, not for papers
_WIDE = 1.45  # a chart's width over its height
_GEOMETRY_MARGINS, _CHART_MARGINS = 44, 58  # what tick labels usually take, left and right together
_LONGEST_SYMBOL = 3  # a longer name for an axis is that of a quantity, with units of its own
_MAX_ASPECT_RATIO = 4  # ranges that differ more than this are not lengths in one plane


def plane_svg(figure: Mapping[str, Any], room: float) -> str:
    layers: Sequence[Layer] = figure.get("layers") or ()
    shown = [point for layer in layers if layer["type"] in ("points", "rings") for point in layer["at"]]
    xs, ys = axis_range(figure["x"], (x for x, _ in shown)), axis_range(figure["y"], (y for _, y in shown))
    side, shape = _SIDES[figure.get("size") or "medium"], (xs[1] - xs[0]) / (ys[1] - ys[0])
    xlabel, ylabel = figure.get("xlabel") or "", figure.get("ylabel") or ""
    equal = _is_geometry(layers, shape, max(len(xlabel), len(ylabel)) > _LONGEST_SYMBOL)
    full_width = min(side * shape, side * _WIDE) if equal else side * _WIDE * 0.88
    width = min(full_width, room - (_GEOMETRY_MARGINS if equal else _CHART_MARGINS))
    height = width / (shape if equal else _WIDE)

    top = 28 if ylabel else 12
    y = Scale(*ys, top + height, top)
    y_ticks = ticks(y, 22 if equal else 28, across=False, whole=equal and _is_lattice(xs, ys))
    left = max((text_width(label, TICK_SIZE) for _, label in y_ticks.labelled), default=0) + 13
    x = Scale(*xs, left, left + width)
    whole = _is_lattice(xs, ys) if equal else _counts_along_x(layers)
    x_ticks = ticks(x, 22 if equal or whole else 40, across=True, whole=whole)

    plane = Plane(x, y, layers)
    if figure.get("grid", equal):
        plane.drawing.shading.append(_grid(x, y, x_ticks, y_ticks))
    axes = [_zero_lines(plane), _axes(x, y, x_ticks, y_ticks)]
    right = x.end + max([12, *(text_width(label, TICK_SIZE) / 2 + 2 for _, label in x_ticks.labelled[-1:])])
    if xlabel:
        axes.append(canvas.text((left + width / 2, y.start + 32), xlabel))
        right = max(right, left + (width + text_width(xlabel, LABEL_SIZE)) / 2)
    if ylabel:
        start = max(1, left - text_width(ylabel, LABEL_SIZE) / 2)
        axes.append(canvas.text((start, 10), ylabel, anchor="start"))
        right = max(right, start + text_width(ylabel, LABEL_SIZE))
    for layer in layers:
        plane.add(layer)
    data = {"x": f"{x} {x_ticks.step!r}", "y": f"{y} {y_ticks.step!r}"}
    bottom = y.start + (43 if xlabel else 25)
    return plane.drawing.finish(right, bottom, figure.get("alt") or "", axes, data, full_width / width)


def _is_geometry(layers: Sequence[Layer], shape: float, has_units: bool) -> bool:
    """Whether angles and distances mean something, so that both axes need the same scale."""
    kinds = {layer["type"] for layer in layers}
    classified = "disc" in kinds or any(any(layer.get("labels") or ()) for layer in layers)
    is_chart = has_units or bool(kinds & {"curve", "bars"})
    return 1 / _MAX_ASPECT_RATIO <= shape <= _MAX_ASPECT_RATIO and (classified or not is_chart)


def _is_lattice(xs: tuple[float, float], ys: tuple[float, float]) -> bool:
    return max(xs[1] - xs[0], ys[1] - ys[0]) >= 3


def _counts_along_x(layers: Sequence[Layer]) -> bool:
    values = [x for layer in layers if layer["type"] in ("curve", "bars", "points") for x, _ in layer["at"]]
    return len(values) > 1 and all(float(value).is_integer() for value in values)


@lru_cache(maxsize=256)
def _grid(x: Scale, y: Scale, x_ticks: Ticks, y_ticks: Ticks) -> str:
    mesh = [[(x(value), y.end), (x(value), y.start)] for value in (*x_ticks.fine, x.high)]
    mesh += [[(x.start, y(value)), (x.end, y(value))] for value in (*y_ticks.fine, y.high)]
    return canvas.stroke(mesh, Pen(GRID, 0.8))


def _zero_lines(plane: Plane) -> str:
    x, y = plane.x, plane.y
    has_bars = any(layer["type"] == "bars" for layer in plane.layers)
    zeros = [[(x(0), y.end), (x(0), y.start)]] * (x.low < 0 < x.high and not has_bars)
    zeros += [[(x.start, y(0)), (x.end, y(0))]] * (y.low < 0 < y.high)
    for zero in zeros:
        plane.drawing.placer.avoid_path(zero, cost=8)
    return canvas.stroke(zeros, Pen(RULE, 0.9))


@lru_cache(maxsize=256)
def _axes(x: Scale, y: Scale, x_ticks: Ticks, y_ticks: Ticks) -> str:
    """Draws both axes. Tick labels stay outside the frame, where no point can cover them."""
    left, bottom = x.start, y.start
    edge = [[(left, y.end), (left, bottom)], [(left, bottom), (x.end, bottom)]]
    labels = []
    for value, label in x_ticks.labelled:
        edge.append([(x(value), bottom), (x(value), bottom + 4)])
        labels.append(canvas.text((x(value), bottom + 14), label, TICK_SIZE, colour=MUTED))
    for value, label in y_ticks.labelled:
        edge.append([(left - 4, y(value)), (left, y(value))])
        labels.append(canvas.text((left - 9, y(value)), label, TICK_SIZE, "end", MUTED))
    return canvas.stroke(edge, Pen(MUTED)) + "".join(labels)
