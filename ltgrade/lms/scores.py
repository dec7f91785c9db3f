"""The scores of one or more grades folders, lined up under one roster, and their totals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from ltgrade.grading.grades_file import load_grades, release_folder
from ltgrade.grading.marks import ZERO, Grades, StudentStatus
from ltgrade.grading.overrides import override_files
from ltgrade.lms.identities import counterparts, named
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.release import paths
from ltgrade.release.release_file import load_release
from ltgrade.support.errors import InputError


@dataclass(frozen=True)
class GradesFolder:
    path: Path
    grades: Grades
    roster: Roster  # those who were graded, with their cells from the release
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Score:
    status: StudentStatus
    points: Fraction | None  # None until it is final
    out_of: Fraction


@dataclass(frozen=True)
class Scores:
    """One assignment's, or a term's."""

    id: str
    title: str
    by_student: Mapping[str, Score]  # without those who had no paper

    @property
    def maximum(self) -> Fraction:
        return max((score.out_of for score in self.by_student.values()), default=ZERO)


@dataclass(frozen=True)
class Term:
    roster: Roster
    assignments: tuple[Scores, ...]
    notes: tuple[str, ...]


def open_grades(path: Path) -> GradesFolder:
    """Refuses grades that an amendment has since overtaken."""
    grades = load_grades(path)
    path = path if path.is_dir() else path.parent
    folder = release_folder(grades, path)
    if not (folder / paths.RELEASE).is_file():
        bare = Roster(tuple(Student(marks.id, marks.name, marks.email) for marks in grades.students))
        note = (
            f"The release of {path} is no longer at {folder}, so only ids and emails are known. See --roster."
        )
        return GradesFolder(path, grades, bare, (note,))
    release = load_release(folder)
    if len(release.amendments) != grades.amendments:
        what = "the release has been amended since these grades were made"
        raise InputError(what, path, cure="Run `ltgrade grade` again, then export.")
    graded = {marks.id for marks in grades.students}
    students = tuple(student for student in release.roster.students if student.id in graded)
    if len(students) != len(graded):
        raise InputError(
            f"the release at {folder} is another class's", path, cure="Run `ltgrade grade` again."
        )
    notes = []
    if added := [s for s in release.students() if s.id not in graded]:
        notes.append(f"Added to the release since {path} was graded, so left out: {named(added)}.")
    made = (path / paths.GRADES).stat().st_mtime
    if any(file.stat().st_mtime > made for file in override_files(folder / paths.INSTRUCTOR)):
        notes.append(f"The decisions are newer than {path}. Run `ltgrade grade` again to apply them.")
    return GradesFolder(path, grades, replace(release.roster, students=students), tuple(notes))


def line_up(folders: Sequence[GradesFolder], roster: Roster | None = None) -> Term:
    """Under `roster`, or else under the last folder's, with those whom only earlier ones have."""
    _refuse_repeats(folders)
    notes = [note for folder in folders for note in folder.notes]
    target = roster or folders[-1].roster
    assignments: list[Scores] = []
    for folder in reversed(folders):
        found = _places(folder.roster, target)
        strangers = [student for student in folder.roster.students if student.id not in found]
        if roster is None:
            known = {student.id for student in target.students}
            # Another system's cells must not pass for this one's.
            is_alike = folder.roster.system == target.system
            joining = [s if is_alike else replace(s, cells={}) for s in strangers if s.id not in known]
            target = replace(target, students=(*target.students, *joining))
            found |= {student.id: student for student in joining}
        elif strangers and not found:
            cure = "Give an export of the same course, with student ids, logins or emails."
            raise InputError("none of its students is in the --roster file", folder.path, cure=cure)
        if lost := [student for student in strangers if student.id not in found]:
            notes.append(f"{folder.grades.assignment}: not found on the roster, so left out: {named(lost)}.")
        by_student = {
            found[marks.id].id: Score(
                marks.status, marks.score if marks.status == "graded" else None, marks.max
            )
            for marks in folder.grades.students
            if marks.id in found
        }
        assignments.insert(0, Scores(folder.grades.assignment, folder.grades.title, by_student))
    return Term(target, tuple(assignments), tuple(notes))


def totals(term: Term, drop_lowest: int = 0) -> Scores:
    """Missing work counts as 0, and an assignment for which a student had no paper does not count.

    Those dropped are each student's lowest by share; of equal shares, the one with more points to lose.
    """
    by_student = {}
    for student in term.roster.students:
        own = [
            scores.by_student[student.id] for scores in term.assignments if student.id in scores.by_student
        ]
        if any(score.status == "review" for score in own):
            by_student[student.id] = Score("review", None, sum((score.out_of for score in own), ZERO))
        elif own:
            kept = sorted(own, key=_worst_first)[min(drop_lowest, len(own) - 1) :]
            points = sum((score.points or ZERO for score in kept), ZERO)
            by_student[student.id] = Score("graded", points, sum((score.out_of for score in kept), ZERO))
    return Scores("total", "Total", by_student)


def scaled(scores: Scores, out_of: Fraction) -> Scores:
    """Each student's share of their own maximum, out of `out_of`."""
    by_student = {
        key: Score(s.status, s.points * out_of / s.out_of if s.points and s.out_of else s.points, out_of)
        for key, s in scores.by_student.items()
    }
    return replace(scores, by_student=by_student)


def missing_as_zero(scores: Scores) -> Scores:
    by_student = {
        k: replace(s, points=ZERO) if s.status == "missing" else s for k, s in scores.by_student.items()
    }
    return replace(scores, by_student=by_student)


def _worst_first(score: Score) -> tuple[Fraction, Fraction]:
    return (score.points or ZERO) / score.out_of if score.out_of else Fraction(1), -score.out_of


def _places(ours: Roster, target: Roster) -> dict[str, Student]:
    return (
        {student.id: student for student in ours.students} if ours is target else counterparts(ours, target)
    )


def _refuse_repeats(folders: Sequence[GradesFolder]) -> None:
    seen: dict[str, Path] = {}
    for folder in folders:
        if (name := folder.grades.assignment) in seen:
            what = f"holds the grades of {name}, as {seen[name]} does"
            raise InputError(what, folder.path, cure="Name one folder for each assignment.")
        seen[name] = folder.path
