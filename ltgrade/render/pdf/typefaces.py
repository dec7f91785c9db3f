"""The fonts of a PDF: static cuts, made in memory from the fonts in wheels.

Text is set in the upright letters of the maths font, so that a number looks the same in and out of a formula.
Source Serif, which has the same x-height, supplies italic and bold.
"""

from dataclasses import dataclass
from functools import cache

import uharfbuzz as hb

from ltgrade.render.fonts import MATHS_FONT, Font

# Latin, Greek, Cyrillic, punctuation, arrows and operators. A small font is quick to embed.
_COMMON = ((0x20, 0x4FF), (0x1E00, 0x1EFF), (0x2000, 0x214F), (0x2190, 0x2195), (0x2200, 0x2269))


@dataclass(frozen=True)
class Typeface:
    family: str  # as `templates/pdf/print.css` names it
    font: Font = MATHS_FONT
    weight: int = 400
    style: str = "normal"
    axes: tuple[tuple[str, float], ...] = ()
    common_only: bool = False


_UPRIGHT = Font("fontpkg-source-serif-4", "files/SourceSerif4[opsz,wght].ttf")
_ITALIC = Font("fontpkg-source-serif-4", "files/SourceSerif4-Italic[opsz,wght].ttf")
_MONO = Font("fontpkg-source-code-pro", "files/SourceCodePro[wght].ttf")
_BOOK, _BOLD = (("opsz", 16), ("wght", 400)), (("opsz", 16), ("wght", 630))

USUAL = (
    Typeface("ltgrade Text", common_only=True),
    Typeface("ltgrade Text", _UPRIGHT, 700, "normal", _BOLD),
    Typeface("ltgrade Text", _ITALIC, 400, "italic", _BOOK),
    Typeface("ltgrade Text", _ITALIC, 700, "italic", _BOLD),
    Typeface("ltgrade Mono", _MONO, axes=(("wght", 400),)),
)
# Loaded only for a document that needs them.
FALLBACKS = (
    Typeface("ltgrade Symbols"),
    Typeface("ltgrade Arabic", Font("fontpkg-noto-sans-arabic", "files/NotoSansArabic[wdth,wght].ttf")),
    Typeface("ltgrade Hebrew", Font("fontpkg-frank-ruhl-libre", "files/FrankRuhlLibre[wght].ttf")),
    Typeface(
        "ltgrade Devanagari", Font("fontpkg-noto-sans-devanagari", "files/NotoSansDevanagari[wdth,wght].ttf")
    ),
    Typeface("ltgrade Thai", Font("fontpkg-noto-sans-thai", "files/NotoSansThai[wdth,wght].ttf")),
    Typeface("ltgrade CJK", Font("noto-cjk-sans-jp-regular", "NotoSansCJKjp-Regular.otf")),
)


def typefaces_for(text: str) -> tuple[Typeface, ...]:
    """Choose the usual typefaces, and each installed fallback that has a character which they lack."""
    lacking = {ord(character) for character in set(text) if character > "\xff"} - characters_of(USUAL[0])
    chosen = list(USUAL)
    for typeface in FALLBACKS:
        if lacking and lacking & characters_of(typeface):
            chosen.append(typeface)
            lacking -= characters_of(typeface)
    return tuple(chosen)


@cache
def font_data(typeface: Typeface) -> bytes:
    face = hb.Face(hb.Blob.from_file_path(typeface.font.path()))
    if not face.has_var_data and not typeface.common_only:
        return typeface.font.path().read_bytes()
    plan = hb.SubsetInput()
    plan.unicode_set.update(characters_of(typeface))
    plan.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    plan.drop_table_tag_set.add(table_tag("MATH"))
    if face.has_var_data:
        plan.pin_all_axes_to_default(face)
    for axis, value in typeface.axes:
        plan.pin_axis_location(face, axis, value)
    return bytes(hb.subset(face, plan).blob.data)


def table_tag(name: str) -> int:
    return int.from_bytes(name.encode(), "big")


@cache
def characters_of(typeface: Typeface) -> frozenset[int]:
    if not typeface.font.find():
        return frozenset()
    characters = frozenset(hb.Face(hb.Blob.from_file_path(typeface.font.path())).unicodes)
    if typeface.common_only:
        return characters & {code for first, last in _COMMON for code in range(first, last + 1)}
    return characters
