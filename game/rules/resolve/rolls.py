"""One action's dice, and the trace of its working that the overlay shows."""

from game.rules.protocol.events import Trace
from game.rules.state.dice import Dice, Key
from game.rules.state.fighter import Fighter


class Rolls:
    """A roll's key is the action's own, then who is striking, the hit's number, the purpose and the target."""

    __slots__ = ("_dice", "_key", "_thrown", "hit", "striker", "traces", "watched")

    def __init__(self, dice: Dice, key: Key, watched: bool) -> None:
        self.traces: list[Trace] = []
        self.striker = 0
        self.hit = 0
        self.watched = watched
        self._dice = dice
        self._key = key
        self._thrown: dict[Key, int] = {}

    def trace(self, key: str, about: Fighter, *values: int, thing: str = "", why: str = "") -> None:
        if self.watched:
            self.traces.append(Trace(key, about.number, values, thing, why))

    def scale(self, amount: int, percent: int, key: str, about: Fighter, thing: str = "") -> int:
        """A percentage of an amount, rounded down, as one line of the working."""
        scaled = amount * percent // 100
        if self.watched:
            self.trace(key, about, percent, scaled, thing=thing)
        return scaled

    def roll(self, sides: int, purpose: str, about: Fighter) -> int:
        rolled = self._throw(sides, purpose, about, "")
        if self.watched:
            self.trace(purpose, about, rolled, sides - 1)
        return rolled

    def chance(self, percent: int, purpose: str, about: Fighter, thing: str = "") -> bool:
        """A certain or impossible thing throws no die."""
        if percent >= 100 or percent <= 0:
            return percent > 0
        rolled = self._throw(100, purpose, about, thing)
        if self.watched:
            self.trace(f"{purpose}_yes" if rolled < percent else f"{purpose}_no", about, rolled, percent, thing=thing)
        return rolled < percent

    def _throw(self, sides: int, purpose: str, about: Fighter, thing: str) -> int:
        key = (self.striker, self.hit, purpose, thing, about.number)
        # The same question can come twice in one hit, as when a move and its weapon both carry poison.
        repeat = self._thrown.get(key, 0)
        self._thrown[key] = repeat + 1
        return self._dice.roll(sides, self._key + key + (repeat,))
