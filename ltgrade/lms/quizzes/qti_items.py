"""One question as a QTI 1.2 item. Canvas reads the right answers out of the scoring conditions."""

from xml.etree.ElementTree import Element, SubElement

from ltgrade.bank.shown import ShownPart
from ltgrade.lms.quizzes import wording
from ltgrade.lms.quizzes.comments import fitted
from ltgrade.lms.quizzes.gaps import ChoiceGap, Gap, Marking, NumberGap, WordGap
from ltgrade.lms.quizzes.pictures import Pictures
from ltgrade.lms.quizzes.quiz import Question
from ltgrade.lms.quizzes.spans import decimal
from ltgrade.lms.quizzes.wording import add_text
from ltgrade.release.assignment import Assignment

_RESPONSE = "response1"
# Canvas tells these from the feedback on one option by the words in them.
_ALWAYS, _IF_WRONG = "general_fb", "general_incorrect_fb"
_FIRST_OPTION = 1001


def add_item(
    section: Element, ident: str, question: Question, points: str, assignment: Assignment, pictures: Pictures
) -> None:
    name, marking = next(iter(question.asked.items()))
    gap = marking.gaps[0] if marking else None
    item = SubElement(
        section, "item", ident=ident, title=f"{question.title}, version {question.drawn.number}"
    )
    fields = SubElement(SubElement(item, "itemmetadata"), "qtimetadata")
    for label, entry in (("question_type", _type_of(gap)), ("points_possible", points)):
        field = SubElement(fields, "qtimetadatafield")
        add_text(field, "fieldlabel", label)
        add_text(field, "fieldentry", entry)

    presentation = SubElement(item, "presentation")
    _add_html(presentation, f"<div>{wording.question_html(question, pictures, _which_item)}</div>")
    part = next(part for part in question.drawn.shown.parts if part.name == name)
    _add_response(presentation, gap, part, pictures)

    feedback = comments_on(question, assignment, pictures)
    processing = SubElement(item, "resprocessing")
    limits = {"maxvalue": "100", "minvalue": "0", "varname": "SCORE", "vartype": "Decimal"}
    SubElement(SubElement(processing, "outcomes"), "decvar", limits)
    for key in feedback:
        if key != _IF_WRONG:
            _add_display(processing, key)
    _add_scoring(processing, gap)
    if _IF_WRONG in feedback:
        _add_display(processing, _IF_WRONG)
    for key, html in feedback.items():
        _add_html(SubElement(SubElement(item, "itemfeedback", ident=key), "flow_mat"), fitted(html))


def _type_of(gap: Gap | None) -> str:
    if isinstance(gap, ChoiceGap):
        return "multiple_answers_question" if gap.several else "multiple_choice_question"
    if gap is None:
        return "essay_question"
    return "numerical_question" if isinstance(gap, NumberGap) else "short_answer_question"


def _which_item(part: ShownPart, marking: Marking) -> str:
    label = marking.gaps[0].label if isinstance(marking.gaps[0], NumberGap) else ""
    return wording.html_of(f"**Here, give only: {label}**", None) if label else ""


def _add_html(parent: Element, html: str) -> None:
    add_text(SubElement(parent, "material"), "mattext", html, texttype="text/html")


def _add_response(presentation: Element, gap: Gap | None, part: ShownPart, pictures: Pictures) -> None:
    if isinstance(gap, ChoiceGap):
        cardinality = "Multiple" if gap.several else "Single"
        response = SubElement(presentation, "response_lid", ident=_RESPONSE, rcardinality=cardinality)
        listing = SubElement(response, "render_choice")
        for number, choice in enumerate(gap.choices, _FIRST_OPTION):
            label = SubElement(listing, "response_label", ident=str(number))
            _add_html(label, wording.choice_html(choice, part, pictures))
        return
    response = SubElement(presentation, "response_str", ident=_RESPONSE, rcardinality="Single")
    box = SubElement(response, "render_fib", {"fibtype": "Decimal"} if isinstance(gap, NumberGap) else {})
    SubElement(box, "response_label", ident="answer1")


def comments_on(question: Question, assignment: Assignment, pictures: Pictures) -> dict[str, str]:
    """The HTML of each, whole, by its ident."""
    marking = next(iter(question.asked.values()))
    gap = marking.gaps[0] if marking else None
    if gap is None:  # the TA needs it, whatever the assignment says of solutions
        return {_ALWAYS: wording.marking_guide_html(question, pictures)}
    found = {_ALWAYS: "" if assignment.solutions == "never" else wording.solution_html(question, pictures)}
    if isinstance(gap, ChoiceGap):
        for number, choice in enumerate(gap.choices, _FIRST_OPTION):
            found[f"{number}_fb"] = wording.html_of(choice.feedback, pictures)
    else:  # Canvas takes every number in a condition for a right answer, whatever score it sets
        found[_IF_WRONG] = wording.mistakes_html(question, pictures)
    return {key: html for key, html in found.items() if html}


def _condition(processing: Element, goes_on: bool) -> tuple[Element, Element]:
    condition = SubElement(processing, "respcondition", {"continue": "Yes" if goes_on else "No"})
    return condition, SubElement(condition, "conditionvar")


def _add_display(processing: Element, key: str) -> None:
    condition, test = _condition(processing, goes_on=True)
    if key in (_ALWAYS, _IF_WRONG):
        SubElement(test, "other")
    else:
        add_text(test, "varequal", key.removesuffix("_fb"), respident=_RESPONSE)
    SubElement(condition, "displayfeedback", feedbacktype="Response", linkrefid=key)


def _full_marks(processing: Element) -> Element:
    condition, test = _condition(processing, goes_on=False)
    add_text(condition, "setvar", "100", action="Set", varname="SCORE")
    return test


def _add_scoring(processing: Element, gap: Gap | None) -> None:
    if gap is None:
        SubElement(_condition(processing, goes_on=False)[1], "other")
    elif isinstance(gap, NumberGap):
        # As a range: Canvas would make an exact answer's margin the same on both sides.
        for span in (answer.span for answer in gap.answers if answer.credit == 1):
            test = _full_marks(processing)
            add_text(test, "vargte", decimal(span.low), respident=_RESPONSE)
            add_text(test, "varlte", decimal(span.high), respident=_RESPONSE)
    elif isinstance(gap, WordGap):
        test = _full_marks(processing)
        for spelling in gap.spellings:
            add_text(test, "varequal", spelling, respident=_RESPONSE)
    elif gap.several:
        every = SubElement(_full_marks(processing), "and")
        for number, choice in enumerate(gap.choices, _FIRST_OPTION):
            parent = every if choice.credit > 0 else SubElement(every, "not")
            add_text(parent, "varequal", str(number), respident=_RESPONSE)
    else:
        for number, choice in enumerate(gap.choices, _FIRST_OPTION):
            if choice.credit == 1:
                add_text(_full_marks(processing), "varequal", str(number), respident=_RESPONSE)
