"""Writing a release's files: only those that are missing or out of date."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ltgrade.people.students import Student
from ltgrade.release.paper_store import paper_from_line
from ltgrade.release.release import Release, make_sheet
from ltgrade.render.answer_sheet import answer_file
from ltgrade.support.files import PARTIAL_SUFFIX, write_atomically
from ltgrade.support.parallel import parallel_map, usable_cores

# Each kind of file, and where it goes under the release's folder.
FILES = {
    "answers": "students/{student}/answers.txt",
    "html": "students/{student}/{assignment}.html",
    "pdf": "students/{student}/{assignment}.pdf",
    "key": "instructor/keys/{student}.txt",
    "solutions": "instructor/solutions/{student}.pdf",
    "solutions-html": "instructor/solutions/{student}.html",
}
ALWAYS = ("answers", "key")
JOURNAL = Path("instructor", ".published")
_HOLDS_KEYS = ("key", "solutions", "solutions-html")
# A worker takes about a second to start, so it needs this many files to pay for itself.
_PDFS_PER_WORKER, _FILES_PER_WORKER = 8, 400

Progress = Callable[[Iterable[Any], int], Iterable[Any]]


@dataclass(frozen=True)
class _Task:
    student: Student
    paper: bytes
    stamps: dict[str, str]  # by kind of file


def file_of(release: Release, student_id: str, kind: str) -> Path:
    return release.folder / FILES[kind].format(student=student_id, assignment=release.assignment.id)


def publish(
    release: Release,
    student_ids: Collection[str] | None = None,
    kinds: Collection[str] | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> int:
    """Writes `kinds` (by default those written before), and refreshes any other file that is there.

    Returns for how many students anything was written. The journal lets a killed run carry on.
    """
    journal = _read_journal(release.folder / JOURNAL)
    wanted = {
        *ALWAYS,
        *({kind for stamps in journal.values() for kind in stamps} if kinds is None else kinds),
    }
    due = _out_of_date(release, student_ids, wanted, journal)
    if not due:
        return 0
    pdfs = sum(FILES[kind].endswith(".pdf") for stamps in due.values() for kind in stamps)
    worth_starting = max(pdfs // _PDFS_PER_WORKER, sum(map(len, due.values())) // _FILES_PER_WORKER)
    tasks = (_Task(release.student(name), release.papers.line(name), stamps) for name, stamps in due.items())
    written = parallel_map(
        _write, release.without_class(), tasks, min(jobs or usable_cores(), worth_starting)
    )
    (release.folder / JOURNAL).parent.mkdir(parents=True, exist_ok=True)
    with (release.folder / JOURNAL).open("a", encoding="utf-8") as stream:
        for student_id in progress(written, len(due)) if progress else written:
            stream.write(f"\n{json.dumps([student_id, due[student_id]])}")
            stream.flush()
    return len(due)


def _read_journal(path: Path) -> dict[str, dict[str, str]]:
    journal: dict[str, dict[str, str]] = {}
    for line in path.read_bytes().splitlines() if path.exists() else ():
        try:
            student_id, stamps = json.loads(line)
            journal.setdefault(student_id, {}).update(
                (kind, stamps[kind]) for kind in FILES if kind in stamps
            )
        except (ValueError, TypeError):
            continue  # cut off by a kill: those files are made again
    return journal


def _out_of_date(
    release: Release,
    student_ids: Collection[str] | None,
    wanted: set[str],
    journal: dict[str, dict[str, str]],
) -> dict[str, dict[str, str]]:
    due = {}
    for student_id in release.papers if student_ids is None else student_ids:
        if student_id in release.dropped or student_id not in release.papers:
            continue
        stamps = {}
        for kind, stamp in _stamps(release, release.student(student_id)):
            is_current = journal.get(student_id, {}).get(kind) == stamp
            if (not is_current) if _has_content(file_of(release, student_id, kind)) else kind in wanted:
                stamps[kind] = stamp
        if stamps:
            due[student_id] = stamps
    return due


def _has_content(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def _stamps(release: Release, student: Student) -> Iterator[tuple[str, str]]:
    """For each kind of file, a hash of all that it is made from."""
    assignment = release.assignment
    heading = (
        assignment.title,
        assignment.course,
        assignment.instructions,
        assignment.hand_in,
        vars(assignment.style),
    )
    personal = (student.name, assignment.due_for(student.id), student.id in assignment.large_print)
    digest = hashlib.sha256(json.dumps([release.code(student.id), heading, personal], default=str).encode())
    shown = digest.hexdigest()[:16]
    digest.update(release.papers.line(student.id))
    return ((kind, digest.hexdigest()[:16] if kind in _HOLDS_KEYS else shown) for kind in FILES)


def _write(release: Release, task: _Task) -> str:
    from ltgrade.render import paper_html, pdf

    paper = paper_from_line(task.paper)
    sheet = make_sheet(release.assignment, task.student, paper)
    keys = {
        part.label: question.references[part.name]
        for question in paper.questions
        for part in question.shown.parts
    }
    makers: dict[str, Callable[[], str | bytes]] = {
        "answers": lambda: answer_file(sheet),
        "html": lambda: paper_html.paper_html(sheet),
        "pdf": lambda: pdf.paper_pdf(sheet),
        "key": lambda: answer_file(sheet, keys),
        "solutions": lambda: pdf.solutions_pdf(sheet, release.worked(paper)),
        "solutions-html": lambda: paper_html.solutions_html(sheet, release.worked(paper)),
    }
    for kind in task.stamps:
        write_atomically(file_of(release, paper.student, kind), makers[kind](), durable=False)
    return paper.student


def remove_leftovers(folder: Path) -> None:
    """The half-written files of a run that was killed."""
    for place in ("students/*", "instructor", "instructor/keys", "instructor/solutions"):
        for file in folder.glob(f"{place}/.*{PARTIAL_SUFFIX}"):
            if "overrides" not in file.name:  # `review` may be saving at this moment
                file.unlink(missing_ok=True)
