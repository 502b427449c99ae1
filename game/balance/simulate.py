"""Playing many seeds of many fights, in batches that any number of processes can share."""

import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.balance.tally import Scorer, Tally
from game.packs.content import Content
from game.packs.matches import bot_match
from game.rules.spec.setup import Setup

BATCH = 25

Batch = tuple[int, range]  # A trial's index, and seeds.


@dataclass(frozen=True)
class Trial:
    content: Content
    setup: Setup  # Its seed is replaced for each battle.
    policy: str


def play(trial: Trial, seeds: Iterable[int]) -> Tally:
    tally = Tally()
    scorer = Scorer(tally)
    for seed in seeds:
        match = bot_match(trial.content, replace(trial.setup, seed=seed), trial.policy, scorer)
        match.play_out()
        tally.count(match.battle)
    return tally


def simulate(trials: Sequence[Trial], seeds: range, jobs: int, played: Callable[[int], None]) -> list[Tally]:
    """A tally for each trial, all on the same seeds. `played` hears of each batch of battles as it finishes."""
    tallies = [Tally() for _ in trials]
    starts = range(0, len(seeds), BATCH)
    batches = ((index, seeds[start : start + BATCH]) for index in range(len(trials)) for start in starts)
    for index, tally in _results(trials, batches, min(jobs, len(trials) * len(starts))):
        tallies[index].absorb(tally)
        played(tally.battles)
    return tallies


def _results(trials: Sequence[Trial], batches: Iterator[Batch], jobs: int) -> Iterator[tuple[int, Tally]]:
    if jobs <= 1:
        yield from ((index, play(trials[index], seeds)) for index, seeds in batches)
        return
    import multiprocessing

    # Forking is unsafe beside the progress bar's thread, and spawning is what Windows and macOS do anyway.
    with multiprocessing.get_context("spawn").Pool(jobs, _join, (trials,)) as pool:
        yield from pool.imap_unordered(_play_batch, batches)


_workers_trials: list[Trial] = []


def _join(trials: Sequence[Trial]) -> None:
    """Start a worker. It gets the content once, and leaves Ctrl+C to its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _workers_trials[:] = trials


def _play_batch(batch: Batch) -> tuple[int, Tally]:
    index, seeds = batch
    return index, play(_workers_trials[index], seeds)
