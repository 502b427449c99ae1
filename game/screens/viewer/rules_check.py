"""Whether a replay still matches the rules, and so how late it can be taken over."""

from dataclasses import dataclass

from game.replay.replay import CannotRerun, Obstacle, Replay
from game.replay.resimulate import first_difference, run_to
from game.rules.protocol.events import Committed
from game.rules.spec.ruleset import Ruleset


@dataclass(frozen=True)
class RulesCheck:
    differs_at: int | None  # The first tick on which today's rules give other events.
    last_chance: int  # The last tick that can be taken over, or -1 if there is none.
    obstacle: Obstacle | None = None  # Why it cannot be run again at all.


def check_against_rules(ruleset: Ruleset, replay: Replay) -> RulesCheck:
    try:
        difference = first_difference(ruleset, replay)
    except CannotRerun as error:
        return RulesCheck(None, -1, error.obstacle)
    last_chance = difference.tick - 1 if difference else replay.last_tick
    if last_chance >= 0:
        battle, recorder = run_to(ruleset, replay, last_chance)
        if battle.outcome:  # Nothing is ordered or committed after whatever decided it.
            commits = [event.tick for event in recorder.events if isinstance(event, Committed)]
            last_chance = max(commits + [taken.tick for taken in battle.inputs]) - 1
    return RulesCheck(difference.tick if difference else None, last_chance)
