"""What the zip's two scripts ask of ltgrade. `root` is Gradescope's `/autograder`."""

import json
import traceback
from pathlib import Path

from ltgrade.gradescope.bundle import load_bundle
from ltgrade.gradescope.explanations import explanation
from ltgrade.gradescope.grading import find_student, grade_student, named_inside, read_files, sent_by
from ltgrade.gradescope.metadata import read_metadata
from ltgrade.gradescope.results import BROKEN, Json, not_graded, results_for
from ltgrade.grading.directory import Directory
from ltgrade.grading.paper import mark_paper
from ltgrade.support.files import write_atomically
from ltgrade.support.points import format_points

RELEASE = Path("source", "release")

_GROUP = "Each student has a paper of their own, so a group cannot hand in. Please hand in by yourself."
_STRANGER = "Your account has no paper for this assignment. Ask the course staff to check your email address."


def grade(root: Path) -> None:
    try:
        results = _results(root)
    except Exception:  # ours to answer for, and never the student's zero
        results = not_graded(BROKEN, traceback.format_exc())
    write_atomically(root / "results" / "results.json", json.dumps(results, indent=1, allow_nan=False))


def _results(root: Path) -> Json:
    release, decisions = load_bundle(root / RELEASE)
    metadata = read_metadata(root / "submission_metadata.json")
    senders = "; ".join(map(str, metadata.users)) or "nobody"
    if len(metadata.users) > 1:
        return not_graded(_GROUP, f"It was handed in by a group: {senders}.", metadata.attempts_used)
    directory, files = Directory(release), read_files(root / "submission")
    if metadata.users and (student_id := find_student(metadata.users[0], directory)):
        files = sent_by(student_id, files, metadata, directory)
        return results_for(grade_student(release, student_id, files, decisions), release, metadata)
    for_staff = f"It was handed in by {senders}. No one student of the release has that email or student id."
    # This is how staff try the autograder. Whoever else it is must learn nothing about a classmate's paper.
    if student_id := named_inside(files, directory):
        marks = grade_student(release, student_id, files, decisions).marks
        if marks.score is not None:
            points = f"{format_points(marks.score)} of {format_points(marks.max)}"
            for_staff += f"\nAs the paper of {student_id}, it would earn {points}, lateness apart."
    return not_graded(_STRANGER, for_staff, metadata.attempts_used)


def check(root: Path) -> list[str]:
    """Grades each problem's recorded keys once. What fails here would fail for a student."""
    release, _ = load_bundle(root / RELEASE)
    unseen = {source.problem_id for source in release.sources.values()}
    faults = []
    for student_id, paper in release.papers.items():
        if not unseen:
            break
        if student_id in release.dropped or unseen.isdisjoint(q.problem_id for q in paper.questions):
            continue
        unseen -= {question.problem_id for question in paper.questions}
        keys = {part.label: q.references[part.name] for q in paper.questions for part in q.shown.parts}
        for question in mark_paper(release, student_id, keys).questions:
            for part, mark in zip(question.question.shown.parts, question.marks, strict=True):
                explanation(question, part, mark, with_solution=True)
                if mark.status not in ("correct", "manual", "void"):
                    faults.append(f"The key of {mark.column} fails for {student_id}. {mark.message}")
    return faults
