"""A time that cannot be placed is unknown. The expected values are worked out from the zones' offsets."""

import random
from datetime import datetime, timedelta, timezone
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest

from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.timing import lateness_of
from ltgrade.lms.timestamps import read_timestamp, read_zone
from ltgrade.release.assignment import Assignment, LatePolicy
from tests.grading.course import Course, attempt
from tests.lms.zips import receipt

POLICY = "late: {per_day: 10%}\n"
ANYWHERE, NEW_YORK = "2026-01-05 23:59 UTC-12", "2026-01-05 23:59 America/New_York"
FULL, A_DAY_LATE, ASKED = ("graded", "4"), ("graded", "3.6"), ("review", "4")


def blackboard(course, student, clock, zone, answers=None):
    name = attempt(student, clock)
    course.hand_in(student, answers, name=name)
    if zone is not None:
        date = f"{datetime.fromisoformat(clock):%A, %B %d, %Y %I:%M:%S %p} {zone}"
        course.put(name.replace("_answers", ""), receipt("", student, date))


@pytest.mark.parametrize(
    ("due", "clock", "zone", "result"),
    [
        # The deadline is 11:59 UTC on the 6th: 05:59 in Chicago, 19:59 in Singapore and in China.
        (ANYWHERE, "2026-01-06 19:00:00", "SGT", FULL),
        (ANYWHERE, "2026-01-06 20:30:00", "SGT", A_DAY_LATE),
        (ANYWHERE, "2026-01-06 03:00:00", "CST", FULL),
        (ANYWHERE, "2026-01-06 12:00:00", "CST", ASKED),
        (ANYWHERE, "2026-01-06 22:00:00", "CST", A_DAY_LATE),
        (ANYWHERE, "2026-01-06 11:00:00", "o'clock GMT", FULL),
        (ANYWHERE, "2026-01-06 19:00:00", "GMT+8", FULL),
        (ANYWHERE, "2026-01-06 03:00:00", None, ASKED),
        (ANYWHERE, "2026-01-05 23:00:00", None, FULL),
        (NEW_YORK, "2026-01-05 23:30:00", "CST", ASKED),
        (NEW_YORK, "2026-01-06 03:00:00", "XYZT", ASKED),
        (NEW_YORK, "2026-01-04 03:00:00", "XYZT", FULL),
        (NEW_YORK, "2026-01-06 03:00:00", None, A_DAY_LATE),
        ("2026-01-05 23:59 America/Chicago", "2026-01-06 03:00:00", "CST", A_DAY_LATE),
        ("2026-01-05 23:59 Asia/Shanghai", "2026-01-05 23:00:00", "CST", FULL),
    ],
)
def test_a_person_is_asked_only_if_the_zone_could_change_the_penalty(tmp_path, run, due, clock, zone, result):
    course = Course(tmp_path, size=1, settings=f"due: {due}\n{POLICY}")
    blackboard(course, "s001", clock, zone)
    run(*course.grade)
    assert course.results()["s001"] == result
    assert ("--zone" in course.reasons("s001")) == (result == ASKED)


@pytest.mark.parametrize(("zone", "result"), [(None, ASKED), ("EDT", FULL), ("EST", A_DAY_LATE)])
def test_the_hour_that_comes_twice(tmp_path, run, zone, result):
    late = "late: {per_day: 10%, grace: 75 minutes}\n"  # until 01:45 in summer time
    course = Course(tmp_path, size=1, settings=f"due: 2025-11-02 00:30 America/New_York\n{late}")
    blackboard(course, "s001", "2025-11-02 01:30:00", zone)
    run(*course.grade)
    assert course.results()["s001"] == result


def test_a_time_that_the_due_dates_clock_skipped_is_from_elsewhere(tmp_path, run):
    course = Course(tmp_path, size=1, settings=f"due: 2026-03-07 23:59 America/New_York\n{POLICY}")
    blackboard(course, "s001", "2026-03-08 02:30:00", None)
    run(*course.grade)
    assert course.results()["s001"] == ASKED


def test_a_file_without_a_receipt_is_on_the_clock_of_the_others(tmp_path, run):
    course = Course(tmp_path, size=2, settings=f"due: {NEW_YORK}\n{POLICY}")
    blackboard(course, "s001", "2026-01-05 12:00:00", "SGT")
    blackboard(course, "s002", "2026-01-06 12:00:00", None)
    run(*course.grade)
    assert set(course.results().values()) == {FULL}


