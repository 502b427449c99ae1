"""The band. Each instrument plays one note, given its frequency and how long it is held."""

from collections.abc import Callable, Sequence

import numpy as np

from assets.src.sound.filters import band, spoken, swept
from assets.src.sound.foley import burst, metal, thump, wood
from assets.src.sound.waves import (
    Wave,
    contour,
    drift,
    driven,
    edged,
    full,
    mix,
    noise,
    ring,
    samples,
    saw,
    struck,
    times,
    tone,
)

Instrument = Callable[[float, float], Wave]


def sung(pitch: float, seconds: float, vibrato: float, seed: int = 0) -> Wave:
    """A player's pitch: never quite steady, with vibrato that comes in as the note is held."""
    time = times(seconds)
    swing = vibrato * np.clip(time / 0.45 - 0.25, 0, 1) * np.sin(2 * np.pi * (5.1 + 0.23 * seed) * time + seed)
    return pitch * (1 + swing) * drift(seconds, 7, 0.0015, seed + int(pitch))


def section(pitch: float, seconds: float, harmonics: Sequence[float], vibrato: float) -> Wave:
    """Several players on one note. The leader is the strongest, so that the others never cancel the note out."""
    starts = np.random.default_rng(int(pitch)).random(5)
    players = ((0, 1), (-7, 0.4), (6, 0.4), (-12, 0.25), (13, 0.25))
    return mix(
        *(
            strength * tone(sung(pitch * 2 ** (cents / 1200), seconds, vibrato, seat), harmonics, starts[seat])
            for seat, (cents, strength) in enumerate(players)
        )
    )


def plucked(pitch: float, seconds: float, slope: float, place: float, damping: float) -> Wave:
    """A string plucked `place` of the way along, whose higher harmonics die sooner by `damping`."""
    modes = ((n, float(np.sin(np.pi * n * place)) / n**slope, 1 / (1 + damping * (n - 1))) for n in range(1, 25))
    return mix(ring(pitch, seconds, modes), 0.07 * burst(0.015, 600, 3500))


def damped(wave: Wave, held: float, release: float) -> Wave:
    return edged(wave[: samples(held + release)], 0, release)


def music_box(pitch: float, held: float) -> Wave:
    tine = ring(pitch, 2.4, ((1, 1, 1), (1.002, 0.25, 0.8), (2, 0.2, 0.5), (3, 0.08, 0.3), (6.27, 0.2, 0.12)))
    return damped(mix(tine, 0.06 * burst(0.01, 2500, 7000)), held, 0.9)


def bell(pitch: float, held: float) -> Wave:
    """A bell tuned to octaves and fifths, with little of the third, so that it suits major and minor alike."""
    low = ((0.5, 0.35, 1), (1, 1, 0.9), (1.003, 0.35, 0.9), (1.19, 0.15, 0.2), (2, 0.7, 0.6), (2.005, 0.3, 0.6))
    high = ((3, 0.4, 0.4), (4.02, 0.25, 0.28), (5.4, 0.2, 0.14), (6.8, 0.14, 0.09), (8.9, 0.08, 0.05))
    return mix(ring(pitch, min(5, 2 + held), low + high), 0.12 * burst(0.02, 1000, 5000))


def marimba(pitch: float, held: float) -> Wave:
    bar = ring(pitch, 0.8, ((1, 1, 1), (4, 0.4, 0.3), (9.9, 0.12, 0.1)))
    return damped(mix(bar, 0.15 * burst(0.012, 900, 4000)), held, 0.4)


def harp(pitch: float, held: float) -> Wave:
    return damped(plucked(pitch, 2.6, 1.55, 0.27, 0.4), held, 0.7)


def harpsichord(pitch: float, held: float) -> Wave:
    return damped(
        mix(plucked(pitch, 2, 0.95, 0.13, 0.12), 0.25 * plucked(pitch * 2.002, 1.2, 1.2, 0.2, 0.2)), held, 0.15
    )


def pizzicato(pitch: float, held: float) -> Wave:
    return damped(plucked(pitch, 0.7, 1.25, 0.22, 0.35), held, 0.25)


def bass(pitch: float, held: float) -> Wave:
    return damped(driven(plucked(pitch, 3, 1.25, 0.17, 0.5), 1.5), held * 0.9, 0.08)


def pad(pitch: float, held: float) -> Wave:
    return edged(band(section(pitch, held + 0.55, saw(1.15), 0.003), 90, 2300), min(0.35, held / 2), 0.7)


def violins(pitch: float, held: float) -> Wave:
    bows = mix(section(pitch, held + 0.16, saw(1.05), 0.006), 0.06 * band(noise(held), 2000, 5000))
    return edged(band(bows, 180, 4200) * contour(held + 0.16, 0.85, 1, 0.95, 0.8), 0.04, 0.2)


def spiccato(pitch: float, held: float) -> Wave:
    bows = band(section(pitch, held + 0.12, saw(1), 0), 110, 3400)
    return struck(mix(bows, 0.2 * burst(0.04, 1200, 4000)), 0.007, 2.6)


