"""The arithmetic of a hit. It throws no dice and changes nobody, so forecasts share it with real hits."""

from typing import Protocol

from game.rules.fighter import Fighter
from game.rules.spec.moves import Item, Move


class Noter(Protocol):
    def __call__(self, key: str, about: Fighter, *values: int, thing: str = "") -> None: ...


def chance_to_hit(attacker: Fighter, target: Fighter, move: Move) -> int:
    if move.cancels and target.winding_up:
        return 100
    return max(0, min(100, attacker.accuracy() + move.accuracy - target.stat("evasion")))


def will_cancel(target: Fighter, move: Move) -> bool:
    return move.cancels and target.windup is not None and target.winding_up and not target.windup.steadfast


def damage_type(attacker: Fighter, move: Move) -> str:
    return move.damage_type or attacker.weapon.damage_type


def base_range(attacker: Fighter, move: Move) -> tuple[int, int]:
    """The lowest base damage, and the sides of the die that is added to it."""
    if move.kind == "weapon":
        return attacker.stat("strength") * move.power // 100, attacker.weapon.spread
    return move.least, move.most - move.least + 1


def magic_bonus(user: Fighter, move: Move) -> int:
    """A bomb or a potion is the same in anybody's hands."""
    return 0 if move.kind == "weapon" or isinstance(move, Item) else user.stat("magic")


def chain_links(attacker: Fighter, target: Fighter, clock: int) -> int:
    """How many other heroes have just hit this target."""
    if attacker.side != "party":
        return 0
    earliest = clock - attacker.numbers.chain_ticks
    return len([hero for hero, when in target.struck_by.items() if when >= earliest and hero != attacker.slot])


def wear(attacker: Fighter, target: Fighter, move: Move, links: int) -> int:
    numbers = attacker.numbers
    worn = move.wear * (100 + numbers.chain_wear_percent * links) // 100
    if target.kind.takes.get(damage_type(attacker, move), 100) > 100:
        return worn * numbers.weakness_wear_percent // 100
    return worn


def damage(attacker: Fighter, target: Fighter, move: Move, base: int, critical: bool, links: int, note: Noter) -> int:
    """From base damage to what reaches the target's barrier. Each line rounds down."""
    numbers = attacker.numbers
    amount = base

    def multiply(key: str, percent: int, thing: str = "") -> None:
        nonlocal amount
        amount = amount * percent // 100
        note(key, target, percent, amount, thing=thing)

    if bonus := attacker.stat("damage") + magic_bonus(attacker, move):
        amount += bonus
        note("bonus", target, bonus, amount)
    if critical:
        multiply("critical", numbers.critical_percent)
    if attacker.kind.deals != 100:
        multiply("deals", attacker.kind.deals, attacker.id)
    for name, bearing in attacker.effects.items():
        if "deals" in bearing.effect.percent:
            multiply("deals", bearing.effect.percent["deals"], name)
    if links:
        multiply("chain", 100 + numbers.chain_percent * links)

    defence = target.stat("defence")
    amount = max(1, amount - defence)
    note("defence", target, defence, amount)

    element = damage_type(attacker, move)
    if element in target.kind.takes:
        multiply("takes", target.kind.takes[element], element)
    for name, bearing in target.effects.items():
        if "takes" in bearing.effect.percent:
            multiply("takes", bearing.effect.percent["takes"], name)
    if target.guard_ends is not None:
        multiply("guard", numbers.guard_percent)
    if target.broken:
        multiply("broken", numbers.broken_percent)
    return amount
