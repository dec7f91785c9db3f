"""A student's feedback: each question, their answer, how it was read and marked, and the solution."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ltgrade.answers import Unreadable, kind_of, read
from ltgrade.bank.shown import ShownOption
from ltgrade.grading.disclosure import Told, ToldPart
from ltgrade.release.dates import format_moment
from ltgrade.render.assets import bundle, with_styles
from ltgrade.render.figures.compact import without_repeats
from ltgrade.render.markdown import screen_html
from ltgrade.render.own_work import data_address, shown_files
from ltgrade.render.templates import template
from ltgrade.render.written import Maths, written_html
from ltgrade.support.sums import exact_sum
from ltgrade.support.wording import format_points, plural

STYLES = ("page/base.css", "feedback/screen.css")
RESPONSE_SHOWN = 20_000

_BADGES = {  # by verdict: the tone and the sign
    "correct": ("good", "✓"),
    "partial": ("warn", "◐"),
    "incorrect": ("bad", "×"),
    "blank": ("plain", "–"),
    "void": ("plain", "✓"),
    "by hand": ("plain", "?"),
    "waiting": ("warn", "?"),
    "": ("warn", "?"),
}


def feedback_pieces(told: Told) -> Iterator[str | bytes]:
    """One file that works offline, with no script."""
    page = template("feedback/page.html").render(_context(told, screen_html))
    yield with_styles(without_repeats(page), STYLES)


def feedback_body(told: Told) -> Markup:
    """The content alone, for a page that links to `STYLES` itself."""
    return Markup(template("feedback/body.html").render(_context(told, screen_html)))


def body_of(page: str) -> Markup:
    """The same, from a page that `feedback_pieces` made."""
    return Markup(page.partition('<main class="page">')[2].rpartition("</main>")[0])


def feedback_pdf(told: Told) -> bytes:
    from ltgrade.render.pdf import document_pdf, formula_image, print_html

    photos: dict[str, Path] = {}

    def address(jpeg: Path) -> str:
        """A short one, since the standard library keeps the last hundred addresses that it has parsed."""
        photos[name := f"photo:{len(photos)}"] = jpeg
        return name

    body = Markup(template("feedback/body.html").render(_context(told, print_html, formula_image, address)))
    style = told.sheet.style
    style = replace(style, css=str(bundle(("feedback/print.css",))) + style.css)
    title = f"{told.sheet.title}: feedback for {told.sheet.student}"
    return document_pdf(body, title, style, told.sheet.large_print, photos)


def _context(
    told: Told,
    typeset: Callable[..., Any],
    maths: Maths | None = None,
    address: Callable[[Path], str] = data_address,
) -> dict[str, Any]:
    late = told.lateness
    return {
        "told": told,
        "sheet": told.sheet,
        "handed_in": format_moment(late.time) if late and late.time else "",
        "badges": _BADGES,
        "longest": RESPONSE_SHOWN,
        "rows_read": _rows_read,
        "offered": _offered,
        "parts_of": lambda problem: [told.parts[p.label] for p in problem.parts if p.label in told.parts],
        "out_of": _out_of,
        "typeset": typeset,
        "written": partial(written_html, maths=maths),
        "sheets": list(shown_files(told.release_folder, told.sheets, maths, address)),
        "files_of": lambda part: shown_files(told.release_folder, part.attachments, maths, address),
    }


def _rows_read(part: ToldPart) -> str:
    """A matrix or a derivation as Markdown, since rows on one line are hard to compare with the key."""
    spec, kind = part.shown.spec, kind_of(part.shown.spec)
    if not (kind.grid(spec) or kind.is_multiline):
        return ""
    try:
        return kind.typeset_reading(read(part.reading, spec), spec)
    except Unreadable:
        return ""


def _offered(part: ToldPart) -> list[ShownOption]:
    """Where the order is the answer, the options that were picked come first, in the student's order."""
    picked = part.reading.split(", ") if kind_of(part.shown.spec).ordered else []
    places = {letter: place for place, letter in enumerate(picked)}
    return sorted(part.shown.options, key=lambda option: places.get(option.letter, len(picked)))


def _out_of(worth: Fraction, parts: Sequence[ToldPart]) -> str:
    earned = [part.points for part in parts if part.points is not None]
    return _points_text(exact_sum(earned).as_integer_ratio() if earned else None, worth.as_integer_ratio())


@lru_cache(maxsize=1024)  # by ratios, as fractions are slow to hash
def _points_text(earned: tuple[int, int] | None, worth: tuple[int, int]) -> str:
    prefix = f"{format_points(Fraction(*earned)).replace('-', '−')} of " if earned else ""
    return prefix + plural(Fraction(*worth), "point")
