"""Bots by the names that the command line gives them."""

from collections.abc import Mapping

from game.choosers.bot import Bot, Policy
from game.choosers.simple import at_random, mash
from game.choosers.tactics import Tactician, Tactics
from game.rules.battle import Battle
from game.rules.dice import SeededDice
from game.rules.protocol.events import Side


def bot_for(
    battle: Battle, side: Side, tactics: Mapping[str, Tactics], policy: str = "tactics", use_items: bool = True
) -> Bot:
    """A bot that plays a side from now on. Its dice follow from the battle's seed and tick."""
    policies: dict[str, Policy] = {"tactics": Tactician(tactics, use_items), "mash": mash, "random": at_random}
    return Bot(battle, side, policies[policy], SeededDice(f"{side} {battle.setup.seed} {battle.tick}"))
