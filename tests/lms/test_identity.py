"""Nobody is enrolled twice, no two people are merged, and a numbered copy is nobody."""

import json
import random
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from ltgrade.gradescope.metadata import User
from ltgrade.gradescope.submission import sender
from ltgrade.people.recognition import recognise
from ltgrade.people.students import Student
from ltgrade.release.release_file import load_release, save_release
from tests.lms.classroom import table

SAMPLES = Path(__file__).parent.parent / "data" / "rosters"
HEAD = "name,id,email\n"
ADA, BEN = "Ada Example,0012345,ada@example.edu\n", "Ben Sample,AB77,ben@example.edu\n"
CLASS = HEAD + ADA + BEN


@pytest.mark.parametrize(
    ("before", "after", "known_as"),
    [
        (HEAD + ADA, HEAD + "Ada Example,12345,ada@example.edu", "0012345"),
        (HEAD + ADA, HEAD + "Ada Example,12345.0,", "0012345"),
        (HEAD + ADA, 'id,x\n"12345,00",', "0012345"),
        ("id\n0012345", "id\n12345", "0012345"),
        ("id\n12345", "id\n0012345", "0012345"),
        (HEAD + BEN, HEAD + BEN.lower(), "AB77"),
        (
            HEAD + "Ada E,123456789012,a@example.edu",
            HEAD + "Ada E,123457000000,a@example.edu",
            "123456789012",
        ),
        (HEAD + ADA, HEAD + "Ada Example,900,ada@example.edu", "900"),
        (HEAD + "Ada Example,,ada@example.edu", HEAD + "Ada Married,900,ADA@example.edu", "900"),
        (HEAD + ADA, HEAD + "Ming Li,0012345,ada@example.edu", "0012345"),
        (HEAD + ADA, HEAD + '"Example, Ada J.",0012345,new@example.edu', "0012345"),
        ("name,login\nAda Example,aex", "name,id,login\nAda Example,900,aex", "900"),
        (HEAD + ADA, "name,id,former id\nAda Example,900,0012345", "900"),
    ],
)
def test_a_changed_row_keeps_its_paper_and_exports_the_id_that_counts(small, before, after, known_as):
    small.generate(before)
    [first] = small.ids()
    assert "1 paper (0 new)" in small.generate(after).out
    rows, _ = small.rows(small.grade({first: 2}), "--lms", "brightspace")
    assert [(row[0], row[-2]) for row in rows[1:]] == [(f"#{known_as}", "2")]


@pytest.mark.parametrize(
    ("after", "words"),
    [
        ("Ada Example,1.23457E+11,ada@example.edu\n" + BEN, "rounded the id"),
        ("Ada Example,900,\n" + BEN, "column `former id`"),
        ("Ada Example,900,other@example.edu\n" + BEN, "drop 0012345"),
        ("Cy Dummy,0012345,cy@example.edu\n" + BEN, "an id of their own"),
        ("Cy Dummy,0012345,\n" + BEN, "cannot be told"),
        ("Cy Dummy,12345,\n" + BEN, "cannot be told"),
        ("Cy Example,900,ada@example.edu\n" + BEN, "cannot be told"),
        ("Ada Example,AB77,ada@example.edu\nBen Sample,0012345,ben@example.edu", "Correct the roster's ids"),
        ("Ada Example,AB77,\nBen Sample,0012345,", "cannot be told"),
        (ADA + BEN + "Ada Example,12345,", "the same person as Ada Example (0012345) on line 2"),
        (ADA + BEN + "Ada Example,900,ada@example.edu", "the same person"),
    ],
)
def test_doubt_is_refused_with_its_cure(small, after, words):
    small.generate(CLASS)
    stored = (small.folder / "hw1/instructor/release.json").read_bytes()
    result = small.generate(HEAD + after)
    assert (result.status, words in result.err, "roster.csv" in result.err) == (2, True, True), result.err
    assert (small.folder / "hw1/instructor/release.json").read_bytes() == stored


def test_each_cure_works(small, run):
    small.generate(CLASS)
    assert "(0 new)" in small.generate(HEAD + ADA + "示例 (Ben Sample),AB77,new@example.edu").out
    assert "(1 new)" in small.generate(CLASS + "Ada Example,900,twin@example.edu").out
    later = HEAD + ADA + "Ada Example,900,twin@example.edu\nBen Sample,901,third@example.edu"
    assert run(*shlex.split(small.generate(later).err.partition("first run ltgrade ")[2])).status == 0
    assert small.generate(later).status == 0
    assert small.ids() == ["0012345", "900", "901"]


