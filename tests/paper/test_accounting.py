"""Every page ends in one listed state, and no copy goes to a student on a guess."""

import io
from dataclasses import replace
from pathlib import Path

import pytest

from ltgrade.grading.cases import Refused
from ltgrade.grading.marking.papers import student_named
from ltgrade.grading.review import Review
from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.scanned import Scan
from ltgrade.release import paths
from tests.paper.hall import Hall
from tests.release.making import rows_of, text_of

RIGHT, ABSENT, WAITS = ("graded", 2), ("missing", None), ("review", None)


def outcomes(hall, pages):
    by_source = [record for record in hall.grades.files if record.id.startswith("p")]
    assert [record.source for record in by_source] == [page.source for page in pages]
    return [record.outcome for record in by_source]


def review(course, monkeypatch, *keys):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(keys) + "\n"))
    course.ok("review", "grades", "--by", "Ann")
    return {row["student"]: (row["status"], row["score"]) for row in rows_of("grades/grades.csv")}


def test_pages_come_in_any_order_and_an_unused_copy_is_absent(course):
    hall = Hall(course)
    a, b, unused = hall.paper("1001"), hall.paper("2345"), [hall.page("7788", n) for n in (1, 2)]
    pages = [b[1], unused[0], a[1], a[0], unused[1], b[0], hall.page("1001", 4)]
    assert hall.grade(pages) == {"1001": RIGHT, "2345": RIGHT, "7788": ABSENT, "7789": ABSENT}
    assert outcomes(hall, pages) == ["graded", "ignored", "graded", "graded", "ignored", "graded", "graded"]
    assert not hall.grades.review


def test_a_missing_page_holds_its_parts_and_names_its_neighbour(course):
    hall = Hall(course)
    first, second = hall.paper("1001")
    assert hall.grade([first])["1001"] == ("review", 1)
    assert [mark.status for mark in hall.marks("1001").values()] == ["correct", "held", "held"]
    assert f"Page 2 of copy 1001 was not scanned: page 1 is {first.source}." in hall.run.notes
    hall.decide("read as,,1001,1b,no", "points,,1001,1c,0")
    assert hall.grade([first])["1001"] == ("graded", 1)
    assert hall.grade([first, second])["1001"][0] == "review"  # the page was found, and says otherwise


def test_a_copy_with_ink_only_outside_its_boxes_is_neither_absent_nor_zero(course):
    hall = Hall(course)
    first, second = hall.page("1001", 1), hall.page("1001", 2)
    assert (
        hall.grade([first, replace(second, scan=replace(second.scan, has_stray_ink=True))])["1001"] == WAITS
    )


def test_a_lone_blank_page_is_no_unused_copy(course):
    hall = Hall(course)
    assert hall.grade([hall.page("1001", 1)])["1001"] == ("review", 0)


def test_without_its_first_page_nobody_knows_who_wrote_a_copy(course):
    hall = Hall(course)
    assert hall.grade(hall.paper("1001")[1:])["1001"] == WAITS


def test_the_same_image_twice_changes_nothing(course):
    hall = Hall(course)
    pages = hall.paper("1001")
    pages.append(replace(pages[0], source="again.pdf: page 1"))
    assert hall.grade(pages)["1001"] == RIGHT
    assert outcomes(hall, pages) == ["graded", "graded", "duplicate"]


def test_a_second_image_of_a_page_waits_until_one_is_ignored(course, monkeypatch):
    hall = Hall(course)
    pages = [*hall.paper("1001"), hall.page("1001", 2, ("1b", "no", 0))]
    assert hall.grade(pages)["1001"] == WAITS
    assert outcomes(hall, pages) == ["review"] * 3
    assert review(course, monkeypatch, "i", "2", "")["1001"] == ("graded", "1")


def test_one_copy_is_split_between_two_students(course):
    hall = Hall(course)
    own, other = hall.paper("1001"), [hall.paper("1001")[0], hall.page("1001", 2, ("1b", "no", 0))]
    theirs = [f"give page,{page.page_id},2345,," for page in other]
    hall.decide(*theirs)
    assert hall.grade(own + other)["1001"] == WAITS
    hall.decide(*theirs, *(f"give page,{page.page_id},1001,," for page in own))
    graded = hall.grade(own + other)
    assert (graded["1001"], graded["2345"]) == (RIGHT, ("graded", 1))


def test_students_who_swapped_seats_are_graded_by_the_copies_that_they_used(course, monkeypatch):
    hall = Hall(course)
    assert hall.key("1001") != hall.key("2345")
    graded = hall.grade(hall.paper("1001", other_name=True) + hall.paper("2345", other_name=True))
    assert (graded["1001"], graded["2345"]) == (WAITS, WAITS)
    after = review(course, monkeypatch, "g", "Student B", "g", "1001")
    assert (after["1001"], after["2345"]) == (("graded", "2"), ("graded", "2"))
    assert f"Let n be {int(hall.key('1001')) // 2}" in text_of("grades/feedback/2345.html")


def test_two_copies_for_one_student_wait(course):
    hall = Hall(course)
    swapped = hall.paper("1001", other_name=True)
    hall.decide(f"give page,{swapped[0].page_id},2345,,")
    assert hall.grade(swapped + hall.paper("2345"))["2345"] == WAITS


