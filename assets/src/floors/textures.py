"""Patterns of stone, earth, wood and metal, as tones from 0 to 12 that wrap round every eight tiles."""

import numpy as np

from assets.src.floors.grids import PERIOD, Grid, X, Y, blurred, grown, noise, shifted

SKULL = (
    "..6888886..",
    ".69bbbba86.",
    "69bbbbbba85",
    "69aabbbaa85",
    "68001a10075",
    "58000900064",
    ".699a0a985.",
    "..5899974..",
    "..3939383..",
    "...45554...",
)


def courses(seed: int, height: int, widths: tuple[int, ...]) -> Grid:
    """A number for each block, laid in rows with staggered joints."""
    dice, blocks = np.random.default_rng(seed), np.zeros((PERIOD, PERIOD), int)
    for row in range(PERIOD // height):
        joints = np.cumsum(dice.choice(widths, PERIOD))
        along = np.searchsorted(joints[joints <= PERIOD - min(widths)], np.arange(PERIOD), "right")
        blocks[row * height : (row + 1) * height] = np.roll(along, dice.integers(PERIOD)) + row * 64
    return blocks


def cells(seed: int, wide: int, tall: int) -> tuple[Grid, Grid]:
    """Irregular stones: a number for each, and how far down its stone each pixel lies, from about -1 to 1."""
    jitter = np.random.default_rng(seed).random((PERIOD // tall, PERIOD // wide, 2)) * 0.8 + 0.1
    nearest, stones, down = np.full(X.shape, 9.0), np.zeros_like(X), np.zeros(X.shape)
    for row_step in (-1, 0, 1):
        for column_step in (-1, 0, 1):
            row, column = Y // tall + row_step, X // wide + column_step
            home = row % jitter.shape[0], column % jitter.shape[1]
            dy, dx = Y / tall - row - jitter[home][..., 0], X / wide - column - jitter[home][..., 1]
            closer = np.hypot(dx, dy) < nearest
            nearest[closer], down[closer] = np.hypot(dx, dy)[closer], (dy + dx * 0.4)[closer]
            stones[closer] = (home[0] * 64 + home[1])[closer]
    return stones, down


def joints_of(blocks: Grid) -> Grid:
    return np.asarray((blocks != shifted(blocks, -1)) | (blocks != shifted(blocks, 0, -1)))


def dressed(blocks: Grid, seed: int, variety: float = 1, wear: float = 1) -> Grid:
    """Blocks as worn stone: each its own shade, bevelled, chipped and here and there cracked."""
    shades = np.random.default_rng(seed).uniform(-1, 1, (2, blocks.max() + 1))
    joints = joints_of(blocks)
    joints = joints | (blurred(joints, 1) + noise(seed, 1) * 0.06 * wear > 0.5)
    tones = 6.5 + shades[0][blocks] * variety * 1.2 + noise(seed + 1, 2, 4) * 0.3 * wear
    tones += (noise(seed + 2, 0, 1) > 2.3) * wear - (noise(seed + 3, 0, 1) > 2.1) * wear
    tones += 1.6 * shifted(joints, 1) + 0.8 * shifted(joints, 0, 1) - 1.2 * shifted(joints, -1)
    cracks = joints_of(cells(seed, 16, 16)[0]) & (shades[1][blocks] > 1 - 0.2 * wear)
    return np.where(joints, 2, tones - 2.5 * cracks + shifted(cracks, 1))


def flagstones(seed: int) -> Grid:
    """Large slabs, about half of them split lengthways."""
    large = courses(seed + 1, 32, (32, 40, 48))
    split = np.random.default_rng(seed).random(large.max() + 1)[large] < 0.55
    return dressed(np.where(split, large * 4 + 1 + Y // 16 % 2, large * 4), seed, 0.8)


def cobbles(seed: int) -> Grid:
    stones, down = cells(seed, 16, 8)
    return dressed(stones, seed, 0.9, 0.3) - down


def crags(seed: int) -> Grid:
    stones, down = cells(seed, 16, 32)
    return np.asarray(dressed(stones, seed, 1.2) - down * 3)


def boulders(seed: int) -> Grid:
    stones, down = cells(seed, 16, 16)
    return np.asarray(dressed(stones, seed) - down * 2)


def earth(seed: int) -> Grid:
    """Trodden soil, with flat stones sunk in it."""
    grit = (noise(seed + 2, 1) > 2.2) & (noise(seed + 3, 8) > -0.3)
    tones = 5.6 + noise(seed, 4, 9) * 0.65 + noise(seed + 1, 0, 1) * 0.3
    ruts = joints_of(cells(seed, 32, 16)[0]) & (noise(seed + 4, 5) > 0.4)
    lots = cells(seed + 1, 16, 8)[0]
    chosen = np.random.default_rng(seed).random(lots.max() + 1)[lots] < 0.16 * (noise(seed + 5, 14) > 0)
    stones = grit | (blurred(chosen & ~grown(joints_of(lots)), 1) > 0.4)
    soil = tones - 3 * shifted(stones, 1) - shifted(stones, 2) - 1.8 * ruts + shifted(ruts, 1)
    return np.where(stones, 7.4 + 1.6 * ~shifted(stones, 1), soil)


def strewn(seed: int) -> Grid:
    """Stalks lying every way, over the dark."""
    dice, tones = np.random.default_rng(seed), np.full((PERIOD, PERIOD), 3.5)
    along = np.arange(8)
    for x, y, slope, tone in dice.uniform((0, 0, -0.7, 5), (PERIOD, PERIOD, 0.7, 10), (7000, 4)):
        rows, columns = (y + along * slope).astype(int), (x + along).astype(int) % PERIOD
        tones[(rows + 1) % PERIOD, columns] = tone - 3
        tones[rows % PERIOD, columns] = tone
    return tones


def tufts(seed: int) -> Grid:
    blades = noise(seed, 1, 0) > 1.3
    return np.asarray(5.5 + noise(seed + 1, 3) * 0.7 + 2 * blades - 1.5 * (shifted(blades, 1) & ~blades))


def planks(seed: int) -> Grid:
    boards = courses(seed, 8, (48, 64, 80))
    nails = shifted(boards != shifted(boards, 0, 1), 0, 2) & (Y % 8 == 3)
    return np.asarray(dressed(boards, seed, 0.9, 0) + noise(seed, 0, 7) * 0.5 - 3 * nails)


def lozenges(seed: int) -> Grid:
    """Light and dark marble, set corner to corner."""
    rising, falling = (X + Y) // 32, (X - Y) // 32
    slabs = (rising + falling) % 16 * 16 + (rising - falling) % 16
    veins = abs(noise(seed, 6)) < 0.05
    return np.asarray(dressed(slabs, seed, 0.4, 0.6) + np.where((rising + falling) % 2, 0.8, -1.4) + veins * 0.9)


def plates(seed: int, height: int = 32) -> Grid:
    """Riveted sheets, some of them with a tread."""
    sheets = courses(seed, height, (32, 64))
    joints = joints_of(sheets)
    beside = sheets != shifted(sheets, 0, -1)
    rivets = (shifted(beside, 0, 4) | shifted(beside, 0, -4)) & np.isin(Y % height, (3, height - 5))
    ribbed = np.random.default_rng(seed + 1).random(sheets.max() + 1)[sheets] < 0.3
    tread = ribbed & ~grown(grown(grown(joints))) & (Y % 4 == 1) & ((X + Y // 4 * 3) % 8 < 3)
    tones = dressed(sheets, seed, 0.7, 0) + noise(seed, 1, 9) * 0.3
    return np.asarray(tones + 4 * rivets - 3 * shifted(rivets, 1) + 1.4 * tread - 1.4 * shifted(tread, 1))


def grating() -> Grid:
    return np.select([Y % 8 == 0, (Y % 8 == 1) | (X % 8 == 0), (X % 8 == 1) | (Y % 8 == 2)], [9, 7, 4], 1)


def carpet(seed: int) -> Grid:
    diamond = abs(X % 32 - 15.5) + abs(Y % 32 - 15.5)
    return np.asarray(5 + 2 * (diamond == 12) + 3 * (diamond < 4) - (diamond > 17) - (noise(seed, 0, 1) > 1.4))


def skulls(seed: int) -> Grid:
    """Rows of skulls between courses of stacked bones."""
    dice = np.random.default_rng(seed)
    tones = dressed(courses(seed, 4, (5, 6, 7)), seed, 1.2, 0) - 2
    skull = np.array([[-1 if letter == "." else int(letter, 16) for letter in row] for row in SKULL])
    for top in (10, 32):
        tones[top - 1 : top + 11] = 0
        for left in np.linspace(0, PERIOD, 21, endpoint=False).astype(int):
            if dice.random() > 0.08:
                row = top + dice.integers(2)
                tones[row : row + 10, left : left + 11] = np.maximum(skull - dice.integers(3), 0)
    return tones


def ripples(seed: int, frames: int, breadth: int) -> list[Grid]:
    """A net of bright lines that sways and swells: light on water, or the cracks in a molten crust."""
    net = blurred(joints_of(cells(seed, 32, 16)[0]), breadth) * (1 + 2 * breadth)
    swell, depth = noise(seed, 10), noise(seed + 1, 6, 12)
    result = []
    for turn in np.linspace(0, 2 * np.pi, frames, endpoint=False):
        rows = Y + np.sin(X * np.pi / 16 + turn) * 1.4
        columns = X + np.sin(Y * np.pi / 8 + turn) * 1.4
        swayed = net[rows.round().astype(int) % PERIOD, columns.round().astype(int) % PERIOD]
        result.append(3.6 + depth * 0.5 + swayed * (3.2 + 1.3 * np.sin(swell * 2 + turn)) * breadth**0.7)
    return result
