"""What an effect is worth to its bearer's side in the turns that foresight does not reach."""

from game.choosers.seer.prices import Prices
from game.rules.spec.operations import Operation
from game.rules.spec.traits import Stat
from game.rules.state.active_traits import ActiveEffect
from game.rules.state.fighter import Fighter

_TRUST = 0.8  # It may be cured, or its bearer may fall.
_UNREAD_TRIGGER = 0.2  # Of a turn, for a trigger that only playing it would explain.
_SIGNS = {"damage": -1.0, "heal": 0.6, "barrier": 0.6}


def effect_worth(prices: Prices, bearer: Fighter, active: ActiveEffect) -> float:
    effect = active.effect
    turns_left = prices.turns_left(bearer)
    turns = turns_left if effect.lasting else min(active.turns, turns_left)
    each_turn = _output_gained(prices, bearer, active) * prices.turn(bearer)
    each_turn += _damage_spared(prices, bearer, active) * prices.exposure(bearer)
    each_turn += sum(_life_gained(each, bearer, active) for each in effect.on_turn) * prices.life(bearer)
    worth = each_turn * turns
    if not effect.lasting and active.turns <= turns_left + 1:
        worth += sum(_life_gained(each, bearer, active) for each in effect.on_end) * prices.life(bearer)
    return worth * _TRUST


def _output_gained(prices: Prices, bearer: Fighter, active: ActiveEffect) -> float:
    """As a share of a turn."""
    effect, tuning = active.effect, bearer.tuning
    if effect.stuns or effect.turncoat:
        return -2 if effect.turncoat else -1
    force = _bonus(active, "strength") + _bonus(active, "damage") + _bonus(active, "magic") / 2
    share = force / max(prices.output(bearer).attack, bearer.spec.strength)
    share += _bonus(active, "agility") * tuning.gauge_rate_per_agility / bearer.pace * 0.8
    share += _bonus(active, "accuracy") / 200 + _bonus(active, "critical") / 200
    share += (effect.percent.get("deals", 100) - 100) / 100 + (effect.percent.get("gauge", 100) - 100) / 125
    share += effect.counter / 400 - (0.3 if effect.forbids else 0) - (0.2 if effect.forced_tactics else 0)
    if effect.triggers or effect.skills:
        share += -_UNREAD_TRIGGER if effect.harmful else _UNREAD_TRIGGER
    return max(-1, share)


def _damage_spared(prices: Prices, bearer: Fighter, active: ActiveEffect) -> float:
    """As a share of what they would take."""
    effect = active.effect
    if effect.untargetable:
        return 0.5  # The blows go to somebody else.
    share = (100 - effect.percent.get("takes", 100)) / 100 + _bonus(active, "evasion") / 100
    share += sum(100 - percent for percent in effect.takes.values()) / 300
    if defence := _bonus(active, "defence"):
        foes = prices.enemies if bearer.side == "party" else prices.party
        share += defence / max((prices.output(foe).attack for foe in foes), default=1) * 0.8
    return min(1, share)


def _life_gained(operation: Operation, bearer: Fighter, active: ActiveEffect) -> float:
    if operation.whom not in (None, "self"):
        return 0
    amount: float = operation.flat + operation.per_power * active.power + operation.per_layer * active.layers
    if operation.amount:  # A formula. At an effect's end, that is a doom.
        amount += bearer.life if active.effect.countdown else bearer.spec.life / 10
    return _SIGNS.get(operation.do, 0) * min(amount, bearer.spec.life) * operation.chance / 100


def _bonus(active: ActiveEffect, stat: Stat) -> int:
    effect = active.effect
    per_power, per_layer = effect.per_power.get(stat, 0), effect.per_layer.get(stat, 0)
    return effect.flat.get(stat, 0) + per_power * active.power + per_layer * active.layers
