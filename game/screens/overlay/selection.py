"""Which action the overlay explains: the latest command, unless another has been picked."""

from game.rules.protocol.events import TICKS_A_SECOND
from game.screens.overlay.action_log import ActionLog, ActionRecord
from game.stage.event_index import is_opening

_LINGER = 2 * TICKS_A_SECOND


class Selection:
    def __init__(self, log: ActionLog) -> None:
        self._log = log
        self._picked: ActionRecord | None = None
        self._until = 0

    def at(self, tick: int) -> ActionRecord | None:
        """A pick lapses soon after its action has played, so that the overlay goes back to following the fight."""
        if self._picked and self._picked.action.tick <= tick <= self._until:
            return self._picked
        latest = (self._log[number] for number in reversed(range(self._log.count(tick))))
        return next((record for record in latest if record.action.command or is_opening(record.action)), None)

    def pick(self, number: int, tick: int) -> None:
        self._picked = self._log[number]
        self._until = max(tick, self._picked.action.ends) + _LINGER

    def follow(self) -> None:
        self._picked = None

    def move(self, way: int, tick: int) -> None:
        """Pick the action before (-1) or after (1) the selected one."""
        if current := self.at(tick):
            beyond = self._log.count(tick) if way > 0 else -1
            if neighbour := self._log.first_notable(range(current.number + way, beyond, way)):
                self.pick(neighbour.number, tick)

    def pick_by_fighter(self, slot: int, tick: int) -> None:
        """Pick the last action that this fighter performed."""
        for number in reversed(range(self._log.count(tick))):
            if (record := self._log[number]).action.fighter == slot and record.notable:
                self.pick(number, tick)
                return
