import random
from dataclasses import replace
from itertools import combinations, pairwise
from unittest.mock import patch

import pygame
import pytest

from game.files.pack_files import PackFiles
from game.packs.setups import build_setup
from game.rules.protocol import events as ev
from game.shell.art import Art
from game.shell.canvas import new_canvas
from game.shell.colours import WHITE
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.flash_limiter import FlashLimiter
from game.stage.frame_state import FrameState
from game.stage.hud.bars import Badges
from game.stage.hud.footprints import Footprints
from game.stage.layout import AIR, FIELD
from game.stage.outlook import Outlook
from game.stage.stage import Stage
from tests.stage.scenes import battle, first, hits, horde, match_of, most_bitten, pixels
from tests.support.built_in import content, sampled_encounters, words
from tests.support.scripted import ScriptedBattle


@pytest.mark.parametrize("encounter", ["goblins", "gang", "fuses", "warden"])
def test_a_replay_has_the_live_pixels_in_any_order(staged, encounter):
    whole = battle(encounter)
    chance, last = random.Random(1), whole[-1].tick
    throws = [
        step for event in whole if isinstance(event, ev.Committed) for step in event.steps if step.step == "throw"
    ]
    ticks = {0, last + 40, *chance.sample(range(last), 25), *(step.start + step.ticks // 2 for step in throws[:5])}
    ticks |= {hit.tick + late for hit in chance.sample(hits(whole), 5) for late in (-1, 0, 9)}
    match, events = match_of(build_setup(content(), encounter, 1))
    live, seen = staged(events), {}
    for tick in sorted(ticks):
        match.skip(tick)
        seen[tick] = pixels(live, tick)

    replay = staged(whole)
    assert [tick for tick in chance.sample(sorted(ticks), len(ticks)) if pixels(replay, tick) != seen[tick]] == []


def test_a_missile_in_flight_is_in_the_same_place_in_a_replay(staged):
    def throws(event):
        return [step for step in event.steps if step.step == "throw"] if isinstance(event, ev.Committed) else []

    whole, commit = first("goblins", throws)
    tick = throws(commit)[0].start + throws(commit)[0].ticks // 2
    replay, unseen = staged(whole), staged(whole, replace(content(), looks={}))
    pixels(replay, whole[-1].tick)
    assert pixels(staged([event for event in whole if event.tick <= tick]), tick) == pixels(replay, tick)
    assert pixels(replay, tick) != pixels(unseen, tick)


def test_line_number_and_bar_change_on_one_tick(staged):
    events = battle("skirmish")
    stage = staged(events)
    event_index = stage.event_index
    busy = {event.tick for event in events}
    hit = next(
        hit
        for hit in hits(events)
        if hit.fighter in event_index.party
        and hit.tick - 1 not in busy
        and not event_index.landed(hit.fighter, hit.tick - 60, hit.tick - 1)
    )
    bar = stage.rows[hit.fighter].life

    def told(tick):
        return any(line.tick == hit.tick and line.amount == -hit.life for _, line in stage.lines(tick))

    def numbered(tick):
        return any((each.start, each.label.text) == (hit.tick, str(-hit.life)) for each in stage.popups.at(tick))

    assert (told(hit.tick - 1), numbered(hit.tick - 1)) == (False, False)
    assert (told(hit.tick), numbered(hit.tick)) == (True, True)
    assert pixels(stage, hit.tick - 2, bar) == pixels(stage, hit.tick - 1, bar) != pixels(stage, hit.tick, bar)


@pytest.mark.parametrize("encounter", sampled_encounters())
def test_every_encounter_draws_from_start_to_after_the_end(staged, encounter):
    events = battle(encounter, 2, "random")
    stage, last = staged(events), events[-1].tick + 120
    frames = [hash(pixels(stage, tick)) for tick in range(0, last, last // 30)]
    assert len(set(frames)) == len(frames)


def test_a_replay_plays_with_its_pack_gone(staged):
    def orphaned(event):
        match event:
            case ev.Began():
                return replace(event, arena="../gone", formation="gone", encounter="gone")
            case ev.Joined() | ev.Landed():
                return replace(event, status=replace(event.status, sprite="gone"))
        return event

    events = [orphaned(event) for event in battle("goblins")]
    bare = replace(content(), looks={}, effects={}, damage_types={}, skills={}, items={}, fighters={})
    stage = staged(events, bare)
    assert all(FIELD.contains(stage.bounds(slot, 50)) for slot in range(len(stage.event_index.roster)))
    assert len({pixels(stage, hit.tick + 2) for hit in hits(events)}) == len({hit.tick for hit in hits(events)})


def test_sixty_four_fighters_all_get_a_place(staged):
    stage = staged(horde("rat", 61, until=300))
    feet = {stage.bounds(slot, 45).midbottom for slot in range(64)}
    assert len(feet) == 64
    assert all(FIELD.collidepoint(point) for point in feet)
    assert pixels(stage, 250) != pixels(stage, 251)


def test_no_number_is_shown_for_no_mana(staged):
    battle = ScriptedBattle()
    tick = battle.land("mana", 0)
    assert staged(battle.events).popups.at(tick) == []


def test_numbers_and_chips_never_cover_their_own_kind(staged):
    stage, most = staged(horde("goblin", 12)), 0
    for tick in range(0, 900, 3):
        chips = [box for slot in stage.event_index.enemies if (box := stage.chip(slot, tick))]
        most = max(most, len(chips))
        for boxes in (chips, [popup.box for popup in stage.popups.at(tick)]):
            assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    assert most >= 4


def test_attackers_of_one_hero_fan_out(staged):
    events = horde("rat", 19)
    stage = staged(events)
    pairs = [
        (one, other)
        for one, other in pairwise(hit for hit in hits(events) if hit.fighter == most_bitten(events))
        if other.tick - one.tick <= 6 and one.source != other.source
    ]
    assert pairs
    for one, other in pairs:
        assert stage.bounds(one.source, other.tick) != stage.bounds(other.source, other.tick)


def test_everybody_ends_at_home(staged):
    events = battle("fuses")
    stage = staged(events)
    for slot in range(len(stage.event_index.roster)):
        assert stage.bounds(slot, events[-1].tick) == stage.bounds(slot, 45)


def test_a_crowds_blows_share_lines_that_can_be_clicked(staged):
    events = horde("rat", 19)
    stage = staged(events)
    bites = [hit for hit in hits(events) if hit.fighter in stage.event_index.party][:12]
    lines = stage.lines(bites[-1].tick)
    assert sum(told.target == bites[-1].fighter and told.actor in stage.event_index.enemies for _, told in lines) <= 3
    assert bites[-1].tick in [told.tick for _, told in lines]
    for box, told in lines:
        assert [each for other, each in lines if other.collidepoint(box.center)] == [told]


def test_the_mouse_finds_bodies_and_rows(staged):
    stage = staged(battle("skirmish"))
    assert stage.fighter_at(stage.bounds(4, 50).center, 50, among=[3, 4, 5]) == 4
    assert stage.fighter_at(stage.rows[2].box.center, 50, among=[0, 1, 2]) == 2
    assert stage.fighter_at(stage.rows[2].box.center, 50, among=[3, 4, 5]) is None


def test_flashes_are_rationed_to_three_a_second():
    flashes, asked = FlashLimiter(), random.Random(1).choices(range(600), k=400)
    granted = sorted({tick for tick in asked if flashes.grant(0, tick)})
    assert len(granted) > 10
    assert all(fourth - one > 60 for one, fourth in zip(granted, granted[3:], strict=False))


def whiteness(stage, slot, tick):
    canvas = new_canvas()
    stage.draw(canvas, tick)
    return pygame.mask.from_threshold(canvas.subsurface(stage.bounds(slot, tick)), WHITE, (2, 2, 2)).count()


def test_a_hero_whom_a_crowd_bites_flashes_no_faster(staged):
    events = horde("rat", 40, until=500)
    stage, bites = staged(events), [hit.tick for hit in hits(events) if hit.fighter == most_bitten(events)]
    start = max(bites, key=lambda start: sum(start <= tick < start + 60 for tick in bites))
    second = [tick for tick in bites if start <= tick < start + 60]
    assert len(second) > 5
    assert 1 <= sum(whiteness(stage, most_bitten(events), tick) > 400 for tick in second) <= 3


def test_comfort_switches_off_shake_and_flash(staged):
    events, hit = first("goblins", lambda event: isinstance(event, ev.Landed) and "critical" in event.marks)
    wall = pygame.Rect(240, 38, 60, 10)
    assert pixels(staged(events), hit.tick, wall) != pixels(staged(events, shake=False), hit.tick, wall)

    blow = next(each for each in hits(events) if not each.marks)  # A critical tints the whole screen.
    flashing, calm = (whiteness(staged(events, flash=flash), blow.fighter, blow.tick) for flash in (True, False))
    assert flashing > calm + 100


def test_nothing_is_read_from_disk_in_mid_battle(monkeypatch):
    whole, phase = first("warden", lambda event: isinstance(event, ev.Landed) and event.kind == "phase")
    events = [event for event in whole if event.tick == 0]
    stage = Stage(Art(PackFiles()), words(), content(), EventIndex(events), Comfort())
    looked_for = []
    monkeypatch.setattr(PackFiles, "find", lambda _, name: looked_for.append(name))
    events[:] = whole
    for tick in (*range(0, whole[-1].tick, 200), phase.tick + 1):
        pixels(stage, tick)
    assert looked_for == []


def test_a_hero_on_the_enemies_side_faces_the_party(staged, art):
    fought = build_setup(content(), "rats", 1)
    match, events = match_of(replace(fought, enemies=fought.party[:1]))
    match.skip(50)
    stage, canvas = staged(events), new_canvas()
    stage.draw(canvas, 50)

    def share_shown(frame, slot):
        feet = stage.bounds(slot, 50).move(*(-edge for edge in art.sprite("bryn").body.topleft)).topleft
        redrawn = canvas.copy()
        frame.draw(redrawn, feet)
        return pygame.transform.threshold(None, redrawn, None, (1, 1, 1, 255), None, 0, canvas, True)

    frames, twin = art.sprite("bryn").frames("idle"), len(fought.party)
    assert max(share_shown(each.flipped, twin) for each in frames) > max(share_shown(each, twin) for each in frames)


def test_the_crawl_never_rises_into_the_strip_under_the_timeline(staged):
    events = battle("goblins")
    stage = staged(events)
    assert min(box.top for tick in range(0, events[-1].tick, 3) for box, _ in stage.lines(tick)) == AIR.top


def test_speech_shows_the_partys_life_while_a_hero_is_choosing(staged, art):
    events, said = first("alpha", lambda event: isinstance(event, ev.Landed) and event.kind == "say")
    stage = staged(events)
    stage.draw(new_canvas(), said.tick)
    with patch.object(art.text, "draw", wraps=art.text.draw) as draw:
        stage.draw(new_canvas(), said.tick, choosing=0)
    assert f"Mira {stage.event_index.fighter(1, said.tick).life}" in [call.args[1] for call in draw.call_args_list]


@pytest.mark.parametrize("right", [400, 600, 615, 630])
def test_icons_do_not_pile_up_at_the_screens_edge(art, right):
    events = battle("skirmish")
    index, found = EventIndex(events), (("bleed", "3", ""),) * 3
    state = FrameState(index, 1, Outlook(index, 1, None), Comfort())
    boxes = Badges(art).boxes(Footprints(art, {}, []).icon_room(state, 3, (right - 19, 273)), found)
    assert all(map(FIELD.contains, boxes)) and not any(one.colliderect(other) for one, other in pairwise(boxes))
