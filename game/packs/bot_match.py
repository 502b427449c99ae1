"""Starting a battle from content, with bots on both sides."""

from game.choosers.match import Match
from game.choosers.policies import bot_for
from game.packs.content import Content
from game.rules.battle import Battle
from game.rules.dice import SeededDice
from game.rules.listener import Listener
from game.rules.spec.setup import Setup


def bot_match(content: Content, setup: Setup, policy: str, listener: Listener) -> Match:
    """The party follows `policy`; enemies always follow their tactics."""
    battle = Battle(content, setup, SeededDice(setup.seed), listener)
    return Match(battle, [bot_for(battle, "party", content.tactics, policy), bot_for(battle, "enemy", content.tactics)])
