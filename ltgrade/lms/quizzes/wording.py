"""A question's HTML, with TeX for the system's MathJax. It holds all that is needed to answer it."""

import re
import shlex
from collections.abc import Callable, Iterator
from fractions import Fraction
from html import escape
from xml.etree.ElementTree import Element, SubElement

from ltgrade import answers
from ltgrade.answers.kinds.base import escaped
from ltgrade.bank.shown import ShownPart
from ltgrade.lms.quizzes.gaps import Marking, ScoredOption
from ltgrade.lms.quizzes.pictures import Pictures
from ltgrade.lms.quizzes.quiz import Question
from ltgrade.render.attachments import described
from ltgrade.render.markdown import to_html
from ltgrade.support.wording import plural

# Neither system takes a style sheet.
_CELL = "border: 1px solid #999; padding: 4px 10px;"
_TABLE = '<table style="border-collapse: collapse; margin-bottom: 1em">'
_CELL_TAG = re.compile(r'<(t[dh])(?: style="([^"]*)")?>')
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Boxes = Callable[[ShownPart, Marking], str]


def xml_safe(text: str) -> str:
    return _NOT_XML.sub(" ", text)


def add_text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, attributes).text = text


def html_of(markdown: str, pictures: Pictures | None, inline: bool = False) -> str:
    """Renders Markdown. Without `pictures`, a figure is its description."""
    html = to_html(
        markdown,
        lambda latex, display: rf"\[{escape(latex, False)}\]" if display else rf"\({escape(latex, False)}\)",
        pictures.html if pictures else lambda figure: f"<p>{escape(described(figure))}</p>",
        inline,
    )
    html = _CELL_TAG.sub(lambda cell: f'<{cell[1]} style="{_CELL}{cell[2] or ""}">', html)
    return html.replace("<table>", _TABLE)


def with_plain_tables(html: str) -> str:
    """Far shorter, with the rules and the padding set once for each table."""
    html = html.replace(_CELL, "").replace(' style=""', "")
    return html.replace(_TABLE, _TABLE.replace("<table", '<table border="1" cellpadding="4"'))


def question_html(question: Question, pictures: Pictures, boxes: Boxes) -> str:
    """Earlier parts that are asked elsewhere are shown too, since a later one may refer to them."""
    shown = question.drawn.shown
    last = max(index for index, part in enumerate(shown.parts) if part.name in question.asked)
    pieces = [f"<h4>{escape(shown.title)}</h4>"]
    if len(question.asked) < len(shown.parts) or question.points < shown.points:
        pieces.append(
            _aside("Other questions on this problem may have other numbers. Use the ones given here.")
        )
    pieces.append(html_of(shown.text, pictures))
    for part in shown.parts[: last + 1]:
        if part.name not in question.asked:
            pieces += [
                _ask(question, part, _context_note(question, part), pictures),
                _options(part, pictures),
            ]
        elif marking := question.asked[part.name]:
            worth = _worth(part.points) if len(question.asked) > 1 else ""
            pieces += [_ask(question, part, worth, pictures), boxes(part, marking), _aside(marking.hint)]
        else:
            pieces += [_ask(question, part, _worth(part.points), pictures), _options(part, pictures)]
            pieces.append(_aside(f"Give {answers.describe(part.spec)}."))
    if question.is_for_ta:
        labelled = "Begin each answer with its letter. " * (last > 0)
        pieces.append(_aside(f"{labelled}A person marks this question (version {question.drawn.number})."))
    return "".join(pieces)


def _context_note(question: Question, part: ShownPart) -> str:
    if question.is_for_ta and any(part.name in question.drawn.variant.depends_on(n) for n in question.asked):
        return "No points here, but give this answer too, since a later one builds on it."
    return "For context only; not answered here."


def _ask(question: Question, part: ShownPart, note: str, pictures: Pictures) -> str:
    letter = f"<strong>({part.label[-1]})</strong> " if len(question.drawn.shown.parts) > 1 else ""
    return _led(letter + (f"<em>{note}</em> " if note else ""), html_of(part.ask, pictures))


