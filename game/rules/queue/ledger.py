"""The ledger: every change that has been rolled but has not yet been seen to land.

It is the whole difference between the foretold state, which the rules read, and the landed state on screen.
"""

from dataclasses import dataclass

from game.rules.protocol.events import Mark, Status


@dataclass(slots=True, eq=False)
class Entry:
    fighter: int
    kind: str  # An `EntryKind`, or one that a program has added.
    source: int
    cause: str  # The move, effect or gear behind it.
    life: int
    amount: int  # How much it changes of anything but life: barrier, mana, layers, ticks.
    thing: str
    marks: tuple[Mark, ...]
    left: int  # The fighter's life once this has landed.
    status: Status | None  # And the rest of them, if anybody is watching.
    overkill: int = 0  # Damage beyond the life that there was to take.
    # Given as it is posted to the ledger.
    number: int = 0
    action: int = 0
    lands: int = 0

    @property
    def fells(self) -> bool:
        return self.life < 0 and self.left == 0


class Ledger:
    def __init__(self) -> None:
        self.pending: dict[int, Entry] = {}
        self.landed_life: dict[int, int] = {}  # By fighter, as the screen shows it.
        self.landed_mana: dict[int, int] = {}
        self._posted = 0

    def copy(self) -> "Ledger":
        twin = Ledger()
        twin.pending = self.pending.copy()
        twin.landed_life = self.landed_life.copy()
        twin.landed_mana = self.landed_mana.copy()
        twin._posted = self._posted
        return twin

    def open_account(self, fighter: int, life: int, mana: int) -> None:
        self.landed_life[fighter] = life
        self.landed_mana[fighter] = mana

    def spend_mana(self, fighter: int, mana: int) -> None:
        """A cost shows at once. It may be paid from mana that has yet to land."""
        self.landed_mana[fighter] -= mana

    def post(self, entry: Entry, action: int, lands: int) -> None:
        entry.number, entry.action, entry.lands = self._posted, action, lands
        self.pending[entry.number] = entry
        self._posted += 1

    def settle(self, entry: Entry) -> None:
        del self.pending[entry.number]
        self.landed_life[entry.fighter] += entry.life
        if entry.kind == "mana":
            self.landed_mana[entry.fighter] += entry.amount
