"""Playing many seeds of many fights, in batches that any number of processes can share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from game.balance.battle_stats import BattleStats, StatsCollector
from game.balance.workers import share_out
from game.packs.bot_match import bot_match
from game.packs.content import Content
from game.rules.spec.setup import Setup
from game.rules.state.fighter import Fighter
from game.rules.state.roster import line_up

BATCH = 25


@dataclass(frozen=True)
class Trial:
    content: Content
    setup: Setup  # Its seed is replaced for each battle.
    policy: str
    level: int | None = None  # The hero's, in a duel.

    @cached_property
    def lineup(self) -> list[Fighter]:
        return line_up(self.content, self.setup)


def play(trial: Trial, seeds: Iterable[int]) -> BattleStats:
    stats = BattleStats()
    collector = StatsCollector(stats)
    for seed in seeds:
        match = bot_match(trial.content, replace(trial.setup, seed=seed), trial.policy, collector, trial.lineup)
        match.play_out()
        stats.count(match.battle)
    return stats


def simulate(trials: Sequence[Trial], seeds: range, jobs: int, played: Callable[[int], None]) -> list[BattleStats]:
    """The figures of each trial, all on the same seeds. `played` hears of each batch of battles as it finishes."""
    all_stats = [BattleStats() for _ in trials]
    for index, stats in share_out([partial(play, trial) for trial in trials], seeds, BATCH, jobs):
        all_stats[index].absorb(stats)
        played(stats.battles)
    return all_stats
