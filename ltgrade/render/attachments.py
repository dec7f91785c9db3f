"""Pictures and data tables on a page. An SVG is shown as a PNG of it, which can run and fetch nothing."""

import base64
import io
import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape
from typing import Any

from ltgrade.bank.pictures import picture_with

SCHEME = "picture:"
PIXELS_PER_EM = 16

_WIDTHS = {"small": 240, "medium": 420, "large": 640}  # CSS pixels
_TALLEST = 1.25  # times the width of its size
_SVG_SIDE = 1800  # pixels: about 300 to the inch across a page
_REFERENCE = re.compile(rf'(?<=<img src="){SCHEME}([0-9a-f]+)')


def described(figure: Mapping[str, Any]) -> str:
    """What stands for it in plain text."""
    return f"[{'Data' if 'csv' in figure else 'Figure'}: {figure.get('alt', '')}]"


def width_of(figure: Mapping[str, Any]) -> int:
    """In CSS pixels. A bitmap is enlarged only if a size is asked for."""
    picture = picture_with(figure["picture"])
    room = _WIDTHS[figure.get("size", "medium")]
    width = max(1, round(min(room, _TALLEST * room * picture.width / picture.height)))
    return width if "size" in figure or picture.type == "svg" else min(width, picture.width)


@lru_cache(maxsize=64)
def bitmap(digest: str) -> tuple[bytes, str]:
    """The picture as a PNG or JPEG file, and which of them it is."""
    picture = picture_with(digest)
    if picture.type != "svg":
        return picture.data, picture.type
    # The autograder, which only describes pictures, has none of these.
    from PIL import Image
    from resvg_py import svg_to_bytes

    from ltgrade.render.fonts import MATHS_FAMILY, MATHS_FONT

    own = MATHS_FONT.find()
    # Text in a font that is not installed would be left out, so every family falls back on one that is.
    families = dict.fromkeys(("font", "serif", "sans_serif", "cursive", "fantasy", "monospace"), MATHS_FAMILY)
    fallbacks: dict[str, Any] = {f"{name}_family": family for name, family in families.items()} if own else {}
    png = svg_to_bytes(
        picture.data.decode(),
        width=_SVG_SIDE,
        height=_SVG_SIDE,
        dpi=96,
        background="white",
        font_files=[str(own)] if own else [],
        **fallbacks,
    )
    # Without the alpha channel, which WeasyPrint would split off again for every paper.
    Image.open(io.BytesIO(png)).convert("RGB").save(opaque := io.BytesIO(), "PNG")
    return opaque.getvalue(), "png"


def picture_html(figure: Mapping[str, Any]) -> str:
    """An `<img>` that only names its picture, so that it is small enough to cache; see `embedded`."""
    return f'<img src="{SCHEME}{figure["picture"]}" alt="{escape(figure["alt"])}" width="{width_of(figure)}">'


def embedded(html: str) -> str:
    return _REFERENCE.sub(lambda found: _data_address(found[1]), html)


@lru_cache(maxsize=64)
def _data_address(digest: str) -> str:
    data, kind = bitmap(digest)
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def download_html(table: Mapping[str, Any]) -> str:
    """A link that holds the file itself, and so works offline and without a script."""
    address = f"data:text/csv;charset=utf-8;base64,{base64.b64encode(table['csv'].encode()).decode()}"
    name = escape(table["download"])
    return (
        f'<p class="download"><a href="{address}" download="{name}">Download {escape(table["alt"])}</a></p>'
    )
