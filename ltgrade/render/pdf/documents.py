"""The HTML and CSS of each kind of PDF."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Literal

from markupsafe import Markup

from ltgrade.answers import KINDS
from ltgrade.answers.kinds.base import UNIT
from ltgrade.bank.outcomes import WorkedPart
from ltgrade.bank.shown import ShownPart, ShownProblem
from ltgrade.release.assignment import Assignment, PageStyle
from ltgrade.release.boxes import EXTRA, ID, NAME, Box
from ltgrade.release.page_code import PageCode
from ltgrade.release.pen_answers import pen_answer
from ltgrade.release.sheet import Sheet
from ltgrade.render.hints import hint_for, paper_notes, pen_hint, pen_notes
from ltgrade.render.markdown import plain_text
from ltgrade.render.pdf.arrangement import arrange, room_on
from ltgrade.render.pdf.form import Form, fields_of, form_of
from ltgrade.render.pdf.pen import PenSheet, description
from ltgrade.render.pdf.pictures import BLANK, print_html
from ltgrade.render.templates import template
from ltgrade.support.resources import data_folder
from ltgrade.support.wording import plural

Answering = Literal["file", "fields", "pen"]

_BLOCK = re.compile(r"<(p|ul|ol|table|figure|pre|blockquote|h\d|hr)\b")
_ROW_CHARACTERS = 72  # options that are this short, all told, share one line
_OPTION_GAP, _TINY_OPTION = 8, 8  # characters; tiny options run on, however many they are


@dataclass(frozen=True)
class Document:
    html: str
    css: str
    course_css: str = ""
    form: Form | None = None
    pen: PenSheet | None = None
    photos: Mapping[str, Path] = field(default_factory=dict)  # JPEG files, by their address in `html`


@dataclass(frozen=True)
class Poll:
    """One question to project."""

    problem: ShownProblem
    part: ShownPart
    worked: WorkedPart
    right: frozenset[str]  # letters


@dataclass(frozen=True)
class Slide:
    poll: Poll
    number: int
    shows_answer: bool
    size: int  # of the type, in points


def paper(sheet: Sheet, answering: Answering) -> Document:
    html = _fill("paper.html", sheet=sheet, answering=answering, worked=None)
    form = form_of(sheet) if answering == "fields" else None
    return Document(html, own_css(sheet.style, sheet.large_print), sheet.style.css, form)


def pen_paper(sheet: Sheet, padded: bool = False) -> Document:
    """With bubbles, boxes and codes. A `padded` one ends with a page for rough work."""
    digits = range(sheet.style.id_digits if sheet.is_copy else 0)
    id_columns = [[Box(ID, "id", str(digit), place) for digit in range(10)] for place in digits]
    name_box = Box(NAME, "writing")
    boxes = [name_box, *chain(*id_columns), *chain(*(pen_answer(part).boxes for part in sheet.parts()))]
    values = {
        "sheet": sheet,
        "answering": "scan",
        "worked": None,
        "name_box": name_box,
        "id_columns": id_columns,
    }
    css = own_css(sheet.style, sheet.large_print) + _css("pen.css")
    code = PageCode.of(
        sheet.assignment,
        sheet.student,
        _fill("paper.html", code="", padded=False, **values) + css + sheet.style.css,
    )
    html = _fill("paper.html", code=code.printing, padded=padded, **values)
    pen = PenSheet(code, sheet.student, sheet.paper, {description(box): box for box in boxes})
    return Document(html, css, sheet.style.css, pen=pen)


def extra_sheet(assignment: Assignment, number: int) -> Document:
    sides = [(Box(NAME, "writing", item=side), Box(EXTRA, "writing", item=side)) for side in range(2)]
    values = {"title": assignment.title, "number": number, "sides": sides}
    css = own_css(assignment.style) + _css("pen.css")
    code = PageCode.of(
        assignment.id, f"extra sheet {number}", _fill("extra-sheet.html", code="", **values) + css
    )
    pen = PenSheet(code, "", "", {description(box): box for box in chain(*sides)})
    return Document(_fill("extra-sheet.html", code=code.printing, **values), css, pen=pen)


def solutions(sheet: Sheet, worked: Mapping[str, WorkedPart]) -> Document:
    html = _fill("paper.html", sheet=sheet, answering="file", worked=worked)
    return Document(html, own_css(sheet.style, sheet.large_print), sheet.style.css)


def titled(body: str, title: str, style: PageStyle, large_print: bool) -> Document:
    html = _fill("document.html", body=Markup(body), title=title)
    return Document(html, own_css(style, large_print), style.css)


def slides(title: str, course: str, shown: Sequence[Slide], style: PageStyle) -> Document:
    html = _fill("slides.html", title=title, footer=" · ".join(filter(None, (course, title))), slides=shown)
    return Document(html, _css("print.css") + _css("slides.css"), style.css)


def own_css(style: PageStyle, large_print: bool = False) -> str:
    size = f"@page {{ size: {style.paper} }}\n"
    return _css("print.css") + size + (_css("large-print.css") if large_print else "")


def _fill(name: str, **values: object) -> str:
    return template(f"pdf/{name}").render(
        typeset=print_html,
        run_in=_run_in,
        arrange=arrange,
        room_on=room_on,
        note=_note,
        worth=_worth,
        hint_for=_hint_for,
        paper_notes=paper_notes,
        fields_of=fields_of,
        grid_of=lambda part: KINDS[part.spec.kind].grid(part.spec),
        unit_of=lambda part: part.spec[UNIT],
        fits_a_row=_fits_a_row,
        blank=BLANK,
        pen_answer=pen_answer,
        pen_hint=pen_hint,
        pen_notes=pen_notes,
        description=description,
        **values,
    )


def _run_in(opening: Markup, markdown: str, ending: Markup | None = None, inline: bool = False) -> Markup:
    """Typeset with `opening` at the start of its first paragraph and `ending` at the end of its last."""
    html = str(print_html(markdown, inline)).strip()
    if not _BLOCK.match(html):
        html = f"<p>{html}</p>"
    start = f"<p>{opening}"
    html = start + html[3:] if html.startswith("<p>") else f"{start}</p>{html}"
    if ending and html.endswith("</p>") and not html.endswith("</span></p>"):
        html = f"{html[:-4]} {ending}</p>"
    elif ending:
        html += f"<p>{ending}</p>"
    return Markup(html)


def _note(text: str) -> str:
    """With a printer's quotation marks."""
    return re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’")


def _hint_for(part: ShownPart, boxed: bool) -> str:
    hint = hint_for(part.spec, "boxes" if boxed else "file")
    return hint.replace(" ", "\xa0", 1)  # so that no line ends in "[a"


def _worth(points: Fraction) -> str:
    return plural(points, "point").replace(" ", "\xa0")


def _fits_a_row(part: ShownPart) -> bool:
    lengths = [_length(option.text) for option in part.options]
    return max(lengths) <= _TINY_OPTION or sum(lengths) + _OPTION_GAP * len(lengths) <= _ROW_CHARACTERS


@lru_cache(maxsize=2048)
def _length(markdown: str) -> int:
    is_block = "\n" in markdown.strip() or "$$" in markdown
    return _ROW_CHARACTERS if is_block else len(plain_text(markdown))


@cache
def _css(name: str) -> str:
    return (data_folder("templates") / "pdf" / name).read_text(encoding="utf-8")
