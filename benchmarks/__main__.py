"""`python -m benchmarks [NAME...]`: each ratio beside its target. Run it on an idle machine."""

import platform
import sys
from importlib import import_module

from benchmarks.results import show
from ltgrade.support.parallel import usable_cores

BENCHMARKS = (
    "startup",
    "judge",
    "derivations",
    "generating",
    "sizes",
    "small_class",
    "scaling",
    "grading",
    "marking",
    "handin",
    "polls",
    "course",
    "written",
    "scans",
    "limits",
)


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {unknown.pop()}. Choose from: {', '.join(BENCHMARKS)}.")
    print(f"Python {platform.python_version()}, {platform.system()}, {usable_cores()} cores")
    for name in names or BENCHMARKS:
        print(f"\n{name}", flush=True)
        show(import_module(f"benchmarks.{name}").measure())


if __name__ == "__main__":
    main(sys.argv[1:])
