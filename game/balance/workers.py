"""Sharing work among processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent import futures
from itertools import islice
from typing import TypeVar

from game.files.errors import BadInput

MOST_WORKERS_ON_WINDOWS = 61  # It cannot wait on more processes at once.

Key = TypeVar("Key")
Done = TypeVar("Done")


def share_out(tasks: Iterator[tuple[Key, Callable[[], Done]]], jobs: int) -> Iterator[tuple[Key, Done]]:
    """Each task's result with its key, in whatever order they finish. A task must be picklable."""
    if jobs <= 1:
        yield from ((key, task()) for key, task in tasks)
        return
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WORKERS_ON_WINDOWS)
    # Forking is unsafe beside the progress bar's thread, and spawning is what Windows and macOS do anyway.
    pool = futures.ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    running: dict[futures.Future[Done], Key] = {}
    try:
        while True:
            for key, task in islice(tasks, 2 * jobs - len(running)):  # There may be millions still to come.
                running[pool.submit(task)] = key
            if not running:
                return
            for future in futures.wait(running, return_when=futures.FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    except futures.BrokenExecutor:
        raise BadInput("A worker process was stopped, perhaps for lack of memory. Try fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent, "only a worker waits here"
    parent.join()
    os._exit(1)
