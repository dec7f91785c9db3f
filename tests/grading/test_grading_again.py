"""A second grading takes over what it can from the first, and gives what a run from scratch gives."""

import os
import random
import shutil
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from fractions import Fraction

import pytest
from openpyxl import load_workbook

from ltgrade.course import grades_folder
from ltgrade.course.grading import grade_again
from ltgrade.grading import batch, last_run
from ltgrade.grading.grades_file import load_grades
from ltgrade.grading.rubrics import ItemEdit, Version, write_rubrics
from ltgrade.release import paths
from ltgrade.release.release import Release
from ltgrade.release.release_file import save_release
from tests.courses import snapshot
from tests.grading.course import LATE, SUM, Course, attempt
from tests.written_work import photo

BOTH = ("sum", "opinion")
DAYS = ("2027-01-30 10:00:00", "2027-02-01 12:00:00", "2027-02-03 09:00:00", "2027-02-20 09:00:00")


@pytest.fixture
def redone(monkeypatch):
    """What is really read, marked and told, rather than taken over."""
    done = {"read": [], "marked": [], "told": []}

    def watch(module, name, log, subject):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: log.append(subject(*a)) or real(*a, **k))

    watch(last_run, "read_answer_file", done["read"], lambda data, name: name.rpartition("/")[2])
    watch(batch, "mark_paper", done["marked"], lambda release, student, *_: student)
    watch(grades_folder, "told", done["told"], lambda paper, now: paper.marks.id)

    def since_last_asked():
        found = {what: list(log) for what, log in done.items()}
        for log in done.values():
            log.clear()
        return found

    return since_last_asked


@pytest.fixture
def course(tmp_path, run, redone):
    course = Course(tmp_path, problems=BOTH)
    for student in course.ids[:3]:
        course.hand_in(student, {"1c": "((", "2c": "Add one."})
    run(*course.grade)
    redone()
    return course


def contents(folder):
    found = {name: data for name, data in snapshot(folder).items() if not name.startswith(".ltgrade")}
    found["grades.xlsx"] = [list(sheet.values) for sheet in load_workbook(folder / "grades.xlsx")]
    return found


def grade_both_ways(course, run, *flags):
    """The copy has the last grades, for `changes.csv`, but nothing to take over."""
    copy = course.root / "afresh"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(course.out, copy)
    (copy / ".reusable.json").unlink()
    again, afresh = run(*course.grade, *flags), run(*course.grade[:-1], copy, *flags)
    assert again.out.replace(str(course.out), str(copy)) == afresh.out
    assert contents(course.out) == contents(copy)


def test_nothing_is_redone_when_nothing_has_changed(course, run, redone):
    run(*course.grade)
    assert redone() == {"read": [], "marked": [], "told": []}
    assert not (course.out / "kept").exists()


def test_one_decision_marks_one_paper(course, run, redone):
    course.decide("s002,1c,points,1,Ann,legible")
    run(*course.grade)
    assert redone() == {"read": [], "marked": ["s002"], "told": ["s002"]}
    assert [row["student"] for row in course.table("changes.csv")] == ["s002"]
    assert "legible" in course.feedback("s002")


def test_one_late_file_is_the_only_one_read(course, run, redone):
    course.hand_in("s004")
    run(*course.grade)
    assert redone() == {"read": ["s004.txt"], "marked": ["s004"], "told": ["s004"]}
    assert course.results()["s004"] == ("graded", "4")


def test_an_amendment_marks_everyone(course, run, redone):
    run("amend", course.release, "void", "1c", "--why", "unclear")
    redone()
    run(*course.grade)
    assert redone()["marked"] == list(course.ids)


def test_solutions_leave_the_feedback_when_they_are_no_longer_asked_for(tmp_path, run):
    course = Course(tmp_path, size=1, settings="due: 2099-01-01 12:00 UTC\n")
    course.hand_in("s001")
    for flags in ((), ("--solutions",), ()):
        run(*course.grade, *flags)
        assert ("Adding gives" in course.feedback("s001")) == bool(flags)


