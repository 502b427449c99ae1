"""Where everybody is. An action's leaps are all laid out at its commit, since nothing can stop them."""

from collections import defaultdict
from dataclasses import dataclass

import pygame

from game.rules.protocol import events as ev
from game.shell.art import Art
from game.shell.canvas import WIDTH, Point
from game.shell.sprite_sheet import Sheet
from game.stage.easing import ease_out, hop, share
from game.stage.event_index import EventIndex, arrival, is_opening, is_starter
from game.stage.fighters.formation import Formation
from game.stage.fighters.sprite_facing import SpriteFacing
from game.stage.noise import draws
from game.stage.tracks import Spans, Track

GROUND = pygame.Rect(14, 178, WIDTH - 28, 108)
HIGHEST_LEAP = 100
ENTRY_TICKS = 30  # For a newcomer to reach their place,
EXIT_TICKS = 36  # and for one who is dismissed to be out of sight.
POUNCE_HEIGHT = 36
SKY = 420  # How high a fighter who has left the field is: enough to hide the tallest.
RISE_TICKS = 24
DROP_TICKS = 12
COVER_GAP = 30  # How far in front of an ally a coverer stands.
# Where the attackers of one target land, as steps back from it and down the screen.
_ATTACK_SPOTS = ((0, 1), (5, 15), (5, -13), (30, 8), (30, -7), (16, 28), (16, -25), (56, 1), (46, 22), (46, -20))


@dataclass(slots=True)
class Motion:
    start: int
    ticks: int
    origin: Point
    goal: Point | None  # None is home, which a change of row may yet move.
    height: int = 0
    turned: bool = False  # Facing the other way from usual.


@dataclass(slots=True)
class Position:
    x: int
    y: int  # On the floor,
    lift: int  # and this far above it.
    turned: bool

    @property
    def feet(self) -> Point:
        return self.x, self.y - self.lift


