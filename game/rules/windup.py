"""A command that has been paid for and announced, but not rolled: the only stage at which it can be stopped."""

from dataclasses import dataclass

from game.rules.action import Cast
from game.rules.commands import Command
from game.rules.fighter import Fighter
from game.rules.forecast import forecast
from game.rules.ledger import Entry
from game.rules.protocol.events import Stoppage
from game.rules.spec.moves import Move


@dataclass(slots=True, eq=False)
class Windup:
    command: Command
    move: Move
    performers: Cast
    targets: Cast
    due: int  # On the gauge clock.
    steadfast: bool
    stopped: Stoppage | None = None
    stopped_by: Entry | None = None

    def threat(self, target: Fighter) -> int:
        """The most life that it can take from this fighter as they now stand, short of a critical."""
        if not self.move.hurts or target.will_be_dead or target not in self.targets:
            return 0
        most = forecast(self.performers[0], target, self.move, self.due).most
        return max(0, min(target.life, most - target.barrier))
