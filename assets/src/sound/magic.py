"""Sounds of spells, damage types and remedies."""

from assets.src.sound.catalogue import FIRM, HALL, LOUD, PLAIN, effect, phrase
from assets.src.sound.cries import throat_sound
from assets.src.sound.filters import band, spoken, swept
from assets.src.sound.foley import bubble, burst, click, glass, metal, ratchet, rumble, scatter, thump, whoosh, wood
from assets.src.sound.instruments import brass, choir, harp, marimba, music_box
from assets.src.sound.waves import (
    Wave,
    after,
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


def shimmer(seconds: float, *pitches: float) -> Wave:
    """A trembling open chord that slides through the pitches."""
    voices = (tone(glide(seconds, *pitches) * ratio, (1, 0.3, 0.15)) / ratio for ratio in (1, 1.009, 1.5, 2.006, 3))
    return swelled(mix(*voices) * wobble(seconds, 16, 0.35), 0.4, 1, 0.7, 0)


@effect(FIRM)
def fire() -> Wave:
    flame = struck(swept(noise(0.8), 500, 1400, 600, 300, octaves=1.1) * drift(0.8, 45, 0.6), 0.012, 2.6)
    return mix(driven(flame, 2), 0.5 * thump(0.25, 150, 62), 0.6 * scatter(click, 26, 0.75, 1600, 6000))


@effect(FIRM, HALL)
def frost() -> Wave:
    crystals = run(0.035, (glass(pitch, 0.4) for pitch in (3520, 2349, 2794, 1760, 2637, 1397)))
    crack = mix(scatter(click, 18, 0.25, 2000, 7000), 0.6 * thump(0.1, 420, 150))
    return mix(crack, 0.7 * crystals, 0.3 * whoosh(0.55, 6500, 3000))


@effect(FIRM)
def shock() -> Wave:
    arc = tone(glide(0.42, 130, 85) * drift(0.42, 90, 0.45), saw(0.3)) * drift(0.42, 55, 0.95, 1)
    zap = struck(tone(glide(0.11, 4200, 700, 260), saw(1.3)))
    spark = mix(struck(arc, steepness=2.2), 0.7 * zap, burst(0.06, 2000, 9000), 0.4 * rumble(0.5, 300))
    return band(driven(spark, 2.5), 60, 7000)


@effect(FIRM, HALL)
def shadow() -> Wave:
    drone = mix(*(tone(glide(0.7, pitch, pitch * 0.6), saw()) for pitch in (110, 116.5, 156)))
    moan = struck(spoken(drone, "eou", 0.8), 0.015, 2)
    return mix(moan, 0.4 * swelled(spoken(noise(0.6), "iau"), 0.6, 1, 0.3, 0), 0.6 * thump(0.4, 120, 48))


@effect(PLAIN)
def poison() -> Wave:
    return mix(scatter(bubble, 14, 0.48, 200, 720), 0.16 * whoosh(0.55, 4500, 2500) * wobble(0.55, 23, 0.5))


@effect(PLAIN + 1, HALL)
def barrier() -> Wave:
    return mix(glass(587, 0.7), 0.6 * glass(880, 0.6), 0.5 * shimmer(0.45, 294, 294), 0.4 * thump(0.08, 500, 220))


@effect(PLAIN, HALL)
def heal() -> Wave:
    chimes = struck(phrase(music_box, "F5 A5 C6 F6 A6", 0.06), steepness=1.5)
    return mix(chimes, 0.4 * phrase(harp, "F4 C5", 0.06), 0.08 * whoosh(0.7, 3000, 7000))


@effect(FIRM - 1, HALL)
def revive() -> Wave:
    rising = phrase(harp, "F3 C4 F4 A4 C5 F5 A5 C6", 0.055)
    return mix(
        rising, after(0.15, 0.7 * phrase(choir, "F4 A4 C5", 0, 0.8)), after(0.45, 0.5 * phrase(music_box, "F6", 0))
    )


@effect(PLAIN)
def buff() -> Wave:
    return mix(0.7 * shimmer(0.42, 294, 440, 587), phrase(marimba, "D5 A5 D6", 0.09), 0.15 * whoosh(0.4, 1200, 5000))


@effect(PLAIN)
def debuff() -> Wave:
    return mix(0.8 * shimmer(0.5, 415, 277, 165), phrase(marimba, "D5 Ab4 D4", 0.1), 0.15 * whoosh(0.5, 2500, 400))


@effect(PLAIN - 1)
def item() -> Wave:
    cork = mix(bubble(430), 0.5 * wood(950, 0.03))
    return mix(cork, after(0.05, 0.35 * glass(2349)), after(0.13, 0.55 * run(0.075, map(bubble, (300, 370, 460)))))


@effect(PLAIN - 1, HALL)
def cast() -> Wave:
    return mix(
        0.7 * shimmer(0.5, 440, 587, 880), 0.4 * whoosh(0.5, 700, 4500), 0.45 * scatter(glass, 8, 0.45, 1800, 4200)
    )


@effect(PLAIN - 3, HALL)
def dissolve() -> Wave:
    return mix(whoosh(0.75, 700, 2200, 6000) * drift(0.75, 70, 0.7), 0.35 * scatter(glass, 20, 0.65, 2000, 6000))


@effect(FIRM, HALL)
def challenge() -> Wave:
    return mix(phrase(brass, "D4 A4", 0.12, 0.2), 0.5 * metal(440, 0.3), 0.5 * thump(0.12, 220, 90))


@effect(FIRM)
def shove() -> Wave:
    return mix(thump(0.25, 190, 55), 0.5 * metal(196, 0.25), after(0.06, 0.5 * whoosh(0.35, 1400, 350)))


@effect(PLAIN)
def spur() -> Wave:
    winding = ratchet(900, 0.07, 0.04, 0.02, count=9)
    return mix(0.7 * winding, 0.5 * shimmer(0.35, 440, 880), after(0.3, phrase(music_box, "A5 D6", 0.06)))


@effect(PLAIN, HALL)
def mirror() -> Wave:
    return mix(run(0.05, (glass(pitch, 0.5) for pitch in (1175, 1760, 2349))), 0.4 * shimmer(0.45, 587, 587))


@effect(FIRM - 1, HALL)
def reflect() -> Wave:
    return mix(glass(1760, 0.4), 0.7 * metal(880, 0.25), after(0.08, 0.6 * whoosh(0.3, 5000, 1200)))


@effect(PLAIN)
def bolas() -> Wave:
    return run(0.11, (whoosh(0.16, pitch, pitch * 2, pitch) for pitch in (450, 550, 680, 850)))


@effect(PLAIN)
def feint() -> Wave:
    return mix(0.7 * whoosh(0.25, 900, 4200, 1500), after(0.1, phrase(marimba, "A5 F5 Ab5 E5", 0.07)))


@effect(LOUD, HALL)
def fury() -> Wave:
    roar = driven(throat_sound(1.4, 62, (0.8, 1.3, 1.4, 0.9), "oaao", 0.75, rasp=0.8), 2.5)
    alarm = swelled(ratchet(620, 0.08, 0.03, 0.025, count=32), 0.5, 1, 0)
    return mix(
        roar, 0.8 * metal(147, 1.6), 0.7 * thump(0.6, 160, 45), 0.4 * alarm, 0.6 * phrase(brass, "D3 Ab3 D4", 0, 0.9)
    )
