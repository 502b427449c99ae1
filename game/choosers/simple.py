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
    entries: list[Command | None] = [*_menu(fighter.number, fighter.traits.skills, goods)]
    if fighter.points < fighter.spec.points:
        entries.append(None)  # Bank.

    key = (fighter.number, "random", fighter.commits, fighter.idle_turns)
    while entries and (command := entries.pop(state.dice.roll(len(entries), (*key, len(entries))))):
        move = command.move(battle.ruleset)
        if move is None or check_cost(state, fighter, command, move):
            continue
        if targets := reachable(state, fighter, move):
            return command.aimed_at(targets[state.dice.roll(len(targets), key)].number) if move.aimed else command
    return None


@lru_cache(maxsize=256)  # A fighter's menu seldom changes from one turn to the next.
def _menu(actor: int, skills: tuple[str, ...], goods: tuple[str, ...]) -> tuple[Command, ...]:
    return (
        *(command_of(kind, "", actor) for kind in ("attack", "guard", "rest", "row")),
        *(command_of("skill", skill, actor) for skill in dict.fromkeys(skills)),
        *(command_of("item", item, actor) for item in goods),
    )
