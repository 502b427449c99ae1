"""The party on a floor. Its steps are turns; enemies keep their own pace, tick by tick."""

from dataclasses import replace

from game.rules.spec.conditions import Side
from game.rules.spec.setup import Opening, Participant
from game.world import rewards, step_effects
from game.world.events import EnemyDied, EnemyMet, FloorEvent, LifeChanged, LootFound, RestOffered
from game.world.floor import Chest, Door, FleeingCreature, Floor, Gate, Merchant, Note, Rest, Stairs
from game.world.grid import Cell, Way, ahead, beside, way_towards
from game.world.inventory import Inventory
from game.world.party import Party, copy_condition, participant
from game.world.reconcile import fit_run_to_floor
from game.world.run import Condition, Pile, Survivor
from game.world.walkers import MapEnemy, Surroundings, Walker


class Walk:
    """Whoever drives it reads `events` and empties it."""

    def __init__(self, party: Party, floor: Floor) -> None:
        self.party, self.floor = party, floor
        self.content, self.run = party.content, party.run
        self.inventory = Inventory(party)
        self.floor_state = self.run.floor_state
        self.events: list[FloorEvent] = []
        self.now = 0
        self.party_walkers = self._line_up(fit_run_to_floor(party, floor))
        self.leader = self.party_walkers[0]
        alive = [spawn for spawn in floor.spawns if spawn.key not in self.floor_state.corpses]
        self.enemies = [MapEnemy(spawn, self.content.walking) for spawn in alive]
        self.runners = {creature: self._runner(creature) for creature in floor.fleeing_creatures}
        self._safe_until = self.content.walking.grace if self.floor_state.walked else 0
        self._noisy_until = 0
        if not self.floor_state.walked:
            self.floor_state.walked.append(self.leader.cell)

    @property
    def busy(self) -> bool:
        """Whether the party is in mid-stride."""
        return self.now < self.leader.arrives

    @property
    def at_rest(self) -> bool:
        """Whether the party is beside a lantern, lit or not, where skills can be chosen afresh."""
        return any(isinstance(self.floor.fixtures.get(cell), Rest) for cell in beside(self.leader.cell))

    def is_open(self, cell: Cell) -> bool:
        shut = isinstance(self.floor.fixtures.get(cell), Door) and cell not in self.floor_state.opened
        return not shut and self.floor.passable(cell, self.run.beaten)

    def is_spent(self, cell: Cell) -> bool:
        """Whether it is an emptied chest, or a lantern that has gone out."""
        return isinstance(self.floor.fixtures.get(cell), Chest | Rest) and cell in self.floor_state.opened

    def enemy_at(self, cell: Cell) -> MapEnemy | None:
        return next((enemy for enemy in self.enemies if enemy.cell == cell), None)

    def in_sight(self, cell: Cell) -> bool:
        (x, y), walking = self.leader.cell, self.content.walking
        return abs(cell[0] - x) <= walking.view_across and abs(cell[1] - y) <= walking.view_down

    def seen(self) -> set[Cell]:
        """Every cell that has been in sight of a tile walked."""
        across, down = self.content.walking.view_across, self.content.walking.view_down
        rows = {(x + aside, y) for x, y in self.floor_state.walked for aside in range(-across, across + 1)}
        return {(x, y + aside) for x, y in rows for aside in range(-down, down + 1)}

    def pile_at_hand(self) -> Pile | None:
        here = self.leader.cell
        return self.inventory.pile_at(here) or self.inventory.pile_at(ahead(here, self.leader.facing))

    def face(self, way: Way) -> None:
        self.run.facing = self.leader.facing = way

    def step(self, way: Way, hurry: bool = False) -> bool:
        """Walk one tile, or use whatever is in the way. Says whether the party moved."""
        self.face(way)
        cell = ahead(self.leader.cell, way)
        if self.enemy_at(cell) or not self.is_open(cell):
            self._touch(cell)
            return False
        pace = self.content.walking.hurry_pace if hurry else self.content.walking.pace
        self._noisy_until = self.now + pace + 1 if hurry else 0
        self.run.at = cell
        places = [cell, *(walker.cell for walker in self.party_walkers)]
        for walker, to in zip(self.party_walkers, places, strict=False):
            walker.move(to, self.now, pace)
        self.run.statistics.steps += 1
        self.events.append("stepped")
        self._heroes_turn()
        self._enemies_turn()
        return True

    def use(self) -> None:
        """Pick up what lies at hand, or else use what is in front."""
        if pile := self.pile_at_hand():
            self.events.append(LootFound(self.inventory.pick_up(pile), in_chest=False))
            if not self.inventory.pile_at(pile.at):
                return
        self._touch(ahead(self.leader.cell, self.leader.facing))

    def rest(self, lantern: Cell) -> None:
        for hero, walker in zip(self.party.heroes, self.party_walkers, strict=True):
            if gained := self.party.spec(hero).life - hero.life:
                self.events.append(LifeChanged(walker, gained))
        self.party.restore()
        self.floor_state.opened.append(lantern)
        self.events.append("rested")

    def tick(self) -> None:
        self.now += 1
        for creature, runner in self.runners.items():
            if creature.after in self.run.beaten and self.now >= runner.arrives:
                self._run_off(creature, runner)
        around = Surroundings(self.now, self.leader.cell, self.now < self._noisy_until, self.is_open)
        peace = self.now < self._safe_until
        for enemy in self.enemies:
            if not peace and enemy.notices(around):
                self.events.append("noticed")
            cell = enemy.next_cell(around)
            if reached := next((hero for hero in self.party_walkers if hero.cell == cell), None):
                enemy.facing = way_towards(enemy.cell, reached.cell)
                if not peace and enemy.mood == "alert":
                    self._meet(enemy, "ambush" if enemy.facing == reached.facing else None)
                    return
            elif cell and not self.enemy_at(cell):
                enemy.move(cell, self.now, enemy.pace)
                survivors = self.floor_state.survivors.get(enemy.spawn.key, ())
                if any(step_effects.bleeds(self.content, each) for each in survivors):
                    self._leave_blood(enemy.came_from)

    def start_fight(self, encounter: str) -> None:
        """That encounter attacks from wherever it stands, if it is on this floor and unbeaten."""
        if enemy := next((each for each in self.enemies if each.spawn.encounter == encounter), None):
            self._meet(enemy, None)

    def standing(self, enemy: MapEnemy) -> list[str]:
        """The fighters whom the party would meet there."""
        if survivors := self.floor_state.survivors.get(enemy.spawn.key):
            return [each.id for each in survivors if each.life]
        return list(self.content.encounters[enemy.spawn.encounter].enemies)

    def grant_grace(self) -> None:
        self._safe_until = self.now + self.content.walking.grace

    def mark_beaten(self, enemy: MapEnemy) -> None:
        """The encounter is beaten, however that came about, and the gates that waited for it open."""
        self.enemies.remove(enemy)
        self.floor_state.corpses[enemy.spawn.key] = enemy.cell
        self.floor_state.survivors.pop(enemy.spawn.key, None)
        if enemy.spawn.encounter not in self.run.beaten:
            self.run.beaten.append(enemy.spawn.encounter)

    def _line_up(self, cell: Cell) -> list[Walker]:
        cells = [cell]
        taken = {spawn.cell for spawn in self.floor.spawns if spawn.key not in self.floor_state.corpses}
        for _ in self.party.heroes[1:]:
            aside = [each for each in beside(cell) if each != ahead(cell, self.run.facing)]
            spare = [ahead(cells[-1], self.run.facing, -1), *aside]
            free = (each for each in spare if self.is_open(each) and each not in cells and each not in taken)
            cells.append(next(free, cells[-1]))
        return [Walker(each, self.run.facing) for each in cells]

    def _runner(self, creature: FleeingCreature) -> Walker:
        steps = self.floor_state.fleeing_creatures.get(creature.key, 0)
        return Walker(creature.route[min(steps, len(creature.route) - 1)], "down")

    def _touch(self, cell: Cell) -> None:
        fixture, fresh = self.floor.fixtures.get(cell), cell not in self.floor_state.opened
        if enemy := self.enemy_at(cell):
            self._meet(enemy, "first_strike" if enemy.unaware else None)
            return
        match fixture:
            case Door() if fresh:
                self.events.append("door")
            case Gate() if not self.is_open(cell):
                self.events.append("locked")
            case Chest() if fresh:
                self.run.statistics.chests += 1
                self.events.append(LootFound(self.inventory.receive(fixture.loot, fixture.gold), in_chest=True))
            case Rest():
                self.floor_state.last_rest = self.leader.cell
                offer: FloorEvent = "rest_needless" if self.party.is_whole else RestOffered(cell)
                self.events.append(offer if fresh else "lantern_out")
            case Note():
                self.run.statistics.notes += fresh
                self.events.append(fixture)
            case Merchant() | Stairs():
                self.events.append(fixture)
        if fresh and isinstance(fixture, Door | Chest | Note):
            self.floor_state.opened.append(cell)

    def _meet(self, enemy: MapEnemy, opening: Opening | None) -> None:
        self.events.append(EnemyMet(enemy, opening or self.content.encounters[enemy.spawn.encounter].opening))

    def _heroes_turn(self) -> None:
        fresh = self.leader.cell not in self.floor_state.walked
        if fresh:
            self.floor_state.walked.append(self.leader.cell)
        for hero, walker in zip(self.party.heroes, self.party_walkers, strict=True):
            if not (fresh or hero.effects):
                continue
            if step_effects.bleeds(self.content, hero):
                self._leave_blood(walker.came_from)
            festering, who = step_effects.festers(self.content, hero), self.party.participant(hero)
            if hero.effects or "turn" in self.party.fighter(hero).traits.triggers:  # Gear acts on new ground.
                self._apply_effects(hero, who, "party", walker)
            if fresh:
                step_effects.refresh(self.content, hero, who.spec, len(self.floor_state.walked) - 1, festering)

    def _enemies_turn(self) -> None:
        for enemy in list(self.enemies):
            survivors = self.floor_state.survivors.get(enemy.spawn.key, [])
            seen = self.in_sight(enemy.cell)
            for survivor in (each for each in survivors if each.effects):
                self._apply_effects(survivor, self._as_participant(survivor), "enemy", enemy)
                survivor.died_unseen = survivor.life == 0 and not seen
            if survivors and not any(each.life for each in survivors):
                rewards.drop_at_corpse(self.party, enemy, survivors)
                self.mark_beaten(enemy)
                if seen:
                    self.events.append(EnemyDied(enemy))

    def _as_participant(self, survivor: Survivor) -> Participant:
        kind = self.content.fighters[survivor.id]
        kind = replace(kind, life=max(kind.life, survivor.life))  # A hard game gives enemies more than their due.
        return participant(survivor.id, kind, survivor, survivor.phase)

    def _apply_effects(self, condition: Condition, who: Participant, side: Side, walker: Walker) -> None:
        fighter, entries = step_effects.take_turn(self.content, who, side, self.run.seed + self.run.statistics.steps)
        copy_condition(condition, fighter)
        self.run.statistics.blood += fighter.blood_spilled
        if self.in_sight(walker.cell):
            self.events += [LifeChanged(walker, entry.life) for entry in entries]

    def _run_off(self, creature: FleeingCreature, runner: Walker) -> None:
        """Each of a fleeing creature's own steps is a turn of its wound."""
        steps = self.floor_state.fleeing_creatures.get(creature.key, 0)
        if steps + 1 < len(creature.route):
            if steps == 0:
                self.events.append("bolted")
            if steps < creature.turns and self.content.effects[creature.effect].bleeds:
                self._leave_blood(runner.cell)
            runner.move(creature.route[steps + 1], self.now, self.content.walking.quarry_pace)
            self.floor_state.fleeing_creatures[creature.key] = steps + 1

    def _leave_blood(self, cell: Cell) -> None:
        covered = cell in self.floor_state.corpses.values() or self.inventory.pile_at(cell)
        if not covered and cell not in self.floor_state.blood:
            self.floor_state.blood.append(cell)
