"""`ltgrade generate` for a class of 40, start-up and every process included, beside pdflatex."""

import os
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks import latex
from benchmarks.commands import LTGRADE, Cost, cost_of
from benchmarks.generating import HOMEWORK, student_sheet
from benchmarks.results import Result, show

CLASS = 40
ROUNDS = 5
PASSES = 4  # of pdflatex, before the first round and after each


def _generate(students: int) -> Cost:
    """Into a fresh folder, and with nothing in ltgrade's own cache."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, XDG_CACHE_HOME=str(Path(folder, "cache"))):
        flags = ("--copies", students, "--no-solutions", "--out", Path(folder, "out"))
        return cost_of(*LTGRADE, "generate", HOMEWORK, *flags)


def _pass_seconds() -> float:
    with TemporaryDirectory() as folder:
        sources = (latex.latex_source(student_sheet(number)[0]) for number in range(PASSES))
        return mean(latex.one_pass(source, Path(folder)) for source in sources)


def measure() -> list[Result]:
    passes, classes, singles = [_pass_seconds()], [], []
    for _ in range(ROUNDS):
        classes.append(_generate(CLASS))
        singles.append(_generate(1))
        passes.append(_pass_seconds())
    one_pass, cpu = median(passes), median(cost.cpu for cost in classes)
    note = (
        f"{cpu:.2f} s in all ({median(cost.clock for cost in classes):.2f} s by the clock) "
        f"against {one_pass:.3f} s a pass; a class of one takes {median(cost.cpu for cost in singles):.2f} s"
    )
    name = f"CPU a paper, for {CLASS} students and the whole command / a pass of pdflatex"
    return [Result(name, cpu / CLASS / one_pass, 0.6, True, note)]


if __name__ == "__main__":
    show(measure())
