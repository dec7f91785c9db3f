"""The text of a Word file as it reads with all changes accepted, flagged wherever text cannot say it all."""

import re
import zipfile
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import qn

from ltgrade.answers.answer_file.content import HEADINGS, UnreadableFile, label_of
from ltgrade.answers.answer_file.equations import equation_text, name_of
from ltgrade.answers.answer_file.flags import Flag, unflagged
from ltgrade.answers.answer_file.formats import AS_TEXT, open_word_file

MAX_XML_BYTES = 4_000_000
MAX_ELEMENTS = 60_000

Piece = tuple[str, str]  # `^`, `_` or nothing, and the text that is so raised or lowered
Format = dict[str, str]

_SHIFTS = {"superscript": "^", "subscript": "_"}
_TELLING = ("vertAlign", "strike", "dstrike", "vanish", "position", "caps", "rFonts")
_OFF = ("0", "false", "off")
_TEXT = ("t", "tab", "ptab", "br", "cr", "noBreakHyphen")
_REMOVED = ("del", "moveFrom")
_OBJECTS = ("drawing", "pict", "object", "AlternateContent", "contentPart", "altChunk", "subDoc", "ruby")
_NOTES = ("footnoteReference", "endnoteReference", "commentReference")
_SYMBOL_FONT = re.compile("symbol$|wingdings|webdings|mt extra", re.IGNORECASE)
_KEYED = re.compile(r"\s*(?:#|\w{1,12} ?[:)=])")
_MAX_STYLE_DEPTH = 10
# The strict form of the standard has the same elements under other addresses.
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_USUAL = b"http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def word_text(data: bytes) -> str:
    archive, body = open_word_file(data)
    try:
        with archive:
            styles = _part(archive, "word/styles.xml") if "word/styles.xml" in archive.namelist() else ()
            return "".join(_Document(styles).blocks(_part(archive, body)))
    except UnreadableFile:
        raise
    except Exception:  # the zip and XML readers raise almost anything
        raise UnreadableFile(f"this Word file is damaged. {AS_TEXT}") from None


def _part(archive: zipfile.ZipFile, name: str) -> Any:
    """Only the parts that hold text are unpacked, whereas `docx.Document` would unpack all, without limit."""
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(name)  # zipfile cannot bound the output of its other methods
    with archive.open(name) as stream:
        xml = stream.read(MAX_XML_BYTES + 1)
    if len(xml) > MAX_XML_BYTES or xml.count(b"<") - xml.count(b"</") > MAX_ELEMENTS:
        limit = f"{MAX_XML_BYTES // 1_000_000} MB or {MAX_ELEMENTS:,} elements"
        raise UnreadableFile(f"the text of this Word file unpacks to more than {limit}. {AS_TEXT}")
    root = parse_xml(xml.replace(_STRICT, _USUAL))
    if root.getroottree().docinfo.doctype:  # Word writes none, and its entities would be left out
        raise zipfile.BadZipFile(name)
    return root


def _own_format(holder: Any) -> Format:
    """The character formatting that a run or a style sets itself."""
    properties = holder.find(qn("w:rPr"))
    return {
        name_of(setting): setting.get(qn("w:ascii" if name_of(setting) == "rFonts" else "w:val"), "on")
        for setting in (() if properties is None else properties)
    }


def _value(holder: Any, path: str) -> str:
    found = holder.find(path)
    return "" if found is None else str(found.get(qn("w:val"), ""))


def _within(element: Any, name: str) -> Iterator[Any]:
    """The rows of a table or the cells of a row, which content controls may wrap."""
    for child in element:
        if name_of(child) != name:
            yield from _within(child, name)
        elif child.find("{*}trPr/{*}del") is None and child.find("{*}tcPr/{*}cellDel") is None:
            yield child


