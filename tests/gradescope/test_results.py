"""What the autograder tells students and staff, run from the unpacked zip in this process."""

import csv
import zipfile

import pytest

from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.gradescope import running
from ltgrade.gradescope.requirements import requirements
from tests.gradescope import gradescope
from tests.gradescope.gradescope import seen, user
from tests.grading.course import DUE, LATE, Course
from tests.lms.zips import zipped

ALL = ("after_due_date", "after_published")


class Autograder:
    def __init__(self, run, folder, **settings):
        self.run, self.course, self.root = run, Course(folder, **settings), folder / "autograder"
        self.archive = folder / "autograder.zip"
        self.export()

    def export(self):
        self.said = self.run("export", "gradescope", self.course.release, "--out", self.archive)
        assert self.said.status == 0, self.said.err
        gradescope.unpack(self.archive, self.root)

    def upload(self, files, users=None, **metadata):
        gradescope.submit(self.root, [user("s001")] if users is None else users, files, **metadata)
        running.grade(self.root)
        return gradescope.results(self.root)

    def answer(self, answers=None, **metadata):
        return self.upload({"hw.txt": self.course.text("s001", answers)}, **metadata)


@pytest.fixture
def build(run, tmp_path):
    return lambda **settings: Autograder(run, tmp_path, **settings)


def for_staff(found):
    return "".join(test["output"] for test in found["tests"] if test["visibility"] == "hidden")


def test_before_the_due_date_right_and_wrong_look_alike(build):
    autograder = build(settings=DUE)
    right = autograder.course.right("s001")
    good, bad = autograder.answer(), autograder.answer({"1a": 7777})
    assert (good["score"], bad["score"]) == (4, 3)
    assert seen(good).replace(f"1a: {right['1a']}", "1a: 7777") == seen(bad)
    assert "TOTAL" not in seen(good)
    assert "TOTAL 3.0" in seen(bad, "after_due_date")
    assert f"Adding gives {right['1a']}" in seen(bad, "after_due_date")


@pytest.mark.parametrize(
    ("settings", "late_due", "visibility"),
    [
        (DUE, None, "after_due_date"),
        ("", None, "after_due_date"),
        (LATE, None, "after_published"),
        (LATE, "2027-02-03T20:59:00.000000-08:00", "after_published"),
        (LATE, "2027-02-04T20:59:00.000000-08:00", "after_due_date"),
        (DUE + "extensions:\n  s002: 2027-02-08 23:59\n", None, "after_published"),
        (DUE + "late:\n  grace: 1 hour\n", "2028-01-01T00:00:00.000000-08:00", "after_published"),
    ],
)
def test_marks_stay_covered_while_anyone_can_hand_in(build, settings, late_due, visibility):
    found = build(settings=settings).answer(late_due=late_due)
    assert {test["visibility"] for test in found["tests"]} == {"visible", visibility}


def test_an_extension_given_only_in_gradescope_keeps_marks_covered(build):
    extended = {**user("s001"), "assignment": {"due_date": "2027-02-09T20:59:00.000000-08:00"}}
    assert "Correct" not in seen(build(settings=DUE).answer(users=[extended]), "after_due_date")


@pytest.mark.parametrize(
    ("level", "told", "untold"),
    [
        ("verdicts", "1a: Partly right.", "difference"),
        ("full", "0.5 of 1. That is their difference.", "Adding"),
    ],
)
def test_the_assignment_may_tell_more_at_once(build, level, told, untold):
    autograder = build(settings=f"{DUE}feedback: {level}\n")
    a, b = autograder.course.numbers("s001")
    page = seen(autograder.answer({"1a": a - b, "1b": 1}))
    assert told in page
    assert not any(secret in page for secret in (untold, "TOTAL", f" {a + b}"))


def test_attempts_limit_the_verdicts_and_unreadable_ones_are_free(build):
    autograder, previous, told = build(settings="feedback: verdicts\nattempts: 2\n"), [], []
    for day, answer in enumerate(["1", "((", "2", "3"], 10):
        found = autograder.answer({"1a": answer}, previous=previous)
        previous = [{**entry, "results": {}} for entry in previous]
        previous.append({"submission_time": f"2027-01-{day}T09:00:00.000000-08:00", "results": found})
        told.append("1b: Correct" in seen(found))
    assert told == [True, False, True, False]
    assert "after the last of 2 attempts" in for_staff(found)


def test_solutions_never(build):
    autograder = build(settings="solutions: never\n")
    page = seen(autograder.answer({"1a": 7777}), *ALL)
    assert "Incorrect" in page
    assert "Adding" not in page and "Answer:" not in page


def test_a_part_in_review_has_no_zero_and_covers_the_total(build):
    found = build(problems=("sum", "opinion")).answer({"1c": "((", "2a": "C", "2c": "<script>x</script>"})
    waiting = [test for test in found["tests"] if test["name"].endswith("waiting for a person")]
    assert [(test["name"][:2], "score" in test) for test in waiting] == [("1c", False), ("2c", False)]
    assert found["score"] == 2  # 1 + 2, less 1 for the toxic option
    assert "provisional" in seen(found) and "1c: PLEASE CHECK" in seen(found)
    assert "TOTAL" not in seen(found, "after_due_date")
    assert "Your answer: <script>x</script>" in waiting[1]["output"]
    assert "2c: A written answer needs a mark." in for_staff(found)


