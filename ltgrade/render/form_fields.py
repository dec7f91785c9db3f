"""Which input a part gets in a page."""

from dataclasses import dataclass
from typing import Any

from ltgrade import answers
from ltgrade.bank.shown import ShownOption, ShownPart

_TICKING = {"one": "Choose one", "many": "Tick all that apply", "yes-no": "Choose one"}


@dataclass(frozen=True)
class FormField:
    label: str
    widget: str  # one that the page does not know is a line of text
    hint: str
    options: tuple[ShownOption, ...]
    shape: dict[str, Any]  # size, dimension and names, for the script


def form_field(part: ShownPart) -> FormField:
    spec = part.spec
    widget = answers.KINDS[spec.kind].widget
    shape = {"size": spec.size or len(spec.names), "dimension": spec.dimension, "names": spec.names}
    # A description says how to type the answer, which does not apply to ticking, then how it is marked.
    typing, separator, marking = answers.describe(spec).partition("; ")
    hint = _TICKING.get(widget, f"Type {typing}") + separator + marking
    hint = hint if hint.endswith(".") else f"{hint}."
    return FormField(
        part.label, widget, hint, part.options, {key: value for key, value in shape.items() if value}
    )
