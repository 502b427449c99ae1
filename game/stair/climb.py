"""A run of the Stair as a state machine: `state.phase` says what is being asked, and `options` the answers.

    map → fight → reward → map …      a fight may go to defeat, and from there back to fight, or to lost
    map → merchant or lantern → map   the last boss goes to won
    map → event → result → map, reward or fight

In a fight, play `battle()` and hand it to `record_fight`. In any other phase, `choose` one of the `options()`.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from game.choosers.match import Match
from game.choosers.record import Record
from game.packs.content import Content
from game.packs.setups import build_setup
from game.packs.stair import Act, FightKind, Result
from game.rules.battle import Battle
from game.rules.report.listener import Listener
from game.rules.spec.bounds import MOST_FIGHTERS
from game.rules.spec.moves import GEAR_SLOTS
from game.rules.spec.setup import Setup
from game.rules.state.dice import FRESH_SEEDS
from game.stair import events, offers
from game.stair.act_map import acts_in_order, draw_map
from game.stair.draws import Draws
from game.stair.party import StairParty, rules_in_force
from game.stair.state import Fight, Option, Spoils, StairState
from game.world.fights import keep_hero
from game.world.inventory import Inventory
from game.world.run import Hero, Run

LEAVE, REST, REWIND, GIVE_UP = Option("leave"), Option("rest"), Option("rewind"), Option("give_up")


def heroes_on_offer(content: Content) -> list[str]:
    return [name for name, hero in content.stair_heroes.items() if hero.offered and name in content.fighters]


def highest_level(content: Content) -> int:
    return max((rule.level for rule in content.stair_levels.values()), default=1)


class Climb:
    def __init__(self, content: Content, state: StairState) -> None:
        """For a state from a save, first ask `saves.missing_ids`."""
        self.content, self.state = content, state
        self.party = StairParty(content, state)
        self.inventory = Inventory(self.party)

    @classmethod
    def begin(cls, content: Content, seed: int, heroes: Sequence[str], level: int = 1) -> Self:
        """Raises ValueError for a party or a level that the Stair does not have."""
        stair, offered = content.stair, heroes_on_offer(content)
        size = min(stair.party_size, len(offered))
        if not heroes or len(heroes) != size or len(set(heroes) & set(offered)) != size:
            raise ValueError(f"A run takes {size} different heroes from: {', '.join(offered)}.")
        if not 1 <= level <= highest_level(content):
            raise ValueError(f"The Stair's levels are 1 to {highest_level(content)}.")
        bag = {goods: count for goods, count in stair.bag.items() if count}
        # What the bag has no room for lies in the room, which is the one cell of a floor with no name.
        run = Run(seed=seed, heroes=[_recruit(content, name) for name in heroes], floor="", at=(0, 0), bag=bag)
        run.gold = stair.gold
        climb = cls(content, StairState(run=run, level=level, map=draw_map(content, seed, acts_in_order(content)[0])))
        relics = [relic for name in heroes for relic in content.stair_heroes[name].relics]
        relics += [relic for rule in rules_in_force(content, level).values() for relic in rule.relics]
        for relic in relics:
            climb.party.take_relic(relic)
        climb._grow()
        return climb

    @property
    def act(self) -> Act:
        return self.content.stair_acts[self.state.map.act]

    @property
    def event(self) -> str:
        """In the phases `event` and `result`, its id."""
        return self.state.seen_events[-1]

    @property
    def result(self) -> Result:
        """In the phase `result`, what came of the answer."""
        choice = self.content.stair_events[self.event].choices[self.state.answer]
        return choice.failure if self.state.failed else choice.result

    @property
    def goods(self) -> list[str]:
        """What this act's merchants sell without limit, less gear that nobody here can wear."""
        sold = [name for name, is_sold in self.act.goods.items() if is_sold]
        fits = self.inventory.fits
        return [name for name in sold if name in self.content.items or any(fits(h, name) for h in self.party.heroes)]

    def options(self) -> list[Option]:
        state, party = self.state, self.party
        match state.phase:
            case "map":
                exits = state.room.exits if state.room else range(len(state.map.rows[0]))
                return [Option("room", room=index) for index in exits]
            case "defeat":
                return [REWIND, GIVE_UP]
            case "reward":
                return [*state.offers, LEAVE]
            case "merchant":
                return [*(offers.priced(party, offer) for offer in state.offers), *map(self._ware, self.goods), LEAVE]
            case "lantern":
                return [REST, *offers.upgrades(party)]
            case "event":
                return events.answers(party, self.content.stair_events[self.event])
            case "result":
                return [LEAVE]
        return []

    def choose(self, option: Option) -> None:
        """Raises ValueError for one that is not open, and changes nothing."""
        if not option.open or option not in self.options():
            raise ValueError(f"{option} is not open in the phase {self.state.phase}")
        state = self.state
        match option.kind:
            case "room":
                self._enter(option.room)
            case "rewind":
                self.rewind(0)
            case "give_up":
                self.abandon()
            case "answer":
                self._answer(option)
            case "leave" if state.phase == "result":
                self._follow_result()
            case "goods":
                self.inventory.buy(option.id)
            case "skill" | "relic" if state.phase == "merchant":
                state.run.gold -= option.price
                state.offers.remove(replace(option, price=0))
                self._take(option)
            case _:
                self._take(option)
                self._leave_room()

    def abandon(self) -> None:
        self.state.abandon()

    def setup(self) -> Setup:
        state, fight = self.state, self._fight
        setup = build_setup(self.content, fight.encounter, self._draws("fight").roll(FRESH_SEEDS))
        rules = [rule for rule in rules_in_force(self.content, state.level).values() if fight.kind in rule.fights]
        relics = tuple(relic for rule in rules for relic in rule.enemy_relics)
        room_for_enemies = MOST_FIGHTERS - len(self.party.heroes) - len(setup.guests)
        return replace(
            setup,
            party=tuple(self.party.participant(hero) for hero in self.party.heroes),
            enemies=tuple(replace(enemy, relics=relics) for enemy in setup.enemies[:room_for_enemies]),
            triggers=(*setup.triggers, *(trigger for rule in rules for trigger in rule.triggers)),
            bag=dict(state.run.bag),
            upgraded=tuple(state.upgraded),
            can_flee=False,
        )

    def battle(self, listener: Listener | None = None) -> Battle:
        """The fight as it stood when it was last recorded or rewound."""
        battle, record = Battle(self.content, self.setup(), listener), Record(self._fight.inputs)
        record.choose(battle)
        Match(battle, [record]).skip(self._fight.tick)
        self._fight.inputs = tuple(battle.inputs)  # They differ only if the content has changed under a save.
        return battle

    def record_fight(self, battle: Battle) -> None:
        """Note how far the fight has come and, if it is decided, what came of it.

        Call it, and save, after each order and as soon as there is an outcome: then quitting undoes nothing.
        """
        fight, state = self._fight, self.state
        if state.phase != "fight" or tuple(battle.inputs[: len(fight.inputs)]) != fight.inputs:
            raise ValueError("orders can be taken back only by `rewind`")
        fight.tick, fight.inputs = battle.tick, tuple(battle.inputs)
        if battle.outcome is None:
            return
        state.run.statistics.ticks += battle.tick
        if battle.outcome in ("victory", "fled"):
            self._survive(battle)
            return
        state.run.statistics.defeats += 1
        state.phase = "defeat"
        if not self.party.rewinds:
            self.abandon()

    def rewind(self, tick: int) -> None:
        """Spend a rewind, in a fight or after a defeat. `battle()` then stands at that tick, before its orders."""
        fight = self._fight
        if not self.party.rewinds:
            raise ValueError("no rewind is left")
        self.state.rewinds_spent += 1
        fight.tick = max(0, tick)
        fight.inputs = tuple(each for each in fight.inputs if each.tick < tick)
        self.state.phase = "fight"

    @property
    def _fight(self) -> Fight:
        if self.state.fight is None:
            raise ValueError("there is no fight under way")
        return self.state.fight

    def _draws(self, purpose: str) -> Draws:
        return Draws(self.state.run.seed, purpose, self.state.map.act, *self.state.path[-1:], len(self.state.path))

    def _ware(self, goods: str) -> Option:
        price = self.inventory.price(goods)
        return Option("goods", goods, price=price, open=price <= self.state.run.gold and self.inventory.has_room(goods))

    def _enter(self, index: int) -> None:
        state = self.state
        state.path.append(index)
        state.spoils = Spoils()
        state.run.floors.clear()
        assert state.room
        match state.room.kind:
            case "merchant":
                state.phase, state.offers = "merchant", offers.stock(self.party, self._draws("offers"))
            case "event" if possible := events.possible(self.party):
                state.seen_events.append(self._draws("event").fresh(possible, state.seen_events))
                state.phase, state.answer, state.failed = "event", "", False
            case "lantern" | "event":
                state.phase = "lantern"
            case "boss":
                self._start_fight(state.map.boss, "boss")
            case kind:
                self._start_fight(self._draws("encounter").fresh(self.act.encounters[kind], state.seen), kind)

    def _start_fight(self, encounter: str, kind: FightKind) -> None:
        self.state.seen.append(encounter)
        self.state.phase, self.state.fight = "fight", Fight(encounter=encounter, kind=kind)

    def _survive(self, battle: Battle) -> None:
        state, party, kind = self.state, self.party, self._fight.kind
        run, perks, won = state.run, party.perks, battle.outcome == "victory"
        for hero, fighter in zip(party.heroes, battle.fighters, strict=False):
            keep_hero(self.content, hero, fighter)
            hero.effects = ()  # There is no walk on which they could wear off.
            hero.life = hero.life or max(1, fighter.spec.life * self.content.campaign.rise_percent // 100)
        run.bag = dict(battle.state.bag.counts)
        run.statistics.victories += won
        run.statistics.felled += sum(each.side == "enemy" and each.will_be_dead for each in battle.fighters)
        party.recover(perks.heal, perks.mana)
        state.fight = None
        if kind == "boss" and self._next_act() is None:
            state.phase = "won"
            return
        gold, experience = self.act.gold.get(kind, 0) * perks.gold // 100 if won else 0, run.experience
        self.inventory.receive((), gold)
        self._grow()
        state.spoils = Spoils(gold=gold, experience=run.experience - experience)
        kinds = self.content.stair.offers.get(kind, {})
        state.phase, state.offers = "reward", offers.rewards(party, self._draws("offers"), kinds) if won else []

    def _grow(self) -> None:
        """To the level for the room after this one."""
        act, climbed, rows = self.act, len(self.state.path), len(self.state.map.rows)
        if climbed == rows and (following := self._next_act()):
            self.party.grow_to(self.content.stair_acts[following].first_level)
        else:
            # Rounded up, since levels come only with victories and the last rooms before a boss hold none.
            levels = -(-(act.boss_level - act.first_level) * max(0, climbed - 1) // max(1, rows - 2))
            self.party.grow_to(act.first_level + levels)

    def _answer(self, option: Option) -> None:
        state, choice = self.state, self.content.stair_events[self.event].choices[option.id]
        state.run.gold -= option.price
        state.phase, state.answer = "result", option.id
        state.failed = self._draws(f"chance of {option.id}").roll(100) >= choice.chance
        state.spoils = events.apply(self.party, self.result, self._draws("gift"))

    def _follow_result(self) -> None:
        state, result = self.state, self.result
        state.spoils = Spoils()
        if result.fight:
            self._start_fight(result.fight, "elite")
        elif result.offer == "upgrade":
            state.phase, state.offers = "reward", offers.upgrades(self.party)
        elif result.offer:
            state.phase, state.offers = "reward", offers.rewards(self.party, self._draws("offers"), {result.offer: 1})
        else:
            self._leave_room()

    def _take(self, option: Option) -> None:
        party = self.party
        match option.kind:
            case "skill":
                party.hero(option.hero).learnt.append(option.id)
            case "relic":
                party.take_relic(option.id)
            case "upgrade":
                party.upgrade(option.id)
            case "rest":
                party.recover(party.perks.rest, party.perks.rest)

    def _next_act(self) -> str | None:
        acts, here = self.content.stair_acts, (self.act.order, self.state.map.act)
        return next((name for name in acts_in_order(self.content) if (acts[name].order, name) > here), None)

    def _leave_room(self) -> None:
        state = self.state
        state.phase, state.offers = "map", []
        if len(state.path) == len(state.map.rows) - 1:
            self.party.grow_to(self.act.boss_level)  # Even by a way up that had too few fights for it.
        elif len(state.path) == len(state.map.rows):
            if following := self._next_act():
                self.party.recover(self.party.perks.between_acts, self.party.perks.between_acts)
                state.map, state.path = draw_map(self.content, state.run.seed, following), []
            else:
                state.phase = "won"


def _recruit(content: Content, name: str) -> Hero:
    kind, learnt = content.fighters[name], list(content.stair_heroes[name].skills)
    gear: dict[str, Any] = {slot: getattr(kind, slot) for slot in GEAR_SLOTS}
    return Hero(id=name, life=kind.life, mana=kind.mana, learnt=learnt, **gear)
