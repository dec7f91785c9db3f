"""The fields of a filled-in paper, however a viewer left them.

Viewers update the form's list of fields, or the widgets on the pages, or both, so both are read.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.generic import NameObject, StreamObject

from ltgrade.answers.answer_file.content import Collector, label_of
from ltgrade.answers.answer_file.pdf_pages import TooLarge
from ltgrade.answers.parts import checked_spec, spec_from_json

MAX_FIELD_TEXT = 2_000_000  # characters of values and appearances together

# The tooltip outlives the name when pages are copied into another file.
_TOOLTIP = re.compile(r"Answer to (\w+)(?:: (\w+))?")
_NOT_TICKED = ("", "off", "false", "0")
_SHOWS_TEXT = re.compile(rb"(?:[^(\s\\]\s{0,9}\)|[0-9a-fA-F]>)\s{0,9}\]?\s{0,9}T[jJ]")
_RADIO = 1 << 15
_MAX_DEPTH = 8


def read_fields(reader: PdfReader, widgets: list[Any], found: Collector) -> None:
    listed = [field.indirect_reference for field in (reader.get_fields() or {}).values()]
    nodes = {id(node): node for node in (*(field.get_object() for field in listed if field), *widgets)}
    ticked: dict[str, set[str]] = defaultdict(set)
    shown: set[str] = set()
    room = MAX_FIELD_TEXT
    for field in map(_Field, nodes.values()):
        label, option = field.place()
        value = _text(field.inherited("/V"))
        appearance = b"" if value or field.is_button else field.appearance()
        if (room := room - len(value) - len(appearance)) < 0:
            raise TooLarge
        if label == "specs":
            _add_specs(value, found)
        elif not field.is_button:
            found.add(label, value)
            if _SHOWS_TEXT.search(appearance) or (not value and _has_rich_text(field)):
                shown.add(label)
        elif field.is_checkbox(option):
            ticked[label].update([option] if field.is_ticked() else [])
        else:
            for choice in field.choices(option):
                found.add(label, choice)
    for label, letters in ticked.items():
        found.add(label, ", ".join(sorted(letters)))
    for label in shown:
        if found.answers.get(label) == "":
            found.doubts[label] = "Its box shows text, but the viewer saved no value. Type it again."


class _Field:
    """A field or a widget, with those above it from which it inherits."""

    def __init__(self, node: Any) -> None:
        self.node, self.chain = node, [node]
        while len(self.chain) < _MAX_DEPTH and isinstance(parent := _entry(self.chain[-1], "/Parent"), dict):
            self.chain.append(parent)
        self.tooltip = _TOOLTIP.fullmatch(_text(_entry(node, "/TU")))
        kind = self.inherited("/FT")
        has_states = bool(self.tooltip and self.tooltip[2]) or isinstance(self.inherited("/V"), NameObject)
        self.is_button = kind == "/Btn" or (kind is None and has_states)

    def inherited(self, key: str) -> Any:
        return next((node[key] for node in self.chain if key in node), None)

    def place(self) -> tuple[str, str]:
        """The label or heading, and the option if this is the button of one."""
        if self.tooltip and label_of(self.tooltip[1]):
            return self.tooltip[1], self.tooltip[2] or ""
        name = ".".join(_text(node["/T"]) for node in reversed(self.chain) if "/T" in node)
        label, _, letter = name.rpartition(".")
        return (label, letter) if label_of(label) and len(letter) == 1 else (name, "")

    def is_checkbox(self, option: str) -> bool:
        is_radio = int(self.inherited("/Ff") or 0) & _RADIO
        return len(option) == 1 and "/T" in self.node and not is_radio

    def is_ticked(self) -> bool:
        states = (_state(_entry(self.node, key)) for key in ("/AS", "/V"))
        return any(state.lower() not in (*_NOT_TICKED, "no") for state in states)

    def choices(self, option: str) -> Iterator[str]:
        """What a radio button shows as chosen, and what its group says. They differ in a broken file."""
        shown, value = _state(_entry(self.node, "/AS")), _state(self.inherited("/V"))
        yield shown and (option or shown)
        own_states = _entry(_entry(self.node, "/AP") or {}, "/N") or {}
        if value and option and (value == shown or f"/{value}" in own_states):
            yield option
        elif not value.isdigit():
            yield value
        elif isinstance(options := self.inherited("/Opt"), list):  # some programs number the states
            yield _state(options[int(value)])

    def appearance(self) -> bytes:
        drawing = _entry(_entry(self.node, "/AP") or {}, "/N")
        return drawing.get_data() if isinstance(drawing, StreamObject) else b""


def _entry(node: Any, key: str) -> Any:
    return node[key] if key in node else None  # noqa: SIM401 (`get` would not follow a reference)


def _has_rich_text(field: _Field) -> bool:
    return bool(re.sub("<[^<>]*>", "", _text(field.inherited("/RV"))).strip())


def _state(value: Any) -> str:
    """A button's state, which should be a name, though some programs write it as a string."""
    state = _text(value).removeprefix("/")
    return "" if state.lower() == "off" else state


def _text(value: Any) -> str:
    value = None if value is None else value.get_object()
    if isinstance(value, StreamObject):
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8", "replace")
    if isinstance(value, NameObject):
        return "" if value == "/Off" else value[1:]
    if isinstance(value, (int, float)):
        return str(value)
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
