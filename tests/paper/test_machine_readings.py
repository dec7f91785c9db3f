"""A right reading stands, and no other verdict rests on a reading that no person has confirmed."""

import io
import re
from datetime import datetime, timezone
from itertools import count, product

import pytest
from PIL import Image

from ltgrade.course.grades_folder import write_grades
from ltgrade.grading.batch import grade_student
from ltgrade.grading.decisions import Decision
from ltgrade.grading.disclosure import told
from ltgrade.grading.grades_file import load_grades
from ltgrade.grading.marking import readings
from ltgrade.grading.marking.claims import Marker
from ltgrade.grading.marking.marking import Marking
from ltgrade.grading.marking.readings import Entered
from ltgrade.handins.attachments import keep_drawing
from ltgrade.handins.hand_in import HandIn
from ltgrade.scans.recognizer import NO_MODEL
from tests.grading.course import Course
from tests.marking.proofs import ANN, BOB


class Quiz(Course):
    """1a is a sum, and 1b, which follows from it, is three times that."""

    def scan(self, student, answers, doubts=None):
        crops = {}
        for label, height in zip(answers, count(10 * int(student[1:]))):
            Image.new("L", (8, height)).save(stream := io.BytesIO(), "JPEG")
            crops[label] = (keep_drawing(self.release, "crop.jpg", stream.getvalue()),)
        read = {label: str(text) for label, text in answers.items() if text != ""}
        paper = {"student": student, "paper": self.loaded.code(student), "digest": student}
        return HandIn(
            student,
            answers=read,
            doubts=doubts or {},
            attachments=crops,
            machine_read=tuple(answers),
            **paper,
        )

    def graded(self, answers, confirmed=None, doubts=None, points=None):
        decisions = [Decision("read as", "s001", k, value=str(v)) for k, v in (confirmed or {}).items()]
        decisions += [Decision("points", "s001", k, value=v) for k, v in (points or {}).items()]
        return grade_student(self.loaded, "s001", [self.scan("s001", answers, doubts)], decisions)

    def statuses(self, *arguments, **options):
        return [mark.status for mark in self.graded(*arguments, **options).marks.parts[:2]]

    def marking(self, *files):
        write_grades(self.loaded, files, self.out, False, False, False)
        return Marking(self.out, self.release)


@pytest.fixture
def quiz(tmp_path):
    return Quiz(tmp_path, size=14, settings="answer_on: paper\n")


@pytest.fixture
def total(quiz):
    return quiz.right("s001")["1a"]


def test_a_right_reading_stands_unless_the_reader_doubts_it(quiz, total):
    right = {"1a": total, "1b": 3 * total}
    assert quiz.graded(right).marks.status == "graded"
    assert quiz.statuses(right, doubts={"1a": "It may be crossed out."}) == ["held", "correct"]


def test_follow_through_waits_for_the_earlier_reading_and_then_needs_nobody(quiz, total):
    slip = {"1a": total + 1, "1b": 3 * total + 3}
    assert quiz.statuses(slip) == ["held", "held"]
    assert quiz.statuses(slip, {"1a": total + 1}) == ["incorrect", "correct"]


def test_a_misreading_that_is_right_cannot_cost_a_later_part_its_follow_through(quiz, total):
    misread = {"1a": total, "1b": 3 * total + 3}
    paper = quiz.graded(misread, {"1b": 3 * total + 3})
    assert [mark.status for mark in paper.marks.parts[:2]] == ["correct", "held"]
    assert {item.label for item in paper.review} == {"1a", "1b"}
    assert quiz.statuses(misread, {"1a": total + 1, "1b": 3 * total + 3}) == ["incorrect", "correct"]


def test_points_given_by_hand_confirm_no_reading(quiz, total):
    answers = {"1a": total + 7, "1b": 5}
    assert quiz.statuses(answers, {"1b": 5}, points={"1a": "0"}) == ["incorrect", "held"]
    assert quiz.statuses(answers, points={"1a": "0", "1b": "0"}) == ["incorrect", "incorrect"]


def test_no_misreading_ever_gives_less_than_the_typed_answers_earn(quiz, total):
    """Whatever is written, read and confirmed, a settled mark is at least that of the answers as typed."""
    firsts, seconds = (total, total + 1, 7), (3 * total, 3 * total + 3, 8)
    pairs = [{"1a": str(a), "1b": str(b)} for a, b in product(firsts, seconds)]
    for written in pairs:
        typed = HandIn("typed", paper=quiz.loaded.code("s001"), answers=written)
        deserved = [mark.points for mark in grade_student(quiz.loaded, "s001", [typed]).marks.parts]
        for read, checked in product(pairs, ((), ("1a",), ("1b",), ("1a", "1b"))):
            marks = quiz.graded(read, {label: written[label] for label in checked}).marks.parts
            assert all(m.needs_review or m.points >= due for m, due in zip(marks, deserved, strict=True))
            assert len(checked) < 2 or [mark.points for mark in marks] == deserved


