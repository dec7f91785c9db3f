"""Grading the example homework, feedback pages and report included, against passes of pdflatex.

Each student has their own paper. Of their answers, 60% are right, 15% are a named mistake where there is one,
and the rest are a classmate's key, empty or unreadable. `ltgrade grade` runs as a process of its own.
"""

import random
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from benchmarks.commands import LTGRADE, Cost, cost_of
from benchmarks.results import Result, show
from ltgrade.bank.candidates import candidates
from ltgrade.grading.grades_file import load_grades
from ltgrade.grading.staging import WORK
from ltgrade.people.roster import numbered_roster
from ltgrade.release import paths
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.enrolment import enrol, start_release
from ltgrade.release.papers import Paper, freeze_paper, picks
from ltgrade.release.release import Release
from ltgrade.release.release_file import load_release, save_release
from ltgrade.render.answer_sheet import answer_file
from ltgrade.support.resources import data_folder

CLASS, LARGE_CLASS = 1000, 10_000
PASSES_ALLOWED = 100
SHARE_ALLOWED = 0.2  # of the first run, for grading again
MEGABYTES_ALLOWED = 500
GROWTH_ALLOWED = 1.2  # CPU for each student, in the large class over the small


def prepare(folder: Path, size: int) -> None:
    """A release, without its pages, and a download with a file from everyone."""
    release = start_release(folder / "release", *load_assignment(data_folder("submissions") / "hw1.yaml"))
    enrol(release, numbered_roster(size))
    for student in release.roster.students:
        release.papers[student.id] = _paper(release, student.id)
    save_release(release)
    chance, classmates = random.Random(size), {}
    with zipfile.ZipFile(folder / "download.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for student in release.papers:
            text = answer_file(release.sheet(student), _answers(release, student, chance, classmates))
            download.writestr(f"HW1_{student}_attempt_2027-02-01-12-00-00_answers.txt", text)


def _paper(release: Release, student: str) -> Paper:
    """Without the trials that `generate` puts each draw through, which take far longer than grading."""
    drawn = [
        (pick, next(candidates(release.load(pick.problem_id), f"{student} {pick.name}", print))[1])
        for pick in picks(release.assignment, student)
    ]
    return freeze_paper(release.assignment, student, drawn)


def _answers(
    release: Release, student: str, chance: random.Random, classmates: dict[str, str]
) -> dict[str, str]:
    answers = {}
    for question in release.papers[student].questions:
        for part in question.shown.parts:
            column, key = f"{question.name}:{part.name}", question.references[part.name]
            copied, classmates[column] = classmates.get(column, ""), key
            kind = chance.choices(["right", "mistake", "copied", "empty", "unreadable"], [60, 15, 18, 5, 2])[
                0
            ]
            mistakes = release.variant(question).mistakes(part.name) if kind == "mistake" else ()
            usual = {"right": key, "empty": "", "unreadable": "see my notes"}.get(kind, copied)
            answers[part.label] = chance.choice(mistakes).typed if mistakes else usual
    return answers


def _grade(folder: Path, size: int, out: str = "grades") -> Cost:
    cost = cost_of(*LTGRADE, "grade", folder / "release", folder / "download.zip", "--out", folder / out)
    if len(list(folder.glob(f"{out}/feedback/*.html"))) != size:
        raise RuntimeError("grading failed")
    return cost


def grading_costs(size: int) -> tuple[Cost, Cost, Cost]:
    """Of the first run, of the next after one decision, and of a third after one late file."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare(folder, size)
        first = _grade(folder, size)
        release = load_release(folder / "release")
        decided, late = list(release.papers)[:2]
        row = f"{decided},1a,points,0.5,A TA,nearly right"
        (release.folder / paths.OVERRIDES).write_text(f"student,part,decision,value,by,why\n{row}\n")
        after_decision = _grade(folder, size)
        _expect_one_change(folder)
        with zipfile.ZipFile(folder / "download.zip", "a") as download:
            text = answer_file(release.sheet(late), release.papers[late].key)
            download.writestr(f"HW1_{late}_attempt_2027-02-03-12-00-00_answers.txt", text)
        shutil.copytree(folder / "grades", folder / "afresh", ignore=shutil.ignore_patterns(paths.REUSABLE))
        after_file = _grade(folder, size)
        _expect_one_change(folder)
        if size <= CLASS:
            _grade(folder, size, "afresh")
            if _contents(folder / "grades") != _contents(folder / "afresh"):
                raise RuntimeError("grading again differs from a run from scratch")
    return first, after_decision, after_file


def _expect_one_change(folder: Path) -> None:
    if len(load_grades(folder / "grades").changes) != 1:
        raise RuntimeError("grading again did not move one score")


def _contents(out: Path) -> dict[str, bytes]:
    """Without the workbook, which holds the time."""
    files = (path for kind in ("csv", "json", "html") for path in out.rglob(f"*.{kind}"))
    return {str(path.relative_to(out)): path.read_bytes() for path in files if path.parent.name != WORK}


def measure(large_class: int = LARGE_CLASS) -> list[Result]:
    from benchmarks.generating import pdflatex_seconds

    one_pass = pdflatex_seconds()
    (first, *again), large = grading_costs(CLASS), grading_costs(large_class)
    seconds, large_seconds, megabytes = first.cpu, large[0].cpu, max(cost.peak_megabytes for cost in large)
    return [
        Result(
            f"Grading {CLASS:,} submissions, in passes of pdflatex",
            seconds / one_pass,
            PASSES_ALLOWED,
            True,
            f"{seconds:.1f} s; one pass is {one_pass:.2f} s",
        ),
        *(
            Result(
                f"Grading again after {what} / the first run",
                cost.cpu / seconds,
                SHARE_ALLOWED,
                True,
                f"{cost.cpu:.1f} s",
            )
            for what, cost in zip(("one decision", "one late file"), again, strict=True)
        ),
        Result(
            f"Grading CPU for each student, {large_class:,} over {CLASS:,}",
            (large_seconds / large_class) / (seconds / CLASS),
            GROWTH_ALLOWED,
            True,
            f"{large_seconds:.0f} s",
        ),
        Result(f"Peak MB in grading {large_class:,}", megabytes, MEGABYTES_ALLOWED, True),
    ]


if __name__ == "__main__":
    show(measure(*map(int, sys.argv[1:2])))
