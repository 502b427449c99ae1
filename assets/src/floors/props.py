"""A piece of furniture: how it is modelled, where it goes, and the light it gives."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from assets.src.floors.grids import TILE
from assets.src.solids.camera import Camera
from assets.src.solids.model import Model
from assets.src.solids.render import render

FLAME_FRAMES = 6
Modeller = Callable[[float], Model]  # Given how far through its loop it is, or which of its looks, from 0 to 1.


class Canvas(NamedTuple):
    """The size of a prop's tiles. They are centred on their cell, and reach `below` pixels past its bottom."""

    name: str
    width: int
    height: int
    below: int


SMALL, LARGE, HUGE = Canvas("small", 64, 112, 16), Canvas("large", 128, 160, 48), Canvas("huge", 288, 320, 128)


class Mount(Enum):
    """Each has the camera's pitch, and the row of the cell on which the model's origin falls."""

    STANDING = 32, 21
    HUNG = 8, 32  # On the lower cell of a wall's face.
    LYING = 55, 16
    INLAID = 90, 16
    SUNKEN = 62, 20  # In a pit.


class Lamp(NamedTuple):
    colour: str
    radius: int
    height: int
    strength: float = 1
    flicker: float = 0.5
    forward: int = 0  # How far in front of the prop its pool of light is centred.


@dataclass(frozen=True)
class Prop:
    """A prop that `moves` plays its `poses` as frames; otherwise they are looks to choose from."""

    model: Modeller
    mount: Mount = Mount.STANDING
    poses: int = 1
    moves: bool = False
    glow: Modeller | None = None
    lamp: Lamp | None = None
    canvas: Canvas = SMALL
    cells: int = 1
    girth: int = 11  # The radius of its shadow.
    milliseconds: int = 120

    @cached_property
    def pictures(self) -> list[Image.Image]:
        return [render(self.model(pose / self.poses), self._camera) for pose in range(self.poses)]

    @cached_property
    def flames(self) -> list[Image.Image]:
        if not self.glow:
            return []
        return [render(self.glow(frame / FLAME_FRAMES), self._camera, outline=False) for frame in range(FLAME_FRAMES)]

    @property
    def _camera(self) -> Camera:
        (pitch, row), (_, width, height, below) = self.mount.value, self.canvas
        anchor = width / 2 + (self.cells - 1) * TILE / 2, height - below - TILE + row
        return Camera((width, height), anchor, pitch=pitch)

    def corner(self, x: int, y: int) -> tuple[int, int]:
        """Where its picture's top left corner falls when it is in a cell."""
        return x * TILE + (TILE - self.canvas.width) // 2, (y + 1) * TILE + self.canvas.below - self.canvas.height
