"""Moodle 4.5.6's own files, from the download to the grades, the feedback zip and the gradebook.

Everyone answered rightly, for 11 points. The work was due on 1 December at 23:59, and a day costs 10%.
"""

import json
import shutil
import zipfile
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

import pytest

from ltgrade.course import grades_folder
from ltgrade.grading.batch import Batch
from ltgrade.grading.grades_file import load_grades
from ltgrade.release.release_file import load_release
from tests.lms.classroom import table
from tests.lms.test_handouts import by_participant
from tests.lms.zips import zipped

DATA = Path(__file__).parents[1] / "data" / "moodle"
ADA, ZOE, MARY, DIRK, LEE, EXA, NORA, REX, REM = (f"0090{n:02}" for n in (1, 2, 7, 8, 9, 10, 11, 13, 16))
FULL = ("graded", "11")
EXTENSION = "Extension granted until: Saturday, 5 December 2026, 11:59 PM"
IN_GERMAN = {
    "Submitted for grading": "Zur Bewertung abgegeben",
    "Draft (not submitted)": "Entwurf (nicht abgegeben)",
    "Reopened - ": "Erneut geöffnet - ",
    "No submission": "Keine Abgabe",
    "1 day 9 hours late": "1 Tag 9 Stunden zu spät",
    EXTENSION: "Erweiterung der Abgabe möglich bis: Samstag, 5. Dezember 2026, 23:59",
}
UNLISTED = {  # Lithuanian, of which no word is known
    ",Status,": ",Būsena,",
    "Submitted for grading": "Pateikta vertinimui",
    "Draft (not submitted)": "Juodraštis (nepateiktas)",
    "Reopened - ": "Vėl atidarytas - ",
    "No submission": "Nėra darbų",
    "1 day 9 hours late": "Vėluota 1 diena 9 valandos",
    EXTENSION: "Darbo įkėlimas pratęstas iki: 2026-12-05 23:59",
}


@dataclass
class Moodle:
    folder: Path
    run: object

    def __post_init__(self):
        self.release, self.out = self.folder / "release", self.folder / "grades"

    def edit(self, changes, name="worksheet.csv"):
        text = (self.folder / name).read_text("utf-8")
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        (self.folder / name).write_text(text, "utf-8")

    def grade(self, *names, flags=()):
        sources = [self.folder / name for name in names or ("submissions.zip", "worksheet.csv")]
        self.said = self.run("grade", self.release, *sources, "--out", self.out, *flags).out
        return {row[0]: (row[3], row[4]) for row in table(self.out / "grades.csv")[1:]}

    def reasons(self):
        return {row[0]: row[5] for row in table(self.out / "review.csv")[1:]}

    def given_keys(self):
        listed = json.loads((self.out / "grades.json").read_text("utf-8"))["with_solutions"]
        pages = (self.out / "feedback").glob("*.html")
        assert set(listed) == {page.stem for page in pages if "Solution" in page.read_text("utf-8")}
        return listed

    def feedback_zip(self, folder, *flags):
        path = self.folder / "feedback.zip"
        said = self.run("export", "moodle-feedback", folder, "--out", path, *flags)
        files = by_participant(path) if said.status == 0 else {}
        return said, {number: data for (number, _), data in files.items()}

    def page(self, student):
        return (self.out / "feedback" / f"{student}.html").read_bytes()


@pytest.fixture
def moodle(run, tmp_path, monkeypatch):
    class Christmas(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2026, 12, 25, 17, tzinfo=timezone.utc)

    monkeypatch.setattr(grades_folder, "datetime", Christmas)
    return Moodle(shutil.copytree(DATA, tmp_path / "moodle"), run)


def not_full(results):
    return {student: result for student, result in results.items() if result != FULL}


EXCEPTIONS = {
    DIRK: ("review", ""),
    LEE: ("graded", "8.8"),
    NORA: ("missing", ""),
    REX: ("review", ""),
    REM: ("missing", ""),
}


