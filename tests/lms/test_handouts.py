import random
import zipfile
from email import message_from_bytes, policy
from pathlib import Path

import pytest

from ltgrade.lms.handouts import Handout
from ltgrade.lms.mail import Letter, header_text, is_address, message, parse_sender
from ltgrade.people.students import Student
from ltgrade.support.errors import InputError
from tests.lms.classroom import graded_course, roster_text, table

SENDER = ("--from", "Pat Lecturer <pat@example.edu>")


@pytest.fixture
def course(run, tmp_path):
    return graded_course(run, tmp_path, "moodle")


def opened(data):
    return message_from_bytes(data, policy=policy.default)


def attachments(path):
    return {
        part.get_filename(): part.get_payload(decode=True)
        for part in opened(path.read_bytes()).iter_attachments()
    }


def test_each_message_holds_its_own_students_paper_and_nothing_else(run, course, tmp_path):
    own = course.release / "students" / "000103"
    (own / "key.txt").write_text("left here by mistake")
    assert run("export", "mail", course.release, *SENDER, "--out", tmp_path / "outbox").status == 0
    path = tmp_path / "outbox" / "000103.eml"
    mail = opened(path.read_bytes())
    assert (mail["To"], mail["From"]) == ("Zoë Placeholder <zplace@example.edu>", SENDER[1])
    assert mail["Subject"] == "Homework 1: counting: your paper"
    assert attachments(path) == {name: (own / name).read_bytes() for name in ("hw1.html", "answers.txt")}


def test_feedback_in_review_is_held_back_and_no_stale_message_stays(run, course, tmp_path):
    out = tmp_path / "outbox"
    run("export", "mail", course.grades, *SENDER, "--with-review", "--out", out)
    assert len(list(out.iterdir())) == 4
    result = run("export", "mail", course.grades, *SENDER, "--out", out)
    assert sorted(path.stem for path in out.iterdir()) == ["000101", "000102", "000104"]
    assert "Zoë Placeholder (000103)" in result.out
    page = (course.grades / "feedback" / "000102.html").read_bytes()
    assert attachments(out / "000102.eml") == {"hw1-feedback.html": page}
    (out / "mine.eml").write_text("Subject: keep me")
    assert "not written by ltgrade" in run("export", "mail", course.grades, *SENDER, "--out", out).err


def test_the_merge_table(run, course, tmp_path):
    (body := tmp_path / "body.txt").write_text("={name}, by {due}: \\frac{1}{2}")
    options = ("--body", body, "--student", "000102", "--out", tmp_path / "merge.csv")
    run("export", "mail", course.release, "--subject", "{assignment} for {student}", *options)
    _, row = table(tmp_path / "merge.csv")
    assert row[:4] == ["b_sample@example.edu", "Ben Sample", "000102", "hw1 for 000102"]
    assert row[4].startswith("'=Ben Sample, by ")
    assert [Path(cell).parts[-2:] for cell in row[5:]] == [("000102", "hw1.html"), ("000102", "answers.txt")]
    assert (
        "Did you mean `name`?" in run("export", "mail", course.release, "--subject", "{nmae}", *options).err
    )


def test_addresses_for_a_roster_without_any(run, tmp_path):
    course = graded_course(run, tmp_path, "canvas")
    export = ("export", "mail", course.release, "--out", tmp_path / "merge.csv")
    assert "no student has a usable email" in run(*export).err
    run(*export, "--domain", "example.edu")
    assert table(tmp_path / "merge.csv")[1][0] == "aexample@example.edu"
    (other := tmp_path / "emails.csv").write_text("id,email\n000101,x@a.edu\n000102,x@a.edu\n000104,d@a.edu")
    assert "Ada Example (000101), Ben Sample (000102), Zoë" in run(*export, "--roster", other).out
    assert [row[0] for row in table(tmp_path / "merge.csv")[1:]] == ["d@a.edu"]


def test_no_name_or_subject_can_add_a_header_or_a_recipient():
    pieces = [
        "\r\n",
        "\n",
        "\u2028",
        "\x85",
        "Bcc: x@example.org",
        "=?utf-8?q?=0D=0A?=",
        '"',
        ",",
        " ",
        "é" * 30,
    ]
    pieces += ["<y@example.org>", "a" * 70, "=", "?", ".", "\\", "("]
    draw, sender = random.Random(0), parse_sender(SENDER[1])
    for _ in range(200):
        text = "".join(draw.choices(pieces, k=6))
        letter = Letter(Handout(Student("s1", text), {}), "ada@example.edu", header_text(text), text)
        mail = opened(message(letter, sender))
        assert [address.addr_spec for address in mail["To"].addresses] == ["ada@example.edu"]
        assert (len(mail.keys()), mail["Bcc"], mail.defects) == (10, None, [])


@pytest.mark.parametrize(
    "address", ["a@x.edu\nBcc: b@x.edu", "a@x.edu,b@x.edu", "|sh@x.edu", "-oQ@x.edu", "a@"]
)
def test_what_is_not_one_plain_address_is_refused(address):
    assert not is_address(address)
    with pytest.raises(InputError, match="not one email address"):
        parse_sender(address)


def by_participant(path):
    """As Moodle's importer reads the names: split at `_`, with the number second."""
    with zipfile.ZipFile(path) as archive:
        pieces = [(name.split("/")[0].split("_", 4), name) for name in archive.namelist()]
        assert all(piece[2:] == ["assignsubmission", "file", ""] for piece, _ in pieces)
        return {(piece[1], name.split("/")[1]): archive.read(name) for piece, name in pieces}


def test_moodle_feedback_goes_back_under_the_numbers_of_the_download(run, course, tmp_path):
    result = run("export", "moodle-feedback", course.grades, "--out", tmp_path / "f.zip")
    pages = {n: (course.grades / "feedback" / f"00010{n}.html").read_bytes() for n in (1, 2)}
    assert by_participant(tmp_path / "f.zip") == {(f"730{n}", "hw1-feedback.html"): pages[n] for n in pages}
    assert "no participant number: Dirk Dummy (000104)" in result.out


def test_moodle_papers_need_the_worksheet(run, tmp_path):
    course = graded_course(
        run, tmp_path, "moodle", roster=roster_text("moodle").replace("Dirk", "../D_1_a_b")
    )
    export = ("export", "moodle-feedback", course.release, "--out", tmp_path / "p.zip")
    assert "--worksheet" in run(*export).err
    assert "not a Moodle grading worksheet" in run(*export, "--worksheet", course.roster).err
    run(*export, "--worksheet", course.worksheet)
    files = by_participant(tmp_path / "p.zip")
    assert len(files) == 8
    assert (
        files["7304", "answers.txt"] == (course.release / "students" / "000104" / "answers.txt").read_bytes()
    )