@pytest.mark.parametrize("grid", ["2345", " 2345", "02345"])
def test_an_id_grid_ties_a_copy_to_the_roster(course, grid):
    hall = Hall(course, copies=2)
    assert hall.grade(hall.paper("s002", grid)) == {
        "1001": ABSENT,
        "2345": RIGHT,
        "7788": ABSENT,
        "7789": ABSENT,
    }
    course.ok("export", "gradebook", "grades", "--lms", "canvas", "--out", "import.csv")


@pytest.mark.parametrize(
    ("grid", "reason"),
    [
        ("2346", "2346, which is nobody's"),
        ("2 45", "2?45, which is unclear"),
        ("", "No id is filled in"),
        ("7788", "One slip would make that of the id of 7789"),
    ],
)
def test_a_doubtful_id_is_never_snapped(course, grid, reason):
    hall = Hall(course, copies=1)
    assert all(score is None for _, score in hall.grade(hall.paper("s001", grid)).values())
    assert reason in hall.reasons


def test_ids_are_matched_one_to_one(course):
    hall = Hall(course, copies=4)
    neighbours = hall.paper("s003", "7788") + hall.paper("s004", "7789")
    graded = hall.grade(hall.paper("s001", "1001") + hall.paper("s002", "1001") + neighbours)
    assert graded == {"1001": WAITS, "2345": ABSENT, "7788": RIGHT, "7789": RIGHT}


def test_without_a_roster_copies_keep_their_numbers(course):
    hall = Hall(course, copies=2, roster=False)
    assert hall.grade(hall.paper("s001", "2345")) == {"s001": RIGHT, "s002": ABSENT}
    assert "Its id grid says 2345." in text_of("grades/files.csv")


def test_a_late_extra_sheet_reopens_the_marking(course, monkeypatch):
    hall = Hall(course)
    pages = [hall.paper("1001")[0], hall.page("1001", 2, ("1b", "yes", 0), ("1c", "writing", 0))]
    hall.decide("points,,1001,1c,0.5")
    assert hall.grade(pages)["1001"] == ("graded", 2.5)
    extra = hall.page("", 1, ("extra", "writing", 0))
    hall.grade([*pages, extra, hall.page("", 2)])
    assert [(item.concern, item.file) for item in hall.grades.review] == [("page", extra.page_id)]
    assert review(course, monkeypatch, "a", "1001", "1c", "q")["1001"] == ("review", "2")


def test_an_extra_sheet_may_name_the_copy_in_place_of_its_writer(course, monkeypatch):
    hall = Hall(course, copies=2)
    hall.grade([*hall.paper("s002", grid="2345"), hall.page("", 1, ("extra", "writing", 0))])
    in_browser = Review(Path("grades"), None, "Ann", paths.OVERRIDES)
    assert student_named(in_browser, "s002", or_copy=True) == "2345"
    for copy, or_copy in (("s001", True), ("s002", False)):
        with pytest.raises(Refused, match=f"{copy} is the number of a copy"):
            student_named(in_browser, copy, or_copy)
    assert review(course, monkeypatch, "a", "s002", "1c", "q")["2345"] == ("review", "2")
    saved = rows_of(Path("out") / paths.OVERRIDES)
    assert [(row["student"], row["part"]) for row in saved] == [("2345", "1c")]


def test_an_absent_student_is_told_that_no_paper_was_found(course):
    hall = Hall(course)
    hall.grade(hall.paper("1001"))
    assert "No paper of yours was found" in Path("grades/feedback/2345.html").read_text(encoding="utf-8")


def test_a_foreign_page_waits_and_a_blank_one_is_named(course):
    hall = Hall(course)
    pages = [
        HandIn("a.pdf: page 1", digest="1", scan=Scan(), unreadable="It is of another quiz."),
        HandIn("a.pdf: page 2", digest="2", scan=Scan(), ignored="It is blank."),
        *hall.paper("1001"),
    ]
    assert hall.grade(pages)["1001"] == RIGHT
    assert outcomes(hall, pages) == ["review", "ignored", "graded", "graded"]
    assert "1 page is blank: a.pdf: page 2." in hall.run.notes


def test_people_who_disagree_on_a_page_settle_nothing(course):
    hall = Hall(course)
    pages = hall.paper("1001", other_name=True)
    hall.decide(f"give page,{pages[0].page_id},2345,,", f"give page,{pages[0].page_id},7788,,")
    assert all(score is None for _, score in hall.grade(pages).values())
    assert "Decisions conflict" in hall.reasons


def test_a_problem_that_was_redrawn_after_printing_is_held(course):
    hall = Hall(course, copies=1)
    pages = hall.paper("s001", "1001")
    course.ok("amend", "out", "redraw", "s001", "1", "--why", "A trial.")
    assert hall.grade(pages)["1001"] == ("review", 0)
    assert "drawn anew" in hall.reasons


def test_a_paper_is_never_late(course):
    hall = Hall(course)
    course.ok("amend", "out", "due", "2020-01-01 10:00 UTC", "--why", "A trial.")
    assert hall.grade(hall.paper("1001"))["1001"] == RIGHT
    assert not any("late" in note for note in hall.run.notes)


def test_a_dropped_students_work_does_not_go_back_to_the_name_on_the_copy(course):
    hall = Hall(course)
    pages = hall.paper("1001")
    hall.decide(f"give page,{pages[0].page_id},2345,,", f"give page,{pages[1].page_id},2345,,")
    course.ok("amend", "out", "drop", "2345", "--why", "left")
    assert hall.grade(pages)["1001"] == ("missing", None)
    assert not hall.grades.review
