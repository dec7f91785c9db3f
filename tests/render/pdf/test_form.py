"""A fillable paper, filled in by PDFium (the engine of Chrome's viewer) with clicks and keystrokes."""

from ltgrade.answers.answer_file import read_answer_file
from ltgrade.release.assignment import PageStyle
from ltgrade.render.pdf import paper_pdf
from tests.render.pdf.filling import filled, flattened
from tests.render.pdf.samples import homework, reader, tags, text_of

ANSWERS = {
    "1a": "3^12",
    "1b": "M ≥ 0.125",
    "1c": "B",
    "1d": "sqrt(1/(2m))",
    "1e": "O(1/sqrt(m))",
    "2a": "no",
    "2b": "+ - + - +",
    "2c": "(0,0), (1,0), (0,1)",
    "2d": "A, C",
    "3a": "A",
    "3b": "0.1, 0.2",
    "3c": "{1, 2}",
    "3d": "Stumps.\nThey overfit less.",
}


def form():
    return paper_pdf(homework(style=PageStyle(fillable=True)))


def test_every_kind_reads_back_as_it_was_filled_in():
    answer_file = read_answer_file(filled(form(), ANSWERS), "hw1.pdf")
    assert (answer_file.assignment, answer_file.student, answer_file.paper) == ("hw1", "s017", "7F3K-9QXA")
    assert answer_file.answers == ANSWERS
    assert answer_file.specs == {part.label: part.spec for part in homework().parts()}


def test_an_untouched_form_has_no_answers():
    answer_file = read_answer_file(form(), "hw1.pdf")
    assert answer_file.student == "s017"
    assert not any(answer_file.answers.values())


def test_a_second_click_replaces_the_first():
    answer_file = read_answer_file(filled(filled(form(), {"1c": "A"}), {"1c": "C"}), "hw1.pdf")
    assert answer_file.answers["1c"] == "C"


def test_a_flattened_form_is_a_fault_and_not_a_blank():
    assert read_answer_file(flattened(filled(form(), ANSWERS)), "hw1.pdf").unreadable


def test_each_field_has_a_tag_and_a_tooltip():
    data = form()
    tooltips = [tag["/K"]["/Obj"]["/TU"] for tag in tags(data) if tag["/S"] == "/Form"]
    assert tooltips[:3] == ["Answer to 1a", "Answer to 1b", "Answer to 1c: A"]
    assert len(tooltips) == 9 + 3 + 2 + 3 + 3


def test_a_paper_for_the_pen_has_boxes_but_no_fields():
    data = paper_pdf(homework(style=PageStyle(fillable=True)), "pen")
    assert reader(data).get_fields() is None
    assert "Write each answer in its box" in text_of(data)
