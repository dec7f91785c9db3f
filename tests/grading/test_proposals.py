"""A reading is proposed to staff, and tells a student nothing of the key."""

import io
from dataclasses import replace
from datetime import datetime, timezone

import pytest

from ltgrade.grading.batch import Batch
from ltgrade.grading.disclosure import told
from ltgrade.grading.grades_file import load_grades
from tests.grading.course import DUE, Course

BEFORE_DUE = datetime(2027, 1, 1, tzinfo=timezone.utc)


def test_one_key_accepts_the_proposal_for_everyone_who_typed_the_like(tmp_path, run, monkeypatch):
    course = Course(tmp_path, size=4)
    totals = {student: course.right(student)["1a"] for student in course.ids}
    course.hand_in("s001", {"1a": f"{totals['s001']} apples"})
    course.hand_in("s002", {"1a": f"{totals['s002']} apples"})
    course.hand_in("s003", {"1a": "7 Apples"})
    course.hand_in("s004", {"1a": f"not {totals['s004']}"})
    run(*course.grade)
    proposed = [row["proposed reading"].strip("`") for row in course.table("review.csv")]
    assert proposed == [str(totals["s001"]), str(totals["s002"]), "7", ""]
    monkeypatch.setattr("sys.stdin", io.StringIO("a\ns\n"))
    out = run("review", course.out, "--by", "Ann").out
    assert "read `7 Apples` as `7`" in out and out.count("[a]") == 1
    assert list(course.results().values()) == [*[("graded", "4")] * 2, ("graded", "3"), ("review", "3")]


@pytest.mark.parametrize("feedback", ["readability", "verdicts", "full"])
def test_a_doubt_costs_an_attempt_and_its_reading_is_not_told(tmp_path, run, feedback):
    course = Course(tmp_path, size=1, settings=f"{DUE}feedback: {feedback}\n")
    a, b = course.numbers("s001")
    whole, decimals = f"{a / b:.4f}".split(".")

    def seen(typed, **how):
        course.hand_in("s001", {"1c": typed})
        run(*course.grade)
        batch = Batch(course.loaded, load_grades(course.out).hand_ins, [], {})
        return told(batch.grade(course.loaded.student("s001")), BEFORE_DUE, closed=False, **how)

    # Both are the same product, but only the first is right if its dot is a decimal point.
    doubted, wrong = f"{whole}·{decimals}", f"{whole}*{decimals}"
    paid = seen(doubted)
    assert course.table("review.csv")[0]["proposed reading"] == f"`{whole}.{decimals}`"
    assert paid.is_clean and f"{whole}.{decimals}" not in repr(paid.parts) + course.feedback("s001")
    free, other = (seen(typed, is_attempt=False) for typed in (doubted, wrong))
    assert course.results()["s001"] == ("graded", "3")
    assert replace(free.parts["1c"], response=wrong) == other.parts["1c"]
    assert (free.concerns, free.earned, free.waiting) == (other.concerns, other.earned, [])


def test_words_around_a_friends_answers_earn_no_more_follow_through(tmp_path, run):
    course = Course(tmp_path, size=2)
    course.hand_in("s001", {"1a": 9000, "1b": 27000})
    course.hand_in("s002", {"1a": "their sum is 9000", "1b": "exactly 27000"})
    run(*course.grade)
    assert list(course.results().values()) == [("review", "1")] * 2
