"""The ledger: every change that has been rolled but has not yet been seen to land.

It is the whole difference between the foretold state, which the rules read, and the landed state on screen.
"""

from dataclasses import dataclass

from game.rules.fighter import Fighter
from game.rules.protocol.events import EntryKind, Mark, Status


@dataclass(slots=True, eq=False)
class Entry:
    fighter: Fighter
    kind: EntryKind
    source: int
    cause: str
    life: int
    amount: int
    thing: str
    marks: tuple[Mark, ...]
    left: int  # The fighter's life once this has landed.
    status: Status | None  # And the rest of them, if anybody is watching.
    number: int = 0
    action: int = 0
    lands: int = 0


class Ledger:
    def __init__(self) -> None:
        self.pending: dict[int, Entry] = {}
        self._posted = 0

    def post(self, entry: Entry, action: int, lands: int) -> None:
        entry.number, entry.action, entry.lands = self._posted, action, lands
        self.pending[entry.number] = entry
        self._posted += 1

    def settle(self, entry: Entry) -> None:
        del self.pending[entry.number]
        entry.fighter.landed_life += entry.life
        if entry.kind == "mana":
            entry.fighter.landed_mana += entry.amount
