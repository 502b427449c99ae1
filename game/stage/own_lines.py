"""A fighter's or a stance's own version of a crawl line, such as `names.wolf.crawl.counter`."""

from collections.abc import Iterable, Mapping

from game.packs.event_text import crawl_line
from game.packs.translations import Words
from game.rules.protocol.events import Event, Joined, Landed, Status, Told

# These tell what befalls their target. The rest tell what their actor does.
_ABOUT_THE_TARGET = (
    "guard", "absorbed", "unharmed", "break", "wounded", "falls", "harm", "heal", "revive", "mana", "barrier",
    "effect", "immune", "cured", "phase", "cornered", "dazed",
)  # fmt: skip


class Stances:
    """The effects that a fighter bore on countering or covering. The event does not say which one provoked it."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._statuses: dict[int | None, Status] = {}
        self._borne: dict[tuple[int, int | None, str], tuple[str, ...]] = {}
        for event in events:
            self.read(event)

    def read(self, event: Event) -> None:
        if isinstance(event, Joined | Landed):
            self._statuses[event.fighter] = event.status
        elif isinstance(event, Told) and event.key in ("counter", "cover") and event.actor in self._statuses:
            effects = self._statuses[event.actor].effects
            self._borne[event.tick, event.actor, event.key] = tuple(each.effect for each in effects)

    def behind(self, told: Told) -> tuple[str, ...]:
        return self._borne.get((told.tick, told.actor, told.key), ())


def told_line(words: Words, told: Told, fighters: Mapping[int, str], stances: tuple[str, ...] = ()) -> str:
    """The version of the line's own skill, item or effect comes first, then a stance's, then the fighter's."""
    subject = told.target if told.key in _ABOUT_THE_TARGET else told.actor
    owners = [told.thing, *stances] if subject is None else [told.thing, *stances, fighters[subject]]
    for owner in owners:
        if words.has(own := f"names.{owner}.crawl.{told.key}"):
            forms = [form for form in ("", ".one", ".other") if own + form in words.lines]
            lent = {f"names.{told.thing}.crawl.{told.key}{form}": words.lines[own + form] for form in forms}
            return crawl_line(Words(words.language, {**words.lines, **lent}), told, fighters)
    return crawl_line(words, told, fighters)
