"""Paint a plan's pools, ground and walls as whole pictures, which `tilesets` then cuts into tiles."""

from collections.abc import Mapping
from typing import TypeVar

import numpy as np

from assets.src.floors import textures
from assets.src.floors.grids import (
    PERIOD,
    Grid,
    blurred,
    coloured,
    depth_inside,
    enlarged,
    grown,
    noise,
    repeated,
    run_below,
    shifted,
)
from assets.src.floors.materials import Ground, Pool, Wall
from assets.src.floors.plan import Plan

Kind = TypeVar("Kind")
CAP_WIDTH = 16  # Half a tile, so that the thinnest wall is all cap.
VOID = (13, 10, 26)


class Terrain:
    """The pictures are RGBA. `rise` is how far up a wall's face each pixel is, and `tops` is what lies beyond."""

    def __init__(self, plan: Plan, materials: Mapping[str, Ground | Wall | Pool]) -> None:
        self._cells = {material: cells for name, material in materials.items() if (cells := plan.terrain == name).any()}
        self.wall_cells, self.pool_cells = self._any(Wall), self._any(Pool)
        self.shape = enlarged(self.wall_cells).shape
        self.footprint = self._footprint()
        self.rise, self.tops = np.zeros(self.shape, int), np.zeros(self.shape, bool)
        self.walls = self._walls()
        self.pools = self._pools()
        base = materials[plan.base]
        assert isinstance(base, Ground)
        self.ground, self.cover = self._ground(base), self._cover()

    def of_kind(self, kind: type[Kind]) -> list[tuple[Kind, Grid]]:
        return [(material, cells) for material, cells in self._cells.items() if isinstance(material, kind)]

    def _any(self, kind: type) -> Grid:
        none = np.zeros_like(next(iter(self._cells.values())))
        return np.asarray(np.any([none, *(cells for each, cells in self._cells.items() if isinstance(each, kind))], 0))

    def _blank(self) -> Grid:
        return np.zeros((*self.shape, 4), np.uint8)

    def _reach(self, wall: Wall, cells: Grid) -> Grid:
        """The pixels that a wall may take: a rough one bulges into the cells beside it."""
        return enlarged(cells | (grown(cells) & ~self.wall_cells) if wall.rough else cells)

    def _footprint(self) -> Grid:
        square = enlarged(self.wall_cells)
        footprint = square
        for wall, cells in self.of_kind(Wall):
            if wall.rough:
                wandering = blurred(square, 12) + repeated(noise(1, 6), self.shape).clip(-2, 2) * 0.1 > 0.56
                footprint = np.where(self._reach(wall, cells), wandering, footprint)
        return footprint

    def _walls(self) -> Grid:
        picture, run = self._blank(), run_below(self.footprint)
        columns = np.broadcast_to(np.arange(self.shape[1]) % PERIOD, self.shape)
        kinds = [(wall, self._reach(wall, cells) & self.footprint) for wall, cells in self.of_kind(Wall)]
        for wall, mine in kinds:
            face = mine & (run <= len(wall.face))
            picture[face] = _opaque(wall.face[len(wall.face) - run[face], columns[face]])
            self.rise[face] = run[face]
        faces = self.rise > 0
        _shade(picture, faces & ~(shifted(faces, 0, 1) & shifted(faces, 0, -1)), 0.45)
        self.tops = self.footprint & ~faces
        inwards = depth_inside(self.tops, 32)
        for wall, mine in kinds:
            tones = repeated(wall.cap, self.shape)
            rim = np.select(
                [inwards == 1, inwards < 4, inwards == 8, inwards < 8],
                [0, tones + 3, 1, tones + 0.5],
                tones * 0.6 - 0.8,
            )
            cap = coloured(rim, wall.cap_colours)
            fade = np.select([inwards < CAP_WIDTH + 2, inwards < 24, inwards < 32], [0.05, 0.24, 0.16], 0.1)[..., None]
            core = coloured(repeated(textures.boulders(6), self.shape), wall.cap_colours) * fade + (1 - fade) * VOID
            _paint(picture, mine & self.tops, np.where((inwards <= CAP_WIDTH)[..., None], cap, core))
        return picture

    def _pools(self) -> list[Grid]:
        frames = [self._blank() for _ in range(max((len(pool.frames) for pool, _ in self.of_kind(Pool)), default=1))]
        for pool, cells in self.of_kind(Pool):
            for index, frame in enumerate(frames):
                _paint(frame, enlarged(cells), repeated(pool.frames[index % len(pool.frames)], self.shape))
        return frames

    def _ground(self, base: Ground) -> Grid:
        picture = self._blank()
        _paint(picture, enlarged(grown(~self.wall_cells) & ~self.pool_cells), repeated(base.pixels, self.shape))
        for ground, cells in self.of_kind(Ground):
            if ground.trim:
                inwards = depth_inside(enlarged(cells), 6)
                _paint(picture, inwards > 0, repeated(ground.pixels, self.shape))
                _paint(
                    picture,
                    (inwards > 0) & (inwards < 6),
                    coloured(np.array([0, 2, 8, 6, 5, 2, 0])[inwards], ground.trim),
                )
        kerb = repeated(textures.dressed(textures.courses(3, 8, (16,)), 3, 0.6, 0.5), self.shape)
        for pool, cells in self.of_kind(Pool):
            inwards = depth_inside(enlarged(cells), 6)
            down = run_below((inwards == 6)[::-1])[::-1]
            bank = (down > 0) & (down <= pool.drop)
            _paint(
                picture,
                (inwards > 0) & (inwards < 6),
                coloured(kerb + np.array([0, -4, 2, 1, 1, 3, 0])[inwards], pool.bank),
            )
            _paint(picture, bank, coloured(kerb - 2 - down * 3 / pool.drop, pool.bank))
        return picture

    def _cover(self) -> Grid:
        picture = self._blank()
        room = enlarged(grown(~self.wall_cells) & ~self.pool_cells)
        spilling = [(ground, cells) for ground, cells in self.of_kind(Ground) if ground.spills]
        for index, (ground, cells) in enumerate(spilling):
            # Each runs on under the walls, and under those that are painted after it.
            hidden = np.any([self.wall_cells, *(later for _, later in spilling[index + 1 :])], 0)
            spread = blurred(enlarged(cells | (grown(cells) & hidden)), 12)
            pixels = repeated(ground.pixels, self.shape)
            # The edge follows the texture's own lights, so it breaks up into whole stalks, tufts and stones.
            light = (pixels.mean(2) - pixels.mean()) / pixels.mean(2).std()
            ragged = (repeated(noise(index, 5), self.shape) * 0.1 + light * 0.13).clip(-0.4, 0.4)
            mask = (spread + ragged > 0.48) & room
            _paint(picture, mask, pixels)
            _shade(picture, mask & ~shifted(mask, -1), 0.85)
        return picture


def _opaque(colours: Grid) -> Grid:
    return np.column_stack([colours, np.full(len(colours), 255)])


def _paint(picture: Grid, mask: Grid, colours: Grid) -> None:
    picture[mask] = _opaque(colours[mask])


def _shade(picture: Grid, mask: Grid, factor: float) -> None:
    picture[mask, :3] = picture[mask, :3] * factor
