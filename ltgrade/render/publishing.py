"""Writing a release's files: only those that are missing or out of date."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from ltgrade.bank.data_tables import content_code
from ltgrade.people.students import Student
from ltgrade.release import paths
from ltgrade.release.paper_store import paper_from_line
from ltgrade.release.release import Release, make_sheet
from ltgrade.release.versions import versions_in
from ltgrade.render.answer_sheet import answer_file
from ltgrade.support.files import PARTIAL_SUFFIX, write_atomically
from ltgrade.support.parallel import parallel_map, usable_cores
from ltgrade.support.progress import with_progress
from ltgrade.support.tables import csv_text

ALWAYS = ("answers", "key")
_HOLDS_KEYS = ("key", "solutions", "solutions-html")
# Each worker loads the libraries and lays out the class's common text again, which costs as much as
# about this many files. So a small class is printed in this process.
_PDFS_PER_WORKER, _FILES_PER_WORKER = 25, 400


@dataclass(frozen=True)
class _Task:
    student: Student
    paper: bytes
    fingerprints: dict[str, str]  # by kind of file


def publish(
    release: Release,
    student_ids: Collection[str] | None = None,
    kinds: Collection[str] | None = None,
    jobs: int | None = None,
    progress: bool = False,
) -> int:
    """Writes `kinds` (by default those written before), and refreshes any other file that is there.

    Returns for how many students anything was written. The journal lets a killed run carry on.
    """
    _list_versions(release)
    for student_id in filter(release.in_class, release.papers if student_ids is None else student_ids):
        _write_tables(release, student_id)
    journal = _read_journal(release.folder / paths.JOURNAL)
    wanted = {
        *ALWAYS,
        *({kind for fingerprints in journal.values() for kind in fingerprints} if kinds is None else kinds),
    }
    due = _out_of_date(release, student_ids, wanted, journal)
    if not due:
        return 0
    pdfs = sum(
        paths.PAPER_FILES[kind].suffix == ".pdf" for fingerprints in due.values() for kind in fingerprints
    )
    worth_starting = max(pdfs // _PDFS_PER_WORKER, sum(map(len, due.values())) // _FILES_PER_WORKER)
    tasks = (
        _Task(release.student(name), release.papers.line(name), fingerprints)
        for name, fingerprints in due.items()
    )
    written = parallel_map(
        _write, release.without_class(), tasks, min(jobs or usable_cores(), worth_starting)
    )
    (release.folder / paths.JOURNAL).parent.mkdir(parents=True, exist_ok=True)
    with (release.folder / paths.JOURNAL).open("a", encoding="utf-8") as stream:
        for student_id in with_progress(written, len(due), "Rendering", progress):
            stream.write(f"\n{json.dumps([student_id, due[student_id]])}")
            stream.flush()
    return len(due)


def _list_versions(release: Release) -> None:
    if versions := versions_in(release):
        rows = [[name, release.student(name).name, version] for name, version in versions.items()]
        table = csv_text([["student", "name", "version"], *rows], bom=True)
        write_atomically(release.folder / paths.VERSIONS, table, durable=False)


def _write_tables(release: Release, student_id: str) -> None:
    if release.format < 2:
        return
    tables = release.tables(student_id)
    for file, content in tables.items():
        if not file.is_file() or file.read_bytes() != content:
            write_atomically(file, content, durable=False)
    # Those of a paper since redrawn. The name shows that it is ours, and that nobody has worked in it.
    for file in release.file("answers", student_id).parent.glob("*.csv"):
        if file not in tables and file.stem.endswith(f"-{content_code(file.read_bytes())}"):
            file.unlink()


def _read_journal(path: Path) -> dict[str, dict[str, str]]:
    journal: dict[str, dict[str, str]] = {}
    for line in path.read_bytes().splitlines() if path.exists() else ():
        try:
            student_id, fingerprints = json.loads(line)
            journal.setdefault(student_id, {}).update(
                (kind, fingerprints[kind]) for kind in paths.PAPER_FILES if kind in fingerprints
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
        if not release.in_class(student_id):
            continue
        fingerprints = {}
        for kind, fingerprint in _fingerprints(release, release.student(student_id)):
            is_current = journal.get(student_id, {}).get(kind) == fingerprint
            if (not is_current) if _has_content(release.file(kind, student_id)) else kind in wanted:
                fingerprints[kind] = fingerprint
        if fingerprints:
            due[student_id] = fingerprints
    return due


def _has_content(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def _fingerprints(release: Release, student: Student) -> Iterator[tuple[str, str]]:
    """For each kind of file, a hash of all that it is made from."""
    assignment, style = release.assignment, release.assignment.style
    heading = (
        assignment.title,
        assignment.course,
        assignment.instructions,
        assignment.hand_in,
        {"paper": style.paper, "fillable": style.fillable, "header": style.header, "css": style.css},
    )
    personal = (student.name, assignment.due_for(student.id), student.id in assignment.large_print)
    rewordings = [record["when"] for record in release.amendments if record["action"] == "wording"]
    facts = [release.code(student.id), heading, personal, *rewordings]
    facts += [style.id_digits] * assignment.is_on_paper
    digest = hashlib.sha256(json.dumps(facts, default=str).encode())
    shown = digest.hexdigest()[:16]
    digest.update(release.papers.line(student.id))
    return ((kind, digest.hexdigest()[:16] if kind in _HOLDS_KEYS else shown) for kind in paths.PAPER_FILES)


def _write(release: Release, task: _Task) -> str:
    from ltgrade.render import paper_html, pdf, printing

    paper = paper_from_line(task.paper)
    sheet = make_sheet(release.assignment, task.student, paper)
    makers: dict[str, Callable[[], str | bytes]] = {
        "answers": lambda: answer_file(sheet),
        "html": lambda: paper_html.paper_html(sheet),
        "pdf": lambda: pdf.paper_pdf(sheet),
        "key": lambda: answer_file(sheet, paper.key),
        "solutions": lambda: pdf.solutions_pdf(sheet, release.worked(paper)),
        "solutions-html": lambda: paper_html.solutions_html(sheet, release.worked(paper)),
    }
    if release.assignment.is_on_paper:
        makers["pdf"] = lambda: printing.printed_copy(release, sheet).pdf.read_bytes()
    for kind in task.fingerprints:
        write_atomically(release.file(kind, paper.student), makers[kind](), durable=False)
    return paper.student


def remove_leftovers(folder: Path) -> None:
    """The half-written files of a run that was killed."""
    for place in (paths.STUDENTS / "*", paths.INSTRUCTOR, paths.KEYS, paths.SOLUTIONS):
        for file in folder.glob(f"{place}/.*{PARTIAL_SUFFIX}"):
            if paths.OVERRIDES.stem not in file.name:  # `review` may be saving at this moment
                file.unlink(missing_ok=True)
