"""The last changes to a PDF that WeasyPrint has drawn: its tags, its fields and the font of its pictures."""

import pydyf

from ltgrade.render.pdf.form import Form, FormWriter
from ltgrade.render.pdf.images import Images
from ltgrade.render.pdf.picture_font import embed, referred

_POINTS_PER_PIXEL = 0.75
_REQUIRED_PARENT = {"/LI": "/L", "/LBody": "/LI"}


def finish(pdf: pydyf.PDF, images: Images, form: Form | None) -> None:
    tags = [item for item in pdf.objects if isinstance(item, dict) and "S" in item and "P" in item]
    writer = FormWriter(pdf, form) if form else None
    for tag in tags:
        if tag["S"] == "/Figure":
            _measure_in_points(pdf, tag)
            alt = tag["Alt"].string if "Alt" in tag else ""
            if form and writer and alt in form.fields:
                writer.cover(tag, form.fields[alt])
            elif alt in images.spoken_formulas:
                tag["S"] = "/Formula"
        elif _breaks_list_rules(pdf, tag):
            tag["S"] = "/Div"
    if images.glyphs:
        embed(pdf, images.glyphs)


def _measure_in_points(pdf: pydyf.PDF, figure: pydyf.Dictionary) -> None:
    """WeasyPrint gives a figure's box in pixels from the top of the page."""
    left, top, right, bottom = (_POINTS_PER_PIXEL * edge for edge in figure["A"]["BBox"])
    height = referred(pdf, figure["Pg"])["MediaBox"][3]
    figure["A"]["BBox"] = pydyf.Array((left, height - bottom, right, height - top))


def _breaks_list_rules(pdf: pydyf.PDF, tag: pydyf.Dictionary) -> bool:
    """HTML lets a `<dl>` hold `<div>`s, but in PDF/UA a list holds only items. Parents come first."""
    if tag["S"] == "/L" and isinstance(tag["K"], list):
        return any(referred(pdf, child)["S"] not in ("/LI", "/L") for child in tag["K"])
    return tag["S"] in _REQUIRED_PARENT and referred(pdf, tag["P"])["S"] != _REQUIRED_PARENT[tag["S"]]
