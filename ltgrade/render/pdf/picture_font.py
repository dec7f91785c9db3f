"""The font in which formulas and the labels of figures are drawn, glyph by glyph.

mathra names its glyphs by their numbers in STIX Two Math, so they can be shown as real, searchable text.
"""

import hashlib
import re
import unicodedata
import zlib
from functools import cache, lru_cache

import pydyf
import uharfbuzz as hb

from ltgrade.render.fonts import MATHS_FONT
from ltgrade.render.pdf.typefaces import table_tag

RESOURCE = "Maths"

_NAMED_BY_CODE = re.compile(r"u(?:ni)?([0-9A-F]{4,5})")


@lru_cache(maxsize=1024)
def shape(text: str) -> tuple[tuple[int, int], ...] | None:
    """List each glyph with its advance in thousandths of an em. Returns None if the font lacks one."""
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(_font(), buffer)
    placed = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    glyphs = tuple((glyph.codepoint, position.x_advance) for glyph, position in placed)
    return glyphs if all(glyph for glyph, _ in glyphs) else None


def advance(glyph: int) -> int:
    return int(_font().get_glyph_h_advance(glyph))


def embed(pdf: pydyf.PDF, used: set[int]) -> None:
    """Add the font, with only the glyphs used, to the resources that all pages share."""
    glyphs = sorted(used)
    data, numbering = _subset(tuple(glyphs))
    name = "/" + "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6]) + "+STIXTwoMath"

    def add(item: pydyf.Object) -> bytes:
        pdf.add_object(item)
        return bytes(item.reference)

    def deflated(content: bytes, **entries: int) -> bytes:
        return add(pydyf.Stream([zlib.compress(content)], {"Filter": "/FlateDecode", **entries}))

    descriptor = {
        **{"Type": "/FontDescriptor", "FontName": name, "Flags": 4, "FontBBox": "[-1000 -1700 3300 2700]"},
        **{"ItalicAngle": 0, "Ascent": 762, "Descent": -238, "CapHeight": 657, "StemV": 80},
        "FontFile2": deflated(data, Length1=len(data)),
    }
    outlines = {
        **{"Type": "/Font", "Subtype": "/CIDFontType2", "BaseFont": name},
        "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
        "FontDescriptor": add(pydyf.Dictionary(descriptor)),
        "CIDToGIDMap": deflated(numbering),
        "W": "[" + " ".join(f"{glyph}[{advance(glyph)}]" for glyph in glyphs) + "]",
    }
    font = {
        **{"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"},
        "DescendantFonts": pydyf.Array([add(pydyf.Dictionary(outlines))]),
        "ToUnicode": deflated(_to_unicode(glyphs)),
    }
    page = pdf.objects[pdf.pages["Kids"][0]]
    fonts = referred(pdf, referred(pdf, page["Resources"])["Font"])
    fonts[RESOURCE] = add(pydyf.Dictionary(font))


def referred(pdf: pydyf.PDF, reference: bytes) -> pydyf.Dictionary:
    return pdf.objects[int(reference.split()[0])]


@lru_cache(maxsize=64)
def _subset(glyphs: tuple[int, ...]) -> tuple[bytes, bytes]:
    """Make a font of these glyphs, and the table from their old numbers to their new ones."""
    request = hb.SubsetInput()
    request.glyph_set.update(set(glyphs))
    request.flags = hb.SubsetFlags.NO_HINTING
    request.drop_table_tag_set.update({table_tag(name) for name in ("MATH", "GSUB", "GPOS", "GDEF", "BASE")})
    plan = hb.SubsetPlan(_font().face, request)
    numbering = bytearray(2 * glyphs[-1] + 2)
    renumbered = plan.old_to_new_glyph_mapping
    for glyph in glyphs:
        numbering[2 * glyph : 2 * glyph + 2] = renumbered[glyph].to_bytes(2, "big")
    return plan.execute().blob.data, bytes(numbering)


def _to_unicode(glyphs: list[int]) -> bytes:
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(glyphs), 100):
        batch = glyphs[start : start + 100]
        pairs = (f"<{glyph:04x}> <{_meaning(glyph).encode('utf-16-be').hex()}>" for glyph in batch)
        lines += [f"{len(batch)} beginbfchar", *pairs, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()


@cache
def _meaning(glyph: int) -> str:
    """Say what a reader who copies the glyph should get: `x` for a small italic x, and so on."""
    name = (_font().get_glyph_name(glyph) or "").partition(".")[0]
    code = _codes().get(glyph) or _codes().get(_font().get_glyph_from_name(name))
    if code is None and (spelt := _NAMED_BY_CODE.fullmatch(name)):
        code = int(spelt[1], 16)
    if code is None:
        return " "
    is_styled = chr(code).isalpha() or code > 0xFFFF
    return unicodedata.normalize("NFKC", chr(code)) if is_styled else chr(code)


@cache
def _codes() -> dict[int, int]:
    return {_font().get_nominal_glyph(code): code for code in sorted(_font().face.unicodes, reverse=True)}


@cache
def _font() -> hb.Font:
    return hb.Font(hb.Face(MATHS_FONT.path().read_bytes()))
