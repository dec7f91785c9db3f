"""Grading the example homework, feedback pages and report included, against passes of pdflatex.

Each student has their own paper. Of their answers, 60% are right, 15% are a named mistake where there is one,
and the rest are a classmate's key, empty or unreadable. `ltgrade grade` runs as a process of its own.
"""

import random
import sys
import tempfile
import zipfile
from pathlib import Path

from benchmarks.commands import LTGRADE, cost_of
from benchmarks.results import Result, show
from ltgrade.bank.candidates import candidates
from ltgrade.people.roster import numbered_roster
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.enrolment import enrol, start_release
from ltgrade.release.papers import Paper, freeze_paper, picks
from ltgrade.release.release import Release
from ltgrade.release.release_file import save_release
from ltgrade.render.answer_sheet import answer_file
from ltgrade.support.resources import data_folder

CLASS, LARGE_CLASS = 1000, 10_000
PASSES_ALLOWED = 100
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


def grading_cost(size: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare(folder, size)
        cost = cost_of(
            *LTGRADE, "grade", folder / "release", folder / "download.zip", "--out", folder / "grades"
        )
        if len(list(folder.glob("grades/feedback/*.html"))) != size:
            raise RuntimeError("grading failed")
    return cost.cpu, cost.peak_megabytes


def measure(large_class: int = LARGE_CLASS) -> list[Result]:
    from benchmarks.generating import pdflatex_seconds

    one_pass = pdflatex_seconds()
    seconds, _ = grading_cost(CLASS)
    large_seconds, megabytes = grading_cost(large_class)
    return [
        Result(
            f"Grading {CLASS:,} submissions, in passes of pdflatex",
            seconds / one_pass,
            PASSES_ALLOWED,
            True,
            f"{seconds:.1f} s; one pass is {one_pass:.2f} s",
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
