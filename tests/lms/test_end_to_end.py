"""From each system's roster and zip to the grades, and to the file that the system imports."""

import zipfile

import pytest

from tests.lms.classroom import graded_course, table

IMPORT_FILES = {
    "canvas": "Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (5501)\n"
    "    Points Possible,,,,,3\n"
    '"Example, Ada",41001,000101,aexample,ML 101,3\n'
    '"Sample, Ben",41002,000102,b_sample,ML 101,2\n',
    "moodle": "Email address,ID number,Assignment: Homework 1 (Real)\n"
    "aexample@example.edu,000101,3\n"
    "b_sample@example.edu,000102,1.5\n",
    "blackboard": '"Username","Homework 1 [Total Pts: 3 Score] |880002"\n"aexample","3"\n"b_sample","1.5"\n',
    "brightspace": "OrgDefinedId,Username,hw1 Points Grade <Numeric MaxPoints:3>,End-of-Line Indicator\n"
    "#000101,#aexample,3,#\n#000102,#b_sample,1.5,#\n",
    # Gradescope imports nothing, so its class gets the plain table.
    "gradescope": "\ufeffstudent,name,email,hw1,note\n"
    "000101,Ada Example,aexample@example.edu,3,\n"
    "000102,Ben Sample,b_sample@example.edu,1.5,\n"
    "000103,Zoë Placeholder,zplace@example.edu,,hw1: review\n"
    "000104,Dirk Dummy,ddummy@example.edu,,hw1: missing\n",
}


@pytest.mark.parametrize("system", IMPORT_FILES)
def test_from_roster_and_zip_to_the_import_file(run, tmp_path, system):
    course = graded_course(run, tmp_path, system)
    assert [(row[0], row[3], row[4]) for row in table(course.grades / "grades.csv")[1:]] == [
        ("000101", "graded", "3"),
        ("000102", "graded", "2" if system == "canvas" else "1.5"),
        ("000103", "review", ""),
        ("000104", "missing", ""),
    ]
    accounted = (course.grades / "files.csv").read_text("utf-8-sig")
    with zipfile.ZipFile(course.download) as archive:
        assert [name for name in archive.namelist() if name not in accounted] == []

    exported = run("export", "gradebook", course.grades, "--out", tmp_path / "import.csv")
    assert (tmp_path / "import.csv").read_text("utf-8") == IMPORT_FILES[system]
    fate = "left blank" if system == "gradescope" else "left out"
    assert f"1 in review, {fate}: Zoë Placeholder (000103)" in exported.out
