"""Loudness, peak limiting and writing OGG Vorbis."""

import io
from pathlib import Path

import numpy as np
import soundfile

from assets.src.sound.filters import band, equalised, smoothed
from assets.src.sound.waves import RATE, Wave, edged, samples

CEILING = -2.5  # In dBFS, leaving room for the encoder's overshoot.
DECODED_CEILING = -1.0
BLOCK = 8192  # libsndfile's Vorbis encoder can overflow its stack on one large write.


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def heard_power(wave: Wave) -> Wave:
    """Power at each sample, weighted roughly as LUFS is: less for rumble, 4 dB more for treble."""
    return equalised(wave, lambda hz: hz**2 / (hz**2 + 45**2) * (1 + 0.58 * hz**2 / (hz**2 + 1500**2))) ** 2


def loudness(*channels: Wave) -> float:
    """The level in decibels of a long sound while it is sounding; its rests do not count."""
    power = np.sum([smoothed(heard_power(channel), 0.4)[:: samples(0.1)] for channel in channels], axis=0)
    return float(10 * np.log10(power[power > power.max() / 30].mean()))


def punch(wave: Wave) -> float:
    """The level in decibels of a short sound's loudest tenth of a second."""
    return float(10 * np.log10(smoothed(heard_power(np.pad(wave, samples(0.1))), 0.1).max()))


def limiter(peaks: Wave, seconds: float) -> Wave:
    """A smooth gain that holds `peaks` under the ceiling, and wraps round the ends as a loop does."""
    needed = np.minimum(1, gain(CEILING) / np.maximum(peaks, 1e-9))
    reach = 1
    while reach < samples(seconds):
        needed = np.minimum(needed, np.minimum(np.roll(needed, reach), np.roll(needed, -reach)))
        reach *= 2
    return smoothed(needed, 2 * seconds)


def finished_effect(wave: Wave, level: float) -> Wave:
    """An effect brought to its level, with no silence at either end."""
    wave = np.pad(band(wave, 35, 12000), samples(0.01))
    # Limiting takes some loudness away, and a second pass wins most of it back.
    for _ in range(2):
        wave = wave * gain(level - punch(wave))
        wave = wave * limiter(np.abs(wave), 0.002)
    peak = np.abs(wave).max()
    first = np.flatnonzero(np.abs(wave) > peak * gain(-36))[0]
    last = np.flatnonzero(np.abs(wave) > peak * gain(-52))[-1]
    return edged(wave[first:last], 0.0005, 0.02)


def finished_music(left: Wave, right: Wave, level: float) -> Wave:
    stereo = np.stack([left, right], axis=1) * gain(level - loudness(left, right))
    return stereo * limiter(np.abs(stereo).max(axis=1), 0.008)[:, None]


def write_ogg(path: Path, wave: Wave) -> None:
    """Encode the wave, and refuse it if it would decode too near to clipping."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, wave.ndim, "VORBIS", format="OGG") as stream:
        for start in range(0, len(wave), BLOCK):
            stream.write(wave[start : start + BLOCK])
    decoded, _ = soundfile.read(io.BytesIO(encoded.getvalue()))
    if np.abs(decoded).max() >= gain(DECODED_CEILING):
        raise ValueError(f"{path.name} peaks above {DECODED_CEILING} dBFS once decoded")
    # The encoder gives each stream a random serial number, so a file that sounds the same is left as it is.
    if path.exists() and np.array_equal(soundfile.read(path)[0], decoded):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.getvalue())
