"""Following a fighter's tactics: the first rule that applies gives a command. Intents and the autopilot use this."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.rules.protocol.commands import Command, command_of
from game.rules.resolve import damage
from game.rules.resolve.cause import Cause
from game.rules.resolve.conditions import CONDITION_TESTS, holds, passes
from game.rules.resolve.refusal import Refusal, check_cost
from game.rules.resolve.targeting import ranked, reachable
from game.rules.resolve.trial import after_command, life_after_windups
from game.rules.spec.moves import Move
from game.rules.spec.tactics import FORESIGHT_TESTS, Rule, TacticsCondition
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter

# Answers one of FORESIGHT_TESTS, given its name, the value wanted, the fighter asked about and the rule's command.
ForesightTest = Callable[[str, Any, Fighter, Command], bool]

_WORTH_WAITING = (Refusal.NO_POINTS, Refusal.PARTNER_NOT_READY)


@dataclass(slots=True)
class Choice:
    command: Command
    move: Move
    rule: Rule
    saving: bool  # It cannot be paid for yet, and is worth banking for.


def choose(
    state: BattleState, fighter: Fighter, use_items: bool = True, foresight: ForesightTest | None = None
) -> Choice | None:
    """What the fighter, as given, should do. None is to bank."""
    name = fighter.traits.forced_tactics or fighter.tactics
    if name not in state.ruleset.tactics:  # A replay that is taken over may name tactics from a pack that has gone.
        name = "brute"
    cause = Cause(fighter, "")
    for number, rule in enumerate(state.ruleset.tactics[name].rules, 1):
        if rule.skill and (rule.skill not in fighter.traits.skills or rule.skill in fighter.cooldowns):
            continue
        if rule.item and not use_items:
            continue
        if rule.plain_when and not holds(rule.plain_when, state, cause, fighter):
            continue  # Most rules fall here, and it is the cheapest thing to ask.
        kind, move_name = rule.move
        command = command_of(kind, move_name, fighter.number)
        move = command.move(state.ruleset)
        if move is None:
            continue
        refusal = check_cost(state, fighter, command, move)
        saving = rule.save and refusal in _WORTH_WAITING and fighter.points < fighter.spec.points
        if refusal and not saving:
            continue
        question = _Question(state, fighter, command, move, number, foresight)
        if rule.chance < 100 and question.roll(100, "chance") >= rule.chance:
            continue
        if target := question.find_target(rule):
            if rule.command == "bank":
                return None
            aimed_at = target.number if move.aimed else None
            command = command_of(kind, move_name, fighter.number, aimed_at, f"{name} #{number}: {rule.summary}")
            return Choice(command, move, rule, saving)
    return None


@dataclass(slots=True)
class _Question:
    """A fighter thinking of following one rule."""

    state: BattleState
    user: Fighter
    command: Command
    move: Move
    rule_number: int
    foresight: ForesightTest | None

    def roll(self, sides: int, purpose: str = "target") -> int:
        user = self.user
        return self.state.dice.roll(
            sides, (user.number, "tactics", user.commits, user.idle_turns, self.rule_number, purpose)
        )

    def find_target(self, rule: Rule) -> Fighter | None:
        if not rule.when.is_plain and not self._holds(rule.when, self.user):
            return None
        candidates = reachable(self.state, self.user, self.move)
        if not self.move.aimed:
            return self._first(rule.whose, candidates)
        if rule.target != "random":  # Asking in order of preference spares the trials for the rest.
            return self._first(rule.whose, ranked(candidates, rule.target, self.roll))
        if rule.whose.tests:  # Each one who qualifies must be as likely as another.
            candidates = self._all(rule.whose, candidates)
        return ranked(candidates, "random", self.roll)[0] if candidates else None

    def _all(self, condition: TacticsCondition, candidates: list[Fighter]) -> list[Fighter]:
        return [each for each in candidates if self._holds(condition, each)]

    def _first(self, condition: TacticsCondition, candidates: list[Fighter]) -> Fighter | None:
        for each in candidates:
            if self._holds(condition, each):
                return each
        return None

    def _holds(self, condition: TacticsCondition, about: Fighter) -> bool:
        for test, wanted in condition.tests:
            if not self._passes(test, wanted, about):
                return False
        return True

    def _passes(self, test: str, wanted: Any, about: Fighter) -> bool:
        state, move = self.state, self.move
        if test in CONDITION_TESTS:
            return CONDITION_TESTS[test](state, about, wanted)
        match test:
            case "weak":
                return (about.takes(move.damage_type or self.user.weapon.damage_type) > 100) is wanted
            case "resists":
                return (about.takes(move.damage_type or self.user.weapon.damage_type) < 100) is wanted
            case "chains":
                return (damage.chain_links(self.user, about, state.clock) > 0) is wanted
            case "stops":
                return (about.winding_up and not self._after_move(about).winding_up) is wanted
            case "kills":
                return self._after_move(about).will_be_dead is wanted
            case "threatened":
                lost = about.life - life_after_windups(state, about)
                return bool(lost * 100 >= max(1, about.life * wanted))
        if test in FORESIGHT_TESTS:
            return self.foresight is not None and self.foresight(test, wanted, about, self._aimed_at(about))
        return passes(test, wanted, state, Cause(self.user, self.command.name), about)

    def _aimed_at(self, target: Fighter) -> Command:
        return self.command.aimed_at(target.number) if self.move.aimed else self.command

    def _after_move(self, target: Fighter) -> Fighter:
        return after_command(self.state, self._aimed_at(target), self.move).roster.fighters[target.number]
