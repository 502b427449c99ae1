"""Reads the scores in scores/, and refuses a note that is out of key.

A score names its tempo, key and players, and its `form` lists the order of its sections. A section has a line of
`chords` and a line for each player who plays in it. `|` ends a bar, the signs in a bar share its time equally, and a
line shorter than the chords repeats.

    D5 Bb4 C#5    a note
    1 3 5 8 10    a step of the present chord, whose root lies in the octave up from the player's `low`
    *             the whole chord, in the octave up from `low`
    X x o         a loud, plain or soft drum stroke, tuned to the key
    - .           hold the last sign; rest
    $theme        a phrase of motifs.toml, moved into the score's key
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
NOTE = re.compile(r"([A-G][#b]?)(\d)")
CHORD = re.compile(r"([A-G][#b]?)(.*)")
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus": (0, 5, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
# Minor has both sevenths. Major has its one seventh twice, so that a motif maps across step by step.
SCALES = {"minor": (0, 2, 3, 5, 7, 8, 10, 11), "major": (0, 2, 4, 5, 7, 9, 11, 11)}
STROKES = {"X": 1.0, "x": 0.68, "o": 0.36}
MOTIF_TONIC = 2  # The motifs are written in D minor.


@dataclass(frozen=True)
class Player:
    level: float  # In decibels against the other players.
    pan: float = 0
    room: float = 0.35
    low: str = "C2"
    octave: int = 0  # Moves written notes, not chord steps.


@dataclass(frozen=True)
class Note:
    start: float
    held: float
    pitch: int
    force: float


@dataclass(frozen=True)
class Score:
    seconds: float
    loops: bool
    hall: float
    players: dict[str, Player]
    notes: dict[str, list[Note]]


@dataclass(frozen=True)
class Key:
    tonic: int
    scale: tuple[int, ...]
    borrowed: frozenset[int]

    def __contains__(self, pitch: int) -> bool:
        return (pitch - self.tonic) % 12 in self.scale or pitch % 12 in self.borrowed

    def moved(self, motif: str) -> str:
        """The motif on the same steps of this key, by the shortest way."""

        def move(note: re.Match[str]) -> str:
            octave, step = divmod(number(note[0]) - MOTIF_TONIC, 12)
            tonic = MOTIF_TONIC + (self.tonic - MOTIF_TONIC + 6) % 12 - 6
            pitch = 12 * octave + tonic + self.scale[SCALES["minor"].index(step)]
            return f"{NAMES[pitch % 12]}{pitch // 12 - 1}"

        return NOTE.sub(move, motif)


def pitch_class(name: str) -> int:
    return (NAMES.index(name[0]) + name.count("#") - name.count("b")) % 12


def number(note: str) -> int:
    """The MIDI number of a note such as Bb4."""
    return pitch_class(note[:-1]) + 12 * (int(note[-1]) + 1)


def bars_of(line: str) -> list[list[str]]:
    return [bar.split() for bar in line.split("|")]


def signs(bars: list[list[str]]) -> Iterator[tuple[str, float, float]]:
    """Each sign that sounds, with its start and its length in bars."""
    slots = [(sign, index + place / len(bar)) for index, bar in enumerate(bars) for place, sign in enumerate(bar)]
    changes = [(sign, start) for sign, start in slots if sign != "-"]
    ends = [start for _, start in changes[1:]] + [len(bars)]
    for (sign, start), end in zip(changes, ends, strict=True):
        if sign != ".":
            yield sign, start, end - start


def pitches(sign: str, chord: str, player: Player, key: Key) -> list[int]:
    if NOTE.fullmatch(sign):
        return [number(sign) + 12 * player.octave]
    low = number(player.low)
    if sign in STROKES:
        return [low + (key.tonic - low) % 12]
    root_name, quality = CHORD.findall(chord)[0]
    root, steps = pitch_class(root_name), QUALITIES[quality]
    if sign == "*":
        return [low + (root + step - low) % 12 for step in steps]
    octave, degree = divmod(int(sign) - 1, 7)
    return [low + (root - low) % 12 + 12 * octave + steps[(0, 2, 4, 6).index(degree)]]


def read_line(line: str, chords: list[list[str]], player: Player, key: Key) -> Iterator[Note]:
    """A player's notes in one section, timed in bars."""
    bars = bars_of(line)
    if len(chords) % len(bars):
        raise ValueError(f"{len(bars)} bars do not go into {len(chords)}")
    if odd := [bar for bar in bars if len(bar) not in (1, 2, 3, 4, 6, 8, 12, 16)]:
        raise ValueError(f"the bar '{' '.join(odd[0])}' does not divide evenly")
    for sign, start, held in signs(bars * (len(chords) // len(bars))):
        changes = chords[int(start)]
        chord = changes[int(start % 1 * len(changes))]
        stress = 1 if start % 1 == 0 else 0.9 if start % 0.25 == 0 else 0.8
        for pitch in pitches(sign, chord, player, key):
            if pitch not in key:
                raise ValueError(f"{sign} over {chord} in bar {int(start) + 1} is out of key")
            yield Note(start, held, pitch, STROKES.get(sign, stress))


def read_score(path: Path) -> Score:
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    motifs = tomllib.loads(Path(__file__).with_name("motifs.toml").read_text(encoding="utf-8"))
    tonic, mode = written["key"].split()
    key = Key(pitch_class(tonic), SCALES[mode], frozenset(map(pitch_class, written.get("borrowed", ()))))
    players = {name: Player(**seat) for name, seat in written["players"].items()}
    notes: dict[str, list[Note]] = {name: [] for name in players}
    bar_seconds, bar = written["beats"] * 60 / written["tempo"], 0
    for title in written["form"]:
        lines = dict(written[title])
        chords = bars_of(lines.pop("chords"))
        for name, line in lines.items():
            line = re.sub(r"\$(\w+)", lambda motif: key.moved(motifs[motif[1]]), line)
            try:
                notes[name] += [
                    Note((bar + note.start) * bar_seconds, note.held * bar_seconds, note.pitch, note.force)
                    for note in read_line(line, chords, players[name], key)
                ]
            except ValueError as error:
                raise ValueError(f"{path.name}, {title}, {name}: {error}") from error
        bar += len(chords)
    return Score(bar * bar_seconds, written.get("loops", True), written["hall"], players, notes)
