"""Everything that decides what happens next. The queue is no part of it, so looking ahead needs only this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter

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


@dataclass(slots=True, eq=False, repr=False)
class BattleState:
    ruleset: Ruleset
    setup: Setup
    dice: Dice
    bag: Bag
    least_life: int = 0  # What no damage takes from a hero. On the map, it is above 0.
    roster: Roster = field(default_factory=Roster)

    clock: int = 0  # The gauge clock: ticks that were not held.
    # In order. One that has been overtaken may stay, and rings for nobody.
    alarms: list[Alarm] = field(default_factory=list)
    outcome: Outcome | None = None
    actions: int = 0
    size: int = 0  # Turns, steps and entries so far.
    prompts: int = 0  # How many the fighters have had.

    fired: Mapping[str, int] = field(default_factory=dict)  # How often each of the encounter's and shared triggers has.
    # Occasions to which somebody other than the subject has ever listened. For the rest, only the subject is asked.
    overheard: frozenset[Occasion] = frozenset()
    announces_action_ends: bool = False  # Not until somebody has listened for one.
    periods: frozenset[int] = frozenset()  # Each `every` among the triggers.
    conditional_intents: bool = False  # Whether a move with a `when` or a `whose` has ever been intended.

    declares_intents: bool = True  # Not in a fork that looks ahead, which plays out only those already declared.
    intents_consulted: bool = False  # Whether a condition has asked about one, since such a fork was made.

    def copy(self) -> "BattleState":
        twin = BattleState(*_all_fields(self))
        twin.roster = self.roster.copy()
        twin.bag = self.bag.copy()
        twin.alarms = self.alarms.copy()
        return twin

    def copy_to_look_ahead(self) -> "BattleState":
        twin = self.copy()
        twin.declares_intents = twin.intents_consulted = False
        return twin

    def consult_intent(self, fighter: Fighter) -> Intent | None:
        self.intents_consulted = True
        return fighter.intent

    def advance(self, ticks: int) -> None:
        self.clock += ticks


_all_fields = attrgetter(*(each.name for each in fields(BattleState)))
