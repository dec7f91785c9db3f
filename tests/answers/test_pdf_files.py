import random

import pytest
from pypdf.generic import ArrayObject, TextStringObject

from ltgrade.answers import Spec
from ltgrade.answers.answer_file import Entry, read_answer_file, write_answer_file
from tests.answers.documents import SAMPLES, drawn, form, printed
from tests.answers.test_answer_file import BLANK, FILLED, TYPED


def sample(name):
    return read_answer_file((SAMPLES / name).read_bytes())


@pytest.mark.parametrize(
    ("name", "student", "expected"),
    [
        ("filled-by-poppler.pdf", "s1", ["68630377364883", "1824", "A"]),
        ("radio-as-string.pdf", "s07", ["26", "3.25", "13*m^2", "A"]),
        ("pages-copied.pdf", "s08", ["80", "10", "40*m^2", "C"]),
        ("printed-answers.pdf", "s06", ["44", "5.5", "22*m^2", "B"]),
    ],
)
def test_the_samples(name, student, expected):
    found = sample(name)
    assert {k: v for k, v in found.answers.items() if v} == {
        f"1{k}": v for k, v in zip("abcd", expected, strict=False)
    }
    assert (found.student, found.doubts, found.stray_lines) == (student, {}, ())


def radio(option, state, **group):
    parent = {"T": "1a", "FT": "/Btn", **group}
    return {"TU": f"Answer to 1a: {option}", "AS": state, "Parent": parent}


def box(option, **entries):
    return {"TU": f"Answer to 1a: {option}", "T": option, "FT": "/Btn", **entries}


VIEWERS = {
    "a text field with a state": ([{"T": "1a", "FT": "/Tx", "V": "7", "AS": "/N"}], "7"),
    "a value in the parent": ([{"Parent": {"T": "1a", "FT": "/Tx", "V": "7"}}], "7"),
    "a field renamed in a merge": ([{"T": "1a_2", "TU": "Answer to 1a", "FT": "/Tx", "V": "7"}], "7"),
    "text that starts with a slash": ([{"T": "1a", "FT": "/Tx", "V": TextStringObject("/2")}], "/2"),
    "only the button's state": ([radio("A", "/Off", V="/Off"), radio("B", "/B", V="/Off")], "B"),
    "only the group's value": ([radio("A", "/Off", V="/B"), radio("B", "/Off", V="/B")], "B"),
    "the group's value as a string": ([radio("B", "/B", V="B")], "B"),
    "numbered states": ([radio("A", "/Off", V="/1"), radio("B", "/1", V="/1")], "B"),
    "a numbered value alone": (
        [radio("B", "/Off", V="/1", Opt=ArrayObject(map(TextStringObject, "AB")))],
        "B",
    ),
    "the answer no": ([radio("yes", "/Off", V="/no"), radio("no", "/no", V="/no")], "no"),
    "boxes without their group": ([box("A", V="/Yes"), box("B", V="Off"), box("C", AS="/On")], "A, C"),
}


@pytest.mark.parametrize("name", VIEWERS)
def test_a_field_reads_the_same_from_any_viewer(name):
    widgets, expected = VIEWERS[name]
    found = read_answer_file(form(widgets))
    assert (found.answers, found.doubts, found.stray_lines) == ({"1a": expected}, {}, ())


@pytest.mark.parametrize(
    "widgets",
    [
        [radio("A", "/A", V="/B"), radio("B", "/Off", V="/B")],
        [radio("A", "/A"), radio("B", "/B")],
        [{"T": "1a", "FT": "/Tx", "V": "7"}, {"T": "1a", "FT": "/Tx", "V": "8"}],
        [{"T": "1a", "FT": "/Tx", "V": "", "AP": {"N": b"BT (7) Tj ET"}}],
        [{"T": "1a", "FT": "/Tx", "V": "", "RV": "<p>7</p>"}],
    ],
)
def test_a_field_that_contradicts_itself_goes_to_review(widgets):
    assert list(read_answer_file(form(widgets)).doubts) == ["1a"]


