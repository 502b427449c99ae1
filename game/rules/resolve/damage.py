"""The arithmetic of a hit. It throws no dice and changes nobody."""

from game.rules.resolve.cause import MoveUse
from game.rules.resolve.rolls import Rolls
from game.rules.spec.bounds import MOST_AMOUNT
from game.rules.spec.moves import Item, Move
from game.rules.state.fighter import Fighter


def chance_to_hit(attacker: Fighter, target: Fighter, move: Move) -> int:
    if move.cancels and target.winding_up:
        return 100
    chance = attacker.accuracy() + move.accuracy - target.stats["evasion"]
    return chance if 0 <= chance <= 100 else max(0, min(100, chance))


def base_range(attacker: Fighter, move: Move) -> tuple[int, int]:
    """The lowest base damage, and the sides of the die that is added to it."""
    if move.kind == "weapon":
        return attacker.stats["strength"] * move.power // 100, attacker.weapon.spread
    return move.least, move.most - move.least + 1


def magic_bonus(user: Fighter, move: Move) -> int:
    """A bomb or a potion is the same in anybody's hands, and a formula counts magic only if it says so."""
    return 0 if move.kind == "weapon" or move.amount or isinstance(move, Item) else user.stats["magic"]


def chain_links(attacker: Fighter, target: Fighter, clock: int) -> int:
    """How many others of the party have just hit this target."""
    links = 0
    if attacker.side == "party":
        for other, when in target.struck_by.items():
            if other != attacker.number and clock - when <= attacker.tuning.chain_ticks:
                links += 1
    return links


def wear(target: Fighter, use: MoveUse, links: int) -> int:
    tuning = target.tuning
    worn = use.move.wear * (100 + tuning.chain_wear_percent * links) // 100
    if target.takes(use.damage_type) > 100:
        return worn * tuning.weakness_wear_percent // 100
    return worn


def warded(target: Fighter, size: int) -> int:
    """A barrier's size once the target's traits have added to it and multiplied it."""
    return min(target.traits.multiplied(size + target.stats["warding"], "barrier"), MOST_AMOUNT)


def damage(
    attacker: Fighter, target: Fighter, use: MoveUse, base: int, critical: bool, links: int, rolls: Rolls
) -> int:
    """From base damage to what reaches the target's barrier, or heals one who absorbs it. Each line rounds down."""
    tuning = attacker.tuning
    amount = base
    if bonus := attacker.stats["damage"] + magic_bonus(attacker, use.move):
        amount += bonus
        rolls.trace("bonus", target, bonus, amount)
    if critical:
        amount = rolls.scale(amount, tuning.critical_percent, "critical", target)
    if attacker.spec.deals != 100:
        amount = rolls.scale(amount, attacker.spec.deals, "deals", target, attacker.id)
    for what, source, percent in attacker.traits.multipliers:
        if what == "deals":
            amount = rolls.scale(amount, percent, "deals", target, source)
    if links:
        amount = rolls.scale(amount, 100 + tuning.chain_percent * links, "chain", target)
    if use.melee and attacker.row == "back":
        amount = rolls.scale(amount, tuning.back_row_percent, "from_back_row", target)

    defence = target.stats["defence"]
    amount = amount - defence if amount > defence else 1
    if rolls.watched:
        rolls.trace("defence", target, defence, amount)

    if use.damage_type in target.traits.takes:
        amount = rolls.scale(amount, abs(target.takes(use.damage_type)), "takes", target, use.damage_type)
    for what, source, percent in target.traits.multipliers:
        if what == "takes":
            amount = rolls.scale(amount, percent, "takes", target, source)
    if use.melee and target.row == "back":
        amount = rolls.scale(amount, tuning.back_row_percent, "in_back_row", target)
    if target.guard_ends is not None:
        amount = rolls.scale(amount, tuning.guard_percent, "guard", target)
    if target.broken:
        amount = rolls.scale(amount, tuning.broken_percent, "broken", target)
    return amount
