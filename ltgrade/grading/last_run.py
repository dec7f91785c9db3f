"""What a grading may take over from the last one: files as read, papers as marked, and feedback pages.

Each is filed under a digest of all that went into it, the program too, so the results are those of a run
from scratch. Whose a file is, which one counts, and what lateness costs are always worked out anew.
"""

import json
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ltgrade.answers.answer_file import AnswerFile, read_answer_file
from ltgrade.grading.grades_file import REVIEW_ITEM, load_grades
from ltgrade.grading.marked_paper import PaperMarks
from ltgrade.grading.marks import Column, Grades
from ltgrade.grading.staging import Written
from ltgrade.handins.hand_in import HandIn, digest_of
from ltgrade.release import paths
from ltgrade.support.errors import InputError
from ltgrade.support.installation import installation_digest
from ltgrade.support.records import FRACTION, dict_of, list_of, record


@dataclass
class Reusable:
    """What one run leaves for the next."""

    program: str
    common: str = ""  # the digest of what everyone's marks depend on
    files: dict[str, AnswerFile] = field(default_factory=dict)  # by `_file_key`
    papers: dict[str, PaperMarks] = field(default_factory=dict)  # by student; grades.json has their parts
    pages: dict[str, str] = field(default_factory=dict)  # by student: the digest of what they were told


_REUSABLE = record(
    Reusable,
    "program common files papers pages",
    files=dict_of(
        record(AnswerFile, "assignment student paper answers doubts stray_lines unreadable", sparse=True)
    ),
    papers=dict_of(
        record(
            PaperMarks,
            "inputs max review first_stamps outscored",
            sparse=True,
            max=FRACTION,
            review=list_of(REVIEW_ITEM),
        )
    ),
)


class LastRun:
    """The last grading into a folder, if there was one. The caller holds the release's lock."""

    def __init__(self, out: Path) -> None:
        self.grades: Grades | None = None
        with suppress(InputError):  # there is none, or it is damaged and about to be written anew
            self.grades = load_grades(out, without=("files", "review", "submissions"))
        self.written = Written(out)
        self._next = Reusable(installation_digest())
        self._last = Reusable("")
        if self.written.is_intact(paths.GRADES) and self.written.is_intact(paths.REUSABLE):
            stored = json.loads((out / paths.REUSABLE).read_bytes())
            if stored["program"] == self._next.program:
                self._last = _REUSABLE.read(stored)

    def read_answer_file(self, data: bytes, name: str) -> AnswerFile:
        key = _file_key(digest_of(data), name)
        if key not in self._last.files:
            found = read_answer_file(data, name)
            answers = {sys.intern(label): text for label, text in found.answers.items()}
            self._last.files[key] = replace(found, answers=answers, specs={})
        return self._last.files[key]

    def marks_under(self, common: str) -> tuple[Mapping[str, PaperMarks], tuple[Column, ...]]:
        """Each student's marks and the class's columns; none if what they all depend on has changed."""
        self._next.common = common
        if not self.grades or common != self._last.common:
            self._last.pages.clear()
            return {}, ()
        papers = self._last.papers
        found = {s.id: replace(papers[s.id], parts=s.parts) for s in self.grades.students if s.id in papers}
        is_whole = len(found) == len(self.grades.students)  # a problem that failed left gaps in its columns
        return found, self.grades.columns if is_whole else ()

    def has_page(self, student_id: str, inputs: str) -> bool:
        return bool(inputs) and self._last.pages.get(student_id) == inputs

    def note(self, student_id: str, marks: PaperMarks, page_inputs: str) -> None:
        """A key that failed may have met a passing shortage, as of memory, so it is tried again."""
        if all(part.status != "fault" for part in marks.parts):
            self._next.papers[student_id], self._next.pages[student_id] = marks, page_inputs

    def for_the_next(self, hand_ins: Iterable[HandIn]) -> str:
        """The text of the file that the next run reads. It ends this one, and frees its memory."""
        keys, known = (_file_key(file.digest, file.source) for file in hand_ins), self._last.files
        self._next.files = {key: known[key] for key in keys if key in known and not known[key].unreadable}
        stored, self._last, self._next = _REUSABLE.write(self._next), Reusable(""), Reusable("")
        self.grades = None
        return json.dumps(stored, separators=(",", ":"))


def _file_key(digest: str, name: str) -> str:
    """Only the suffix of a name has a say in how a file is read, so a new download is known too."""
    return f"{digest}.{name.rpartition('.')[2][-8:].lower()}"
