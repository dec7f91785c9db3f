import pytest
from markupsafe import Markup

from tests.browser import assert_accessible, browser, open_page  # noqa: F401
from tests.grading.course import LATE, Course, attempt


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path, size=1, problems=("sum", "opinion"), settings=LATE)


@pytest.mark.parametrize("flags", [(), ("--solutions",)])
def test_the_page_suits_a_phone_and_a_screen_reader(course, run, open_page, flags):  # noqa: F811
    answers = {"1a": 7, "1c": "x" * 300, "2a": "C", "2b": 1, "2c": "Add one."}
    course.hand_in("s001", answers, name=attempt("s001", "2027-02-02 10:00:00"))
    run(*course.grade, *flags)
    page = open_page((course.out / "feedback/s001.html").as_uri(), "phone")
    assert "1 day late" in page.inner_text("main")
    assert_accessible(page)


def test_verdicts_alone_tell_no_key(tmp_path, run):
    course = Course(
        tmp_path,
        size=1,
        problems=("sum", "opinion"),
        settings="due: 2099-01-01 12:00 UTC\nfeedback: verdicts\n",
    )
    a, b = course.numbers("s001")
    course.hand_in("s001", {"1a": a - b, "1b": 3 * (a - b), "2b": 1})
    verdicts, full = (
        run(*course.grade, *flags) and course.feedback("s001") for flags in ((), ["--solutions"])
    )
    for secret in (f">{a + b}<", f">{3 * (a + b)}<", "their difference", "not larger", "Adds one"):
        assert secret in full and secret not in verdicts
    assert "Partly right" in verdicts


def test_an_unreadable_answer_is_quoted_without_tags_or_backticks_showing(course, run):
    course.hand_in("s001", {"1a": "7 + wombat<b>", "1b": "wombat"})
    run(*course.grade, "--solutions")
    for html in (course.feedback("s001"), (course.out / "report.html").read_text(encoding="utf-8")):
        text = Markup(html.partition("<body")[2]).striptags()
        assert "code>" not in text and "`" not in text
    assert "<code>wombat</code>" in course.feedback("s001")
    assert "code>" not in (course.out / "review.csv").read_text(encoding="utf-8-sig")
