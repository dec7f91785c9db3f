"""What each system's own grader can do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class QuizSystem:
    name: str
    weighs_answers: bool  # an answer or a tick can earn any share of the points, or cost some
    has_cloze: bool  # one question can hold several answer boxes
    whole_digits: int  # of the longest integer that it tells from its neighbours
    decimals: int | None  # to which it rounds what is typed
    reads_leading_number: bool = False  # and ignores the rest of what is typed


# Moodle widens every tolerance by 1e-14 of the answer. Canvas keeps its answers as doubles.
MOODLE = QuizSystem(
    "Moodle", weighs_answers=True, has_cloze=True, whole_digits=13, decimals=None, reads_leading_number=True
)
CANVAS = QuizSystem("Canvas", weighs_answers=False, has_cloze=False, whole_digits=15, decimals=4)
