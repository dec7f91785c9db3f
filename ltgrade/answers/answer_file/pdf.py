"""The fields of a filled-in PDF."""

import io
import json
import logging
from collections import defaultdict
from typing import Any

from ltgrade.answers.answer_file.content import Collector, UnreadableFile, label_of
from ltgrade.answers.parts import checked_spec, spec_from_json

_INSTEAD = "Fill in the fields and use Save, not Print or Export; or hand in the text answer file."
_WRITTEN_ON_TOP = ("/FreeText", "/Ink", "/Text", "/Stamp")


def read_pdf(data: bytes, found: Collector) -> None:
    values, written_on = _fields(data)
    ticked: dict[str, list[str]] = defaultdict(list)
    for name, value in values:
        label, _, letter = name.rpartition(".")
        if name == "specs":
            _add_specs(value, found)
        elif label_of(label) and len(letter) == 1:
            ticked[label] += [letter] if value else []
        else:
            found.add(name, value)
    for label, letters in ticked.items():
        found.add(label, ", ".join(sorted(set(letters))))
    if not found.answers:
        raise UnreadableFile(
            f"this PDF has no answer fields: it was flattened, printed or scanned. {_INSTEAD}"
        )
    if not any(found.answers.values()):
        raise UnreadableFile(f"every field of this PDF is empty. {_INSTEAD}")
    if written_on:
        for label in found.answers:
            found.near(label, "text or ink", "on the page, outside the fields")


def _fields(data: bytes) -> tuple[list[tuple[str, str]], bool]:
    """Names and values, and whether anything was written on top of the pages."""
    from pypdf import PdfReader

    if not (log := logging.getLogger("pypdf")).handlers:
        log.addHandler(logging.NullHandler())
    try:
        reader = PdfReader(io.BytesIO(data))
        annotations = [item.get_object() for page in reader.pages for item in page.annotations or ()]
        fields = reader.get_fields() or {}
        values = [(name, _text(field.get("/V"))) for name, field in fields.items()]
        # Some viewers update only what is on the page, or drop the form's own list of fields.
        values += [_widget(item) for item in annotations if item.get("/Subtype") == "/Widget"]
        return values, any(item.get("/Subtype") in _WRITTEN_ON_TOP for item in annotations)
    except Exception:  # a damaged file makes pypdf raise almost anything
        raise UnreadableFile(f"this PDF is damaged or has a password. {_INSTEAD}") from None


def _widget(widget: Any) -> tuple[str, str]:
    chain = [widget]
    while "/Parent" in chain[-1] and len(chain) < 8:
        chain.append(chain[-1]["/Parent"].get_object())
    name = ".".join(str(node["/T"]) for node in reversed(chain) if "/T" in node)
    value = next((node["/V"] for node in chain if "/V" in node), None)
    return name, _text(widget.get("/AS")) or _text(value)


def _text(value: Any) -> str:
    from pypdf.generic import NameObject, StreamObject

    value = None if value is None else value.get_object()
    if isinstance(value, NameObject):
        return "" if value == "/Off" else value[1:]
    if isinstance(value, StreamObject):
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8", "replace")
    return value.replace("\r\n", "\n").replace("\r", "\n") if isinstance(value, str) else ""


def _add_specs(text: str, found: Collector) -> None:
    """They only serve `check`, so damaged ones are passed over."""
    try:
        for label, data in json.loads(text).items():
            spec = checked_spec(spec_from_json(data))
            if label_of(label) == label:
                found.specs[label] = spec
    except (ValueError, TypeError, AttributeError, ArithmeticError, RecursionError):
        return
