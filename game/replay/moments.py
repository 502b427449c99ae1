"""The party's decisions in a recorded battle, each with the battle as it stood. No events are made on the way."""

from collections import deque
from dataclasses import dataclass, replace

from game.replay.replay import Replay
from game.rules.battle import Battle
from game.rules.protocol.commands import Command
from game.rules.spec.ruleset import Ruleset


@dataclass(frozen=True, eq=False)
class Moment:
    battle: Battle  # On the tick of the decision, before it was made. Fork it to play on.
    hero: int
    orders: tuple[Command, ...]  # All that were given on that tick. There are none if the hero's turn went by.

    @property
    def tick(self) -> int:
        return self.battle.tick

    @property
    def eve(self) -> int:
        """The tick to take over at, so that the first order is given on this moment's own."""
        return self.tick - 1

    @property
    def nobody_lost(self) -> bool:
        """Whether every hero who came in alive will still be."""
        came = self.battle.setup.party
        return all(hero.life or entered.life == 0 for hero, entered in zip(self.battle.fighters, came, strict=False))


def moments_of(ruleset: Ruleset, replay: Replay) -> list[Moment]:
    """In order, and one for a tick at most. Raises CannotRerun."""
    battle, inputs = Battle(ruleset, replay.setup), deque(replay.inputs)
    ordered: dict[int, Moment] = {}
    waited: list[Moment] = []
    waiting: dict[int, Moment] = {}  # By hero: a chance to act that they have not taken yet.
    prompts = {hero.number: len(hero.prompted_at) for hero in battle.state.roster.heroes}
    while not battle.outcome:
        while inputs and inputs[0].tick <= battle.tick:
            order = inputs.popleft().order
            if isinstance(order, Command) and not battle.refusal(order):
                waiting.pop(order.actor, None)
                moment = ordered.get(battle.tick) or Moment(battle.fork(), order.actor, ())
                ordered[battle.tick] = replace(moment, orders=(*moment.orders, order))
            battle.submit(order)
        for hero in battle.state.roster.heroes:
            if len(hero.prompted_at) != prompts[hero.number] and hero.ready:
                if hero.number in waiting:
                    waited.append(waiting[hero.number])
                later = battle.fork()
                later.advance()
                waiting[hero.number] = Moment(later, hero.number, ())
            prompts[hero.number] = len(hero.prompted_at)
        if battle.tick >= replay.last_tick:
            break
        battle.skip(min(inputs[0].tick, replay.last_tick) if inputs else replay.last_tick)
    passed = {
        each.tick: each
        for each in (*waited, *waiting.values())
        if each.battle.fighters[each.hero].ready and not each.battle.outcome
    }
    return [moment for _, moment in sorted((passed | ordered).items())]