def test_a_note_on_the_page_may_be_the_answer_to_a_blank_part():
    widgets = [{"T": "1a", "FT": "/Tx", "V": ""}, {"T": "1b", "FT": "/Tx", "V": "2"}]
    assert list(read_answer_file(form(widgets, note="7")).doubts) == ["1a"]


@pytest.mark.parametrize("program", ["chromium", "enscript", "libreoffice"])
def test_what_a_program_prints_reads_as_its_text(program):
    assert sample(f"printed-by-{program}.pdf") == sample("printed.txt")


@pytest.mark.parametrize(("text", "expected"), [(FILLED, TYPED), (BLANK, dict.fromkeys(TYPED, ""))])
@pytest.mark.parametrize(
    ("header", "footer"),
    [
        ('"answers.txt"', '"Page " counter(page)'),
        ('"Ada Example"', "counter(page)"),
        ('""', 'counter(page) "/" counter(pages)'),
    ],
)
def test_headers_footers_and_wrapped_comments_are_no_answers(text, expected, header, footer):
    found = read_answer_file(printed(text, "100mm", "75mm", header, footer))
    assert (found.answers, found.doubts, found.stray_lines) == (expected, {}, ())


@pytest.mark.slow
def test_at_any_size_of_page_an_answer_is_whole_or_in_review():
    draw, whole, doubted = random.Random(3), 0, 0
    terms = ["1", "2", "12", "2d", "1/2", "1e-3", "2m", "ln(2)", "31415926535897932384626433"]
    for _ in range(40):
        values = [
            draw.choice([" + ", "-", " "]).join(draw.choices(terms, k=draw.choice([0, 1, 2, 9])))
            for _ in range(8)
        ]
        entries = [
            Entry(
                f"1{letter}",
                "Which number, such as 2m or 1, is it? " * draw.randint(0, 2),
                Spec("number"),
                value,
            )
            for letter, value in zip("abcdefgh", values, strict=True)
        ]
        footer = draw.choice(["counter(page)", 'counter(page) "/" counter(pages)', '"7"', '"Ada"', '""'])
        size = f"{draw.randint(70, 150)}mm", f"{draw.randint(60, 120)}mm"
        found = read_answer_file(printed(write_answer_file("hw", "s", "P", entries), *size, footer=footer))
        sure = [entry for entry in entries if entry.label not in found.doubts]
        assert [found.answers[entry.label] for entry in sure] == [entry.value for entry in sure]
        whole, doubted = whole + len(sure), doubted + len(found.doubts)
    assert whole > doubted > 0


@pytest.mark.parametrize(
    "answer",
    [
        "2<sup>10</sup>",
        "2<span style='position: relative; top: -4px'>10</span>",
        "<s>5</s>6",
        "0.<span style='text-decoration: overline'>3</span>",
        "<span style='display: inline-block; vertical-align: middle'>1<br>2</span>",
        "1\n2",
        "\n1",
    ],
)
def test_what_is_not_one_level_line_goes_to_review(answer):
    found = read_answer_file(printed(f"student: s\n\n1a: {answer}\n\n1b: 8", is_html=True))
    assert (list(found.doubts), found.answers["1b"]) == (["1a"], "8")


def test_raised_and_struck_text_from_a_word_processor():
    assert list(sample("raised-and-struck.pdf").doubts) == ["1a", "1b", "1e"]


def test_a_line_that_runs_off_the_page_goes_to_review():
    found = read_answer_file(printed(f"1a: {'1' * 200}\n1b: 8", style="white-space: pre"))
    assert list(found.doubts) == ["1a"]


@pytest.mark.parametrize(
    "shown", [b"3 Tr (1a: 7) Tj", b"(1a: 2) Tj 4 Ts (10) Tj"], ids=["recognized", "risen"]
)
def test_a_scanners_guess_and_risen_text_go_to_review(shown):
    assert list(read_answer_file(drawn(b"BT /F 10 Tf 50 700 Td %s ET" % shown)).doubts) == ["1a"]


def test_missing_pages_are_reported():
    found = read_answer_file(printed("1a: 7\n1b: 8\n1c: 9", footer='"Page 1 of 2"'))
    assert "lacks some pages" in found.stray_lines[0]
