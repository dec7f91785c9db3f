import csv
import io

import pytest
from openpyxl import Workbook

from tests.grading.course import LATE, Course, attempt


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def save_rows(path, rows, encoding="utf-8", **style):
    with path.open("w", newline="", encoding=encoding) as stream:
        csv.writer(stream, **style).writerows(rows)


def test_each_kind_of_decision_typed_by_hand(tmp_path, run):
    course = Course(tmp_path, size=6, problems=("sum", "opinion"), settings=LATE)
    course.hand_in("s001", {"1a": "seven hundred", "1b": 2100})
    course.hand_in("s002", {"1b": "no idea", "2c": "Add one."})
    course.hand_in("s003", name=attempt("s003", "2027-02-03 10:00:00"))
    course.put("s004.docx", b"PK")
    course.hand_in("s005", name="one.txt")
    course.hand_in("s005", {"1b": 0}, name="two.txt")
    course.hand_in("s006", name="stray.txt", student=None, paper=None)
    course.put("junk.bin", b"\0\1")
    course.decide(
        "s001,1a,read as,`700`,Ann,in words",
        's002,sum:triple,Points,"0,5",Ann,a start',
        "S002,2C,rubric,successor,Ann,",
        "s003,,waive lateness,,Ann,ill",
        "s004,,score,6.5,Ann,marked on paper",
        "s005,,use file,,Ann,by email,two.txt",
        "s006,,use file,,Ann,asked,stray.txt",
        ",,ignore file,,Ann,junk,junk.bin",
    )
    before = course.overrides.read_bytes()
    for _ in range(2):
        assert run(*course.grade).status == 0
        assert [score for _, score in course.results().values()] == ["3", "4", "4", "6.5", "2", "4"]
        assert course.table("review.csv") == []
        assert "review" not in course.outcomes().values()
    assert course.overrides.read_bytes() == before
    run(*course.grade, "--solutions")
    assert "read as 700 (Ann: in words)" in course.feedback("s001")


@pytest.mark.parametrize("row", ["s001,1b,points,1,Ann,close", "s001,,score,3,Ann,close"])
def test_a_decision_on_an_answer_that_has_since_changed_goes_back_to_review(tmp_path, run, row):
    course = Course(tmp_path, size=1)
    course.hand_in("s001", {"1b": 5})
    course.decide(row)
    run(*course.grade)
    assert course.results()["s001"] == ("graded", "3")
    course.hand_in("s001")
    for _ in range(2):
        run(*course.grade)
        assert course.results()["s001"][0] == "review"
        assert "changed since this decision" in course.reasons("s001")


def fill_in_review(course, name, decision, value):
    rows = [{**row, "decision": decision, "value": value, "by": name} for row in course.table("review.csv")]
    save_rows(course.overrides.with_name(f"overrides-{name}.csv"), [rows[0], *(row.values() for row in rows)])


def test_tas_files_merge_and_a_conflict_goes_to_review_until_it_is_settled(tmp_path, run):
    course = Course(tmp_path, size=1)
    course.hand_in("s001", {"1b": "no idea"})
    run(*course.grade)
    fill_in_review(course, "ann", "points", "1")
    fill_in_review(course, "bob", "points", "1.0")
    course.decide("s001,1c,points,0,Cy,copied")
    assert "s001 has 1c right, but a decision gives it less" in run(*course.grade).out
    assert course.results()["s001"] == ("graded", "2")
    course.decide("s001,1b,points,2,Cy,fine")
    run(*course.grade)
    assert course.results()["s001"] == ("review", "2")
    assert "Decisions conflict" in course.reasons("s001") and "2 points (Cy: fine)" in course.reasons("s001")
    fill_in_review(course, "lead", "points", "0.5")
    run(*course.grade)
    assert course.results()["s001"] == ("graded", "2.5")


