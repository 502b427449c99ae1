import random
from itertools import combinations
from math import dist

import pytest

from game.rules.protocol import events as ev
from game.screens.overlay.overlay import FIGHTERS, LEDGER, QUEUE, WHY, Overlay
from game.shell.canvas import new_canvas
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import ENTRY_TICKS, EXIT_TICKS
from game.stage.layout import FIELD, PANEL, PLAQUE, TIMELINE
from tests.stage.scenes import pixels
from tests.stage.test_soundtrack import listening
from tests.support.built_in import words
from tests.support.scripted import LIFE, ScriptedBattle

SIDES = pytest.mark.parametrize("side", ["party", "enemy"])


def comings_and_goings():
    battle = ScriptedBattle()
    (wolf, rat), _ = battle.summon("enemy", "wolf", "rat")
    (guest, _), _ = battle.summon("party", "wolf", "mira")
    battle.land("hit", wolf, -LIFE)
    battle.land("hit", guest, -9)
    battle.land("dismissed", rat)
    battle.summon("enemy", *["rat"] * 9)
    battle.land("revive", wolf, 5)
    battle.land("dismissed", guest)
    battle.land("dismissed", 1)
    return battle


def test_seeking_gives_the_live_pixels_with_the_overlay_too(staged, art):
    battle = comings_and_goings()
    ticks = [commit + later for commit in range(100, battle.tick + 1, 100) for later in (-1, 5, 30)]

    def picture(stage, overlay, tick):
        canvas = new_canvas()
        overlay.page = (QUEUE, LEDGER, WHY, FIGHTERS)[ticks.index(tick) % 4]
        overlay.draw(canvas, tick)
        return pixels(stage, tick), canvas.get_buffer().raw

    events = battle.until(0)
    live = staged(events)
    overlay, seen = Overlay(art, words(), live), {}
    for tick in ticks:
        events[:] = battle.until(tick)
        seen[tick] = picture(live, overlay, tick)

    replay = staged(battle.events)
    overlay = Overlay(art, words(), replay)
    random.Random(1).shuffle(order := list(ticks))
    assert [tick for tick in order if picture(replay, overlay, tick) != seen[tick]] == []


@SIDES
def test_a_newcomer_is_unseen_until_they_arrive_and_then_has_a_bar_and_a_portrait(staged, side):
    battle = ScriptedBattle()
    without = staged(battle.until(0))
    (slot,), arrives = battle.summon(side, "goblin")
    stage, settled = staged(battle.events), arrives + ENTRY_TICKS
    body = stage.bounds(slot, settled)
    under_feet = body.move_to(top=body.bottom + 5, height=6)
    assert pixels(stage, arrives - 1) == pixels(without, arrives - 1)
    assert FIELD.contains(body)
    assert (body.centerx < FIELD.centerx) == (side == "party")
    for area in (body, under_feet, TIMELINE):
        assert pixels(stage, settled, area) != pixels(without, settled, area)
    assert pixels(stage, settled, PANEL) == pixels(without, settled, PANEL)
    assert (pixels(stage, settled, PLAQUE) == pixels(without, settled, PLAQUE)) == (side == "party")


@SIDES
@pytest.mark.parametrize("life", [0, -LIFE])
def test_one_who_is_dismissed_walks_off_with_no_fall_and_leaves_no_trace(staged, side, life):
    battle = ScriptedBattle()
    without = staged(battle.until(0))
    (slot,), _ = battle.summon(side, "goblin")
    leaves = battle.land("dismissed", slot, life)
    stage = staged(battle.events)
    assert not stage.event_index.fighter(slot, leaves - 1).doomed
    assert pixels(stage, leaves + 5, FIELD) != pixels(without, leaves + 5, FIELD)
    assert stage.bounds(slot, leaves + 10).x != stage.bounds(slot, leaves).x
    assert pixels(stage, leaves + EXIT_TICKS) == pixels(without, leaves + EXIT_TICKS)
    soundtrack, ear = listening(battle.events)
    soundtrack.skip_to(leaves - 1)
    soundtrack.play(leaves)
    assert ear.heard == []


def test_no_name_changes_when_a_twin_arrives():
    battle = ScriptedBattle(enemies=["wolf"])
    battle.summon("enemy", "wolf", "rat", "rat", "goblin")
    battle.summon("party", "wolf")
    index = EventIndex(battle.events)
    labels = [index.label(slot, words()) for slot in range(3, 9)]
    assert labels == ["Wolf", "Wolf B", "Rat A", "Rat B", "Goblin", "Wolf C"]
    assert (index.party, index.enemies) == ([0, 1, 2, 8], [3, 4, 5, 6, 7])


@pytest.mark.parametrize(("kind", "life"), [("hit", -LIFE), ("dismissed", 0)])
def test_an_empty_place_is_used_again(staged, kind, life):
    battle = ScriptedBattle(enemies=["rat", "rat"])
    battle.land(kind, 3, life)
    (slot,), arrives = battle.summon("enemy", "rat")
    stage = staged(battle.events)
    assert stage.bounds(slot, arrives + ENTRY_TICKS) == stage.bounds(3, 60)


def test_an_enemy_whose_place_was_taken_is_revived_in_another(staged):
    battle = ScriptedBattle(enemies=["rat", "rat"])
    battle.land("hit", 3, -LIFE)
    battle.summon("enemy", "rat")
    risen = battle.land("revive", 3, 5)
    stage = staged(battle.events)
    assert len({stage.bounds(slot, risen).topleft for slot in (3, 4, 5)}) == 3


def test_places_are_made_up_when_the_arena_has_too_few(staged):
    battle = ScriptedBattle()
    battle.summon("party", *["mira"] * 5)
    _, arrives = battle.summon("enemy", *["rat"] * 14)
    stage = staged(battle.events)
    bodies = [stage.bounds(slot, arrives + ENTRY_TICKS) for slot in range(23)]
    assert all(FIELD.contains(body) for body in bodies)
    assert min(dist(one.midbottom, other.midbottom) for one, other in combinations(bodies, 2)) > 20
    assert list(stage.rows) == [0, 1, 2]


def test_waves_that_replace_each_other_are_not_a_crowd():
    battle = ScriptedBattle()
    for _ in range(4):
        slots, _ = battle.summon("enemy", "rat", "rat", "rat")
        for slot in slots:
            battle.land("hit", slot, -LIFE)
    _, arrives = battle.summon("enemy", *["rat"] * 7)
    index = EventIndex(battle.events)
    assert (index.crowded(arrives - 1), index.crowded(arrives)) == (False, True)


def test_a_newcomers_cries_are_loaded_before_they_arrive():
    battle = ScriptedBattle()
    soundtrack, ear = listening(battle.events)
    assert "goblin_hurt" not in ear.loaded
    battle.summon("enemy", "goblin")
    soundtrack.play(battle.tick)
    assert {"goblin_hurt", "goblin_fall"} <= ear.loaded


def test_gauges_stop_for_the_queue_too_but_only_a_menu_shows_the_sign(staged):
    stages = {}
    for reason in ("menu", "queue"):
        stages[reason] = staged([*ScriptedBattle().events, ev.Held(60, True, reason)])
        assert stages[reason].event_index.clock(90) == 60
    running = staged(ScriptedBattle().events)
    sign = TIMELINE.move_to(width=21).move_to(right=TIMELINE.left)
    assert pixels(stages["queue"], 90, sign) == pixels(running, 90, sign) != pixels(stages["menu"], 90, sign)
