"""Two policies that do not think: the yardsticks for balance, and the fuzzers of the rules."""

from game.rules.battle import Battle
from game.rules.protocol.commands import Command, PerformAttack, command_of
from game.rules.resolve.refusal import check_cost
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
    for skill in fighter.skills:
        entries.append(("skill", skill))
    for goods in state.bag.counts if fighter.side == "party" else ():
        entries.append(("item", goods))
    if fighter.points < fighter.spec.points:
        entries.append(("bank", ""))

    key = (fighter.number, "random", fighter.commits, fighter.idle_turns)
    while entries:
        kind, name = entries.pop(state.dice.roll(len(entries), (*key, len(entries))))
        if kind == "bank":
            break
        command = command_of(kind, name, fighter.number)
        move = command.move(battle.ruleset)
        if move is None or check_cost(state, fighter, command, move):
            continue
        if targets := reachable(state, fighter, move):
            target = targets[state.dice.roll(len(targets), key)].number if move.aimed else None
            return command_of(kind, name, fighter.number, target)
    return None
