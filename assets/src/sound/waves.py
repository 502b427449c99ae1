"""Raw material: oscillators, noise, envelopes, and the means to layer them."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
HIGHEST = 15000.0  # Partials above this are left out, so that none aliases.
TABLE = 4096

Wave = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def full(wave: Wave) -> Wave:
    """The wave scaled to a peak of 1, so that the weights in a mix mean what they say."""
    return wave / float(np.abs(wave).max())


def contour(seconds: float, *points: float) -> Wave:
    """Straight lines through evenly spaced points."""
    return np.interp(np.linspace(0, 1, samples(seconds)), np.linspace(0, 1, len(points)), points)


def glide(seconds: float, *pitches: float) -> Wave:
    """A frequency that slides through evenly spaced pitches, evenly to the ear."""
    return np.exp(contour(seconds, *np.log(pitches)))


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    """A factor that swings about 1: vibrato on a pitch, tremolo on a wave."""
    return 1 + depth * np.sin(2 * np.pi * rate * times(seconds))


def drift(seconds: float, rate: float, depth: float, seed: int = 0) -> Wave:
    """A factor that wanders about 1, changing course `rate` times a second."""
    return 1 + depth * contour(seconds, *np.random.default_rng(seed).uniform(-1, 1, int(seconds * rate) + 2))


def noise(seconds: float, seed: int = 0) -> Wave:
    return np.random.default_rng([seed, samples(seconds)]).uniform(-1, 1, samples(seconds))


def tone(pitch: Wave, harmonics: Sequence[float] = (1,), start: float = 0) -> Wave:
    """An oscillator with the given strength of each harmonic, starting `start` cycles in."""
    kept = np.array(harmonics[: max(1, int(HIGHEST / pitch.max()))])
    spectrum = np.zeros(TABLE // 2 + 1, complex)
    # Staggered phases spread each cycle's energy out, so that the tone is loud for its peak.
    spectrum[1 : len(kept) + 1] = kept * np.exp(1j * (0.4 * np.arange(len(kept)) ** 2 - np.pi / 2))
    cycle = full(np.fft.irfft(spectrum))
    return cycle[((start + np.cumsum(pitch) / RATE) * TABLE).astype(np.int64) % TABLE]


def saw(slope: float = 1, count: int = 80) -> list[float]:
    """Harmonics that fall away as a sawtooth's do; a steeper slope is darker."""
    return [number**-slope for number in range(1, count + 1)]


def ring(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body. Each mode is its ratio to the pitch, its strength and the share of `seconds` it lasts."""
    wave = np.zeros(samples(seconds))
    for ratio, strength, share in modes:
        if pitch * ratio < HIGHEST:
            time = times(seconds * share).astype(np.float32)
            fading = np.exp(-6.5 * time / (seconds * share))
            wave[: len(time)] += strength * np.sin(2 * np.pi * float(pitch * ratio) * time) * fading
    return full(edged(wave, 0.0008, 0.01))


def edged(wave: Wave, attack: float, release: float) -> Wave:
    """The wave faded in and out."""
    index = np.arange(len(wave), dtype=np.float64)
    rising = np.minimum(1, index / max(1, samples(attack)))
    falling = np.minimum(1, index[::-1] / max(1, samples(release)))
    shaped: Wave = wave * rising * falling**2
    return shaped


def struck(wave: Wave, attack: float = 0.001, steepness: float = 5) -> Wave:
    """The wave dying away from its start."""
    return full(edged(wave * np.exp(-steepness * np.linspace(0, 1, len(wave))), attack, 0.15 * len(wave) / RATE))


def swelled(wave: Wave, *levels: float) -> Wave:
    """The wave passing through evenly spaced levels."""
    return full(edged(wave * contour(len(wave) / RATE, *levels), 0.004, 0.02))


def driven(wave: Wave, amount: float) -> Wave:
    """The wave saturated, which adds the overtones that let small speakers suggest a deep sound."""
    return full(np.tanh(amount * full(wave)))


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(samples(seconds)), wave])


def mix(*layers: Wave) -> Wave:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def run(gap: float, waves: Iterable[Wave]) -> Wave:
    """The waves one after another, starting `gap` seconds apart."""
    return full(mix(*(after(gap * index, wave) for index, wave in enumerate(waves))))
