"""One climb of the tower by a bot. It takes real steps on the real floors, but enemies wait where they were placed."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from game.balance.battle_stats import BattleStats, StatsCollector
from game.packs.bot_match import bot_match
from game.packs.content import Content
from game.runs import upkeep
from game.runs.run_stats import Length, RunStats
from game.world import fights, secrets, story
from game.world.events import EnemyMet, LootFound, RestOffered
from game.world.floor import Chest, Floor, Merchant, Rest, Stairs
from game.world.grid import Cell, path_to_nearest, way_towards
from game.world.party import Party, new_run
from game.world.route import encounters_on, optional_encounters
from game.world.walk import Walk

TRIES = 5  # At one fight. After that an optional one is left alone, and any other ends the run.
# A lantern gives one rest. These are the shares of the party's life, or for a spare one its mana, that are worth it.
SPARE_LANTERN_BELOW = 0.75
LAST_LANTERN_BELOW = 0.5  # Otherwise the floor's last is kept for its boss.


@dataclass
class Tower:
    content: Content
    floors: dict[str, Floor]
    policy: str = "tactics"
    difficulty: str = "normal"
    skip_optional: bool = False

    def __post_init__(self) -> None:
        self.optional = optional_encounters(self.floors, self.content.campaign)

    @property
    def encounters(self) -> list[str]:
        """Those that a run fights, in the content's order."""
        fought = encounters_on(self.floors) - (self.optional if self.skip_optional else set())
        return [name for name in self.content.encounters if name in fought]

    def play(self, seed: int) -> RunStats:
        return _TowerRun(self, seed).play()


