"""Packs that keep to every limit and go right up to several. Each has an encounter called `excess`."""

from game.rules.spec.bounds import MOST_FIGHTERS

HEROES = ("bryn", "mira", "oren")
CROWD = MOST_FIGHTERS - len(HEROES)


def listed(things):
    return f"[{', '.join(things)}]"


def doses(numbers, more=""):
    return listed(f'{{ effect = "e{number}"{more} }}' for number in numbers)


def pack(*, enemies=CROWD, fighter="", skill="", effect="", effects=8, steps="attack", more=""):
    """Everybody has 99999 life, and does nothing but use one skill."""
    kind = f'life = 99999\nskills = ["excess"]\ntactics = "excess"\n{fighter}\n'
    return "\n".join(
        [
            *(f'[fighters.x{hero}]\nsprite = "{hero}"\n{kind}' for hero in (*HEROES, "rat")),
            *(f"[effects.e{number}]\nturns = 9999\n{effect}" for number in range(effects)),
            f'[skills.excess]\nkind = "weapon"\ntarget = "foes"\nsteps = "{steps}"\n{skill}',
            '[tactics.excess]\nrules = [{ skill = "excess" }]',
            "[parties.excess]\nmembers = " + listed(f'{{ fighter = "x{hero}" }}' for hero in HEROES),
            '[encounters.excess]\nparty = "excess"\nenemies = ' + listed(['"xrat"'] * enemies),
            more,
        ]
    )


def deeds(number):
    """Curing what it has just applied lets that take hold afresh, and do the same in its turn."""
    return listed([f'{{ do = "apply", effect = "e{number}" }}', f'{{ do = "cure", effect = "e{number}" }}'] * 2)


STORM = f"hits = 16\neffects = {doses(range(8))}"
INSTANT_GAUGES = "[numbers]\ngauge_size = 1\nreaction_ticks = 0"
SLOW = "[sequences.slow]\nsteps = " + listed(['{ do = "strike", ticks = 600 }'] * 32)
SUDDEN = '[sequences.sudden]\nsteps = [{ do = "strike" }]'
HUGE = """
percent = { deals = 1000, takes = 1000, gauge = 1000, barrier = 1000 }
per_power = { agility = 9999, strength = 9999, warding = 9999, critical = 9999 }
on_turn = [{ do = "barrier", per_power = 99999 }, { do = "heal", flat = 99999 }]
"""
SHAPES = ("burst", "stream", "orbit", "missile", "slash", "cut", "star", "ring", "bolt", "jaws", "web", "dial")
PARTS = [
    f'{{ shape = "{shape}", count = 100, size = 400, width = 40, ticks = 600, travel = 640, grain = "smoke" }}'
    for shape in (*SHAPES, "pillar", "spikes", "glow", "shake")
]

PACKS = {
    "nobody can die": pack(),
    "sixteen hits with eight effects on everybody": pack(skill=STORM),
    "the longest steps": pack(skill=STORM, steps="slow", more=SLOW),
    "a turn on every tick": pack(steps="sudden", more=f"{SUDDEN}\n{INSTANT_GAUGES}"),
    "turns that pile up behind long steps": pack(
        fighter=f"effects = {doses(range(8))}", steps="slow", more=f"{SLOW}\n{INSTANT_GAUGES}"
    ),
    "everybody winds up": pack(skill=f"windup = 200\n{STORM}", effect="percent = { takes = 90 }"),
    "huge percentages": pack(
        enemies=3,
        fighter=f"deals = 1000\neffects = {doses(range(8), ', power = 99999')}",
        skill=f"power = 1000\ndrain = 1000\nown_effects = {doses(range(8, 16), ', power = 99999')}",
        effect=HUGE,
        effects=16,
    ),
    "a hundred effects each": pack(
        enemies=3,
        fighter='effects = [{ effect = "c0" }]',
        effect="percent = { gauge = 1000 }",
        effects=100,
        more="\n".join(
            f'[effects.c{n}]\nturns = 1\non_end = [{{ do = "apply", effect = "c{(n + 1) % 25}" }}]\non_start = '
            + listed(f'{{ do = "apply", effect = "e{4 * n + each}" }}' for each in range(4))
            for n in range(25)
        ),
    ),
    "effects that set off effects": pack(
        skill=f"hits = 16\neffects = {doses([0] * 8)}\nown_effects = {doses([0] * 8)}",
        effects=0,
        more=f'[effects.e0]\non_start = [{{ do = "cure", effect = "e0" }}, {deeds(1)[1:].rsplit(", {", 1)[0]}]\n'
        + f"[effects.e1]\non_start = {deeds(2)}\n[effects.e2]\n",
    ),
    "counters and dying acts": pack(
        fighter=f'strength = 9999\non_death = "excess"\neffects = {doses([0])}',
        skill=STORM,
        effect="counter = 100\ncover = 100",
        more="[numbers]\nmost_reactions = 64",
    ),
    "the biggest looks": pack(
        fighter=f"effects = {doses(range(8))}",
        skill=STORM,
        effect='look = "excess"',
        steps="showy",
        more=f"[looks.excess]\nparts = {listed(PARTS)}\nlingers = {listed(PARTS[:4])}\n"
        '[sequences.showy]\nsteps = [{ do = "strike", ticks = 5, look = "excess" }]',
    ),
}
