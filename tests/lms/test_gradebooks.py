import json
import shutil
from dataclasses import replace
from fractions import Fraction

import pytest

from ltgrade.lms.export_log import ColumnLog
from ltgrade.lms.grade_columns import Gradebook, fill_column, find_place, number_in
from ltgrade.lms.gradebooks import import_files
from ltgrade.lms.identities import counterparts
from ltgrade.lms.registry import SYSTEMS
from ltgrade.lms.rosters import read_roster
from ltgrade.lms.scores import Score, Scores, Term, totals
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.support.errors import InputError
from tests.lms.classroom import graded_course, roster_text, table


@pytest.fixture
def roster(tmp_path):
    def roster(text):
        (path := tmp_path / "typed.csv").write_text(text, "utf-8")
        return read_roster(path)

    return roster


def scores(title="Homework 1", out_of=10, **points):
    by_student = {key: Score("graded", Fraction(value), Fraction(out_of)) for key, value in points.items()}
    return Scores("hw1", title, by_student)


def written(system, roster, assignment, *wanted):
    book = Gradebook(SYSTEMS[system], SYSTEMS[system].gradebook, roster, is_fresh=True)
    column = fill_column(book, assignment, find_place(book, assignment, *wanted), ColumnLog(system, "hw1"))
    [(_, _, text)], advice = import_files(book, [column])
    return text.splitlines(), " ".join([*column.notes, *advice])


@pytest.mark.parametrize(
    ("cell", "number"),
    [("9.5", 9.5), ("9,50", 9.5), ("1,000", 1000), ("1,000.25", 1000.25), ("1.000,50", 1000.5), ("-1", -1),
     ("100.00000", 100), ("10.000", 10), ("EX", None), ("95%", None), ("", None), ("9" * 5000, None)],
)  # fmt: skip
def test_numbers_in_any_locale(cell, number):
    assert number_in(cell) == number


def test_no_score_above_the_maximum_reaches_moodle(roster):
    people = roster("id,email\ns1,a@example.edu")
    lines, notes = written("moodle", people, scores(s1=12))
    assert (lines[1], "s1 has 12. Moodle takes no more" in notes) == ("a@example.edu,s1,10", True)
    # Rounding must not carry a full score over the top either.
    assert written("moodle", people, scores(out_of=Fraction(2, 3), s1=Fraction(2, 3)))[0][1].endswith(",0.66")
    assert written("canvas", people, scores(s1=12))[0][2].endswith(",12")


def test_a_typed_id_never_stands_in_canvass_own_column(roster):
    lines, _ = written(
        "canvas", roster("Student,ID,Section\nAda Example,s1,A"), scores("Final Score", s1=9.5)
    )
    assert lines[0] == "Student,ID,SIS User ID,SIS Login ID,Section,Final-Score"
    assert lines[2] == "Ada Example,,s1,,,9.5"


@pytest.mark.parametrize("system", ["canvas", "moodle", "blackboard", "brightspace"])
def test_no_cell_runs_as_a_formula(roster, system):
    lines, notes = written(system, roster("name,id,login\n=1+1,s1,@SUM(1)"), scores("+cmd", s1=1))
    cells = [cell.strip('" ') for line in lines for cell in line.split(",")]
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []
    assert "could run as a formula" in notes


def test_moodle_gets_only_keys_that_everyone_has_and_no_negative_score(roster):
    people = roster("id,email\ns1,a@example.edu\n,b@example.edu")
    lines, notes = written("moodle", people, scores(**{"s1": -1, "b@example.edu": Fraction(2, 3)}))
    assert lines == ["Email address,Homework 1", "a@example.edu,0", "b@example.edu,0.67"]
    assert "0 is written for s1" in notes
    assert written("canvas", people, scores(s1=-1))[0][2].endswith(",-1")
    with pytest.raises(InputError, match="that every student has"):
        written("moodle", roster("id,email\ns1,\n,b@example.edu"), scores(**{"s1": 1, "b@example.edu": 1}))


def test_choosing_the_column(roster):
    people = roster("Username,HW 1 [Total Pts: 20 Score] |1,HW 01 [Total Pts: 10 Score] |2,Quiz |3\ns1,,,")
    with pytest.raises(InputError, match="could go into"):
        written("blackboard", people, scores(s1=1))
    lines, notes = written("blackboard", people, scores(s1=1), "HW 1 [Total Pts: 20 Score] |1")
    assert ("|1" in lines[0], lines[1], "from 10 to Blackboard's 20" in notes) == (True, '"s1","2"', True)
    assert written("blackboard", people, scores(s1=1), "quiz")[0][0] == '"Username","Quiz |3"'
    assert "new text column" in written("blackboard", people, scores(s1=1), "Other")[1]