def test_from_the_download_to_the_feedback_zip_and_the_gradebook(moodle, run):
    assert not_full(moodle.grade()) == EXCEPTIONS
    assert f"{EXA} until Saturday 5 December 2026, 23:59 EST" in moodle.said
    assert "draft" in moodle.reasons()[DIRK] and "reopened" in moodle.reasons()[REX]

    # The TA accepts the draft, and fetches the attempt that was reopened.
    (moodle.release / "instructor" / "overrides.csv").write_text(
        f"student,decision,file\n{DIRK},use file,Dirk Draft_1_assignsubmission_file/answers.txt\n"
    )
    (moodle.folder / "rex.txt").write_text(f"student: {REX}\n3a: A\n1a: 0\n")
    results = moodle.grade("submissions.zip", "worksheet.csv", "rex.txt")
    assert (results[DIRK], results[REX][0], moodle.reasons()) == (FULL, "graded", {})

    said, pages = moodle.feedback_zip(moodle.out, "--worksheet", moodle.folder / "worksheet.csv")
    assert "`Upload feedback files in a zip`" in said.out
    assert pages == {
        row[0].removeprefix("Participant "): moodle.page(f"0090{row[2][4:6]}")
        for row in table(DATA / "worksheet.csv")[1:]
    }

    export = "export", "gradebook", moodle.out, "--out", moodle.folder / "import.csv"
    run(*export, "--roster", moodle.folder / "worksheet.csv")
    header, *rows = table(moodle.folder / "import.csv")
    assert (header[0], header[-1]) == ("Identifier", "Grade")
    scores = {row[0].removeprefix("Participant "): row[-1] for row in rows}
    # Ada, Dirk, Exa and Lee, out of Moodle's 100. Nora and Rem have no row.
    assert [scores.get(n) for n in ("13", "1", "14", "8", "9", "12")] == [
        "100",
        "100",
        "100",
        "80",
        None,
        None,
    ]

    run(*export, "--roster", moodle.folder / "grades.csv", "--out-of", 100)
    header, *rows = table(moodle.folder / "import.csv")
    assert header == ["Email address", "ID number", "Assignment: Homework 1: learning theory (Real)"]
    scores = {row[1]: row[2] for row in rows}
    assert [scores[student] for student in (ADA, DIRK, EXA, LEE)] == ["100", "100", "100", "80"]
    assert set(scores) == set(results) - {NORA, REM}


@pytest.mark.parametrize("language", [IN_GERMAN, UNLISTED], ids=["listed", "unlisted"])
def test_a_status_in_another_language(moodle, language):
    moodle.edit(language)
    assert not_full(moodle.grade()) == EXCEPTIONS
    assert ("taken to mean submitted" in moodle.said) == (language is UNLISTED)


def test_the_worksheet_after_an_import_gives_the_same(moodle):
    assert not_full(moodle.grade("submissions.zip", "worksheet-after-import.csv")) == EXCEPTIONS


def test_without_the_worksheet_a_note_says_what_is_not_known(moodle):
    moodle.grade("submissions.zip")
    assert "drafts, extensions and times are not known" in moodle.said


def test_a_file_that_fits_no_row_is_noted(moodle):
    moodle.grade()
    assert "fit no row" not in moodle.said
    moodle.edit({"Dirk Draft": "Dirk Renamed"})
    moodle.grade()
    assert "fit no row" in moodle.said


def test_work_after_an_extension_is_late_from_its_end(moodle):
    moodle.edit({EXTENSION: "12 hours 1 min late - Extension granted until: 3 December 2026, 11:59 PM"})
    assert moodle.grade()[EXA] == ("graded", "9.9")


