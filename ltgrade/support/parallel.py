"""Work spread over the cores, in order and in bounded memory."""

import atexit
import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from ltgrade.support.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

Context = TypeVar("Context")
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_TASKS_AHEAD = 8  # for each worker
_worker: dict[str, Any] = {}


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def parallel_map(
    work: Callable[[Context, Item], Outcome], context: Context, items: Iterable[Item], jobs: int
) -> Iterator[Outcome]:
    """`work(context, item)` for each item. Each worker process gets `context` once."""
    if jobs <= 1:
        yield from (work(context, item) for item in items)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # A forked worker would inherit the parent's locks and its threads' state.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (work, context))
    pending: deque[Future[Any]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(_run, item))
            if len(pending) >= jobs * _TASKS_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise InputError(
            "a worker process was stopped", cure="Run it again, perhaps with `--jobs 1`."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def one_worker() -> "ProcessPoolExecutor":
    """A process that takes calls one at a time, and ends with this one."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(1, get_context("spawn"), _start_worker, (None, None))


def _start_worker(work: Any, context: Any) -> None:
    _worker.update(work=work, context=context)
    atexit.register(gc.freeze)  # or the parent waits while Python searches the caches for garbage
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(item: Any) -> Any:
    return _worker["work"](_worker["context"], item)
