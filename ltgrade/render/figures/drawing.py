"""What number lines and planes share: the order of painting, points, and the legend."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

from ltgrade.render.figures import canvas
from ltgrade.render.figures.canvas import BLUE, GREEN, INK, MARKER_RADIUS, MUTED, PLUM, RING_RADIUS, RUST
from ltgrade.render.figures.geometry import Box, Point, around
from ltgrade.render.figures.labels import LabelPlacer, Spot

Layer = Mapping[str, Any]
Swatch = Callable[[Point], str]

SERIES_COLOURS = (BLUE, RUST, GREEN, PLUM)
_LEGEND_SIZE, _LEGEND_ROW, _SWATCH, _LEGEND_GAP = 12, 22, 28, 12


class Drawing:
    """Shading lies under lines, lines under points, and labels go last, wherever there is room."""

    def __init__(self, bounds: Box, spots_near: Callable[[Point, float], Iterable[Spot]]) -> None:
        self.shading: list[str] = []
        self.lines: list[str] = []
        self.marks: list[str] = []
        self.legend: dict[str, Swatch] = {}
        self.placer = LabelPlacer(bounds)
        self.labels: list[tuple[str, Iterable[Spot], str]] = []
        self._spots_near = spots_near
        self._named: dict[str, Point] = {}
        self._radii: dict[Point, float] = {}
        self._series = 0

    def next_series(self) -> tuple[int, str]:
        """A number and a colour for one more curve, set of bars or named set of points."""
        self._series += 1
        return self._series - 1, SERIES_COLOURS[(self._series - 1) % len(SERIES_COLOURS)]

    def add_points(self, layer: Layer, places: Sequence[Point]) -> None:
        labels, names = layer.get("labels") or (), layer.get("names") or ()
        if any(given and len(given) != len(places) for given in (labels, names)):
            raise ValueError(f"{len(places)} points need as many `labels` and `names`")
        plain: Swatch = partial(canvas.marker, label=0)
        if layer.get("name") and not any(labels):
            series, colour = self.next_series()
            plain = self.legend.setdefault(
                layer["name"], partial(canvas.series_mark, series=series, colour=colour)
            )
        for sign, word in ((1, "positive"), (-1, "negative")):
            if sign in labels:
                self.legend.setdefault(word, partial(canvas.marker, label=sign))
        for place, label, name in zip_longest(places, labels, names):
            self.marks.append(canvas.marker(place, label) if label else plain(place))
            self._occupy(place, MARKER_RADIUS if label else 4.5)
            if name:
                self._named[str(name)] = place

    def add_rings(self, layer: Layer, places: Sequence[Point]) -> None:
        pen = canvas.styled_pen(layer.get("style") or "solid", INK)
        for place in places:
            self.marks.append(canvas.circle(place, RING_RADIUS, "none", pen))
            self._occupy(place, RING_RADIUS)
        if layer.get("name"):
            self.legend[layer["name"]] = lambda at: canvas.circle(at, 7.5, "none", pen)

    def _occupy(self, place: Point, radius: float) -> None:
        self._radii[place] = max(radius, self._radii.get(place, 0))
        self.placer.avoid_box(around(place, 0.75 * radius + 1, 0.75 * radius + 1))

    def finish(
        self, width: float, height: float, alt: str, axes: Iterable[str], data: dict[str, str], zoom: float
    ) -> str:
        words = [
            self.placer.place(name, self._spots_near(place, self._radii[place] + 1), INK)
            for name, place in self._named.items()
        ]
        words += [self.placer.place(*label) for label in self.labels]
        if self._named:
            places = {name: [round(x, 1), round(y, 1)] for name, (x, y) in self._named.items()}
            data = {**data, "names": json.dumps(places, separators=(",", ":"), ensure_ascii=False)}
        legend, full_width, legend_height = self._legend(width, height)
        body = [*self.shading, *axes, *self.lines, *self.marks, *words, *legend]
        return canvas.document(full_width, height + legend_height, alt, data, body, zoom)

    def _legend(self, width: float, top: float) -> tuple[list[str], float, float]:
        """Draws the legend in centred rows under the figure. Also returns the width and height needed."""
        sizes = {name: _SWATCH + canvas.text_width(name, _LEGEND_SIZE) + _LEGEND_GAP for name in self.legend}
        width = max([width, *sizes.values()])
        rows: list[list[str]] = []
        for name, size in sizes.items():
            if not rows or sum(sizes[other] for other in rows[-1]) + size > width:
                rows.append([])
            rows[-1].append(name)
        elements = []
        for number, row in enumerate(rows):
            x = (width - sum(sizes[name] for name in row) + _LEGEND_GAP) / 2
            y = top + _LEGEND_ROW * (number + 0.5)
            for name in row:
                elements.append(self.legend[name]((x + _SWATCH / 2 - 2, y)))
                elements.append(canvas.text((x + _SWATCH, y), name, _LEGEND_SIZE, "start", MUTED))
                x += sizes[name]
        return elements, width, _LEGEND_ROW * len(rows)


def line_swatch(pen: canvas.Pen, at: Point) -> str:
    return canvas.stroke([[(at[0] - 11, at[1]), (at[0] + 11, at[1])]], pen)
