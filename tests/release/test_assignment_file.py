from datetime import datetime, timedelta, timezone
from fractions import Fraction

import pytest

from ltgrade.release.assignment import LatePolicy
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.dates import moment_from_text, moment_to_text, parse_moment
from ltgrade.support.errors import InputError

CLEAN = """id: hw1
title: "Übung 1: théorie"
due: 2027-02-01 23:59 America/New_York
late:
  grace: 1h 30m
  per_day: 10%
extensions:
  007: 2027-03-20 12:00
problems:
  - sample-complexity/finite-realizable
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "a.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_assignment(tmp_path / "a.yaml")[0]

    return load


def test_reads_the_settings(load):
    assignment = load(CLEAN)
    assert assignment.due == datetime(2027, 2, 2, 4, 59, tzinfo=timezone.utc)
    assert assignment.extensions == {
        "007": datetime(2027, 3, 20, 16, tzinfo=timezone.utc)
    }  # summer time by then
    assert assignment.late == LatePolicy(timedelta(minutes=90), Fraction(1, 10))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        f"---\n{CLEAN}...\n",
        f"```yaml\n{CLEAN}```\n".replace("  ", "\xa0\xa0").replace("id: ", "id:\xa0"),
    ],
    ids=["utf-16", "bom", "cp1252", "crlf", "markers", "pasted"],
)
def test_any_ordinary_way_of_saving(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    "spelling",
    [
        "2027-02-01T23:59:00-05:00",
        "2027-02-02 04:59 UTC",
        "2027-02-02T04:59Z",
        "2027-02-01 23:59 UTC-5",
        "2027/02/01 11:59 pm america/new_york",
        "Feb 1, 2027 11:59 PM (America/New_York)",
        "Monday 1 February 2027, 23:59 America/New_York",
        "2027-02-01 America/New_York",
    ],
)
def test_dates_as_people_write_them(spelling):
    moment = parse_moment(spelling)
    assert (
        moment == moment_from_text(moment_to_text(moment)) == datetime(2027, 2, 2, 4, 59, tzinfo=timezone.utc)
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (" America/New_York", "", 3, "no time zone"),
        ("America/New_York", "CST", 3, "several zones"),
        ("America/New_York", "America/Gotham", 3, "no time zone `America/Gotham`"),
        ("2027-02-01", "01/02/2027", 3, "more than one day"),
        ("2027-02-01", "Feb 1", 3, "more than one day"),
        ("2027-02-01", "2027-02-30", 3, "not a date"),
        ("2027-02-01 23:59", "2027-03-14 02:30", 3, "clocks change"),
        ("1h 30m", "15", 5, "Give its unit"),
        ("10%", "10", 6, "such as 10%"),
        ("id: hw1", "id: ../hw1", 1, "cannot name a file"),
        ("title:", "titel:", 2, "Did you mean `title`"),
        ("/finite-realizable", "", 10, "It is a folder"),
        ("- sample-complexity/finite-realizable", "- {pick: 99, from: mle}", 10, "cannot be picked"),
        ("- sample-complexity/finite-realizable", "- {pick: 1, from: mle}", 10, "Add `points:`"),
    ],
)
def test_errors_name_the_line_and_the_cure(load, old, new, line, words):
    with pytest.raises(InputError) as refusal:
        load(CLEAN.replace(old, new))
    assert refusal.value.line == line
    assert words in str(refusal.value)


def test_a_folders_polls_are_not_picked_beside_whole_problems(load):
    (slot,) = load("id: a\nproblems:\n  - {pick: 2, from: [vc-dimension, mle/coin-poll], points: 6}").slots
    assert [name for name in slot.candidates if "poll" in name] == ["mle/coin-poll"]
