"""Each fighter's cries when hurt and when it falls, from its kind of voice and its own pitch."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from assets.src.sound.catalogue import CHAMBER, EFFECTS, FIRM, HALL, PLAIN, Effect
from assets.src.sound.filters import spoken, swept
from assets.src.sound.foley import burst, creak, glass, metal, ratchet, scatter, thump, whoosh, wood
from assets.src.sound.waves import (
    Wave,
    after,
    contour,
    drift,
    driven,
    glide,
    mix,
    noise,
    run,
    saw,
    struck,
    swelled,
    tone,
    wobble,
)


def throat_sound(seconds: float, pitch: float, tune: Sequence[float], vowels: str, throat: float, rasp: float) -> Wave:
    """One breath through a throat, its pitch following `tune`. Rasp adds jitter, breath and an octave-down growl."""
    seed = int(pitch)
    line = pitch * glide(seconds, *tune) * drift(seconds, 70, 0.012 + 0.05 * rasp, seed)
    folds = tone(line, saw(1.05)) * (1 + 0.7 * rasp * tone(line / 2)) * drift(seconds, 60, 0.1 + 0.5 * rasp, seed + 1)
    breath = noise(seconds, seed) * contour(seconds, 0.7, 0.2, 0.2, 0.35, 0.7) * (0.6 + rasp)
    return swelled(spoken(folds + breath, vowels, throat), 0.45, 1, 0.95, 0.75, 0.5, 0.25, 0)


def collapse() -> Wave:
    return mix(thump(0.2, 140, 60), 0.5 * burst(0.16, 200, 1400))


@dataclass(frozen=True)
class Person:
    pitch: float
    throat: float
    vowels: str
    rasp: float

    def hurt(self) -> Wave:
        return throat_sound(0.21, self.pitch, (1.05, 1.25, 1.05, 0.8), self.vowels, self.throat, self.rasp)

    def fall(self) -> Wave:
        cry = throat_sound(
            0.75, self.pitch, (1.15, 1.45, 1.3, 1.05, 0.8, 0.6), self.vowels + "ʌo", self.throat, self.rasp
        )
        return mix(cry, after(0.45, 0.45 * collapse()))


@dataclass(frozen=True)
class Rodent:
    pitch: float

    def squeak(self, seconds: float, *tune: float) -> Wave:
        line = self.pitch * glide(seconds, *tune) * wobble(seconds, 48, 0.04) * drift(seconds, 120, 0.03)
        return swelled(tone(line, (1, 0.4, 0.15)) + 0.2 * swept(noise(seconds), self.pitch * 2), 0.4, 1, 0.7, 0)

    def hurt(self) -> Wave:
        return run(0.08, (self.squeak(0.06, 0.8, 1.2, 1), self.squeak(0.09, 0.9, 1.3, 0.9)))

    def fall(self) -> Wave:
        return mix(self.squeak(0.28, 1, 1.35, 1.1, 0.7), after(0.3, 0.4 * self.squeak(0.14, 0.8, 0.5)))


@dataclass(frozen=True)
class Hound:
    pitch: float
    throat: float

    def growl(self, seconds: float) -> Wave:
        snarl = throat_sound(seconds, self.pitch / 4, (1.1, 1, 0.75), "aou", self.throat * 0.8, 1)
        return driven(snarl * wobble(seconds, 29, 0.6), 1.8)

    def hurt(self) -> Wave:
        return mix(throat_sound(0.16, self.pitch, (0.9, 1.7, 1.3, 0.8), "iau", self.throat, 0.2), 0.5 * self.growl(0.3))

    def fall(self) -> Wave:
        whine = throat_sound(0.85, self.pitch, (1.3, 1.6, 1.35, 1.1, 0.7), "aouu", self.throat, 0.08)
        return mix(0.7 * self.growl(0.4), after(0.08, whine), after(0.5, 0.5 * collapse()))


@dataclass(frozen=True)
class Bones:
    pitch: float
    groan: float  # How much of a voice is left in them.

    def moan(self, seconds: float) -> Wave:
        return self.groan * throat_sound(seconds, self.pitch / 6, (1.1, 1.2, 0.9, 0.7), "aou", 0.8, 0.9)

    def hurt(self) -> Wave:
        return mix(scatter(wood, 9, 0.2, self.pitch, self.pitch * 2.6), self.moan(0.32))

    def fall(self) -> Wave:
        skull = run(0.13, (0.7**bounce * wood(self.pitch * 0.6, 0.13) for bounce in range(3)))
        return mix(scatter(wood, 34, 0.75, self.pitch * 0.7, self.pitch * 3), self.moan(1.1), after(0.62, 0.7 * skull))


@dataclass(frozen=True)
class Spirit:
    pitch: float
    throat: float
    sparkle: float

    def wail(self, seconds: float, vowels: str, *tune: float) -> Wave:
        line = self.pitch * glide(seconds, *tune) * wobble(seconds, 8, 0.03)
        voices = mix(*(tone(line * ratio, saw(1.5)) / ratio**2 for ratio in (1, 1.02, 1.41)), 0.8 * noise(seconds))
        sparks = scatter(glass, int(seconds * 16), seconds * 0.8, self.pitch * 2, self.pitch * 5)
        return mix(swelled(spoken(voices, vowels, self.throat), 0.5, 1, 0.6, 0.3, 0), self.sparkle * sparks)

    def hurt(self) -> Wave:
        return self.wail(0.32, "ieo", 1, 1.35, 0.95)

    def fall(self) -> Wave:
        return mix(self.wail(1.15, "eaou", 1.1, 1.6, 1.2, 0.8, 0.45), after(0.3, 0.15 * whoosh(0.9, 1200, 5000)))


@dataclass(frozen=True)
class Clockwork:
    pitch: float
    ring: float  # In seconds.
    voice: float = 0

    def groan(self, seconds: float) -> Wave:
        voice = throat_sound(seconds, self.pitch / 2, (1, 1.15, 0.9, 0.6), "oau", 0.7, 0.6)
        return self.voice * driven(voice * tone(glide(seconds, self.pitch, self.pitch)), 2)

    def hurt(self) -> Wave:
        slipped = ratchet(500 + self.pitch, 0.022, 0.045, count=5)
        return mix(metal(self.pitch, self.ring), after(0.04, 0.45 * slipped), self.groan(0.36))

    def fall(self) -> Wave:
        """The spring lets go, the works run down and the parts drop out."""
        seconds = 0.55 + self.ring
        spring = struck(
            tone(glide(seconds, self.pitch, self.pitch / 4) * wobble(seconds, 18, 0.06), saw(1.5)), 0.005, 3
        )
        running_down = ratchet(500 + self.pitch, 0.025, 0.06, seconds / 4, count=11)
        parts = scatter(partial(metal, seconds=0.22), 8, 0.4, 400 + self.pitch, 1400 + self.pitch * 2)
        works = mix(0.35 * spring, 0.5 * running_down, 0.2 * creak(seconds, 400 + self.pitch, 120, 35))
        return mix(
            metal(self.pitch, self.ring), works, self.groan(seconds), after(seconds * 0.65, mix(parts, collapse()) / 2)
        )


VOICES: dict[str, Person | Rodent | Hound | Bones | Spirit | Clockwork] = {
    "bryn": Person(235, throat=1.12, vowels="ʌaʌ", rasp=0.22),
    "mira": Person(325, throat=1.22, vowels="ea", rasp=0.06),
    "oren": Person(145, throat=1.0, vowels="ʌʌo", rasp=0.25),
    "goblin": Person(390, throat=1.45, vowels="iea", rasp=0.75),
    "shaman": Person(190, throat=1.3, vowels="oei", rasp=0.9),
    "rat": Rodent(2300),
    "wolf": Hound(520, throat=1.25),
    "alpha": Hound(290, throat=0.9),
    "skeleton": Bones(720, groan=0.15),
    "sexton": Bones(370, groan=0.9),
    "wraith": Spirit(310, throat=0.95, sparkle=0.04),
    "wisp": Spirit(880, throat=1.8, sparkle=0.5),
    "sentry": Clockwork(270, ring=0.4),
    "spider": Clockwork(760, ring=0.18),
    "tickbomb": Clockwork(1240, ring=0.35),
    "warden": Clockwork(131, ring=0.8, voice=0.6),
    "warden_fury": Clockwork(165, ring=1.0, voice=1.0),
}
ECHOING = {"alpha", "sexton", "wraith", "wisp", "warden", "warden_fury"}

# A hurt cry plays under the blow that caused it, so it is the softer of the two.
for sprite, voice in VOICES.items():
    EFFECTS[f"{sprite}_hurt"] = Effect(voice.hurt, PLAIN, CHAMBER)
    EFFECTS[f"{sprite}_fall"] = Effect(voice.fall, FIRM - 1, HALL if sprite in ECHOING else CHAMBER)
