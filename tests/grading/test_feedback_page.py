import pytest

from ltgrade.grading.marks import StudentMarks
from ltgrade.grading.paper import mark_paper
from ltgrade.render.feedback import Feedback, feedback_html
from tests.browser import assert_accessible, browser, open_page  # noqa: F401
from tests.grading.course import LATE, Course, attempt


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path, size=1, problems=("sum", "opinion"), settings=LATE)


def test_the_page_suits_a_phone_and_a_screen_reader(course, run, open_page):  # noqa: F811
    answers = {"1a": 7, "1c": "x" * 300, "2a": "C", "2b": 1, "2c": "Add one."}
    course.hand_in("s001", answers, name=attempt("s001", "2027-02-02 10:00:00"))
    run(*course.grade)
    page = open_page((course.out / "feedback/s001.html").as_uri(), "phone")
    assert "1 day late" in page.inner_text("main")
    assert_accessible(page)


def test_verdicts_alone_tell_no_key(course):
    a, b = course.numbers("s001")
    paper = mark_paper(course.loaded, "s001", {"1a": str(a - b), "1b": str(3 * (a - b)), "2b": "1"})
    marks = StudentMarks("s001", "", "", "graded", paper.score, paper.max, parts=paper.parts)
    full, verdicts = (
        feedback_html(Feedback(course.loaded.assignment, marks, paper, solutions=tells)).partition(
            "</style>"
        )[2]
        for tells in (True, False)
    )
    for secret in (f">{a + b}<", f">{3 * (a + b)}<", "their difference", "not larger", "Adds one"):
        assert secret in full and secret not in verdicts
    assert "Partly right" in verdicts
