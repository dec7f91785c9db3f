"""A paper as one HTML file that is also its answer form, and its solutions."""

import hashlib
from collections.abc import Mapping
from typing import Any

from ltgrade.bank.outcomes import WorkedPart
from ltgrade.release.sheet import Sheet
from ltgrade.render.answer_sheet import answer_file
from ltgrade.render.assets import offline_script, with_styles
from ltgrade.render.figures.compact import without_repeats
from ltgrade.render.form_fields import form_field
from ltgrade.render.hints import paper_notes
from ltgrade.render.templates import template

STYLES = ("page/base.css", "page/paper.css", "page/steps.css")
SCRIPTS = (
    "page/fields.js",
    "page/boxes.js",
    "page/warnings.js",
    "page/pads.js",
    "page/steps.js",
    "page/form.js",
)
# Files that an offline paper holds only if it has one of these.
_ONLY_FOR = {
    "page/boxes.js": {"boxes"},
    "page/pads.js": {"points", "signs"},
    "page/steps.js": {"ordering"},
    "page/steps.css": {"ordering"},
}


def paper_html(sheet: Sheet) -> str:
    """It works offline, and its own policy forbids it any request."""
    context = form_context(sheet)
    fields = context["fields"].values()
    inputs = {field.widget for field in fields} | {"boxes" for field in fields if field.boxes}
    page = template("page/paper.html").render(context, **offline_script(_needed(SCRIPTS, inputs)))
    return with_styles(page, _needed(STYLES, inputs))


def solutions_html(sheet: Sheet, worked: Mapping[str, WorkedPart]) -> str:
    """The solutions page, given the worked answer for each label."""
    page = template("page/solutions.html").render(sheet=sheet, worked=worked, script_source="'none'")
    return with_styles(without_repeats(page), _needed(STYLES, set()))


def _needed(names: tuple[str, ...], inputs: set[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name not in _ONLY_FOR or _ONLY_FOR[name] & inputs)


def form_context(sheet: Sheet, values: Mapping[str, str] | None = None) -> dict[str, Any]:
    """What `page/paper.html` needs, with `values` (by label) already filled in."""
    return {
        "sheet": sheet,
        "fields": {part.label: form_field(part) for part in sheet.parts()},
        "typing_notes": paper_notes(sheet.parts(), "page"),
        "values": values or {},
        "draft_keys": _draft_keys(sheet),
        "blank_file": answer_file(sheet),
        "file_name": f"{sheet.assignment}-{sheet.student}.txt",
    }


def _draft_keys(sheet: Sheet) -> dict[str, str]:
    """Where the browser keeps each label's draft. A draft outlives a change to another problem."""
    keys = {}
    for problem in sheet.as_issued or sheet.problems:
        for part in problem.parts:
            asked = [problem.text, part.ask, *(option.text for option in part.options)]
            digest = hashlib.sha256(ascii(asked).encode()).hexdigest()[:12]
            keys[part.label] = f"ltgrade draft {sheet.assignment} {sheet.student} {part.label} {digest}"
    return keys
