"""Light a model through its ramps and ink it, one ray to a pixel and with no anti-aliasing."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets.src.solids.camera import FAR, Camera, Surface
from assets.src.solids.model import Part, Stamp
from assets.src.solids.palette import HIGHLIGHT, LIGHT, MID, OUTLINE, SHADOW, Finish, colour
from assets.src.solids.space import unit, vector

Grid = NDArray[Any]
SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))
CREASE, GULF = 1.6, 4.5  # steps in depth, in pixels, that earn a shaded line and an inked one


def render(model: Iterable[Part | Stamp], camera: Camera, outline: bool = True) -> Image.Image:
    """The model as an RGBA picture. Tiles that must join up go without the `outline` around the whole."""
    pieces = list(model)
    parts = [piece for piece in pieces if isinstance(piece, Part)]
    surface = Surface(parts, camera)
    if not surface.ramps:
        return Image.new("RGBA", camera.size)
    inked = np.array([*(part.outlined for part in parts), False])[surface.part]
    tone = _ink_overlaps(surface, _despeckle(surface, _light(surface)), inked)
    ramp, drawn = surface.ramp, surface.part >= 0
    for side in SIDES if outline else ():
        edge = ~drawn & _beside(inked, side, False)
        ramp, tone = np.where(edge, _beside(surface.ramp, side, 0), ramp), np.where(edge, OUTLINE, tone)
        drawn = drawn | edge
    colours = np.array([[(*shade, 255) for shade in used.tones] for used in surface.ramps], np.uint8)
    pixels = colours[ramp, tone] * drawn[..., None]
    for piece in pieces:
        if isinstance(piece, Stamp):
            _press(piece, surface, pixels)
    return Image.fromarray(pixels)


def _beside(grid: Grid, step: tuple[int, int], beyond: float) -> Grid:
    """For each pixel, the value `step` rows and columns away."""
    (down, across), (height, width) = step, grid.shape
    margin = max(abs(down), abs(across))
    padded = np.full((height + 2 * margin, width + 2 * margin), beyond, grid.dtype)
    padded[margin : margin + height, margin : margin + width] = grid
    return padded[margin + down : margin + down + height, margin + across : margin + across + width]


def _has(surface: Surface, finish: Finish) -> Grid:
    return np.asarray(np.array([ramp.finish is finish for ramp in surface.ramps])[surface.ramp])


def _shadowed(surface: Surface) -> Grid:
    """Pixels with another part close by between them and the lamp, judged from depth alone."""
    x, y, z = unit(vector(surface.camera.light)).tolist()
    casting = np.where(_has(surface, Finish.GLOW), FAR, surface.depth)
    shadowed = np.zeros(casting.shape, bool)
    for reach in (1.5 * surface.camera.scale, 3 * surface.camera.scale):
        step = round(-y * reach), round(x * reach)
        lead = surface.depth - z * reach - _beside(casting, step, FAR)
        shadowed |= (lead > 0) & (lead < 6 * surface.camera.scale) & (_beside(surface.part, step, -1) != surface.part)
    return shadowed


def _light(surface: Surface) -> Grid:
    normal, lamp = surface.normal, unit(vector(surface.camera.light))
    facing, glint = normal @ lamp, normal @ unit(lamp + vector((0, 0, 1)))
    rim = normal[..., 0] * -np.sign(lamp[0]) > 0.82
    matte = np.select([facing > 0.965, facing > 0.62, (facing > 0.12) | rim], [HIGHLIGHT, LIGHT, MID], SHADOW)
    bounce = rim | (normal[..., 1] < -0.8)
    metal = np.select([glint > 0.955, facing > 0.66, (facing > 0.28) | bounce], [HIGHLIGHT, LIGHT, MID], SHADOW)
    soft = np.select([facing > 0.05, facing > -0.4], [LIGHT, MID], SHADOW)
    tone = np.select([_has(surface, Finish.METAL), _has(surface, Finish.SOFT)], [metal, soft], matte)
    tone = np.where(_shadowed(surface), np.clip(tone - 1, SHADOW, MID), tone)
    return np.where(_has(surface, Finish.GLOW), SHADOW + np.digitize(normal[..., 2], (0.4, 0.68, 0.9)), tone)


def _despeckle(surface: Surface, tone: Grid) -> Grid:
    """A lone pixel takes the tone that surrounds it. Grain is added afterwards, since it is meant."""
    around = np.stack([_beside(tone, side, -1) for side in SIDES])
    kin = np.stack([_beside(surface.part, side, -1) == surface.part for side in SIDES])
    votes = np.stack([((around == shade) & kin).sum(0) for shade in range(HIGHLIGHT + 1)])
    lone = ~((around == tone) & kin).any(0) & (votes.max(0) >= 3) & (tone != HIGHLIGHT)
    tone = np.where(lone, votes.argmax(0), tone) + surface.grain
    return np.asarray(np.clip(tone, np.where(surface.grain < -1, OUTLINE, SHADOW), HIGHLIGHT))


def _ink_overlaps(surface: Surface, tone: Grid, inked: Grid) -> Grid:
    """Draw a line on whatever lies just behind the edge of another part."""
    lead = np.zeros(tone.shape, np.float32)
    glows = _has(surface, Finish.GLOW)
    for side in SIDES:
        other = _beside(inked & ~glows, side, False) & (_beside(surface.part, side, -1) != surface.part)
        lead = np.maximum(lead, np.where(other, surface.depth - _beside(surface.depth, side, FAR), 0))
    lead[glows] = 0
    gulf = (lead > GULF) & ~_has(surface, Finish.SOFT)
    return np.select([gulf, lead > CREASE], [OUTLINE, np.minimum(tone, SHADOW + _has(surface, Finish.SOFT))], tone)


def _press(stamp: Stamp, surface: Surface, pixels: Grid) -> None:
    camera = surface.camera
    if (camera.view @ stamp.place.axes)[2, 0] < 0.05:
        return
    column, row, depth = camera.project(stamp.place.origin).tolist()
    left, top = round(column - len(stamp.rows[0]) / 2), round(row - len(stamp.rows) / 2)
    near = abs(surface.depth - depth) < 4.5 * camera.scale * stamp.place.size
    canvas = near & (surface.ramp == surface.number(stamp.on))
    for y, letters in enumerate(stamp.rows, top):
        for x, letter in enumerate(letters, left):
            if letter in stamp.legend and 0 <= x < camera.size[0] and 0 <= y < camera.size[1] and canvas[y, x]:
                pixels[y, x, :3] = colour(*stamp.legend[letter])
