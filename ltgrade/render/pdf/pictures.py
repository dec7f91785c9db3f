"""Formulas and figures in a PDF. Each is an `<img>` whose address says all that is needed to draw it."""

import contextlib
import json
import math
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from html import escape, unescape
from urllib.parse import unquote

from markupsafe import Markup

from ltgrade.render import attachments, maths
from ltgrade.render.figures import figure_svg
from ltgrade.render.line_breaks import display_lines, inline_pieces
from ltgrade.render.markdown import Figure, captioned, displayed_lines, to_html
from ltgrade.render.pdf.operators import Operators, Unknown, figure_operators, formula_operators
from ltgrade.render.pdf.tables import fit_tables
from ltgrade.render.pdf.typefaces import FALLBACKS, USUAL, characters_of

SCHEMES = ("inline-formula:", "display-formula:", "figure:")
BLANK = "blank:box"  # an empty picture, to which CSS gives a size and a frame

_USUAL_DEPTH = 250  # below the baseline, in thousandths of an em; print.css lowers every formula by it
_USUAL_HEIGHT = 750  # above it, which is within any line of text
_WIDEST_UNBROKEN = 9  # ems
_FIGURE_PIXELS_PER_EM = 16
_FIGURE_FONTS = ", ".join(typeface.family for typeface in (USUAL[0], *FALLBACKS))
_PAIR = re.compile(r"(<(table|figure)\b(?:(?!</\2>).)*</\2>)\s*(<figure>.*?</figure>)", re.DOTALL)
_LIST_START = re.compile(r'<ol start="(\d+)">')  # an attribute that WeasyPrint ignores
_VIEW_BOX = re.compile(r'viewBox="([^"]*)"')
_PICTURE_ADDRESS = re.compile(rf'<img [^>]*?src="((?:{"|".join(SCHEMES)})[^"]*)"')
_TRANSPARENT_TEXT = re.compile(r'(<text [^>]*fill="transparent"[^>]*>)([^<]*)')
_PLAIN_GROUP = '<g fill="currentColor" stroke="none" transform="scale(1,-1)">'
_UNSAFE_IN_ADDRESS = re.compile(r"""[\x00-\x20"#%&'<>?\\\x7f]""")


@dataclass(frozen=True)
class Picture:
    view: tuple[float, float, float, float]  # left, top, width and height, in its own units
    units_per_em: int
    alt: str
    is_formula: bool
    operators: Operators | None  # None: only its SVG can draw it


@lru_cache(maxsize=2048)
def print_html(markdown: str, inline: bool = False) -> Markup:
    """Convert Markdown to HTML for a PDF."""
    html = fit_tables(
        to_html(markdown, formula_image, _figure_image, inline), lambda src: picture_size(src)[0]
    )
    html = _LIST_START.sub(lambda ol: f'<ol style="counter-reset:list-item {int(ol[1]) - 1}">', html)
    return Markup(_PAIR.sub(r'<figure class="pair">\1 \3</figure>', html))


@lru_cache(maxsize=2048)
def picture_at(address: str) -> Picture:
    scheme, source = source_at(address)
    operators = None
    if scheme == "figure":
        figure = json.loads(source)
        svg = figure_svg(figure)
        with contextlib.suppress(Unknown):
            operators = figure_operators(svg)
        return Picture(_view(svg), _FIGURE_PIXELS_PER_EM, figure["alt"], False, operators)
    svg, speech = maths.draw(source, scheme == "display-formula")
    left, top, width, height = _view(svg)
    # Padding below lets most formulas share one computed style.
    depth = max(_USUAL_DEPTH, 50 * math.ceil((top + height) / 50))
    # Padding above gives one size to formulas that differ only in their digits, so that they share a layout.
    top = min(top, -_USUAL_HEIGHT)
    with contextlib.suppress(Unknown):
        operators = formula_operators(svg.partition(_PLAIN_GROUP)[2].rpartition("</g>")[0] or svg)
    return Picture((left, top, max(width, 1), depth - top), 1000, speech.strip() or "space", True, operators)


def pictures_in(html: str) -> list[Picture]:
    return [picture_at(address) for address in _PICTURE_ADDRESS.findall(html)]


def svg_at(address: str) -> str:
    """Write the picture as an SVG file, sized in ems."""
    scheme, source = source_at(address)
    picture = picture_at(address)
    if picture.is_formula:
        svg = maths.draw(source, scheme == "display-formula").svg
        body = _TRANSPARENT_TEXT.sub(_in_text_font, svg.partition("</style>")[2])
    else:
        body = figure_svg(json.loads(source)).partition(">")[2]
    width, height = (length / picture.units_per_em for length in picture.view[2:])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, picture.view))}" '
        f'width="{width}em" height="{height}em" overflow="visible" font-family="{_FIGURE_FONTS}">{body}'
    )


def _in_text_font(text: re.Match[str]) -> str:
    """Respell the unseen text by which a formula is searched, so that it needs no font of its own."""
    plain = unicodedata.normalize("NFKC", unescape(text[2]))
    return text[1] + escape("".join(c for c in plain if ord(c) in characters_of(USUAL[0])))


@lru_cache(maxsize=4096)
def formula_image(latex: str, display: bool) -> str:
    try:
        if not display:
            return "".join(
                _image("inline-formula", piece) for piece in inline_pieces(latex, _WIDEST_UNBROKEN)
            )
        lines = display_lines(latex)
        return displayed_lines(
            ["".join(_image("display-formula", piece) for piece in line) for line in lines]
        )
    except ValueError:
        return maths.as_source(latex)


def _image(scheme: str, latex: str) -> str:
    address = _address(scheme, latex)
    picture = picture_at(address)
    depth = round(picture.view[1] + picture.view[3])
    lowered = "" if depth == _USUAL_DEPTH else f' style="vertical-align:{-depth / 1000}em"'
    return f'<img class="formula" src="{address}" alt="{escape(picture.alt)}"{lowered}/>'


def _figure_image(figure: Figure) -> str:
    if "csv" in figure:
        return f"<p>Data file: {escape(figure['alt'])}. The web page of your paper has a link to it.</p>"
    if "picture" in figure:
        size = f"width:{attachments.width_of(figure) / attachments.PIXELS_PER_EM}em"
        source = attachments.SCHEME + figure["picture"]
        return captioned(f'<img src="{source}" alt="{escape(figure["alt"])}" style="{size}"/>', figure)
    address = _address("figure", json.dumps(figure, separators=(",", ":"), ensure_ascii=False))
    return captioned(f'<img src="{address}" alt="{escape(figure["alt"])}"/>', figure)


def picture_size(address: str) -> tuple[float, float]:
    """The width and height of a formula or a drawn figure, in ems; zeros for any other picture."""
    if not address.startswith(SCHEMES):
        return 0, 0
    picture = picture_at(address)
    return picture.view[2] / picture.units_per_em, picture.view[3] / picture.units_per_em


def _address(scheme: str, source: str) -> str:
    # Letters of other scripts stay as they are, so that the fonts which they need are seen.
    return f"{scheme}:," + _UNSAFE_IN_ADDRESS.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", source)


def source_at(address: str) -> tuple[str, str]:
    """Split an address into its scheme and the LaTeX or JSON that follows it."""
    scheme, _, source = address.partition(":,")
    return scheme, unquote(source)


def _view(svg: str) -> tuple[float, float, float, float]:
    left, top, width, height = map(float, _VIEW_BOX.findall(svg[:400])[0].split())
    return left, top, width, height
