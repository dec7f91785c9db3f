import random
from datetime import datetime, timedelta, timezone
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest

from ltgrade.release.assignment import Assignment, LatePolicy
from ltgrade.release.deadlines import closes_for, is_closed, is_closed_for_all, lateness
from ltgrade.release.release import Release
from tests.grading.course import LATE, Course, attempt

NEW_YORK = ZoneInfo("America/New_York")
DUE = datetime(2027, 3, 12, 23, 59, tzinfo=NEW_YORK)  # the clocks go forward on the 14th
POLICY = LatePolicy(timedelta(minutes=10), Fraction(1, 10), 3)
HOMEWORK = Assignment("hw", "Homework", due=DUE, late=POLICY, extensions={"ill": DUE + timedelta(days=7)})


@pytest.mark.parametrize(
    ("student", "time", "days", "percent"),
    [
        ("s", "2027-03-12 23:59:59", 0, 0),
        ("s", "2027-03-13 00:09:30", 0, 0),
        ("s", "2027-03-13 00:10:00", 1, 10),
        ("s", "2027-03-13 05:09:00+00:00", 0, 0),
        ("s", "2027-03-13 14:10:00+09:00", 1, 10),
        ("s", "2027-03-13 23:59:40", 1, 10),
        ("s", "2027-03-14 00:00:00", 2, 20),
        ("s", "2027-03-14 23:59:00", 2, 20),
        ("s", "2027-03-15 00:30:00", 3, 30),
        ("s", "2027-03-16 00:00:00", 4, 100),
        ("ill", "2027-03-19 23:00:00", 0, 0),
        ("ill", "2027-03-20 09:00:00", 1, 10),
    ],
)
def test_days_begun(student, time, days, percent):
    late = lateness(HOMEWORK, student, datetime.fromisoformat(time))
    assert (late.days, late.share * 100) == (days, percent)


def test_what_is_not_known_or_not_set_costs_nothing():
    assert [lateness(HOMEWORK, "s", None, mark).state for mark in (None, True, False)] == [
        "unknown",
        "marked late",
        "on time",
    ]
    assert lateness(Assignment("hw", ""), "s", DUE) is None
    late = lateness(Assignment("hw", "", due=DUE), "s", DUE + timedelta(days=2))
    assert (late.days, late.share) == (2, 0)
    assert lateness(HOMEWORK, "s", DUE + timedelta(days=1)).cost(Fraction(-1)) == 0


def test_closing_time_agrees_with_lateness():
    chance = random.Random(1)
    for _ in range(200):
        grace = timedelta(minutes=chance.choice([0, 15, 3000]))
        policy = LatePolicy(grace, Fraction(chance.choice([7, 25, 100]), 100), chance.choice([None, 0, 2]))
        homework = Assignment("hw", "", due=DUE, late=chance.choice([policy, policy, None]))
        closes = closes_for(homework, "s").astimezone(timezone.utc)
        assert not is_closed(homework, "s", closes)
        assert is_closed(homework, "s", closes + timedelta(minutes=1))


def test_the_class_waits_for_the_last_extension_unless_that_student_is_dropped(tmp_path):
    for dropped, expected in (([], [False, False, True]), (list(HOMEWORK.extensions), [True, True, True])):
        release = Release(tmp_path, HOMEWORK, dropped=dropped)
        assert [is_closed_for_all(release, DUE + timedelta(days=days)) for days in (4, 10, 11)] == expected


@pytest.mark.parametrize(
    ("versions", "score"),
    [
        ("AA.A", "4"),
        ("BA.A", "4"),
        ("AB.A", "2.8"),
        ("AB.B", "2"),
        ("A.BA", "2.8"),
        ("ABA.A", "4"),
        ("AB.AA", "3.2"),
    ],
)
def test_what_stood_at_the_deadline_counts_or_a_later_version_with_its_penalty(
    tmp_path, run, versions, score
):
    """A earns 4 and B earns 2. Those after the point are late by a day each, the last by three days."""
    course, (punctual, _, late) = Course(tmp_path, size=1, settings=LATE), versions.partition(".")
    times = [f"2027-02-01 1{n}:00:00" for n in range(len(punctual))]
    times += [f"2027-02-0{5 - len(late) + n} 12:00:00" for n in range(len(late))]
    for version, time in zip(punctual + late, times, strict=True):
        course.hand_in("s001", {"1b": 1} if version == "B" else {}, name=attempt("s001", time))
    run(*course.grade)
    assert course.results()["s001"] == ("graded", score)
