"""Operations as data: the small things that moves and triggers do. resolve/operations.py carries them out."""

from dataclasses import dataclass, fields
from typing import Annotated, Literal

from game.rules.spec.bounds import (
    Amount,
    Chance,
    CounterId,
    DamageTypeId,
    EffectId,
    FighterId,
    ItemId,
    Layers,
    OneOf,
    SequenceId,
    SkillId,
    SpriteName,
    TacticsId,
    Tag,
    Turns,
    Within,
)
from game.rules.spec.conditions import ALWAYS, Condition, Pick, Row
from game.rules.spec.derived import HasDerived, derived
from game.rules.spec.formulas import Formula

Whom = Literal[
    "self",
    "subject",
    "other",
    "applier",
    "allies",
    "other_allies",
    "foes",
    "fallen",
    "summons",
    "party",
    "enemies",
    "everyone",
]
WHOM: dict[Whom, str] = {
    "self": "The user: the move's performer, or the trigger's owner. An effect's triggers are its bearer's.",
    "subject": "The one to whom the occasion happened.",
    "other": "The occasion's other fighter, or the move's first target, if they are standing.",
    "applier": "In an effect, whoever last applied it, if they are standing.",
    "allies": "All who stand on the user's side.",
    "other_allies": "The same, without the user.",
    "foes": "All who stand on the other side.",
    "fallen": "The fallen of the user's side.",
    "summons": "Those whom the user has summoned, and who still stand.",
    "party": "All who stand on the party's side.",
    "enemies": "All who stand on the enemies' side.",
    "everyone": "All who stand, on both sides.",
}


@dataclass(frozen=True)
class OperationKind:
    """Which of an operation's fields go with one value of `do`."""

    summary: str
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    once: bool = False  # It is done once, for the first of its targets.
    on_the_fallen: bool = False  # It can be done to a fighter who is not standing.


AMOUNT = ("amount", "flat", "per_power", "per_layer")

# A program adds to this through `game.api.register_operation`.
OPERATION_KINDS = {
    "damage": OperationKind(
        "Takes life, past defence, guard, barrier and `percent`. `would_take` can change it.",
        takes=(*AMOUNT, "damage_type"),
    ),
    "heal": OperationKind("Gives life.", takes=AMOUNT),
    "revive": OperationKind(
        "Raises the fallen, with this much life, and at least 1.", takes=AMOUNT, on_the_fallen=True
    ),
    "barrier": OperationKind("Adds to the barrier.", takes=AMOUNT),
    "mana": OperationKind("Gives mana, or takes it if the amount is negative.", takes=AMOUNT),
    "points": OperationKind("Gives action points, or takes them if the amount is negative.", takes=AMOUNT),
    "apply": OperationKind("Applies an effect, whose power is the amount.", ("effect",), (*AMOUNT, "turns", "layers")),
    "cure": OperationKind(
        "Ends an `effect`, or those of a `group`: all of them, or the newest `most`.", takes=("effect", "group", "most")
    ),
    "shed": OperationKind(
        "Takes this many layers, or one, off an effect. With none left, it is cured.", ("effect",), AMOUNT
    ),
    "pass": OperationKind(
        "Copies an `effect`, or those of a `group`, from the user to the target, as they stand.",
        takes=("effect", "group"),
    ),
    "take": OperationKind(
        "Moves an `effect`, or those of a `group`, from the target to the user.", takes=("effect", "group")
    ),
    "guard": OperationKind("Puts up a guard, as the command does."),
    "use": OperationKind("The user performs a skill at once, for free.", ("skill",), once=True, on_the_fallen=True),
    "use_item": OperationKind(
        "The user uses an item from the party's bag at once, if there is one.", ("item",), once=True
    ),
    "repeat": OperationKind(
        "The user performs, for free, the move behind the occasion or else the target's last. An item is used up.",
        once=True,
    ),
    "learn": OperationKind(
        "The user knows, for this battle, the skill behind the occasion or else the target's last.", once=True
    ),
    "cancel": OperationKind("Ends a wind-up that is not steadfast."),
    "delay": OperationKind("Pushes the next turn, or the wind-up, back by this many ticks.", takes=AMOUNT),
    "hasten": OperationKind("Pulls the next turn, or the wind-up, forward by this many ticks.", takes=AMOUNT),
    "challenge": OperationKind("Turns a foe's intent on the user."),
    "misdirect": OperationKind("Turns an intent on its owner's own side."),
    "redirect": OperationKind(
        "In a `targeted` trigger, moves the blow under way onto this fighter.",
        takes=("steps", "steps_after"),
        once=True,
    ),
    "row": OperationKind("Moves a fighter to a row, or else to the other one.", takes=("row",)),
    "summon": OperationKind(
        "Brings this many fighters, or one, onto the user's side.",
        ("fighter",),
        (*AMOUNT, "row"),
        once=True,
        on_the_fallen=True,
    ),
    "dismiss": OperationKind("Sends a fighter away, unbeaten. Heroes stay."),
    "sprite": OperationKind("Changes how a fighter looks.", ("sprite",)),
    "tactics": OperationKind("Changes the tactics that choose a fighter's later intents.", ("tactics",)),
    "phase": OperationKind("Announces that a fighter has entered their next phase.", takes=("sprite",)),
    "steal": OperationKind(
        "Takes an enemy's first loot or, from a hero, the bag's first item. Nobody is robbed twice."
    ),
    "count": OperationKind("Adds the amount, which may be negative, to a counter.", ("counter",), AMOUNT),
    "say": OperationKind("The fighter speaks a line, while the clock holds.", ("line",), once=True, on_the_fallen=True),
    "flee": OperationKind("The party tries to get away.", once=True),
    "end": OperationKind("Ends the battle.", ("outcome",), once=True, on_the_fallen=True),
}
_ALWAYS_ALLOWED = ("do", "whom", "whose", "pick", "chance", "option")
_ON_EFFECTS = ("cure", "pass", "take")


