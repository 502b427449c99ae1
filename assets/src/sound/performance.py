"""Plays a score: each player's notes, balanced, placed in a hall and closed into a loop."""

from functools import cache

import numpy as np

from assets.src.sound.filters import band, convolved, echoes
from assets.src.sound.instruments import INSTRUMENTS, Instrument
from assets.src.sound.mastering import finished_music, gain, loudness
from assets.src.sound.notation import Note, Score
from assets.src.sound.waves import Wave, edged, hertz, samples

LEVEL = -19.0
LONGEST_RING = 6.0
STING_TAIL = 2.0
LOOSENESS = 0.005  # How late a player may be, in seconds.
LEAD_IN = 0.03  # A loop starts this long before its first beat, as the encoder smears an attack at the very edge.


def played(instrument: Instrument, notes: list[Note], seconds: float) -> Wave:
    """One player's whole part, each note a little uneven in time and force."""
    sound = cache(instrument)
    dice = np.random.default_rng(len(notes))
    part = np.zeros(samples(seconds + LONGEST_RING))
    for note in notes:
        wave = sound(hertz(note.pitch), round(note.held, 3))
        start = samples(note.start + dice.uniform(0.001, LOOSENESS))
        part[start : start + len(wave)] += wave * note.force * dice.uniform(0.9, 1)
    return part


def looped(wave: Wave, seconds: float) -> Wave:
    """The wave with all that rings on past its end laid over its start."""
    loop, tail = wave[: samples(seconds)].copy(), wave[samples(seconds) :]
    loop[: len(tail)] += tail
    return np.roll(loop, samples(LEAD_IN))


def perform(score: Score) -> Wave:
    left, right, send = np.zeros((3, samples(score.seconds + LONGEST_RING)))
    for name, player in score.players.items():
        part = played(INSTRUMENTS[name], score.notes[name], score.seconds)
        part *= gain(player.level - loudness(part))
        angle = (player.pan + 1) * np.pi / 4
        left += part * np.cos(angle)
        right += part * np.sin(angle)
        send += part * player.room
    channels = []
    for side, dry in enumerate((left, right)):
        wave = 0.7 * convolved(send, echoes(score.hall, side))
        wave[: len(dry)] += dry
        wave = band(wave, 32, 13000)
        if score.loops:
            channels.append(looped(wave, score.seconds))
        else:
            channels.append(edged(wave[: samples(score.seconds + STING_TAIL)], 0.001, STING_TAIL))
    return finished_music(channels[0], channels[1], LEVEL)