def test_a_student_is_told_nothing_of_an_unconfirmed_reading(quiz):
    a, b = quiz.numbers("s001")
    for misreading in (a - b, "1.2.3"):  # a named mistake with its own remark, and nonsense
        part = told(quiz.graded({"1a": misreading}), datetime.now(timezone.utc), asked=True).parts["1a"]
        assert part.verdict == "waiting" and part.attachments
        assert not (part.response or part.reading or part.message or part.remark or part.points)


def test_a_box_that_a_person_finds_empty_is_blank(quiz, total):
    assert quiz.statuses({"1a": total}, {"1a": ""}, {"1a": "It may be crossed out."})[0] == "blank"


def enter(crops, *texts):
    texts = [*texts, *(crop.reading for crop in crops[len(texts) :])]
    return {crop.handle: Entered(crop.state, text) for crop, text in zip(crops, texts, strict=True)}


def test_a_typed_reading_outlasts_the_installing_of_the_model(quiz, total):
    marking = quiz.marking(quiz.scan("s001", {"1a": ""}, {"1a": "There is no model."}))
    assert readings.waiting_readings(readings_of(marking)) == {"unread": 1}
    readings.confirm(marking, ANN, enter(readings.next_screen(marking, ANN, "unread", True)[0], str(total)))
    quiz.marking(quiz.scan("s001", {"1a": 1}))
    assert quiz.results()["s001"] == ("graded", "1")


def test_the_note_on_the_missing_model_counts_only_what_still_waits(quiz):
    scans = [quiz.scan(student, {"1a": ""}, {"1a": f"Look: {NO_MODEL}."}) for student in ("s001", "s002")]
    notes = []
    for _ in range(3):
        marking = quiz.marking(*scans)
        notes.append([note.split(" for")[0] for note in load_grades(quiz.out).notes if NO_MODEL in note])
        crops = readings.next_screen(marking, ANN, "unread", True)[0][:1]
        readings.confirm(marking, ANN, {crop.handle: Entered(crop.state, "7") for crop in crops})
    assert notes == [["2 handwritten answers wait"], ["1 handwritten answer waits"], []]


def test_a_marker_in_a_new_browser_gets_their_own_screen_back_once_no_other_is_free(quiz):
    marking = quiz.marking(*(quiz.scan(student, {"1a": 7}) for student in quiz.ids))
    own = readings.next_screen(marking, ANN, "wrong", True)[0]
    assert len(readings.next_screen(marking, BOB, "wrong", True)[0]) == 2
    assert readings.next_screen(marking, Marker("Cy", "three"), "wrong", True)[0] == []
    assert readings.next_screen(marking, Marker("Ann", "new"), "wrong", False)[0] == []
    assert readings.next_screen(marking, Marker("Ann", "new"), "wrong", True)[0] == own


def readings_of(marking):
    marking.refresh()
    return marking


def test_a_reading_that_follows_through_is_on_no_screen(quiz, total):
    marking = quiz.marking(quiz.scan("s001", {"1a": total + 1, "1b": 3 * total + 3}))
    assert readings.waiting_readings(readings_of(marking)) == {"wrong": 1}


def test_screens_are_shared_out_saved_in_bulk_and_undone(quiz):
    marking = quiz.marking(*(quiz.scan(student, {"1a": 7}) for student in quiz.ids))
    (own, waiting), (theirs, _) = (readings.next_screen(marking, who, "wrong", True) for who in (ANN, BOB))
    assert (len(own), len(theirs), waiting) == (12, 2, 14)
    saved = readings.confirm(marking, ANN, enter(own, "", "1.2.3", "blank"))
    assert (saved.count, list(saved.slips)) == (10, [own[1].handle])
    late = readings.confirm(marking, BOB, enter(own[2:], "8"))
    assert (late.count, late.stale) == (0, 10)
    marking.undo(ANN)
    assert readings.waiting_readings(readings_of(marking)) == {"wrong": 14}


def test_the_terminal_confirms_readings(quiz, total, run, monkeypatch):
    quiz.marking(quiz.scan("s001", {"1a": total, "1b": 5}))
    monkeypatch.setattr("sys.stdin", io.StringIO("a\na\n"))
    out = run("review", quiz.out, "--by", "Ann").out
    assert len(re.findall(r"confirm the machine's reading", out)) == 2 and ".jpg" in out
    assert quiz.results()["s001"] == ("graded", "1")