def test_ids_that_differ_only_in_zeros_may_be_two_people(small):
    small.generate("name,id\nAda Example,012")
    small.generate("name,id\nBen Sample,12\nAda Example,012")
    rows, _ = small.rows(small.grade({"012": 1, "12": 2}), roster="name,id\nBen Sample,12\nAda Example,012")
    assert [(row[0], row[3]) for row in rows[1:]] == [("12", "2"), ("012", "1")]


@pytest.mark.parametrize("seed", range(20))
def test_whatever_befalls_a_roster_pairs_are_true_and_nobody_is_lost_unsaid(seed):
    rng = random.Random(seed)
    names = [f"{first} {last}" for first in ("Ada", "Ben", "Cy", "Di") for last in ("Ex", "Mock", "Stub")]
    ours, theirs, truth = [], [], {}
    for n in range(30):
        before = Student(f"{100 + n:06d}", rng.choice(names), f"u{n}@example.edu", (f"{100 + n:06d}",))
        new_id = rng.choice([before.id, str(100 + n), f"x{n}"])
        after = Student(new_id, before.name.upper(), rng.choice([before.email, ""]), (new_id,))
        ours += [before] * (rng.random() < 0.9)
        theirs += [after] * (rng.random() < 0.9)
        truth[before.id] = after
    rng.shuffle(theirs)
    found = recognise(ours, theirs)
    assert all(truth[key] is other for key, other in found.pairs.items())
    for student in ours:
        if (after := truth[student.id]) in theirs and student.id not in found.pairs:
            assert (after.id[0], after.email) == ("x", "")
            assert student in [doubt.ours for doubt in found.doubts]


def test_a_damaged_export_as_roster_gets_its_zeros_back(small):
    moodle = "First name,Last name,ID number,Email address\nAda,Example,{},\n"
    small.generate(moodle.format("0012345"))
    rows, said = small.rows(small.grade({"0012345": 2}), "--missing", "zero", roster=moodle.format("12345"))
    assert (rows[1:], "0012345 (not 12345)" in said) == ([["0012345", "2"]], True)


def test_a_typed_list_does_not_displace_the_systems_own_ids(small):
    small.generate("Student,ID,SIS User ID,SIS Login ID,Section\nAda Example,41,0012345,aex,A")
    small.generate("Student,ID\nAda Example,12345\nBen Sample,42")
    rows, _ = small.rows(small.grade({"0012345": 2, "42": 1}))
    assert [row[1:4] for row in rows[2:]] == [["41", "0012345", "aex"], ["", "42", ""]]


@pytest.mark.parametrize("order", [1, -1])
def test_one_row_each_across_grades_folders(small, order):
    small.generate("name,id\nAda Example,0012345\nBen Sample,7")
    small.generate("name,id\nAda Example,12345\nCy Dummy,8", "hw2")
    folders = [small.grade({"0012345": 3, "7": 1}), small.grade({"12345": 2, "8": 1}, "hw2")]
    rows, _ = small.rows(*folders[::order], "--totals")
    assert sorted((row[0], row[5]) for row in rows[1:]) == [("0012345", "5"), ("7", "1"), ("8", "1")]


@pytest.mark.parametrize("second", ["Ada Example,900", "Cy Dummy,0012345"])
def test_doubt_across_grades_folders_is_refused_until_a_roster_settles_it(small, second):
    small.generate("name,id\nAda Example,0012345\nBen Sample,7")
    small.generate(f"name,id\n{second}\nBen Sample,7", "hw2")
    folders = [small.grade({"0012345": 3}), small.grade({second.partition(",")[2]: 2}, "hw2")]
    refused = small.export(*folders, "--totals")
    assert (refused.status, "cannot be told" in refused.err) == (2, True)
    roster = "name,id,former id\nAda Example,900,0012345\nBen Sample,7,"
    rows, _ = small.rows(*folders, "--totals", roster=roster)
    assert rows[1][:1] + rows[1][3:5] == ["900", "3", "2" if "Ada" in second else ""]


def test_mail_finds_the_address_and_never_anothers(small, run):
    small.generate("name,id\nAda Example,0012345\nBen Sample,7")
    roster = small.roster(HEAD + "Ada Example,12345,ada@example.edu\nCy Dummy,7,cy@example.edu")
    said = run("export", "mail", small.folder / "hw1", "--roster", roster, "--out", small.out).out
    assert [(row[0], row[2]) for row in table(small.out)[1:]] == [("ada@example.edu", "0012345")]
    assert "cannot be told whether Cy Dummy" in said


