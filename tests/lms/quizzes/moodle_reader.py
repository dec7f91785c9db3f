"""Reads and marks a Moodle XML file by Moodle's rules. It shares no code with the export.

The rules are those of Moodle's `multianswer`, `numerical` and `multichoice` question types.
"""

import base64
import html
import re
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.parsers import expat

START = re.compile(r"\{([0-9]*):(NUMERICAL|SHORTANSWER|MULTICHOICE_V|MULTIRESPONSE):")
SHARE = re.compile(r"=|%(-?[0-9]+(?:[.,][0-9]*)?)%")
NUMBER = r"-?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?"


def leading_number(typed):
    """As `apply_units` reads it. The rest is taken for a unit, which a cloze question does not mark."""
    text = re.sub(r"(?:e|E|[x*×]10(?:\^|\*\*))([+-]?\d+)", r"e\1", typed.replace(" ", ""))
    text = text.replace(",", "" if "." in text or text.count(",") > 1 else ".")
    found = re.match(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?", text)
    return found and float(found[0])


def _parsed(data):
    """Moodle gets text in pieces, cut at each entity, and drops a piece that is only white space."""
    parser, builder, in_cdata = expat.ParserCreate(), ElementTree.TreeBuilder(), []
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.StartCdataSectionHandler = lambda: in_cdata.append(True)
    parser.EndCdataSectionHandler = in_cdata.pop
    parser.CharacterDataHandler = lambda piece: (in_cdata or piece.strip()) and builder.data(piece)
    parser.Parse(data, True)
    return builder.close()


@dataclass
class Answer:
    fraction: float
    text: str
    feedback: str


@dataclass
class Gap:
    weight: int
    kind: str
    answers: list

    def matching(self, typed):
        for answer in self.answers:
            if self.kind == "SHORTANSWER":
                if answer.text.lower() == typed.strip().lower():
                    return answer
                continue
            value, tolerance = map(float, re.fullmatch(f"({NUMBER}):({NUMBER})", answer.text).groups())
            tolerance += 1e-14 * max(1, abs(value))
            number = leading_number(typed)
            if number is not None and value - tolerance <= number <= value + tolerance:
                return answer
        return Answer(0, "", "")

    def mark(self, response):
        """`response` is what is typed, or the positions of the options that are picked."""
        if self.kind == "MULTICHOICE_V":
            return self.answers[response[0]].fraction
        if self.kind == "MULTIRESPONSE":
            return min(1, max(0, sum(self.answers[index].fraction for index in response)))
        return self.matching(response).fraction


@dataclass
class Question:
    category: list
    kind: str
    text: str  # each gap is replaced by `{#1}` and so on
    solution: str
    guide: str
    mark: float
    gaps: list = field(default_factory=list)


def read_moodle(data):
    """The questions by name."""
    questions, category = {}, []
    for element in _parsed(data):
        if element.get("type") == "category":
            path = element.findtext("category/text")
            category = [name.replace("//", "/") for name in re.split(r"(?<!/)/(?!/)", path)]
            continue
        fields = (_html(element.find(name)) for name in ("questiontext", "generalfeedback", "graderinfo"))
        question = Question(
            category, element.get("type"), *fields, float(element.findtext("defaultgrade", 0))
        )
        if question.kind == "cloze":
            _take_gaps(question)
        name = element.findtext("name/text")
        assert name not in questions
        questions[name] = question
    return questions


def _html(element):
    if element is None:
        return ""
    assert element.get("format") == "html" and not len(element.find("text"))
    files = {file.get("name"): base64.b64decode(file.text) for file in element.findall("file")}
    for source in re.findall(r'<img src="([^"]*)"', element.findtext("text")):
        assert files[source.removeprefix("@@PLUGINFILE@@/")].startswith(b"\x89PNG")
    return element.findtext("text")


def _take_gaps(question):
    while start := START.search(question.text):
        end = re.compile(r"(?<!\\)\}").search(question.text, start.end())
        pieces = re.split(r"(?<!\\)~", question.text[start.end() : end.start()])
        gap = Gap(int(start[1] or 1), start[2], [_answer(piece) for piece in pieces])
        if gap.kind == "MULTIRESPONSE":
            _share_out(gap, any(re.match(r"%-?[1-9]|%-?0[.,]", piece) for piece in pieces))
        else:
            assert any(answer.fraction == 1 for answer in gap.answers)
        assert len(gap.answers) > 1 or not gap.kind.startswith("MULTI")
        question.gaps.append(gap)
        question.text = (
            f"{question.text[: start.start()]}{{#{len(question.gaps)}}}{question.text[end.end() :]}"
        )
    assert question.gaps
    question.mark = sum(gap.weight for gap in question.gaps)


def _answer(piece):
    share = SHARE.match(piece)
    text, *feedback = re.split(r"(?<!\\)#", piece[share.end() if share else 0 :], maxsplit=1)
    fraction = 0 if not share else 1 if share[0] == "=" else float(share[1]) / 100
    return Answer(fraction, _unquoted(text), _unquoted("".join(feedback)))


def _unquoted(text):
    decoded = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)
    return decoded.replace("\\}", "}").replace("\\#", "#")


def _share_out(gap, has_own_fractions):
    total = sum(answer.fraction for answer in gap.answers if answer.fraction > 0)
    assert total
    for answer in gap.answers:
        if answer.fraction > 0:
            answer.fraction /= total
        elif not has_own_fractions:
            answer.fraction = -1 / total
