"""Taking turns with other processes, whichever account runs them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ltgrade.support.errors import InputError

WAIT_SECONDS = 600
_log = logging.getLogger(__name__)


@contextmanager
def holding(file: Path, folder: Path) -> Iterator[None]:
    """Keeps out everyone else who asks for the lock `file`, which guards `folder`. A kill frees it."""
    from filelock import FileLock, Timeout

    lock = FileLock(file, mode=0o666)  # the next to ask may be another account
    try:
        try:
            lock.acquire(timeout=2)
        except Timeout:
            _log.warning("Waiting for another ltgrade to finish with %s.", folder)
            lock.acquire(timeout=WAIT_SECONDS)
    except Timeout:
        raise InputError(
            "another ltgrade is still at work here", folder, cure="Let it finish, or stop it."
        ) from None
    try:
        yield
    finally:
        lock.release()
