"""Several people at once, and commands that are killed."""

import json
import os
from datetime import timedelta
from itertools import count

import click
import pytest

import ltgrade
from ltgrade.grading.overrides import own_overrides
from ltgrade.release.release_file import load_release
from tests.courses import snapshot
from tests.grading.course import LATE, SUM, Course
from tests.processes import KILLED, finish, start


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path, settings=LATE)


def reviewing(monkeypatch, *steps):
    """Each step is a line to type, or something that happens while the TA thinks."""
    waiting = list(steps)

    def prompt(*_, **__):
        while waiting and callable(waiting[0]):
            waiting.pop(0)()
        if not waiting:
            raise click.Abort
        return waiting.pop(0)

    monkeypatch.setattr(click, "prompt", prompt)


def test_a_review_that_ends_keeps_what_was_graded_and_amended_meanwhile(course, run, monkeypatch):
    course.hand_in("s001", {"1a": "(("})
    run(*course.grade)

    def bob_works():
        course.hand_in("s002", {"1b": 0})
        course.hand_in("s003", {"1a": "(("})
        assert (
            finish(start(course.root / "bob", "amend", course.release, "void", "1b", "--why", "unclear")) == 0
        )
        ltgrade.grade(course.release, course.inbox, out=course.out)

    reviewing(monkeypatch, bob_works, "r", str(course.right("s001")["1a"]), "plain")
    result = run("review", course.out, "--by", "Ann")
    assert [status for status, _ in course.results().values()] == ["graded", "graded", "review", "missing"]
    assert course.results()["s002"] == ("graded", "4")
    assert result.out.count("1 case left") == 2  # Ann is offered the latecomer's answer too


@pytest.mark.slow
def test_two_accounts_lose_no_amendment(course):
    days = range(1, 17)
    running = [
        start(course.root / ("ann", "bob")[n % 2], "amend", course.release, "due", "1 day", "--why", n)
        for n in days
    ]
    assert [finish(process) for process in running] == [0] * len(days)
    release = load_release(course.release)
    assert sorted(int(record["why"]) for record in release.amendments) == list(days)
    assert release.assignment.due - course.loaded.assignment.due == timedelta(days=len(days))


@pytest.mark.slow
def test_two_accounts_lose_no_decision(tmp_path, run):
    course = Course(tmp_path, size=12)
    for number, student in enumerate(course.ids):
        course.hand_in(student, dict.fromkeys(["1a", "1c"], "(" * (number + 1)))
    run(*course.grade)
    typed = ["r", "7", "checked"] * course.size
    running = [
        start(tmp_path / part, "review", course.out, "--part", part, typed=typed) for part in ("1a", "1c")
    ]
    assert [finish(process) for process in running] == [0, 0]
    assert course.overrides.read_text().count("checked") == 2 * course.size
    assert course.table("review.csv") == []


def test_a_release_that_cannot_be_written_to_can_be_graded(course, run, monkeypatch):
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)  # root may write anywhere
    (course.release / "instructor/.lock").unlink(missing_ok=True)
    before = snapshot(course.release)
    assert run(*course.grade).status == 0
    assert snapshot(course.release) == before


def test_each_ta_has_a_file_of_their_own():
    names = ["Ann", "李明", "Ольга", "रमा", "रम", "Zoë", "Zoe", "?", "!", "x" * 99, "x" * 100]
    assert len({own_overrides(name) for name in names}) == len(names)
    assert {own_overrides(name).parent.name for name in [*names, "../up"]} == {"instructor"}


def published(tmp_path, run):
    course = Course(tmp_path, size=2, settings=LATE)
    assert run("amend", course.release, "late", "--max-days", "4", "--why", "to write the files").status == 0
    return course


@pytest.mark.slow
@pytest.mark.parametrize(
    "action",
    [
        ("due", "2 days"),
        ("redraw", "s001", "1"),
        ("key", "PROBLEM", "--redraw"),
        ("wording", "PROBLEM"),
        ("void", "1a"),
    ],
    ids=lambda action: action[0],
)
def test_an_amendment_killed_at_any_step_is_finished_by_repeating_it(tmp_path, run, action):
    def amended(folder, killed_at):
        course = published(folder, run)
        course.problem.write_text(SUM.replace("their sum", "the sum"))
        words = [course.problem if word == "PROBLEM" else word for word in action]
        command = tmp_path / "ann", "amend", course.release, *words, "--why", "a reason"
        was_killed = finish(start(*command, killed_at=killed_at)) == KILLED
        if was_killed:
            assert finish(start(*command)) == 0
        stored = json.loads((course.release / "instructor/release.json").read_bytes())
        files = {name: data for name, data in snapshot(course.release).items() if name.endswith(".txt")}
        return was_killed, (len(stored["amendments"]), stored["assignment"], stored["papers"], files)

    _, expected = amended(tmp_path / "whole", None)
    for step in count(1):
        was_killed, result = amended(tmp_path / str(step), step)
        assert result == expected
        if not was_killed:
            break
    assert step > 4


def test_an_amendment_that_finished_can_be_made_again(course, run):
    for _ in range(2):
        assert run("amend", course.release, "due", "2 days", "--why", "snow").status == 0
    assert load_release(course.release).assignment.due - course.loaded.assignment.due == timedelta(days=4)


@pytest.mark.slow
def test_old_papers_are_not_mailed_after_a_killed_redraw(tmp_path, run):
    course = Course(tmp_path, size=1)
    (tmp_path / "roster.csv").write_text("id,email\ns001,s001@example.edu\n")
    ltgrade.generate(tmp_path / "hw.yaml", roster=tmp_path / "roster.csv", out=course.release, formats="html")
    redraw = "amend", course.release, "redraw", "s001", "1", "--why", "seen"
    assert finish(start(tmp_path / "ann", *redraw, killed_at=5)) == KILLED
    page, code = course.release / "students/s001/hw.html", load_release(course.release).code("s001")
    assert code not in page.read_text(encoding="utf-8")
    assert run("export", "mail", course.release, "--out", tmp_path / "mail.csv").status == 0
    assert code in page.read_text(encoding="utf-8")
