"""Playing many seeds of many fights, in batches that any number of processes can share."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from dataclasses import dataclass, replace
from itertools import islice

from game.balance.battle_stats import BattleStats, StatsCollector
from game.files.errors import BadInput
from game.packs.bot_match import bot_match
from game.packs.content import Content
from game.rules.spec.setup import Setup

BATCH = 25
MOST_WORKERS_ON_WINDOWS = 61  # It cannot wait on more processes at once.

Batch = tuple[int, range]  # A trial's index, and seeds.


@dataclass(frozen=True)
class Trial:
    content: Content
    setup: Setup  # Its seed is replaced for each battle.
    policy: str
    level: int | None = None  # The hero's, in a duel.


def play(trial: Trial, seeds: Iterable[int]) -> BattleStats:
    stats = BattleStats()
    collector = StatsCollector(stats)
    for seed in seeds:
        match = bot_match(trial.content, replace(trial.setup, seed=seed), trial.policy, collector)
        match.play_out()
        stats.count(match.battle)
    return stats


def simulate(trials: Sequence[Trial], seeds: range, jobs: int, played: Callable[[int], None]) -> list[BattleStats]:
    """The figures of each trial, all on the same seeds. `played` hears of each batch of battles as it finishes."""
    all_stats = [BattleStats() for _ in trials]
    starts = range(0, len(seeds), BATCH)
    batches = ((index, seeds[start : start + BATCH]) for index in range(len(trials)) for start in starts)
    for index, stats in _results(trials, batches, min(jobs, len(trials) * len(starts))):
        all_stats[index].absorb(stats)
        played(stats.battles)
    return all_stats


def _results(trials: Sequence[Trial], batches: Iterator[Batch], jobs: int) -> Iterator[tuple[int, BattleStats]]:
    if jobs <= 1:
        yield from ((index, play(trials[index], seeds)) for index, seeds in batches)
        return
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WORKERS_ON_WINDOWS)
    # Forking is unsafe beside the progress bar's thread, and spawning is what Windows and macOS do anyway.
    pool = futures.ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    running: dict[futures.Future[BattleStats], int] = {}
    try:
        while True:
            for index, seeds in islice(batches, 2 * jobs - len(running)):  # There may be millions still to come.
                running[pool.submit(play, trials[index], seeds)] = index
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