def test_two_tas_who_give_one_file_to_two_students_conflict(tmp_path, run):
    course = Course(tmp_path, size=2)
    course.hand_in("s001", name="x.txt", student=None, paper=None)
    course.decide("s001,,use file,,Ann,,x.txt", "s002,,use file,,Bob,,x.txt")
    run(*course.grade)
    assert set(course.results().values()) == {("review", "")}


def as_excel_would(cell):
    if cell.isdigit():
        return str(int(cell)) if len(cell) < 12 else f"{int(cell):.5E}"
    return {"1.5": "1,5"}.get(cell, cell)


def save_workbook(path, rows):
    book = Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    path.unlink()
    book.save(path.with_suffix(".xlsx"))


@pytest.mark.parametrize(
    "resave",
    [
        lambda path, rows: save_rows(
            path, [map(as_excel_would, row) for row in rows], "cp1252", delimiter=";"
        ),
        lambda path, rows: save_rows(
            path, [["Our decisions"], [], rows[0], *rows[:0:-1]], "utf-16", delimiter="\t"
        ),
        lambda path, rows: save_rows(path, [[*row[::-1], "note"] for row in [map_upper(rows[0]), *rows[1:]]]),
        save_workbook,
    ],
)
def test_a_spreadsheet_can_save_it_in_any_way(tmp_path, run, monkeypatch, resave):
    course = Course(tmp_path, ids=("007", "7", "12345678901234567"))
    a, b = course.numbers("007")
    for student, words in zip(course.ids, ("first", "second", "third"), strict=True):
        course.hand_in(student, {"1c" if student == "007" else "1b": words})
    run(*course.grade)
    monkeypatch.setattr("sys.stdin", io.StringIO(f"p\n0.25\n\np\n1.5\n\nr\n{a}/{b}\ndéjà vu\n"))
    run("review", course.out)
    expected = course.results()
    assert sorted(expected.values()) == [("graded", "2.25"), ("graded", "3.5"), ("graded", "4")]
    resave(course.overrides, rows_of(course.overrides))
    assert run(*course.grade).status == 0
    assert course.results() == expected


def map_upper(row):
    return [cell.upper() for cell in row]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("s001,1c,read as,5-Mar", "between backticks"),
        ("s001,1c,read as,03/05/2027", "between backticks"),
        ("s001,1a,read as,1.23457E+16", "between backticks"),
        ("s001,1b,points,2-Jan", "not a decimal"),
        ("s001,1b,points,15", "more than 1b is worth"),
        ("s001,,score,46082", "more than the paper is worth"),
        ("s001,1b,pionts,1", "Did you mean `points`?"),
        ("s001,1b,,1", "a value but no decision"),
        ("s001,1b,points,", "needs a value"),
        ("s001,,points,1", "needs a part"),
        ("s001,9z,points,1", "no part `9z`"),
        ("s001,1b,rubric,neat", "no rubric item `neat`"),
        ("s0001,1b,points,1", "Did you mean `s001`?"),
    ],
)
def test_a_row_that_cannot_be_meant_stops_the_run(tmp_path, run, row, words):
    course = Course(tmp_path, size=1)
    course.hand_in("s001")
    course.decide(row)
    result = run(*course.grade)
    assert result.status == 2 and "overrides.csv:2:" in result.err and words in result.err
    assert not (course.out / "grades.csv").exists()


@pytest.mark.parametrize(
    "place",
    [
        "grades/overrides.csv",
        "release/overrides.csv",
        "release/instructor/ann-overrides.csv",
        "grades/review.csv",
    ],
)
def test_decisions_saved_in_the_wrong_place_are_named(tmp_path, run, place):
    course = Course(tmp_path, size=1)
    course.hand_in("s001")
    course.decide("s001,1a,points,0,Ann,copied")
    assert "was applied" not in run(*course.grade).out
    (tmp_path / place).write_text("student,decision,value\ns001,score,1\n")
    assert f"{place.rpartition('/')[2]} was applied. Decisions are read only from" in run(*course.grade).out
    assert course.results() == {"s001": ("graded", "3")}
