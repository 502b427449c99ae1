"""What one strike of a move does to one target. The dice fall in the order written here."""

from game.rules import damage, effects
from game.rules.changes import Changes
from game.rules.fighter import Fighter
from game.rules.protocol.events import Mark
from game.rules.spec.effects import EffectApplication
from game.rules.spec.moves import Move


def strike(changes: Changes, user: Fighter, target: Fighter, move: Move, marks: tuple[Mark, ...]) -> None:
    if target.will_be_dead != (move.kind == "revive"):  # An earlier hit of the same move has done the work.
        return
    if move.hurts:
        if not _hit(changes, user, target, move, marks):
            return
    elif move.kind == "heal":
        extra = changes.roll(move.most - move.least + 1, "heal_die", target) if move.most > move.least else 0
        changes.heal(target, move.least + extra + damage.magic_bonus(user, move))
    elif move.kind == "revive":
        changes.revive(target, move.power)

    for name in move.cures:
        effects.cure(changes, target, name)
    for dose in move.effects:
        effects.apply(changes, target, dose)
    if move.restores and target.life:
        changes.restore_mana(target, move.restores)
    if move.barrier and target.life:
        changes.raise_barrier(target, move.barrier)


def _hit(changes: Changes, attacker: Fighter, target: Fighter, move: Move, marks: tuple[Mark, ...]) -> bool:
    chance = damage.chance_to_hit(attacker, target, move)
    changes.note("aim", target, chance)
    if not changes.chance(chance, "hit", target):
        changes.post(target, "miss", marks=marks)
        return False

    lowest, sides = damage.base_range(attacker, move)
    base = lowest + changes.roll(sides, "damage_die", target)
    changes.note("base", target, lowest, base - lowest, base)
    armed = move.kind == "weapon"
    critical = armed and changes.chance(attacker.stat("critical") + move.critical, "critical", target)
    links = damage.chain_links(attacker, target, changes.clock)
    amount = damage.damage(attacker, target, move, base, critical, links, changes.note)

    absorbed = min(amount, target.barrier)
    if absorbed:
        target.barrier -= absorbed
        target.guard_barrier = max(0, target.guard_barrier - absorbed)
        amount -= absorbed
        changes.note("barrier", target, absorbed, amount)
    changes.note("life", target, target.life, min(amount, target.life), max(0, target.life - amount))
    if attacker.side == "party":
        target.struck_by[attacker.slot] = changes.clock

    element = damage.damage_type(attacker, move)
    survives = amount < target.life
    cancels = survives and damage.will_cancel(target, move)
    breaks = survives and target.poise > 0 and _wear_poise(changes, target, damage.wear(attacker, target, move, links))
    marks += _marks(target, element, critical, links, cancels, breaks)
    entry = changes.hurt(target, amount, "hit", element, absorbed, marks)
    if cancels:
        changes.interrupt(target, "cancel")
        target.wary = target.kind.boss
    if breaks:
        changes.interrupt(target, "break")

    if armed and survives and not move.blunt:
        _use_edge(changes, attacker, target, critical)
    drained = -entry.life * move.drain // 100
    if drained and 0 < attacker.life < attacker.kind.life:
        changes.heal(attacker, drained)
    return True


def _wear_poise(changes: Changes, target: Fighter, worn: int) -> bool:
    """Wear poise down, and say whether that breaks the target."""
    left = max(1 if target.steadied else 0, target.poise - worn)
    changes.note("poise", target, target.poise, worn, left)
    target.poise = left
    if left == 0:
        target.broken = target.steadied = True
        target.gauge.empty(changes.clock)
    return left == 0


def _use_edge(changes: Changes, attacker: Fighter, target: Fighter, critical: bool) -> None:
    numbers = attacker.numbers
    can_wound = attacker.weapon.bladed and numbers.wound_effect not in target.kind.immune
    if can_wound and (critical or changes.chance(numbers.wound_chance, "wound", target)):
        effects.apply(changes, target, EffectApplication(effect=numbers.wound_effect))
    for dose in attacker.weapon.effects:
        effects.apply(changes, target, dose)


def _marks(target: Fighter, element: str, critical: bool, links: int, cancels: bool, breaks: bool) -> tuple[Mark, ...]:
    """What made this hit special, for the stage and the crawl."""
    marks: list[Mark] = []
    takes = target.kind.takes.get(element, 100)
    if critical:
        marks.append("critical")
    if takes != 100:
        marks.append("weak" if takes > 100 else "resisted")
    if target.guard_ends is not None:
        marks.append("guarded")
    if links:
        marks.append("chain")
    if cancels:
        marks.append("cancel")
    if breaks:
        marks.append("break")
    return tuple(marks)
