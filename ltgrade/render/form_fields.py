"""Which input a part gets in a page, and the hint beside it."""

from dataclasses import dataclass
from typing import Any

from ltgrade import answers
from ltgrade.answers import boxes
from ltgrade.answers.kinds.base import ALLOW_NONE, DIMENSION, NAMES, SIZE, UNIT
from ltgrade.answers.spec import Spec
from ltgrade.bank.shown import ShownOption, ShownPart

_TICKING = {"one": "Choose one", "many": "Tick all that apply", "yes-no": "Choose one"}


@dataclass(frozen=True)
class FormField:
    label: str
    widget: str  # one that the page does not know is a line of text
    is_ticked: bool  # if not, any options are only listed
    hint: str
    options: tuple[ShownOption, ...]
    shape: dict[str, Any]  # size, dimension and names, for the script
    unit: str = ""
    boxes: tuple[str, ...] = ()  # the label of each, if its items have boxes of their own
    boxes_hint: str = ""

    def in_boxes(self, value: str) -> list[str] | None:
        """What each box holds, or None if `value` is shown on one line."""
        return boxes.split(value, len(self.boxes)) if self.boxes else None


def form_field(part: ShownPart) -> FormField:
    spec, kind = part.spec, answers.kind_of(part.spec)
    shape = {"size": spec[SIZE] or len(spec[NAMES]), "dimension": spec[DIMENSION], "names": spec[NAMES]}
    # A description says how to type the answer, which does not apply to ticking, then how it is marked.
    typing, separator, marking = answers.describe(spec).partition("; ")
    hint = _TICKING.get(kind.widget, f"Type {typing}") + separator + marking
    hint = hint if hint.endswith(".") else f"{hint}."
    given = {key: value for key, value in shape.items() if value}
    each = kind.describe_box(spec)
    boxes_hint = each and f"In each box, type {each}{_or_none(spec, ' in the first')}."
    names = spec[NAMES] if each else ()
    return FormField(
        part.label, kind.widget, kind.is_ticked, hint, part.options, given, spec[UNIT], names, boxes_hint
    )


def printed_hint(spec: Spec, with_unit: bool = True) -> str:
    """What stands in brackets after a question on paper."""
    each = answers.kind_of(spec).describe_box(spec)
    hint = f"{', '.join(spec[NAMES])}: each {each}{_or_none(spec)}" if each else answers.describe(spec)
    return f"{hint}; {UNIT.to_hint(spec[UNIT])}" if spec[UNIT] and with_unit else hint


def _or_none(spec: Spec, where: str = "") -> str:
    return f'; or "none"{where} if there is none' * spec[ALLOW_NONE]
