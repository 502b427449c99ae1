"""What the stage may take for granted about a replay's events, checked as a file is written and as it is read."""

from collections.abc import Iterator

from game.rules.protocol import events as ev


class EventCheck:
    """Takes a battle's events in order. Each may refer only to the fighters, actions and entries before it."""

    def __init__(self) -> None:
        self._count = 0
        self._tick = 0
        self._ended = False
        self._fighters = 0
        self._opening_sides: set[ev.Side] = set()
        self._steps: list[int] = []  # How many each action has.
        self._entries = 0
        self._pending: set[int] = set()
        self._winding: set[int] = set()

    def add(self, event: ev.Event) -> None:
        """Raise ValueError if it does not follow."""
        self._count += 1
        in_order = event.tick >= self._tick and not self._ended and (self._count > 1 or isinstance(event, ev.Began))
        self._tick = event.tick
        if not (in_order and self._follows(event) and all(slot < self._fighters for slot in _slots(event))):
            raise ValueError(f"event {self._count} ({event.TYPE}) does not follow from those before it.")

    def finish(self, last_tick: int) -> None:
        """Raise ValueError unless the events so far make a recording that stops on this tick."""
        if self._opening_sides != {"party", "enemy"}:
            raise ValueError("it does not begin with both sides joining.")
        if self._tick > last_tick:
            raise ValueError("it has events after its last tick.")

    def _follows(self, event: ev.Event) -> bool:
        actions, sound = len(self._steps), True
        match event:
            case ev.Began():
                sound = self._count == 1
            case ev.Joined():
                sound = event.fighter == self._fighters
                self._fighters += 1
                if event.tick == 0:
                    self._opening_sides.add(event.side)
            case ev.Ended():
                self._ended = True
            case ev.Committed():
                times = [event.tick, *(step.start for step in event.steps), event.ends]
                sound = event.action == actions and times == sorted(times) and all(step.by for step in event.steps)
                sound &= event.delay is None or event.delay.action < event.action
                self._steps.append(len(event.steps))
            case ev.Foretold():
                sound = event.entry == self._entries and event.action < actions and event.lands >= event.tick
                self._pending.add(event.entry)
                self._entries += 1
            case ev.Landed():
                sound = event.entry in self._pending and event.action < actions
                self._pending.discard(event.entry)
            case ev.Stepped():
                sound = event.action < actions and event.index < self._steps[event.action]
            case ev.Told():
                sound = event.action is None or event.action < actions
            case ev.WindupBegan():
                sound = event.fighter not in self._winding and event.fighter in event.performers
                self._winding.add(event.fighter)
            case ev.Threatened() | ev.WindupChanged():
                sound = event.fighter in self._winding
            case ev.WindupEnded():
                sound = event.fighter in self._winding
                self._winding.discard(event.fighter)
        return sound


def _slots(event: object) -> Iterator[int]:
    """Every fighter that an event, or a part of one, mentions."""
    for name in ("fighter", "source", "actor", "target", "changed_by"):
        if (slot := getattr(event, name, None)) is not None:
            yield slot
    for name in ("targets", "performers", "by", "at"):
        yield from getattr(event, name, ())
    for name in ("steps", "notes", "threats", "changes"):
        for part in getattr(event, name, ()):
            yield from _slots(part)
    if delay := getattr(event, "delay", None):
        yield delay.fighter
