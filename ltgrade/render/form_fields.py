"""Which input a part gets in a page."""

from dataclasses import dataclass
from typing import Any

from ltgrade import answers
from ltgrade.answers.kinds.base import DIMENSION, NAMES, SIZE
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


def form_field(part: ShownPart) -> FormField:
    spec, kind = part.spec, answers.kind_of(part.spec)
    shape = {"size": spec[SIZE] or len(spec[NAMES]), "dimension": spec[DIMENSION], "names": spec[NAMES]}
    # A description says how to type the answer, which does not apply to ticking, then how it is marked.
    typing, separator, marking = answers.describe(spec).partition("; ")
    hint = _TICKING.get(kind.widget, f"Type {typing}") + separator + marking
    hint = hint if hint.endswith(".") else f"{hint}."
    given = {key: value for key, value in shape.items() if value}
    return FormField(part.label, kind.widget, kind.is_ticked, hint, part.options, given)
