import io
import random
import zipfile
from fractions import Fraction

import pytest

from tests.grading.course import LATE, Course, attempt

FULL, WAITING = ("graded", "4"), ("review", "")


def docx():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr("word/document.xml", "<document/>")
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("answers.txt", {}),
        ("answers.txt", {"student": "S001"}),
        ("answers.txt", {"student": "s001@example.edu"}),
        ("answers.txt", {"student": "Example, Ada"}),
        ("answers.txt", {"student": None}),
        ("answers.txt", {"paper": None}),
        ("s001/answers.txt", {"student": None, "paper": None, "assignment": None}),
        ("exampleada_41001_7700123_hw.txt", {"student": None, "paper": None}),
        ("Ada Example_7301_assignsubmission_file/hw.txt", {}),
    ],
)
def test_any_sure_sign_finds_the_student(tmp_path, run, name, header):
    course = Course(tmp_path, size=2)
    course.hand_in("s001", name=name, **header)
    run(*course.grade)
    assert course.results() == {"s001": FULL, "s002": ("missing", "")}


@pytest.mark.parametrize(
    ("name", "student", "words"),
    [
        ("sampleben_41002_7700124_hw.txt", "s001", "sent by Ben Sample (s002), but its header says Ada"),
        ("Ben Sample_7302_assignsubmission_file/hw.txt", "s001", "sent by Ben Sample"),
        ("s002.txt", "s001", "named for Ben Sample"),
        ("hw_s002 (1).txt", "s001", "named for Ben Sample"),
        ("answers.txt", "s002", "another student's paper"),
    ],
)
def test_a_copy_of_a_classmates_file_is_held_and_does_not_touch_the_classmate(
    tmp_path, run, name, student, words
):
    course = Course(tmp_path, size=2)
    own = course.hand_in("s001", {"1c": ""})
    course.hand_in("s001", name=name, student=student)
    run(*course.grade)
    assert course.results() == {"s001": ("graded", "3"), "s002": WAITING}
    assert words in course.reasons("s002")
    own.unlink()
    run(*course.grade)
    assert course.results() == {"s001": WAITING, "s002": WAITING}


def test_files_of_strangers_are_accounted_for(tmp_path, run):
    course = Course(tmp_path, size=2)
    course.hand_in("s001", name="a.txt", student="zz9", paper="AAAA-AAAA")
    course.hand_in("s002", name="b.txt", student="s02")
    course.put("c.docx", docx())
    course.put(".DS_Store", b"\0")
    assert "2 files could not be given to any student" in run(*course.grade).out
    assert course.results() == {"s001": ("missing", ""), "s002": WAITING}
    assert "`student: zz9`, who is not on the roster" in course.reasons("")
    assert course.outcomes() == {
        "a.txt": "review",
        "b.txt": "review",
        "c.docx": "review",
        ".DS_Store": "ignored",
    }


def test_resubmissions(tmp_path, run):
    course = Course(tmp_path, size=6, settings=LATE)
    early, later, late, too_late = (f"2027-02-{day} 10:00:00" for day in ("01", "02", "03", "09"))
    for student, times, answers in (
        ("s001", ("2027-01-30 10:00:00", early), ({"1b": 5}, {})),
        ("s002", (early, late), ({}, {})),  # the same again is not late
        ("s003", (early, later), ({}, {"1c": 0})),
        ("s004", (early, too_late), ({"1c": 0}, {})),
        ("s005", (early, later), ({}, {"1a": "", "1b": "", "1c": ""})),
    ):
        for time, given in zip(times, answers, strict=True):
            course.hand_in(student, given, name=attempt(student, time))
    course.put(attempt("s006", "2027-01-30 10:00:00"), b"")
    course.hand_in("s006", name=attempt("s006", early))
    run(*course.grade)
    assert list(course.results().values()) == [FULL, FULL, ("graded", "2.7"), ("graded", "3"), WAITING, FULL]
    assert course.outcomes()[attempt("s002", late)] == "duplicate"
    assert course.outcomes()[attempt("s004", too_late)] == "superseded"


def test_files_without_times_count_only_if_they_agree(tmp_path, run):
    course = Course(tmp_path, size=3, settings=LATE)
    for name in ("a.txt", "b.txt"):
        course.hand_in("s001", name=f"1{name}")
        course.hand_in("s002", {"1c": len(name) + ord(name[0])}, name=f"2{name}")
    course.hand_in("s003")
    course.put("s003.docx", docx())
    assert "No hand-in time is known for s001, s003" in run(*course.grade).out
    assert course.results() == {"s001": FULL, "s002": WAITING, "s003": ("review", "4")}


def test_a_late_mark_without_a_time_needs_a_person(tmp_path, run):
    course = Course(tmp_path, size=2, settings=LATE)
    course.hand_in("s001", name="exampleada_LATE_41001_7700123_hw.txt")
    course.hand_in("s002", name="sampleben_41002_7700124_hw.txt")
    run(*course.grade)
    assert course.results() == {"s001": ("review", "4"), "s002": FULL}
    course.decide("s001,,days late,2,Ann,as Canvas shows")
    run(*course.grade)
    assert course.results()["s001"] == ("graded", "3.2")


DAMAGES = (
    lambda course, s: b"",
    lambda course, s: docx(),
    lambda course, s: random.Random(s).randbytes(600),
    lambda course, s: b"%PDF-1.7\n1 0 obj",
    lambda course, s: "Sorry, my laptop broke.\n",
    lambda course, s: course.text(s, assignment="hw2"),
    lambda course, s: course.text(s, student="nobody"),
    lambda course, s: course.text(s, paper="ZZZZ-ZZZZ"),
    lambda course, s: course.text(s, paper=course.loaded.code("s001")),
    lambda course, s: course.text("s001"),
    lambda course, s: course.text(s) + "1a: 3\n",
    lambda course, s: course.text(s) + "7d: 3\n",
    lambda course, s: course.text(s, {"1b": "12 or 13"}),
    lambda course, s: course.text(s).partition("1a")[0],
)


