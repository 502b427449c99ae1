"""Starting a battle from content, with a bot for the party."""

from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.packs.content import Content
from game.rules.battle import Battle
from game.rules.report.listener import Listener
from game.rules.spec.setup import Setup
from game.rules.state.fighter import Fighter


def bot_match(
    content: Content, setup: Setup, policy: str, listener: Listener, lineup: list[Fighter] | None = None
) -> Match:
    """The party follows `policy`; enemies always follow their tactics."""
    battle = Battle(content, setup, listener, lineup=lineup)
    return Match(battle, [party_bot(battle, policy)])
