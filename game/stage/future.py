"""What is foreseen, as plain data. Events fill it for the stage, and the menus fill it for a preview."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.protocol import events as ev


@dataclass(slots=True)
class ComingBlow:
    """What will become of one fighter's intent. It need not hurt: a heal and a bank are blows too."""

    fighter: int
    move: str
    targets: tuple[int, ...]
    changes: tuple[ev.ForeseenChange, ...] = ()
    due: int | None = None  # On the gauge clock. None if it is stopped first, or lies past the horizon.
    stopped: ev.Stoppage | None = None

    def change_to(self, fighter: int) -> ev.ForeseenChange | None:
        return next((change for change in self.changes if change.fighter == fighter), None)


@dataclass(frozen=True, slots=True)
class Future:
    blows: Mapping[int, ComingBlow]  # By whose they are, soonest first. Those with no `due` come last.
    life: Mapping[int, int]  # What each fighter will be left with. Empty in a replay from before foresight.
    falls: Mapping[int, int]  # Who will fall, and when. That time may have come since.
    turns: Mapping[int, tuple[int, ...]]  # When the party's turns are. The first may have come since.
    upkeep: Mapping[int, tuple[ev.ForeseenUpkeep, ...]]  # What effects will do to the party. Some may have since.


@dataclass(frozen=True, slots=True)
class OrderPreview:
    """The order under the cursor: its own result, and the future once it has been given."""

    order: ComingBlow
    future: Future
    winds_up: bool = False  # The order takes time before it is committed.
    escapes: bool = False  # The party gets away.
    wins: bool = False  # The fight is won, by the order or by what is foreseen after it.
    successors: Mapping[int, ev.Intended] = field(default_factory=dict)  # What replaces each intent that it stops.
    poise: Mapping[int, tuple[int, int]] = field(default_factory=dict)  # Before and after, for those who lose some.
    new_phase: tuple[int, ...] = ()  # Those whom it hits, and who go into their next phase.
