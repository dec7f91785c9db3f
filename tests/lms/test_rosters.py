import csv
import io
import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from ltgrade.lms.rosters import examine_roster, read_roster
from ltgrade.support.errors import InputError
from ltgrade.support.tables import read_rows

SAMPLES = Path(__file__).parent.parent / "data" / "rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def typed(tmp_path):
    def typed(text, encoding="utf-8"):
        (path := tmp_path / "roster.csv").write_bytes(text.encode(encoding))
        return path

    return typed


def people(path, id_column=None):
    return [(s.id, s.name, s.email) for s in read_roster(path, id_column).students]


@pytest.mark.parametrize("name", EXPECTED)
def test_every_sample_gives_the_expected_students(run, name):
    found = json.loads(run("roster", SAMPLES / name, "--json").out)
    assert [{key: student[key] for key in ("name", "ids", "email")} for student in found] == EXPECTED[name]
    assert read_roster(SAMPLES / name).system == name.split("_")[0].removesuffix(".csv")


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("canvas_manual_posting_bom.csv", ["00900011", "ddummy@example.edu", "00900013"]),
        ("canvas_split_names_no_sis.csv", ["fexample", "gmockup"]),
        ("moodle_grades.csv", ["M20001", "ben.sample@example.edu", "M20003"]),
        ("moodle_grading_worksheet.csv", ["ada.example@example.edu", "ben.sample@example.edu"]),
        ("blackboard_gradecenter.xls", ["B0040001", "zplace", "B0040003"]),
        ("brightspace_grades.csv", ["005000001", "005000002", "zplace"]),
    ],
)
def test_the_id_is_the_student_id_else_the_login_else_the_email(name, ids):
    assert [student.id for student in read_roster(SAMPLES / name).students] == ids


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_saved_another_way_reads_the_same(name, tmp_path, typed):
    rows = [list(row.cells) for row in read_rows(SAMPLES / name)]
    shouted = [[f" {cell.upper()} " for cell in rows[0]], *rows[1:]]
    untidy = [["Class list, autumn"], [], *(["", *row, ""] for row in shouted), [""] * 3]
    for separator, encoding in ((";", "utf-8-sig"), ("\t", "utf-16")):
        csv.writer(stream := io.StringIO(), delimiter=separator).writerows(untidy)
        assert people(typed(stream.getvalue(), encoding)) == people(SAMPLES / name)
    book = Workbook()
    for row in untidy:
        book.active.append(row)
    book.save(tmp_path / "roster.xlsx")
    assert people(tmp_path / "roster.xlsx") == people(SAMPLES / name)


ADA = ("007001", "Ada Example", "ada@example.edu")


@pytest.mark.parametrize(
    "text",
    [
        "Student Name,Student #,E-Mail\nAda Example,007001,ada@example.edu",
        "Name;Vorname;Matr.-Nr.;E-Mail-Adresse\nExample;Ada;007001;ada@example.edu",
        "Nom;Prénom;N° étudiant;Courriel\nExample;Ada;007001;ada@example.edu",
        "Nombre,Apellido(s),Número de ID,Dirección de correo\nAda,Example,007001,ada@example.edu",
        "姓名,学号,邮箱\nAda Example,007001,ada@example.edu",
        "first_name,name,student_id,email\nAda,Ada Example,007001,mailto:ada@example.edu",
        'No.,name,id,email\n1,"Example, Ada",="007001",Ada <ada@example.edu>',
        "name,id,email\nAda\u00a0 Example,'007001\u200b,ada@example.edu\nname,id,email\nTotal,1",
        "name,id,contact\nAda Example,007001,ada@example.edu\n# checked in May\n1 student",
        "| name | id | email |\n|---|---|---|\n| Ada Example | 007001 | ada@example.edu |",
        "Ada Example,007001,ada@example.edu",
        "007001\tAda\tExample\tada@example.edu",
        "Kuka,Tunnus,Osoite\nAda Example,007001,ada@example.edu",
        "name,id,email,Role\nAda Example,007001,ada@example.edu,Learner\nPat,1,p@example.edu,Teacher",
    ],
)
def test_typed_rosters(typed, text):
    assert people(typed(text)) == [ADA]


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("a@example.edu\nb@example.edu\n", ["a@example.edu", "b@example.edu"]),
        ("a@example.edu, b@example.edu", ["a@example.edu", "b@example.edu"]),
        ("Our class\na@example.edu,\nb@example.edu,\n", ["a@example.edu", "b@example.edu"]),
        ("a@example.edu\ns002\n", ["a@example.edu", "s002"]),
        ("001\n002\n", ["001", "002"]),
        ("1\n2\n3\n", ["1", "2", "3"]),
        ("aexample\nbsample2\ncdemo3\n", ["aexample", "bsample2", "cdemo3"]),
        ("aexample\nbsample\nsid\ncdemo\n", ["aexample", "bsample", "sid", "cdemo"]),
        ("Students\nemail\na@example.edu\n", ["a@example.edu"]),
        ("student\ns001\ns002\n", ["s001", "s002"]),
        ("student,name\naexample,Ada Example\n", ["aexample"]),
        ("id,email\n900100001.0,a@example.edu\nN/A,b@example.edu\n", ["900100001", "b@example.edu"]),
        ("Ada Example,s001,Student\nBen Sample,s002,Student\n", ["s001", "s002"]),
        ("id,student id\ns1,s1\n", ["s1"]),
    ],
)
def test_bare_lists_and_odd_ids(typed, text, ids):
    assert [student[0] for student in people(typed(text))] == ids


