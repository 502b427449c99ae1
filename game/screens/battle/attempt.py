"""One attempt at a battle: the rules running, with the player or a bot choosing for the party."""

from dataclasses import dataclass

from game.choosers.match import Chooser, Match
from game.choosers.player import Player
from game.choosers.policies import party_bot
from game.packs.content import Content
from game.packs.translations import Words
from game.replay.replay import Replay, record
from game.replay.resimulate import run_to
from game.rules.battle import Battle
from game.rules.protocol.events import Outcome
from game.rules.report.recorder import EventRecorder
from game.rules.spec.setup import Setup


@dataclass(frozen=True)
class Result:
    """How the last attempt came out."""

    outcome: Outcome | None  # None if the player left in mid-fight.
    battle: Battle
    replay: Replay
    defeats: int  # This attempt included.
    rewinds: int = 0  # How often the clock was turned back, or the replay taken over.


class Attempt:
    def __init__(self, battle: Battle, recorder: EventRecorder) -> None:
        self.battle = battle
        self.events = recorder.events
        self.player = Player()
        self.policy: str | None = None  # That of the bot who has the party, if one does.
        self.use_items = True  # Whether that bot may.
        self._match = Match(battle, [self.player])

    @classmethod
    def fresh(cls, content: Content, setup: Setup) -> "Attempt":
        recorder = EventRecorder()
        return cls(Battle(content, setup, recorder), recorder)

    @classmethod
    def taken_over(cls, content: Content, replay: Replay, tick: int) -> "Attempt":
        """A recorded battle run up to a tick. A new `Player` holds nothing, so any hold ends on the next one."""
        return cls(*run_to(content, replay, tick))

    def hand_to(self, policy: str | None, use_items: bool = True) -> None:
        """Give the party to a bot or, with None, back to the player."""
        self.policy, self.use_items = policy, use_items
        bots: list[Chooser] = [party_bot(self.battle, policy, use_items)] if policy else []
        self._match.choosers = [self.player, *bots]

    def advance(self) -> None:
        self._match.advance()

    def replay(self, words: Words) -> Replay:
        return record(self.battle, self.events, words)
