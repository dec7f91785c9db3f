"""An export erases nothing, replaces only its own grades, and fits the system's scale."""

import shutil
from pathlib import Path

import pytest

from tests.lms.classroom import table

DATA = Path(__file__).parent.parent / "data"
CANVAS = (DATA / "rosters" / "canvas-with-grades.csv").read_text("utf-8")
GRADEBOOKS = {
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (55),Homework 2 (56)\n"
        "    Points Possible,,,,,{most},3\n",
        "Student {id},10{n},{id},u{n},A,{grade},\n",
    ),
    "moodle": (
        "First name,Last name,ID number,Email address,Assignment: Homework 1 (Real),Homework 2 (Real)\n",
        "Student,{id},{id},u{n}@example.edu,{grade},-\n",
    ),
    "blackboard": (
        "Username,Homework 1 [Total Pts: {most} Score] |1,Homework 2 [Total Pts: 3 Score] |2\n",
        "{id},{grade},Needs Grading\n",
    ),
    "brightspace": (
        "OrgDefinedId,Homework 1 Points Grade <Numeric MaxPoints:{most}>,"
        "Homework 2 Points Grade <Numeric MaxPoints:3>,End-of-Line Indicator\n",
        "#{id},{grade},,#\n",
    ),
}
IDS = ("ada", "ben", "cy")
every_system = pytest.mark.parametrize("system", GRADEBOOKS)


def gradebook(system, most=3, **grades):
    head, row = GRADEBOOKS[system]
    rows = (row.format(id=name, n=n, grade=grades.get(name, "")) for n, name in enumerate(IDS))
    return head.format(most=most) + "".join(rows)


def scores_in(rows, ids=IDS):
    """The last score of each student who has a row."""
    cells = [[cell.removeprefix("#") for cell in row if cell != "#"] for row in rows]
    return {name: row[-1] for row in cells for name in ids if name in row}


@pytest.mark.parametrize("roster", [CANVAS, None], ids=["given again", "kept since generate"])
@pytest.mark.parametrize("missing", ["blank", "zero"])
def test_an_excusal_and_a_grade_by_hand_stay(small, roster, missing):
    small.generate(CANVAS)
    rows, said = small.rows(small.grade({"s01": 3}), "--missing", missing, roster=roster)
    assert rows[2:] == [["Example, Ada", "101", "s01", "u1", "A", "3"]]
    named = "Ben Sample (s02) from EX to 0, Cy Dummy (s03) from 2.5 to 0"
    assert (named if missing == "zero" else "Ben Sample (s02) has EX, Cy Dummy (s03) has 2.5") in said
    assert ("are not known" in said) == (roster is None)


@every_system
def test_only_the_flag_replaces_anothers_grade_and_nothing_blanks_one(small, system):
    small.generate(gradebook(system))
    grades, export = small.grade({"ada": 3, "ben": 2}), gradebook(system, ben="1.50", cy="2")
    rows, said = small.rows(grades, roster=export)
    assert (scores_in(rows), "from 1.50 to 2" in said, "--replace-grades" in said) == (
        {"ada": "3"},
        True,
        True,
    )
    # What was seen once is remembered.
    assert scores_in(small.rows(grades, "--missing", "zero")[0]) == {"ada": "3"}
    rows, said = small.rows(grades, "--replace-grades", roster=export)
    assert (scores_in(rows), "from 1.50 to 2" in said) == ({"ada": "3", "ben": "2"}, True)


@every_system
def test_a_regrade_changes_our_own_grades_only(small, system):
    small.generate(gradebook(system))
    small.rows(small.grade({"ada": 1, "ben": 1, "cy": 1}))
    regraded = small.grade({"ada": 3, "ben": 3, "cy": 1}, out="elsewhere")
    rows, said = small.rows(regraded, roster=gradebook(system, ada="1.00", ben="2.00", cy="1.00"))
    assert scores_in(rows) == {"ada": "3", "cy": "1"}
    [changes] = [line for line in said.splitlines() if "earlier export:" in line]
    assert ("from 1.00 to 3" in changes, "ben" in changes, "cy" in changes) == (True, False, False)
    # That file was never imported, so the grade there is still ours.
    assert scores_in(small.rows(regraded, roster=gradebook(system, ada="1"))[0])["ada"] == "3"
    # But once it was, only a person can have put the old grade back.
    small.rows(regraded, roster=gradebook(system, ada="3"))
    assert "ada" not in scores_in(small.rows(regraded, roster=gradebook(system, ada="1"))[0])