def test_submitted_work_that_the_download_lacks_is_not_missing(moodle):
    with zipfile.ZipFile(DATA / "submissions.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for name, has_ada in (("ada.zip", True), ("rest.zip", False)):
        part = {path: data for path, data in files.items() if path.startswith("Ada") == has_ada}
        (moodle.folder / name).write_bytes(zipped(part))
    assert moodle.grade("rest.zip", "worksheet.csv")[ADA] == ("review", "")
    assert not_full(moodle.grade("rest.zip", "ada.zip", "worksheet.csv")) == EXCEPTIONS


def test_a_teachers_profile_in_another_zone_costs_no_punctual_student(moodle):
    in_berlin = {
        "Tuesday, 1 December 2026, 8:15 PM": "Wednesday, 2 December 2026, 2:15 AM",
        "3 December 2026, 9:00 AM": "3 December 2026, 3:00 PM",
    }
    moodle.edit(in_berlin)
    assert moodle.grade()[ADA] == ("review", "11")
    assert not_full(moodle.grade(flags=("--zone", "Europe/Berlin"))) == EXCEPTIONS


def test_moodles_count_of_the_delay_exposes_another_zone(moodle):
    moodle.edit(
        {"1 day 9 hours late": "23 hours 1 min late", "3 December 2026, 9:00": "3 December 2026, 5:00"}
    )
    assert moodle.grade()[LEE] == ("review", "9.9")


@pytest.mark.parametrize("date", ["Monday, 28 December 2026, 11:59 PM", "28 gruodžio 2026, 23:59"])
@pytest.mark.parametrize("kind", ["", "-blind"])
def test_nobody_gets_keys_while_an_extension_runs_for_one_without_a_file(moodle, date, kind):
    sources = f"submissions{kind}.zip", f"worksheet{kind}.csv"
    moodle.grade(*sources)
    assert NORA in moodle.given_keys()
    overdue = "Assignment is overdue by: 23 days 11 hours"
    moodle.edit({overdue: f"Extension granted until: {date}"}, sources[1])
    assert moodle.grade(*sources)[NORA] == ("missing", "")
    assert moodle.given_keys() == []
    assert "Hand-in was still open" in moodle.said


def test_solutions_that_are_asked_for_skip_one_who_can_still_hand_in(moodle):
    row = 'user11@example.edu,"No submission'
    moodle.edit({row: f"{row} - Extension granted until: 28 December 2026, 11:59 PM"})
    moodle.grade(flags=["--solutions"])
    assert {ADA, NORA, REM}.intersection(moodle.given_keys()) == {ADA, REM}


def test_review_grades_again_with_what_moodle_said(moodle):
    moodle.grade()
    grades, release = load_grades(moodle.out), load_release(moodle.release)
    batch = Batch(release, grades.hand_ins, [], {})
    assert tuple(batch.grade(student).marks for student in release.students()) == grades.students


def test_feedback_finds_a_name_that_moodle_changed(moodle):
    moodle.grade()
    assert moodle.feedback_zip(moodle.out)[1]["10"] == moodle.page(MARY)


@pytest.mark.parametrize("with_worksheet", [True, False])
def test_blind_marking(moodle, with_worksheet):
    results = moodle.grade("submissions-blind.zip", "worksheet-blind.csv")
    assert {student for student, result in results.items() if result != ("missing", "")} == {ADA, ZOE}
    assert results[ADA] == results[ZOE] == FULL
    flags = ["--worksheet", moodle.folder / "worksheet-blind.csv"] * with_worksheet
    said, pages = moodle.feedback_zip(moodle.out, *flags)
    assert pages == {"27": moodle.page(ADA), "29": moodle.page(ZOE)}
    assert "anonymous" in said.out and "--worksheet" not in said.out


def test_blind_feedback_goes_to_nobody_if_two_sent_one_paper(moodle):
    with zipfile.ZipFile(DATA / "submissions-blind.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files["Participant_17_assignsubmission_file/a.txt"] = next(iter(files.values()))
    (moodle.folder / "copied.zip").write_bytes(zipped(files))
    moodle.grade("copied.zip")
    assert set(moodle.feedback_zip(moodle.out)[1]) == {"29"}


def test_a_blind_worksheet_cannot_address_papers(moodle):
    for row in table(DATA / "grades.csv")[1:]:
        (folder := moodle.release / "students" / row[2]).mkdir(parents=True)
        (folder / "hw1.html").write_text("a paper")
    said, _ = moodle.feedback_zip(moodle.release, "--worksheet", moodle.folder / "worksheet-blind.csv")
    assert said.status == 2 and "Reveal the identities" in said.err
