"""The triggers that `counter = 50` and `cover = 100` stand for."""

from functools import cache

from game.rules.spec.conditions import MoveFilter
from game.rules.spec.operations import Operation
from game.rules.spec.triggers import Trigger

COUNTER = "counter"  # The trigger's name, and that of the move among the commands which it uses.
COVER = "cover"


@cache
def counter_trigger(chance: int) -> Trigger:
    strike_back = Operation(do="use", skill=COUNTER)
    leap = MoveFilter(melee=True, hostile=True)
    return Trigger(on="attacked", by=leap, whom="other", chance=chance, stance=True, do=(strike_back,))


@cache
def cover_trigger(chance: int) -> Trigger:
    step_in = Operation(do="redirect", steps="cover", steps_after="uncover")
    blow = MoveFilter(aimed=True, hurts=True, hostile=True)
    return Trigger(on="targeted", of="ally", by=blow, chance=chance, stance=True, do=(step_in,))
