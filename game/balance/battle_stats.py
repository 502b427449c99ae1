"""The figures of many battles. They are all sums, so any split of the seeds adds up to the same."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from game.rules.battle import Battle
from game.rules.protocol.commands import Command
from game.rules.queue.ledger import Ledger
from game.rules.report.listener import Listener
from game.rules.resolve.transaction import Transaction
from game.rules.spec.setup import Setup

WORST_KEPT = 3
Z_95 = 1.96

Source = tuple[str, str]  # A kind of fighter, and a move or effect.


def _tally() -> dict[Any, int]:
    """For what every action adds to, which a `Counter` is slow at."""
    return defaultdict(int)


@dataclass
class BattleStats:
    outcomes: Counter[str] = field(default_factory=Counter)
    commands: int = 0
    ticks: int = 0
    life_left: int = 0  # The party's, summed over victories, as is `life_full`.
    life_full: int = 0
    uses: dict[Source, int] = field(default_factory=_tally)
    damage: dict[Source, int] = field(default_factory=_tally)  # An effect's damage has no fighter.
    waits: dict[int, int] = field(default_factory=_tally)  # Ticks from a hero's commit to its first step.
    worst: list[tuple[int, int]] = field(default_factory=list)  # Of losses: minus the enemies' life left, and the seed.
    stalemate_seeds: list[int] = field(default_factory=list)

    @property
    def battles(self) -> int:
        return self.outcomes.total()

    @property
    def wins(self) -> int:
        return self.outcomes["victory"]

    @property
    def orders(self) -> int:
        """The heroes' commands. Banking is not one."""
        return sum(self.waits.values())

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95 % interval for the win rate, which stays honest near 0 and 100 %."""
        battles, rate, squared = self.battles, self.wins / self.battles, Z_95**2
        centre = rate + squared / (2 * battles)
        reach = Z_95 * sqrt(rate * (1 - rate) / battles + squared / (4 * battles**2))
        scale = 1 + squared / battles
        return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)

    @property
    def median_wait(self) -> int:
        below = 0
        for ticks in sorted(self.waits):
            below += self.waits[ticks]
            if below * 2 >= self.orders:
                return ticks
        return 0

    @property
    def worst_seeds(self) -> list[int]:
        return [seed for _, seed in self.worst]

    def never_used(self, setup: Setup) -> list[Source]:
        known = {(one.id, skill) for one in (*setup.party, *setup.enemies) for skill in one.spec.skills}
        return sorted(known - self.uses.keys())

    def count(self, battle: Battle) -> None:
        """Add a battle that has ended."""
        assert battle.outcome
        self.outcomes[battle.outcome] += 1
        self.ticks += battle.tick
        if battle.outcome == "victory":
            self.life_left += sum(hero.life for hero in battle.state.roster.heroes)
            self.life_full += sum(hero.spec.life for hero in battle.state.roster.heroes)
        elif battle.outcome == "stalemate":
            self.stalemate_seeds = sorted([*self.stalemate_seeds, battle.setup.seed])[:WORST_KEPT]
        elif battle.outcome == "defeat":
            loss = (-sum(enemy.life for enemy in battle.state.roster.enemies), battle.setup.seed)
            self.worst = sorted([*self.worst, loss])[:WORST_KEPT]

    def absorb(self, other: "BattleStats") -> None:
        self.commands += other.commands
        self.ticks += other.ticks
        self.life_left += other.life_left
        self.life_full += other.life_full
        self.outcomes += other.outcomes
        _add(self.uses, other.uses)
        _add(self.damage, other.damage)
        _add(self.waits, other.waits)
        self.stalemate_seeds = sorted(self.stalemate_seeds + other.stalemate_seeds)[:WORST_KEPT]
        self.worst = sorted(self.worst + other.worst)[:WORST_KEPT]


def _add(total: dict[Any, int], more: dict[Any, int]) -> None:
    for key, count in more.items():
        total[key] += count


class StatsCollector(Listener):
    """Listens to commits alone, so a simulated battle makes no events and keeps no working."""

    def __init__(self, stats: BattleStats) -> None:
        self._stats = stats

    def applied(self, tick: int, tx: Transaction, ledger: Ledger, order: Command | None) -> None:
        action, stats = tx.action, self._stats
        if action is None:
            return
        fighters = tx.state.roster.fighters
        if action.command:
            stats.commands += 1
            for performer in action.performers:
                stats.uses[fighters[performer].id, action.move] += 1
            if fighters[action.actor].is_hero:
                stats.waits[action.steps[0].start - tick] += 1
        for entry in action.entries:
            if entry.life < 0:
                stats.damage["" if entry.kind == "harm" else fighters[entry.source].id, entry.cause] -= entry.life