def test_times_that_are_not_placed_still_order_attempts(tmp_path, run):
    course = Course(tmp_path, size=2, settings=f"due: {NEW_YORK}\n{POLICY}")
    for student, (first, second) in {"s001": ({"1c": 0}, None), "s002": (None, {"1c": 0})}.items():
        blackboard(course, student, "2026-01-03 10:00:00", "CST", first)
        blackboard(course, student, "2026-01-03 10:05:00", "CST", second)
    run(*course.grade)
    assert course.results() == {"s001": FULL, "s002": ("graded", "3")}
    assert "handed in" not in course.feedback("s001").lower()


def test_the_repeated_hour_orders_no_attempts(tmp_path, run):
    course = Course(tmp_path, size=1, settings=f"due: {NEW_YORK}\n{POLICY}")
    blackboard(course, "s001", "2025-11-02 01:50:00", None)
    blackboard(course, "s001", "2025-11-02 01:10:00", None, {"1c": 0})
    run(*course.grade)
    assert "nothing says which came last" in course.reasons("s001")


def test_one_word_on_the_zone_settles_the_class(tmp_path, run):
    course = Course(tmp_path, size=3, settings=f"due: {ANYWHERE}\n{POLICY}")
    blackboard(course, "s001", "2026-01-06 12:00:00", "CST")
    course.hand_in("s002", name="1-2 - Ben Sample - Jan 6, 2026 1200 PM - a.txt")
    blackboard(course, "s003", "2026-01-06 12:00:00", "SGT")
    run(*course.grade, "--zone", "America/Chicago")
    assert list(course.results().values()) == [A_DAY_LATE, A_DAY_LATE, FULL]
    run(*course.grade, "--zone", "UTC+8")
    assert set(course.results().values()) == {FULL}
    refused = run(*course.grade, "--zone", "CST")
    assert refused.status == 2 and "several zones" in refused.err


def test_a_decision_settles_a_time_in_doubt(tmp_path, run):
    course = Course(tmp_path, size=1, settings=f"due: {ANYWHERE}\n{POLICY}")
    blackboard(course, "s001", "2026-01-06 12:00:00", "CST")
    run(*course.grade)
    assert course.results()["s001"] == ASKED
    course.decide("s001,,days late,1,Ann,,")
    run(*course.grade)
    assert course.results()["s001"] == A_DAY_LATE


def test_a_penalty_that_rests_on_the_due_dates_zone_is_noted(tmp_path, run):
    course = Course(tmp_path, size=2, settings=f"due: {NEW_YORK}\n{POLICY}")
    blackboard(course, "s001", "2026-01-05 12:00:00", None)
    assert "--zone" not in run(*course.grade).out
    blackboard(course, "s002", "2026-01-06 12:00:00", None)
    assert "--zone" in run(*course.grade).out


def test_whatever_zone_printed_a_time_the_penalty_is_right_or_asked_about():
    places = "America/Chicago America/Havana America/Los_Angeles America/St_Johns Asia/Shanghai Asia/Manila "
    places += "Asia/Kolkata Asia/Jerusalem Asia/Kathmandu Europe/Dublin Europe/London Pacific/Auckland"
    draw, asked = random.Random(1), 0
    for _ in range(1500):
        due = datetime(2026, draw.randint(1, 12), 1, 23, 59, tzinfo=timezone(timedelta(hours=-12)))
        minutes = draw.randint(-2000, 4000)
        printed = (due + timedelta(minutes=minutes)).astimezone(ZoneInfo(draw.choice(places.split())))
        text = f"{printed:%B %d, %Y %I:%M:%S %p %Z}"
        file = HandIn("", time=read_timestamp(text), zone=read_zone(text))
        late = lateness_of(file, Assignment("hw", "", due=due, late=LatePolicy(per_day=Fraction(1, 10))), "s")
        true = Fraction(max(0, -(-minutes // 1440)), 10)
        assert late.share <= true if late.doubt else late.share == true, text
        asked += bool(late.doubt)
    assert 100 < asked < 600
