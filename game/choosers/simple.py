"""Two policies that do not think: the yardsticks for balance, and the fuzzers of the rules."""

from functools import lru_cache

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
    goods = tuple(state.bag.counts) if fighter.side == "party" else ()
    entries = list(_menu(fighter.traits.skills, goods))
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


@lru_cache(maxsize=256)
def _menu(skills: tuple[str, ...], goods: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    """Each entry's type of command, and its skill or item."""
    return (
        *((kind, "") for kind in ("attack", "guard", "rest", "row")),
        *(("skill", skill) for skill in dict.fromkeys(skills)),
        *(("item", item) for item in goods),
    )
