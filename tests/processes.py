"""Commands in processes of their own, under one of several accounts, perhaps killed part of the way."""

import io
import multiprocessing
import os
import signal
import sys
import tempfile

from ltgrade.cli import main

KILLED = -signal.SIGKILL
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        __name__,
        *(f"ltgrade.cli.{name}" for name in ("amend", "generate", "grade", "review")),
        "filelock",
        "openpyxl",
        "xlsxwriter",
    ]
)


def start(account, *arguments, typed=(), killed_at=None):
    """`account` is a home folder. With `killed_at`, SIGKILL comes just before that rename or removal."""
    account.mkdir(exist_ok=True)
    process = _CONTEXT.Process(target=_run, args=(account, list(map(str, arguments)), typed, killed_at))
    process.start()
    return process


def finish(process):
    process.join()
    return process.exitcode


def _run(account, arguments, typed, killed_at):
    os.environ.update(HOME=str(account), LOGNAME=account.name)
    tempfile.tempdir = str(account)
    sys.stdin = io.StringIO("".join(f"{line}\n" for line in typed))
    sys.stdout = sys.stderr = (account / "output.txt").open("a", encoding="utf-8", buffering=1)
    steps = []

    def kill_in_time(event, details):
        # Some versions of filelock remove their file, by when the command has done and said all.
        if event in ("os.rename", "os.remove") and not str(details[0]).endswith(".lock"):
            steps.append(event)
            if len(steps) == killed_at:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(kill_in_time)
    sys.exit(main(arguments))
