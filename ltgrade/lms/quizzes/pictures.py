"""Figures as PNG files, which every system shows. Both clean the HTML that they are given."""

import hashlib
import re
from collections.abc import Callable
from html import escape

from ltgrade.render.figures import figure_svg
from ltgrade.render.figures.canvas import FONT, WHITE
from ltgrade.render.fonts import MATHS_FAMILY, MATHS_FONT
from ltgrade.render.markdown import Figure

_ZOOM = 2
_WIDTH = re.compile(r'width="(\d+)"')
_OTHER_SCRIPT = re.compile("[\u0500-\u1cff\u2e80-\uffff]")


class Pictures:
    """Collects the files that some HTML refers to. `address` gives a file's URL from its name."""

    def __init__(self, address: Callable[[str], str]) -> None:
        self.files: dict[str, bytes] = {}
        self._address = address

    def html(self, figure: Figure) -> str:
        svg = figure_svg(figure)
        name = f"figure-{hashlib.sha256(svg.encode()).hexdigest()[:16]}.png"
        if name not in self.files:
            self.files[name] = _png(svg)
        caption = f"<br>{escape(figure['caption'])}" if figure.get("caption") else ""
        return (
            f'<p><img src="{self._address(name)}" alt="{escape(figure.get("alt", ""))}" '
            f'width="{_WIDTH.findall(svg)[0]}" style="max-width: 100%; height: auto">{caption}</p>'
        )


def _png(svg: str) -> bytes:
    from resvg_py import svg_to_bytes

    # Our own font makes the picture the same on every machine, but lacks most scripts.
    return svg_to_bytes(
        svg.replace(FONT, MATHS_FAMILY, 1),
        background=WHITE,
        zoom=_ZOOM,
        skip_system_fonts=not _OTHER_SCRIPT.search(svg),
        font_files=[str(MATHS_FONT.path())],
    )
