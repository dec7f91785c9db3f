import json
import re

import pytest
from openpyxl import load_workbook

from ltgrade.grading.grades_file import grades_json, load_grades
from ltgrade.render.publishing import publish
from tests.grading.course import LATE, SUM, Course

BOTH = ("sum", "opinion")


def test_right_wrong_followed_and_missing_work(tmp_path, run):
    course = Course(tmp_path)
    a, b = course.numbers("s002")
    course.hand_in("s001")
    course.hand_in("s002", {"1a": a - b, "1b": 3 * (a - b), "1c": ""})
    course.hand_in("s003", {"1b": "no idea"})
    result = run(*course.grade)

    assert (result.status, result.err) == (0, "")
    assert "2 graded, 1 in review, 1 missing" in result.out
    assert (course.out / "grades.csv").read_text().splitlines() == [
        "student,name,email,status,score,max,sum:total,sum:triple,sum:ratio",
        "s001,Ada Example,s001@example.edu,graded,4,4,1,2,1",
        "s002,Ben Sample,s002@example.edu,graded,2.5,4,0.5,2,0",
        "s003,Cy Placeholder,s003@example.edu,review,2,4,1,,1",
        "s004,Di Specimen,s004@example.edu,missing,,4,,,",
    ]
    page = course.feedback("s002")
    for words in (
        "That is their difference.",
        "follows from your own answer to 1a",
        "Adding gives",
        str(a + b),
    ):
        assert words in page
    assert "Nothing was handed in" in course.feedback("s004")
    assert not course.overrides.exists()


def test_keys_score_everything_and_what_was_handed_out_nothing(tmp_path, run):
    course = Course(tmp_path, problems=BOTH)
    publish(course.loaded, kinds=["html"])
    assert run("grade", course.release, course.release / "students", "--out", course.out).status == 0
    assert set(course.results().values()) == {("graded", "0")}
    assert run("grade", course.release, course.release / "instructor/keys", "--out", course.out).status == 0
    assert set(course.results().values()) == {("review", "6")}
    assert {row["part"] for row in course.table("review.csv")} == {"opinion:reason"}


def test_a_toxic_option_costs_points_and_a_construction_gets_its_counterexample(tmp_path, run):
    course = Course(tmp_path, problems=BOTH)
    course.hand_in("s001", {"2a": "C", "2b": "2"})
    course.hand_in("s002", {"1a": "", "1b": "", "1c": "", "2a": "C"})
    course.hand_in("s003", {"2a": "A", "2b": "1000"})
    run(*course.grade)
    assert [course.results()[s][1] for s in course.ids[:3]] == ["3", "-1", "6"]
    assert "2 is not larger." in course.feedback("s001")
    assert load_grades(course.out).students[0].parts[3].options == ("silly",)


def test_what_a_student_types_stays_text(tmp_path, run):
    course = Course(tmp_path)
    course.hand_in(
        "s001", {"1a": "=cmd|'/c calc'!A0", "1b": "<script>alert(1)</script>", "1c": "\x1b[2J\x07x"}
    )
    course.put("=1+1.txt", "@SUM(A1)")
    result = run("grade", course.release, *course.inbox.iterdir(), "--out", course.out)

    assert "<script" not in course.feedback("s001") + (course.out / "report.html").read_text()
    assert "\x1b" not in result.out + run("review", course.out, "--list").out
    for name in ("grades.csv", "review.csv", "files.csv"):
        assert not [c for row in course.table(name) for c in row.values() if c.startswith(("=", "@", "+"))]
    cells = [cell for sheet in load_workbook(course.out / "grades.xlsx") for row in sheet for cell in row]
    assert "=1+1.txt" in [cell.value for cell in cells]
    assert all(cell.data_type != "f" for cell in cells)


def test_the_workbook_takes_no_answer_for_markup(tmp_path, run):
    course, typed = Course(tmp_path), "<r><t>x</t></r>"
    course.hand_in("s001", {"1a": typed})
    run(*course.grade)
    assert any(
        typed in str(cell)
        for row in load_workbook(course.out / "grades.xlsx")["Review"].values
        for cell in row
    )


def test_the_workbook_keeps_ids_as_text_and_scores_as_numbers(tmp_path, run):
    course = Course(tmp_path, ids=("007", "0012"))
    course.hand_in("007")
    run(*course.grade)
    rows = list(load_workbook(course.out / "grades.xlsx")["Grades"].values)
    assert rows[1][:6] == ("007", "Ada Example", "007@example.edu", "graded", 4, 4)
    assert rows[2][3:5] == ("missing", None)