@pytest.mark.parametrize(
    "account",
    [
        {"email": "S001@Example.edu", "sid": None},
        {"email": "private@example.org", "sid": "41001"},
        {"email": "s001@example.edu", "sid": "s002"},
    ],
)
def test_the_student_is_found_by_email_and_then_by_id(build, account):
    found = build().answer(users=[{"name": "Ben Sample", **account}])
    assert (found["score"], found["extra_data"]["needs_review"]) == (4, False)


@pytest.mark.parametrize("users", [[], [{"email": "ta@example.edu", "name": "Ada Example"}]])
def test_staff_can_try_a_key_but_a_stranger_learns_nothing(build, users):
    found = build(settings="feedback: full\n").answer(users=users)
    assert "As the paper of s001, it would earn 4 of 4" in for_staff(found)
    assert "NOT GRADED" in seen(found)
    assert "s001" not in seen(found, *ALL) and "Correct" not in seen(found, *ALL)


@pytest.mark.parametrize("files", [{}, {"IMG_1.jpg": b"\xff\xd8\xff\xe0"}], ids=["nothing", "a photo"])
def test_an_unreadable_upload_lists_the_parts_and_names_the_expected_file(build, files):
    autograder = build()
    found = autograder.upload(files)
    listed = [test for test in found["tests"] if test["name"].endswith("not read")]
    assert [(test["name"][:2], test["visibility"], "score" in test) for test in listed] == [
        (label, "visible", False) for label in ("1a", "1b", "1c")
    ]
    assert "worth 2 points" in listed[1]["output"]
    for words in ("answers.txt", "hw-s001.txt", autograder.course.loaded.code("s001")):
        assert words in found["output"]


def test_what_cannot_be_graded_is_never_a_plain_zero(build):
    autograder = build()
    text = autograder.course.text
    for files, users, words in [
        ({}, None, "no answer file"),
        ({"hw.txt": ""}, None, "cannot be read"),
        ({"hw.txt": text("s002")}, None, "does not name your paper"),
        ({"hw.txt": text("s001", assignment="other")}, None, "another assignment"),
        ({"a.txt": text("s001"), "b.txt": text("s001", {"1a": 1})}, None, "one answer file only"),
        ({"hw.zip": b"PK\x03\x04 cut short"}, None, "damaged"),
        ({"hw.txt": text("s001")}, [user("s001"), user("s002")], "a group cannot"),
    ]:
        found = autograder.upload(files, users)
        assert words in seen(found) and "is not a mark" in seen(found)
        assert "TOTAL" not in seen(found, "after_due_date")
        assert "Ben Sample" not in seen(found, *ALL)
        assert for_staff(found)


def test_a_zip_with_clutter_is_graded(build):
    autograder = build()
    files = {"work/hw.txt": autograder.course.text("s001").encode(), "__MACOSX/._hw.txt": b"\0"}
    assert autograder.upload({"hw.zip": zipped(files), ".DS_Store": b"\0"})["score"] == 4


def test_damaged_metadata_still_gives_results(build):
    autograder = build()
    autograder.answer()
    (autograder.root / "submission_metadata.json").write_text("{")
    running.grade(autograder.root)
    found = gradescope.results(autograder.root)
    assert "NOT GRADED" in seen(found) and "JSONDecodeError" in for_staff(found)


def test_decisions_made_on_the_export_hold_in_the_autograder(build, run):
    autograder = build(settings=DUE)
    course = autograder.course
    files = {"hw.txt": course.text("s001", {"1b": "(("}), "photo.png": b"\x89PNG\0"}
    gradescope.export(course.inbox, "s001", files, "2027-02-01 17:30:00", 123456789)
    run(*course.grade)
    rows = course.table("review.csv")
    for row in rows:
        row.update({"decision": "points", "value": "1.5"} if row["part"] else {"decision": "ignore file"})
    with course.overrides.open("w", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    run(*course.grade)
    autograder.export()
    found = autograder.upload(files)
    assert course.results()["s001"] == ("graded", "3.5")
    assert (found["score"], found["extra_data"]["needs_review"]) == (3.5, False)
    assert autograder.answer({"1b": "))"})["extra_data"]["needs_review"]


def test_the_zip_is_repeatable_and_holds_no_seed(build):
    autograder = build()
    first = autograder.archive.read_bytes()
    autograder.export()
    assert autograder.archive.read_bytes() == first
    assert "Autograder Points to 4." in autograder.said.out
    with zipfile.ZipFile(autograder.archive) as archive:
        assert b'"seed":""' in archive.read("release/instructor/release.json")


def test_the_build_fails_on_a_key_that_has_drifted(build):
    autograder = build()
    assert running.check(autograder.root) == []
    release = autograder.root / running.RELEASE / "instructor" / "release.json"
    release.write_text(release.read_text().replace("3 * total", "4 * total"))
    assert "The key of sum:triple fails" in running.check(autograder.root)[0]


def test_the_courses_own_imports_are_installed_too():
    lines, unknown = requirements(CourseFunctions("f.py", "import math, numpy.linalg\nfrom beside import f"))
    assert any(line.startswith("numpy") for line in lines)
    assert unknown == ["beside"]
