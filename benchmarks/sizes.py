"""The size of the offline pages of the example homework and of each ready assignment."""

import shutil
import tempfile
from pathlib import Path

import ltgrade
from benchmarks.results import Result, show
from ltgrade.release import paths
from ltgrade.support.resources import data_folder

TARGET_KB = 100  # of 1,000 bytes
STUDENTS = 10
HOMEWORK = data_folder("submissions") / "hw1.yaml"
READY = sorted(file for file in (data_folder("templates") / "course").glob("*.yaml") if file.stem != "course")


def pages_of(assignment: Path, folder: Path, students: int) -> dict[str, list[Path]]:
    """Each student's pages. They hand in their key, and their feedback holds every solution."""
    shutil.copytree(assignment.parent, folder / "source")
    release, grades = folder / "release", folder / "grades"
    ltgrade.generate(folder / "source" / assignment.name, out=release, copies=students, formats=["html"])
    shutil.copytree(release / paths.KEYS, folder / "answers")
    ltgrade.grade(release, folder / "answers", out=grades, solutions=True)
    return {
        "paper": sorted((release / paths.STUDENTS).glob("*/*.html")),
        "solutions page": sorted((release / paths.SOLUTIONS).glob("*.html")),
        "feedback page": sorted(grades.glob(paths.feedback_file("*", "html"))),
    }


def _largest(assignment: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        pages = pages_of(assignment, Path(folder), STUDENTS)
        return {kind: max(file.stat().st_size for file in files) / 1000 for kind, files in pages.items()}


def measure() -> list[Result]:
    results, ready = [], {assignment.stem: _largest(assignment) for assignment in READY}
    for kind, size in _largest(HOMEWORK).items():
        results.append(Result(f"the example homework's {kind}, in KB", size, TARGET_KB, at_most=True))
        sizes = sorted(((largest[kind], name) for name, largest in ready.items()), reverse=True)
        note = ", ".join(f"{name} {size:.0f}" for size, name in sizes)
        results.append(Result(f"the largest ready {kind}, in KB", sizes[0][0], TARGET_KB, True, note))
    return results


if __name__ == "__main__":
    show(measure())