def known_work(course, student, chance):
    """Answers, and what they are worth by the rules in the manual."""
    a, b = course.numbers(student)
    first, earned = chance.choice([(a + b, 1), (a - b, Fraction(1, 2)), (a + b + 1, 0), ("", 0)])
    second, more = chance.choice([(3 * (a + b), 2), (3 * (first or a), 2 if first else 0), (7, 0), ("", 0)])
    third, last = chance.choice([(f"{a}/{b}", 1), (f"{a / b:.6f}", 1), (f"{a / b * 1.01:.6f}", 0), ("", 0)])
    return {"1a": first, "1b": second, "1c": third}, earned + more + last


@pytest.mark.slow
def test_a_class_of_2000_gets_its_known_scores_and_every_damaged_file_is_in_review(tmp_path, run):
    course, chance = Course(tmp_path, size=2000), random.Random(5)
    damaged, expected = chance.sample(course.ids[1:], 100), {}
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as download:
        for number, student in enumerate(course.ids):
            if student in damaged:
                content = DAMAGES[damaged.index(student) % len(DAMAGES)](course, student)
            else:
                answers, expected[student] = known_work(course, student, chance)
                content = course.text(student, answers).encode(
                    chance.choice(["utf-8", "utf-8-sig", "utf-16"])
                )
            download.writestr(f"student_{41001 + number}_{7700000 + number}_hw.txt", content)
    assert run("grade", course.release, tmp_path / "download.zip", "--out", course.out).status == 0

    results = course.results()
    assert {s: Fraction(score) for s, (status, score) in results.items() if status == "graded"} == expected
    assert {s for s, (status, _) in results.items() if status == "review"} == set(damaged)
    assert {row["student"] for row in course.table("review.csv") if row["source"] and row["reason"]} == set(
        damaged
    )
    assert len(course.table("files.csv")) == len(list((course.out / "feedback").iterdir())) == 2000


@pytest.mark.parametrize(
    ("later", "result"),
    [
        ({"1a": None, "1b": None}, WAITING),
        ({"1a": "", "1b": ""}, WAITING),
        ({"1a": ""}, ("graded", "3")),
    ],
)
def test_a_later_file_with_just_a_correction_does_not_wipe_out_the_rest(tmp_path, run, later, result):
    course = Course(tmp_path, size=1, settings=LATE)
    course.hand_in("s001", {"1c": 0}, name=attempt("s001", "2027-01-30 10:00:00"))
    course.hand_in("s001", later, name=attempt("s001", "2027-01-30 10:05:00"))
    run(*course.grade)
    assert course.results() == {"s001": result}


def test_canvas_numbers_are_not_taken_for_the_ids_of_a_typed_roster(tmp_path, run):
    course = Course(tmp_path, ids=("101", "102", "103", "104"))
    course.hand_in("101", name="exampleada_102_7700123_hw.txt")
    course.hand_in("103", name="placeholdercy_104_7700124_hw.txt", student=None, paper=None)
    course.put("sampleben_555_7700125_hw.docx", docx())
    run(*course.grade)
    assert course.results() == {"101": FULL, "102": WAITING, "103": WAITING, "104": WAITING}
    assert "cannot be read" in course.reasons("102")
    assert "could be from Cy Placeholder (103) or Di Specimen (104)" in course.reasons("103")


@pytest.mark.parametrize(("prefix", "result"), [("s00", WAITING), ("login", FULL)])
def test_an_unknown_sender_is_held_if_the_roster_knows_the_others(tmp_path, run, prefix, result):
    course = Course(tmp_path, size=3)
    for owner, sender in (("s001", f"{prefix}1"), ("s002", f"{prefix}2"), ("s003", "stranger")):
        course.hand_in(owner, name=attempt(sender, "2027-01-30 10:00:00"))
    run(*course.grade)
    assert course.results() == {"s001": FULL, "s002": FULL, "s003": result}
    assert ("Its sender, stranger, is not on the roster" in course.reasons("s003")) == (result == WAITING)


def test_work_that_gradescope_lists_but_the_download_lacks_is_in_review(tmp_path, run):
    course = Course(tmp_path, size=2)
    course.hand_in("s001", name="submission_1/a.txt")
    listing = "".join(f"submission_{n}:\n  :submitters:\n  - :sid: s00{n}\n" for n in (1, 2))
    course.put("submission_metadata.yml", listing)
    run(*course.grade)
    assert course.results()["s001"] == FULL
    assert "not in the download, from s002." in course.reasons("")


def test_a_wholly_blank_file_scores_zero_and_is_named(tmp_path, run):
    course = Course(tmp_path, size=2)
    course.hand_in("s001", {"1a": "", "1b": "", "1c": ""})
    course.hand_in("s002", {"1a": "", "1b": "", "1c": 0})
    assert "Every answer is empty for s001." in run(*course.grade).out
    assert course.results() == {"s001": ("graded", "0"), "s002": ("graded", "0")}


def test_a_command_takes_an_id_without_its_leading_zeros(tmp_path, run):
    course = Course(tmp_path, ids=("0042", "007", "07"))
    assert "0042 is dropped" in run("amend", course.release, "drop", "42", "--why", "x", "--dry-run").out
    assert "could be 007 or 07" in run("amend", course.release, "drop", "7", "--why", "x").err
