"""Tables that a student gets as CSV files."""

import base64
import email
import email.policy
import math
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.browser import assert_accessible, browser, open_page  # noqa: F401
from tests.release.making import rows_of

# ruff: noqa: F811

PROBLEM = """\
title: Data
draw:
  xs: list(decimal(-9, 9, 0.001) for _ in range(30))
tables:
  sample:
    header: ["x", "name, in full", "positive"]
    rows: list([x, "é $", x > 0] for x in xs)
text: |
  << sample >>
parts:
  total: {ask: Add up x., kind: number, atol: 0.0001, answer: sum(xs)}
"""


@pytest.fixture(autouse=True)
def problem(course):
    course.write("problems/data.yaml", PROBLEM)
    course.assign("data")


def files_of(student):
    return sorted(Path("out/students", student).glob("*.csv"))


def test_each_students_own_file_gives_their_key(course):
    course.assign("data", "data")
    release = course.generate(3)
    for student, paper in release.papers.items():
        totals = {round(sum(float(row["x"]) for row in rows_of(file)), 3) for file in files_of(student)}
        assert totals == set(map(float, paper.key.values()))
        assert len(totals) == 2
    row = rows_of(files_of("s00")[0])[0]
    assert (row["name, in full"], row["positive"]) == ("é $", str(int(float(row["x"]) > 0)))


def test_the_file_follows_the_paper_and_nobodys_work_is_removed(course):
    course.generate()
    (old,), (other,) = files_of("s00"), files_of("s01")
    course.write("out/students/s00/notes-abcdef.csv", "mine")
    content = other.read_bytes()
    other.unlink()
    course.ok("amend", "out", "redraw", "s00", "1", "--why", "Seen.")
    assert [file.name.partition("-")[0] for file in files_of("s00")] == ["notes", "sample"]
    assert not old.exists()
    assert other.read_bytes() == content


def test_mail_and_the_moodle_zip_carry_it(course):
    course.generate(1)
    (file,) = files_of("s00")
    content = file.read_bytes()
    file.unlink()
    course.ok("export", "mail", "out", "--from", "t@example.edu", "--out", "mail")
    (letter,) = Path("mail").glob("*.eml")
    attached = email.message_from_bytes(letter.read_bytes(), policy=email.policy.default).iter_attachments()
    assert {part.get_filename(): part.get_payload(decode=True) for part in attached}[file.name] == content
    course.write(
        "sheet.csv",
        "Identifier,Full name,Email address,Status,Grade\nParticipant 7,Student 0,s0@example.edu,,\n",
    )
    course.ok("export", "moodle-feedback", "out", "--worksheet", "sheet.csv", "--out", "m.zip")
    with zipfile.ZipFile("m.zip") as archive:
        assert archive.read(f"Student 0_7_assignsubmission_file_/{file.name}") == content


def test_handing_it_back_with_the_answers_does_no_harm(course):
    release = course.generate(1)
    course.hand_in("s00", release.papers["s00"].key)
    course.write(f"in/s00/{files_of('s00')[0].name}", files_of("s00")[0].read_bytes())
    row = course.grade()["s00"]
    assert (row["status"], row["score"]) == ("graded", "1")


def test_a_quiz_question_carries_its_own(course):
    course.ok("export", "moodle", "hw.yaml", "--out", "q.xml", "--variants", 2)
    for text in ElementTree.parse("q.xml").iter("questiontext"):
        file = text.find("file")
        course.write("got.csv", base64.b64decode(file.text))
        total = round(sum(float(row["x"]) for row in rows_of("got.csv")), 3)
        assert f"={total:g}:0.0001" in text.findtext("text")
        assert f'href="@@PLUGINFILE@@/{file.get("name")}"' in text.findtext("text")
    course.ok("export", "qti", "hw.yaml", "--out", "q.zip", "--variants", 2)
    with zipfile.ZipFile("q.zip") as package:
        assert sum(name.endswith(".csv") for name in package.namelist()) == 2


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[x, ", "[1 / 3, ", "cannot hold 1/3 exactly"),
        ("[x, ", "[sqrt(2), ", "Round it where it is drawn"),
        ("[x, ", "[", "each with 3 cells"),
        ("in xs)", "in xs * 400)", "over 100,000 characters"),
        ("[x, ", "[total, ", "It is a part's key"),
        ('"positive"', '"x"', "same name"),
    ],
)
def test_a_bad_table_is_refused(course, old, new, words):
    course.edit("problems/data.yaml", old, new)
    assert words in course.refusal()


def test_the_offline_page_gives_the_same_file(course, open_page):
    course.generate(1)
    page = open_page(Path("out/students/s00/hw.html").resolve().as_uri(), "phone")
    with page.expect_download() as started:
        page.get_by_role("link", name="Download").click()
    (file,) = files_of("s00")
    assert started.value.suggested_filename == file.name
    assert started.value.path().read_bytes() == file.read_bytes()
    assert_accessible(page)


@pytest.mark.slow
def test_the_banks_simulation_is_solved_from_the_file(course):
    course.assign("simulation/best-of-five")
    for student, paper in course.generate(8).papers.items():
        given = paper.questions[0].draws
        m, risk, gap = given["m"], given["tenths"] / 10, float(given["gap"])
        errors = [[int(row[f"h{j}"]) / m for j in range(1, 6)] for row in rows_of(files_of(student)[0])]
        columns = (
            [row[0] for row in errors],
            list(map(min, errors)),
            [min(row) < risk - gap for row in errors],
        )
        means = {
            f"1{letter}": f"{sum(column) / len(errors):.3f}"
            for letter, column in zip("abc", columns, strict=True)
        }
        assert abs(float(means["1a"]) - risk) < 0.04
        course.hand_in(student, {**means, "1d": f"{5 * math.exp(-2 * m * gap**2):.3g}"})
    assert {row["score"] for row in course.grade().values()} == {"4"}
