"""What one strike of a move does to one target: a miss, a hit, healing or a revival, and then its operations."""

from game.rules.protocol.events import Mark
from game.rules.resolve import damage, effects, life, operations
from game.rules.resolve.cause import Cause, MoveUse
from game.rules.resolve.conditions import evaluate
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.triggers import Details, announce
from game.rules.spec.moves import Move
from game.rules.state.fighter import Fighter


def strike(
    tx: Transaction, cause: Cause, use: MoveUse, target: Fighter, marks: tuple[Mark, ...], option: int | None
) -> None:
    move = use.move
    if not target.standing:
        dying_act = target is cause.user and move.target in ("self", "fallen")
        if target.dismissed or not (dying_act or move.kind == "revive"):
            return
        if move.kind in ("heal", "revive"):
            life.revive(tx, cause, target, _life_given(tx, cause, move, target))
    elif move.hurts:
        if not _hit(tx, cause, use, target, marks):
            return
    elif move.kind == "heal":
        life.heal(tx, cause, target, _life_given(tx, cause, move, target))
    elif move.kind == "revive":  # An earlier hit of the same move has done the work.
        return
    for operation in move.target_operations:
        if operation.option in (None, option):
            operations.run(tx, operation, cause, [target])


def _life_given(tx: Transaction, cause: Cause, move: Move, target: Fighter) -> int:
    if move.amount:
        return max(0, evaluate(move.amount, tx.state, cause, target))
    if move.kind == "revive":
        return target.spec.life * min(move.power, 100) // 100
    extra = tx.rolls.roll(move.most - move.least + 1, "heal_die", target) if move.most > move.least else 0
    return move.least + extra + damage.magic_bonus(cause.user, move)


def _hit(tx: Transaction, cause: Cause, use: MoveUse, target: Fighter, marks: tuple[Mark, ...]) -> bool:
    """Roll one hit, and say whether it landed."""
    attacker, move, rolls = cause.user, use.move, tx.rolls
    heard = attacker.traits.reacts or target.traits.reacts or tx.state.overheard
    chance = damage.chance_to_hit(attacker, target, move)
    if tx.watched:
        rolls.trace("aim", target, chance)
    if not rolls.chance(chance, "hit", target):
        tx.post(target, "miss", marks=marks)
        if heard:
            announce(tx, "dodged", target, cause, attacker)
            announce(tx, "missed", attacker, cause, target)
        return False

    base = _base_damage(tx, cause, move, target)
    armed = move.kind == "weapon"
    critical = armed and rolls.chance(attacker.stats["critical"] + move.critical, "critical", target)
    links = damage.chain_links(attacker, target, tx.state.clock)
    amount = damage.damage(attacker, target, use, base, critical, links, rolls)
    if target.traits.takes and target.takes(use.damage_type) < 0:
        rolls.trace("absorbs", target, amount, thing=use.damage_type)
        life.heal(tx, cause, target, amount, use.damage_type)
        return False
    if heard:
        amount = _changed_by_triggers(
            tx, cause, target, amount, _marks(attacker, target, use, critical, links, False, False)
        )
        if amount < 0:
            life.heal(tx, cause, target, -amount, use.damage_type)
            return False

    absorbed = tx.absorb(target, amount) if target.barrier else 0
    if absorbed:
        amount -= absorbed
        rolls.trace("barrier", target, absorbed, amount)
    if heard:
        amount = life.survivable(tx, cause, target, amount)
    if tx.watched:
        rolls.trace("life", target, target.life, min(amount, target.life), max(0, target.life - amount))
    if attacker.side == "party":
        tx.note_hit(target, attacker)

    survives = amount < target.life
    cancels = survives and move.cancels and target.winding_up and not (target.intent and target.intent.steadfast)
    breaks = survives and target.poise > 0 and _wear_poise(tx, target, damage.wear(target, use, links))
    marks += _marks(attacker, target, use, critical, links, cancels, breaks)
    entry = life.hurt(tx, cause, target, amount, "hit", use.damage_type, absorbed, marks)
    if cancels:
        life.stop_windup(tx, cause, target, "cancel", entry)
    if breaks:
        life.stop_windup(tx, cause, target, "break", entry)
        announce(tx, "broken", target, cause, attacker)
    if heard:
        if absorbed and not target.barrier:
            announce(tx, "barrier_broken", target, cause, attacker, amount=absorbed)
        announce(tx, "hit_taken", target, cause, attacker, amount=-entry.life, how=marks)
        announce(tx, "hit_dealt", attacker, cause, target, amount=-entry.life, how=marks)

    if armed and survives and not move.blunt:
        _use_edge(tx, cause, target, critical)
    drained = -entry.life * move.drain // 100
    if drained and 0 < attacker.life < attacker.spec.life:
        life.heal(tx, cause, attacker, drained)
    return True


def _changed_by_triggers(tx: Transaction, cause: Cause, target: Fighter, amount: int, how: tuple[Mark, ...]) -> int:
    amount = life.changed(tx, "would_deal", cause.user, cause, Details(target, amount, how=how), target)
    if amount <= 0:
        return amount
    return life.changed(tx, "would_take", target, cause, Details(cause.user, amount, how=how), target)


def _base_damage(tx: Transaction, cause: Cause, move: Move, target: Fighter) -> int:
    if move.amount:
        base = max(0, evaluate(move.amount, tx.state, cause, target))
        tx.rolls.trace("formula", target, base, why=str(move.amount))
        return base
    lowest, sides = damage.base_range(cause.user, move)
    base = lowest + tx.rolls.roll(sides, "damage_die", target)
    if tx.watched:
        tx.rolls.trace("base", target, lowest, base - lowest, base)
    return base


def _wear_poise(tx: Transaction, target: Fighter, worn: int) -> bool:
    """Wear poise down, and say whether that breaks the target."""
    left = max(1 if target.stagger_immune else 0, target.poise - worn)
    tx.rolls.trace("poise", target, target.poise, worn, left)
    tx.set_poise(target, left, broken=left == 0)
    if left == 0:
        tx.set_immune(target, "stagger_immune")
        tx.empty_gauge(target)
    return left == 0


def _use_edge(tx: Transaction, cause: Cause, target: Fighter, critical: bool) -> None:
    weapon, tuning = cause.user.weapon, target.tuning
    can_wound = weapon.bladed and tuning.wound_effect not in target.traits.immune
    if can_wound and (critical or tx.rolls.chance(tuning.wound_chance, "wound", target)):
        effects.apply(tx, cause, target, tuning.wound_effect)
    for each in weapon.effects:
        effects.apply(tx, cause, target, each.effect, each.power, each.turns, each.layers, each.chance)


def _marks(
    attacker: Fighter, target: Fighter, use: MoveUse, critical: bool, links: int, cancels: bool, breaks: bool
) -> tuple[Mark, ...]:
    """What made this hit special, for the stage and the crawl."""
    marks: list[Mark] = []
    takes = target.takes(use.damage_type)
    if critical:
        marks.append("critical")
    if takes != 100:
        marks.append("weak" if takes > 100 else "resisted")
    if target.guard_ends is not None:
        marks.append("guarded")
    if use.melee and "back" in (attacker.row, target.row):
        marks.append("back_row")
    if links:
        marks.append("chain")
    if cancels:
        marks.append("cancel")
    if breaks:
        marks.append("break")
    return tuple(marks)
