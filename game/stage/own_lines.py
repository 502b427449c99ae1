"""A move's, a stance's or a fighter's own version of a crawl line, such as `names.wolf.crawl.counter`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.packs.event_text import crawl_line
from game.packs.translations import Words
from game.rules.protocol.events import Committed, Event, Joined, Landed, Status, Told

# These tell what befalls their target. The rest tell what their actor does.
_ABOUT_THE_TARGET = (
    "guard", "absorbed", "unharmed", "break", "wounded", "falls", "harm", "heal", "revive", "mana", "barrier",
    "effect", "immune", "cured", "phase", "cornered", "dazed", "front_row", "back_row", "summoned", "dismissed",
    "delay", "hasten", "challenge", "misdirect", "resist", "mana_lost", "points", "points_lost", "say", "learned",
)  # fmt: skip
# These name their own cause, which may be a trigger that fired within another move's action.
_NAME_THEIR_CAUSE = ("skill", "tech", "item", "death", "harm", "redirect")


class Causes:
    """What a line's event leaves out: the move that led to it, or the effects borne on countering or covering."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._statuses: dict[int | None, Status] = {}
        self._stances: dict[tuple[int, int | None], tuple[str, ...]] = {}
        self._moves: dict[tuple[int | None, int | None], tuple[str]] = {}
        for event in events:
            self.read(event)

    def read(self, event: Event) -> None:
        match event:
            case Joined() | Landed():
                self._statuses[event.fighter] = event.status
            case Committed():
                self._moves[event.action, event.fighter] = (event.move,)
            case Told(key="counter" | "cover") if status := self._statuses.get(event.actor):
                self._stances[event.tick, event.actor] = tuple(each.effect for each in status.effects)

    def behind(self, told: Told) -> tuple[str, ...]:
        if told.key in ("counter", "cover"):
            return self._stances.get((told.tick, told.actor), ())
        return () if told.key in _NAME_THEIR_CAUSE else self._moves.get((told.action, told.actor), ())


def told_line(
    words: Words,
    told: Told,
    fighters: Mapping[int, str],
    causes: tuple[str, ...] = (),
    letters: Mapping[int, str] | None = None,
) -> str:
    """A cause's version comes first, then that of the thing which the line names, then the fighter's."""
    subject = told.target if told.key in _ABOUT_THE_TARGET else told.actor
    owners = [*causes, told.thing] if subject is None else [*causes, told.thing, fighters[subject]]
    own = next(filter(words.has, (f"names.{owner}.crawl.{told.key}" for owner in owners)), None)
    if not own and told.key == "heal" and not told.thing and told.actor == told.target and causes:
        told = replace(told, thing=causes[0])  # One who heals themselves is told with what.
    return crawl_line(words, told, fighters, letters, own)
