"""What a whole command costs, its worker processes included."""

import os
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
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)
