"""A run of the Stair as a state machine: `state.phase` says what is being asked, and `options` the answers.

    map → fight → reward → map …      a fight may go to defeat, and from there back to fight, or to lost
    map → merchant or lantern → map   the last boss goes to won
    map → event → result → map, reward or fight

In a fight, play `battle()` and hand it to `record_fight`. In any other phase, `choose` one of the `options()`.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from game.packs.content import Content
from game.packs.stair import Act, FightKind, Result
from game.replay.resimulate import rerun
from game.rules.battle import Battle
from game.rules.report.listener import Listener
from game.rules.spec.setup import Setup
from game.stair import events, fights, offers
from game.stair.act_map import act_after, draw_map
from game.stair.new_run import new_state
from game.stair.party import StairParty
from game.stair.state import Fight, Option, Spoils, StairState
from game.world.inventory import Inventory

LEAVE, REST, REWIND, GIVE_UP = Option("leave"), Option("rest"), Option("rewind"), Option("give_up")


class Climb:
    def __init__(self, content: Content, state: StairState) -> None:
        """For a state from a save, first ask `saves.missing_ids`."""
        self.content, self.state = content, state
        self.party = StairParty(content, state)
        self.inventory = Inventory(self.party)
        if state.fight:
            self._restart_fight_if_changed()

    @classmethod
    def begin(cls, content: Content, seed: int, heroes: Sequence[str], level: int = 1) -> Self:
        """Raises ValueError for a party or a level that the Stair does not have."""
        return cls(content, new_state(content, seed, heroes, level))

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
        return fights.setup_for(self.party, self._fight)

    def battle(self, listener: Listener | None = None) -> Battle:
        """The fight as it stood when it was last recorded or rewound."""
        match = rerun(self.content, self.setup(), self._fight.inputs, listener)
        match.skip(self._fight.tick)
        return match.battle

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
        if battle.outcome not in fights.LOST:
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

    def _restart_fight_if_changed(self) -> None:
        """The rules or the content may have changed under a save. Its orders would then make another fight."""
        battle, fight = self.battle(), self._fight
        outcomes = fights.LOST if self.state.phase == "defeat" else (None,)
        if tuple(battle.inputs) != fight.inputs or battle.outcome not in outcomes:
            self.state.phase, fight.tick, fight.inputs = "fight", 0, ()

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
                state.phase, state.offers = "merchant", offers.stock(self.party, state.draws("offers"))
            case "event" if possible := events.possible(self.party):
                state.seen_events.append(state.draws("event").fresh(possible, state.seen_events))
                state.phase, state.answer, state.failed = "event", "", False
            case "lantern" | "event":
                state.phase = "lantern"
            case "boss":
                self._start_fight(state.map.boss, "boss")
            case kind:
                self._start_fight(state.draws("encounter").fresh(self.act.encounters[kind], state.seen), kind)

    def _start_fight(self, encounter: str, kind: FightKind) -> None:
        self.state.seen.append(encounter)
        self.state.phase, self.state.fight = "fight", Fight(encounter=encounter, kind=kind)

    def _survive(self, battle: Battle) -> None:
        state, party, kind = self.state, self.party, self._fight.kind
        run, won = state.run, battle.outcome == "victory"
        fights.carry_over(party, battle)
        state.fight = None
        if kind == "boss" and act_after(self.content, state.map.act) is None:
            state.phase = "won"
            return
        gold = self.act.gold.get(kind, 0) * party.perks.gold // 100 if won else 0
        experience = run.experience
        self.inventory.receive((), gold)
        party.grow_for_next_room()
        state.spoils = Spoils(gold=gold, experience=run.experience - experience)
        kinds = self.content.stair.offers.get(kind, {})
        state.phase, state.offers = "reward", offers.rewards(party, state.draws("offers"), kinds) if won else []

    def _answer(self, option: Option) -> None:
        state, choice = self.state, self.content.stair_events[self.event].choices[option.id]
        state.run.gold -= option.price
        state.phase, state.answer = "result", option.id
        state.failed = state.draws(f"chance of {option.id}").roll(100) >= choice.chance
        state.spoils = events.apply(self.party, self.result, state.draws("gift"))

    def _follow_result(self) -> None:
        state, result = self.state, self.result
        state.spoils = Spoils()
        if result.fight:
            self._start_fight(result.fight, "elite")
        elif result.offer == "upgrade":
            state.phase, state.offers = "reward", offers.upgrades(self.party)
        elif result.offer:
            state.phase, state.offers = "reward", offers.rewards(self.party, state.draws("offers"), {result.offer: 1})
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

    def _leave_room(self) -> None:
        state = self.state
        state.phase, state.offers = "map", []
        if len(state.path) == len(state.map.rows) - 1:
            self.party.grow_to(self.act.boss_level)  # Even by a way up that had too few fights for it.
        elif len(state.path) == len(state.map.rows):
            if following := act_after(self.content, state.map.act):
                self.party.recover(self.party.perks.between_acts, self.party.perks.between_acts)
                state.map, state.path = draw_map(self.content, state.run.seed, following), []
            else:
                state.phase = "won"
