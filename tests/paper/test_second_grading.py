"""What a second grading of a paper quiz must not take over from the first."""

from dataclasses import replace

from tests.paper.hall import Hall
from tests.paper.test_tables import graded
from tests.release.making import text_of


def test_the_same_answers_on_another_copy_are_marked_by_that_copy(course):
    hall = Hall(course, copies=1)
    for copy, score in (("1001", "2"), ("s001", "1"), ("1001", "2")):
        table = f"copy,student,1a,1b,1c\n{copy},1001,{hall.key('1001')},yes\n"
        assert graded(course, table)["1001"] == ("graded", score)


def test_a_page_that_was_scanned_again_is_the_one_in_the_feedback(course):
    hall = Hall(course)
    first, second = hall.paper("1001")
    hall.grade([first, second])
    before = text_of("grades/feedback/1001.html")
    hall.grade([first, replace(hall.paper("1001")[1], source=second.source)])
    assert text_of("grades/feedback/1001.html") != before
