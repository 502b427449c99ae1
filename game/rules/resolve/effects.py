"""How an effect takes hold, counts down and ends. What it does meanwhile is in its traits and triggers."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.queue.ledger import Entry
from game.rules.resolve import life
from game.rules.resolve.cause import Cause
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.triggers import announce
from game.rules.spec.bounds import MOST_EFFECTS, MOST_SIZE
from game.rules.state.active_traits import ActiveEffect
from game.rules.state.fighter import Fighter


def apply(
    tx: Transaction,
    cause: Cause,
    target: Fighter,
    name: str,
    power: int = 0,
    turns: int | None = None,
    layers: int = 1,
    chance: int = 100,
) -> None:
    effect = tx.ruleset.effects.get(name)
    if effect is None or not target.standing:
        return
    if name in target.traits.immune:
        if chance == 100:  # Announcing every long shot that could never work would flood the crawl.
            tx.post(target, "immune", thing=name)
        return
    active = target.effects.get(name)
    if active and effect.repeat == "ignore":
        return
    if effect.stuns and target.stagger_immune and not effect.locks:
        if chance == 100:
            tx.post(target, "resist", thing=name)
        return
    if tx.state.size > MOST_SIZE or (not active and len(target.effects) >= MOST_EFFECTS):
        return
    if not tx.rolls.chance(chance, "effect", target, name):
        return

    turns = turns or effect.turns
    if active:
        stacked = min(effect.most_layers, active.layers + layers) if effect.repeat == "stack" else active.layers
        tx.set_effect(
            target,
            name,
            ActiveEffect(effect, max(active.power, power), max(active.turns, turns), stacked, cause.user.number),
        )
        _post(tx, target, "effect", name)
        return

    layers = min(effect.most_layers, layers)
    tx.set_effect(target, name, ActiveEffect(effect, power, turns, layers, cause.user.number))
    entry = _post(tx, target, "effect", name, layers)
    if effect.stuns:
        if not effect.locks:
            tx.set_immune(target, "stagger_immune")
        tx.set_points(target, 0)
        life.stop_windup(tx, cause, target, "stun", entry)
    announce(tx, "effect_start", target, cause, cause.user, effect=name)


def cure(tx: Transaction, target: Fighter, name: str) -> None:
    if name in target.effects:
        tx.remove_effect(target, name)
        _post(tx, target, "cured", name)


def shed(tx: Transaction, target: Fighter, name: str, layers: int) -> None:
    active = target.effects.get(name)
    if active is None or layers <= 0:
        return
    if active.layers <= layers:
        cure(tx, target, name)
    else:
        tx.set_effect(target, name, replace(active, layers=active.layers - layers))
        _post(tx, target, "status", name)


def _post(tx: Transaction, bearer: Fighter, kind: str, name: str, amount: int = 0) -> Entry:
    """Only the overlay tells of a quiet effect."""
    if not tx.ruleset.effects[name].quiet:
        return tx.post(bearer, kind, amount=amount, thing=name)
    active = bearer.effects.get(name)
    tx.rolls.trace("quiet", bearer, active.layers if active else 0, thing=name)
    return tx.post(bearer, "status")


def count_down(tx: Transaction, bearer: Fighter, names: Iterable[str]) -> None:
    """Take a turn off each of these effects that the bearer still has, oldest first."""
    for name in names:
        active = bearer.effects.get(name)
        if active is None or active.effect.lasting:
            continue
        if active.turns > 1:
            tx.count_down_effect(bearer, name)
            continue
        before = bearer.copy()
        tx.remove_effect(bearer, name)
        _post(tx, bearer, "expired", name)
        announce(tx, "effect_end", bearer, Cause(bearer, name), effect=name, before=before)