class _Document:
    def __init__(self, styles: Any) -> None:
        self.styles = {
            style.get(qn("w:styleId")): (_value(style, "{*}basedOn"), _own_format(style))
            for style in styles
            if name_of(style) == "style"
        }
        self.list_styles = {
            style.get(qn("w:styleId")) for style in styles if style.find("{*}pPr/{*}numPr") is not None
        }
        self.resolved: dict[str, Format] = {}

    def style(self, name: str, depth: int = 0) -> Format:
        if name not in self.styles or depth > _MAX_STYLE_DEPTH:
            return {}
        if name not in self.resolved:
            parent, own = self.styles[name]
            self.resolved[name] = self.style(parent, depth + 1) | {k: own[k] for k in _TELLING if k in own}
        return self.resolved[name]

    def blocks(self, parent: Any) -> Iterator[str]:
        for block in parent:
            name = name_of(block)
            if name == "p":
                yield self.paragraph(block)
            elif name == "tbl":
                yield from self.table(block)
            elif name in _OBJECTS:
                yield f"{Flag.OBJECT.value}\n"
            elif name in ("oMath", "oMathPara"):
                yield f"{equation_text(block)}\n"
            elif name not in _REMOVED:
                yield from self.blocks(block)

    def paragraph(self, paragraph: Any) -> str:
        style = _value(paragraph, "{*}pPr/{*}pStyle")
        pieces = groupby(filter(itemgetter(1), self.pieces(paragraph, self.style(style))), itemgetter(0))
        text = "".join(_shifted(sign, "".join(text for _, text in same)) for sign, same in pieces)
        is_listed = style in self.list_styles or _value(paragraph, "{*}pPr/{*}numPr/{*}numId") not in (
            "",
            "0",
        )
        if is_listed and text.strip() and not _KEYED.match(text):
            text += Flag.LISTED.value
        is_joined = any(paragraph.find(f"{{*}}pPr/{{*}}rPr/{{*}}{name}") is not None for name in _REMOVED)
        return "\n".join(map(_flags_last, text.split("\n"))) + "\n" * (not is_joined)

    def pieces(self, parent: Any, inherited: Format) -> Iterator[Piece]:
        for element in parent:
            name = name_of(element)
            if name == "r":
                own = _own_format(element)
                yield from _run(element, inherited | self.style(own.get("rStyle", "")) | own)
            elif name in ("oMath", "oMathPara"):
                yield "", equation_text(element)
            elif name in _OBJECTS:
                yield "", Flag.OBJECT.value
            elif name not in _REMOVED and not name.endswith("Pr") and not _is_placeholder(element):
                yield "", _field_flag(element.get(qn("w:instr"), ""))
                yield from self.pieces(element, inherited)

    def table(self, table: Any) -> Iterator[str]:
        rows = [
            ["".join(self.blocks(cell)).strip() for cell in _within(row, "tc")]
            for row in _within(table, "tr")
        ]
        if len(rows) == 2 and len(rows[0]) == len(rows[1]) > 1 and all(map(_is_key, rows[0])):
            rows = [list(column) for column in zip(*rows, strict=True)]
        for row in rows:
            yield _row([cell for cell in row if cell]) + "\n"


def _is_placeholder(element: Any) -> bool:
    return element.find("{*}sdtPr/{*}showingPlcHdr") is not None


def _run(run: Any, form: Format) -> Iterator[Piece]:
    def is_on(*names: str) -> bool:
        return any(form.get(name, "0") not in _OFF for name in names)

    for element in run:
        name = name_of(element)
        if name in _TEXT:
            text = ("\t" if name == "tab" else str(element)) or "\n" * (name == "br")
            if not text.strip():
                yield _SHIFTS.get(form.get("vertAlign", ""), "") * ("\n" not in text), text
                continue
            if is_on("strike", "dstrike", "vanish"):
                text = Flag.STRUCK.value + ("" if is_on("vanish") else f"[crossed out: {text}]")
            if is_on("position", "caps") or _SYMBOL_FONT.match(form.get("rFonts", "")):
                text += Flag.FORMATTING.value
            yield _SHIFTS.get(form.get("vertAlign", ""), ""), text.replace("—", f"—{Flag.DASH.value}")
        elif name == "sym":
            yield "", f"\ufffd{Flag.FORMATTING.value}"
        elif name == "instrText":
            yield "", _field_flag(element.text or "")
        elif name in _OBJECTS or name in _NOTES:
            yield "", Flag.OBJECT.value


def _field_flag(instruction: str) -> str:
    """The oldest equations are fields, which have no text."""
    return Flag.EQUATION.value * instruction.strip().upper().startswith(("EQ", "ADVANCE", "SYMBOL"))


def _shifted(sign: str, text: str) -> str:
    inner = text.strip()
    return text.replace(inner, f"{sign}{{{inner}}}", 1) if sign and unflagged(inner) else text


def _flags_last(line: str) -> str:
    """A flag must not hide the key or the # that a line starts with. In a comment only an object matters."""
    text = unflagged(line)
    if text == line:
        return line
    flags = (Flag.OBJECT, Flag.EQUATION) if text.lstrip().startswith("#") else Flag
    return text + "".join(flag.value for flag in flags if flag.value in line)


def _is_key(cell: str) -> bool:
    return bool(label_of(cell)) or cell.lower().rstrip(":") in HEADINGS


def _row(cells: list[str]) -> str:
    if cells and _is_key(cells[0]):
        key = label_of(cells[0]) or cells[0].rstrip(":")
        return f"{key}: {' | '.join(cells[1:])}" + Flag.TABLE.value * (len(cells) > 2)
    if len(cells) < 2 or all(map(_KEYED.match, cells)):
        return "\n".join(cells)
    return " | ".join(cells) + Flag.TABLE.value
