"""A part's mark in words, as plain text."""

import re
from collections.abc import Iterator
from html import escape, unescape

from ltgrade.bank.shown import ShownPart
from ltgrade.grading.marks import PartMark
from ltgrade.grading.paper import MarkedQuestion
from ltgrade.render.markdown import to_html
from ltgrade.render.maths import linear_text

RESPONSE_SHOWN = 2_000

_VERDICTS = {
    "correct": "Correct",
    "partial": "Partly right",
    "incorrect": "Incorrect",
    "blank": "Not answered",
    "void": "Points given to everyone",
}
_BREAKS = {"</p>": "\0", "</li>": "\0", "</tr>": "\0", "<li>": "- ", "</td>": " |", "</th>": " |"}
_TAG = re.compile(r"<[^>]*>")


def verdict(mark: PartMark) -> str:
    if mark.followed and mark.status == "correct":
        return f"Correct by follow-through from {', '.join(mark.followed)}"
    return _VERDICTS.get(mark.status, "Waiting for a person")


def advice(question: MarkedQuestion, mark: PartMark) -> Iterator[str]:
    # Why a part is held, or its key failed, is for staff, and may quote a key.
    if mark.message and (mark.status == "invalid" or not mark.needs_review):
        yield mark.message
    if feedback := question.feedback.get(mark.label):
        yield as_text(feedback)


def explanation(question: MarkedQuestion, part: ShownPart, mark: PartMark, with_solution: bool) -> str:
    lines = [as_text(part.ask), *(f"{option.letter}. {as_text(option.text)}" for option in part.options), ""]
    if mark.response:
        lines.append(f"Your answer: {mark.response[:RESPONSE_SHOWN]}")
    if not mark.is_written and mark.reading and mark.reading != mark.response:
        lines.append(f"Read as: {mark.reading[:RESPONSE_SHOWN]}")
    lines += [f"{verdict(mark)}.", *advice(question, mark)]
    if mark.needs_review:
        lines.append("It has no mark yet, which is not the same as 0.")
    tells = with_solution and mark.status not in ("fault", "void")
    if tells and (worked := question.worked(part.name)):
        lines.append("")
        if worked.answer:
            lines.append(f"{'One right answer' if worked.is_example else 'Answer'}: {as_text(worked.answer)}")
        if mark.own_key:
            lines.append(f"From your own earlier answers: {mark.own_key}")
        lines.append(as_text(worked.solution))
    return "\n".join(lines).strip()


def as_text(markdown: str) -> str:
    """A line for each paragraph, item or row."""
    html = to_html(
        markdown,
        lambda latex, _: escape(linear_text(latex)),
        lambda figure: f"<p>[Figure: {escape(figure.get('alt', ''))}]</p>",
        inline=True,
    )
    text = unescape(_TAG.sub(lambda tag: _BREAKS.get(tag[0], ""), html))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\0"))))
