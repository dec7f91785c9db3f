"""`results.json`.

Gradescope grades once, at hand-in, and uncovers each test by its `visibility`. It hides the total while any
test waits to be uncovered, so every result has such a test. All output is plain text, never HTML.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from fractions import Fraction
from typing import Any

from ltgrade.gradescope.explanations import advice, explanation, verdict
from ltgrade.gradescope.grading import Graded
from ltgrade.gradescope.metadata import ATTEMPTS_KEY, Metadata
from ltgrade.gradescope.receipt import Receipt, receipt_for
from ltgrade.grading.marks import PartMark
from ltgrade.release.assignment import Assignment
from ltgrade.release.deadlines import is_closed
from ltgrade.release.release import Release
from ltgrade.support.points import format_points

Json = dict[str, Any]

BROKEN = "The autograder failed on this submission. Your files are kept. Please tell the course staff."
_NO_MARK = "A score of 0 on this submission is not a mark: a person has to look at it first."
_SCORE_PLACES = 4
_LONGEST_OUTPUT = 20_000


def not_graded(why: str, for_staff: str, attempts_used: int | None = None) -> Json:
    tests = [
        _test("Not graded", f"{why}\n{_NO_MARK}", "visible", status="failed"),
        _test("Score: waiting for a person", _NO_MARK, "after_published"),
        _staff_test([for_staff]),
    ]
    return _results(Fraction(0), f"NOT GRADED. {why}", tests, True, attempts_used)


def results_for(graded: Graded, release: Release, metadata: Metadata) -> Json:
    assignment, marks = release.assignment, graded.marks
    receipt = receipt_for(graded, release)
    reasons = [f"{item.label or item.source or item.concern}: {item.reason}" for item in graded.review]
    if marks.score is None:
        why = f"{receipt.text}\nCorrect this and hand in again, or ask the course staff."
        return not_graded(why, "\n".join(reasons) or receipt.text, metadata.attempts_used)

    used = metadata.attempts_used + receipt.is_clean
    is_over = assignment.attempts is not None and metadata.attempts_used >= assignment.attempts
    if is_over:
        reasons.append(
            f"It came after the last of {assignment.attempts} attempts, and is scored all the same."
        )
    if marks.lateness and marks.lateness.state == "unknown":
        reasons.append("Gradescope gave no time, so nothing was taken off for lateness.")
    later = _when_marks_show(assignment, metadata)
    tests = [_test("Your file", receipt.text, "visible", status="passed" if receipt.is_clean else "failed")]
    if assignment.feedback != "readability" and receipt.is_clean and not is_over:
        tests.append(_test("Feedback so far", "\n".join(_early(graded, assignment)), "visible"))
    # A provisional total stays covered until the staff publish.
    name, visibility = ("Score: provisional", "after_published") if reasons else ("Score", later)
    tests.append(_test(name, _summary(graded, marks.score, bool(reasons)), visibility))
    tests += _part_tests(graded, assignment, later)
    if reasons:
        tests.append(_staff_test(reasons))
    heading = "\n".join(_heading(graded, receipt, assignment, used, is_over))
    return _results(marks.score, heading, tests, bool(reasons), used)


def _when_marks_show(assignment: Assignment, metadata: Metadata) -> str:
    """At Gradescope's last due date, if nobody can still hand in by then. Else when the staff publish."""
    if metadata.closes is None or metadata.is_extended:
        return "after_published"
    just_after = metadata.closes + timedelta(minutes=1)
    with_dates = (name for name in ("", *assignment.extensions) if assignment.due_for(name))
    is_over = all(is_closed(assignment, name, just_after) for name in with_dates)
    return "after_due_date" if is_over else "after_published"


def _heading(
    graded: Graded, receipt: Receipt, assignment: Assignment, used: int, is_over: bool
) -> Iterator[str]:
    """Always shown, so it depends on no key."""
    yield f"{assignment.title}: paper {graded.marks.paper} of {graded.marks.id}."
    if receipt.is_clean:
        yield "Your file can be read. That does not say whether an answer is right."
    else:
        yield "Some of what you handed in is unclear: see “Your file”. Correct it and hand in again."
        yield "Otherwise a person has to look at it, and your score is provisional until then."
    late = graded.marks.lateness
    if late and late.days:
        cost = f", which costs {format_points(late.share * 100)}% of its score" if late.share else ""
        yield f"This submission is {late}{cost}. To keep an earlier one, activate it in Submission History."
    if is_over:
        yield f"All {assignment.attempts} attempts were used, so the staff decide whether this one counts."
    elif assignment.attempts is not None:
        yield f"Attempts used: {used} of {assignment.attempts}."
    yield "Your score is shown once hand-in has closed for everyone, or when grades are published."


def _early(graded: Graded, assignment: Assignment) -> Iterator[str]:
    for question in graded.paper.questions:
        for mark in question.marks:
            if assignment.feedback == "verdicts" or mark.needs_review:
                yield f"{mark.label}: {verdict(mark)}."
            else:
                points = f"{format_points(mark.points)} of {format_points(mark.worth)}"
                yield " ".join([f"{mark.label}: {verdict(mark)}, {points}.", *advice(question, mark)])


def _summary(graded: Graded, score: Fraction, is_provisional: bool) -> str:
    marks = graded.marks
    lines = [f"{format_points(score)} of {format_points(marks.max)} points."]
    if marks.by_hand:
        lines.append("The course staff entered this score.")
    if marks.penalty:
        lines.append(
            f"The parts earn {format_points(marks.earned)}, "
            f"less {format_points(marks.penalty)} for being {marks.lateness}."
        )
    if is_provisional:
        lines.append("This is provisional: a person has to look at your submission.")
        if waiting := [mark.label for mark in marks.parts if mark.needs_review]:
            lines.append(f"Not yet marked, and so not yet counted: {', '.join(waiting)}.")
    return "\n".join(lines)


def _part_tests(graded: Graded, assignment: Assignment, visibility: str) -> Iterator[Json]:
    for question in graded.paper.questions if graded.marks.parts else ():
        shown = question.question.shown
        for part, mark in zip(shown.parts, question.marks, strict=True):
            name = f"{part.label}. {shown.title}"
            output = explanation(question, part, mark, assignment.solutions != "never")
            if not mark.needs_review:
                yield _test(name, output, visibility, **_points(mark))
            elif graded.marks.by_hand:
                yield _test(name, "Marked by hand, as part of the whole score.", visibility)
            else:
                yield _test(f"{name}: waiting for a person", output, visibility)


def _points(mark: PartMark) -> Json:
    status = "passed" if mark.credit == 1 else "failed"
    return {"score": _number(mark.points), "max_score": _number(mark.worth), "status": status}


def _staff_test(reasons: Sequence[str]) -> Json:
    return _test("For staff: needs review", "\n".join(reasons), "hidden", status="failed")


def _test(name: str, output: str, visibility: str, **fields: object) -> Json:
    text = {"name_format": "text", "output": output[:_LONGEST_OUTPUT], "output_format": "text"}
    return {"name": name, **text, "visibility": visibility, **fields}


def _results(score: Fraction, output: str, tests: list[Json], in_review: bool, used: int | None) -> Json:
    return {
        "score": _number(score),
        "output": output[:_LONGEST_OUTPUT],
        "output_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"needs_review": in_review, ATTEMPTS_KEY: used},
        "tests": tests,
    }


def _number(points: Fraction) -> float:
    return float(format_points(points, _SCORE_PLACES))
