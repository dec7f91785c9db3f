"""The gallery: one offline page with a variant of each problem and its solution, for staff to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ltgrade.bank.books import BOOKS, cited
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.problem import Problem
from ltgrade.bank.problem_file import DIFFICULTIES
from ltgrade.render.assets import offline_script, with_styles
from ltgrade.render.hints import hint_for
from ltgrade.render.templates import template
from ltgrade.support.errors import InputError
from ltgrade.support.progress import with_progress
from ltgrade.support.resources import data_folder

STYLES = ("page/base.css", "page/paper.css", "gallery/gallery.css")
SCRIPTS = ("gallery/gallery.js",)
SEED = "1"  # that of `ltgrade preview`


@dataclass(frozen=True)
class _Entry:
    problem: Problem
    is_own: bool
    facets: dict[str, list[str]]  # by filter, the choices that find it
    typeset: Markup = field(default_factory=Markup)
    fault: str = ""


def gallery_html(problems: Sequence[Problem], unread: Sequence[InputError] = ()) -> str:
    """The whole page, with the course's own problems first. `unread` says which files were left out."""
    drawn = with_progress(map(_entry, problems), len(problems), "Typesetting", unit="problem")
    entries = sorted(drawn, key=lambda entry: not entry.is_own)
    page = template("gallery/page.html").render(
        entries=entries, filters=_filters(entries), unread=unread, cited=cited, **offline_script(SCRIPTS)
    )
    return with_styles(page, STYLES)


def _entry(problem: Problem) -> _Entry:
    is_own = data_folder("problems") not in Path(problem.file).resolve().parents
    books = {BOOKS.get(book, book): chapters for book, chapters in problem.taught.items()}
    facets = {
        "Topic": [problem.topic],
        "Difficulty": [problem.difficulty],
        "Chapter": [f"{book} {chapter}" for book, chapters in books.items() for chapter in chapters],
        "Answer": [*problem.kinds, *["construction"] * problem.has_construction],
    }
    try:
        return _Entry(problem, is_own, facets, _typeset(problem))
    except Exception as error:  # whatever is wrong with one problem, the others must be shown
        return _Entry(problem, is_own, facets, fault=str(error) or repr(error))


def _typeset(problem: Problem) -> Markup:
    variant = draw_variant(problem, SEED)
    shown = variant.shown(1)
    worked = {part.name: variant.worked(part.name) for part in shown.parts}
    return Markup(template("gallery/problem.html").render(shown=shown, worked=worked, hint_for=hint_for))


def _filters(entries: Sequence[_Entry]) -> dict[str, list[str]]:
    """Each filter's choices, in the order of its menu."""
    found: dict[str, set[str]] = {}
    for entry in entries:
        for name, choices in entry.facets.items():
            found.setdefault(name, set()).update(filter(None, choices))
    orders: dict[str, Callable[[str], Any]] = {"Difficulty": DIFFICULTIES.index, "Chapter": _chapter_order}
    return {name: sorted(choices, key=orders.get(name, str)) for name, choices in found.items() if choices}


def _chapter_order(choice: str) -> tuple[str, bool, str]:
    """Chapter 2 comes before chapter 10, and appendices last."""
    book, _, chapter = choice.rpartition(" ")
    return book, not chapter.isdigit(), chapter.zfill(2)
