"""`ltgrade generate` as a whole: two cores against one, a tenfold class, and one late student."""

from dataclasses import astuple
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.commands import LTGRADE, Cost, cost_of
from benchmarks.results import Result, show
from ltgrade.support.resources import data_folder

CLASS, LARGE_CLASS = 400, 4000


def _generate(out: Path, students: int, jobs: int) -> Cost:
    """PDF and HTML papers, answer files and keys. Solutions would double the wait."""
    homework = data_folder("submissions") / "hw1.yaml"
    flags = ("--copies", students, "--no-solutions", "--jobs", jobs, "--out", out)
    return cost_of(*LTGRADE, "generate", homework, *flags)


def _mean(first: Cost, second: Cost) -> Cost:
    return Cost(*((a + b) / 2 for a, b in zip(astuple(first), astuple(second), strict=True)))


def measure() -> list[Result]:
    with TemporaryDirectory() as folder:
        # One, two, two, one: a machine whose speed drifts then favours neither.
        runs = [_generate(Path(folder, str(turn)), CLASS, jobs) for turn, jobs in enumerate((1, 2, 2, 1))]
        one, two = _mean(runs[0], runs[3]), _mean(runs[1], runs[2])
        late = _generate(Path(folder, "2"), CLASS + 1, 2)
        large = _generate(Path(folder, "large"), LARGE_CLASS, 2)
    return [
        Result(
            "speed on two cores / one",
            one.clock / two.clock,
            1.7,
            False,
            f"{two.clock:.1f} s against {one.clock:.1f} s",
        ),
        Result(
            f"CPU per student, {LARGE_CLASS} / {CLASS} students",
            (large.cpu / LARGE_CLASS) / (two.cpu / CLASS),
            1.1,
            True,
            f"{large.cpu:.0f} s against {two.cpu:.1f} s; {large.clock:.0f} s by the clock",
        ),
        Result(
            f"peak memory, {LARGE_CLASS} / {CLASS} students",
            large.peak_megabytes / two.peak_megabytes,
            1.5,
            True,
            f"{large.peak_megabytes:.0f} MB against {two.peak_megabytes:.0f} MB, in the largest process",
        ),
        Result(
            "CPU for one late student / the first run", late.cpu / two.cpu, 0.05, True, f"{late.cpu:.2f} s"
        ),
    ]


if __name__ == "__main__":
    show(measure())
