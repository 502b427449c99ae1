"""Which pose everybody holds, how they flinch, and how they fall and rise."""

from collections import defaultdict
from dataclasses import dataclass

from game.rules.protocol import events as ev
from game.stage.easing import ease_out, share
from game.stage.event_index import EventIndex, arrival, is_starter
from game.stage.fighters.movement import ENTRY_TICKS, EXIT_TICKS
from game.stage.flash_limiter import FlashLimiter
from game.stage.snapshots import FighterSnapshot
from game.stage.tracks import Track

HIT_STOP = 4
FLASH_TICKS = 3
FLINCH_TICKS = 22
RISE_TICKS = 20
VICTORY_DELAY = 16
_LONG_AGO = -10_000
_PLAYED_ONCE = ("attack", "hurt", "fall")


@dataclass(frozen=True, slots=True)
class Pose:
    tag: str
    start: int
    until: int
    turned: bool = False
    dying: bool = False  # Part of a last act, so it is held even with no life left.


@dataclass(frozen=True, slots=True)
class Flinch:
    tick: int
    push: int  # Pixels backwards.
    hurts: bool
    flashes: bool


@dataclass(frozen=True, slots=True)
class Presence:
    """A fall or a rise. One who falls while away, or has a last act, `settles` only when that is over."""

    alive: bool
    settles: int
    fades: int = 0  # An enemy dissolves from this tick
    gone: int = 0  # to this one.


@dataclass(slots=True)
class Appearance:
    """How a fighter is shown on one tick."""

    tag: str
    age: int
    turned: bool = False
    push: int = 0
    white: bool = False
    solid: float = 1.0  # From 1 down to 0 as it dissolves.

    @property
    def loops(self) -> bool:
        return self.tag not in _PLAYED_ONCE


