"""A part's mark in words, as plain text."""

import re
from html import escape, unescape

from ltgrade.grading.disclosure import ToldPart
from ltgrade.render.markdown import to_html
from ltgrade.render.maths import linear_text

RESPONSE_SHOWN = 2_000

_BREAKS = {"</p>": "\0", "</li>": "\0", "</tr>": "\0", "<li>": "- ", "</td>": " |", "</th>": " |"}
_TAG = re.compile(r"<[^>]*>")


def verdict(part: ToldPart) -> str:
    sources = f" from {', '.join(part.followed)}" if part.followed and part.verdict == "correct" else ""
    return part.verdict_text + sources


def advice(part: ToldPart) -> list[str]:
    return list(filter(None, (part.message, part.remark and as_text(part.remark))))


def explanation(part: ToldPart) -> str:
    shown = part.shown
    lines = [
        as_text(shown.ask),
        *(f"{option.letter}. {as_text(option.text)}" for option in shown.options),
        "",
    ]
    if part.response:
        lines.append(f"Your answer: {part.response[:RESPONSE_SHOWN]}")
    if not part.is_written and part.reading and part.reading != part.response:
        lines.append(f"Read as: {part.reading[:RESPONSE_SHOWN]}")
    lines += [f"{verdict(part)}.", *advice(part)]
    if part.points is None:
        lines.append("It has no mark yet, which is not the same as 0.")
    if worked := part.worked:
        lines.append("")
        if worked.answer:
            lines.append(f"{'One right answer' if worked.is_example else 'Answer'}: {as_text(worked.answer)}")
        if part.own_key:
            lines.append(f"From your own earlier answers: {part.own_key}")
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