def test_a_grade_by_hand_does_not_become_ours_by_agreeing(small):
    small.generate(export := gradebook("canvas", ada="2"))
    small.rows(small.grade({"ada": 2}), roster=export)
    assert scores_in(small.rows(small.grade({"ada": 1}), roster=export)[0]) == {}


def test_our_grade_in_one_column_says_nothing_of_another(small):
    small.generate(export := gradebook("canvas", ada="2"))
    small.rows(small.grade({"ada": 2}), "--column", "Homework 2", roster=export)
    assert scores_in(small.rows(small.grade({"ada": 1}), roster=export)[0]) == {}


@every_system
def test_with_several_columns_no_cell_is_blank(small, system):
    for name in ("hw1", "hw2"):
        small.generate(gradebook(system), name)
    first = small.grade({"ada": 3, "ben": 2})
    rows, said = small.rows(first, small.grade({"ada": 1, "cy": 2}, "hw2"), roster=gradebook(system))
    assert scores_in(rows) == {"ada": "3", "ben": "2"}
    assert scores_in(table(small.folder / "import-hw2.csv")) == {"ada": "1", "cy": "2"}
    assert "Import all 2 files" in said
    rows, said = small.rows(first, small.folder / "hw2-grades", "--missing", "zero", roster=gradebook(system))
    assert (scores_in(rows), sum("Homework" in cell for cell in rows[0])) == (
        {"ada": "1", "ben": "0", "cy": "2"},
        2,
    )
    assert "import-hw2.csv is not of this export" in said


@pytest.mark.parametrize("system", ["canvas", "blackboard", "brightspace"])
def test_scores_are_scaled_to_the_systems_maximum(small, system):
    small.generate(gradebook(system, most="10.00"))
    grades = small.grade({"ada": 3, "ben": 2})
    rows, said = small.rows(grades)
    assert (scores_in(rows), "scaled from 3 to" in said) == ({"ada": "10", "ben": "6.67"}, True)
    assert system != "canvas" or rows[1][-1] == "10"
    assert scores_in(small.rows(grades, roster=gradebook(system, most=30))[0]) == {"ada": "30", "ben": "20"}
    rows, said = small.rows(grades, "--out-of", 6, roster=gradebook(system, most=30))
    assert (scores_in(rows)["ada"], "column is out of 30" in said) == ("6", True)


@every_system
def test_what_is_not_known_is_said(small, system):
    small.generate("id,email\nada,ada@example.edu")
    _, said = small.rows(small.grade({"ada": 3}), "--lms", system)
    assert ("maximum is not known" in said, "are not known, and the import would" in said) == (True, True)


def test_the_log_is_guarded_and_a_damaged_one_is_refused(small, run):
    small.generate(gradebook("canvas"))
    small.rows(grades := small.grade({"ada": 3}))
    log = small.folder / "hw1/instructor/exported.json"
    assert run("export", "gradebook", grades, "--out", log).status == 2
    for damage in ("[", "[]", '{"format": 1, "columns": [{}]}', '{"format": 2}'):
        log.write_text(damage)
        refused = small.export(grades)
        assert (refused.status, "exported.json" in refused.err) == (2, True)


MOODLE = DATA / "moodle"


@pytest.fixture
def moodle(small, run):
    """Grades one of Moodle's own downloads. Gives the folder, and each final score out of 100 by email."""
    release = shutil.copytree(MOODLE / "release", small.folder / "release")

    def grade(download="submissions.zip", worksheet="worksheet.csv"):
        out = small.folder / "grades"
        assert run("grade", release, MOODLE / download, MOODLE / worksheet, "--out", out).status == 0
        head, *rows = table(out / "grades.csv")
        named = [dict(zip(head, row, strict=True)) for row in rows]
        final = [row for row in named if row["status"] == "graded"]
        return out, {row["email"]: 100 * float(row["score"]) / float(row["max"]) for row in final}

    return grade


def test_moodles_worksheet_comes_back_filled_in_and_scaled(small, moodle):
    grades, percent = moodle()
    (head, *rows), said = small.rows(grades, "--roster", MOODLE / "worksheet.csv")
    # What Moodle's upload requires; a column of feedback comments would overwrite those that it has.
    assert head == ["Identifier", "Full name", "Email address", "Last modified (grade)", "Grade"]
    assert rows[0] == ["Participant 13", "Ada Example", "user01@example.edu", "", "100"]
    assert {row[2]: float(row[-1]) for row in rows} == pytest.approx(percent, abs=0.06)
    numbers = {row[2]: row[0] for row in table(MOODLE / "worksheet.csv")}
    assert all(row[0] == numbers[row[2]] for row in rows)
    assert ("Nora Nothing" in said, "Upload grading worksheet" in said) == (True, True)


