"""Battles and pictures for the stage's tests."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pygame

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.rules.protocol import events as ev
from game.rules.report.recorder import EventRecorder
from game.shell.canvas import new_canvas
from tests.support import built_in


@cache
def battle(encounter, seed=1, policy="tactics"):
    return built_in.played(encounter, seed, policy).events


def match_of(setup, policy="tactics", content=None):
    """A match that has not started, and its growing list of events."""
    recorder = EventRecorder()
    return bot_match(content or built_in.content(), setup, policy, recorder), recorder.events


def horde(enemy, count, until=900):
    """Sturdy heroes against many of one enemy."""
    content = built_in.content()
    setup = build_setup(content, "skirmish", 1)
    party = tuple(replace(hero, spec=replace(hero.spec, life=5000)) for hero in setup.party)
    foe = replace(setup.enemies[0], id=enemy, spec=content.fighters[enemy])
    match, events = match_of(replace(setup, party=party, enemies=(foe,) * count, formation="crowd"))
    match.skip(until)
    return events


def first(encounter, wanted):
    """The events of the first battle in which something happens, and that event."""
    for seed in range(1, 40):
        events = battle(encounter, seed)
        if found := next((event for event in events if wanted(event)), None):
            return events, found
    raise AssertionError(f"it never happens in {encounter}")


def hits(events):
    return [event for event in events if isinstance(event, ev.Landed) and event.kind == "hit" and event.life]


def most_bitten(events):
    return Counter(hit.fighter for hit in hits(events) if hit.fighter < 3).most_common(1)[0][0]


def pixels(stage, tick, area=None):
    canvas = new_canvas()
    stage.draw(canvas, tick)
    return pygame.image.tobytes(canvas.subsurface(area) if area else canvas, "RGB")


def gap(one, other):
    """The pixels between two boxes, along the axis that parts them most. It is negative if they overlap."""
    return max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom)
