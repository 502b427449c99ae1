"""Answering content's questions: whether a condition holds, whether a move matches, and what a formula comes to."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from game.rules.protocol.events import TICKS_A_SECOND
from game.rules.resolve.cause import Cause, MoveUse
from game.rules.spec.conditions import Condition, MoveFilter
from game.rules.spec.formulas import Formula, Name
from game.rules.spec.moves import Move, Skill
from game.rules.spec.traits import Stat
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
    sequence = state.ruleset.sequences[(command == "attack" and user.weapon.steps) or move.steps]
    if move.hits > 1:
        sequence = sequence.for_hits(move.hits)
    melee = sequence.leaps and move.kind == "weapon"
    hostile = move.hostile and not turned and not user.traits.turncoat
    return MoveUse(name, move, command, sequence, move.damage_type or user.weapon.damage_type, melee, hostile)


def matches(move_filter: MoveFilter, use: MoveUse) -> bool:
    return all(MOVE_TESTS[name](use, wanted) for name, wanted in move_filter.tests)


def evaluate(formula: Formula, state: BattleState, cause: Cause, target: Fighter) -> int:
    def look_up(name: Name) -> int:
        if len(name) == 1:
            return state.clock // TICKS_A_SECOND if name[0] == "seconds" else int(getattr(cause, name[0]))
        fighter = _as_seen(cause, cause.user if name[0] == "user" else target)
        if len(name) == 3:
            return _named_value(state, fighter, name[1], name[2])
        return _FIGHTER_VALUES[name[1]](state, fighter)

    return formula.value(look_up)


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
    return len([ally for ally in state.roster.allies(fighter) if ally.life and ally.number != fighter.number])


def _effects_in(group: str, state: BattleState, fighter: Fighter) -> int:
    return sum(active.effect.is_in(group) for active in fighter.effects.values())


def _stat(stat: Stat, state: BattleState, fighter: Fighter) -> int:
    return fighter.stats[stat]


def _hurt_allies(state: BattleState, fighter: Fighter) -> int:
    return sum(0 < ally.life * 2 < ally.spec.life for ally in state.roster.allies(fighter))


def _targeted(state: BattleState, fighter: Fighter) -> bool:
    intents = [state.consult_intent(foe) for foe in state.roster.foes(fighter)]
    return any(intent and fighter.number in intent.targets for intent in intents)


def _intends(state: BattleState, fighter: Fighter, move: str) -> bool:
    intent = state.consult_intent(fighter)
    return intent is not None and intent.command.name == move


_FIGHTER_VALUES: dict[str, Callable[[BattleState, Fighter], int]] = {
    "life": lambda state, one: one.life,
    "max_life": lambda state, one: one.spec.life,
    "mana": lambda state, one: one.mana,
    "max_mana": lambda state, one: one.spec.mana,
    "points": lambda state, one: one.points,
    "barrier": lambda state, one: one.barrier,
    "poise": lambda state, one: one.poise,
    **{stat: partial(_stat, stat) for stat in get_args(Stat)},
    "allies": _other_allies,
    "foes": lambda state, one: _standing(state.roster.foes(one)),
    "fallen": lambda state, one: sum(not ally.life for ally in state.roster.allies(one)),
    "turns": lambda state, one: one.turns,
    "level": lambda state, one: one.spec.level,
    "ailments": partial(_effects_in, "harmful"),
    "boons": partial(_effects_in, "helpful"),
    "luck": lambda state, one: state.dice.roll(100, (one.number, "luck", one.commits)),
}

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
