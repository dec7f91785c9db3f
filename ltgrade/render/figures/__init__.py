"""Figures as plain SVG: a flat list of paths, circles and text that browsers and the PDF draw alike."""

from collections.abc import Mapping
from typing import Any

from ltgrade.render.figures.number_line import number_line_svg
from ltgrade.render.figures.plane import plane_svg


def figure_svg(figure: Mapping[str, Any]) -> str:
    """The figure as one `<svg>` element, sized in CSS pixels. Its caption is left to the caller.

    Raises ValueError for an empty range, or a layer that this kind of figure cannot hold.
    """
    return number_line_svg(figure) if figure.get("y") is None else plane_svg(figure)
