"""The one road by which a fighter changes: alter the foretold state, and write an entry that says so."""

from game.rules.dice import Dice
from game.rules.fighter import Fighter
from game.rules.ledger import Entry
from game.rules.protocol.events import EntryKind, Mark, Stoppage, Trace
from game.rules.spec import Ruleset
from game.rules.spec.bounds import MOST_AMOUNT


class Changes:
    """Collects entries. A battle lands them on strikes; on the map they count at once."""

    def __init__(self, ruleset: Ruleset, dice: Dice, clock: int = 0, watched: bool = False) -> None:
        self.ruleset = ruleset
        self.clock = clock
        self.entries: list[Entry] = []
        self.notes: list[Trace] = []
        self.bulk = 0  # Each entry counts once, and once more for each effect in the status that it carries.
        self.source = 0  # Who is behind the next entries,
        self.cause = ""  # and with which move.
        self._dice = dice
        self._watched = watched

    def note(self, key: str, about: Fighter, *values: int, thing: str = "") -> None:
        """Keep a line of the working for the overlay."""
        if self._watched:
            self.notes.append(Trace(key, about.slot, values, thing))

    def roll(self, sides: int, key: str, about: Fighter) -> int:
        rolled = self._dice.roll(sides)
        self.note(key, about, rolled, sides - 1)
        return rolled

    def chance(self, percent: int, key: str, about: Fighter, thing: str = "") -> bool:
        """A certain or impossible thing throws no die."""
        if percent <= 0 or percent >= 100:
            return percent > 0
        rolled = self._dice.roll(100)
        self.note(f"{key}_yes" if rolled < percent else f"{key}_no", about, rolled, percent, thing=thing)
        return rolled < percent

    def post(
        self,
        target: Fighter,
        kind: EntryKind,
        life: int = 0,
        amount: int = 0,
        thing: str = "",
        marks: tuple[Mark, ...] = (),
    ) -> Entry:
        status = target.status() if self._watched else None
        entry = Entry(target, kind, self.source, self.cause, life, amount, thing, marks, target.life, status)
        self.entries.append(entry)
        self.bulk += 1 + len(target.effects)
        return entry

    def hurt(
        self, target: Fighter, damage: int, kind: EntryKind, thing: str, absorbed: int = 0, marks: tuple[Mark, ...] = ()
    ) -> Entry:
        taken = min(damage, target.life)
        was_wounded = target.heavily_wounded
        target.life -= taken
        if target.life:
            if target.heavily_wounded and not was_wounded:
                marks += ("wounded",)
            return self.post(target, kind, -taken, absorbed, thing, marks)

        target.effects.clear()
        target.points = target.barrier = target.guard_barrier = 0
        target.guard_ends = None
        target.poise = target.kind.poise
        target.broken = target.stunned = target.steadied = False
        target.gauge.empty(self.clock)
        entry = self.post(target, kind, -taken, absorbed, thing, marks)
        self.interrupt(target, "death")
        return entry

    def heal(self, target: Fighter, amount: int, thing: str = "") -> None:
        gained = min(amount, target.kind.life - target.life)
        target.life += gained
        self.post(target, "heal", gained, thing=thing)

    def revive(self, target: Fighter, percent: int) -> None:
        target.life = max(1, target.kind.life * min(percent, 100) // 100)
        self.post(target, "revive", target.life)

    def restore_mana(self, target: Fighter, amount: int) -> None:
        gained = min(amount, target.kind.mana - target.mana)
        target.mana += gained
        self.post(target, "mana", amount=gained)

    def raise_barrier(self, target: Fighter, size: int) -> None:
        added = min(warded(target, size), MOST_AMOUNT - target.barrier)
        target.barrier += added
        self.post(target, "barrier", amount=added)

    def guard(self, target: Fighter) -> None:
        pace = target.pace()
        target.guard_ends = self.clock + (target.gauge.size + pace - 1) // pace
        lent = max(0, warded(target, target.shield_size) - target.barrier) if target.shield_size else 0
        target.barrier += lent
        target.guard_barrier += lent
        self.post(target, "guard", amount=lent)

    def drop_guard(self, target: Fighter) -> None:
        target.barrier -= target.guard_barrier
        target.guard_barrier = 0
        target.guard_ends = None
        self.post(target, "status")

    def interrupt(self, target: Fighter, why: Stoppage) -> None:
        """End the target's wind-up, if any, because of the entry just posted."""
        if target.windup and not target.windup.stopped:
            target.windup.stopped = why
            target.windup.stopped_by = self.entries[-1]


def warded(target: Fighter, size: int) -> int:
    """A barrier's size once the target's effects have added to it and multiplied it."""
    return min(target.multiplied(size + target.stat("warding"), "barrier"), MOST_AMOUNT)