def test_addresses_pasted_from_mail_keep_their_names(typed):
    found = people(typed("Ada Example <ada@example.edu>\nBen Sample <ben@example.edu>"))
    assert found[1] == ("ben@example.edu", "Ben Sample", "ben@example.edu")


@pytest.mark.parametrize(
    ("written", "name"),
    [("Example, Ada, Jr.", "Ada Example, Jr."), ("Ada Example, III", "Ada Example, III"), ("'=Ada", "=Ada")],
)
def test_names(typed, written, name):
    assert people(typed(f'id,name\ns1,"{written}"'))[0][1] == name


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("id\ns1\n\ns1\n", 4, "duplicate id `s1`: it is also on line 2"),
        ("id\nabc\nABC\n", 3, "differ only in case"),
        ("name,id\nAda,../x\n", 2, "`../x` cannot be a student's id"),
        ("name,id\nAda,CON\n", 2, "cannot be a student's id"),
        ("name,id\nAda,=1+1\n", 2, "cannot be a student's id"),
        ("s001\n../x\n", 2, "cannot be a student's id"),
        ("name,id\nAda,9.001E+08\n", 2, "rounded the id under `id`"),
        ("name;id\nAda;9,001E+08\n", 2, "rounded the id"),
        ("name,id\nAda,s1\nBen Sample,\n", 3, "`Ben Sample` has no id"),
        ("name,id\nExample, Ada,s1\n", 2, "more cells than the header"),
        ("name,id,email\nExample, Ada,s1\n", 2, "not an email address"),
        ('name,id\n"Ada,s1\nBen",s2\n', 2, "runs over several rows"),
        ("", 1, "empty"),
        ("name,id\n", 1, "no students"),
        ("name\nAda Example\n", 1, "no column of ids"),
        ("name,ID,Student Number\nAda,1,900\n", 1, "ambiguous: it could be `ID` or `Student Number`"),
        ("name,id,id\nAda,1,900\n", 1, "ambiguous"),
    ],
)
def test_bad_rosters_name_the_line_and_a_cure(typed, text, line, words):
    with pytest.raises(InputError, match=words) as caught:
        read_roster(typed(text))
    assert (caught.value.line, bool(caught.value.cure)) == (line, True)


def test_id_column_settles_it_and_the_other_ids_are_kept(run, typed):
    path = typed("name,ID,Student Number\nAda,1,900\n")
    assert "--id-column" in run("roster", path).err
    for choice in ("student_number", "3"):
        [student] = json.loads(run("roster", path, "--json", "--id-column", choice).out)
        assert (student["id"], student["ids"]) == ("900", ["1", "900"])
    refused = run("roster", path, "--id-column", "Studnet Number")
    assert (refused.status, "Did you mean `Student Number`?" in refused.err) == (2, True)
    assert people(SAMPLES / "canvas_gradebook.csv", "SIS Login ID")[0][0] == "aexample"


def test_the_command_shows_the_reading_and_what_was_skipped(run):
    shown = run("roster", SAMPLES / "canvas_gradebook.csv").out
    assert "3 students in a Canvas export" in shown
    assert "Ids from: `SIS User ID` (3)" in shown
    assert "line 2: Canvas's row of points possible" in shown
    assert "line 6: Canvas's test student" in shown
    assert "line 5: staff (TA)" in run("roster", SAMPLES / "gradescope_roster.csv").out


