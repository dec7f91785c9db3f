"""Figures, pictures and data tables as files, since both systems clean the HTML that they are given."""

import hashlib
import re
from collections.abc import Callable
from html import escape
from urllib.parse import quote

from ltgrade.render.attachments import bitmap, width_of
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
        if "csv" in figure:
            self.files[figure["download"]] = figure["csv"].encode()
            address = self._address(quote(figure["download"]))
            return f'<p><a href="{address}">Download {escape(figure["alt"])}</a></p>'
        name, width = self._picture(figure) if "picture" in figure else self._drawing(figure)
        caption = f"<br>{escape(figure['caption'])}" if figure.get("caption") else ""
        return (
            f'<p><img src="{self._address(name)}" alt="{escape(figure.get("alt", ""))}" '
            f'width="{width}" style="max-width: 100%; height: auto">{caption}</p>'
        )

    def _picture(self, figure: Figure) -> tuple[str, int]:
        data, kind = bitmap(figure["picture"])
        name = f"picture-{figure['picture'][:16]}.{kind}"
        self.files[name] = data
        return name, width_of(figure)

    def _drawing(self, figure: Figure) -> tuple[str, int]:
        svg = figure_svg(figure)
        name = f"figure-{hashlib.sha256(svg.encode()).hexdigest()[:16]}.png"
        if name not in self.files:
            self.files[name] = _png(svg)
        return name, int(_WIDTH.findall(svg)[0])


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
