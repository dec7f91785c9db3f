"""The last changes to a PDF that WeasyPrint has drawn: its tags, its fields and its compression."""

import zlib
from typing import Any

import pydyf

from ltgrade.render.pdf.documents import Document
from ltgrade.render.pdf.form import FormWriter
from ltgrade.render.pdf.picture_font import referred
from ltgrade.render.pdf.pictures import pictures_in

_POINTS_PER_PIXEL = 0.75
_REQUIRED_PARENT = {"/LI": "/L", "/LBody": "/LI"}


def finish(laid_out: Any, pdf: pydyf.PDF, document: Document, in_pixels: bool) -> None:
    """Correct the tags and add the form. `in_pixels` says that figures are measured as in CSS."""
    tags, form = structure_tags(pdf), document.form
    formulas = {picture.alt for picture in pictures_in(document.html) if picture.is_formula}
    writer = FormWriter(pdf, form) if form else None
    for tag in tags:
        if tag["S"] == "/Figure":
            if in_pixels:
                _measure_in_points(pdf, tag)
            alt = tag["Alt"].string if "Alt" in tag else ""
            if form and writer and alt in form.fields:
                writer.cover(tag, form.fields[alt])
            elif alt in formulas:
                tag["S"] = "/Formula"
        elif _breaks_list_rules(pdf, tag):
            tag["S"] = "/Div"
    if document.pen:
        figures = [tag for tag in tags if tag["S"] == "/Figure"]
        document.pen.finish(pdf, figures, [page.anchors for page in laid_out.pages])


def deflate(pdf: pydyf.PDF) -> None:
    """Compress the finished streams. pydyf's own level takes three times as long, to save a twentieth."""
    for item in pdf.objects:
        if isinstance(item, pydyf.Stream) and item.compress:
            item.compress = False
            content = item.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            item.stream, item.extra = [zlib.compress(content, 4)], {**item.extra, "Filter": "/FlateDecode"}


def structure_tags(pdf: pydyf.PDF) -> list[pydyf.Dictionary]:
    return [item for item in pdf.objects if isinstance(item, dict) and "S" in item and "P" in item]


def _measure_in_points(pdf: pydyf.PDF, figure: pydyf.Dictionary) -> None:
    """Convert a figure's box from pixels below the top of the page to points above its foot."""
    left, top, right, bottom = (_POINTS_PER_PIXEL * edge for edge in figure["A"]["BBox"])
    height = referred(pdf, figure["Pg"])["MediaBox"][3]
    figure["A"]["BBox"] = pydyf.Array((left, height - bottom, right, height - top))


def _breaks_list_rules(pdf: pydyf.PDF, tag: pydyf.Dictionary) -> bool:
    """HTML lets a `<dl>` hold `<div>`s, but in PDF/UA a list holds only items. Parents come first."""
    if tag["S"] == "/L" and isinstance(tag["K"], list):
        return any(referred(pdf, child)["S"] not in ("/LI", "/L") for child in tag["K"])
    return tag["S"] in _REQUIRED_PARENT and referred(pdf, tag["P"])["S"] != _REQUIRED_PARENT[tag["S"]]
