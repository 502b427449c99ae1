"""The noises that effects and drums are layered from: air, blows, wood, metal, glass and debris."""

from collections.abc import Callable

import numpy as np

from assets.src.sound.filters import band, swept
from assets.src.sound.waves import (
    Wave,
    after,
    drift,
    driven,
    full,
    glide,
    mix,
    noise,
    ring,
    struck,
    swelled,
    times,
    tone,
)


def burst(seconds: float, low: float, high: float) -> Wave:
    return struck(band(noise(seconds, int(low)), low, high))


def whoosh(seconds: float, *centres: float, octaves: float = 0.55) -> Wave:
    return swelled(swept(noise(seconds), *centres, octaves=octaves), 0.25, 1, 0.7, 0.25, 0)


def rush(seconds: float, *centres: float) -> Wave:
    """Air that builds up to its end."""
    return swelled(swept(noise(seconds), *centres), 0.15, 0.25, 0.5, 1)


def thump(seconds: float, high: float, low: float) -> Wave:
    """A blow on something soft, whose pitch drops at once."""
    pitch = low + (high - low) * np.exp(-9 * times(seconds) / seconds)
    return driven(struck(tone(pitch, (1, 0.25, 0.1))), 1.8)


def rumble(seconds: float, high: float) -> Wave:
    return struck(band(noise(seconds), 45, high) * drift(seconds, 28, 0.6), 0.004, 4)


def wood(pitch: float, seconds: float = 0.08) -> Wave:
    body = ring(pitch, seconds, ((1, 1, 1), (1.58, 0.35, 0.6), (2.57, 0.4, 0.4), (4.1, 0.2, 0.25)))
    return full(mix(body, 0.45 * burst(0.012, pitch, pitch * 5)))


def metal(pitch: float, seconds: float) -> Wave:
    """A struck plate: its modes are unrelated, and close pairs beat against each other."""
    ratios = (1, 1.012, 1.47, 2.09, 2.12, 2.76, 3.43, 4.18, 5.4, 6.71, 8.23, 9.9, 12.3)
    body = ring(pitch, seconds, ((ratio, ratio**-0.55, ratio**-0.4) for ratio in ratios))
    return full(mix(body, 0.5 * burst(0.02, 1500, 8000)))


def glass(pitch: float, seconds: float = 0.25) -> Wave:
    return ring(pitch, seconds, ((1, 1, 1), (1.006, 0.5, 0.9), (2.32, 0.45, 0.5), (4.25, 0.2, 0.3)))


def bubble(pitch: float) -> Wave:
    return struck(tone(glide(0.07, pitch, pitch * 1.9), (1, 0.12)), 0.004, 3.5)


def click(pitch: float) -> Wave:
    return burst(0.014, pitch * 0.7, pitch * 1.6)


def scatter(grain: Callable[[float], Wave], count: int, seconds: float, low: float, high: float) -> Wave:
    """Grains of random pitch that thin out and fade, as debris does."""
    dice = np.random.default_rng([count, int(low)])
    moments = ((np.arange(count) + dice.uniform(0, 0.9, count) * (np.arange(count) > 0)) / count) ** 1.4
    pitches = low * (high / low) ** dice.random(count)
    strengths = dice.uniform(0.55, 1, count) * (1 - 0.8 * moments)
    grains = zip(moments, pitches, strengths, strict=True)
    return full(mix(*(after(at * seconds, strength * grain(float(pitch))) for at, pitch, strength in grains)))


def ratchet(pitch: float, *gaps: float, count: int) -> Wave:
    """A pawl on a gear, ticking and tocking; the time between teeth slides through `gaps`."""
    steps = np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(gaps)), gaps)
    teeth = [mix(wood(pitch * ratio, 0.04), 0.4 * metal(pitch * ratio * 2, 0.07)) for ratio in (1, 0.75)]
    return full(mix(*(after(at, teeth[index % 2]) for index, at in enumerate(np.cumsum(steps) - steps[0]))))


def creak(seconds: float, body: float, *rates: float) -> Wave:
    """A hinge that sticks and slips `rates` times a second, each slip sounding the body."""
    slips = tone(glide(seconds, *rates) * drift(seconds, 40, 0.12), [1] * 90)
    modes = (swept(slips, body * ratio, body * ratio * 1.15, octaves=0.12) / ratio for ratio in (1, 1.7, 2.9))
    return swelled(mix(*modes), 0.5, 1, 0.7, 0.9, 0.1)
