"""The list of sound effects, each with its recipe, its loudness and its room."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.src.sound.filters import in_room
from assets.src.sound.instruments import Instrument
from assets.src.sound.mastering import finished_effect
from assets.src.sound.notation import number
from assets.src.sound.waves import Wave, hertz, run

Recipe = Callable[[], Wave]

# Levels in decibels over the loudest tenth of a second. What is heard most often is softest.
FAINT, SOFT, PLAIN, FIRM, LOUD = -26.0, -21.0, -17.5, -14.5, -12.0

# Rooms: how long the reverb lasts, and how strong it is.
CLOSE, CHAMBER, HALL = (0.15, 0.1), (0.5, 0.2), (1.3, 0.35)


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    level: float
    room: tuple[float, float]

    def render(self) -> Wave:
        return finished_effect(in_room(self.recipe(), *self.room), self.level)


EFFECTS: dict[str, Effect] = {}


def effect(level: float, room: tuple[float, float] = CHAMBER) -> Callable[[Recipe], Recipe]:
    """List a recipe under its function's name, less the underscore that a keyword needs."""

    def enter(recipe: Recipe) -> Recipe:
        EFFECTS[recipe.__name__.rstrip("_")] = Effect(recipe, level, room)
        return recipe

    return enter


def phrase(instrument: Instrument, notes: str, gap: float, held: float = 0.1) -> Wave:
    """A few notes in a row, or a chord if there is no gap."""
    return run(gap, (instrument(hertz(number(note)), held) for note in notes.split()))