def choir(pitch: float, held: float) -> Wave:
    voices = section(pitch, held + 0.45, saw(1.1), 0.007) + 0.1 * noise(held + 0.45)
    return edged(spoken(voices, "oaao", 1.1), min(0.28, held / 2), 0.55)


def organ(pitch: float, held: float) -> Wave:
    stops = (1, 0.7, 0.35, 0.45, 0, 0.2, 0, 0.25, 0, 0, 0, 0.08, 0, 0, 0, 0.07)
    ranks = (
        strength * tone(sung(pitch * tuning, held + 0.08, 0), stops) for tuning, strength in ((1, 1), (1.003, 0.4))
    )
    return edged(mix(*ranks), 0.02, 0.12)


def flute(pitch: float, held: float) -> Wave:
    seconds = held + 0.08
    pipe = tone(sung(pitch, seconds, 0.006), (1, 0.35, 0.16, 0.05, 0.025)) * contour(seconds, 0.9, 1, 0.9, 0.7)
    breath = full(band(noise(seconds), pitch * 1.5, pitch * 5))
    return edged(mix(pipe, 0.05 * breath, 0.14 * burst(0.06, pitch, pitch * 4)), 0.035, 0.12)


def reed(pitch: float, held: float) -> Wave:
    seconds = held + 0.05
    pipe = tone(sung(pitch, seconds, 0.004), (1, 0.1, 0.6, 0.12, 0.35, 0.08, 0.15, 0.04, 0.06, 0.02, 0.02))
    return edged(pipe * contour(seconds, 0.9, 1, 0.85, 0.7) + 0.05 * band(noise(seconds), 1200, 3500), 0.025, 0.09)


def blown(pitch: float, held: float, bright: float, attack: float) -> Wave:
    """Brass: the lips scoop up to the note, and the tone brightens as it grows louder."""
    seconds = held + 0.08
    time = times(seconds)
    force = (1 - np.exp(-time / attack)) * (0.68 + 0.32 * np.exp(-time / 0.25))
    blare = [strength / (1 + (n * pitch / bright) ** 2) for n, strength in enumerate(saw(0.6), 1)]
    players = []
    for seat, (tuning, strength) in enumerate(((1, 1), (1.004, 0.4), (0.9965, 0.3))):
        line = sung(pitch * tuning, seconds, 0.004, seat) * (1 - 0.025 * np.exp(-time / 0.02))
        players.append(strength * (tone(line, saw(2.4)) * (1 - force) * 0.6 + tone(line, blare) * force))
    return edged(mix(*players), attack / 2, 0.11)


def brass(pitch: float, held: float) -> Wave:
    return blown(pitch, held, 2600, 0.03)


def horns(pitch: float, held: float) -> Wave:
    return blown(pitch, held, 900, 0.06)


def timpani(pitch: float, _held: float) -> Wave:
    skin = ring(pitch, 1.7, ((1, 1, 1), (1.5, 0.55, 0.7), (1.99, 0.35, 0.55), (2.44, 0.2, 0.3), (2.9, 0.12, 0.2)))
    return mix(skin, 0.5 * burst(0.08, 80, 900))


def clock(pitch: float, _held: float) -> Wave:
    return mix(wood(pitch, 0.09), 0.15 * metal(pitch * 3, 0.05), 0.25 * wood(pitch / 4, 0.06))


def kick(_pitch: float, _held: float) -> Wave:
    return mix(thump(0.26, 170, 52), 0.2 * burst(0.015, 1200, 4500))


def tom(pitch: float, _held: float) -> Wave:
    return mix(thump(0.42, pitch * 1.6, pitch), 0.35 * burst(0.07, 250, 2200))


def snare(_pitch: float, _held: float) -> Wave:
    return driven(mix(burst(0.22, 900, 6500), 0.55 * thump(0.11, 290, 185)), 1.4)


def shaker(_pitch: float, _held: float) -> Wave:
    return struck(band(noise(0.08), 5000, 9500), 0.009)


def anvil(pitch: float, _held: float) -> Wave:
    return metal(pitch * 8, 0.4)


def steam(_pitch: float, held: float) -> Wave:
    return struck(swept(noise(held + 0.2), 5500, 3200), 0.04, 3)


def cymbal(_pitch: float, _held: float) -> Wave:
    return mix(burst(2.4, 3500, 9500), 0.3 * burst(0.5, 700, 4000), 0.12 * metal(610, 1.6))


TUNED: tuple[Instrument, ...] = (
    *(music_box, bell, marimba, harp, harpsichord, pizzicato, bass),
    *(pad, violins, spiccato, choir, organ, flute, reed, brass, horns),
)
DRUMS: tuple[Instrument, ...] = (timpani, clock, kick, tom, snare, shaker, anvil, steam, cymbal)
INSTRUMENTS = {instrument.__name__: instrument for instrument in TUNED + DRUMS}
