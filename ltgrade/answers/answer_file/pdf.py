"""A PDF: the filled-in paper, or the answer file after it was printed."""

import io
import logging
from typing import Any

from pypdf import PdfReader, apply_configuration
from pypdf.errors import LimitReachedError

from ltgrade.answers.answer_file.content import Collector, UnreadableFile
from ltgrade.answers.answer_file.pdf_fields import read_fields
from ltgrade.answers.answer_file.pdf_pages import TooLarge, read_pages
from ltgrade.answers.answer_file.printout import printed_text

MAX_PAGES = 200
MAX_ANNOTATIONS = 5_000
MAX_STREAM_BYTES = 1_000_000  # unpacked; pictures are never unpacked

_INSTEAD = "Fill in the fields and use Save, not Print or Export; or hand in the text answer file."
_WRITTEN_ON_TOP = ("/FreeText", "/Ink", "/Text", "/Stamp", "/StrikeOut", "/Line", "/Caret")
_PACKINGS = ("zlib", "lzw", "run_length", "brotli", "array_based_stream")
_LIMITS: dict[str, Any] = {
    **{f"{packing}_maximum_output_length": MAX_STREAM_BYTES for packing in _PACKINGS},
    "zlib_maximum_recovery_input_length": 100_000,
    "page_tree_maximum_entries": 2 * MAX_PAGES,
    "form_fields_maximum_entries": MAX_ANNOTATIONS,
    "stream_parsing_work_maximum_count": 200_000,
}

logging.getLogger("pypdf").addHandler(logging.NullHandler())


def read_pdf(data: bytes, found: Collector) -> str | None:
    """Gives `found` the fields. A PDF that has none gives back its text, to be read line by line."""
    try:
        with apply_configuration(**_LIMITS):
            return _read(PdfReader(io.BytesIO(data)), found)
    except UnreadableFile:
        raise
    except (LimitReachedError, TooLarge):
        what = "this PDF has too many pages, or too much on them, to be an answer file."
        raise UnreadableFile(f"{what} {_INSTEAD}") from None
    except Exception:  # a damaged file makes pypdf raise almost anything
        raise UnreadableFile(f"this PDF is damaged or has a password. {_INSTEAD}") from None


def _read(reader: PdfReader, found: Collector) -> str | None:
    if len(reader.pages) > MAX_PAGES:
        raise TooLarge
    annotations: list[Any] = []
    for page in reader.pages:
        annotations += page.annotations or ()
        if len(annotations) > MAX_ANNOTATIONS:
            raise TooLarge
    annotations = [item for item in (item.get_object() for item in annotations) if isinstance(item, dict)]
    is_written_on = any(item.get("/Subtype") in _WRITTEN_ON_TOP for item in annotations)
    read_fields(reader, [item for item in annotations if item.get("/Subtype") == "/Widget"], found)
    if not found.answers:
        if text := printed_text(read_pages(reader), is_written_on, found):
            return text
        what = "this PDF has no answer fields, and no lines such as `1a: 143`"
        raise UnreadableFile(f"{what}: it was flattened, printed or scanned. {_INSTEAD}")
    if not any(found.answers.values()) and not found.doubts:
        typed = " What is written on top of its pages cannot be read." * is_written_on
        raise UnreadableFile(f"every field of this PDF is empty.{typed} {_INSTEAD}")
    if is_written_on:
        for label in found.answers:
            found.near(label, "text or ink", "on the page, outside the fields")
    return None