def test_a_new_rubric_reaches_a_mark_that_was_given(course, run):
    course.decide("s001,2c,rubric,clear,Ann,", "s001,1c,points,0,Ann,")
    for share, score in ((Fraction(1, 4), "3.5"), (Fraction(1, 4), "3.5"), (Fraction(1), "5")):
        edit = ItemEdit("clear", share=share)
        write_rubrics(course.release, {"opinion:reason": (Version(2, items=(edit,)),)})
        run(*course.grade)
        assert course.results()["s001"] == ("graded", score)


def test_an_extension_that_is_no_amendment_reaches_the_feedback(tmp_path, run):
    course = Course(tmp_path, size=1, settings=LATE)
    course.hand_in("s001", name=attempt("s001", DAYS[2]))
    run(*course.grade)
    assert course.results()["s001"] == ("graded", "3.2")
    assignment = course.loaded.assignment
    extended = replace(assignment, extensions={"s001": assignment.due + timedelta(days=9)})
    save_release(replace(course.loaded, assignment=extended))
    grade_both_ways(course, run)
    assert course.results()["s001"] == ("graded", "4")


def test_a_score_entered_by_hand_reaches_the_feedback(course, run):
    for score in ("1.25", "2.75"):
        course.decide(f"s002,,score,{score},Ann,")
        run(*course.grade)
        assert f"<strong>{score}</strong>" in course.feedback("s002")


def test_another_answer_with_the_same_score_reaches_the_feedback(course, run):
    for reading in ("71717", "82828"):
        course.decide(f"s002,1c,read as,{reading},Ann,")
        run(*course.grade)
        assert reading in course.feedback("s002")


def test_the_same_bytes_under_another_suffix_are_read_anew(course, run, redone):
    (course.inbox / "s001.txt").rename(course.inbox / "s001.yaml")
    (course.inbox / "s002.txt").rename(course.inbox / "second.txt")
    run(*course.grade)
    assert redone()["read"] == ["s001.yaml"]


def test_the_releases_own_functions_are_edited_by_hand(tmp_path, run):
    (tmp_path / "functions.py").write_text("def plus(a, b):\n    return a + b\n")
    course = Course(tmp_path, size=1, source=SUM.replace("answer: a + b", "answer: plus(a, b)"))
    course.hand_in("s001")
    run(*course.grade)
    assert course.results()["s001"] == ("graded", "4")
    (course.release / paths.FUNCTIONS).write_text("def plus(a, b):\n    return a + b + 1\n")
    run(*course.grade)
    assert "The key cannot be trusted" in course.reasons("s001")


def test_another_version_of_the_program_takes_nothing_over(course, run, redone, monkeypatch):
    monkeypatch.setattr(last_run, "installation_digest", lambda: "another")
    run(*course.grade)
    done = redone()
    assert (len(done["read"]), done["marked"], done["told"]) == (3, list(course.ids), list(course.ids))


def test_a_problem_that_failed_last_time_leaves_no_gap_in_the_columns(course, run, monkeypatch):
    def fail(*_):
        raise MemoryError

    (course.out / ".reusable.json").unlink()
    with monkeypatch.context() as shortage:
        shortage.setattr(Release, "variant", fail)
        run(*course.grade)
    grade_both_ways(course, run)
    assert load_grades(course.out).columns[0].objectives == ("adding",)


@pytest.mark.slow
def test_a_pdf_that_lacked_a_font_is_made_again(tmp_path, run, redone, monkeypatch):
    """The font may have been installed since, and no digest covers the system's fonts."""
    monkeypatch.setattr("tests.grading.course.NAMES", ("Zoë Example", "Ben \U0010fffd"))
    course = Course(tmp_path, size=2)
    run(*course.grade, "--pdf")
    redone()
    run(*course.grade, "--pdf")
    assert redone()["told"] == ["s002"]


