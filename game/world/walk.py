"""The party on a floor. Its steps are turns; enemies keep their own pace, tick by tick."""

from dataclasses import replace

from game.rules.fighter import Fighter
from game.rules.spec.setup import Opening
from game.world import spoils, turns
from game.world.floor import Chest, Door, Floor, Gate, Merchant, Note, Quarry, Rest, Stairs
from game.world.goods import Belongings
from game.world.grid import Cell, Way, ahead, beside, way_towards
from game.world.news import Found, Met, News, Perished, Suffered
from game.world.party import Party, entrant, keep
from game.world.run import Condition, Pile, Survivor
from game.world.settling import settle
from game.world.walkers import Prowler, Surroundings, Walker


class Walk:
    """Whoever drives it reads `news` and empties it."""

    def __init__(self, party: Party, floor: Floor) -> None:
        self.party, self.floor = party, floor
        self.content, self.run = party.content, party.run
        self.belongings = Belongings(party)
        self.traces = self.run.traces
        self.news: list[News] = []
        self.now = 0
        self.file = self._line_up(settle(party, floor))
        self.leader = self.file[0]
        alive = [lair for lair in floor.lairs if lair.key not in self.traces.corpses]
        self.prowlers = [Prowler(lair, self.content.walking) for lair in alive]
        self.runners = {quarry: self._runner(quarry) for quarry in floor.quarries}
        self._safe_until = self.content.walking.grace if self.traces.walked else 0
        self._noisy_until = 0
        if not self.traces.walked:
            self.traces.walked.append(self.leader.cell)

    @property
    def busy(self) -> bool:
        """Whether the party is in mid-stride."""
        return self.now < self.leader.arrives

    @property
    def at_rest(self) -> bool:
        """Whether the party is beside a resting place, where skills can be chosen afresh."""
        return any(isinstance(self.floor.fixtures.get(cell), Rest) for cell in beside(self.leader.cell))

    def is_open(self, cell: Cell) -> bool:
        shut = isinstance(self.floor.fixtures.get(cell), Door) and cell not in self.traces.opened
        return not shut and self.floor.passable(cell, self.run.beaten)

    def prowler_at(self, cell: Cell) -> Prowler | None:
        return next((prowler for prowler in self.prowlers if prowler.cell == cell), None)

    def in_sight(self, cell: Cell) -> bool:
        (x, y), walking = self.leader.cell, self.content.walking
        return abs(cell[0] - x) <= walking.view_across and abs(cell[1] - y) <= walking.view_down

    def seen(self) -> set[Cell]:
        """Every cell that has been in sight of a tile walked."""
        across, down = self.content.walking.view_across, self.content.walking.view_down
        rows = {(x + aside, y) for x, y in self.traces.walked for aside in range(-across, across + 1)}
        return {(x, y + aside) for x, y in rows for aside in range(-down, down + 1)}

    def pile_at_hand(self) -> Pile | None:
        here = self.leader.cell
        return self.belongings.pile_at(here) or self.belongings.pile_at(ahead(here, self.leader.facing))

    def face(self, way: Way) -> None:
        self.run.facing = self.leader.facing = way

    def step(self, way: Way, hurry: bool = False) -> bool:
        """Walk one tile, or use whatever is in the way. Says whether the party moved."""
        self.face(way)
        cell = ahead(self.leader.cell, way)
        if self.prowler_at(cell) or not self.is_open(cell):
            self._touch(cell)
            return False
        pace = self.content.walking.hurry_pace if hurry else self.content.walking.pace
        self._noisy_until = self.now + pace + 1 if hurry else 0
        self.run.at = cell
        for walker, to in zip(self.file, [cell, *(walker.cell for walker in self.file)], strict=False):
            walker.move(to, self.now, pace)
        self.run.figures.steps += 1
        self.news.append("stepped")
        self._heroes_turn()
        self._enemies_turn()
        return True

    def use(self) -> None:
        """Pick up what lies at hand, or else use what is in front."""
        if pile := self.pile_at_hand():
            self.news.append(Found(self.belongings.pick_up(pile), in_chest=False))
            if not self.belongings.pile_at(pile.at):
                return
        self._touch(ahead(self.leader.cell, self.leader.facing))

    def tick(self) -> None:
        self.now += 1
        for quarry, runner in self.runners.items():
            if quarry.after in self.run.beaten and self.now >= runner.arrives:
                self._bolt(quarry, runner)
        around = Surroundings(self.now, self.leader.cell, self.now < self._noisy_until, self.is_open)
        peace = self.now < self._safe_until
        for prowler in self.prowlers:
            if not peace and prowler.notices(around):
                self.news.append("noticed")
            cell = prowler.next_cell(around)
            if cell == self.leader.cell:
                prowler.facing = way_towards(prowler.cell, cell)
                if not peace and prowler.mood == "alert":
                    self._meet(prowler, "ambush" if prowler.facing == self.leader.facing else None)
                    return
            elif cell and not self.prowler_at(cell):
                prowler.move(cell, self.now, prowler.pace)
                if any(turns.bleeds(self.content, each) for each in self.traces.survivors.get(prowler.lair.key, ())):
                    self._drip(prowler.came_from)

    def grant_grace(self) -> None:
        self._safe_until = self.now + self.content.walking.grace

    def bury(self, prowler: Prowler) -> None:
        """The encounter is beaten, however that came about, and the gates that waited for it open."""
        self.prowlers.remove(prowler)
        self.traces.corpses[prowler.lair.key] = prowler.cell
        self.traces.survivors.pop(prowler.lair.key, None)
        if prowler.lair.encounter not in self.run.beaten:
            self.run.beaten.append(prowler.lair.encounter)

    def _line_up(self, cell: Cell) -> list[Walker]:
        cells = [cell]
        for _ in self.party.heroes[1:]:
            aside = [each for each in beside(cell) if each != ahead(cell, self.run.facing)]
            spare = [ahead(cells[-1], self.run.facing, -1), *aside]
            cells.append(next((each for each in spare if self.is_open(each) and each not in cells), cells[-1]))
        return [Walker(each, self.run.facing) for each in cells]

    def _runner(self, quarry: Quarry) -> Walker:
        return Walker(quarry.route[min(self.traces.quarries.get(quarry.key, 0), len(quarry.route) - 1)], "down")

    def _touch(self, cell: Cell) -> None:
        fixture, fresh = self.floor.fixtures.get(cell), cell not in self.traces.opened
        if prowler := self.prowler_at(cell):
            self._meet(prowler, "first_strike" if prowler.unaware else None)
            return
        match fixture:
            case Door() if fresh:
                self.news.append("door")
            case Gate() if not self.is_open(cell):
                self.news.append("locked")
            case Chest() if fresh:
                self.run.figures.chests += 1
                self.news.append(Found(self.belongings.receive(fixture.loot, fixture.gold), in_chest=True))
            case Rest():
                self._rest()
            case Note():
                self.run.figures.notes += fresh
                self.news.append(fixture)
            case Merchant() | Stairs():
                self.news.append(fixture)
        if fresh and isinstance(fixture, Door | Chest | Note):
            self.traces.opened.append(cell)

    def _rest(self) -> None:
        for hero, walker in zip(self.party.heroes, self.file, strict=True):
            if gained := self.party.kind(hero).life - hero.life:
                self.news.append(Suffered(walker, gained))
        self.party.restore()
        self.traces.haven = self.leader.cell
        self.news.append("rested")

    def _meet(self, prowler: Prowler, opening: Opening | None) -> None:
        self.news.append(Met(prowler, opening or self.content.encounters[prowler.lair.encounter].opening))

    def _heroes_turn(self) -> None:
        fresh = self.leader.cell not in self.traces.walked
        if fresh:
            self.traces.walked.append(self.leader.cell)
        for hero, walker in zip(self.party.heroes, self.file, strict=True):
            if not (fresh or hero.effects):
                continue
            if turns.bleeds(self.content, hero):
                self._drip(walker.came_from)
            fighter, festering = self.party.fighter(hero), turns.festers(self.content, hero)
            self._suffer(hero, fighter, walker)
            if fresh:
                turns.refresh(self.content, fighter, len(self.traces.walked) - 1, festering)
                keep(hero, fighter)

    def _enemies_turn(self) -> None:
        for prowler in list(self.prowlers):
            survivors = self.traces.survivors.get(prowler.lair.key, [])
            seen = self.in_sight(prowler.cell)
            for survivor in (each for each in survivors if each.effects):
                self._suffer(survivor, self._as_fighter(survivor), prowler)
                survivor.died_unseen = survivor.life == 0 and not seen
            if survivors and not any(each.life for each in survivors):
                spoils.leave(self.party, prowler, survivors)
                self.bury(prowler)
                if seen:
                    self.news.append(Perished(prowler))

    def _as_fighter(self, survivor: Survivor) -> Fighter:
        kind = self.content.fighters[survivor.id]
        kind = replace(kind, life=max(kind.life, survivor.life))  # A hard game gives enemies more than their due.
        return Fighter(self.content, entrant(survivor.id, kind, survivor), side="enemy")

    def _suffer(self, condition: Condition, fighter: Fighter, walker: Walker) -> None:
        entries = turns.take_turn(self.content, fighter)
        keep(condition, fighter)
        self.run.figures.blood += fighter.blood_spilled
        if self.in_sight(walker.cell):
            self.news += [Suffered(walker, entry.life) for entry in entries]

    def _bolt(self, quarry: Quarry, runner: Walker) -> None:
        """Each of a quarry's own steps is a turn of its wound."""
        steps = self.traces.quarries.get(quarry.key, 0)
        if steps + 1 < len(quarry.route):
            if steps == 0:
                self.news.append("bolted")
            if steps < quarry.turns and self.content.effects[quarry.effect].bleeds:
                self._drip(runner.cell)
            runner.move(quarry.route[steps + 1], self.now, self.content.walking.quarry_pace)
            self.traces.quarries[quarry.key] = steps + 1

    def _drip(self, cell: Cell) -> None:
        covered = cell in self.traces.corpses.values() or self.belongings.pile_at(cell)
        if not covered and cell not in self.traces.blood:
            self.traces.blood.append(cell)
