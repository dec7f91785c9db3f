"""Reads and marks a QTI package as Canvas's Classic Quizzes do. It shares no code with the export."""

import io
import re
import zipfile
from dataclasses import dataclass
from decimal import Decimal
from urllib.parse import unquote
from xml.etree import ElementTree


@dataclass
class Item:
    group: str
    points: float
    kind: str
    text: str
    options: dict  # HTML by ident
    right: list  # idents, spellings, or ranges
    feedback: dict

    def mark(self, response):
        """`response` is what is typed, or the positions of the options that are picked."""
        if self.kind == "numerical_question":
            entry = Decimal(f"{float(response):.4f}")  # as the browser sends it
            return float(any(low <= entry <= high for low, high in self.right))
        if self.kind == "short_answer_question":
            return float(response.strip().lower() in self.right)
        hits = sum(list(self.options)[index] in self.right for index in response)
        if self.kind == "multiple_choice_question":
            return float(hits)
        return max(0, (hits - (len(response) - hits)) / len(self.right))


def parsed(archive, name):
    root = ElementTree.fromstring(archive.read(name))
    for element in root.iter():
        element.tag = element.tag.partition("}")[2]
    return root


def read_canvas(data):
    """The items by title, and the quiz's settings."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    manifest = parsed(archive, "imsmanifest.xml")
    assert {file.get("href") for file in manifest.iter("file")} == set(archive.namelist()) - {
        "imsmanifest.xml"
    }
    quiz = manifest.find(".//resource[@type='imsqti_xmlv1p2']")
    assessment = parsed(archive, quiz.find("file").get("href")).find("assessment")
    beside = manifest.find(f".//resource[@identifier='{quiz.find('dependency').get('identifierref')}']")
    assert beside.get("href") == f"{assessment.get('ident')}/assessment_meta.xml"
    settings = parsed(archive, beside.get("href"))
    assert settings.get("identifier") == assessment.get("ident")
    idents = [element.get("ident") for element in assessment.iter() if element.tag in ("section", "item")]
    assert len(idents) == len(set(idents)) and all(re.fullmatch(r"[a-z]\w*", ident) for ident in idents)
    images = {resource.get("href") for resource in manifest.findall(".//resource[@type='webcontent']")}
    for source in re.findall(r'<img src="([^"]*)"', "".join(assessment.itertext())):
        name = unquote(source).removeprefix("$IMS-CC-FILEBASE$/")
        assert name in images and archive.read(name).startswith(b"\x89PNG")
    items = {}
    for group in assessment.findall("section/section"):
        assert group.findtext(".//selection_number") == "1"
        items |= {item.get("title"): _item(item, group) for item in group.findall("item")}
    return items, {element.tag: element.text for element in settings}


def _item(element, group):
    fields = {f.findtext("fieldlabel"): f.findtext("fieldentry") for f in element.iter("qtimetadatafield")}
    feedback = {block.get("ident"): block.findtext(".//mattext") for block in element.iter("itemfeedback")}
    assert {link.get("linkrefid") for link in element.iter("displayfeedback")} == set(feedback)
    assert all(len(text) <= 5 * 1024 for text in feedback.values())  # or the question cannot be saved
    right = []
    for condition in element.iter("respcondition"):
        test = condition.find("conditionvar")
        if test.find("vargte") is not None:  # right whatever it scores; each bound passes through a double
            right.append([Decimal(repr(float(test.findtext(edge)))) for edge in ("vargte", "varlte")])
        elif float(condition.findtext("setvar", 0)) > 0:
            right += [equal.text for equal in (*test.findall("varequal"), *test.findall("and/varequal"))]
    assert right or fields["question_type"] == "essay_question"
    labels = element.findall(".//render_choice/response_label")
    return Item(
        group.get("ident"),
        float(group.findtext(".//points_per_item")),
        fields["question_type"],
        element.findtext("presentation/material/mattext"),
        {label.get("ident"): label.findtext(".//mattext") for label in labels},
        right,
        feedback,
    )
