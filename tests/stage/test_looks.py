import random
from dataclasses import replace
from typing import get_args

import pytest

from game.packs.looks import Grain, Look, Part, RampName, Shape
from game.rules.protocol import events as ev
from game.stage.looks.colour_ramps import RAMPS
from tests.stage.scenes import battle, hits, pixels
from tests.support.built_in import content


def with_every_look(look):
    return replace(content(), looks=dict.fromkeys(content().looks, look))


@pytest.mark.parametrize(
    "part",
    [
        *(Part(shape=shape, size=20, count=4, travel=30) for shape in get_args(Shape)),
        *(Part(shape="burst", grain=grain, count=9) for grain in get_args(Grain)),
    ],
    ids=lambda part: f"{part.shape}-{part.grain}",
)
def test_each_building_block_shows(staged, part):
    events = [event for event in battle("skirmish") if event.tick < 500]
    plain, shown = (staged(events, with_every_look(Look(parts=parts))) for parts in ((), (part,)))
    ticks = [hit.tick + late for hit in hits(events) for late in (3, 18)]
    assert any(pixels(plain, tick) != pixels(shown, tick) for tick in ticks)


@pytest.mark.parametrize("shape", get_args(Shape))
def test_settings_at_their_limits_draw_the_same_twice(staged, shape):
    chance = random.Random(shape)
    events = [event for event in battle("skirmish") if event.tick < 400]
    limits = {
        "on": ("target", "actor", "group"),
        "at": ("body", "feet", "head", "hand"),
        "x": (-640, 0, 0, 640),
        "ticks": (0, 1, 2, 30),
        "size": (0, 1, 400),
        "width": (1, 40),
        "count": (1, 2, 7),
        "spread": (0, 1440),
        "travel": (-640, 0, 1, 640),
        "fall": (-640, 0),
        "grain": get_args(Grain),
        "flat": (False, True),
        "backwards": (False, True),
    }
    parts = tuple(Part(shape=shape, **{key: chance.choice(ends) for key, ends in limits.items()}) for _ in range(4))
    stage = staged(events, with_every_look(Look(parts=parts, lingers=parts)))
    for hit in hits(events)[:2]:
        assert pixels(stage, hit.tick) == pixels(stage, hit.tick)


def test_every_ramp_has_five_tones():
    assert {name: len(ramp) for name, ramp in RAMPS.items()} == dict.fromkeys(get_args(RampName), 5)


def test_every_move_has_a_sequence_of_its_own_with_a_look():
    moves = content().skills | content().items
    sequences = [content().sequences[move.steps] for move in moves.values()]
    assert len(set(sequences)) == len(moves)
    assert all(any(step.look for step in sequence.steps) for sequence in sequences)


def test_damage_types_and_effects_look_different():
    looks = content().looks
    hit = [looks[element.look].parts for element in content().damage_types.values()]
    of_effects = [looks[effect.look] for effect in content().effects.values()]
    for shown in (hit + [look.parts for look in of_effects], [look.lingers for look in of_effects]):
        assert all(shown)
        assert len(set(shown)) == len(shown)


def test_no_look_is_left_unused():
    ruleset = content()
    used = {step.look for sequence in ruleset.sequences.values() for step in sequence.steps}
    used |= {entry.look for entry in (*ruleset.effects.values(), *ruleset.damage_types.values())}
    used |= {f"on_{name}" for name in (*get_args(ev.Mark), *get_args(ev.EntryKind))}
    assert set(ruleset.looks) - used == {"absorbed", "dissolve", "downfall", "windup", "broken", "row_blow"}


def test_no_action_keeps_the_player_waiting():
    sequences = content().sequences
    assert (
        max(sum(step.ticks for step in sequence.steps) for name, sequence in sequences.items() if name != "say") <= 140
    )
    for name in ("attack", "bite"):
        steps = [step.do for step in sequences[name].steps]
        assert sum(step.ticks for step in sequences[name].steps[: steps.index("strike")]) <= 24
