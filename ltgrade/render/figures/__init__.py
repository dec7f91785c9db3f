"""Figures as plain SVG: a flat list of paths, circles and text that browsers and the PDF draw alike."""

import math
from collections.abc import Mapping
from typing import Any

from ltgrade.render.figures.canvas import PHONE_WIDTH, for_screen
from ltgrade.render.figures.number_line import number_line_svg
from ltgrade.render.figures.plane import plane_svg


def figure_svg(figure: Mapping[str, Any], room: float = math.inf) -> str:
    """The figure as one `<svg>` element, sized in CSS pixels. Its caption is left to the caller.

    One that is wider than `room` is drawn with shorter axes, and enlarged again where there is space.
    Raises ValueError for an empty range, or a layer that this kind of figure cannot hold.
    """
    return number_line_svg(figure, room) if figure.get("y") is None else plane_svg(figure, room)


def screen_svg(figure: Mapping[str, Any], room: float = PHONE_WIDTH) -> str:
    """The figure in the page's own colours, and drawn so that a phone need not shrink its text."""
    return for_screen(figure_svg(figure, room))
