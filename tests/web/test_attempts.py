"""What costs an attempt, and what `grade` makes of a hand-in that was refused."""

from fractions import Fraction

import pytest

from ltgrade.release.assignment import LatePolicy
from tests.web.school import DAY, DUE, JSON
from tests.web.test_drafts import load, post

UPLOAD = {"1a": "3^5", "1e": "|\n  3\n  -1", "2a": "TRUE", "2b": "(b)", "2c": "a and c"}


@pytest.mark.parametrize("attempts", [1, 2])
def test_the_form_after_an_upload_costs_no_attempt(school, attempts):
    school.configure(attempts=attempts, feedback="verdicts")
    first = school.hand_in(UPLOAD).json
    again = school.client.post(school.link(), data=load(school), headers=JSON).json
    assert again["accepted"] and f"Attempts left: {attempts - 1} of {attempts}" in again["message"]
    assert "cost no attempt" in again["message"]
    assert [part["verdict"] for part in again["parts"]] == [part["verdict"] for part in first["parts"]]


@pytest.mark.parametrize("change", [{"1a": "243"}, {"1b": "1"}, {"2b": ""}, {"2c": "A"}])
def test_any_changed_answer_costs_one(school, change):
    school.configure(attempts=2)
    school.hand_in(UPLOAD)
    post(school, load(school), change)
    assert "You have no attempts left" in school.client.get(school.link()).text


def test_unchanged_answers_do_not_become_late(school, run):
    school.configure(late=LatePolicy(per_day=Fraction(1, 2), max_days=2))
    school.hand_in({"1a": school.key()["1a"], "2d": "(a)"})
    before = school.grade(run)["s001"]
    school.now = DUE + DAY / 2
    assert "late" not in school.client.post(school.link(), data=load(school), headers=JSON).json["message"]
    assert school.grade(run)["s001"] == before and float(before["score"]) >= 1


def test_a_refused_empty_form_is_not_graded_and_earns_no_voided_part(school, run):
    assert post(school, load(school)).status_code == 422
    assert run("amend", school.out, "void", "kinds/typed:size", "--why", "unclear").status == 0
    row = school.grade(run)["s001"]
    assert (row["status"], row["score"]) == ("review", "")
    assert "The server refused it" in (school.out.parent / "grades" / "review.csv").read_text()
