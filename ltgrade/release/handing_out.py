"""Who got which copy in the hall."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from dataclasses import replace

from ltgrade.people.students import Student
from ltgrade.release.release import Release


def without_spares(release: Release) -> list[Student]:
    """Those from whom work is expected. Once a paper quiz has people, its numbered copies are only spares."""
    students = release.students()
    people = [student for student in students if not student.is_copy]
    return people if people and release.assignment.is_on_paper else students


def writer_of(handed_out: Release, name: str) -> str:
    """The student who wrote on the numbered copy `name`. Any other name, or an unused copy's, stays."""
    if handed_out.in_class(name) or not handed_out.student(name).is_copy:
        return name
    code = handed_out.code(name)
    return next((s.id for s in handed_out.students() if handed_out.code(s.id) == code), name)


def as_handed_out(release: Release, copies: Mapping[str, str], in_use: Collection[str]) -> Release:
    """The release in which each student has the paper that they wrote on. It holds for one grading.

    `copies` go by student. A numbered copy that went to a student, or was spare, is then not in the class,
    unless it is `in_use` under its own number.
    """
    swapped = {student: copy for student, copy in copies.items() if student != copy}
    has_spares = len(without_spares(release)) < len(release.students())
    if not swapped and not has_spares:
        return release
    papers = deepcopy(release.papers)
    for student, copy in swapped.items():
        papers[student] = replace(release.papers[copy], student=student)
    numbered = (s.id for s in release.students() if s.is_copy and s.id not in in_use)
    left_out = [name for name in numbered if has_spares or name in swapped.values()]
    return replace(release, papers=papers, dropped=[*release.dropped, *left_out])
