"""What the stage may take for granted about a replay's events, checked once as the file is read."""

from collections.abc import Iterator

from game.replay.replay import Replay
from game.rules.protocol import events as ev


def check_coherence(replay: Replay) -> None:
    """Raise ValueError unless events are in order, and refer only to fighters, actions and entries before them."""
    events, party = replay.events, len(replay.setup.party)
    count = party + len(replay.setup.enemies)
    roll = [(event.tick, event.fighter, event.side) for event in events if isinstance(event, ev.Joined)]
    expected = [(0, slot, "party" if slot < party else "enemy") for slot in range(count)]
    opening = [type(event) for event in events[: count + 1]]
    if roll != expected or opening != [ev.Began, *[ev.Joined] * count]:
        raise ValueError("it does not begin with its fighters joining.")

    tick = entries = 0
    steps: list[int] = []  # How many each action has.
    pending: set[int] = set()
    winding: set[int] = set()
    for number, event in enumerate(events, 1):
        sound = tick <= event.tick <= replay.last_tick and all(slot < count for slot in _slots(event))
        tick = event.tick
        match event:
            case ev.Began():
                sound &= number == 1
            case ev.Ended():
                sound &= number == len(events)
            case ev.Committed():
                times = [tick, *(step.start for step in event.steps), event.ends]
                sound &= event.action == len(steps) and times == sorted(times) and all(step.by for step in event.steps)
                sound &= event.delay is None or event.delay.action < event.action
                steps.append(len(event.steps))
            case ev.Foretold():
                sound &= event.entry == entries and event.action < len(steps) and event.lands >= tick
                pending.add(event.entry)
                entries += 1
            case ev.Landed():
                sound &= event.entry in pending and event.action < len(steps)
                pending.discard(event.entry)
            case ev.Stepped():
                sound &= event.action < len(steps) and event.index < steps[event.action]
            case ev.Told():
                sound &= event.action is None or event.action < len(steps)
            case ev.WindupBegan():
                sound &= event.fighter not in winding and event.fighter in event.performers
                winding.add(event.fighter)
            case ev.Threatened():
                sound &= event.fighter in winding
            case ev.WindupEnded():
                sound &= event.fighter in winding
                winding.discard(event.fighter)
        if not sound:
            raise ValueError(f"event {number} ({event.TYPE}) does not follow from those before it.")


def _slots(event: object) -> Iterator[int]:
    """Every fighter that an event, or a part of one, mentions."""
    for name in ("fighter", "source", "actor", "target"):
        if (slot := getattr(event, name, None)) is not None:
            yield slot
    for name in ("targets", "performers", "by", "at"):
        yield from getattr(event, name, ())
    for name in ("steps", "notes", "threats"):
        for part in getattr(event, name, ()):
            yield from _slots(part)
    if delay := getattr(event, "delay", None):
        yield delay.fighter
