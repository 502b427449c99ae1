"""Two policies that do not think: the yardsticks for balance, and the fuzzers of the rules."""

from game.rules.battle import Battle
from game.rules.protocol.commands import PLAIN_COMMANDS, Command, PerformAttack, PerformSkill, UseItem
from game.rules.resolve.targeting import reachable
from game.rules.state.fighter import Fighter


def mash(battle: Battle, fighter: Fighter) -> Command | None:
    """Hold Confirm: always Attack, on the first enemy."""
    foes = reachable(battle.state, fighter, battle.ruleset.commands["attack"])
    attack = PerformAttack(fighter.number, foes[0].number if foes else None)
    return None if battle.refusal(attack) else attack


def at_random(battle: Battle, fighter: Fighter) -> Command | None:
    """Any legal entry of the menu but Flee, each as likely as another. Bank is one, or no big skill would be seen."""
    state = battle.state
    entries = [("attack", ""), ("guard", ""), ("rest", ""), ("row", "")]
    entries += [("skill", skill) for skill in fighter.skills]
    if fighter.side == "party":
        entries += [("item", goods) for goods in state.bag.counts]
    if fighter.points < fighter.spec.points:
        entries.append(("bank", ""))

    key = (fighter.number, "random", fighter.commits, fighter.idle_turns)
    while entries:
        entry, name = entries.pop(state.dice.roll(len(entries), (*key, len(entries))))
        if entry == "bank":
            break
        command = _command(entry, name, fighter.number, None)
        move = command.move(battle.ruleset)
        if move is None or move.points > fighter.points:
            continue
        if move.aimed and (targets := reachable(state, fighter, move)):
            command = _command(entry, name, fighter.number, targets[state.dice.roll(len(targets), key)].number)
        if not battle.refusal(command):
            return command
    return None


def _command(entry: str, name: str, actor: int, target: int | None) -> Command:
    match entry:
        case "skill":
            return PerformSkill(actor, target, skill=name)
        case "item":
            return UseItem(actor, target, item=name)
    return PLAIN_COMMANDS[entry](actor, target)
