"""A lethal blow lands with the number that was foreseen: its whole size, though there was less life to take."""

from dataclasses import replace

from game.rules.protocol import events as ev


class Overkill:
    """The ledger's events have only the life that goes, so the rest is taken from what was last foreseen."""

    def __init__(self) -> None:
        self._foreseen: dict[int, ev.Foreseen] = {}
        self._excess: dict[tuple[int | None, int | None], int] = {}  # By action and victim.
        self._fatal: set[tuple[int, int | None, int | None, int]] = set()  # Tick, action, victim and life taken.

    def read(self, event: ev.Foreseen | ev.Committed | ev.Landed) -> None:
        if isinstance(event, ev.Foreseen):
            self._foreseen[event.fighter] = event
        elif isinstance(event, ev.Landed):
            if event.fells:
                self._fatal.add((event.tick, event.action, event.fighter, -event.life))
        elif event.command and (seen := self._foreseen.pop(event.fighter, None)) and seen.move == event.move:
            self._excess |= {(event.action, each.fighter): each.overkill for each in seen.changes if each.overkill}

    def of(self, entry: ev.Foretold | ev.Landed) -> int:
        return self._excess.get((entry.action, entry.fighter), 0) if entry.life < 0 and not entry.left else 0

    def counted_in(self, told: ev.Told) -> ev.Told:
        fatal = (told.tick, told.action, told.target, told.amount) in self._fatal and told.key != "absorbed"
        excess = self._excess.get((told.action, told.target)) if fatal else None
        return replace(told, amount=told.amount + excess) if excess else told
