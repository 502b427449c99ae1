"""What a place is made of, and how it is baked into still and moving pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assets.src.arenas.canvas import Canvas
from assets.src.arenas.fields import HEIGHT, WIDTH, Grid
from assets.src.arenas.fire import Flame
from assets.src.arenas.lighting import SHADOW_REACH, Lighting, bake

Painter = Callable[[Canvas], None]
Animator = Callable[[Canvas, float], None]  # paints one moment of a loop, from 0 up to 1
FLICKER_FRAMES, FLICKER_MILLISECONDS = 8, 100


@dataclass(frozen=True)
class Mover:
    """Something that moves. Its pictures carry its shadow with them, so movers keep clear of each other."""

    name: str
    draw: Animator
    frames: int
    milliseconds: int


@dataclass(frozen=True)
class Scene:
    name: str
    room: Painter
    props: Painter
    lighting: Lighting
    flames: Sequence[Flame]
    movers: Sequence[Mover]
    motes: str
    mote_colour: str
    flickers: Sequence[Animator] = ()

    def flicker(self, canvas: Canvas, phase: float) -> None:
        for draw in (*self.flickers, *(flame.draw for flame in self.flames)):
            draw(canvas, phase)


class Bakery:
    """Gives a scene's layers as screen-sized RGBA pixels, clear wherever they match what lies below."""

    def __init__(self, scene: Scene) -> None:
        lit = [flame for flame in scene.flames if flame.reach]
        self._lighting = replace(
            scene.lighting,
            lamps=[*scene.lighting.lamps, *(flame.lamp() for flame in lit)],
            hazes=[*scene.lighting.hazes, *(flame.halo() for flame in lit)],
        )
        self._canvas = Canvas()
        scene.room(self._canvas)
        self.backdrop = bake(self._canvas, self._lighting)
        scene.props(self._canvas)
        self._still = bake(self._canvas, self._lighting)
        self.props = _changes(self._still, self.backdrop)

    def loop(self, draw: Animator, frames: int) -> list[Grid]:
        return [self._moment(draw, frame / frames) for frame in range(frames)]

    def _moment(self, draw: Animator, phase: float) -> Grid:
        canvas, pixels = self._canvas.copy(), self._still.copy()
        draw(canvas, phase)
        rows, columns = np.nonzero((canvas.colour != self._canvas.colour).any(-1))
        if len(rows):
            window = _around(rows, HEIGHT), _around(columns, WIDTH)
            pixels[window] = bake(canvas, self._lighting, window)
        return _changes(pixels, self._still)


def _around(places: Grid, limit: int) -> slice:
    return slice(max(places.min() - SHADOW_REACH, 0), min(places.max() + SHADOW_REACH + 1, limit))


def _changes(new: Grid, old: Grid) -> Grid:
    changed = (new != old).any(-1, keepdims=True)
    return np.asarray(np.dstack([new, np.full((HEIGHT, WIDTH), 255, np.uint8)]) * changed)
