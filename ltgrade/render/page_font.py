"""The maths font of one offline page, cut down to the glyphs that its own formulas are drawn with."""

import base64
import io
import math
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

from ltgrade.render.fonts import MATHS_FONT, maths_font_rules

_FORMULA = re.compile(r"<math[ >][^<]*(?:<(?!/math>)[^<]*)*")
_TAG_AND_TEXT = re.compile(r"<(/?)(\w+)([^>]*)>([^<]*)")
# A browser measures a font by its space. With every digit, most of a class shares one font.
_ALWAYS = " 0123456789.−"
# The characters that a browser slants when one stands alone in an <mi>, each with its italic form.
_ITALIC = {
    chr(int(unicodedata.decomposition(chr(code)).split()[1], 16)): chr(code)
    for code in (*range(0x1D434, 0x1D468), 0x210E, 0x1D6A4, 0x1D6A5, *range(0x1D6E2, 0x1D71C))
    if code != 0x1D455  # the italic h is at 0x210E
}
# Each element's first child that may get other glyphs: small ones are sturdier, and an accented i has no dot.
_FIRST_RESHAPED = {"msub": 1, "msup": 1, "msubsup": 1, "mmultiscripts": 1, "mroot": 1}
_FIRST_RESHAPED |= {"mover": 0, "munder": 0, "munderover": 0, "mfrac": 0}
_FEATURES = (b"ssty", b"dtls", b"flac", b"kern")
_NAMES = (0, 1, 2, 13, 14)  # with the copyright and the licence


class _Characters(NamedTuple):
    drawn: frozenset[str]
    reshaped: frozenset[str]  # those that also need their other forms


def page_font_css(html: str) -> str:
    """Write the CSS that embeds the font for this page's MathML. Empty without formulas or the font."""
    formulas = [_characters(formula) for formula in set(_FORMULA.findall(html))]
    if not formulas or not (source := _source()):
        return ""
    drawn, reshaped = zip(*formulas, strict=True)
    return _font_css(source, _Characters(frozenset(_ALWAYS).union(*drawn), frozenset().union(*reshaped)))


@lru_cache(maxsize=8192)
def _characters(mathml: str) -> _Characters:
    drawn, reshaped = set[str](), set[str]()
    # For each open element, how many of its children may yet begin before they are reshaped.
    spared = [math.inf]
    for is_end, name, attributes, text in _TAG_AND_TEXT.findall(mathml):
        if not is_end:
            spared[-1] -= 1
            is_reshaped = spared[-1] < 0
            spared.append(0 if is_reshaped else _FIRST_RESHAPED.get(name, math.inf))
            if found := _drawn_by(name, attributes, text):
                (reshaped if is_reshaped else drawn).update(found)
        if is_end or attributes.endswith("/"):
            spared.pop()
    return _Characters(frozenset(drawn | reshaped), frozenset(reshaped))


def _drawn_by(name: str, attributes: str, text: str) -> str:
    if not text:
        return "√" if name in ("msqrt", "mroot") else ""
    text = unescape(text)
    if name == "mi" and "mathvariant" not in attributes:
        text = _ITALIC.get(text, text)
    return text + unicodedata.normalize("NFC", text)


@cache
def _source() -> Path | None:
    return MATHS_FONT.find()


@lru_cache(maxsize=256)
def _font_css(source: Path, characters: _Characters) -> str:
    import uharfbuzz as hb

    face = hb.Face(hb.Blob.from_file_path(str(source)))
    other_forms = hb.SubsetPlan(face, _request(characters.reshaped)).old_to_new_glyph_mapping
    request = _request(characters.drawn)
    request.glyph_set.update(hb.Set(other_forms.keys()))
    request.flags |= hb.SubsetFlags.NO_LAYOUT_CLOSURE  # the sizes and pieces of what stretches are still kept
    data = base64.b64encode(_as_woff(request.subset(face))).decode()
    return maths_font_rules(f'url(data:font/woff;base64,{data}) format("woff")')


def _request(characters: Iterable[str]) -> Any:
    import uharfbuzz as hb

    request = hb.SubsetInput()
    request.unicode_set.update(hb.Set(map(ord, characters)))
    request.layout_feature_tag_set.set(hb.Set(int.from_bytes(tag, "big") for tag in _FEATURES))
    request.name_id_set.set(hb.Set(_NAMES))
    request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_BIDI_CLOSURE
    return request


def _as_woff(face: Any) -> bytes:
    """WOFF2 would be a quarter smaller, and take fifty times as long."""
    from fontTools.ttLib.sfnt import SFNTWriter

    stream, tags = io.BytesIO(), sorted(face.table_tags)
    writer = SFNTWriter(stream, len(tags), "\0\1\0\0", flavor="woff")
    for tag in tags:
        writer[tag] = face.reference_table(tag).data
    writer.close()
    return stream.getvalue()
