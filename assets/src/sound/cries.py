"""Each fighter's cries when hurt and when it falls, from its kind of voice and its own pitch."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from assets.src.sound.catalogue import CHAMBER, EFFECTS, FIRM, HALL, PLAIN, Effect
from assets.src.sound.filters import spoken, swept
from assets.src.sound.foley import bubble, burst, creak, glass, metal, ratchet, scatter, thump, whoosh, wood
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


@dataclass(frozen=True)
class Swarm:
    """One great rodent, and the many small ones that squeal after it."""

    pitch: float

    def chorus(self, count: int, seconds: float) -> Wave:
        return scatter(lambda pitch: Rodent(pitch).hurt(), count, seconds, self.pitch * 2, self.pitch * 4)

    def hurt(self) -> Wave:
        return mix(Rodent(self.pitch).squeak(0.22, 0.8, 1.25, 0.8), 0.5 * self.chorus(5, 0.2))

    def fall(self) -> Wave:
        shriek = Rodent(self.pitch).squeak(0.8, 1, 1.4, 1.1, 0.7, 0.4)
        return mix(shriek, after(0.15, 0.6 * self.chorus(16, 1)), after(0.6, 0.7 * collapse()))


@dataclass(frozen=True)
class Frog:
    pitch: float

    def croak(self, seconds: float, *tune: float) -> Wave:
        return throat_sound(seconds, self.pitch, tune, "oau", 0.85, 0.5) * wobble(seconds, 34, 0.9)

    def hurt(self) -> Wave:
        return run(0.12, (self.croak(0.1, 1, 1.3), self.croak(0.15, 1.2, 1.6, 1)))

    def fall(self) -> Wave:
        gurgle = scatter(bubble, 9, 0.45, self.pitch * 3, self.pitch * 8)
        return mix(self.croak(0.7, 1.4, 1.5, 1, 0.7, 0.5), after(0.4, 0.3 * gurgle), after(0.5, 0.5 * collapse()))


@dataclass(frozen=True)
class Glass:
    pitch: float

    def hurt(self) -> Wave:
        return mix(
            glass(self.pitch), 0.6 * burst(0.04, 2500, 9000), 0.5 * scatter(glass, 4, 0.12, self.pitch, self.pitch * 2)
        )

    def fall(self) -> Wave:
        """The pane bursts, and whoever was behind it gets out."""
        shards = scatter(glass, 36, 0.8, self.pitch * 0.8, self.pitch * 3.5)
        freed = Spirit(self.pitch / 4, throat=1.2, sparkle=0).wail(0.9, "aou", 1, 1.3, 1.8)
        return mix(burst(0.15, 1800, 9000), shards, after(0.1, 0.4 * freed))


@dataclass(frozen=True)
class Whistle:
    """The two pipes of a cuckoo clock, a third apart."""

    pitch: float

    def pipe(self, seconds: float, *tune: float) -> Wave:
        breath = 0.15 * swept(noise(seconds), self.pitch * 2)
        return swelled(tone(self.pitch * glide(seconds, *tune), (1, 0.08, 0.2)) + breath, 0.5, 1, 0.8, 0)

    def hurt(self) -> Wave:
        return mix(run(0.11, (self.pipe(0.09, 1, 1.03), self.pipe(0.14, 0.8, 0.79))), 0.4 * metal(self.pitch, 0.15))

    def fall(self) -> Wave:
        call = run(0.2, (self.pipe(0.16, 1, 0.97), self.pipe(0.6, 0.8, 0.7, 0.4)))
        return mix(call, 0.6 * Clockwork(self.pitch * 0.6, ring=0.3).fall())


@dataclass(frozen=True)
class Bronze:
    pitch: float

    def toll(self, seconds: float, sag: float) -> Wave:
        """A bell's hum, prime, minor third, fifth and octave. A cracked one sags in pitch."""
        line = self.pitch * glide(seconds, 1, sag)
        return mix(*(struck(tone(line * ratio), 0.002, 3 + ratio * 2) for ratio in (0.5, 1, 1.19, 1.5, 2, 2.67))) / 3

    def hurt(self) -> Wave:
        return mix(self.toll(0.6, 1), 0.5 * metal(self.pitch * 3, 0.12))

    def fall(self) -> Wave:
        timber = scatter(wood, 10, 0.25, 250, 700)
        return mix(0.6 * timber, 0.3 * creak(0.3, 300, 90, 40), after(0.26, mix(self.toll(1.5, 0.9), collapse())))


Voice = Person | Rodent | Hound | Bones | Spirit | Clockwork | Swarm | Frog | Glass | Whistle | Bronze
VOICES: dict[str, Voice] = {
    "bryn": Person(235, throat=1.12, vowels="ʌaʌ", rasp=0.22),
    "mira": Person(325, throat=1.22, vowels="ea", rasp=0.06),
    "oren": Person(145, throat=1.0, vowels="ʌʌo", rasp=0.25),
    "isolde": Person(278, throat=1.16, vowels="aeʌ", rasp=0.12),
    "tobin": Person(118, throat=0.94, vowels="oʌu", rasp=0.5),
    "apprentice": Person(440, throat=1.4, vowels="iae", rasp=0.03),
    "goblin": Person(390, throat=1.45, vowels="iea", rasp=0.75),
    "shaman": Person(190, throat=1.3, vowels="oei", rasp=0.9),
    "rat": Rodent(2300),
    "old_rat": Rodent(1500),
    "bat": Rodent(3500),
    "ratking": Swarm(820),
    "toad": Frog(96),
    "wolf": Hound(520, throat=1.25),
    "alpha": Hound(290, throat=0.9),
    "skeleton": Bones(720, groan=0.15),
    "archer": Bones(940, groan=0.3),
    "sexton": Bones(370, groan=0.9),
    "wraith": Spirit(310, throat=0.95, sparkle=0.04),
    "wisp": Spirit(880, throat=1.8, sparkle=0.5),
    "bride": Spirit(520, throat=1.25, sparkle=0.15),
    "mirror": Glass(1650),
    "bell": Bronze(294),
    "cuckoo": Whistle(740),
    "pendulum": Clockwork(205, ring=0.65),
    "hour_arm": Clockwork(350, ring=0.5),
    "minute_arm": Clockwork(560, ring=0.3),
    "orrery": Clockwork(98, ring=1.2, voice=0.35),
    "sentry": Clockwork(270, ring=0.4),
    "spider": Clockwork(760, ring=0.18),
    "tickbomb": Clockwork(1240, ring=0.35),
    "warden": Clockwork(131, ring=0.8, voice=0.6),
    "warden_fury": Clockwork(165, ring=1.0, voice=1.0),
}
ECHOING = {"alpha", "sexton", "wraith", "wisp", "warden", "warden_fury", "ratking", "bride", "orrery", "mirror", "bell"}

# A hurt cry plays under the blow that caused it, so it is the softer of the two.
for sprite, voice in VOICES.items():
    EFFECTS[f"{sprite}_hurt"] = Effect(voice.hurt, PLAIN, CHAMBER)
    EFFECTS[f"{sprite}_fall"] = Effect(voice.fall, FIRM - 1, HALL if sprite in ECHOING else CHAMBER)
