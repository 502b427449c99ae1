"""Triggers as data: on an occasion, when a condition holds, do these operations. Every reaction is one of these.

Fighters, gear, effects and encounters all have a `triggers` list, so a new reaction needs no code:

    triggers = [{ on = "hit_taken", do = [{ do = "apply", effect = "haste" }] }]
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from game.rules.spec.bounds import Chance, EffectId, Within
from game.rules.spec.conditions import ALWAYS, ANY_MOVE, Condition, MoveFilter, Pick
from game.rules.spec.operations import Operation, Whom

Occasion = Literal[
    "battle_start",
    "turn",
    "time",
    "intent",
    "windup",
    "acted",
    "targeted",
    "attacked",
    "hit_dealt",
    "hit_taken",
    "hurt",
    "healed",
    "cancelled",
    "broken",
    "life_below",
    "would_fall",
    "fell",
    "revived",
    "effect_start",
    "effect_end",
]

# What each occasion means, who the `other` fighter is, and what `amount` is in a formula.
OCCASIONS: dict[Occasion, tuple[str, str, str]] = {
    "battle_start": ("They enter the battle, as it opens or when summoned.", "", ""),
    "turn": ("Their gauge has filled.", "", ""),
    "time": ("Another `every` ticks of the battle have passed.", "", ""),
    "intent": (
        "They declared an intent on the tick before.",
        "the foe from whom it would take the greatest share of life, if it came now",
        "the life that it would take from that foe",
    ),
    "windup": ("They start to wind up.", "its target", ""),
    "acted": ("They have performed a move.", "its target", ""),
    "targeted": ("A move is about to reach them.", "its user", ""),
    "attacked": ("A move has reached them and is over, hit or miss.", "its user", ""),
    "hit_dealt": ("One of their hits has landed.", "its target", "the life taken"),
    "hit_taken": ("A hit has landed on them.", "the attacker", "the life taken"),
    "hurt": ("They have lost life, to anything.", "whoever caused it", "the life lost"),
    "healed": ("They have gained life.", "the healer", "the life gained"),
    "cancelled": ("Their wind-up has been cancelled.", "the canceller", ""),
    "broken": ("They have been broken.", "the attacker", ""),
    "life_below": ("Their life has just gone under `below` percent.", "whoever caused it", ""),
    "would_fall": (
        "Damage would fell them. If the trigger fires, they keep 1 life.",
        "whoever caused it",
        "the damage",
    ),
    "fell": ("They have fallen.", "the killer", ""),
    "revived": ("They have risen again.", "the reviver", ""),
    "effect_start": ("An effect has taken hold on them.", "whoever applied it", ""),
    "effect_end": ("An effect on them has run out. A cure is not this.", "", ""),
}
WITH_A_MOVE = ("intent", "windup", "acted", "targeted", "attacked", "hit_dealt", "hit_taken", "cancelled", "broken")

THIS_EFFECT = ""  # As a trigger's `effect`: the one that grants the trigger.
MOST_TRIGGER_DEPTH = 8  # Triggers set off by triggers.
MOST_FIRINGS = 1_000  # In one action.


@dataclass(frozen=True, kw_only=True)
class Trigger:
    """Its owner is the `user` of its operations. The `subject` is the fighter to whom the occasion happened."""

    on: Occasion
    """The occasion."""
    of: Literal["self", "ally", "foe", "anyone"] = "self"
    """Who the subject may be. An `ally` is anybody else on the owner's side."""
    by: MoveFilter = ANY_MOVE
    """What must hold of the move behind the occasion."""
    when: Condition = ALWAYS
    """What must hold of the owner."""
    whom: Whom = "self"
    """Whom the operations are done to."""
    whose: Condition = ALWAYS
    """What must hold of them. If it holds of none, the trigger does not fire."""
    pick: Pick | None = None
    """Do them to just one."""
    chance: Chance = 100
    """The chance that it fires."""
    times: Annotated[int, Within(1, 999)] | None = None
    """How often it can fire in one battle."""
    stance: bool = False
    """It is passed over while its owner is stunned, broken, winding up, or has `most_reactions` still to play."""
    below: Annotated[int, Within(0, 100)] | None = None
    """For `life_below`, the percentage."""
    every: Annotated[int, Within(30, 216_000)] | None = None
    """For `time`, the ticks between firings, counted from the battle's start. Held ticks do not count."""
    effect: EffectId | None = None
    """For `effect_start` and `effect_end`, the effect; any if left out."""
    do: Annotated[tuple[Operation, ...], Within(1, 16)]
    """The operations, in order."""

    def __post_init__(self) -> None:
        for name, occasion in (("below", "life_below"), ("every", "time")):
            given = getattr(self, name) is not None
            if given and self.on != occasion:
                raise ValueError(f'`{name}` goes only with on = "{occasion}"')
            if self.on == occasion and not given:
                raise ValueError(f'on = "{occasion}" needs `{name}`')
        if self.effect is not None and self.on not in ("effect_start", "effect_end"):
            raise ValueError('`effect` goes only with on = "effect_start" or "effect_end"')
        if self.by.tests and self.on not in WITH_A_MOVE:
            raise ValueError(f'there is no move behind "{self.on}" for `by` to test')
        if self.on != "targeted" and any(operation.do == "redirect" for operation in self.do):
            raise ValueError('`redirect` goes only with on = "targeted"')

    @cached_property
    def plays_steps(self) -> bool:
        return any(operation.do in ("use", "say") for operation in self.do)

    @cached_property
    def summary(self) -> str:
        """Why it fires, much as its designer typed it."""
        given = {"of": self.of != "self" and self.of, "below": self.below, "every": self.every, "effect": self.effect}
        tests = {"by": str(self.by), "when": str(self.when), "whose": str(self.whose)}
        return "; ".join([self.on, *(f"{word} {value}" for word, value in (given | tests).items() if value)])


Triggers = Annotated[tuple[Trigger, ...], Within(0, 16)]
# A trigger with the name under which it is kept from provoking itself.
NamedTrigger = tuple[str, Trigger]
