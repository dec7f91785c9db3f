"""No key reaches a student whose work can still earn points, unless the instructor asks."""

from datetime import datetime, timedelta, timezone

import pytest

from tests.grading.course import Course, attempt

NOW = datetime.now(timezone.utc)
SOLUTION = "Adding gives"
BLANK = dict.fromkeys(["1a", "1b", "1c"], "")


def at(student, hours):
    return attempt(student, f"{NOW + timedelta(hours=hours):%Y-%m-%d %H:%M:%S}")


@pytest.fixture
def course(tmp_path):
    """Due five hours ago, and late work is taken. s001 was on time with a blank file."""
    due = f"due: {NOW - timedelta(hours=5):%Y-%m-%d %H:%M} UTC\n"
    course = Course(tmp_path, settings=due + "late:\n  per_day: 10%\n  max_days: 2\n")
    course.hand_in("s001", BLANK, name=at("s001", -6))
    return course


def test_a_blank_file_does_not_buy_the_keys(course, run):
    result = run(*course.grade)
    assert SOLUTION not in course.feedback("s001")
    assert f">{sum(course.numbers('s001'))}<" not in course.feedback("s001")
    assert "--solutions" in result.out
    assert "hold no final grade" in run("export", "mail", course.out, "--out", course.root / "mail.csv").out
    course.hand_in("s001", name=at("s001", 1))
    run(*course.grade)
    assert course.results()["s001"] == ("graded", "3.6")


@pytest.mark.parametrize(
    ("name", "answers", "result"),
    [
        (at("s001", 1), {}, ("review", "0")),
        ("s001.txt", {}, ("review", "0")),
        (at("s001", -1), {}, ("graded", "3.6")),
        (at("s001", 1), BLANK, ("graded", "0")),
        (at("s001", 100), {}, ("graded", "0")),
    ],
    ids=["later", "at an unknown time", "earlier", "the same answers", "too late to earn anything"],
)
def test_after_solutions_were_asked_for_new_work_goes_to_review(course, run, name, answers, result):
    run(*course.grade, "--solutions")
    assert SOLUTION in course.feedback("s001")
    course.hand_in("s001", answers, name=name)
    run("grade", course.release, course.inbox, "--out", course.out.with_name("elsewhere"))
    course.out = course.out.with_name("elsewhere")
    assert course.results()["s001"] == result
    assert ("got their solutions" in course.reasons("s001")) == (result[0] == "review")


def test_someone_who_has_handed_in_nothing_gets_no_solutions_and_may_still_hand_in(course, run):
    run(*course.grade, "--solutions")
    assert SOLUTION not in course.feedback("s002")
    course.hand_in("s002", name=at("s002", 1))
    run(*course.grade)
    assert course.results()["s002"] == ("graded", "3.6")


def test_a_person_can_let_the_later_work_count(course, run):
    run(*course.grade, "--solutions")
    course.hand_in("s001", name=at("s001", 1))
    course.decide(f"s001,,use file,,Ann,the pages were never sent,{at('s001', 1)}")
    run(*course.grade)
    assert course.results()["s001"] == ("graded", "3.6")


def test_an_extension_holds_back_the_class_unless_the_instructor_asks(tmp_path, run):
    course = Course(tmp_path, settings="due: 2020-01-01 12:00 UTC\nextensions:\n  s002: 2999-01-01\n")
    for flags, expected in (((), [False, False]), (["--solutions"], [True, False])):
        run(*course.grade, *flags)
        assert [SOLUTION in course.feedback(student) for student in ("s001", "s002")] == expected


@pytest.mark.parametrize("settings", ["", "due: 2020-01-01 12:00 UTC\n"])
def test_work_that_comes_after_solutions_were_mailed_goes_to_review(tmp_path, run, settings):
    course = Course(tmp_path, settings=settings)
    course.hand_in("s001")
    run(*course.grade)
    run(
        "export", "mail", course.out, "--student", "s001", "--student", "s002", "--out", tmp_path / "mail.csv"
    )
    course.hand_in("s002")
    course.hand_in("s003")
    run(*course.grade)
    assert [status for status, _ in course.results().values()] == ["graded", "review", "graded", "missing"]