class _TowerRun:
    def __init__(self, tower: Tower, seed: int) -> None:
        self.tower, self.content = tower, tower.content
        self.party = Party(tower.content, new_run(tower.content, seed))
        self.run = self.party.run
        self.walk = Walk(self.party, tower.floors[self.run.floor])
        self.stats = RunStats(runs=1)
        self._tries: Counter[tuple[str, str]] = Counter()  # By floor and spawn.
        self._used: Counter[tuple[str, Cell]] = Counter()  # Fixtures, by floor and cell.
        self._stairs_taken: set[tuple[str, Cell, int]] = set()  # With the number of encounters beaten by then.

    def play(self) -> RunStats:
        upkeep.learn_skills(self.party)
        while not story.is_over(self.walk) and self._do_the_next_thing():
            pass
        if story.is_over(self.walk):
            self.stats.finished, self.stats.cleared = 1, int(not self.stats.defeats)
            fought = [row.first_tries for row in self.stats.encounters.values()]
            ticks, orders = sum(each.ticks for each in fought), sum(each.orders for each in fought)
            self.stats.lengths.append(Length(ticks, orders, self.run.statistics.steps))
        return self.stats

    def _do_the_next_thing(self) -> bool:
        """The nearest new thing or enemy in the way; then optional enemies, bosses, and last the stairs.

        False if there is nothing left to do.
        """
        fresh = [cell for cell in self._fixtures(Chest, Merchant) if not self._used[self.run.floor, cell]]
        ordinary, optional, bosses = self._enemies()
        if way := self._way_to([*fresh, *ordinary]) or self._way_to(optional):
            if self.walk.enemy_at(way[-1]) and self._needs_a_lantern() and self._rest():
                return True
        elif way := self._way_to(bosses):
            self._visit(self._fixtures(Merchant))
            self._rest()
            way = self._way_to([way[-1]])
        else:
            return self._climb()
        self._follow(way)
        return True

    def _needs_a_lantern(self) -> bool:
        party, lit = self.party, self._lit_lanterns()
        if len(lit) > 1 and self._way_to(lit):
            return min(party.life_share, upkeep.mana_share(party)) < SPARE_LANTERN_BELOW
        upkeep.heal(party)
        return party.life_share < LAST_LANTERN_BELOW

    def _lit_lanterns(self) -> list[Cell]:
        return [cell for cell in self._fixtures(Rest) if not self.walk.is_spent(cell)]

    def _rest(self) -> bool:
        return not self.party.is_whole and self._visit(self._lit_lanterns())

    def _climb(self) -> bool:
        floor, progress = self.run.floor, len(self.run.beaten)
        stairs = [cell for cell in self._fixtures(Stairs) if (floor, cell, progress) not in self._stairs_taken]
        way = self._way_to([cell for cell in stairs if not self._used[floor, cell]]) or self._way_to(stairs)
        if way:
            self._stairs_taken.add((floor, way[-1], progress))
            self._follow(way)
        return bool(way)

    def _fixtures(self, *kinds: type) -> list[Cell]:
        """Not those in secret rooms: the fights are tuned for a party that has found none."""
        hidden, fixtures = secrets.hidden_cells(self.walk), self.walk.floor.fixtures
        return [cell for cell, fixture in fixtures.items() if isinstance(fixture, kinds) and cell not in hidden]

    def _enemies(self) -> tuple[list[Cell], list[Cell], list[Cell]]:
        """Where those still to be fought stand: ordinary enemies, optional ones, and bosses."""
        ordinary: list[Cell] = []
        optional: list[Cell] = []
        bosses: list[Cell] = []
        for enemy in self.walk.enemies:
            name = enemy.spawn.encounter
            if self._tries[self.run.floor, enemy.spawn.key] >= TRIES:
                continue
            if name not in self.tower.optional:
                (bosses if self.content.encounters[name].boss else ordinary).append(enemy.cell)
            elif not self.tower.skip_optional:
                optional.append(enemy.cell)
        return ordinary, optional, bosses

    def _way_to(self, cells: Collection[Cell]) -> list[Cell]:
        floor, beaten = self.walk.floor, self.run.beaten
        enemies = {enemy.cell for enemy in self.walk.enemies}
        if not cells:
            return []
        return path_to_nearest(
            self.walk.leader.cell, set(cells), lambda cell: cell not in enemies and floor.passable(cell, beaten)
        )

    def _visit(self, cells: Collection[Cell]) -> bool:
        way = self._way_to(cells)
        if way:
            self._follow(way)
        return bool(way)

    def _follow(self, way: list[Cell]) -> None:
        """Walk up to the last cell, and use or fight what is there."""
        walk = self.walk
        for cell in way[:-1]:
            if not walk.step(way_towards(walk.leader.cell, cell)):  # That opened a door.
                walk.step(way_towards(walk.leader.cell, cell))
        # Only sleepers are caught out: creeping up on a patrol is a skill that not every player has.
        if (enemy := walk.enemy_at(way[-1])) and enemy.mood != "asleep":
            enemy.mood = "alert"
        walk.events.clear()
        walk.step(way_towards(walk.leader.cell, way[-1]))
        self._used[self.run.floor, way[-1]] += 1
        for event in walk.events:
            match event:
                case EnemyMet():
                    self._fight(event)
                case LootFound():
                    upkeep.wear_gear(self.party)
                case RestOffered():
                    walk.rest(event.lantern)
                case Merchant():
                    upkeep.trade(self.party, event.stock)
                case Stairs():
                    self.run.floor, self.run.at = event.to, None
                    self.walk = Walk(self.party, self.tower.floors[event.to])

    def _fight(self, met: EnemyMet) -> None:
        upkeep.heal(self.party)
        setup = fights.setup_for(self.walk, met, self.tower.difficulty)
        row, spawn = self.stats.encounters[setup.encounter], (self.run.floor, met.enemy.spawn.key)
        if self._tries[spawn]:
            row.retries += 1
            figures = BattleStats()
        else:
            row.arrive(self.run.seed, self.party.level, setup)
            figures = row.first_tries
        self._tries[spawn] += 1
        match = bot_match(self.content, setup, self.tower.policy, StatsCollector(figures))
        match.play_out()
        figures.count(match.battle)
        if match.battle.outcome == "victory":
            fights.win(self.walk, met, match.battle)
            upkeep.learn_skills(self.party)
            upkeep.wear_gear(self.party)
            upkeep.cure(self.party)
        elif match.battle.outcome == "fled":
            fights.flee(self.walk, met, match.battle)
        else:
            self.stats.defeats[setup.encounter] += 1
            self.run.statistics.defeats += 1
            self.walk = fights.give_up(self.walk, defeated=True)
