"""Tactics as data: ordered rules that choose enemies' intents and the autopilot's orders. The first to apply wins."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from game.rules.spec.bounds import Chance, ItemId, SkillId, Within
from game.rules.spec.conditions import Condition, Pick
from game.rules.spec.derived import HasDerived, derived


@dataclass(frozen=True, kw_only=True)
class TacticsCondition(Condition):
    """A condition that may also ask about the rule's move, and about the future."""

    weak: bool | None = None
    """Whether they are weak to the rule's move."""
    resists: bool | None = None
    """Whether they resist the rule's move."""
    chains: bool | None = None
    """Whether the rule's move would chain on them."""
    stops: bool | None = None
    """Whether the rule's move would end their wind-up."""
    kills: bool | None = None
    """Whether the rule's move would kill them."""
    threatened: Chance | None = None
    """Wind-ups will take at least this percentage of the life that they have left."""
    foreseen: Chance | None = None
    """For heroes' tactics: all that is foreseen will take at least this percentage of the life that they have left."""
    will_fall: bool | None = None
    """For heroes' tactics: whether they are foreseen to fall."""
    deadly: bool | None = None
    """For heroes' tactics: whether their intent is foreseen to fell a hero."""
    saves: bool | None = None
    """For heroes' tactics: whether the rule's move, aimed at them, would leave fewer heroes foreseen to fall."""

    @derived
    def is_plain(self) -> bool:
        """Whether it asks only what any condition can, and so needs no move and no trial."""
        return all(hasattr(Condition, test) for test, _ in self.tests)


FORESIGHT_TESTS = ("foreseen", "will_fall", "deadly", "saves")
_ALWAYS = TacticsCondition()


@dataclass(frozen=True, kw_only=True)
class Rule(HasDerived):
    """Give exactly one of `command`, `skill` and `item`."""

    command: Literal["attack", "guard", "rest", "flee", "row", "bank"] | None = None
    """A plain command. `bank` keeps the points until the fighter's next turn or, for a hero, a foe's wind-up."""
    skill: SkillId | None = None
    """A skill. The rule is passed over if the fighter does not know it or cannot pay."""
    item: ItemId | None = None
    """An item from the party's bag."""
    when: TacticsCondition = _ALWAYS
    """What must hold of the fighter who is choosing."""
    whose: TacticsCondition = _ALWAYS
    """What must hold of the target; for a move that reaches many, of at least one."""
    target: Pick = "weakest"
    """Which to pick: by number, least life, most life, least share of life, or dice. The lower number wins a tie."""
    chance: Chance = 100
    """The chance that the rule is used when it applies."""
    save: bool = False
    """If only points or a partner are lacking, bank for it, up to the cap, instead of going on to later rules."""

    def __post_init__(self) -> None:
        if [self.command, self.skill, self.item].count(None) != 2:
            raise ValueError("give exactly one of `command`, `skill` and `item`")
        super().__post_init__()

    @derived
    def plain_when(self) -> TacticsCondition | None:
        return self.when if self.when.tests and self.when.is_plain else None

    @derived
    def move(self) -> tuple[str, str]:
        """The type of its command, and the id of its move."""
        if self.skill or self.item:
            return "skill" if self.skill else "item", self.skill or self.item or ""
        # To bank is to pass up an attack, so its conditions are asked about one.
        command = "attack" if self.command == "bank" else self.command or ""
        return command, command

    @cached_property
    def summary(self) -> str:
        """The rule much as its designer typed it."""
        parts = [f"{self.command or self.skill or self.item} → {self.target}"]
        parts += [f"{word} {test}" for word, test in (("when", self.when), ("whose", self.whose)) if test.tests]
        return "; ".join(parts + ([f"chance {self.chance}"] if self.chance < 100 else []))


@dataclass(frozen=True, kw_only=True)
class Tactics:
    rules: Annotated[tuple[Rule, ...], Within(1, 64)]
    """The rules, tried in order. If none applies, the fighter banks."""
