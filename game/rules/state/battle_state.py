"""Everything that decides what happens next. The queue is no part of it, so looking ahead needs only this."""

from collections.abc import Mapping
from typing import Self

from game.rules.protocol.events import Outcome
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Setup
from game.rules.spec.triggers import Occasion
from game.rules.state.alarm import Alarm
from game.rules.state.bag import Bag
from game.rules.state.dice import Dice
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent
from game.rules.state.roster import Roster


class BattleState:
    def __init__(self, ruleset: Ruleset, setup: Setup, dice: Dice, least_life: int = 0) -> None:
        self.ruleset = ruleset
        self.setup = setup
        self.dice = dice
        self.roster = Roster()
        self.bag = Bag(ruleset, setup.bag)

        self.clock = 0  # The gauge clock: ticks that were not held.
        self.alarms: list[Alarm] = []  # In order. One that has been overtaken may stay, and rings for nobody.
        self.outcome: Outcome | None = None
        self.actions = 0
        self.size = 0  # Turns, steps and entries so far.
        self.prompts = 0  # The sum of the fighters' own.

        self.fired: Mapping[str, int] = {}  # How often each of the encounter's and shared triggers has.
        # Occasions to which somebody other than the subject has ever listened. For the rest, only the subject is asked.
        self.overheard: frozenset[Occasion] = frozenset()
        self.announces_action_ends = False  # Not until somebody has listened for one.
        self.periods: frozenset[int] = frozenset()  # Each `every` among the triggers.
        self.conditional_intents = False  # Whether a move with a `when` or a `whose` has ever been intended.

        self.declares_intents = True  # Not in a fork that looks ahead, which plays out only those already declared.
        self.intents_consulted = False  # Whether a condition has asked about one, since such a fork was made.
        self.least_life = least_life  # What no damage takes from a hero. On the map, it is above 0.

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.roster = self.roster.copy()
        twin.bag = self.bag.copy()
        twin.alarms = self.alarms.copy()
        return twin

    def copy_to_look_ahead(self) -> Self:
        twin = self.copy()
        twin.declares_intents = twin.intents_consulted = False
        return twin

    def consult_intent(self, fighter: Fighter) -> Intent | None:
        self.intents_consulted = True
        return fighter.intent

    def advance(self, ticks: int) -> None:
        self.clock += ticks
