"""Sharing work among processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from itertools import islice
from multiprocessing.queues import Queue
from typing import Any, TypeVar

from game.files.errors import BadInput

MOST_WORKERS_ON_WINDOWS = 61  # It cannot wait on more processes at once.

Done = TypeVar("Done")
PlaySeeds = Callable[[range], Done]  # It must be picklable.

_plays: Sequence[PlaySeeds[Any]] = ()  # In a worker.


def share_out(plays: Sequence[PlaySeeds[Done]], seeds: range, batch: int, jobs: int) -> Iterator[tuple[int, Done]]:
    """Run each play over all the seeds, in batches. Yields a play's index with a result, as batches finish."""
    starts = range(0, len(seeds), batch)
    tasks = ((index, seeds[start : start + batch]) for index in range(len(plays)) for start in starts)
    jobs = min(jobs, len(plays) * len(starts))
    if jobs <= 1:
        yield from ((index, plays[index](some)) for index, some in tasks)
        return
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WORKERS_ON_WINDOWS)
    # Forking is unsafe beside the progress bar's thread, and spawning is what Windows and macOS do anyway.
    context = multiprocessing.get_context("spawn")
    # A play holds all the content, so each worker is sent them once. In tasks they would fill the pool's pipe,
    # and before Python 3.11.5 a pool with a full pipe hangs if a worker is killed.
    handout: Queue[Sequence[PlaySeeds[Done]]] = context.Queue()
    handout.cancel_join_thread()
    pool = futures.ProcessPoolExecutor(jobs, context, _start_worker, (handout,))
    for _ in range(jobs):
        handout.put(plays)
    running: dict[futures.Future[Done], int] = {}
    try:
        while True:
            for index, some in islice(tasks, 2 * jobs - len(running)):  # There may be millions still to come.
                running[pool.submit(_play, index, some)] = index
            if not running:
                return
            for future in futures.wait(running, return_when=futures.FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    except futures.BrokenExecutor:
        raise BadInput("A worker process was stopped, perhaps for lack of memory. Try fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(handout: "Queue[Sequence[PlaySeeds[Any]]]") -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive it."""
    global _plays
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _plays = handout.get()


def _play(index: int, seeds: range) -> Any:
    return _plays[index](seeds)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent, "only a worker waits here"
    parent.join()
    os._exit(1)
