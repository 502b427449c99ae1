"""Tactics: ordered rules from content, the same for enemies and the party's autopilot. The first that applies wins."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from game.choosers.conditions import Condition, Question
from game.rules.battle import Battle
from game.rules.commands import PLAIN_COMMANDS, Command, PerformAttack, PerformSkill, UseItem
from game.rules.dice import Dice
from game.rules.fighter import Fighter
from game.rules.refusal import Refusal
from game.rules.spec.bounds import Chance, ItemId, SkillId, Within

_WORTH_WAITING = (Refusal.NO_POINTS, Refusal.PARTNER_NOT_READY)
_ALWAYS = Condition()


@dataclass(frozen=True, kw_only=True)
class Rule:
    """Give exactly one of `command`, `skill` and `item`."""

    command: Literal["attack", "guard", "rest", "flee", "bank"] | None = None
    """A plain command. `bank` keeps the points until the fighter's next turn or a foe's wind-up."""
    skill: SkillId | None = None
    """A skill. The rule is passed over if the fighter does not know it or cannot pay."""
    item: ItemId | None = None
    """An item from the party's bag."""
    when: Condition = _ALWAYS
    """What must hold of the fighter who is choosing."""
    whose: Condition = _ALWAYS
    """What must hold of the target; for a move that reaches many, of at least one."""
    target: Literal["first", "weakest", "strongest", "most_hurt", "random"] = "weakest"
    """Which to pick: by slot, least life, most life, least share of life, or dice. The lower slot wins a tie."""
    chance: Chance = 100
    """The chance that the rule is used when it applies."""
    save: bool = False
    """If only points or a partner are lacking, bank for it, up to the cap, instead of going on to later rules."""

    def __post_init__(self) -> None:
        if [self.command, self.skill, self.item].count(None) != 2:
            raise ValueError("give exactly one of `command`, `skill` and `item`")

    def order(self, actor: int) -> Command:
        if self.skill:
            return PerformSkill(actor, skill=self.skill)
        if self.item:
            return UseItem(actor, item=self.item)
        # To bank is to pass up an attack, so its conditions are asked about one.
        return PLAIN_COMMANDS.get(self.command or "", PerformAttack)(actor)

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


class Tactician:
    """The policy that follows each fighter's own tactics. Without `use_items`, rules for items are passed over."""

    def __init__(self, tactics: Mapping[str, Tactics], use_items: bool = True) -> None:
        self._tactics = tactics
        self._use_items = use_items

    def __call__(self, battle: Battle, fighter: Fighter, dice: Dice) -> Command | None:
        # A replay that is taken over may name tactics from a pack that has gone.
        name = fighter.kind.tactics if fighter.kind.tactics in self._tactics else "brute"
        for number, rule in enumerate(self._tactics[name].rules, 1):
            if rule.item and not self._use_items:
                continue
            if rule.skill and (rule.skill not in fighter.skills or rule.skill in fighter.cooldowns):
                continue
            command = _aimed(rule, battle, fighter, dice)
            if command is None:
                continue
            refusal = battle.refusal(command)
            saves = rule.save and refusal in _WORTH_WAITING and fighter.points < fighter.kind.points
            if (refusal and not saves) or (rule.chance < 100 and dice.roll(100) >= rule.chance):
                continue
            if saves or rule.command == "bank":
                return None
            command.rule = f"{name} #{number}: {rule.summary}"
            return command
        return None


def _aimed(rule: Rule, battle: Battle, fighter: Fighter, dice: Dice) -> Command | None:
    """The rule's command with its target, if the conditions hold."""
    command = rule.order(fighter.slot)
    move = command.move(battle.ruleset)
    if move is None:
        return None
    question = Question(battle, fighter, move)
    if rule.when.tests and not rule.when.holds(question, fighter):
        return None
    targets = battle.sides.reached(fighter, move.target)
    if rule.whose.tests:
        targets = [target for target in targets if rule.whose.holds(question, target)]
    if not targets:
        return None
    if move.aimed:
        command.target = _pick(rule, targets, dice).slot
    return command


def _pick(rule: Rule, targets: list[Fighter], dice: Dice) -> Fighter:
    match rule.target:
        case "weakest":
            return min(targets, key=lambda target: target.life)
        case "strongest":
            return max(targets, key=lambda target: target.life)
        case "most_hurt":
            return min(targets, key=lambda target: target.life * 1000 // target.kind.life)
        case "random":
            return targets[dice.roll(len(targets))]
        case "first":
            return targets[0]
