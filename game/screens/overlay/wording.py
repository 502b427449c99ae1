"""What the overlay calls things. It says hundreds of them in a frame, so each is worded once."""

from functools import lru_cache

from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.colours import Colour
from game.shell.text import ELLIPSIS
from game.stage.event_index import EventIndex, is_opening

_MOST_NAMED = 3


class Wording:
    def __init__(self, words: Words, event_index: EventIndex) -> None:
        self.words = words
        self._event_index = event_index
        self.say = lru_cache(maxsize=2048)(self._say)
        self._kind_name = lru_cache(maxsize=None)(self._word_kind)
        self.name = lru_cache(maxsize=None)(self._name)

    def tint(self, slot: int) -> Colour:
        return colours.MINT if slot in self._event_index.party else colours.CREAM

    def names_of(self, slots: tuple[int, ...]) -> str:
        if len(slots) > _MOST_NAMED:
            return self.say("fighters", count=len(slots))
        return ", ".join(self.name(slot) for slot in slots)

    def move(self, move: str) -> str:
        """An intent may be to wait a turn, which is no move in the content."""
        return self.say("bank") if move == "bank" else self.words.name(move)

    def describe(self, action: ev.Committed | ev.WindupBegan | ev.Intended | ev.Foreseen) -> str:
        """A move, and whom it is aimed at unless that is only its user."""
        move = self.move(action.move)
        if isinstance(action, ev.Intended) and action.row:
            return self.say("aimed", move=move, targets=self.say(f"row.{action.row}"))
        if action.targets in ((), (action.fighter,)):
            return move
        return self.say("aimed", move=move, targets=self.names_of(action.targets))

    def title(self, action: ev.Committed, aimed: bool = True) -> str:
        deed = self.describe(action) if aimed else self.words.name(action.move)
        if is_opening(action):
            return f"#{action.action} {deed}"
        return self.say("title", action=action.action, fighter=self.name(action.fighter), deed=deed)

    def step(self, step: ev.ScheduledStep) -> str:
        """A wait that the runner put in is called by what it is for."""
        return self.say("inserted.queue") if step.inserted == "queue" else self._kind_name("step", step.step)

    def kind(self, entry: ev.Foretold) -> str:
        return self._kind_name("kind", entry.kind)

    def delay(self, delay: ev.Delay, form: str) -> str:
        return self.say(f"{form}.{delay.reason}", fighter=self.name(delay.fighter), action=delay.action)

    def route(self, entry: ev.Foretold, brief: bool = False) -> str:
        """From whom to whom; or, for what a fighter brings on themselves, its cause. In `brief`, only to whom."""
        source = self.words.name(entry.cause) if entry.source == entry.fighter else self.name(entry.source)
        return self.say("route", source=ELLIPSIS if brief else source, target=self.name(entry.fighter))

    def change(self, entry: ev.Foretold) -> str:
        """Its amount, or its kind if it leaves life alone."""
        return signed(entry.life) if entry.life else self.kind(entry)

    def _word_kind(self, table: str, kind: str) -> str:
        """A kind that a program has registered may have no line of its own, and then goes by its name."""
        return self.say(f"{table}.{kind}") if self.words.has(f"overlay.{table}.{kind}") else self.words.name(kind)

    def _name(self, slot: int) -> str:
        return self._event_index.label(slot, self.words)

    def _say(self, key: str, **arguments: int | str) -> str:
        return self.words.say(f"overlay.{key}", **arguments)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def change_colour(life: int) -> Colour:
    return colours.RED if life < 0 else colours.GREEN if life else colours.DETAIL
