"""A student's feedback and solutions: the page that `grade` would write from their hand-ins here."""

import copy
import logging
from collections.abc import Sequence
from dataclasses import replace

from ltgrade.grading.batch import grade_class
from ltgrade.grading.decisions import Decision
from ltgrade.grading.marks import ReviewItem, StudentMarks
from ltgrade.grading.matching import read_submission
from ltgrade.grading.overrides import read_overrides
from ltgrade.grading.paper import MarkedPaper
from ltgrade.handins.submission import Submission
from ltgrade.render.feedback import Feedback, feedback_body
from ltgrade.support.errors import InputError
from ltgrade.web.classroom import Classroom, Edition
from ltgrade.web.pages import GRADER, page

_log = logging.getLogger(__name__)


def results_page(classroom: Classroom, edition: Edition, student_id: str, token: str) -> str:
    store = classroom.store
    files = [read_submission(upload) for upload in store.uploads(store.handins(student_id))]
    with GRADER:
        try:
            decisions = read_overrides(classroom.folder, edition.release.roster)
            feedback = _feedback(
                edition, student_id, files, [d for d in decisions if d.student == student_id]
            )
            decided = True
        except InputError as error:
            _log.warning("Feedback is shown without the TAs' decisions. %s", error)
            feedback, decided = _feedback(edition, student_id, files, []), False
        body = feedback_body(feedback)
    return page("results", token=token, sheet=edition.sheet(student_id), body=body, decided=decided)


def _feedback(
    edition: Edition, student_id: str, files: Sequence[Submission], decisions: Sequence[Decision]
) -> Feedback:
    alone = copy.copy(edition.release)  # shares the problems that are already compiled
    alone.roster = replace(alone.roster, students=(edition.students[student_id],))
    pages = []

    def keep(marks: StudentMarks, paper: MarkedPaper, review: Sequence[ReviewItem]) -> None:
        pages.append(Feedback(edition.assignment, marks, paper, tuple(review)))

    grade_class(alone, files, decisions, on_paper=keep)
    return pages[0]
