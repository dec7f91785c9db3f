"""`amend wording`."""

import re

import pytest

import ltgrade
from tests.courses import snapshot
from tests.grading.course import OPINION, SUM, Course


@pytest.fixture
def course(tmp_path):
    course = Course(tmp_path, size=3, problems=("sum", "opinion"))
    (tmp_path / "roster.csv").write_text("id\n" + "\n".join(course.ids))
    ltgrade.generate(tmp_path / "hw.yaml", roster=tmp_path / "roster.csv", out=course.release, formats="html")
    return course


def reword(course, run, *flags, action="wording"):
    return run("amend", course.release, action, course.root / "hw.yaml", "--why", "a typing error", *flags)


def draft_keys(course):
    """Where the offline page keeps what was typed."""
    return re.search(
        "data-draft='(.*?)'", (course.release / "students/s001/hw.html").read_text(encoding="utf-8")
    )[1]


def test_new_words_disturb_no_code_answer_or_decision(course, run, monkeypatch):
    course.hand_in("s001", {"1b": 1, "2a": "A"})
    course.hand_in("s002", {"1a": "((", "2a": "A or B"})
    run(*course.grade)
    header, *rows = (course.out / "review.csv").read_text(encoding="utf-8").splitlines()
    course.overrides.write_text(
        "\n".join([header, *(row.replace(",,,,,,", ",points,0.5,Ann,close,,") for row in rows)])
    )
    run(*course.grade)
    before = course.table("grades.csv")
    assert len(rows) == 2 and course.table("review.csv") == []

    drafts = draft_keys(course)
    opinion = course.problem.with_name("opinion.yaml")
    course.problem.write_text(SUM.replace("their sum", "the total"))
    opinion.write_text(OPINION.replace("It is not.", "It is no number."))
    result = reword(course, run)
    assert 'said "What is their sum $s$?" and would say "What is the total $s$?"' in result.out
    opinion.write_text(opinion.read_text().replace("is not larger", "is too small"))
    assert reword(course, run, action="key").status == 0
    run(*course.grade)
    assert course.table("grades.csv") == before and course.table("review.csv") == []
    for student in course.ids:
        page = (course.release / "students" / student / "hw.html").read_text(encoding="utf-8")
        assert "the total" in page and "It is no number." in page and course.loaded.code(student) in page
    assert draft_keys(course) == drafts
    assert "Nothing differs" in reword(course, run).out


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("answer: a + b", "answer: a + b + 1", "the key of 1a was"),
        ("rtol: 0.001", "rtol: 0.1", "1c would be marked by other rules"),
        ("credit: 0.5", "credit: 0.25", "1a would be marked by other rules"),
        ("points: 2", "points: 3", "1b was worth 2"),
        ("  ratio:", "  quotient:", "the parts are no longer the same"),
    ],
)
def test_more_than_words_is_refused(course, run, old, new, words):
    before = snapshot(course.release)
    course.problem.write_text(SUM.replace("their sum", "the total").replace(old, new))
    result = reword(course, run)
    assert result.status == 2 and words in result.err
    assert snapshot(course.release) == before


def test_other_numbers_in_the_text_are_pointed_out(course, run):
    course.problem.write_text(SUM.replace("<< a >> and", "<< a + 1 >> and"))
    assert "sum shows other numbers than before (s001, s002, s003)" in reword(course, run, "--dry-run").out


def test_key_points_to_wording(course, run):
    course.problem.write_text(SUM.replace("their sum", "the total"))
    assert "words with `wording`" in reword(course, run, action="key").err
