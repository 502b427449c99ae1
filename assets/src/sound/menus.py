"""Sounds of the interface: small parts of a clock, short and soft."""

from assets.src.sound.catalogue import CLOSE, FAINT, FIRM, HALL, PLAIN, SOFT, effect, phrase
from assets.src.sound.foley import click, glass, ratchet, scatter, thump, whoosh, wood
from assets.src.sound.instruments import bell, harp, marimba, music_box
from assets.src.sound.waves import Wave, after, mix, run, struck


@effect(FAINT, CLOSE)
def cursor() -> Wave:
    return mix(wood(1175, 0.05), 0.2 * glass(2349, 0.06))


@effect(SOFT, CLOSE)
def confirm() -> Wave:
    return mix(0.5 * wood(880, 0.05), run(0.055, (glass(880, 0.14), glass(1175, 0.24))))


@effect(SOFT - 2, CLOSE)
def back() -> Wave:
    return run(0.06, (wood(880, 0.09), wood(587, 0.15)))


@effect(SOFT, CLOSE)
def refuse() -> Wave:
    jammed = mix(wood(233, 0.11), wood(247, 0.11), 0.5 * thump(0.08, 200, 130))
    return run(0.095, (jammed, 0.8 * jammed))


@effect(SOFT)
def ready() -> Wave:
    return mix(0.35 * wood(1760, 0.03), struck(phrase(music_box, "D6 A6", 0.06, 0), steepness=7))


@effect(FAINT + 1, CLOSE)
def page() -> Wave:
    return mix(whoosh(0.16, 1500, 3800, 2400, octaves=0.8), 0.5 * scatter(click, 6, 0.12, 1800, 4500))


@effect(PLAIN)
def rewind() -> Wave:
    notes = struck(phrase(marimba, "D6 A5 F5 D5 A4 D4", 0.08), steepness=2)[::-1]
    wound = mix(0.7 * ratchet(1175, 0.09, 0.035, 0.02, count=20), 0.3 * whoosh(0.9, 400, 1200, 4000), 0.8 * notes)
    return mix(wound, after(0.88, 0.6 * glass(1175, 0.6)))


@effect(PLAIN, HALL)
def omen() -> Wave:
    """A death is foreseen: two heartbeats, under bells a tritone apart."""
    heart = run(0.2, (thump(0.18, 110, 50), 0.7 * thump(0.22, 95, 45)))
    return mix(heart, 0.6 * struck(phrase(bell, "D4 Ab3", 0.2), steepness=5))


@effect(FIRM, HALL)
def averted() -> Wave:
    """A death is averted: the omen cracks, and the minor key turns major."""
    rise = struck(phrase(harp, "D4 A4 D5 F#5 A5 D6", 0.045), steepness=4)
    chime = struck(phrase(music_box, "D6 F#6 A6 D7", 0.02), steepness=4)
    return mix(0.4 * scatter(glass, 7, 0.12, 2200, 5200), after(0.04, rise), after(0.3, 0.9 * chime))
