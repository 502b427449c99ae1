"""Work out a floor's light and shadows, as a half-transparent picture to lay over its tiles."""

from collections import defaultdict

import numpy as np
from PIL import Image, ImageDraw

from assets.src.floors.furnishing import Placed
from assets.src.floors.grids import TILE, Grid, blurred, dithered, enlarged, shifted
from assets.src.floors.materials import Pool
from assets.src.floors.plan import Plan
from assets.src.floors.props import Lamp, Mount
from assets.src.floors.terrain import Terrain

BRIGHTNESS = 1.3
BRIGHTEST = 1.55
FILL = 0.2  # Light from the front, so that furniture stands out from the ground even in the dark.
FIXTURE_LAMPS = {
    "rest": Lamp("ffc860", 130, 30, 0.9, 0.4),
    "stairs": Lamp("c0d8ff", 130, 20, 0.45, 0, forward=44),
    "chest": Lamp("ffc860", 70, 16, 0.45, 0, forward=8),
    "gate": Lamp("ffc860", 70, 30, 0.3, 0, forward=24),
}


def lamps(plan: Plan, placed: list[Placed]) -> list[tuple[int, int, Lamp]]:
    """Each lamp, with the pixel of ground that it is over."""
    found = [(*each.foot, each.prop.lamp) for each in placed if each.prop.lamp]
    for each in plan.objects:
        if lamp := FIXTURE_LAMPS.get(each["type"]):
            found.append((each["at"][0] * TILE + TILE // 2, each["at"][1] * TILE + 22, lamp))
    return found


def _fixture_feet(plan: Plan) -> Grid:
    cells = np.zeros(plan.terrain.shape, bool)
    for x, y in (each["at"] for each in plan.objects if each["type"] in ("chest", "rest", "note")):
        cells[y, x] = True
    down, across = np.mgrid[:TILE, :TILE]
    return np.asarray(np.kron(cells, np.hypot(across - 15.5, (down - 23) * 1.8) < 15))


class Lighting:
    def __init__(self, plan: Plan, terrain: Terrain, placed: list[Placed]) -> None:
        self._terrain, self._placed = terrain, placed
        self._standing = [each for each in placed if each.prop.mount is Mount.STANDING]
        self._rise = terrain.rise.copy()
        self._upright = np.zeros(terrain.shape, bool)
        rows = np.arange(terrain.shape[0])[:, None]
        for each in (each for each in self._standing if not each.prop.moves):
            mask = self._mask([each])
            self._rise = np.where(mask, each.foot[1] + 14 - rows, self._rise)
            self._upright |= mask
        self._obstacles = self._feet(0.8, [each for each in self._standing if not each.prop.lamp])
        self._fixtures = _fixture_feet(plan)
        self._light = self._gather(plan)

    def below(self) -> Image.Image:
        terrain = self._terrain
        unlit = terrain.pools[0]
        for layer in (terrain.ground, terrain.cover, terrain.walls):
            unlit = np.where(layer[..., 3:] > 0, layer, unlit)
        still = [each for each in self._placed if not each.prop.moves]
        unlit = self._paste(sorted(still, key=lambda each: each.prop.mount is Mount.STANDING), unlit)
        # What moves is veiled like a blur of what is behind it, so that no one frame is printed on the light.
        moving = self._mask([each for each in self._placed if each.prop.moves]) & ~self._upright
        unlit[moving] = blurred(unlit, 3)[moving]
        pools = enlarged(terrain.pool_cells) & (terrain.ground[..., 3] == 0) & ~self._upright & ~moving
        unlit[pools, :3] = np.mean([frame[pools, :3] for frame in terrain.pools], 0)
        veil = _veil(unlit[..., :3], self._light)
        for pool, cells in terrain.of_kind(Pool):
            if pool.glow:
                veil[enlarged(cells) & pools] = 0
        return Image.fromarray(veil)

    def above(self, below: Image.Image) -> Image.Image:
        """The same light again, for the tops of props that are drawn over the figures."""
        crowns = Image.new("RGBA", below.size)
        for each in self._placed:
            if each.hides and not each.prop.moves:
                crowns.alpha_composite(each.crown()[0], each.prop.corner(each.x, each.y))
        return Image.composite(below, Image.new("RGBA", below.size), crowns)

    def _paste(self, placed: list[Placed], under: Grid) -> Grid:
        picture = Image.fromarray(under)
        for each in placed:
            picture.alpha_composite(each.frames[0], each.prop.corner(each.x, each.y))
        return np.array(picture)

    def _mask(self, placed: list[Placed]) -> Grid:
        mask = Image.new("1", self._terrain.shape[::-1])
        for each in placed:
            for frame in each.frames:
                mask.paste(1, each.prop.corner(each.x, each.y), frame)
        return np.array(mask)

    def _feet(self, scale: float, placed: list[Placed]) -> Grid:
        mask = Image.new("1", self._terrain.shape[::-1])
        for each in placed:
            (x, y), girth = each.foot, each.prop.girth * scale
            wide = girth + (each.prop.cells - 1) * TILE / 2 * min(scale, 1)
            ImageDraw.Draw(mask).ellipse((x - wide, y - girth * 0.65, x + wide, y + girth * 0.65), 1)
        return np.array(mask)

    def _gather(self, plan: Plan) -> Grid:
        """How much of each colour reaches each pixel: 1 leaves it as it was drawn."""
        terrain = self._terrain
        fields: dict[str, Grid] = defaultdict(lambda: np.zeros(terrain.shape, np.float32))
        for x, y, lamp in lamps(plan, self._placed):
            self._shine(fields[lamp.colour], x, y + lamp.forward, lamp)
        for pool, cells in terrain.of_kind(Pool):
            if pool.glow:
                fields[pool.glow] += np.minimum(blurred(enlarged(cells), 34) * 1.5, 0.8) * ~terrain.tops
        light = np.zeros((*terrain.shape, 3), np.float32) + plan.ambient
        for colour, field in fields.items():
            spill = np.where(terrain.tops & ~self._upright, blurred(field, 10) * 0.55, field)
            tint = np.array(list(bytes.fromhex(colour))) / 255
            strength = dithered(np.tanh(spill * 1.1), 8)[..., None]
            light = light * (1 - 0.3 * strength) + strength * tint**1.2 * BRIGHTNESS
        light += FILL * self._upright[..., None]
        light /= np.maximum(light.max(2, keepdims=True) / BRIGHTEST, 1)
        return np.asarray(light * dithered(self._shade(), 8)[..., None])

    def _shine(self, field: Grid, x: int, y: int, lamp: Lamp) -> None:
        height, width = field.shape
        window = np.s_[
            max(y - lamp.radius - 80, 0) : min(y + lamp.radius, height),
            max(x - lamp.radius, 0) : min(x + lamp.radius, width),
        ]
        rows, columns = np.mgrid[window]
        rise = self._rise[window]
        # A pixel of a wall or a prop is lit as the ground at its foot would be.
        feet = np.minimum(rows + rise, height - 1)
        distance = np.sqrt(
            (columns - x) ** 2 + ((feet - y) * 1.15) ** 2 + np.where(rise, rise - lamp.height, 0) ** 2 * 1.5
        )
        walled, shaded = np.zeros(rise.shape), np.zeros(rise.shape, bool)
        for along in np.linspace(0.1, 0.97, 36):
            spot = (y + (feet - y) * along).astype(int), (x + (columns - x) * along).astype(int)
            walled += self._terrain.footprint[spot]
            shaded |= self._obstacles[spot]
        walled *= distance > TILE  # Or a lamp beside a wall would leave its own stand in the dark.
        clear = np.clip(1 - walled / 5, 0, 1) * np.where(self._upright[window], 1, 1 - 0.6 * blurred(shaded, 1))
        falloff = np.clip(1 - distance / lamp.radius, 0, 1) ** 1.6
        field[window] += falloff * clear * lamp.strength * 1.3 * (~self._terrain.tops | self._upright)[window]

    def _shade(self) -> Grid:
        """Darkness where walls meet the ground, under furniture, and behind what hangs on walls."""
        terrain = self._terrain
        corners = 1 - 0.75 * blurred(shifted(terrain.footprint, 3), 9)
        feet = self._feet(1.3, self._standing) | self._fixtures
        ground = corners * (1 - 0.5 * blurred(shifted(feet, 2, 2), 1))
        hung = self._mask([each for each in self._placed if each.prop.mount is Mount.HUNG and not each.prop.moves])
        walls = np.where(shifted(hung, 2, 2) & ~hung, 0.55, 0.9)
        machines = self._mask([each for each in self._standing if each.prop.moves])
        return np.select([self._upright | hung | machines | terrain.tops, terrain.footprint], [1, walls], ground)


def _veil(unlit: Grid, light: Grid) -> Grid:
    """The thinnest RGBA layer that, blended over `unlit` in the ordinary way, multiplies it by `light`."""
    before = unlit.astype(np.float32).clip(1, 254)
    after = np.minimum(before * light, 250)
    needed = np.maximum((before - after) / before, (after - before) / (255 - before)).max(2, keepdims=True)
    alpha = np.ceil(needed.clip(1e-3, 1) * 15) / 15
    colour = (after - before * (1 - alpha)) / alpha
    # These steps are too fine to see through the blend, and make a smaller file.
    return np.concatenate([(colour / 5).round().clip(0, 51) * 5, alpha * 255], 2).round().astype(np.uint8)
