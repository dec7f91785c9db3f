"""A student's feedback: each question, their answer, how it was read and marked, and the solution."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from ltgrade.bank.outcomes import WorkedPart
from ltgrade.bank.shown import ShownPart, ShownProblem
from ltgrade.grading.marks import PartMark, ReviewItem, StudentMarks, total
from ltgrade.grading.paper import MarkedPaper, MarkedQuestion
from ltgrade.release.assignment import Assignment
from ltgrade.release.dates import format_moment
from ltgrade.render.fonts import maths_font_css
from ltgrade.render.markdown import screen_html
from ltgrade.render.templates import template
from ltgrade.support.points import format_points
from ltgrade.support.resources import data_folder

STYLES = ("page/base.css", "feedback/screen.css")
RESPONSE_SHOWN = 20_000

_VERDICTS = {
    "correct": ("Correct", "good", "✓"),
    "partial": ("Partly right", "warn", "◐"),
    "incorrect": ("Incorrect", "bad", "×"),
    "blank": ("Not answered", "plain", "–"),
    "void": ("Points given to everyone", "plain", "✓"),
}
_WAITING = ("Waiting for a person", "warn", "?")
_HEAD_END = "</style>"


@dataclass(frozen=True)
class Feedback:
    """All that a feedback page shows. Without `solutions` it has verdicts only: nothing that tells a key."""

    assignment: Assignment
    student: StudentMarks
    paper: MarkedPaper
    review: Sequence[ReviewItem] = ()
    solutions: bool = True


@dataclass(frozen=True, slots=True)
class _Part:
    shown: ShownPart
    mark: PartMark
    is_marked: bool
    verdict: str
    tone: str
    sign: str
    points: str
    response: str
    reading: str  # empty where it adds nothing to the response
    message: str
    advice: str  # Markdown
    worked: WorkedPart | None
    picked: frozenset[str]  # letters


@dataclass(frozen=True, slots=True)
class _Problem:
    shown: ShownProblem
    points: str
    parts: list[_Part]


def feedback_html(feedback: Feedback) -> str:
    """One file that works offline, with no script."""
    return "".join(piece if isinstance(piece, str) else piece.decode() for piece in feedback_pieces(feedback))


def feedback_pieces(feedback: Feedback) -> Iterator[str | bytes]:
    """`feedback_html` in pieces. The styles and the font are most of it, and are encoded only once."""
    page = template("feedback/page.html").render(_context(feedback, screen_html))
    head, _, body = page.partition(_HEAD_END)
    yield head
    yield _styles("<math" in body)
    yield _HEAD_END + body


def feedback_body(feedback: Feedback) -> Markup:
    """The content alone, for a page that links to `STYLES` itself."""
    return Markup(template("feedback/body.html").render(_context(feedback, screen_html)))


def feedback_pdf(feedback: Feedback) -> bytes:
    from ltgrade.render.pdf import document_pdf, print_html

    body = Markup(template("feedback/body.html").render(_context(feedback, print_html)))
    style = feedback.assignment.style
    style = replace(style, css=_read("feedback/print.css") + style.css)
    title = f"{feedback.assignment.title}: feedback for {feedback.student.id}"
    return document_pdf(body, title, style, feedback.student.id in feedback.assignment.large_print)


def _read(name: str) -> str:
    return (data_folder("templates") / name).read_text(encoding="utf-8")


@cache
def _styles(with_maths: bool) -> bytes:
    return ("".join(map(_read, STYLES)) + (maths_font_css() if with_maths else "")).encode()


def _context(feedback: Feedback, typeset: Callable[..., Any]) -> dict[str, Any]:
    student, late = feedback.student, feedback.student.lateness
    return {
        "assignment": feedback.assignment,
        "student": student,
        "large_print": student.id in feedback.assignment.large_print,
        "handed_in": format_moment(late.time) if late and late.time else "",
        "waiting": [mark.label for mark in student.parts if mark.needs_review and not student.by_hand],
        # The reasons themselves may name a classmate, so they stay with the TAs.
        "concerns": {item.concern for item in feedback.review},
        "problems": [_problem(question, feedback) for question in feedback.paper.questions],
        "typeset": typeset,
    }


def _problem(question: MarkedQuestion, feedback: Feedback) -> _Problem:
    shown = question.question.shown
    parts = [_part(question, *pair, feedback) for pair in zip(shown.parts, question.marks, strict=True)]
    earned = format_points(total(question.marks)) if feedback.student.parts else None
    return _Problem(shown, _out_of(earned, format_points(shown.points)), parts)


def _part(question: MarkedQuestion, shown: ShownPart, mark: PartMark, feedback: Feedback) -> _Part:
    is_marked, is_waiting = bool(feedback.student.parts), mark.needs_review
    verdict, tone, sign = _VERDICTS.get(mark.status, _WAITING)
    if is_waiting and feedback.student.by_hand:
        verdict, tone = "Marked by hand", "plain"
    elif mark.followed and mark.status == "correct":
        verdict = "Correct by follow-through"
    tells = feedback.solutions and mark.status not in ("fault", "void")
    # Why a part is held, or its key failed, is between the TAs and the author, and may quote a key.
    says = mark.status in ("invalid", "void") or (feedback.solutions and not is_waiting)
    is_echo = mark.is_written or "".join(mark.reading.split()) == "".join(mark.response.split())
    return _Part(
        shown,
        mark,
        is_marked,
        verdict,
        tone,
        sign,
        _out_of(
            format_points(mark.points) if is_marked and not is_waiting else None, format_points(mark.worth)
        ),
        mark.response[:RESPONSE_SHOWN],
        "" if is_echo else mark.reading,
        _with_code(mark.message) if says and mark.message else "",
        question.feedback.get(mark.label, "") if tells else "",
        question.worked(shown.name) if tells else None,
        frozenset(mark.reading.replace(",", " ").split()) if mark.options else frozenset(),
    )


def _with_code(message: str) -> Markup:
    """Plain text, in which `this` quotes the student."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(message)))


def _out_of(earned: str | None, worth: str) -> str:
    points = f"{worth} point{'' if worth == '1' else 's'}"
    return points if earned is None else f"{earned.replace('-', '−')} of {points}"