@dataclass(frozen=True, kw_only=True)
class Operation(HasDerived):
    """One thing that a move or a trigger does."""

    do: Annotated[str, OneOf(OPERATION_KINDS, "operations")]
    """What it does."""
    whom: Whom | None = None
    """To whom. If left out, to the move's target, or to those that the trigger names."""
    whose: Condition = ALWAYS
    """What must hold of them."""
    pick: Pick | None = None
    """Do it to just one of them."""
    chance: Chance = 100
    """The chance that it happens, rolled for each of them."""
    option: Annotated[int, Within(1, 16)] | None = None
    """Of the numbers given in one list, dice pick one for each hit or firing. Operations with another are left out."""
    amount: Formula | None = None
    """How much: a number or a formula."""
    flat: Amount = 0
    """Added to the amount."""
    per_power: Amount = 0
    """Added to the amount for each point of the effect's power."""
    per_layer: Amount = 0
    """Added to the amount for each of the effect's layers."""
    damage_type: DamageTypeId | None = None
    """The type of the damage, for weaknesses and resistances."""
    effect: EffectId | None = None
    """The effect that it is about."""
    group: Tag | None = None
    """In place of `effect`: "harmful", "helpful", "all", or a word in effects' `tags`."""
    most: Layers | None = None
    """How many of the group to cure."""
    turns: Turns | None = None
    """How many turns the applied effect lasts; its own `turns` if left out."""
    layers: Layers = 1
    """How many layers it adds to an effect that stacks."""
    skill: SkillId | None = None
    """The skill to use."""
    item: ItemId | None = None
    """The item to use."""
    fighter: FighterId | None = None
    """The fighter to summon."""
    row: Row | None = None
    """The row to stand in."""
    sprite: SpriteName | None = None
    """The new look."""
    tactics: TacticsId | None = None
    """The new tactics."""
    counter: CounterId | None = None
    """The counter to change."""
    line: str | None = None
    """The line to say: a key under `lines` in the text."""
    outcome: Literal["victory", "defeat", "fled"] | None = None
    """How the battle ends, as the party sees it."""
    steps: SequenceId | None = None
    """A sequence that the user plays before the redirected blow lands."""
    steps_after: SequenceId | None = None
    """A sequence that the user plays after it."""

    def __post_init__(self) -> None:
        kind = OPERATION_KINDS[self.do]
        given = [each.name for each in fields(self) if getattr(self, each.name) != each.default]
        if missing := [name for name in kind.needs if name not in given]:
            raise ValueError(f"`{self.do}` needs `{missing[0]}`")
        if self.do in _ON_EFFECTS and [self.effect, self.group].count(None) != 1:
            raise ValueError(f"`{self.do}` needs `effect` or `group`, and not both")
        allowed = (*_ALWAYS_ALLOWED, *kind.needs, *kind.takes)
        # An amount given to `cure` does nothing either, but packs that give one load, and `check` names it.
        if extra := [name for name in given if name not in allowed and not (self.do == "cure" and name in AMOUNT)]:
            raise ValueError(f"`{extra[0]}` does not go with `{self.do}`")
        super().__post_init__()

    @derived
    def kind(self) -> OperationKind:
        return OPERATION_KINDS[self.do]

    @derived
    def narrows(self) -> bool:
        """Whether it may be done to fewer than it is aimed at."""
        return bool(self.pick or self.whose.tests)


Operations = Annotated[tuple[Operation, ...], Within(0, 16)]


def options_among(operations: Operations) -> tuple[int, ...]:
    return tuple(sorted({operation.option for operation in operations if operation.option}))


@dataclass(frozen=True, kw_only=True)
class EffectApplication:
    """The short way to write an `apply` operation."""

    effect: EffectId
    """The effect to apply."""
    power: Amount = 0
    """How strong it is, for effects that use their power."""
    turns: Turns | None = None
    """How many of the bearer's turns it lasts; the effect's own `turns` if left out."""
    layers: Layers = 1
    """How many layers it adds to an effect that stacks."""
    chance: Chance = 100
    """The chance that it takes hold."""

    def operation(self, whom: Whom | None = None) -> Operation:
        return Operation(
            do="apply",
            whom=whom,
            effect=self.effect,
            flat=self.power,
            turns=self.turns,
            layers=self.layers,
            chance=self.chance,
        )


EffectApplications = Annotated[tuple[EffectApplication, ...], Within(0, 8)]
