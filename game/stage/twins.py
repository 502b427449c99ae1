"""The letters that tell fighters of one kind apart."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from game.rules.protocol.events import Event, Joined


def twin_letter(own: Joined, roster: Sequence[Joined]) -> str:
    """A to Z, then A2 to Z2, and so on. Nothing for a fighter who had no twin on joining: no name ever changes."""
    twins = [joined.fighter for joined in roster if joined.id == own.id and joined.tick <= own.tick]
    lap, place = divmod(twins.index(own.fighter), len(ascii_uppercase))
    return "" if len(twins) == 1 else ascii_uppercase[place] + (str(lap + 1) if lap else "")


def twin_letters(events: Iterable[Event]) -> dict[int, str]:
    roster = [event for event in events if isinstance(event, Joined)]
    return {joined.fighter: twin_letter(joined, roster) for joined in roster}
