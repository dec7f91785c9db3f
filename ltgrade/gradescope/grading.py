"""One Gradescope submission, put through the same steps as `ltgrade grade` puts a class."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ltgrade.gradescope.metadata import Metadata, User
from ltgrade.grading.batch import Batch
from ltgrade.grading.decisions import Decision
from ltgrade.grading.directory import Directory
from ltgrade.grading.marks import ReviewItem, StudentMarks
from ltgrade.grading.matching import match, read_submission
from ltgrade.grading.paper import MarkedPaper
from ltgrade.handins.submission import Submission
from ltgrade.lms.downloads import find_uploads
from ltgrade.release.release import Release


@dataclass(frozen=True)
class Graded:
    marks: StudentMarks
    paper: MarkedPaper
    review: Sequence[ReviewItem]
    files: Sequence[Submission]

    @property
    def counted(self) -> Submission | None:
        return next((file for file in self.files if file.source == self.marks.source), None)


def find_student(user: User, directory: Directory) -> str | None:
    """By email, then by student id. A name is whatever its owner typed, so it never decides."""
    for identifier in filter(None, (user.email, user.sid)):
        if len(found := directory.by_id(identifier) - set(directory.release.dropped)) == 1:
            return found.pop()
    return None


def read_files(folder: Path) -> list[Submission]:
    return [read_submission(upload) for upload in find_uploads([folder])] if folder.is_dir() else []


def sent_by(
    student_id: str, files: Sequence[Submission], metadata: Metadata, directory: Directory
) -> list[Submission]:
    """The files as Gradescope's own export describes them, so that decisions made on that still hold."""
    user = metadata.users[0]
    ids = tuple(filter(None, (user.sid, user.email)))
    if directory.by_any_id(ids) != {student_id}:
        ids = (user.email if directory.by_id(user.email) == {student_id} else student_id,)
    return [
        replace(
            file,
            owner_ids=ids,
            owner_name=user.name,
            time=metadata.time,
            marked_late=None,
            sequence=metadata.number,
        )
        for file in files
    ]


def named_inside(files: Sequence[Submission], directory: Directory) -> str | None:
    """Whose paper the files answer, by their own word."""
    matches = (match(file, directory) for file in files if not file.ignored)
    owners = {found.owners[0] for found in matches if not found.problem} - set(directory.release.dropped)
    return owners.pop() if len(owners) == 1 else None


def grade_student(
    release: Release, student_id: str, files: Sequence[Submission], decisions: Sequence[Decision]
) -> Graded:
    own = [decision for decision in decisions if decision.student in (student_id, "")]
    marks, paper, review = Batch(release, files, own, {}).grade(release.student(student_id))
    return Graded(marks, paper, review, files)