def test_grades_json_reads_back_as_it_was_written(tmp_path, run):
    course = Course(tmp_path, problems=BOTH, settings=LATE)
    course.hand_in("s001", {"2a": "B", "2c": "Add one."}, name="HW_s001_attempt_2027-02-03-10-00-00_a.txt")
    course.put("notes.docx", b"PK\x03\x04")
    course.decide("s001,2c,rubric,clear,Ann,short")
    run(*course.grade)
    text = (course.out / "grades.json").read_text()
    assert "".join(grades_json(load_grades(course.out))) == text
    assert json.loads(text)["students"][0]["score"] == "18/5"  # (4 + 0.5) less 20%


def test_a_stale_key_waits_for_amend_and_is_never_a_zero(tmp_path, run):
    (tmp_path / "course.py").write_text("def times(x):\n    return 3 * x\n")
    course = Course(
        tmp_path, settings="functions: course.py\n", source=SUM.replace("3 * total", "times(total)")
    )
    course.hand_in("s001")
    course.hand_in("s002", {"1b": 4 * sum(course.numbers("s002"))})
    (course.release / "instructor/functions.py").write_text("def times(x):\n    return 4 * x\n")
    result = run(*course.grade)

    assert result.status == 1
    assert "sum:triple, on 2 papers" in result.err and "amend" in course.reasons("s001")
    assert course.results()["s001"] == ("review", "2")
    assert str(course.right("s002")["1b"]) not in course.feedback("s002")
    assert "4 keys change" in run("amend", course.release, "refresh", "--why", "four it is").out
    assert run(*course.grade).status == 0
    assert [course.results()[s] for s in ("s001", "s002")] == [("graded", "2"), ("graded", "4")]


def test_feedback_is_offline_and_names_no_classmate(tmp_path, run):
    course = Course(tmp_path)
    course.hand_in("s001", name="s002.txt")
    run(*course.grade)
    assert "Ada" not in course.feedback("s002") and "Your work is not lost" in course.feedback("s002")
    whole = (course.out / "feedback/s002.html").read_text()
    assert not re.search(r"<script|(src|href)=\"(?!#|data:)| style=\"", whole)


def test_feedback_as_pdf(tmp_path, run):
    from pypdf import PdfReader

    course = Course(tmp_path, size=1, problems=BOTH)
    course.hand_in("s001", {"2a": "B", "2b": "2", "2c": "Add one."})
    assert run(*course.grade, "--pdf").status == 0
    text = " ".join(
        " ".join(p.extract_text() for p in PdfReader(course.out / "feedback/s001.pdf").pages).split()
    )
    assert "Ada Example" in text and "is not larger" in text


def test_hand_ins_from_the_server_are_graded(tmp_path, run):
    from contextlib import closing
    from datetime import datetime, timezone

    from ltgrade.handins.store import Receipt, Store, Terms

    course, database = Course(tmp_path, settings=LATE), tmp_path / "handins.sqlite"
    with closing(Store(database)) as store:
        for day, answers in ((1, {"1b": 7}), (3, {})):
            time = datetime(2027, 2, day, 4, tzinfo=timezone.utc)
            handin = Receipt("s001", time, course.loaded.code("s001"), "attempt", "a.txt", {}, {})
            store.record(handin, course.text("s001", answers).encode(), Terms())
    course.hand_in("s002")
    assert run("grade", course.release, database, course.inbox, "--out", course.out).status == 0
    assert [course.results()[s] for s in ("s001", "s002")] == [("graded", "3.6"), ("graded", "4")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("release", "nowhere", "--out", "grades"), "no such file or folder"),
        (("inbox", "inbox", "--out", "grades"), "not a release"),
        (("release", "inbox", "--out", "inbox/grades"), "inside the submissions"),
        (("release", "inbox", "--out", "hw.yaml"), "is a file"),
    ],
)
def test_bad_usage_changes_nothing(tmp_path, run, monkeypatch, arguments, words):
    Course(tmp_path, size=1)
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.rglob("*"))
    result = run("grade", *arguments)
    assert result.status == 2 and words in result.err
    assert set(tmp_path.rglob("*")) == before