def test_counterparts_leave_out_whoever_is_in_doubt(roster):
    canvas = roster("Student,ID,SIS User ID,SIS Login ID\nAda E,7,901,ada\nBen S,8,902,ben\nCy D,9,903,cy")
    typed = roster("name,id,login\nAda E,7,\nNot Ben,8,\nCy D,902,cy\n")
    # 8 is only Canvas's number, under another name. Cy's id and login disagree, and the name settles it.
    assert {key: other.id for key, other in counterparts(typed, canvas).items()} == {"7": "901", "902": "903"}
    assert counterparts(roster("id,login\n902,cy"), canvas) == {}


def test_totals_worked_by_hand():
    people = Roster(tuple(map(Student, "abcd")))
    first, second = scores(out_of=10, a=9, b=5, c=8), scores(out_of=20, a=10, b=20, c=1, d=15)
    third = Scores(
        "hw3", "", {"b": Score("missing", None, Fraction(5)), "c": Score("review", None, Fraction(5))}
    )
    term = Term(people, (first, second, third), ())

    def summed(drop):
        return [(score.points, score.out_of) for score in totals(term, drop).by_student.values()]

    assert summed(0) == [(19, 30), (25, 35), (None, 35), (15, 20)]
    assert summed(1) == [(9, 10), (25, 30), (None, 35), (15, 20)]
    assert totals(replace(term, assignments=())).by_student == {}


def test_a_term_across_two_systems(run, tmp_path):
    folders = [graded_course(run, tmp_path, *which).grades for which in (("canvas", 1), ("brightspace", 2))]
    out = tmp_path / "term.csv"
    assert run("export", "gradebook", *folders, "--totals", "--out", out).status == 0
    assert [row[:1] + row[3:] for row in table(out)] == [
        ["student", "hw1", "hw2", "total", "max", "percent", "note"],
        ["000101", "3", "3", "6", "6", "100", ""],
        ["000102", "2", "1.5", "3.5", "6", "58.33", ""],
        ["000103", "", "", "", "", "", "hw1: review; hw2: review"],
        ["000104", "", "", "0", "6", "0", "hw1: missing; hw2: missing"],
    ]
    options = ("--totals", "--drop-lowest", 1, "--out-of", 30, "--lms", "moodle", "--column", "Homework")
    run("export", "gradebook", *folders, *options, "--out", out)
    assert [row[-1] for row in table(out)] == ["Homework", "30", "20", "0"]
    assert "holds the grades of hw1" in run("export", "gradebook", folders[0], folders[0], "--out", out).err


def test_a_newer_export_gives_the_rows_and_the_column(run, tmp_path):
    course = graded_course(run, tmp_path, "gradescope")
    newer, out = tmp_path / "canvas.csv", tmp_path / "import.csv"
    newer.write_text(roster_text("canvas").replace("000102", "000999"), "utf-8")
    result = run("export", "gradebook", course.grades, "--roster", newer, "--missing", "zero", "--out", out)
    assert [(row[1], row[5]) for row in table(out)] == [
        ("ID", "HW 1 (5501)"),
        ("", "3"),
        ("41001", "3"),
        ("41004", "0"),
    ]
    assert "not found on the roster, so left out: Ben Sample (000102)" in result.out
    assert "no paper, so no score: Ben Sample (000999)" in result.out
    for precious in (newer, course.grades / "grades.csv"):
        refused = run("export", "gradebook", course.grades, "--roster", newer, "--out", precious)
        assert (refused.status, "would be overwritten" in refused.err) == (2, True)


def test_stale_grades_are_refused_and_a_moved_release_is_noted(run, tmp_path):
    course = graded_course(run, tmp_path, "moodle")
    file = course.release / "instructor" / "release.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"amendments": [{}]}))
    export = ("export", "gradebook", course.grades, "--lms", "moodle", "--out", tmp_path / "import.csv")
    assert "amended since" in run(*export).err
    shutil.rmtree(course.release)
    assert "is no longer at" in run(*export).out
    assert table(tmp_path / "import.csv")[1] == ["aexample@example.edu", "000101", "3"]