class Movement:
    def __init__(self, art: Art, event_index: EventIndex, formation: Formation, sprites: SpriteFacing) -> None:
        self.home = formation.home
        self.sprites = sprites
        self.facings: dict[int, int] = {}  # When at rest: 1 is to the right.
        self._art = art
        self._event_index = event_index
        self._sheets: dict[int, Sheet] = {}  # As of the last event read.
        self._motions: defaultdict[int, Track[Motion]] = defaultdict(Track)
        self._drawn: dict[int, int] = {}  # The way that each of those faces.
        self._hidden: defaultdict[int, Track[tuple[bool, int]]] = defaultdict(Track)  # Each with when it began.
        self._turns: defaultdict[int, Spans[bool]] = defaultdict(Spans)  # To throw at somebody behind them.
        self._exits: dict[int, Motion] = {}  # One of these overrules any leap that was laid out before it.
        self._entered: dict[int, int] = {}  # The tick on which each reaches their place.
        self._newcomers: set[int] = set()
        self._attack_spots: defaultdict[int, Spans[tuple[int, int]]] = defaultdict(Spans)  # Taken, and until when.

    def read(self, event: ev.Event) -> None:
        if isinstance(event, ev.Landed) and event.status.hidden != self._hidden[event.fighter].values[-1][0]:
            self._hidden[event.fighter].add(event.tick, (event.status.hidden, event.tick))
        match event:
            case ev.Joined():
                self._join(event)
            case ev.Committed():
                self._lay_out(event)
            case ev.Foretold(kind="revive") if event.fighter in self._event_index.enemies:
                home = self.home(event.fighter, event.lands)
                self._motions[event.fighter].add(event.lands, Motion(event.lands, 0, home, None))
            case ev.Landed(kind="phase"):
                self._wear(event.fighter, event.status.sprite)
            case ev.Landed(kind="dismissed") if event.left - event.life > 0:  # The fallen do not walk.
                self._exit(event.fighter, event.tick)

    def position(self, slot: int, tick: int) -> Position:
        position = self._travelled(slot, tick)
        hidden, since = self._hidden[slot].at(tick) or self._hidden[slot].values[0]
        if hidden:
            position.lift += round(SKY * ease_out(share(tick - since, RISE_TICKS)))
        elif tick - since < DROP_TICKS:
            position.lift += round(SKY * (1 - share(tick - since, DROP_TICKS) ** 2))
        if slot in self._turns and self._turns[slot].at(tick):
            position.turned = True
        return position

    def _travelled(self, slot: int, tick: int) -> Position:
        motion = self._exits.get(slot)
        if motion is None or tick < motion.start:
            motion = self._motions[slot].at(tick)
        to_x, to_y = (motion and motion.goal) or self.home(slot, tick)
        if motion is None:
            return Position(to_x, to_y, 0, False)
        if tick >= motion.start + motion.ticks:
            return Position(to_x, to_y, 0, motion.turned)
        t, (x, y) = share(tick - motion.start, motion.ticks), motion.origin
        lift = round(motion.height * hop(t))
        return Position(round(x + (to_x - x) * t), round(y + (to_y - y) * t), lift, motion.turned)

    def floor(self, slot: int, tick: int) -> Point:
        """Where their shadow is."""
        position = self._travelled(slot, tick)
        return position.x, position.y

    def away(self, tick: int) -> set[int]:
        """Those who have leapt from their place, and are not yet back."""
        motions = ((slot, track.at(tick)) for slot, track in self._motions.items())
        return {slot for slot, motion in motions if motion and (motion.goal or tick < motion.start + motion.ticks)}

    def aim_position(self, slot: int, tick: int) -> Position:
        """Where a leap, a look or the cursor finds a fighter. For a newcomer on the way in, that is their place."""
        if slot in self._newcomers and not self.has_entered(slot, tick):
            return Position(*self.home(slot, tick), 0, False)
        return self.position(slot, tick)

    def has_entered(self, slot: int, tick: int) -> bool:
        return tick >= self._entered[slot]

    def facing(self, slot: int, tick: int) -> int:
        return -self.facings[slot] if self.position(slot, tick).turned else self.facings[slot]

    def body(self, slot: int, tick: int) -> pygame.Rect:
        """For placing things while events are being read: its size is that of the latest sprite."""
        return placed(self._sheets[slot].body, self.aim_position(slot, tick))

    def _join(self, joined: ev.Joined) -> None:
        slot = joined.fighter
        self.facings[slot] = 1 if joined.side == "party" else -1
        self._wear(slot, joined.status.sprite)
        self._hidden[slot].add(0, (joined.status.hidden, -RISE_TICKS))
        self._entered[slot] = 0
        if not is_starter(joined):
            self._newcomers.add(slot)
            self._motions[slot].add(joined.tick, self._entry(slot, arrival(joined), ENTRY_TICKS))
            self._entered[slot] = arrival(joined) + ENTRY_TICKS

    def _wear(self, slot: int, sprite: str) -> None:
        self._sheets[slot] = self._art.sprite(sprite)
        self._drawn[slot] = self.sprites.drawn(sprite, self._event_index.roster[slot].side)

    def _entry(self, slot: int, start: int, ticks: int) -> Motion:
        """From beyond their own side's edge. Heroes run, and enemies pounce."""
        x, y = self.home(slot, start)
        if slot in self._event_index.party:
            return Motion(start, ticks, (min(x - 210, -40), y), None)
        return Motion(start, ticks, (WIDTH + self._sheets[slot].body.width, y), None, POUNCE_HEIGHT)

    def _exit(self, slot: int, tick: int) -> None:
        """Back the way that they came."""
        here, entry = self.position(slot, tick), self._entry(slot, tick, 0)
        self._exits[slot] = Motion(tick, EXIT_TICKS, (here.x, here.y), entry.origin, entry.height, turned=True)

    def _lay_out(self, action: ev.Committed) -> None:
        covered = covers(action)
        away: dict[int, int] = {}  # For each who has leapt, the side of the target that they are on.
        for step in action.steps:
            if step.step in ("throw", "cast") and step.by[0] not in away:
                self._turn_to_throw(action, step)
            if step.step not in ("jump", "return", "enter", "leave"):
                continue
            for place, slot in enumerate(step.by):
                facing, home = self.facings[slot], self.home(slot, step.start)
                if step.step == "enter":
                    self._enter(slot, step, action)
                elif step.step == "leave":
                    self._go(slot, step, (home[0] - facing * WIDTH // 2, home[1]), turned=True)
                elif step.step == "return" or not step.at or step.at == (slot,):
                    away.pop(slot, None)
                    self._go(slot, step, None)
                elif step.inserted == "cover":
                    ally = self.aim_position(step.at[0], step.start)
                    self._go(slot, step, (ally.x + facing * COVER_GAP, ally.y + 3))
                elif slot in away:  # A second leap carries them through the target.
                    side = away[slot] = -away[slot]
                    self._go(
                        slot, step, self._beside(slot, step, side, (6, 2 if place < 2 else 16)), turned=side != facing
                    )
                else:
                    near = facing if self._all_behind(slot, step) else -facing
                    side = away[slot] = -near if place else near  # A partner takes the far side.
                    back, down = _ATTACK_SPOTS[place - 1] if place else self._attack_spot(action, step)
                    back += COVER_GAP if step.at[0] in covered else 0
                    self._go(slot, step, self._beside(slot, step, side, (back, down)), turned=side == facing)

    def _all_behind(self, slot: int, step: ev.ScheduledStep) -> bool:
        """Whether a step is aimed backwards, as a blow at a fighter's own side may be."""
        x = self.home(slot, step.start)[0]
        ahead = [(self.home(target, step.start)[0] - x) * self.facings[slot] for target in step.at]
        return bool(ahead) and max(ahead) < 0

    def _turn_to_throw(self, action: ev.Committed, step: ev.ScheduledStep) -> None:
        slot = step.by[0]
        if self._all_behind(slot, step):
            start = step.start if step.inserted else action.steps[0].start
            leaps = (each.start for each in action.steps if each.step == "jump" and slot in each.by)
            ends = next((leap for leap in leaps if leap > step.start), action.ends)
            self._turns[slot].add(action.tick, start, ends, True)

    def _go(self, slot: int, step: ev.ScheduledStep, goal: Point | None, turned: bool = False) -> None:
        """The longer a leap takes, the higher it goes. A very short one is a dash."""
        position = self.position(slot, step.start)
        headroom = (
            min(position.y, (goal or self.home(slot, step.start))[1]) + self._sheets[slot].body.top - 50
        )  # To stay in view.
        highest = min(HIGHEST_LEAP, max(20, headroom))
        height = 0 if step.step == "leave" else min(highest, step.ticks**2 // (16 if step.step == "return" else 10))
        motion = Motion(step.start, step.ticks, (position.x, position.y), goal, height, turned)
        self._motions[slot].add(step.start, motion)

    def _enter(self, slot: int, step: ev.ScheduledStep, action: ev.Committed) -> None:
        """Heroes come in together, and enemies one after another."""
        joined = self._event_index.roster[slot]
        if not joined.life:
            return
        if joined.side == "party":
            motion = self._entry(slot, step.start, step.ticks * 3 // 4)
        else:
            wait = round(draws(slot)[0] * step.ticks * 0.4)
            motion = self._entry(slot, step.start + wait, step.ticks // 2)
        self._motions[slot].add(action.tick, motion)
        if is_opening(action):
            self._entered[slot] = motion.start + motion.ticks

    def _attack_spot(self, action: ev.Committed, jump: ev.ScheduledStep) -> Point:
        spots = self._attack_spots[jump.at[0]]
        taken = {spot for spot, until in spots.at(action.tick) if until > jump.start + jump.ticks}
        spot = next(number for number in range(len(taken) + 1) if number not in taken)
        leaves = max((step.start for step in action.steps if step.step == "return"), default=action.ends)
        spots.add(action.tick, action.tick, leaves, (spot, leaves))
        lap, place = divmod(spot, len(_ATTACK_SPOTS))
        return _ATTACK_SPOTS[place][0] + lap * 70, _ATTACK_SPOTS[place][1]

    def _beside(self, slot: int, jump: ev.ScheduledStep, side: int, spot: Point) -> Point:
        """Where a blow just reaches the nearest target, from the left (-1) or the right (1)."""
        arrives = jump.start + jump.ticks
        positions = {target: self.aim_position(target, arrives) for target in jump.at}
        nearest = max(positions, key=lambda target: positions[target].x * side)
        body, blow = self.body(nearest, arrives), self._sheets[slot].frame("attack")
        reach = blow.box.right if self._drawn[slot] > 0 else -blow.box.left
        x = body.centerx + side * (body.width * 0.3 + reach * 0.85 + spot[0])
        y = sum(position.y for position in positions.values()) / len(positions) + spot[1]
        return pygame.Rect(round(x), round(y), 0, 0).clamp(GROUND).topleft


def placed(body: pygame.Rect, position: Position) -> pygame.Rect:
    """A sheet's body box, at a position."""
    return body.move(position.x - (2 * body.centerx if position.turned else 0), position.y - position.lift)


def covers(action: ev.Committed) -> dict[int, int]:
    """For each fighter who is covered in this action, who covers them."""
    return {
        step.at[0]: step.by[0] for step in action.steps if step.inserted == "cover" and step.step == "jump" and step.at
    }
