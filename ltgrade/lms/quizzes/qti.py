"""A quiz as a QTI 1.2 package, laid out as Canvas's own export is."""

import hashlib
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from datetime import timezone
from typing import BinaryIO
from xml.etree.ElementTree import Element, SubElement, tostring

from ltgrade.bank.shown import SHOWN
from ltgrade.lms.online_text import typed_text
from ltgrade.lms.quizzes import wording
from ltgrade.lms.quizzes.comments import is_too_long
from ltgrade.lms.quizzes.pictures import Pictures
from ltgrade.lms.quizzes.qti_items import add_item, comments_on
from ltgrade.lms.quizzes.quiz import Question, Quiz
from ltgrade.lms.quizzes.wording import add_text
from ltgrade.lms.zipping import add_file
from ltgrade.support.wording import format_points

_META = "assessment_meta.xml"
_META_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
_POINT_PLACES = 4
_FIGURES = "ltgrade-figures"


def write_qti(quiz: Quiz, stream: BinaryIO) -> None:
    ident = _ident(quiz)
    pictures = _pictures()
    documents = {
        f"{ident}/{ident}.xml": _assessment(quiz, ident, pictures),
        f"{ident}/{_META}": _settings(quiz, ident, pictures),
    }
    images = {f"{_FIGURES}/{file}": data for file, data in pictures.files.items()}
    with zipfile.ZipFile(stream, "w") as archive:
        for name, root in {"imsmanifest.xml": _manifest(ident, images), **documents}.items():
            text = wording.xml_safe(tostring(root, encoding="unicode"))
            add_file(archive, name, f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode())
        for name, data in images.items():
            add_file(archive, name, data)


def marking_commands(quiz: Quiz) -> Iterator[str]:
    """Canvas has no field that only staff see, so these go in a file of their own."""
    for question in (question for question in quiz.questions if question.is_for_ta):
        if command := wording.try_command(question, quiz.assignment.functions):
            yield f"# {question.drawn.shown.title}, version {question.drawn.number}\n{command}\n"


def cut_comments(quiz: Quiz) -> Iterator[tuple[Question, str]]:
    """The comments that Canvas gets only the start of, whole and as plain text."""
    pictures = _pictures()
    for question in quiz.questions:
        for html in filter(is_too_long, comments_on(question, quiz.assignment, pictures).values()):
            yield question, typed_text(html.encode()).decode()


def _pictures() -> Pictures:
    return Pictures(lambda file: f"%24IMS-CC-FILEBASE%24/{_FIGURES}/{file}")


def _ident(quiz: Quiz) -> str:
    """Canvas overwrites what has an ident that it knows, so a different quiz gets different ones."""
    digest = hashlib.sha256(quiz.assignment.id.encode())
    for question in quiz.questions:
        asked = {part: marking and astuple(marking) for part, marking in question.asked.items()}
        digest.update(repr((question.title, SHOWN.write(question.drawn.shown), asked)).encode())
    return f"g{digest.hexdigest()[:24]}"


def _assessment(quiz: Quiz, ident: str, pictures: Pictures) -> Element:
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    assessment = SubElement(root, "assessment", ident=ident, title=quiz.assignment.title)
    top = SubElement(assessment, "section", ident="root_section")
    for number, group in enumerate(quiz.groups, 1):
        section = SubElement(top, "section", ident=f"{ident}_{number}", title=group.title)
        selection = SubElement(SubElement(section, "selection_ordering"), "selection")
        add_text(selection, "selection_number", "1")
        points = format_points(group.points, _POINT_PLACES)
        add_text(SubElement(selection, "selection_extension"), "points_per_item", points)
        for index, question in enumerate((question for pool in group.pools for question in pool), 1):
            add_item(section, f"{ident}_{number}_{index}", question, points, quiz.assignment, pictures)
    return root


def _settings(quiz: Quiz, ident: str, pictures: Pictures) -> Element:
    assignment = quiz.assignment
    root = Element("quiz", identifier=ident, xmlns="http://canvas.instructure.com/xsd/cccv1p0")
    settings = {
        "title": assignment.title,
        "description": wording.html_of(assignment.instructions, pictures),
        "quiz_type": "assignment",
        "points_possible": format_points(quiz.points, _POINT_PLACES),
        "allowed_attempts": str(assignment.attempts or 1),
        "scoring_policy": "keep_latest",
        "shuffle_answers": "false",
        # Canvas would show the solutions, which are comments, as soon as a student hands in.
        "hide_results": "always",
        "available": "false",
    }
    if assignment.due:
        settings["due_at"] = f"{assignment.due.astimezone(timezone.utc):%Y-%m-%dT%H:%M:%S}Z"
    for name, value in settings.items():
        add_text(root, name, value)
    return root


def _manifest(ident: str, images: Iterable[str]) -> Element:
    root = Element("manifest", identifier=f"{ident}_manifest")
    root.set("xmlns", "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")
    metadata = SubElement(root, "metadata")
    add_text(metadata, "schema", "IMS Content")
    add_text(metadata, "schemaversion", "1.1.3")
    SubElement(root, "organizations")
    resources = SubElement(root, "resources")
    quiz = SubElement(resources, "resource", identifier=ident, type="imsqti_xmlv1p2")
    SubElement(quiz, "file", href=f"{ident}/{ident}.xml")
    SubElement(quiz, "dependency", identifierref=f"{ident}_meta")
    others = [(f"{ident}_meta", _META_TYPE, f"{ident}/{_META}")]
    others += [(f"{ident}_image{number}", "webcontent", name) for number, name in enumerate(images, 1)]
    for identifier, kind, name in others:
        resource = SubElement(resources, "resource", identifier=identifier, type=kind, href=name)
        SubElement(resource, "file", href=name)
    return root
