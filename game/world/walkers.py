"""Whoever moves on a floor: the heroes in a line, and enemies that sleep, patrol or chase."""

from dataclasses import dataclass
from typing import Literal

from game.packs.campaign import Walking
from game.world.floor import EnemySpawn
from game.world.grid import WAYS, Cell, Open, Way, distance, line, path, way_towards

Mood = Literal["asleep", "calm", "alert", "dazed"]


class Walker:
    """It is in its new cell as soon as it sets off. The rest is for drawing the stride."""

    def __init__(self, cell: Cell, facing: Way) -> None:
        self.cell = self.came_from = cell
        self.facing = facing
        self.set_off = self.arrives = 0

    def move(self, cell: Cell, now: int, pace: int) -> None:
        if cell != self.cell:
            self.facing = way_towards(self.cell, cell)
        self.came_from, self.cell = self.cell, cell
        self.set_off, self.arrives = now, now + pace


@dataclass(frozen=True)
class Surroundings:
    """What an enemy has to go on."""

    now: int
    party: Cell
    noisy: bool
    is_open: Open


class MapEnemy(Walker):
    """An encounter on the map."""

    def __init__(self, spawn: EnemySpawn, walking: Walking) -> None:
        super().__init__(spawn.cell, spawn.facing)
        self.spawn = spawn
        self.mood: Mood = "asleep" if spawn.habit == "sleep" else "calm"
        self._walking = walking
        self._waits_until = 0
        self._leg = 0  # The place in its round that it is making for.

    @property
    def unaware(self) -> bool:
        """A guard is never caught out, and nor is an enemy that has just been fled from."""
        return self.mood in ("asleep", "calm") and self.spawn.habit != "guard"

    def daze(self, now: int) -> None:
        self.mood, self._waits_until = "dazed", now + self._walking.grace

    def notices(self, around: Surroundings) -> bool:
        """Look, listen and sniff. An enemy that finds the party turns to it, and takes a moment to start."""
        if not self.unaware or not self._senses(around):
            return False
        self.mood, self._waits_until = "alert", around.now + self._walking.startle
        self.facing = way_towards(self.cell, around.party)
        return True

    def next_cell(self, around: Surroundings) -> Cell | None:
        """Where it wants to step now, if anywhere. That may be onto the party."""
        if around.now < max(self.arrives, self._waits_until) or self.mood == "asleep":
            return None
        if self.spawn.habit == "guard":
            self.mood = "calm"
            return None
        if self.mood != "calm":
            pursuit = path(self.cell, around.party, around.is_open, self._walking.leash)
            self.mood = "alert" if pursuit else "calm"
            if pursuit:
                return pursuit[0]
        return self._go_about(around)

    @property
    def pace(self) -> int:
        return self._walking.chase_pace if self.mood == "alert" else self._walking.patrol_pace

    def _senses(self, around: Surroundings) -> bool:
        walking = self._walking
        hearing = walking.hearing if around.noisy else 0
        scent = walking.scent if self.spawn.habit == "chase" else 0
        earshot = max(hearing, scent)
        if distance(self.cell, around.party) <= earshot and path(self.cell, around.party, around.is_open, earshot):
            return True
        return self.mood == "calm" and self.sees(around.party, around.is_open)

    def sees(self, cell: Cell, is_open: Open) -> bool:
        """Its sight is a wedge in front of it, which anything solid cuts short."""
        across, down = cell[0] - self.cell[0], cell[1] - self.cell[1]
        x, y = WAYS[self.facing]
        forward, aside = across * x + down * y, abs(across * y + down * x)
        return 0 < forward <= self._walking.sight and aside * 2 <= forward and all(map(is_open, line(self.cell, cell)))

    def _go_about(self, around: Surroundings) -> Cell | None:
        """Carry on with its round, or go home and settle down."""
        spawn = self.spawn
        stops = spawn.round if spawn.habit == "patrol" and spawn.round else (spawn.cell,)
        if self.cell == stops[self._leg]:
            self._leg = (self._leg + 1) % len(stops)
        if self.cell == stops[self._leg]:
            self.facing = spawn.facing
            self.mood = "asleep" if spawn.habit == "sleep" else "calm"
        elif way := path(self.cell, stops[self._leg], around.is_open):
            if around.is_open(way[0]):
                return way[0]
            self._leg = (self._leg + 1) % len(stops)  # Its round was drawn through something solid.
        self._waits_until = around.now + self._walking.patrol_pace
        return None
