"""Two policies that do not think: the yardsticks for balance, and the fuzzers of the rules."""

from game.rules.battle import Battle
from game.rules.commands import PLAIN_COMMANDS, Command, PerformAttack, PerformSkill, UseItem
from game.rules.dice import Dice
from game.rules.fighter import Fighter


def mash(battle: Battle, fighter: Fighter, dice: Dice) -> Command | None:
    """Hold Confirm: always Attack, on the first enemy."""
    attack = PerformAttack(fighter.slot, battle.sides.reached(fighter, "foe")[0].slot)
    return None if battle.refusal(attack) else attack


def at_random(battle: Battle, fighter: Fighter, dice: Dice) -> Command | None:
    """Any legal entry of the menu but Flee, each as likely as another. Bank is one, or no big skill would be seen."""
    entries = [("attack", ""), ("guard", ""), ("rest", "")]
    entries += [("skill", skill) for skill in fighter.skills]
    if fighter.side == "party":
        entries += [("item", goods) for goods in battle.bag.counts]
    if fighter.points < fighter.kind.points:
        entries.append(("bank", ""))

    while entries:
        entry, name = entries.pop(dice.roll(len(entries)))
        if entry == "bank":
            break
        command = _command(entry, fighter.slot, name)
        move = command.move(battle.ruleset)
        if move is None or move.points > fighter.points:
            continue
        if move.aimed and (targets := battle.sides.reached(fighter, move.target)):
            command.target = targets[dice.roll(len(targets))].slot
        if not battle.refusal(command):
            return command
    return None


def _command(entry: str, actor: int, name: str) -> Command:
    match entry:
        case "skill":
            return PerformSkill(actor, skill=name)
        case "item":
            return UseItem(actor, item=name)
    return PLAIN_COMMANDS[entry](actor)