def test_moodles_gradebook_gets_no_blank_and_keeps_the_scale(small, moodle):
    grades, percent = moodle()
    (head, *rows), said = small.rows(grades, "--roster", MOODLE / "grades.csv")
    assert head == ["Email address", "ID number", "Assignment: Homework 1: learning theory (Real)"]
    assert ({row[0] for row in rows}, all(map(all, rows))) == (set(percent), True)
    assert "Moodle's maximum is not known, so the scores are out of 11" in said
    small.rows(grades, "--roster", MOODLE / "worksheet.csv")
    rows, said = small.rows(grades, "--roster", MOODLE / "grades.csv")
    assert (["user01@example.edu", "009001", "100"] in rows, "as in the last export" in said) == (True, True)


def test_a_worksheet_hides_grades_that_the_gradebook_overrides(small, moodle):
    rows, said = small.rows(
        moodle()[0], "--roster", MOODLE / "worksheet-after-import.csv", "--replace-grades"
    )
    [locked] = [line for line in said.splitlines() if "overridden" in line]
    assert (rows[1:], "Ada Example" in locked) == ([], True)


def test_a_german_worksheet_with_a_grade_by_hand(small):
    small.generate("name,email\nAda Example,a@example.edu\nBen Sample,b@example.edu")
    worksheet = (
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,"
        "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)\n"
        'Teilnehmer/in5,Ada Example,a@example.edu,Abgegeben,,"30,00",Ja,-,"Montag, 5. Januar 2026, 14:15"\n'
        'Teilnehmer/in6,Ben Sample,b@example.edu,Abgegeben,"12,50","30,00",Ja,-,-\n'
    )
    rows, said = small.rows(small.grade({"a@example.edu": 2, "b@example.edu": 3}), roster=worksheet)
    assert [(row[0], *row[-2:]) for row in rows] == [
        ("ID", "Zuletzt geändert (Bewertung)", "Bewertung"),
        ("Teilnehmer/in5", "Montag, 5. Januar 2026, 14:15", "20"),
    ]
    assert "from 12,50 to 30" in said


def test_a_worksheet_whose_columns_were_moved(small):
    small.generate("email\na@example.edu\nb@example.edu")
    worksheet = (
        "Grade,Identifier,Email address,Maximum grade,Last modified (grade)\n"
        ",Participant 5,a@example.edu,6,-\n1.00,Participant 6,b@example.edu,6,-\n"
    )
    rows, _ = small.rows(small.grade({"a@example.edu": 2, "b@example.edu": 3}), roster=worksheet)
    assert [(row[0], row[-1]) for row in rows] == [("Identifier", "Grade"), ("Participant 5", "4")]


def test_blind_marking(small, moodle):
    grades, percent = moodle("submissions-blind.zip", "worksheet-blind.csv")
    rows, said = small.rows(grades, "--roster", MOODLE / "worksheet-blind.csv", "--missing", "zero")
    # The `student:` lines in the download say that 27 is Ada and 29 is Zoë.
    assert [(row[0], float(row[-1])) for row in rows[1:]] == [
        ("Participant 27", pytest.approx(percent["user01@example.edu"], abs=0.06)),
        ("Participant 29", pytest.approx(percent["user02@example.edu"], abs=0.06)),
    ]
    assert "Nora Nothing" in said


def test_a_blind_worksheet_of_another_assignment_is_refused(small, moodle):
    refused = small.export(moodle()[0], "--roster", MOODLE / "worksheet-blind.csv")
    assert (refused.status, "none of these participants" in refused.err) == (2, True)


def test_in_blind_marking_a_copied_file_earns_nobody_a_score(small, run):
    small.generate("id\nada\nben")
    for number, student in ((27, "ada"), (28, "ada"), (29, "ben")):
        (folder := small.folder / f"in/Participant_{number}_assignsubmission_file").mkdir(parents=True)
        shutil.copy(small.folder / f"hw1/instructor/keys/{student}.txt", folder / "answers.txt")
    run("grade", small.folder / "hw1", small.folder / "in", "--out", small.folder / "grades")
    rows, _ = small.rows(small.folder / "grades", "--roster", MOODLE / "worksheet-blind.csv")
    assert rows[1:] == [["Participant 29", "", "100"]]
