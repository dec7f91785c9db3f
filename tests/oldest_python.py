"""Finds Python 3.10, the oldest that ltgrade supports and the one in Gradescope's image."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path


def _candidates():
    yield sys.executable
    yield shutil.which("python3.10")
    yield Path(sys.prefix, "python3.10", "bin", "python3.10")
    yield from Path.home().glob(".pyenv/versions/3.10*/bin/python3.10")
    yield from Path.home().glob(".local/share/uv/python/cpython-3.10*/bin/python3.10")


@cache
def find_python310():
    probe = "import ensurepip, sys; sys.exit(sys.version_info[:2] != (3, 10))"
    for candidate in filter(None, _candidates()):
        if (
            Path(candidate).exists()
            and subprocess.run([candidate, "-c", probe], capture_output=True).returncode == 0
        ):
            return Path(candidate)
    raise RuntimeError("Python 3.10 is not installed; `make test` installs it")


if __name__ == "__main__":
    print(find_python310())
