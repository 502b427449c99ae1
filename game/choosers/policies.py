"""Bots by the names that the command line gives them."""

from collections.abc import Callable

from game.choosers.bot import Bot, Policy
from game.choosers.seer.policy import Seer
from game.choosers.simple import at_random, mash
from game.choosers.tactics import Tactician
from game.rules.battle import Battle

# Each makes a policy, which may or may not use items.
_POLICIES: dict[str, Callable[[bool], Policy]] = {
    "tactics": Tactician,
    "seer": Seer,
    "mash": lambda _: mash,
    "random": lambda _: at_random,
}


def party_bot(battle: Battle, policy: str = "tactics", use_items: bool = True) -> Bot:
    """A bot that plays the party from now on. Enemies need none, as the rules declare their intents."""
    return Bot(battle, _POLICIES[policy](use_items))
