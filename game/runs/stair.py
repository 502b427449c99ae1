"""One run of the Stair by a bot. A defeat ends it: dice are keyed, so after a rewind a bot would lose again."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.balance.battle_stats import BattleStats, StatsCollector
from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.packs.content import Content
from game.runs import stair_player
from game.runs.run_stats import Build, Length, RunStats
from game.stair.act_map import acts_in_order
from game.stair.climb import Climb
from game.stair.draws import Draws
from game.stair.new_run import heroes_on_offer
from game.stair.state import Option


@dataclass
class StairRuns:
    content: Content
    policy: str = "tactics"
    level: int = 1
    heroes: tuple[str, ...] = ()  # Those who must come. The dice fill any places left.
    prefer: str | None = None  # A tag.

    @property
    def encounters(self) -> list[str]:
        acts = [self.content.stair_acts[name] for name in acts_in_order(self.content)]
        pools = [pool for act in acts for pool in act.encounters.values()]
        return list(dict.fromkeys(name for pool in pools for name, weight in pool.items() if weight))

    def begin(self, seed: int) -> Climb:
        """Raises ValueError for heroes or a level that the Stair does not have."""
        others = [name for name in heroes_on_offer(self.content) if name not in self.heroes]
        places = max(0, self.content.stair.party_size - len(self.heroes))
        drawn = Draws(seed, "bot", "heroes").shuffled(others)[:places]
        return Climb.begin(self.content, seed, [*self.heroes, *sorted(drawn, key=others.index)], self.level)

    def play(self, seed: int) -> RunStats:
        climb, stats = self.begin(seed), RunStats(runs=1)
        state = climb.state
        offered = {("hero", name) for name in heroes_on_offer(self.content)}
        taken = {("hero", hero.id) for hero in climb.party.heroes}
        while not state.over:
            if state.phase == "fight":
                self.fight(climb, stats)
                continue
            stair_player.dress(climb)
            option = stair_player.pick(climb, self.prefer)
            offered |= _things(climb.options())
            taken |= _things([option])
            climb.choose(option)
        taken |= {("relic", name) for name in state.relics}  # Events give some unasked.
        stats.finished = stats.cleared = int(state.phase == "won")
        if stats.finished:
            orders = sum(each.first_tries.orders for each in stats.encounters.values())
            stats.lengths.append(Length(state.run.statistics.ticks, orders, steps=0))
        stats.builds.append(
            Build(seed, frozenset(offered | taken), frozenset(taken), state.phase == "won", state.map.act)
        )
        return stats

    def fight(self, climb: Climb, stats: RunStats) -> None:
        figures = BattleStats()
        battle = climb.battle(StatsCollector(figures))
        Match(battle, [party_bot(battle, self.policy)]).play_out()
        figures.count(battle)
        row = stats.encounters[battle.setup.encounter]
        row.arrive(climb.state.run.seed, climb.party.level, battle.setup)
        row.first_tries.absorb(figures)
        climb.record_fight(battle)
        if climb.state.run.statistics.defeats:
            stats.defeats[battle.setup.encounter] += 1
            climb.abandon()


def _things(options: Iterable[Option]) -> set[tuple[str, str]]:
    return {(option.kind, option.id) for option in options if option.kind in ("skill", "relic", "upgrade")}
