"""How long `--help` and `check` take, against importing sympy."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.commands import LTGRADE, cost_of
from benchmarks.results import Result, show
from ltgrade.support.resources import data_folder

ROUNDS = 9


def measure() -> list[Result]:
    with TemporaryDirectory() as folder:
        homework = data_folder("submissions") / "hw1.yaml"
        cost_of(*LTGRADE, "generate", homework, "--copies", 1, "--format", "html", "--out", folder)
        commands = {
            "sympy": (sys.executable, "-c", "import sympy"),
            "--help": (*LTGRADE, "--help"),
            "check": (*LTGRADE, "check", Path(folder, "instructor", "keys", "s001.txt")),
        }
        rounds = [
            {name: cost_of(*command).clock for name, command in commands.items()} for _ in range(ROUNDS)
        ]
    seconds = {name: median(times[name] for times in rounds) for name in commands}
    sympy = seconds.pop("sympy")
    return [
        Result(
            f"`ltgrade {name}` / `import sympy`, by the clock",
            own / sympy,
            1,
            True,
            f"{own:.3f} s against {sympy:.3f} s",
        )
        for name, own in seconds.items()
    ]


if __name__ == "__main__":
    show(measure())
