"""All that a battle says about itself. The stage, the overlay and a replay know nothing else.

A `fighter` is a slot: the party's come first. An event is never changed once it is made.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from game.rules.spec.bounds import MOST_FIGHTERS, Amount, Positive, Slot, Within
from game.rules.spec.sequences import StepKind
from game.rules.spec.setup import Opening

TICKS_A_SECOND = 60

Tick = Annotated[int, Within(0, 100_000_000)]
Count = Annotated[int, Within(0, 1_000_000_000)]
Change = Annotated[int, Within(-99_999, 99_999)]
Slots = Annotated[tuple[Slot, ...], Within(0, MOST_FIGHTERS)]
Side = Literal["party", "enemy"]
Outcome = Literal["victory", "defeat", "fled", "stalemate"]
HoldReason = Literal["menu", "queue"]  # The player is choosing, or the queue is catching up.
Insertion = Literal["counter", "cover", "death", "queue"]
Stoppage = Literal["cancel", "break", "stun", "death", "fizzle", "over"]
Mark = Literal["critical", "weak", "resisted", "chain", "cancel", "break", "counter", "cover", "guarded", "wounded"]
EntryKind = Literal[
    "hit",  # `thing` is the damage type, and `amount` what a barrier absorbed.
    "miss",
    "harm",  # Damage from an effect, which `thing` names.
    "heal",
    "revive",
    "mana",  # `amount` was given.
    "barrier",  # `amount` was added.
    "effect",  # `thing` took hold; `amount` is 0 if it was only refreshed.
    "immune",
    "cured",
    "expired",
    "guard",
    "dazed",  # A turn was lost to a stun.
    "phase",
    "flee",  # `amount` is 1 if it worked.
    "summoned",  # The fighter arrives, as their `joined` said they would.
    "dismissed",  # The fighter leaves the battle without falling.
    "status",  # Nothing to announce: a count dropped, poise came back or a guard ended.
]


@dataclass(slots=True)
class EffectView:
    effect: str
    turns: Amount  # 0 lasts to the end of the battle.
    layers: Amount
    power: Count


@dataclass(slots=True)
class Status:
    """How a fighter stands, apart from life, mana and the gauge."""

    sprite: str
    barrier: Amount
    poise: Amount
    broken: bool
    guarding: bool
    wounded: bool
    effects: tuple[EffectView, ...]


@dataclass(slots=True)
class ScheduledStep:
    """A step of a committed action. Nothing can stop it, so its tick is already known."""

    step: StepKind
    start: Tick
    ticks: Tick
    by: Slots
    at: Slots
    pose: str = ""
    look: str | None = None
    sound: str | None = None
    inserted: Insertion | None = None


@dataclass(slots=True)
class Delay:
    """Why an action did not start at once: `fighter` is busy with, to be struck by, or away on `action`."""

    reason: Literal["busy", "blow", "away"]
    fighter: Slot
    action: Count


@dataclass(slots=True)
class Trace:
    """One die or one line of arithmetic. `key` names its wording, which calls the values a, b and c."""

    key: str
    fighter: Slot
    values: Annotated[tuple[int, ...], Within(0, 3)]
    thing: str = ""


@dataclass(slots=True)
class Threat:
    fighter: Slot
    life: Amount  # The most that the wind-up can take without a critical.


@dataclass(slots=True)
class Began:
    TYPE: ClassVar = "began"
    tick: Tick
    encounter: str
    arena: str
    formation: str
    music: str
    opening: Opening
    gauge_size: Annotated[int, Within(1, 10_000_000)]


@dataclass(slots=True)
class Joined:
    TYPE: ClassVar = "joined"
    tick: Tick
    fighter: Slot
    side: Side
    life: Amount
    max_life: Positive
    id: str
    mana: Amount
    max_mana: Amount
    max_points: Annotated[int, Within(1, 3)]
    max_poise: Amount
    boss: bool
    status: Status
    arrives: Tick = 0  # One who is summoned joins at the commit, and is not seen until the strike on this tick.


@dataclass(slots=True)
class Gauged:
    """The gauge holds `fill` now and, while `running`, gains `rate` on each tick that is not held."""

    TYPE: ClassVar = "gauged"
    tick: Tick
    fighter: Slot
    fill: Count
    rate: Annotated[int, Within(1, 10_000_000)]
    running: bool
    points: Annotated[int, Within(0, 3)]
    cooldowns: dict[str, Amount]


@dataclass(slots=True)
class ManaChanged:
    TYPE: ClassVar = "mana"
    tick: Tick
    fighter: Slot
    mana: Amount


@dataclass(slots=True)
class Held:
    """Gauges and wind-ups stand still from the next tick on, or run again."""

    TYPE: ClassVar = "held"
    tick: Tick
    held: bool
    reason: HoldReason = "menu"


@dataclass(slots=True)
class WindupBegan:
    TYPE: ClassVar = "windup"
    tick: Tick
    fighter: Slot
    performers: Slots
    move: str
    targets: Slots
    ticks: Positive  # Held ticks do not count.
    steadfast: bool


@dataclass(slots=True)
class Threatened:
    """What a fighter's wind-up now threatens. It follows the wind-up's start, and any change such as a guard."""

    TYPE: ClassVar = "threat"
    tick: Tick
    fighter: Slot
    threats: tuple[Threat, ...]


@dataclass(slots=True)
class WindupEnded:
    TYPE: ClassVar = "windup_ended"
    tick: Tick
    fighter: Slot
    stopped: Stoppage | None  # None if it was committed.
    shatters: Tick  # When the strike that stopped it lands.


@dataclass(slots=True)
class Committed:
    TYPE: ClassVar = "committed"
    tick: Tick
    action: Count
    fighter: Slot
    command: str | None
    move: str  # The skill, item or command; for other actions "opening" or "turn".
    targets: Slots
    steps: Annotated[tuple[ScheduledStep, ...], Within(1, 100_000)]
    ends: Tick
    delay: Delay | None
    rule: str | None  # The tactics rule that chose it.
    notes: tuple[Trace, ...]


@dataclass(slots=True)
class Foretold:
    TYPE: ClassVar = "foretold"
    tick: Tick
    entry: Count
    action: Count
    fighter: Slot
    life: Change
    left: Amount  # Foretold life with this entry counted.
    kind: EntryKind
    source: Slot
    cause: str  # The move or effect behind it.
    lands: Tick


@dataclass(slots=True)
class Stepped:
    TYPE: ClassVar = "step"
    tick: Tick
    action: Count
    step: StepKind
    index: Count  # Into the action's `steps`.


@dataclass(slots=True)
class Landed:
    TYPE: ClassVar = "landed"
    tick: Tick
    entry: Count
    action: Count
    fighter: Slot
    life: Change
    left: Amount  # Landed life with this entry counted.
    kind: EntryKind
    source: Slot
    thing: str
    amount: Amount
    marks: tuple[Mark, ...]
    status: Status

    @property
    def fells(self) -> bool:
        return self.life < 0 and self.left == 0 and self.kind != "dismissed"


@dataclass(slots=True)
class Told:
    """A line of the crawl, as a key and arguments, so that it reads in any language."""

    TYPE: ClassVar = "told"
    tick: Tick
    action: Count | None
    key: str
    actor: Slot | None = None
    target: Slot | None = None
    thing: str = ""
    amount: Amount = 0


@dataclass(slots=True)
class Fell:
    TYPE: ClassVar = "fell"
    tick: Tick
    fighter: Slot


@dataclass(slots=True)
class Ended:
    TYPE: ClassVar = "ended"
    tick: Tick
    outcome: Outcome


Event = (
    Began
    | Joined
    | Gauged
    | ManaChanged
    | Held
    | WindupBegan
    | Threatened
    | WindupEnded
    | Committed
    | Foretold
    | Stepped
    | Landed
    | Told
    | Fell
    | Ended
)
