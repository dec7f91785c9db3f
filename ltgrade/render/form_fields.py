"""Which input a part gets in a page, and the hint beside it."""

from dataclasses import dataclass, field
from typing import Any

from ltgrade import answers
from ltgrade.answers import boxes
from ltgrade.answers.boxes import Grid
from ltgrade.answers.kinds.base import DIMENSION, NAMES, SIZE, UNIT
from ltgrade.bank.shown import ShownOption, ShownPart
from ltgrade.render.hints import hint_for


@dataclass(frozen=True)
class FormField:
    label: str
    widget: str  # one that the page does not know is a line of text
    is_ticked: bool  # if not, any options are only listed
    hint: str
    options: tuple[ShownOption, ...]
    shape: dict[str, Any] = field(hash=False)  # size, dimension and names, for the script
    unit: str = ""
    boxes: tuple[str, ...] = ()  # the label of each, if its items have boxes of their own
    boxes_hint: str = ""
    grid: Grid | None = None  # if its boxes stand in rows and columns

    def in_boxes(self, value: str) -> list[str] | None:
        """What each box holds, or None if `value` is shown on one line."""
        return boxes.split(value, len(self.boxes), self.shape.get("columns", 0)) if self.boxes else None


def form_field(part: ShownPart) -> FormField:
    spec, kind = part.spec, answers.kind_of(part.spec)
    shape = {"size": spec[SIZE] or len(spec[NAMES]), "dimension": spec[DIMENSION], "names": spec[NAMES]}
    if grid := kind.grid(spec):
        shape = {"size": len(grid.labels), "names": grid.labels, "columns": grid.columns}
    given = {key: value for key, value in shape.items() if value}
    names = grid.labels if grid else spec[NAMES] if kind.box_hint(spec) else ()
    # Boxes give way to one line for an answer that they cannot hold, and the paper's notes leave that out.
    hint = f"{hint_for(spec, 'file')}. {kind.line_note(spec)}" if names else hint_for(spec, "page")
    return FormField(
        part.label,
        kind.widget,
        kind.is_ticked,
        hint,
        part.options,
        given,
        spec[UNIT],
        names,
        hint_for(spec, "page") if names else "",
        grid,
    )
