"""Filters and reverb, all worked in the frequency domain."""

from collections.abc import Callable, Sequence

import numpy as np

from assets.src.sound.waves import RATE, Wave, after, edged, full, mix, noise, samples, times

WINDOW = 1024
HOP = WINDOW // 4

# The centre of each of a vowel's first three formants, for a man's throat.
VOWELS = {
    "a": (730, 1150, 2500),
    "e": (530, 1840, 2480),
    "i": (300, 2250, 3000),
    "o": (500, 840, 2410),
    "u": (320, 800, 2240),
    "ʌ": (620, 1220, 2450),
}


def padded(length: int) -> int:
    """A length at least this great that the FFT is quick at."""
    return min(factor << (length // factor).bit_length() for factor in (1, 3, 5, 9))


def equalised(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    """The wave with each frequency scaled by `gain`."""
    size = padded(len(wave) + 4096)
    frequencies = np.linspace(1e-3, RATE / 2, size // 2 + 1)
    return np.fft.irfft(np.fft.rfft(wave, size) * gain(frequencies), size)[: len(wave)]


def band(wave: Wave, low: float, high: float) -> Wave:
    """The wave between two frequencies, falling 12 dB an octave outside them."""
    return equalised(wave, lambda hz: 1 / np.sqrt((1 + (low / hz) ** 4) * (1 + (hz / high) ** 4)))


def morphed(wave: Wave, gain: Callable[[Wave, Wave], Wave]) -> Wave:
    """The wave through a filter that changes: `gain` takes a row of frequencies and a column of progress, 0 to 1."""
    window = np.hanning(WINDOW)
    source = np.pad(wave, WINDOW)
    frames = np.lib.stride_tricks.sliding_window_view(source, WINDOW)[::HOP] * window
    progress = np.clip((np.arange(len(frames)) * HOP - WINDOW / 2) / len(wave), 0, 1)
    gains = gain(np.linspace(1, RATE / 2, WINDOW // 2 + 1)[None, :], progress[:, None])
    result = np.zeros(len(source))
    for index, frame in enumerate(np.fft.irfft(np.fft.rfft(frames) * gains) * window):
        result[index * HOP : index * HOP + WINDOW] += frame
    return full(result[WINDOW:-WINDOW])


def along(progress: Wave, points: Sequence[float]) -> Wave:
    return np.exp(np.interp(progress, np.linspace(0, 1, len(points)), np.log(points)))


def swept(wave: Wave, *centres: float, octaves: float = 0.6) -> Wave:
    """The wave through a band that slides through the given centres."""
    return morphed(wave, lambda hz, at: np.exp(-0.5 * (np.log2(hz / along(at, centres)) / octaves) ** 2))


def spoken(wave: Wave, vowels: str, throat: float = 1) -> Wave:
    """The wave through a mouth that moves through the vowels. A greater `throat` is a smaller creature."""

    def gain(hz: Wave, progress: Wave) -> Wave:
        total = 0.05 / (1 + (hz / (900 * throat)) ** 2) * np.ones_like(progress)
        for formant, (strength, width) in enumerate(((1, 95), (0.9, 120), (0.55, 170))):
            centre = throat * along(progress, [VOWELS[vowel][formant] for vowel in vowels])
            total += strength / (1 + ((hz - centre) / (width * throat)) ** 2)
        return total

    return morphed(wave, gain)


def echoes(seconds: float, seed: int = 0) -> Wave:
    """A stone room's answer to a click, of unit energy: its highs die first."""
    time, hiss = times(seconds), noise(seconds, seed)
    bands = ((160, 900, 1.0), (900, 3200, 0.75), (3200, 7000, 0.4))
    tail = mix(*(band(hiss, low, high) * np.exp(-6.9 * time / (seconds * share)) for low, high, share in bands))
    return after(0.014, edged(tail, 0.012, 0.05) / float(np.sqrt(np.sum(tail**2))))


def convolved(wave: Wave, response: Wave) -> Wave:
    length = len(wave) + len(response)
    size = padded(length)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:length]


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    return mix(wave, wet * convolved(wave, echoes(seconds)))


def smoothed(wave: Wave, seconds: float) -> Wave:
    """A moving average that wraps round the ends, as a loop does."""
    reach = samples(seconds / 2)
    sums = np.cumsum(np.pad(wave, (reach + 1, reach), mode="wrap"))
    return (sums[2 * reach + 1 :] - sums[: len(wave)]) / (2 * reach + 1)
