"""Bots by the names that the command line gives them."""

from game.choosers.bot import Bot, Policy
from game.choosers.seer.policy import Seer
from game.choosers.simple import at_random, mash
from game.choosers.tactics import Tactician
from game.rules.battle import Battle


def party_bot(battle: Battle, policy: str = "tactics", use_items: bool = True) -> Bot:
    """A bot that plays the party from now on. Enemies need none, as the rules declare their intents."""
    policies: dict[str, Policy] = {
        "tactics": Tactician(use_items),
        "seer": Seer(use_items),
        "mash": mash,
        "random": at_random,
    }
    return Bot(battle, policies[policy])
