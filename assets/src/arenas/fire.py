"""Flames, which dance in a loop, light their surroundings and tell the game where to flicker."""

from dataclasses import dataclass

import numpy as np

from assets.src.arenas.canvas import Canvas
from assets.src.arenas.fields import X, Y, away
from assets.src.arenas.lighting import Lamp, Wash

FIRELIGHT = "#ff8c3a"


@dataclass(frozen=True)
class Flame:
    """A flame whose foot is at (x, y). One with no `reach` leaves the lighting to its neighbours."""

    x: float
    y: float
    z: float
    height: float
    reach: float = 0
    material: str = "ember"
    colour: str = FIRELIGHT

    def draw(self, canvas: Canvas, phase: float) -> None:
        beat = 2 * np.pi * phase + self.x * 1.7
        up = (self.y + 0.5 - Y) / (self.height * (1 + 0.13 * np.sin(beat * 2)))
        rise = np.clip(up, 0, 1)
        side = (X - self.x - np.sin(rise * 6 - beat) * rise * self.height * 0.13) / (0.6 + self.height * 0.24)
        girth = np.sin(np.pi * (0.06 + rise * 0.94) ** 0.55) * (1 + 0.2 * np.sin(rise * 11 - beat * 2 + np.sign(side)))
        heat = (girth - abs(side)) * (1.25 - rise)
        tone = np.digitize(heat, (0.1, 0.28, 0.5, 0.75)) if self.height > 8 else np.digitize(heat, (0, 0, 0.2, 0.6))
        canvas.shine((up > 0) & (up < 1) & (heat > 0), self.material, tone, self.z + 4)

    def lamp(self) -> Lamp:
        return Lamp(self.x, self.y - self.height / 2, self.z + 16, self.colour, self.reach, 2.3)

    def halo(self) -> Wash:
        return self.colour, 0.3 * np.exp(-away(self.x, self.y - self.height / 2, self.reach * 0.13))
