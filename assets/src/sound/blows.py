"""Sounds of bodies and weapons in battle."""

from assets.src.sound.catalogue import FIRM, HALL, LOUD, PLAIN, SOFT, effect, phrase
from assets.src.sound.filters import swept
from assets.src.sound.foley import (
    bubble,
    burst,
    click,
    glass,
    metal,
    ratchet,
    rumble,
    rush,
    scatter,
    thump,
    whoosh,
    wood,
)
from assets.src.sound.instruments import brass, cymbal, harpsichord, timpani
from assets.src.sound.tower import step
from assets.src.sound.waves import Wave, after, driven, glide, mix, noise, run, saw, struck, swelled, tone, wobble


def cut(seconds: float, *centres: float) -> Wave:
    """An edge passing through: it is loudest at once, because it plays on the tick of the hit."""
    return struck(swept(noise(seconds), *centres, octaves=0.7), steepness=3.5)


@effect(SOFT - 2)
def jump() -> Wave:
    return mix(0.6 * step(150), whoosh(0.2, 350, 900, 1700))


@effect(SOFT - 1)
def land() -> Wave:
    return mix(
        0.4 * thump(0.12, 220, 95), burst(0.13, 250, 1600), after(0.025, 0.2 * scatter(click, 5, 0.09, 1500, 4000))
    )


@effect(FIRM)
def slash() -> Wave:
    return driven(mix(cut(0.22, 5200, 2200, 900), 0.6 * thump(0.13, 260, 95), 0.25 * metal(2100, 0.3)), 2)


@effect(FIRM)
def pierce() -> Wave:
    return driven(mix(cut(0.09, 2400, 6000), 0.7 * thump(0.09, 520, 150), 0.5 * wood(760), 0.2 * metal(3300, 0.16)), 2)


@effect(FIRM)
def blunt() -> Wave:
    return driven(mix(0.7 * thump(0.22, 260, 80), 1.2 * burst(0.2, 200, 1400), wood(290, 0.18)), 2.4)


@effect(FIRM)
def bite() -> Wave:
    teeth = run(0.04, (wood(1350, 0.03), wood(840, 0.05)))
    return driven(
        mix(teeth, after(0.03, mix(0.8 * scatter(click, 16, 0.14, 600, 3000), 0.6 * thump(0.12, 240, 90)))), 3
    )


@effect(LOUD)
def critical() -> Wave:
    blow = driven(mix(0.7 * thump(0.42, 320, 62), 1.3 * cut(0.3, 6000, 1800, 600), 0.6 * rumble(0.5, 500)), 3)
    return mix(blow, 0.5 * metal(1175, 0.75), after(0.05, 0.3 * metal(1760, 0.6)))


@effect(PLAIN - 2)
def miss() -> Wave:
    return whoosh(0.25, 1100, 2800, 1200, 500, octaves=0.35)


@effect(FIRM - 1)
def guard() -> Wave:
    return mix(metal(520, 0.4), 0.7 * wood(240, 0.12), 0.5 * thump(0.1, 220, 110))


@effect(PLAIN - 2)
def bleed() -> Wave:
    return mix(
        0.7 * cut(0.13, 1500, 500), 0.35 * thump(0.14, 170, 85), after(0.08, run(0.1, map(bubble, (620, 470)))) / 2
    )


@effect(LOUD, HALL)
def bomb() -> Wave:
    blast = driven(mix(thump(0.7, 190, 42), 1.2 * rumble(1.2, 420), cut(0.6, 3000, 600, 200)), 3.5)
    return mix(blast, after(0.14, 0.2 * scatter(wood, 22, 0.8, 500, 2800)))


@effect(SOFT)
def throw() -> Wave:
    return whoosh(0.32, 600, 1700, 2200) * wobble(0.32, 19, 0.7)


@effect(PLAIN)
def windup() -> Wave:
    spring = swelled(swept(tone(glide(0.6, 73, 98, 147), saw()), 250, 1100), 0.3, 0.6, 1, 0)
    return mix(ratchet(700, 0.085, 0.03, count=10), 0.55 * spring, after(0.54, 0.5 * metal(587, 0.3)))


@effect(FIRM)
def cancel() -> Wave:
    """The wind-up's spring, snapped."""
    twang = struck(tone(glide(0.42, 880, 330, 150) * wobble(0.42, 27, 0.09), saw(1.4)), steepness=3.5)
    return mix(wood(1500), 0.7 * metal(1400, 0.15), 0.7 * twang, after(0.08, 0.4 * ratchet(900, 0.025, 0.08, count=6)))


@effect(LOUD, HALL)
def break_() -> Wave:
    crack = driven(mix(burst(0.16, 900, 7000), thump(0.35, 240, 58), 0.6 * metal(330, 0.5)), 2.5)
    return mix(crack, after(0.02, 0.75 * scatter(glass, 30, 0.55, 1500, 5500)))


@effect(PLAIN + 1)
def chain() -> Wave:
    return mix(
        0.4 * run(0.05, (metal(pitch, 0.12) for pitch in (880, 1175, 1760))), phrase(harpsichord, "A4 D5 A5", 0.05)
    )


@effect(FIRM)
def counter() -> Wave:
    return mix(
        metal(990, 0.2), 0.5 * rush(0.11, 1500, 5000), after(0.1, mix(metal(1480, 0.5), 0.6 * cut(0.15, 5000, 1500)))
    )


@effect(FIRM - 1)
def cover() -> Wave:
    planted = mix(metal(294, 0.45), 0.8 * thump(0.18, 180, 75), 0.5 * phrase(brass, "D4 A4", 0, 0.16))
    return mix(0.5 * whoosh(0.1, 500, 1500), after(0.06, planted))


@effect(PLAIN - 1)
def flee() -> Wave:
    steps = run(0.085, (0.78**index * step(170 + 35 * (index % 2)) for index in range(7)))
    return mix(steps, 0.35 * whoosh(0.6, 700, 1800, 3000))


@effect(PLAIN - 1)
def smoke() -> Wave:
    return mix(0.6 * thump(0.1, 330, 110), struck(swept(noise(0.8), 900, 3200, 2200, 1200, octaves=1), 0.012, 3.5))


@effect(FIRM + 1, HALL)
def encounter() -> Wave:
    stab = mix(phrase(brass, "D3 A3 D4 F4 A4", 0, 0.26), 0.8 * timpani(73.4, 0), 0.3 * cymbal(0, 0))
    return mix(
        0.5 * ratchet(1175, 0.06, 0.025, count=6), 0.4 * rush(0.26, 500, 4000), after(0.25, struck(stab, steepness=4))
    )
