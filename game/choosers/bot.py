"""A bot plays one side: it notices who can act, takes time to react, and asks a policy what to do."""

from collections.abc import Callable

from game.rules.battle import Battle
from game.rules.commands import Command
from game.rules.dice import Dice
from game.rules.fighter import Fighter
from game.rules.protocol.events import Side

# A policy returns a command that the battle will take, or None to bank until the fighter is next prompted.
Policy = Callable[[Battle, Fighter, Dice], Command | None]


class Bot:
    def __init__(self, battle: Battle, side: Side, policy: Policy, dice: Dice) -> None:
        """It has dice of its own, since a replay runs the battle's dice but no bots."""
        self._side = side
        self._policy = policy
        self._dice = dice
        self._reaction = battle.ruleset.numbers.reaction_ticks if side == "party" else 0
        # A bot may take over in mid-fight, from a player or a record.
        self._noticed = len(battle.prompts)
        self._due = {
            one.slot: battle.tick + self._reaction for one in battle.fighters if one.side == side and one.ready
        }

    def next_tick(self, battle: Battle) -> int | None:
        self._notice(battle)
        return min(self._due.values()) if self._due else None

    def choose(self, battle: Battle) -> None:
        self._notice(battle)
        if not self._due:
            return
        for slot in sorted(self._due):
            if self._due[slot] > battle.tick:
                continue
            del self._due[slot]
            fighter = battle.fighters[slot]
            if fighter.ready and not battle.outcome and (command := self._policy(battle, fighter, self._dice)):
                battle.submit(command)
                if fighter.ready:
                    self._due[slot] = battle.tick + self._reaction

    def _notice(self, battle: Battle) -> None:
        prompts = battle.prompts
        while self._noticed < len(prompts):
            tick, fighter = prompts[self._noticed]
            self._noticed += 1
            if fighter.side == self._side:
                self._due.setdefault(fighter.slot, tick + self._reaction)