def _led(lead: str, html: str) -> str:
    return f"<p>{lead}{html[3:]}" if html.startswith("<p>") else f"<p>{lead}</p>{html}"


def _options(part: ShownPart, pictures: Pictures) -> str:
    lines = (
        f"<li>{html_of(option.text, pictures, inline=True)}"
        f"{'' if option.penalty is None else _toxic(option.penalty)}</li>"
        for option in part.options
    )
    return f'<ol style="list-style-type: upper-alpha">{"".join(lines)}</ol>' if part.options else ""


def choice_html(choice: ScoredOption, part: ShownPart, pictures: Pictures | None) -> str:
    toxic = _toxic(-choice.credit * part.points) if choice.toxic else ""
    return html_of(choice.text, pictures, inline=True) + toxic


def _toxic(cost: Fraction) -> str:
    return " <strong>(TOXIC)</strong>" + (f" costs {plural(cost, 'point')}" if cost else "")


def _worth(points: Fraction) -> str:
    return f"[{plural(points, 'point')}]"


def _aside(text: str) -> str:
    return f"<p><small>{escape(text)}</small></p>"


def solution_html(question: Question, pictures: Pictures) -> str:
    pieces = []
    for part in _asked(question):
        worked, marking = question.drawn.variant.worked(part.name), question.asked[part.name]
        # The systems show no letters beside the options that they mark.
        answer = re.sub(r"\*\*[A-Z]\.\*\* ", "", worked.answer) if marking and part.options else worked.answer
        word = "One right answer" if worked.is_example else "Answer" if answer else "Solution"
        lead = f"<strong>({part.label[-1]}) {word}:</strong> "
        pieces += [f"<div>{lead}{html_of(answer, pictures, inline=True)}</div>"]
        pieces.append(html_of(worked.solution, pictures))
    return "".join(pieces)


def mistakes_html(question: Question, pictures: Pictures, with_credit: bool = False) -> str:
    """Lists the named mistakes, for where a system cannot match feedback to the answer that was given."""
    lines = []
    for part in _asked(question):
        for mistake in question.drawn.variant.mistakes(part.name):
            earns = f" ({plural(mistake.credit * part.points, 'point')})" if with_credit else ""
            text = f"({part.label[-1]}) **{escaped(mistake.typed)}**{earns}: {mistake.feedback}"
            lines.append(f"<li>{html_of(text, pictures, inline=True)}</li>")
    return f"<p>Common mistakes:</p><ul>{''.join(lines)}</ul>" if lines else ""


def marking_guide_html(question: Question, pictures: Pictures) -> str:
    rubric = "".join(
        f"<li>({part.label[-1]}) {plural(item.share * part.points, 'point')}: "
        f"{html_of(item.text, pictures, inline=True)}</li>"
        for part in _asked(question)
        for item in question.drawn.variant.worked(part.name).rubric
    )
    guide = solution_html(question, pictures) + mistakes_html(question, pictures, with_credit=True)
    return guide + (f"<p>Rubric:</p><ul>{rubric}</ul>" if rubric else "")


def try_command(question: Question, functions: str) -> str:
    """The command with which a TA has ltgrade judge a student's answers, if there is one."""
    drawn = question.drawn
    problem = drawn.variant.problem
    judged = [name for name in question.asked if not answers.KINDS[problem.part(name).kind].manual]
    needed = {*judged, *(earlier for name in judged for earlier in drawn.variant.depends_on(name))}
    if not needed or not drawn.seed:
        return ""
    words = [
        "ltgrade",
        "preview",
        problem.id,
        "--seed",
        drawn.seed,
        *["--functions", functions] * bool(functions),
    ]
    return shlex.join(words) + "".join(f' --try "{n}=ANSWER"' for n in problem.part_names if n in needed)


def _asked(question: Question) -> Iterator[ShownPart]:
    return (part for part in question.drawn.shown.parts if part.name in question.asked)
