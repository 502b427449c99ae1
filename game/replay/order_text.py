"""An order in the player's words, as in "Bryn: Bash on Wolf B"."""

from collections.abc import Callable

from game.packs.translations import Words
from game.rules.protocol.commands import Command


def order_line(words: Words, order: Command, label: Callable[[int], str]) -> str:
    """`label` names a fighter by their number."""
    move = words.name(order.name)
    if order.target is None:
        return words.say("turn_back.order", hero=label(order.actor), move=move)
    return words.say("turn_back.aimed_order", hero=label(order.actor), move=move, target=label(order.target))
