"""A quiz as a Moodle XML question bank: cloze questions, and essays for what a TA marks."""

import base64
import math
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from html import escape
from typing import BinaryIO
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.sax.saxutils import unescape

from ltgrade.bank.shown import ShownPart
from ltgrade.lms.quizzes import wording
from ltgrade.lms.quizzes.gaps import ChoiceGap, Gap, Marking, NumberGap
from ltgrade.lms.quizzes.pictures import Pictures
from ltgrade.lms.quizzes.quiz import Group, Question, Quiz
from ltgrade.lms.quizzes.spans import decimal
from ltgrade.lms.quizzes.wording import add_text
from ltgrade.release.assignment import Assignment
from ltgrade.support.wording import format_points

_PERCENT_PLACES = 5  # Moodle keeps a fraction to 7 places
_TEXT = re.compile("<text>([^<&]*&[^<]*)</text>")


def write_moodle(quiz: Quiz, stream: BinaryIO) -> None:
    stream.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
    for element in _elements(quiz):
        xml = _TEXT.sub(_as_cdata, tostring(element, encoding="unicode"))
        stream.write(wording.xml_safe(xml).encode() + b"\n")
    stream.write(b"</quiz>\n")


def _as_cdata(text: re.Match[str]) -> str:
    """Moodle's parser drops a space that stands between two entities, as in `&gt; &lt;`."""
    return f"<text><![CDATA[{unescape(text[1]).replace(']]>', ']]]]><![CDATA[>')}]]></text>"


def category_name(number: int, group: Group) -> str:
    return f"{number:02d} {group.title} (mark {format_points(group.points)})"


def _elements(quiz: Quiz) -> Iterator[Element]:
    places = [[category_name(number, group)] for number, group in enumerate(quiz.groups, 1)]
    places += [["Spare", group.title] for group in quiz.spares]
    for place, group in zip(places, (*quiz.groups, *quiz.spares), strict=True):
        for pool in group.pools:
            yield _category([quiz.assignment.title, *place, *[pool[0].title] * (len(group.pools) > 1)])
            yield from (_question(question, quiz.assignment) for question in pool)


def _category(names: Sequence[str]) -> Element:
    element = Element("question", type="category")
    path = "/".join(name.strip("/ ").replace("/", "//") for name in names)
    add_text(SubElement(element, "category"), "text", f"$course$/top/{path}")
    return element


def _question(question: Question, assignment: Assignment) -> Element:
    element = Element("question", type="essay" if question.is_for_ta else "cloze")
    add_text(SubElement(element, "name"), "text", f"{question.title}, version {question.drawn.number}")
    _add_html(element, "questiontext", lambda pictures: _question_text(question, pictures))
    if assignment.solutions != "never":
        _add_html(element, "generalfeedback", lambda pictures: _general_feedback(question, pictures))
    add_text(element, "penalty", "0")
    if question.is_for_ta:
        add_text(element, "defaultgrade", format_points(question.points, 7))
        add_text(element, "responseformat", "plain")
        add_text(element, "responserequired", "1")
        add_text(element, "responsefieldlines", "10")
        _add_html(element, "graderinfo", lambda pictures: _grader_information(question, assignment, pictures))
    return element


def _add_html(parent: Element, name: str, write: Callable[[Pictures], str]) -> None:
    """Each field carries the files that it shows."""
    pictures = Pictures(lambda file: f"@@PLUGINFILE@@/{file}")
    field = SubElement(parent, name, format="html")
    add_text(field, "text", write(pictures))
    for file, data in pictures.files.items():
        add_text(field, "file", base64.b64encode(data).decode(), name=file, path="/", encoding="base64")


def _general_feedback(question: Question, pictures: Pictures) -> str:
    return wording.solution_html(question, pictures) + wording.mistakes_html(question, pictures)


def _grader_information(question: Question, assignment: Assignment, pictures: Pictures) -> str:
    command = wording.try_command(question, assignment.functions)
    offer = f"<p>To have ltgrade judge it, run in the course's folder:</p><pre>{escape(command)}</pre>"
    return wording.marking_guide_html(question, pictures) + (offer if command else "")


def _question_text(question: Question, pictures: Pictures) -> str:
    shares = {
        part.name: part.points / len(marking.gaps)
        for part in question.drawn.shown.parts
        if (marking := question.asked.get(part.name))
    }
    # A gap's weight must be a whole number. The quiz scales their sum to the question's mark.
    scale = math.lcm(*(share.denominator for share in shares.values()))

    def boxes(part: ShownPart, marking: Marking) -> str:
        weight = int(shares[part.name] * scale) if question.points else 1
        return "".join(_gap_html(gap, weight, part, pictures) for gap in marking.gaps)

    return wording.question_html(question, pictures, boxes)


def _gap_html(gap: Gap, weight: int, part: ShownPart, pictures: Pictures) -> str:
    if isinstance(gap, NumberGap):
        label = f"{wording.html_of(gap.label, None, inline=True)}: " if gap.label else ""
        return f"<p>{label}{{{weight}:NUMERICAL:{'~'.join(_numbers(gap))}}}</p>"
    if not isinstance(gap, ChoiceGap):
        return f"<p>{{{weight}:SHORTANSWER:{'~'.join(f'={text}' for text in gap.spellings)}}}</p>"
    texts, listing = [wording.choice_html(choice, part, pictures) for choice in gap.choices], ""
    if any("<img" in text for text in texts):  # a gap cannot refer to the question's files
        listing = f"<ol>{''.join(f'<li>{text}</li>' for text in texts)}</ol>"
        texts = [f"Option {number}" for number in range(1, len(texts) + 1)]
    alternatives = (
        _alternative(choice.credit, _in_gap(text), choice.feedback)
        for choice, text in zip(gap.choices, texts, strict=True)
    )
    # A drop-down list would not show maths.
    kind = "MULTIRESPONSE" if gap.several else "MULTICHOICE_V"
    return f"{listing}<div>{{{weight}:{kind}:{'~'.join(alternatives)}}}</div>"


def _numbers(gap: NumberGap) -> Iterator[str]:
    key = gap.answers[0].span
    if key.typical != (key.low + key.high) / 2:  # Moodle shows the first right answer as the key
        yield f"={decimal(key.typical)}:0"
    for answer in gap.answers:
        low, high = answer.span.low, answer.span.high
        yield _alternative(
            answer.credit, f"{decimal((low + high) / 2)}:{decimal((high - low) / 2)}", answer.feedback
        )


def _alternative(credit: Fraction, text: str, feedback: str) -> str:
    share = "=" if credit == 1 else f"%{format_points(100 * credit, _PERCENT_PLACES)}%"
    return share + text + (f"#{_in_gap(wording.html_of(feedback, None, inline=True))}" if feedback else "")


def _in_gap(html: str) -> str:
    """Moodle decodes entities once, and then takes the backslash from `\\}` and `\\#`, and from no other."""
    text = " ".join(html.split()).replace("~", "&#126;").replace("&", "&amp;")
    text = text.replace("}", "\\}").replace("#", "\\#")
    return text + " " * (not text or text.endswith(("\\", "&amp;")))
