"""Telling foresight as events. It looks ahead when something has changed, and tells only what differs."""

from collections.abc import Mapping

from game.rules.foresight import Blow, look_ahead
from game.rules.protocol import events as ev
from game.rules.protocol.commands import Command
from game.rules.state.battle_state import BattleState

# The life left, the time of a fall, the coming turns, and what effects will do on them.
_Fate = tuple[int, int | None, tuple[int, ...], tuple[ev.ForeseenUpkeep, ...]]


class ForesightEvents:
    def __init__(self) -> None:
        self.incomplete = False  # An intent lies past the horizon, so the mere passing of time can bring news.
        self.depends_on_intents = False  # So the mere declaring of one can, even for a blow on the same tick.
        self._blows: dict[int, Blow] = {}
        self._fates: dict[int, _Fate] = {}

    def copy(self) -> "ForesightEvents":
        twin = ForesightEvents()
        twin.incomplete, twin.depends_on_intents = self.incomplete, self.depends_on_intents
        twin._blows, twin._fates = self._blows.copy(), self._fates.copy()
        return twin

    def forget(self, fighter: int) -> None:
        """Their intent is over, so whatever is foreseen of their next is news."""
        self._blows.pop(fighter, None)

    def tell(self, tick: int, state: BattleState, order: Command | None, declared: Mapping[int, str]) -> list[ev.Event]:
        """A change is put down to the order or, with none, to the soonest of the intents that have been declared."""
        future = look_ahead(state)
        soonest = next((number for number in (*future.blows, *declared) if number in declared), None)
        self.depends_on_intents = future.end.intents_consulted
        fighters = state.roster.fighters
        events: list[ev.Event] = []
        self.incomplete = any(blow.due is None and not blow.stopped for blow in future.blows.values())
        for number, blow in future.blows.items():
            if number < len(fighters) and fighters[number].follows_tactics and self._blows.get(number) != blow:
                self._blows[number] = blow
                # Those who are yet to be summoned have no number that an event could mention.
                targets = tuple(target for target in blow.targets if target < len(fighters))
                changes = tuple(change for change in blow.changes if change.fighter < len(fighters))
                cause = number if number in declared else soonest
                by, move = (order.actor, order.name) if order else (cause, "" if cause is None else declared[cause])
                events.append(ev.Foreseen(tick, number, blow.move, targets, changes, blow.due, blow.stopped, by, move))
        for fighter in fighters:
            number = fighter.number
            life, falls = future.life[number], future.falls.get(number)
            turns, upkeep = future.turns.get(number, ()), future.upkeep.get(number, ())
            before, fate = self._fates.get(number), (life, falls, turns, upkeep)
            if fate != before:
                self._fates[number] = fate
                spared = before is not None and before[1] is not None and falls is None and life > 0
                averted = (
                    order is not None and spared and fighter.side == "party" and state.outcome in (None, "victory")
                )
                events.append(ev.ForeseenLife(tick, number, life, falls, turns, averted, upkeep))
        return events
