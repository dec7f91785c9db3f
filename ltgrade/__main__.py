"""The process that runs one command."""

import atexit
import gc
import sys


def run() -> int:
    # What is imported lives until the end, so the garbage collector would search it in vain:
    # hundreds of times during the imports, and several times more as Python shuts down.
    gc.disable()
    atexit.register(gc.freeze)
    from ltgrade.cli import run_command

    return run_command(None, on_loaded=_collect_from_here)


def _collect_from_here() -> None:
    gc.freeze()
    gc.enable()


if __name__ == "__main__":
    sys.exit(run())
