"""Sounds of the tower: its floors, its furniture and what calls out in it."""

from assets.src.sound import instruments
from assets.src.sound.catalogue import CLOSE, FAINT, FIRM, HALL, PLAIN, SOFT, effect, phrase
from assets.src.sound.filters import spoken
from assets.src.sound.foley import burst, click, creak, glass, metal, scatter, thump, wood
from assets.src.sound.instruments import brass, harp, music_box, pad, spiccato
from assets.src.sound.waves import Wave, after, drift, glide, mix, noise, ring, run, saw, swelled, tone, wobble


def step(pitch: float) -> Wave:
    """Heel, then toe, on gritty stone."""
    heel = mix(0.25 * thump(0.06, pitch * 1.5, pitch * 0.8), burst(0.07, pitch * 2, pitch * 8))
    return mix(heel, after(0.028, 0.25 * burst(0.05, 1000, 4000)))


@effect(FAINT - 3, CLOSE)
def footstep() -> Wave:
    return step(160)


@effect(PLAIN - 1)
def door() -> Wave:
    latch = mix(0.6 * metal(820, 0.1), wood(330))
    shut = mix(wood(190, 0.25), 0.4 * thump(0.2, 150, 75), 0.6 * burst(0.12, 250, 1200))
    return mix(latch, after(0.06, 0.6 * creak(0.42, 520, 45, 110, 70)), after(0.46, shut))


@effect(PLAIN)
def chest() -> Wave:
    latch = run(0.06, (metal(1300, 0.07), wood(420)))
    return mix(
        latch, after(0.1, 0.5 * creak(0.25, 760, 70, 160)), after(0.3, 0.7 * phrase(music_box, "A5 D6 F#6 A6", 0.065))
    )


@effect(SOFT, HALL)
def stairs() -> Wave:
    return run(0.15, (0.84**index * step(150 * 1.1**index) for index in range(6)))


@effect(SOFT + 1)
def coin() -> Wave:
    chink = run(0.065, (mix(glass(pitch, 0.35), 0.5 * metal(pitch, 0.15)) for pitch in (1976, 2637)))
    return mix(chink, after(0.1, 0.25 * scatter(glass, 4, 0.16, 3000, 4800)))


@effect(FIRM - 1, HALL)
def levelup() -> Wave:
    arrival = mix(phrase(brass, "D4 F#4 A4 D5", 0, 0.5), 0.6 * phrase(music_box, "D6 F#6 A6 D7", 0.07))
    return mix(0.65 * phrase(brass, "D4 F#4 A4", 0.1, 0.07), after(0.3, arrival))


@effect(PLAIN + 1)
def alert() -> Wave:
    return mix(
        0.6 * wood(1175), 0.7 * phrase(spiccato, "A4 D5", 0, 0.04), after(0.08, phrase(spiccato, "Eb5 A5", 0, 0.2))
    )


@effect(PLAIN - 1, HALL)
def rest() -> Wave:
    embers = 0.1 * scatter(click, 9, 0.9, 1200, 3500)
    return mix(phrase(harp, "F3 C4 A4 G4 F4", 0.13), 0.3 * phrase(pad, "F3 A3 C4", 0, 0.6), embers)


@effect(FIRM, HALL)
def bell() -> Wave:
    """A funeral bell, with the strong minor third that the band's bell lacks."""
    third = ring(294, 2.4, ((1.19, 1, 1), (1.196, 0.5, 1), (2.51, 0.5, 0.5), (2.67, 0.4, 0.4)))
    return mix(instruments.bell(294, 0.8), 0.4 * third, 0.25 * metal(880, 0.3))


@effect(FIRM - 1, HALL)
def howl() -> Wave:
    pitch = glide(1.7, 260, 440, 466, 470, 460, 440, 392, 290) * wobble(1.7, 5.5, 0.008) * drift(1.7, 25, 0.008)
    return swelled(spoken(tone(pitch, saw(1.4)) + 0.12 * noise(1.7), "aouuou", 1.2), 0.35, 1, 1, 0.9, 0.6, 0)
