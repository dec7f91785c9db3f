"""The record of who was given their solutions, by which their later work goes to review."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timezone

from ltgrade.grading.marks import Grades
from ltgrade.release.release import Disclosure, Release
from ltgrade.release.release_file import save_release


def record_disclosures(release: Release, grades: Grades, student_ids: Iterable[str]) -> None:
    """These students' pages of `grades` are going out. The caller holds the release's lock."""
    known = defaultdict(list)
    for file, record in zip(grades.hand_ins, grades.files, strict=True):
        known[record.student].append(file.fingerprint)
    now = datetime.now(timezone.utc)
    if new := set(student_ids).intersection(grades.with_solutions) - release.disclosures.keys():
        release.disclosures |= {name: Disclosure(now, tuple(known[name])) for name in sorted(new)}
        save_release(release)


def withheld_note(grades: Grades) -> list[str]:
    """What the staff should know of feedback that was written before closing."""
    if not grades.is_early:
        return []
    if grades.solutions_asked:
        return ["Hand-in is still open. New work from those whose feedback has solutions will go to review."]
    cure = (
        "Grade again once it has closed for everyone, or now with --solutions."
        if grades.due
        else "No due date closes it, so publish it if it is in a course, or else grade with --solutions."
    )
    return [f"Hand-in was still open, so the feedback pages hold no final grade and no solution. {cure}"]