class Animator:
    def __init__(self, event_index: EventIndex, flashes: FlashLimiter) -> None:
        self._event_index = event_index
        self._flashes = flashes
        self._poses: defaultdict[int, Track[Pose]] = defaultdict(Track)
        self._flinches: defaultdict[int, Track[Flinch]] = defaultdict(Track)
        self._presence: defaultdict[int, Track[Presence]] = defaultdict(Track)
        self._dismissed: dict[int, int] = {}  # The tick on which each turns to go.

    def read(self, event: ev.Event) -> None:
        if isinstance(event, ev.Joined):
            self._join(event)
        elif isinstance(event, ev.Committed):
            for step in event.steps:
                self._pose(event, step)
        elif isinstance(event, ev.Landed):
            self._land(event)

    def presence(self, slot: int, tick: int) -> Presence:
        return self._presence[slot].at(tick) or self._presence[slot].values[0]

    def appearance(self, fighter: FighterSnapshot, tick: int, winding_up: bool, stunned: bool) -> Appearance | None:
        """None for one who is not to be seen: yet to arrive, gone, or dissolved."""
        slot = fighter.joined.fighter
        presence = self.presence(slot, tick)
        if not presence.alive and tick >= presence.gone and fighter.joined.side != "party":
            return None
        if fighter.present:
            appearance = self._on_field(fighter, presence, tick, winding_up, stunned)
        elif not 0 <= (leaving_for := tick - self._dismissed.get(slot, tick + 1)) < EXIT_TICKS:
            return None
        elif presence.alive:
            appearance = Appearance(self._travel_tag(slot), leaving_for)
        else:
            appearance = self._on_field(fighter, presence, tick, winding_up, stunned)
            appearance.solid = min(appearance.solid, 1 - share(leaving_for, EXIT_TICKS))
        return appearance if appearance.solid > 0 else None

    def _on_field(
        self, fighter: FighterSnapshot, presence: Presence, tick: int, winding_up: bool, stunned: bool
    ) -> Appearance:
        slot, hero = fighter.joined.fighter, fighter.joined.side == "party"
        pose, flinch = self._poses[slot].at(tick), self._flinches[slot].at(tick)
        if pose and (tick >= pose.until or pose.tag == "idle"):
            pose = None
        if flinch and tick >= flinch.tick + FLINCH_TICKS:
            flinch = None
        if not presence.alive and tick >= presence.settles:
            appearance = Appearance("fall", tick - presence.settles)
            appearance.solid = 1.0 if hero else 1 - share(tick - presence.fades, presence.gone - presence.fades)
        elif not presence.alive and not (pose and pose.dying):
            appearance = Appearance("hurt", 0)
        elif flinch and not winding_up and _interrupts(flinch, pose):
            appearance = Appearance("hurt", tick - flinch.tick - HIT_STOP)
        elif pose:
            appearance = Appearance(pose.tag, tick - pose.start, pose.turned)
        else:
            appearance = self._at_rest(fighter, tick, winding_up, stunned)
        if presence.alive and not hero:
            appearance.solid = share(tick - presence.settles + 1, RISE_TICKS)
        if flinch:
            age = tick - flinch.tick
            appearance.white = flinch.flashes and age < FLASH_TICKS
            appearance.push = _recoil(flinch, age)
        return appearance

    def _at_rest(self, fighter: FighterSnapshot, tick: int, winding_up: bool, stunned: bool) -> Appearance:
        hero, status = fighter.joined.side == "party", fighter.status
        age = tick + fighter.joined.fighter * 17  # So that twins do not breathe in step.
        ended = self._event_index.ended(tick - VICTORY_DELAY) if hero else None
        if ended and ended.outcome == "victory":
            return Appearance("victory", tick - VICTORY_DELAY - ended.tick)
        if winding_up:
            return Appearance("windup", age)
        if stunned or status.broken:
            return Appearance("wounded", age) if hero else Appearance("hurt", 6)
        if status.guarding:
            return Appearance("guard", age)
        if status.wounded:
            return Appearance("wounded", age)
        return Appearance("ready" if hero and fighter.points else "idle", age)

    def _travel_tag(self, slot: int) -> str:
        return "walk" if slot in self._event_index.party else "jump"

    def _join(self, joined: ev.Joined) -> None:
        slot, arrives = joined.fighter, arrival(joined)
        self._presence[slot].add(_LONG_AGO, Presence(joined.life > 0, _LONG_AGO, _LONG_AGO, _LONG_AGO))
        if not is_starter(joined):
            self._poses[slot].add(arrives, Pose(self._travel_tag(slot), arrives, arrives + ENTRY_TICKS))

    def _pose(self, action: ev.Committed, step: ev.ScheduledStep) -> None:
        for slot in step.by:
            if step.step == "enter":
                tag = self._travel_tag(slot)
                self._poses[slot].add(step.start, Pose(tag, step.start, step.start + step.ticks * 3 // 4))
            elif step.pose:
                # The contact frame is held through the hit-stop. Whoever runs on the spot is trying to get away.
                start = step.start + (min(step.ticks, HIT_STOP) if step.step == "strike" else 0)
                turned = step.pose == "walk" and step.step == "wait"
                self._poses[slot].add(step.start, Pose(step.pose, start, action.ends, turned, step.inserted == "death"))

    def _land(self, landed: ev.Landed) -> None:
        slot, tick, joined = landed.fighter, landed.tick, self._event_index.roster[landed.fighter]
        if landed.kind == "dismissed":
            self._dismissed[slot] = tick
        elif landed.kind == "miss":
            self._flinches[slot].add(tick, Flinch(tick, 16, False, False))
        elif landed.kind in ("hit", "harm", "phase") or landed.life < 0:
            hurts = landed.kind == "hit" and landed.life < 0 and "guarded" not in landed.marks
            push = min(14, 4 + -landed.life * 30 // joined.max_life) if hurts else 2
            flashes = landed.kind != "harm" and self._flashes.grant(slot, tick)
            self._flinches[slot].add(tick, Flinch(tick, push, hurts, flashes))
        if landed.kind == "revive" or (landed.life > 0 and landed.left == landed.life):  # Up from nothing.
            self._presence[slot].add(tick, Presence(True, tick))
        elif landed.fells:
            steps = self._event_index.action(landed.action).steps
            last = [step for step in steps if slot in step.by and (step.step == "return" or step.inserted == "death")]
            settles = max([tick + HIT_STOP, *(step.start + step.ticks for step in last)])
            fades = settles + (44 if joined.boss else 16)
            self._presence[slot].add(tick, Presence(False, settles, fades, fades + (60 if joined.boss else 26)))


def _interrupts(flinch: Flinch, pose: Pose | None) -> bool:
    """A blow that hurts breaks any pose but a guard, until the next pose begins."""
    if pose and (pose.start > flinch.tick or pose.tag == "guard"):
        return False
    return flinch.hurts


def _recoil(flinch: Flinch, age: int) -> int:
    """Shudder through the hit-stop, slide back, and recover."""
    if age < HIT_STOP and flinch.hurts:
        return flinch.push // 2 + (1 if age % 2 else -1)
    return round(flinch.push * min(ease_out(share(age + 2, 8)), 1 - share(age - 10, FLINCH_TICKS - 10)))
