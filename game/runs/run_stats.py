"""The figures of many whole runs, whatever the mode. Any split of the seeds adds up to the same."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from statistics import median, median_low
from typing import NamedTuple

from game.balance.battle_stats import BattleStats, Source
from game.balance.workers import share_out
from game.rules.protocol.events import TICKS_A_SECOND
from game.rules.spec.setup import Participant, Setup

BATCH = 2
SECONDS_AN_ORDER = 4  # What a thinking player is allowed for each, with the gauges stopped.


class Arrival(NamedTuple):
    """How a run stood when it first met an encounter."""

    run: int  # Its seed.
    level: int
    party: tuple[Participant, ...]
    bag: dict[str, int]

    @property
    def life(self) -> float:
        left = sum(hero.spec.life if hero.life is None else hero.life for hero in self.party)
        return left / sum(hero.spec.life for hero in self.party)

    @property
    def mana(self) -> float:
        left = sum(hero.spec.mana if hero.mana is None else hero.mana for hero in self.party)
        return left / max(1, sum(hero.spec.mana for hero in self.party))


class Length(NamedTuple):
    """What a finished run took. Only the first try at each fight counts, but every step does."""

    battle_ticks: int
    orders: int
    steps: int

    def minutes(self, ticks_a_step: int) -> float:
        """An estimate for a person, without their reading and shopping."""
        seconds = (self.battle_ticks + self.steps * ticks_a_step) / TICKS_A_SECOND
        return (seconds + self.orders * SECONDS_AN_ORDER) / 60


class Build(NamedTuple):
    """What one run of the Stair could have had, and had. Each thing is a kind, such as "relic", and an id."""

    run: int
    offered: frozenset[tuple[str, str]]
    taken: frozenset[tuple[str, str]]
    cleared: bool
    last_act: str

    @property
    def heroes(self) -> tuple[str, ...]:
        return tuple(sorted(name for kind, name in self.taken if kind == "hero"))


@dataclass
class EncounterStats:
    # Later tries are left out, as they start from a lantern, and only weak runs make them.
    first_tries: BattleStats = field(default_factory=BattleStats)
    arrivals: list[Arrival] = field(default_factory=list)
    known: set[Source] = field(default_factory=set)  # The skills that anybody brought.
    retries: int = 0

    @property
    def never_used(self) -> list[Source]:
        return sorted(self.known - self.first_tries.uses.keys())

    def arrive(self, run: int, level: int, setup: Setup) -> None:
        self.arrivals.append(Arrival(run, level, setup.party, setup.bag))
        self.known.update(BattleStats().never_used(setup))


@dataclass
class RunStats:
    runs: int = 0
    finished: int = 0  # With or without defeats.
    cleared: int = 0  # With none.
    builds: list[Build] = field(default_factory=list)
    lengths: list[Length] = field(default_factory=list)
    defeats: Counter[str] = field(default_factory=Counter)  # By encounter, over all tries.
    encounters: defaultdict[str, EncounterStats] = field(default_factory=lambda: defaultdict(EncounterStats))

    @property
    def life_entering(self) -> float | None:
        return median_share(arrival.life for each in self.encounters.values() for arrival in each.arrivals)

    @property
    def length(self) -> Length | None:
        """The median of each part."""
        return Length(*map(median_low, zip(*self.lengths, strict=True))) if self.lengths else None

    def absorb(self, other: "RunStats") -> None:
        self.runs += other.runs
        self.finished += other.finished
        self.cleared += other.cleared
        self.builds += other.builds
        self.lengths += other.lengths
        self.defeats += other.defeats
        for name, theirs in other.encounters.items():
            ours = self.encounters[name]
            ours.first_tries.absorb(theirs.first_tries)
            ours.arrivals += theirs.arrivals
            ours.known |= theirs.known
            ours.retries += theirs.retries


# A mode: it plays one run from a seed. It must be picklable.
PlayRun = Callable[[int], RunStats]


def simulate_runs(play: PlayRun, seeds: range, jobs: int = 1, played: Callable[[int], None] | None = None) -> RunStats:
    total = RunStats()
    for _, stats in share_out([partial(_play_batch, play)], seeds, BATCH, jobs):
        total.absorb(stats)
        if played:
            played(stats.runs)
    return total


def median_share(shares: Iterable[float]) -> float | None:
    listed = list(shares)
    return round(median(listed), 4) if listed else None


def _play_batch(play: PlayRun, seeds: range) -> RunStats:
    total = RunStats()
    for seed in seeds:
        total.absorb(play(seed))
    return total
