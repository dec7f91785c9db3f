"""`grade` says at once when a key looks wrong."""

import random

import pytest

from tests.grading.course import Course


def notes(tmp_path, run, answers):
    """`answers` gives the n-th of 29 students' answers, from their two numbers."""
    course = Course(tmp_path, size=29)
    for number, student in enumerate(course.ids):
        course.hand_in(student, answers(number, *course.numbers(student)))
    found = [line for line in run(*course.grade).out.splitlines() if "Check the key" in line]
    assert (course.out / "report.html").read_text(encoding="utf-8").count("Check the key") == len(found)
    return found


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        (lambda n, a, b: {"1c": f"{a}/{2 * b}"} if n < 27 else {}, "sum:ratio: 27 of 29 gave half the key"),
        (lambda n, a, b: {"1c": 1000 + n}, "sum:ratio: none of 29 answers earned anything"),
        (
            lambda n, a, b: {"1a": a - b} if n else {},
            "sum:total: 28 of 29 gave the named mistake “difference”",
        ),
    ],
)
def test_a_key_that_the_class_disagrees_with_is_named(tmp_path, run, answers, words):
    [note] = notes(tmp_path, run, answers)
    assert words in note


def test_a_hard_part_and_a_common_mistake_are_not(tmp_path, run):
    chance = random.Random(1)

    def answers(n, a, b):
        return {"1a": a - b, "1c": chance.randint(100, 999)} if n < 20 else {}

    assert notes(tmp_path, run, answers) == []
