"""Answering content's questions: whether a condition holds, whether a move matches, and what a formula comes to."""

from collections.abc import Callable
from typing import Any

from game.rules.protocol.events import TICKS_A_SECOND
from game.rules.resolve.cause import Cause, MoveUse
from game.rules.spec.conditions import Condition, MoveFilter
from game.rules.spec.formulas import Formula, Name
from game.rules.spec.moves import Move, Skill
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter


def holds(condition: Condition, state: BattleState, cause: Cause, about: Fighter) -> bool:
    for name, wanted in condition.tests:
        if not passes(name, wanted, state, cause, about):
            return False
    return True


def passes(test: str, wanted: Any, state: BattleState, cause: Cause, about: Fighter) -> bool:
    if test == "holds":
        return evaluate(wanted, state, cause, about) != 0
    return CONDITION_TESTS[test](state, _as_seen(cause, about) if cause.fallen else about, wanted)


def _as_seen(cause: Cause, fighter: Fighter) -> Fighter:
    """A trigger that answers a fall sees the effects that the fall has cleared, until their bearer rises."""
    return cause.fallen if cause.fallen and fighter is cause.subject and not fighter.life else fighter


def use_of(state: BattleState, user: Fighter, name: str, move: Move, command: str, turned: bool = False) -> MoveUse:
    sequence = (command == "attack" and user.weapon.steps) or move.steps
    melee = move.kind == "weapon" and state.ruleset.sequences[sequence].leaps
    hostile = move.hostile and not turned and not user.traits.turncoat
    return MoveUse(name, move, command, sequence, move.damage_type or user.weapon.damage_type, melee, hostile)


def matches(move_filter: MoveFilter, use: MoveUse) -> bool:
    return all(MOVE_TESTS[name](use, wanted) for name, wanted in move_filter.tests)


def evaluate(formula: Formula, state: BattleState, cause: Cause, target: Fighter) -> int:
    def look_up(name: Name) -> int:
        match name:
            case ("seconds",):
                return state.clock // TICKS_A_SECOND
            case (plain,):
                return int(getattr(cause, plain))
        fighter = _as_seen(cause, cause.user if name[0] == "user" else target)
        if len(name) == 3:
            return _named_value(state, fighter, name[1], name[2])
        return _fighter_value(state, fighter, name[1])

    return formula.value(look_up)


def _fighter_value(state: BattleState, fighter: Fighter, name: Any) -> int:
    match name:
        case "life" | "mana" | "points" | "barrier" | "poise" | "turns":
            return int(getattr(fighter, name))
        case "max_life":
            return fighter.spec.life
        case "max_mana":
            return fighter.spec.mana
        case "allies":
            return _other_allies(state, fighter)
        case "foes":
            return _standing(state.roster.foes(fighter))
        case "fallen":
            return sum(not ally.life for ally in state.roster.allies(fighter))
        case "level":
            return fighter.spec.level
        case "ailments" | "boons":
            group = "harmful" if name == "ailments" else "helpful"
            return sum(active.effect.is_in(group) for active in fighter.effects.values())
        case "luck":
            return state.dice.roll(100, (fighter.number, "luck", fighter.commits))
    return fighter.stat(name)


def _named_value(state: BattleState, fighter: Fighter, value: str, thing: str) -> int:
    match value:
        case "count":
            return fighter.counts.get(thing, 0)
        case "has":
            return int(_has(fighter, thing))
        case "allies" | "foes":
            side = state.roster.allies(fighter) if value == "allies" else state.roster.foes(fighter)
            return sum(_has(each, thing) for each in side if each.life and each.number != fighter.number)
    active = fighter.effects.get(thing)
    return int(getattr(active, value)) if active else 0


def _has(fighter: Fighter, thing: str) -> bool:
    return thing in fighter.effects or thing in fighter.traits.tags or thing == fighter.id


def _standing(fighters: list[Fighter]) -> int:
    return sum(fighter.life > 0 for fighter in fighters)


def _other_allies(state: BattleState, fighter: Fighter) -> int:
    return sum(ally.life > 0 and ally.number != fighter.number for ally in state.roster.allies(fighter))


def _hurt_allies(state: BattleState, fighter: Fighter) -> int:
    return sum(0 < ally.life * 2 < ally.spec.life for ally in state.roster.allies(fighter))


def _targeted(state: BattleState, fighter: Fighter) -> bool:
    intents = [state.consult_intent(foe) for foe in state.roster.foes(fighter)]
    return any(intent and fighter.number in intent.targets for intent in intents)


def _intends(state: BattleState, fighter: Fighter, move: str) -> bool:
    intent = state.consult_intent(fighter)
    return intent is not None and intent.command.name == move


CONDITION_TESTS: dict[str, Callable[[BattleState, Fighter, Any], bool]] = {
    "life_below": lambda state, one, wanted: one.life * 100 < one.spec.life * wanted,
    "life_above": lambda state, one, wanted: one.life * 100 > one.spec.life * wanted,
    "mana_below": lambda state, one, wanted: one.mana < wanted,
    "points": lambda state, one, wanted: one.points >= wanted,
    "points_below": lambda state, one, wanted: one.points < wanted,
    "foes": lambda state, one, wanted: _standing(state.roster.foes(one)) >= wanted,
    "hurt_allies": lambda state, one, wanted: _hurt_allies(state, one) >= wanted,
    "alone": lambda state, one, wanted: (_other_allies(state, one) == 0) is wanted,
    "has": lambda state, one, wanted: wanted in one.effects,
    "lacks": lambda state, one, wanted: wanted not in one.effects,
    "fighter": lambda state, one, wanted: one.id == wanted,
    "tag": lambda state, one, wanted: wanted in one.traits.tags,
    "not_tag": lambda state, one, wanted: wanted not in one.traits.tags,
    "side": lambda state, one, wanted: one.side == wanted,
    "row": lambda state, one, wanted: one.row == wanted,
    "boss": lambda state, one, wanted: one.spec.boss is wanted,
    "guarding": lambda state, one, wanted: (one.guard_ends is not None) is wanted,
    "broken": lambda state, one, wanted: one.broken is wanted,
    "winding_up": lambda state, one, wanted: one.winding_up is wanted,
    "intends": _intends,
    "targeted": lambda state, one, wanted: _targeted(state, one) is wanted,
}

MOVE_TESTS: dict[str, Callable[[MoveUse, Any], bool]] = {
    "command": lambda use, wanted: use.command == wanted,
    "move": lambda use, wanted: use.name == wanted,
    "kind": lambda use, wanted: use.move.kind == wanted,
    "tag": lambda use, wanted: wanted in use.move.tags,
    "damage_type": lambda use, wanted: use.move.hurts and use.damage_type == wanted,
    "hurts": lambda use, wanted: use.move.hurts is wanted,
    "melee": lambda use, wanted: use.melee is wanted,
    "aimed": lambda use, wanted: (use.move.target in ("foe", "ally", "fallen")) is wanted,
    "hostile": lambda use, wanted: use.hostile is wanted,
    "uses_mana": lambda use, wanted: (isinstance(use.move, Skill) and use.move.mana > 0) is wanted,
}
