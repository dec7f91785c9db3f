"""What kind of file this is, told by its content, and what to do with one that cannot be read."""

import io
import re
from typing import TYPE_CHECKING, Literal

from ltgrade.answers.answer_file.content import UnreadableFile

if TYPE_CHECKING:
    from zipfile import ZipFile

Format = Literal["pdf", "zip", "text", "other"]

MAX_ZIP_MEMBERS = 2_000
AS_TEXT = "Save it as plain text (.txt), and hand that in."
TYPE_IT = "Type your answers into the answer file, and hand that in."
NOT_TEXT = f"this is not a text file, a Word file or a PDF. {TYPE_IT}"

_AS_WORD = "Save or export it as Word (.docx) or plain text (.txt), and hand that in."
_UNPACK = "Hand in the answer file itself, not packed."
_PICTURES = {
    rb"\x89PNG": "PNG",
    rb"\xff\xd8\xff": "JPEG",
    rb"GIF8[79]a": "GIF",
    rb"\0...ftyp(?:he[iv][cxms]|m[is]f1)": "HEIC",
    rb"\0...ftypavi[fs]": "AVIF",
    rb"RIFF....WEBP": "WebP",
    rb"II\*\0|MM\0\*": "TIFF",
    rb"BM....\0\0\0\0": "BMP",
}
_OTHERS = {
    **{
        mark: f"this is a photo or picture ({name}), and answers are not read from pictures. {TYPE_IT}"
        for mark, name in _PICTURES.items()
    },
    rb"\0...ftyp|RIFF....(?:WAVE|AVI )|ID3[\x02-\x04]": f"this is a video or a sound recording. {TYPE_IT}",
    rb"\xd0\xcf\x11\xe0": f"this is an old Office file (.doc, .xls), or one with a password. {_AS_WORD}",
    rb"7z\xbc\xaf|Rar!\x1a|\x1f\x8b|\xfd7zXZ": f"this is an archive. {_UNPACK}",
    rb"book\0\0\0\0mark|L\0\0\0\x01\x14\x02\0": "this is a shortcut to a file. Hand in the file itself.",
    rb'\{.{0,400}"doc_id"': f"this is a link to a Google document, without its text. {_AS_WORD}",
    rb".{0,1000}?\0{8}": NOT_TEXT,
}
_BY_MEMBER = {
    r"Index/Slide.*\.iwa|ppt/presentation\.xml": f"this is a slide show. {TYPE_IT}",
    r"xl/workbook\.(?:xml|bin)": f"this is an Excel workbook. {TYPE_IT}",
    r"(?:.*/)?(?:Index/Document\.iwa|Index\.zip)": (
        "this is a file of Apple's Pages or Numbers. In Pages, choose File > Export To > Word or Plain Text, "
        "and hand that in."
    ),
    r"META-INF/manifest\.xml": f"this is an OpenDocument file, as LibreOffice saves. {_AS_WORD}",
}
_WORD_BODY = re.compile(r"word/document\d*\.xml")


def format_of(data: bytes) -> Format:
    if data[:1024].lstrip(b"\xef\xbb\xbf \r\n").startswith(b"%PDF-"):
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        return "zip"
    return "other" if refusal_of(data) else "text"


def refusal_of(data: bytes) -> str:
    return next((what for mark, what in _OTHERS.items() if re.match(mark, data, re.DOTALL)), "")


def open_word_file(data: bytes) -> tuple["ZipFile", str]:
    """The package and the name of its body. Any other zip is refused as what it is."""
    from zipfile import ZipFile

    if data.count(b"PK\x01\x02") > MAX_ZIP_MEMBERS:  # before they are listed, which is what takes time
        raise UnreadableFile(f"this is an archive of more than {MAX_ZIP_MEMBERS:,} files. {_UNPACK}")
    try:
        archive = ZipFile(io.BytesIO(data))
    except Exception:  # damage surfaces as BadZipFile, UnicodeError, struct.error and more
        raise UnreadableFile(f"this is a damaged or incomplete Word file or zip. {AS_TEXT}") from None
    names = archive.namelist()
    if body := next(filter(_WORD_BODY.fullmatch, names), None):
        return archive, body
    known = (what for member, what in _BY_MEMBER.items() if any(re.fullmatch(member, n) for n in names))
    raise UnreadableFile(next(known, f"this is a zip archive. {_UNPACK}"))
