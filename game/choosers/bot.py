"""A bot plays one side: it notices who can act, takes time to react, and asks a policy what to do."""

from collections.abc import Callable
from copy import copy
from typing import Self

from game.choosers.match import Chooser
from game.rules.battle import NEVER, Battle
from game.rules.protocol.commands import Command
from game.rules.protocol.events import Side
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter

# A policy returns a command that the battle will take, or None to bank until the fighter is next prompted.
Policy = Callable[[Battle, Fighter], Command | None]


class Bot(Chooser):
    """It keeps time by the gauge clock, and acts only as that moves on, so no hold changes what it does."""

    def __init__(self, battle: Battle, policy: Policy, side: Side = "party") -> None:
        self._side = side
        self._policy = policy
        self.reaction = battle.ruleset.numbers.reaction_ticks if side == "party" else 0
        self._clock = battle.clock
        self._all_prompts = battle.state.prompts
        self._prompts = {fighter.number: len(fighter.prompted_at) for fighter in battle.fighters}  # Those noticed.
        # A bot may take over in mid-fight, from a player or a record.
        ready = [fighter.number for fighter in battle.fighters if fighter.side == side and fighter.ready]
        self._due = dict.fromkeys(ready, battle.clock + self.reaction)

    def fork(self) -> Self:
        twin = copy(self)
        twin._prompts, twin._due = self._prompts.copy(), self._due.copy()
        return twin

    def next_tick(self, battle: Battle) -> int:
        return NEVER

    def next_clock(self, battle: Battle) -> int:
        if battle.state.prompts > self._all_prompts:
            self._notice(battle.state)
        return min(self._due.values()) if self._due else NEVER

    def choose(self, battle: Battle) -> None:
        state = battle.state
        if state.prompts > self._all_prompts:
            self._notice(state)
        if state.clock > self._clock:
            self._clock = state.clock
            self._give_orders(battle)

    def _give_orders(self, battle: Battle) -> None:
        state = battle.state
        for number in sorted(self._due):
            if self._due[number] > state.clock:
                continue
            del self._due[number]
            fighter = state.roster.fighters[number]
            if fighter.ready and not state.outcome and (command := self._policy(battle, fighter)):
                battle.submit(command)
                if fighter.ready:
                    self._due[number] = state.clock + self.reaction

    def _notice(self, state: BattleState) -> None:
        self._all_prompts = state.prompts
        for fighter in state.roster.party if self._side == "party" else state.roster.enemies:
            noticed = self._prompts.get(fighter.number, 0)
            if len(fighter.prompted_at) > noticed:
                self._prompts[fighter.number] = len(fighter.prompted_at)
                self._due.setdefault(fighter.number, fighter.prompted_at[noticed] + self.reaction)
