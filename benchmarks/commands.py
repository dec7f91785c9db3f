"""What a whole command costs, its worker processes included."""

import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

LTGRADE = (sys.executable, "-m", "ltgrade")


@dataclass(frozen=True)
class Cost:
    clock: float
    cpu: float
    peak_megabytes: float  # of the largest process


def cost_of(*command: str | Path | int) -> Cost:
    # A child's peak memory starts from its parent's, so a fresh, small process is the parent.
    words = [sys.executable, __file__, *map(str, command)]
    return Cost(*map(float, subprocess.run(words, stdout=subprocess.PIPE, check=True).stdout.split()))


if __name__ == "__main__":
    start = time.perf_counter()
    subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)