def test_a_mark_that_was_edited_in_grades_json_is_not_believed(course, run):
    file, before = course.out / "grades.json", course.results()
    assert '"credit":"1"' in file.read_text()
    file.write_text(file.read_text().replace('"credit":"1"', '"credit":"1/2"'))
    run(*course.grade)
    assert course.results() == before


@pytest.mark.parametrize("damage", [lambda file: file.write_text("{"), lambda file: file.unlink()])
@pytest.mark.parametrize("name", ["feedback/s001.html", ".reusable.json"])
def test_a_file_that_was_changed_or_lost_is_written_anew(course, run, name, damage):
    before = (course.out / name).read_bytes()
    damage(course.out / name)
    assert run(*course.grade).status == 0
    assert (course.out / name).read_bytes() == before


def test_a_disk_without_links_gets_new_pages(course, run, monkeypatch):
    def refuse(*_):
        raise PermissionError

    before = course.feedback("s001")
    monkeypatch.setattr(os, "link", refuse)
    assert run(*course.grade).status == 0
    assert course.feedback("s001") == before


def test_a_page_is_written_anew_when_its_photo_goes_or_comes_back(course, run):
    course.put("s001_2c.jpg", photo())
    run(*course.grade)
    shown = course.feedback("s001")
    for folder in ("attachments", "attachment-pages"):
        (course.release / "instructor" / folder).rename(course.root / folder)
    grade_again(course.out, course.release)
    assert "data:image/jpeg" in shown and "data:image/jpeg" not in course.feedback("s001")
    run(*course.grade)
    assert course.feedback("s001") == shown


class _Clock(datetime):
    moment = datetime(2027, 1, 1, tzinfo=timezone.utc)

    @classmethod
    def now(cls, zone=None):
        return cls.moment


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_events_gives_the_results_of_a_run_from_scratch(tmp_path, run, monkeypatch, seed):
    chance, rows = random.Random(seed), []
    course = Course(tmp_path, size=5, problems=BOTH, settings=LATE + "feedback: full\n")
    monkeypatch.setattr(grades_folder, "datetime", _Clock)

    def hand_in(student):
        answers = {"1a": chance.choice([1, "((", course.right(student)["1a"]]), "2a": chance.choice("ABC")}
        extra = chance.choice([{}, {"2c": "Add one."}, {"9z": 1}, {"paper": course.loaded.code("s001")}])
        course.hand_in(student, answers | extra, name=attempt(student, chance.choice(DAYS)))

    def withdraw_file(_):
        for file in sorted(course.inbox.iterdir())[1:][-1:]:
            file.unlink()

    def decide(student):
        what = ["1a,points,0.5", "1a,read as,7", "2c,rubric,clear", ",score,3", ",days late,1"]
        rows.append(f"{student},{chance.choice(what)},Ann,reason {len(rows)}")
        course.decide(*rows)

    def undecide(_):
        del rows[:1]
        course.decide(*rows)

    def amend(student):
        words = chance.choice([("extend", student, "5 days"), ("redraw", student, "1"), ("due", "1 day")])
        run("amend", course.release, *words, "--why", "asked")
        course.reload()

    def edit_rubric(_):
        edit = ItemEdit("clear", share=Fraction(chance.randint(1, 4), 4))
        write_rubrics(course.release, {"opinion:reason": (Version(2, items=(edit,)),)})

    def pass_time(_):
        monkeypatch.setattr(_Clock, "moment", datetime(2027, chance.choice([1, 6]), 1, tzinfo=timezone.utc))

    hand_in("s001")
    run(*course.grade)
    for _ in range(20):
        events = [hand_in, decide, withdraw_file, undecide, amend, edit_rubric, pass_time]
        chance.choices(events, [6, 5, 1, 1, 1, 1, 2])[0](chance.choice(course.ids))
        grade_both_ways(course, run)
