"""The process that runs one command."""

import atexit
import gc
import sys


def run() -> int:
    # Most of what a command makes lives until it ends, so the collector would search it in vain:
    # hundreds of times during the imports, and several more as Python shuts down.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    from ltgrade.cli import main

    return main()


if __name__ == "__main__":
    sys.exit(run())
