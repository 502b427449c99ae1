"""What moves do on average. Previews are exact but short, and these guesses stand for the rest of the fight."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.protocol.commands import PerformAttack, PerformSkill
from game.rules.resolve import damage
from game.rules.resolve.conditions import use_of
from game.rules.spec.moves import Move, Skill
from game.rules.state.battle_state import BattleState
from game.rules.state.dice import Key
from game.rules.state.fighter import Fighter

_FORMULA_SHARE = 0.2  # Of its target's life: a guess at a move whose amount is a formula.
_SKILL_SHARE = 0.4  # Of a fighter's turns, that go on their best skill.
_ACTION_TICKS = 55  # For which a gauge rests after a usual action.


@dataclass(frozen=True)
class MiddlingDice:
    """For trying a move that has no preview yet, without learning how its dice will fall."""

    def roll(self, sides: int, key: Key) -> int:
        return sides // 2


class Output(NamedTuple):
    attack: float  # The damage of an Attack,
    turn: float  # of an average turn,
    heaviest: float  # and the most that one of their moves does to one foe.
    turn_ticks: float
    melee: bool


def output_of(state: BattleState, user: Fighter, foes: list[Fighter]) -> Output:
    ruleset = state.ruleset
    plain = ruleset.commands[PerformAttack.TYPE]
    attack = heaviest = best = max(1.0, _mean_damage(user, plain, foes))
    for skill in known_skills(state, user).values():
        if skill.hurts and skill.hostile and not skill.spends and skill.mana <= user.mana:
            each = _mean_damage(user, skill, foes)
            struck = {"foes": len(foes), "row": (len(foes) + 1) / 2}.get(skill.target, 1)
            struck = 1 if skill.scatters else struck
            heaviest = max(heaviest, each)
            best = max(best, each * struck / skill.points / max(1, len(skill.partners)))
    melee = use_of(state, user, PerformAttack.TYPE, plain, PerformAttack.TYPE).melee
    turn_ticks = ruleset.numbers.gauge_size / user.pace + _ACTION_TICKS
    return Output(attack, attack + (best - attack) * _SKILL_SHARE, heaviest, turn_ticks, melee)


def mana_yield(state: BattleState, user: Fighter, foes: list[Fighter]) -> tuple[float, float]:
    """The most that a point of their mana can heal, and the most damage that it can add to plain Attacks."""
    attack = _mean_damage(user, state.ruleset.commands[PerformAttack.TYPE], foes)
    healed = dealt = 0.0
    for skill in known_skills(state, user).values():
        if skill.mana and skill.kind == "heal":
            healed = max(healed, ((skill.least + skill.most) / 2 + user.stats["magic"]) / skill.mana)
        elif skill.mana and skill.hurts:
            each = _mean_damage(user, skill, foes) / max(1, len(skill.partners))
            dealt = max(dealt, (each - attack * skill.points) / skill.mana)
    return healed, dealt


def known_skills(state: BattleState, user: Fighter) -> dict[PerformSkill, Skill]:
    skills = state.ruleset.skills
    return {PerformSkill(user.number, skill=name): skills[name] for name in user.skills if name in skills}


def _mean_damage(user: Fighter, move: Move, foes: list[Fighter]) -> float:
    least, sides = damage.base_range(user, move)
    base = least + (sides - 1) / 2 + user.stats["damage"] + damage.magic_bonus(user, move)
    base = user.traits.multiplied(int(base), "deals") * user.spec.deals / 100
    kind = move.damage_type or user.weapon.damage_type
    sample = foes[:4]  # A crowd is much of a muchness.
    total = 0.0
    for foe in sample:
        hit = foe.life * _FORMULA_SHARE if move.amount else base - foe.stats["defence"]
        total += max(1, hit) * max(0, foe.takes(kind)) / 100
    return total * move.hits / max(1, len(sample))
