"""Triggers as data: on an occasion, when a condition holds, do these operations. Every reaction is one of these.

Fighters, gear, effects and encounters all have a `triggers` list, so a new reaction needs no code:

    triggers = [{ on = "hit_taken", do = [{ do = "apply", effect = "haste" }] }]
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from game.rules.spec.bounds import Chance, EffectId, Tag, Within
from game.rules.spec.conditions import ALWAYS, ANY_MOVE, Condition, MoveFilter, Pick
from game.rules.spec.derived import HasDerived, derived
from game.rules.spec.formulas import Formula
from game.rules.spec.operations import Operation, Whom, options_among

Occasion = Literal[
    "battle_start",
    "turn",
    "time",
    "intent",
    "windup",
    "acted",
    "action_end",
    "targeted",
    "attacked",
    "would_deal",
    "would_take",
    "would_heal",
    "missed",
    "dodged",
    "hit_dealt",
    "hit_taken",
    "hurt",
    "healed",
    "cancelled",
    "broken",
    "barrier_broken",
    "moved",
    "life_below",
    "would_fall",
    "fell",
    "killed",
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
    "action_end": ("Anybody's move, or anything else that changes a fighter, is over.", "", ""),
    "targeted": ("A move is about to reach them.", "its user", ""),
    "attacked": ("A move has reached them and is over, hit or miss.", "its user", ""),
    "would_deal": (
        "One of their hits is about to land. `becomes` changes it.",
        "its target",
        "the damage, before any barrier",
    ),
    "would_take": (
        "A hit or a `damage` operation is about to hurt them. `becomes` changes it.",
        "whoever causes it",
        "the damage, before any barrier",
    ),
    "would_heal": ("They are about to be healed. `becomes` changes it.", "the healer", "the life offered"),
    "missed": ("One of their hits has missed.", "its target", ""),
    "dodged": ("A hit has missed them.", "the attacker", ""),
    "hit_dealt": ("One of their hits has landed.", "its target", "the life taken"),
    "hit_taken": ("A hit has landed on them.", "the attacker", "the life taken"),
    "hurt": ("They have lost life, to anything.", "whoever caused it", "the life lost"),
    "healed": ("They have gained life.", "the healer", "the life gained"),
    "cancelled": ("Their wind-up has been cancelled.", "the canceller", ""),
    "broken": ("They have been broken.", "the attacker", ""),
    "barrier_broken": ("A hit has used up their barrier.", "the attacker", "what it absorbed of that hit"),
    "moved": ("They have changed row.", "whoever caused it", ""),
    "life_below": ("Their life has just gone under `below` percent.", "whoever caused it", ""),
    "would_fall": (
        "Damage would fell them. If the trigger fires, they keep 1 life.",
        "whoever caused it",
        "the damage",
    ),
    "fell": ("They have fallen. Conditions and formulas still see the effects that they had.", "the killer", ""),
    "killed": ("They have felled somebody else.", "", "the life taken"),
    "revived": ("They have risen again.", "the reviver", ""),
    "effect_start": ("An effect has taken hold on them.", "whoever applied it", ""),
    "effect_end": ("An effect on them has run out. A cure is not this.", "", ""),
}
WITH_A_HIT = ("would_deal", "would_take", "hit_dealt", "hit_taken")
WITH_A_MOVE = (
    *("intent", "windup", "acted", "targeted", "attacked", "cancelled", "broken"),
    *(*WITH_A_HIT, "would_heal", "missed", "dodged", "barrier_broken", "killed"),
)
WITH_AN_EFFECT = ("effect_start", "effect_end")
CHANGEABLE = ("would_deal", "would_take", "would_heal")
PLAY_STEPS = ("use", "use_item", "repeat", "say")  # Operations.

How = Literal["critical", "weak", "resisted", "guarded", "chain"]

# These happen to everybody, so an encounter's triggers hear of them once, and not for each fighter.
FOR_EVERYBODY = ("battle_start", "time", "action_end")
THIS_EFFECT = ""  # As a trigger's `effect`: the one that grants the trigger.
MOST_TRIGGER_DEPTH = 8  # Triggers set off by triggers.
MOST_FIRINGS = 1_000  # In one action.


@dataclass(frozen=True, kw_only=True)
class Trigger(HasDerived):
    """Its owner is the `user` of its operations. The `subject` is the fighter to whom the occasion happened."""

    on: Occasion
    """The occasion."""
    of: Literal["self", "ally", "foe", "anyone"] = "self"
    """Who the subject may be. An `ally` is anybody else on the owner's side."""
    by: MoveFilter = ANY_MOVE
    """What must hold of the move behind the occasion."""
    how: Annotated[tuple[How, ...], Within(0, 5)] = ()
    """For the occasions of a hit: it is at least one of these."""
    when: Condition = ALWAYS
    """What must hold of the owner. For an effect, that is its bearer."""
    unless: Condition = ALWAYS
    """What must not all hold of the owner."""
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
    group: Tag | None = None
    """For the same two, the effect is "harmful", or "helpful", or has this word in its `tags`."""
    becomes: Formula | None = None
    """For `would_deal`, `would_take` and `would_heal`, the new amount. In it, `target` is whoever it is for. Under 0,
    damage heals and healing hurts."""
    do: Annotated[tuple[Operation, ...], Within(0, 16)] = ()
    """The operations, in order. They are needed, unless there is a `becomes`."""

    def __post_init__(self) -> None:
        for name, occasion in (("below", "life_below"), ("every", "time")):
            given = getattr(self, name) is not None
            if given and self.on != occasion:
                raise ValueError(f'`{name}` goes only with on = "{occasion}"')
            if self.on == occasion and not given:
                raise ValueError(f'on = "{occasion}" needs `{name}`')
        narrow = {"effect": WITH_AN_EFFECT, "group": WITH_AN_EFFECT, "how": WITH_A_HIT, "becomes": CHANGEABLE}
        for name, occasions in narrow.items():
            if getattr(self, name) not in (None, ()) and self.on not in occasions:
                raise ValueError(f"`{name}` goes only with on = " + " or ".join(f'"{each}"' for each in occasions))
        if not self.do and self.becomes is None:
            raise ValueError("it needs `do`, with at least one operation")
        if self.by.tests and self.on not in WITH_A_MOVE:
            raise ValueError(f'there is no move behind "{self.on}" for `by` to test')
        if self.on != "targeted" and any(operation.do == "redirect" for operation in self.do):
            raise ValueError('`redirect` goes only with on = "targeted"')
        super().__post_init__()

    @derived
    def plays_steps(self) -> bool:
        return any(operation.do in PLAY_STEPS for operation in self.do)

    @derived
    def narrows(self) -> bool:
        """Whether it may act on fewer than `whom` names."""
        return bool(self.pick or self.whose.tests)

    @derived
    def options(self) -> tuple[int, ...]:
        return options_among(self.do)

    @cached_property
    def summary(self) -> str:
        """Why it fires, much as its designer typed it."""
        given = {"of": self.of != "self" and self.of, "below": self.below, "every": self.every, "effect": self.effect}
        tests = {"group": self.group, "how": " or ".join(self.how), "by": str(self.by), "when": str(self.when)}
        tests |= {"unless": str(self.unless), "whose": str(self.whose)}
        return "; ".join([self.on, *(f"{word} {value}" for word, value in (given | tests).items() if value)])


Triggers = Annotated[tuple[Trigger, ...], Within(0, 16)]
# A trigger with the name under which it is kept from provoking itself.
NamedTrigger = tuple[str, Trigger]