@pytest.mark.parametrize(
    ("text", "encoding", "words"),
    [
        ("id\n100001\n100002\n99003\n", "utf-8", "leading zeros"),
        ("id,email\ns1,a@example.edu\ns2,A@example.edu\n", "utf-8", "share `a@example.edu`"),
        ("name,Kennziffer,email\nAda,900100,a@example.edu\n", "utf-8", "`Kennziffer` is not used"),
        ("name,id\nZoë Placeholder-Díaz,s1\n", "cp1252", "If `Zoë Placeholder-Díaz` is misspelt"),
    ],
)
def test_doubts_are_noted(typed, text, encoding, words):
    [note] = examine_roster(typed(text, encoding)).notes
    assert words in note


def test_a_german_worksheets_id_is_no_student_id(typed):
    header = "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung\n"
    [student] = read_roster(typed(f"{header}Teilnehmer/in7301,Ada Example,a@example.edu,,")).students
    assert (student.id, student.ids) == ("a@example.edu", ("7301",))


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("status.csv", ["Ben Sample (0102)", "Cy Dummy (0103)", "Di Mock (0104)"]),
        ("ww.lst", ["Ben Sample (0102)", "Pat Lecturer (0103)"]),
    ],
)
def test_status_and_role_are_obeyed_and_the_left_out_named(run, small, name, left_out):
    assert people(SAMPLES / name) == [("0101", "Ada Example", "ada@example.edu")]
    for said in (run("roster", SAMPLES / name).out, small.generate((SAMPLES / name).read_text()).err):
        assert [person for person in left_out if person not in said] == []


@pytest.mark.parametrize(
    ("heading", "cell", "fate"),
    [
        *(("Status", cell, "in") for cell in ("", "Active", "**Web Registered**", "Audit", "C", "Student")),
        *(("Enrollment Status", cell, "out") for cell in ("Wait List", "Not enrolled", "W", "Drop/Delete")),
        *(("Status", cell, "noted") for cell in ("Senior", "Enrolled from waitlist", "not dropped", "X")),
        ("Status", "Professor", "out"),
        ("Availability", "No", "out"),
        ("Enrolled", "FALSE", "out"),
        ("Suspended", "Yes", "out"),
        ("Dropped", "No", "in"),
        ("Role", "Student, Tutor", "in"),
        ("Role", "Prof.", "out"),
        ("Role", "Waitlisted Student", "out"),
        ("Role", "Visitor", "noted"),
        ("Permission", "482913", "in"),
    ],
)
def test_statuses_and_roles(typed, heading, cell, fate):
    reading = examine_roster(typed(f'name,id,{heading}\nAda Example,s1,\nBen Sample,s2,"{cell}"'))
    assert len(reading.roster.students) == (1 if fate == "out" else 2)
    assert ["Ben Sample (s2)" in note for note in reading.notes] == ([] if fate == "in" else [True])


def test_statuses_under_no_heading_and_a_change_of_section(typed, tmp_path):
    assert people(typed("Ada Example,s1,Enrolled\nBen Sample,s2,Dropped")) == [("s1", "Ada Example", "")]
    reading = examine_roster(typed("id,section,status\ns1,A,Dropped\ns1,B,Enrolled\n,A,Waitlisted"))
    assert [student.id for student in reading.roster.students] == ["s1"]
    assert ["s1" in note for note in reading.notes] == [False]
    (bare := tmp_path / "class.lst").write_text((SAMPLES / "ww.lst").read_text().partition("\n")[2])
    assert people(bare) == people(SAMPLES / "ww.lst")


@pytest.mark.parametrize("name", ["gradescope_scores.csv", "../moodle/worksheet.csv", "../moodle/grades.csv"])
def test_the_status_of_a_hand_in_is_no_enrolment(name):
    assert examine_roster(SAMPLES / name).notes == ()


def test_a_repeating_section_is_no_id_but_a_repeated_id_is_still_refused(typed):
    found = [student[0] for student in people(SAMPLES / "headerless.csv")]
    assert found == ["c1exam", "c2samp", "c3dumm", "c4mock", "c5stub"]
    with pytest.raises(InputError, match="duplicate id"):
        people(typed("".join(f"Name {letter},s{min(n, 8)}\n" for n, letter in enumerate("abcdefghij"))))


def test_a_placeholder_is_no_part_of_a_name(typed):
    assert [student[1] for student in people(SAMPLES / "d2l.csv")] == ["ADA EXAMPLE", "BEN SAMPLE"]
    assert [student[1] for student in people(typed('id,name\ns1,"_, Ada"\ns2,Mary_Ann .'))] == [
        "Ada",
        "Mary_Ann",
    ]


def test_moodles_participants_come_with_a_warning():
    [note] = examine_roster(SAMPLES.parent / "moodle" / "participants.csv").notes
    assert "includes staff" in note
