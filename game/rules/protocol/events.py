"""All that a battle says about itself. The stage, the overlay and a replay know nothing else.

A `fighter` is a lasting number. An event is never changed once it is made. A `due` is a time on the gauge clock,
which counts the ticks that were not held.
"""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from game.rules.spec.bounds import MOST_FIGHTERS, Amount, FighterNumber, Positive, Within
from game.rules.spec.conditions import Row as Row
from game.rules.spec.conditions import Side as Side
from game.rules.spec.setup import Opening
from game.rules.spec.ticks import TICKS_A_SECOND as TICKS_A_SECOND

Tick = Annotated[int, Within(0, 100_000_000)]
Count = Annotated[int, Within(0, 1_000_000_000)]
Change = Annotated[int, Within(-99_999, 99_999)]
FighterNumbers = Annotated[tuple[FighterNumber, ...], Within(0, MOST_FIGHTERS)]
Outcome = Literal["victory", "defeat", "fled", "stalemate"]
HoldReason = Literal["menu", "queue"]  # The player is choosing, or the queue is catching up.
Insertion = Literal["counter", "cover", "death", "trigger", "say", "queue"]
Stoppage = Literal["cancel", "break", "stun", "death", "fizzle", "over"]
Mark = Literal[
    "critical",
    "weak",
    "resisted",
    "chain",
    "cancel",
    "break",
    "counter",
    "cover",
    "guarded",
    "wounded",
    "redirected",
    "back_row",
]
EntryKind = Literal[
    "hit",  # `thing` is the damage type, and `amount` what a barrier absorbed.
    "miss",
    "harm",  # Damage from an effect, which `thing` names.
    "heal",
    "revive",
    "mana",  # `amount` was given.
    "barrier",  # `amount` was added.
    "effect",  # `thing` took hold; `amount` is 0 if it was only refreshed.
    "relic",  # The one that `thing` names has fired. What it does follows.
    "immune",
    "cured",
    "expired",
    "guard",
    "dazed",  # A turn was lost to a stun.
    "phase",
    "flee",  # `amount` is 1 if it worked.
    "summoned",  # The fighter arrives, as their `joined` said they would.
    "dismissed",  # The fighter leaves the battle without falling.
    "points",  # `amount` were given, or taken if it is negative.
    "delay",  # `amount` is the ticks.
    "hasten",  # The same.
    "challenge",  # Their intent is now aimed at `source`.
    "misdirect",  # Their intent is now aimed at their own side.
    "cancel",  # Their wind-up was ended by something other than a hit.
    "resist",  # The operation that `thing` names had no effect.
    "row",  # `thing` is the row that they now stand in.
    "count",  # `amount` was added to the counter that `thing` names.
    "steal",  # `source` took the goods that `thing` names; nothing, if it is empty.
    "learned",  # They now know the skill that `thing` names.
    "say",  # They speak the line that `thing` names.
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
    row: Row = "front"
    hidden: bool = False
    counts: dict[str, Amount] = field(default_factory=dict)


@dataclass(slots=True)
class ScheduledStep:
    """A step of a committed action. Nothing can stop it, so its tick is already known."""

    step: str
    start: Tick
    ticks: Tick
    by: FighterNumbers
    at: FighterNumbers
    pose: str = ""
    look: str | None = None
    sound: str | None = None
    inserted: Insertion | None = None


@dataclass(slots=True)
class Delay:
    """Why an action did not start at once: `fighter` is busy with, to be struck by, or away on `action`."""

    reason: Literal["busy", "blow", "away"]
    fighter: FighterNumber
    action: Count


@dataclass(slots=True)
class Trace:
    """One die or one line of arithmetic. `key` names its wording, which calls the values a, b and c."""

    key: str
    fighter: FighterNumber
    values: Annotated[tuple[int, ...], Within(0, 3)]
    thing: str = ""
    why: str = ""  # For a trigger: its occasion and conditions.


@dataclass(slots=True)
class Threat:
    fighter: FighterNumber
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
    objective: str = ""
    time_limit: Tick = 0  # When, on the gauge clock, the encounter is sure to end; 0 if never.
    wins_at_limit: bool = False


@dataclass(slots=True)
class Joined:
    TYPE: ClassVar = "joined"
    tick: Tick
    fighter: FighterNumber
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
    guest: bool = False  # On the party's side, but no hero.


@dataclass(slots=True)
class Gauged:
    """The gauge holds `fill` now and, while `running`, gains `rate` on each tick that is not held."""

    TYPE: ClassVar = "gauged"
    tick: Tick
    fighter: FighterNumber
    fill: Count
    rate: Annotated[int, Within(1, 10_000_000)]
    running: bool
    points: Annotated[int, Within(0, 3)]
    cooldowns: dict[str, Amount]
    due: Tick | None = None  # Their next turn, with any rest counted. None while they wind up or lie fallen.


@dataclass(slots=True)
class ManaChanged:
    TYPE: ClassVar = "mana"
    tick: Tick
    fighter: FighterNumber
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
    fighter: FighterNumber
    performers: FighterNumbers
    move: str
    targets: FighterNumbers
    ticks: Positive  # Held ticks do not count.
    steadfast: bool


@dataclass(slots=True)
class WindupChanged:
    """A wind-up has taken new targets, or has been delayed or hastened."""

    TYPE: ClassVar = "windup_changed"
    tick: Tick
    fighter: FighterNumber
    targets: FighterNumbers
    due: Tick


@dataclass(slots=True)
class Intended:
    """A fighter who follows tactics declares their next command, or has to change it. `bank` is a turn's wait."""

    TYPE: ClassVar = "intended"
    tick: Tick
    fighter: FighterNumber
    move: str
    targets: FighterNumbers
    row: Row | None = None  # The row that it is aimed at, whoever stands there.
    windup: Tick = 0  # The length of its last stretch, in which it can be stopped.
    steadfast: bool = False
    rule: str | None = None  # The tactics rule that chose it.


@dataclass(slots=True)
class IntentEnded:
    TYPE: ClassVar = "intent_ended"
    tick: Tick
    fighter: FighterNumber
    stopped: Stoppage | None  # None if it was committed.
    shatters: Tick  # When the strike that stopped it lands.


@dataclass(slots=True)
class ForeseenChange:
    """All that one action will do to one fighter."""

    fighter: FighterNumber
    life: Annotated[int, Within(-100_000_000, 100_000_000)]
    falls: bool = False
    missed: bool = False  # Every hit on them misses.
    marks: tuple[Mark, ...] = ()
    effects: tuple[str, ...] = ()  # Those that take hold.
    overkill: Count = 0  # The damage beyond what it takes to fell them, which `life` leaves out.


@dataclass(slots=True)
class Foreseen:
    """What an intent will do has been worked out, or has changed."""

    TYPE: ClassVar = "foreseen"
    tick: Tick
    fighter: FighterNumber
    move: str  # These two differ from what is intended if the intent will have to change.
    targets: FighterNumbers
    changes: tuple[ForeseenChange, ...]
    due: Tick | None  # When it is committed. None if it is stopped first, or lies past the horizon.
    stopped: Stoppage | None = None
    changed_by: FighterNumber | None = None  # Whose order or new intent has brought this about,
    changed_with: str = ""  # and its move.


@dataclass(slots=True)
class ForeseenUpkeep:
    """A change of life that no blow brings, as when poison acts."""

    due: Tick
    cause: str  # The effect, or whatever else has the trigger.
    life: Change


@dataclass(slots=True)
class ForeseenLife:
    """The life that a fighter will be left with once all that is foreseen has happened, poison included."""

    TYPE: ClassVar = "foreseen_life"
    tick: Tick
    fighter: FighterNumber
    life: Amount
    falls: Tick | None = None  # When they will fall, on the gauge clock.
    turns: tuple[Tick, ...] = ()  # For the party: when their coming turns are.
    averted: bool = False  # They were foreseen to fall, and an order has just changed that.
    upkeep: tuple[ForeseenUpkeep, ...] = ()  # For the party: what `life` counts besides the blows, soonest first.


@dataclass(slots=True)
class Threatened:
    """Only in replays from 0.1.0, which had no foresight: the most that a wind-up could take."""

    TYPE: ClassVar = "threat"
    tick: Tick
    fighter: FighterNumber
    threats: tuple[Threat, ...]


@dataclass(slots=True)
class WindupEnded:
    TYPE: ClassVar = "windup_ended"
    tick: Tick
    fighter: FighterNumber
    stopped: Stoppage | None  # None if it was committed.
    shatters: Tick  # When the strike that stopped it lands.


@dataclass(slots=True)
class Committed:
    TYPE: ClassVar = "committed"
    tick: Tick
    action: Count
    fighter: FighterNumber
    command: str | None
    move: str  # The skill, item or command; for other actions "opening" or "turn".
    targets: FighterNumbers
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
    fighter: FighterNumber
    life: Change
    left: Amount  # Foretold life with this entry counted.
    kind: str  # An `EntryKind`, or one that a program has added.
    source: FighterNumber
    cause: str  # The move or effect behind it.
    lands: Tick


@dataclass(slots=True)
class Stepped:
    TYPE: ClassVar = "step"
    tick: Tick
    action: Count
    step: str
    index: Count  # Into the action's `steps`.


@dataclass(slots=True)
class Landed:
    TYPE: ClassVar = "landed"
    tick: Tick
    entry: Count
    action: Count
    fighter: FighterNumber
    life: Change
    left: Amount  # Landed life with this entry counted.
    kind: str  # An `EntryKind`, or one that a program has added.
    source: FighterNumber
    thing: str
    amount: Change  # How much it changed of anything but life: barrier, mana, layers, ticks.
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
    actor: FighterNumber | None = None
    target: FighterNumber | None = None
    thing: str = ""
    amount: Amount = 0
    blow: str = ""  # The kind of a hit, such as a bite, which picks its verb.


@dataclass(slots=True)
class Fell:
    TYPE: ClassVar = "fell"
    tick: Tick
    fighter: FighterNumber


@dataclass(slots=True)
class Ended:
    TYPE: ClassVar = "ended"
    tick: Tick
    outcome: Outcome
    too_long: bool = False  # A stalemate because the battle reached its size limit.


Event = (
    Began
    | Joined
    | Gauged
    | ManaChanged
    | Held
    | WindupBegan
    | WindupChanged
    | Intended
    | IntentEnded
    | Foreseen
    | ForeseenLife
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
