"""Bytes to answers. The format is told by the content; the name only settles how YAML lists are read."""

import re
from dataclasses import replace

from ltgrade.answers.answer_file.content import AnswerFile, Collector, UnreadableFile
from ltgrade.answers.answer_file.formats import AS_TEXT, NOT_TEXT, TYPE_IT, format_of, refusal_of
from ltgrade.answers.answer_file.lines import read_lines
from ltgrade.answers.answer_file.structured import read_braced
from ltgrade.support.text import decode

MAX_BYTES = 20_000_000
MAX_TEXT_BYTES = 1_000_000
MAX_LINES = 10_000
MAX_SIGNS = 40_000  # backslashes, commas and opening brackets, which is what takes time to read
MAX_RTF = 200_000  # characters, without embedded data

_LONG_GAP = re.compile(r"(?<![^\S\n])([^\S\n]{100})[^\S\n]+")
_PREAMBLE = re.compile(r"\A(?:[ \t]*(?:#.*|---)?\n)*")
_WEB_PAGE = re.compile(r"\s*<(!doctype html|html)", re.IGNORECASE)
_RTF_SHIFTED = re.compile(
    r"\\(super|sub)(?![a-z]) ?(.{0,400}?)(?=\\nosupersub|\\super0|\\sub0|\\plain|\\par(?![a-z])|\\\n|\})",
    re.DOTALL,
)
_RTF_DATA = re.compile(r"(?<![0-9a-f\n])[0-9a-f\n]{5000,}")  # a picture or a theme
_MAX_SHIFTED = 2_000
_RTF_STRUCK = re.compile(r"\\strike(?:d1)?(?![a-z0-9])")
_STRUCK = "(crossed out) "


def read_answer_file(data: bytes, name: str = "") -> AnswerFile:
    """Never raises: what cannot be read comes back as `unreadable`, with the cure."""
    found = Collector()
    try:
        _read(data, name, found)
    except UnreadableFile as error:
        return replace(found.result(), answers={}, doubts={}, unreadable=str(error))
    return found.result()


def _read(data: bytes, name: str, found: Collector) -> None:
    form = format_of(data)
    if form == "other":
        raise UnreadableFile(refusal_of(data))
    if len(data) > (most := MAX_TEXT_BYTES if form == "text" else MAX_BYTES):
        raise UnreadableFile(f"this is larger than {most // 1_000_000} MB. {TYPE_IT}")
    # The libraries are slow to import, and most files need neither.
    if form == "pdf":
        from ltgrade.answers.answer_file.pdf import read_pdf

        if (text := read_pdf(data, found)) is None:
            return
    elif form == "zip":
        from ltgrade.answers.answer_file.word import word_text

        text = word_text(data)
    else:
        text = _text(data)
    _check_size(text)
    text = _LONG_GAP.sub(r"\1", text)
    body = _PREAMBLE.sub("", text).strip()
    if not (body.startswith(("{", "[")) and read_braced(body, found)):
        read_lines(text, found, is_yaml=name.lower().endswith((".yaml", ".yml")))


def _text(data: bytes) -> str:
    text = decode(data)
    if text is None:
        raise UnreadableFile(NOT_TEXT)
    if _WEB_PAGE.match(text):
        raise UnreadableFile(
            "this is a web page. Use the paper's button to save your answers, and hand in that file."
        )
    return _from_rtf(text) if text.lstrip().startswith("{\\rtf") else text


def _check_size(text: str) -> None:
    if not text.strip():
        raise UnreadableFile("this file is empty. Save your answers, and hand it in again.")
    if len(text) > MAX_TEXT_BYTES:
        raise UnreadableFile(f"this has more than {MAX_TEXT_BYTES:,} characters. {TYPE_IT}")
    if sum(map(text.count, "\\,[{")) > MAX_SIGNS:
        raise UnreadableFile(f"this has more than {MAX_SIGNS:,} commas, brackets and backslashes. {TYPE_IT}")
    if text.count("\n") > MAX_LINES:
        raise UnreadableFile(f"this has more than {MAX_LINES:,} lines. {TYPE_IT}")


def _from_rtf(text: str) -> str:
    from striprtf.striprtf import rtf_to_text

    text = _RTF_DATA.sub(" (data) ", text)
    if len(text) > MAX_RTF or text.count("\\su") > _MAX_SHIFTED or sum(map(text.count, "\\{")) > MAX_SIGNS:
        raise UnreadableFile(f"this rich text file is too large. {AS_TEXT}")
    # Dropping the formatting would turn a raised 2^10 into 210, and bring back what was crossed out.
    text = _RTF_SHIFTED.sub(lambda match: f"{'^' if match[1] == 'super' else '_'}\\{{{match[2]}\\}}", text)
    text = _RTF_STRUCK.sub(lambda _: f"\\strike {_STRUCK}", text)
    try:
        return str(rtf_to_text(text, errors="replace"))  # type: ignore[no-untyped-call]
    except (ValueError, LookupError, TypeError, OverflowError):
        raise UnreadableFile(f"this rich text file is damaged. {AS_TEXT}") from None