def test_a_release_that_already_has_someone_twice(small, run):
    small.generate(CLASS + "Twin,12345,twin@example.edu")
    release = load_release(small.folder / "hw1")
    ada, ben, twin = release.roster.students
    release.roster = replace(
        release.roster, students=(ada, ben, replace(twin, name=ada.name, email=ada.email))
    )
    save_release(release)
    assert "a second time, as 12345" in small.generate(CLASS).err
    refused = small.export(small.grade({"0012345": 3}), "--lms", "moodle", "--missing", "zero")
    assert (refused.status, "a second time" in refused.err) == (2, True)
    run("amend", release.folder, "drop", "12345", "--why", "Twice.")
    rows, _ = small.rows(small.grade({"0012345": 3}), "--lms", "moodle")
    assert rows[1:] == [["ada@example.edu", "0012345", "3"]]


LOOKALIKES = HEAD + "Ada Example,s001,ada@example.edu\nBen Sample,S002,ben@example.edu"


def test_a_numbered_copy_is_nobody_in_any_export(small, run):
    small.generate(2)
    small.generate(LOOKALIKES, "hw2")
    grades, other = small.grade({"s001": 3}), small.grade({"s001": 1}, "hw2")
    release, roster = small.folder / "hw1", small.roster(LOOKALIKES)
    for arguments in (
        *(("gradebook", grades, "--lms", lms) for lms in ("canvas", "moodle", "blackboard", "brightspace")),
        ("gradebook", grades, "--roster", roster),
        ("gradebook", grades, other, "--totals"),
        ("mail", release, "--roster", roster),
        ("mail", grades, "--domain", "example.edu"),
        ("gradescope", release),
    ):
        refused = run("export", *arguments, "--out", small.out)
        assert (refused.status, "numbered copies" in refused.err) == (2, True), arguments
    assert not small.out.exists()
    assert small.rows(grades)[0][1][:4] == ["s001", "", "", "3"]


@pytest.mark.parametrize("roster", [LOOKALIKES, "s001\ns002", "id,login\n900,s002"])
def test_copies_and_students_never_share_an_id(small, roster):
    for name, first, second in (("hw1", 2, roster), ("hw2", roster, 2)):
        assert small.generate(first, name).status == 0
        refused = small.generate(second, name)
        assert (refused.status, "numbered copy" in refused.err) == (2, True)
    assert "3 papers (1 new)" in small.generate(3).out


def test_spare_copies_beside_a_class_are_left_out(small, run):
    small.generate(CLASS)
    assert "No longer" not in small.generate(1).err
    rows, said = small.rows(small.grade({"AB77": 2, "s001": 3}), "--lms", "blackboard")
    assert (rows[1:], "nobody's, so left out: s001" in said) == ([["AB77", "2"]], True)
    run("export", "mail", small.folder / "hw1", "--domain", "example.edu", "--out", small.out)
    assert [row[2] for row in table(small.out)[1:]] == ["0012345", "AB77"]
    release = load_release(small.folder / "hw1")
    assert [sender(User(sid=sid, email="", name=""), release) for sid in ("s001", "AB77")] == [None, "AB77"]


def test_copies_are_stored_as_they_always_were(small):
    small.generate(1)
    stored = json.loads((small.folder / "hw1/instructor/release.json").read_bytes())["roster"]["students"]
    assert stored == [{"id": "s001", "name": "", "email": "", "ids": [], "cells": {}}]


def test_whoever_has_withdrawn_is_named_and_loses_nothing(small, run):
    roster = (SAMPLES / "status.csv").read_text()
    small.generate(roster.replace("Withdrawn", "Enrolled"))
    said = small.generate(roster).err
    assert all(name in said for name in ("Cy Dummy (0103)", "Di Mock (0104)"))
    rows, _ = small.rows(grades := small.grade({"0102": 2}))
    assert [(row[0], row[3]) for row in rows[1:]] == [("0101", ""), ("0102", "2")]
    assert "has Ben Sample (0102) as not enrolled (Withdrawn)" in small.rows(grades, roster=roster)[1]
    [command] = [line.partition(": ltgrade ")[2] for line in said.splitlines() if "keeps their paper" in line]
    assert run(*shlex.split(command)).status == 0
    assert small.ids() == ["0101"]
