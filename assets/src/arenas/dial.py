"""The great dial's ironwork, as masks over any pair of coordinates in which its radius is 1."""

import numpy as np

from assets.src.arenas.fields import Grid

NUMERALS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
# Each letter is its width and its strokes, as the sideways place of a stroke's inner and outer end.
LETTERS = {
    "I": (0.045, ((0.0, 0.0),)),
    "V": (0.1, ((0.0, -0.034), (0.0, 0.034))),
    "X": (0.1, ((-0.034, 0.034), (0.034, -0.034))),
}
INNER, OUTER = 0.63, 0.89
Time = tuple[float, float]  # How far round the hour hand and the minute hand are.
STOPPED: Time = (0.988, 0.86)
MIDNIGHT: Time = (0, 0)


def _turned(x: Grid, y: Grid, turns: float) -> tuple[Grid, Grid]:
    """Distances sideways from, and outwards along, the line that points this far round the dial."""
    sine, cosine = np.sin(turns * 2 * np.pi), np.cos(turns * 2 * np.pi)
    return x * cosine - y * sine, x * sine + y * cosine


def numerals(x: Grid, y: Grid, line: float) -> Grid:
    mask = np.zeros(x.shape, bool)
    for hour, numeral in enumerate(NUMERALS):
        side, out = _turned(x, y, hour / 12)
        up = (out - INNER - 0.04) / (OUTER - INNER - 0.08)
        left = -sum(LETTERS[letter][0] for letter in numeral) / 2
        for letter in numeral:
            width, bars = LETTERS[letter]
            for inner, outer in bars:
                mask |= (abs(side - left - width / 2 - inner - (outer - inner) * up) < line) & (up > 0) & (up < 1)
            left += width
    return mask


def tracery(x: Grid, y: Grid, line: float) -> Grid:
    """The rings, the minute marks and a rose of twelve petals."""
    out, turn = np.hypot(x, y), np.arctan2(x, y) / (2 * np.pi)
    mask = (abs(out - INNER) < line * 1.5) | (abs(out - OUTER) < line) | (abs(out - 0.2) < line)
    mask |= (out > OUTER) & (abs((turn * 60 + 0.5) % 1 - 0.5) * out * 2 * np.pi / 60 < line * 0.8)
    petal = (turn * 12 + 0.5) % 1 - 0.5
    side = abs(petal) * out * 2 * np.pi / 12
    rib = (np.pi / 12 * out - side < line * 0.6) & (out < 0.46)
    tip = (abs(np.hypot(side + 0.06, out - 0.44) - 0.178) < line * 0.6) & (out >= 0.45)
    return np.asarray((mask | ((rib | tip) & (out > 0.2))) & (out < 1))


def hands(x: Grid, y: Grid, time: Time = STOPPED) -> Grid:
    mask = np.hypot(x, y) < 0.08
    for turns, length, spade in ((time[0], 0.58, 0.075), (time[1], 0.86, 0.05)):
        side, out = _turned(x, y, turns)
        width = np.interp(out / length, (-0.3, -0.22, -0.12, 0.6, 0.7, 1), (0, 0.05, 0.026, 0.02, spade, 0))
        mask |= abs(side) < width
    return np.asarray(mask)
