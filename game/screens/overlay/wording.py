"""What the overlay calls things. It says hundreds of them in a frame, so each is worded once."""

from functools import lru_cache

from game.packs.words import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.colours import Colour
from game.shell.text import ELLIPSIS
from game.stage.event_index import EventIndex

_MOST_NAMED = 3


class Wording:
    def __init__(self, words: Words, event_index: EventIndex) -> None:
        self.words = words
        self.names = [event_index.label(joined.fighter, words) for joined in event_index.roster]
        self.tints = [colours.MINT if joined.side == "party" else colours.CREAM for joined in event_index.roster]
        self.say = lru_cache(maxsize=2048)(self._say)

    def names_of(self, slots: tuple[int, ...]) -> str:
        if len(slots) > _MOST_NAMED:
            return self.say("fighters", count=len(slots))
        return ", ".join(self.names[slot] for slot in slots)

    def describe(self, action: ev.Committed | ev.WindupBegan) -> str:
        """A move, and whom it is aimed at unless that is only its user."""
        move = self.words.name(action.move)
        if action.targets in ((), (action.fighter,)):
            return move
        return self.say("aimed", move=move, targets=self.names_of(action.targets))

    def title(self, action: ev.Committed, aimed: bool = True) -> str:
        deed = self.describe(action) if aimed else self.words.name(action.move)
        if action.move == "opening" and not action.command:
            return f"#{action.action} {deed}"
        return self.say("title", action=action.action, fighter=self.names[action.fighter], deed=deed)

    def step(self, step: ev.ScheduledStep) -> str:
        """A wait that the runner put in is called by what it is for."""
        return self.say("inserted.queue" if step.inserted == "queue" else f"step.{step.step}")

    def delay(self, delay: ev.Delay, form: str) -> str:
        return self.say(f"{form}.{delay.reason}", fighter=self.names[delay.fighter], action=delay.action)

    def route(self, entry: ev.Foretold, brief: bool = False) -> str:
        """From whom to whom; or, for what a fighter brings on themselves, its cause. In `brief`, only to whom."""
        source = self.words.name(entry.cause) if entry.source == entry.fighter else self.names[entry.source]
        return self.say("route", source=ELLIPSIS if brief else source, target=self.names[entry.fighter])

    def change(self, entry: ev.Foretold) -> str:
        """Its amount, or its kind if it leaves life alone."""
        return signed(entry.life) if entry.life else self.say(f"kind.{entry.kind}")

    def _say(self, key: str, **arguments: int | str) -> str:
        return self.words.say(f"overlay.{key}", **arguments)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def change_colour(life: int) -> Colour:
    return colours.RED if life < 0 else colours.GREEN if life else colours.DETAIL
