"""Chips and the timeline, against what then happens."""

from dataclasses import replace
from itertools import combinations, product

import pygame
import pytest

from game.files.pack_files import PackFiles
from game.maps.arenas import load_arena
from game.rules.battle import Battle
from game.rules.protocol import events as ev
from game.rules.protocol.commands import ChangeRow, PerformAttack
from game.rules.report.recorder import EventRecorder
from game.screens.battle.command_menu import PANEL as MENU
from game.screens.battle.previews import order_preview
from game.shell.canvas import new_canvas
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.frame_state import FrameState
from game.stage.future import ComingBlow, OrderPreview
from game.stage.hud.chip_pictures import HeroWarning, warning_for
from game.stage.hud.timeline_cards import Landing, landing
from game.stage.hud.timeline_entries import Entry, fitted, timeline_entries
from game.stage.outlook import Figure, Outcome, Outlook, ShownBlow
from tests.stage.scenes import battle, gap
from tests.support import sparring
from tests.support.fight import ATTACK_FIRST, against, dose, hero, rat


def state_of(fight):
    event_index, tick = EventIndex(fight.events), fight.battle.tick
    return FrameState(event_index, tick, Outlook(event_index, tick, None), Comfort())


@pytest.mark.parametrize("encounter", ["skirmish", "gang", "warden"])
def test_the_hit_marked_next_is_the_next_to_be_committed(encounter):
    events = battle(encounter)
    event_index, checked = EventIndex(events), 0
    hurts = [each for each in events if isinstance(each, ev.Foretold) and each.life < 0 and each.kind == "hit"]
    hurts = [each for each in hurts if each.fighter in event_index.party]
    for tick in sorted({each.tick for each in hurts}):
        first = next(each for each in hurts if each.tick == tick)
        action = event_index.action(first.action)
        if action.command is None or action.fighter in event_index.party:
            continue  # A counter or a dying act, which an order brought about.
        outlook = Outlook(event_index, tick - 1, None)
        state = FrameState(event_index, tick - 1, outlook, Comfort())
        entries = timeline_entries(state, event_index.began.gauge_size, add_up=state.crowded)
        assert [entry.due for entry in entries] == sorted(entry.due for entry in entries)
        (marked,) = [entry.blow for entry in entries if entry.is_next]
        dealt = sum(each.life for each in hurts if (each.action, each.fighter) == (first.action, first.fighter))
        shown = {each.fighter: each.after.life + each.after.overkill for each in marked.figures}
        assert (marked.fighter, shown[first.fighter]) == (action.fighter, dealt)
        checked += 1
    assert checked >= 3


@pytest.mark.parametrize("encounter", ["goblins", "gang", "sexton"])
def test_no_chip_covers_a_fighter_at_rest_or_another_chip(staged, encounter):
    events = battle(encounter)
    stage, canvas, most = staged(events), new_canvas(), 0
    for tick in range(100, events[-1].tick, events[-1].tick // 25):
        stage.draw(canvas, tick)
        bodies = [each for each in stage.event_index.fighters(tick) if each.life or each.joined.side == "party"]
        chips, rest = stage.taken[: -len(bodies)], stage.taken[-len(bodies) :]
        assert all(chip.collidelist(rest) < 0 for chip in chips)
        assert not any(one.colliderect(other) for one, other in combinations(chips, 2))
        most = max(most, len(chips))
    assert 2 <= most <= 7


@pytest.mark.parametrize(
    ("victim", "warning"),
    [
        (hero(life=99), HeroWarning(0, 5, "")),
        (hero(life=5), HeroWarning(0, 5, "fatal_next")),
        (hero(life=8), HeroWarning(0, 5, "falls_later", 2)),
        (hero(life=8, bearing=[dose("poison", 9, 9)]), HeroWarning(0, 5, "falls_later", "poison")),
    ],
)
def test_a_warning_blames_a_fall_on_what_brings_it(victim, warning):
    fight = against([victim], [rat(agility=20), rat()], [ATTACK_FIRST])
    assert warning_for(state_of(fight).outlook, 0, doomed=False) == warning


@pytest.mark.parametrize("encounter", ["wisps", "spiders"])
def test_the_blows_and_the_effects_add_up_to_the_life_left(encounter):
    events = battle(encounter)
    event_index, with_effects = EventIndex(events), 0
    for tick in range(0, events[-1].tick, 23):
        outlook, clock = Outlook(event_index, tick, None), event_index.clock(tick)
        if any(each.began.fighter in event_index.party for each in event_index.windups(tick)):
            continue  # A hero's own wind-up has no numbers.
        for slot in event_index.party:
            figures = [each for blow in outlook.blows.values() for each in blow.figures if each.fighter == slot]
            shown = [each.after for each in figures] + outlook.upkeep(slot, clock)
            spare = sum(each.after.overkill for each in figures)
            assert (
                event_index.fighter(slot, tick).foretold + sum(each.life for each in shown) + spare
                == outlook.after.life[slot]
            )
            with_effects += bool(outlook.upkeep(slot, clock))
    assert with_effects


def test_a_lethal_blow_lands_with_the_size_that_was_foreseen(staged):
    events = battle("alpha", policy="mash")
    stage = staged(events)
    index = stage.event_index
    fatal = [each for each in events if isinstance(each, ev.Landed) and each.fells and each.fighter in index.party]
    landed = next(each for each in fatal if each.kind == "hit")
    action = index.action(landed.action)
    foreseen = index.future(action.tick - 1).blows[action.fighter].change_to(landed.fighter)
    whole = foreseen.overkill - foreseen.life
    stage.draw(new_canvas(), landed.tick)
    assert whole > -landed.life
    assert str(whole) in [popup.label.text for popup in stage.popups.at(landed.tick)]
    assert whole in [told.amount for _, told in stage.lines(landed.tick)]
    assert whole in [told.amount for told in index.lines(landed.tick, 6)]


def test_a_fallen_party_is_not_told_that_nobody_falls(staged):
    events = battle("alpha", policy="mash")
    stage = staged(events)

    def verdict(tick):
        stage.draw(new_canvas(), tick)
        return stage._timeline._verdict.get_bounding_rect().size

    assert events[-1].outcome == "defeat"
    assert verdict(100) != (0, 0) == verdict(events[-1].tick)


def test_what_is_landing_has_its_attacker_and_its_skull():
    fight = against([hero(life=5), hero()], [rat()], [ATTACK_FIRST])
    while fight.battle.fighters[0].life:
        fight.battle.advance()
    fatal = Outcome(-5, falls=True)
    pending = EventIndex(fight.events).pending(fight.battle.tick)
    assert landing(state_of(fight), pending, EventIndex(fight.events).overkill) == Landing(
        2, (Figure(0, fatal, fatal),)
    )


def test_a_full_timeline_keeps_every_fall_and_counts_every_blow():
    def blow(slot):
        shown = ShownBlow(slot, "attack", (Figure(0, Outcome(-slot), Outcome(-slot)),), due=slot)
        return Entry("blow", slot, (slot,), shown, is_next=slot == 1, lethal=slot in (5, 8))

    shown = fitted([blow(slot) for slot in range(1, 10)], lambda _: 80, 440)
    assert [(entry.kind, entry.blow.count, entry.blow.figures[0].after.life) for entry in shown] == [
        ("blow", 1, -1),
        ("more", 3, -9),
        ("blow", 1, -5),
        ("more", 2, -13),
        ("blow", 1, -8),
        ("more", 1, -9),
    ]


def test_a_full_timeline_keeps_the_biggest_blow_however_late_it_comes():
    rats = [rat(agility=30 - each) for each in range(8)]
    state = state_of(against([hero(life=999)], [*rats, rat(agility=15, strength=40)], [ATTACK_FIRST]))
    assert list(state.outlook.blows)[-1] == 9
    for add_up in (False, True):
        shown = fitted(timeline_entries(state, 1, add_up), lambda _: 110, 440)
        assert ("blow", (9,)) in [(entry.kind, entry.fighters) for entry in shown]
        assert sum(entry.blow.count for entry in shown if entry.blow) == 9


@pytest.mark.parametrize(
    ("turns", "falls", "shown"),
    [
        ((-30, 50), {}, [("turn", -30), ("turn", 50)]),  # A little later, and still before the blow.
        ((10,), {}, [("later", -40), ("turn", 10), ("later", 40)]),
        ((-45, -5), {}, [("turn", -45), ("sooner", 40)]),
        ((-40,), {}, [("turn", -40), ("turn", 40)]),  # The preview has only stopped looking sooner.
        ((-40,), {0: 0}, [("turn", -40), ("lost", 40)]),
    ],
)
def test_a_turn_that_an_order_takes_away_or_moves_past_a_blow_is_struck_out(turns, falls, shown):
    state = state_of(against([hero()], [rat()], [ATTACK_FIRST]))
    outlook, blow = state.outlook, state.outlook.blows[1].due
    outlook.before = replace(outlook.before, turns={0: (blow - 40, blow + 40)})
    outlook.after = replace(outlook.before, turns={0: tuple(blow + each for each in turns)}, falls=falls)
    outlook.preview = OrderPreview(ComingBlow(0, "guard", (0,)), outlook.after)
    entries = timeline_entries(state, 1, add_up=False)
    assert [(entry.cause or entry.kind, entry.due - blow) for entry in entries if entry.is_turn] == shown


def test_the_winning_blow_loses_nobody_a_turn():
    fight = against([hero(agility=40), hero()], [rat(life=1)], [ATTACK_FIRST])
    while not fight.battle.fighters[0].ready:
        fight.battle.advance()
    state = state_of(fight)
    state.outlook = Outlook(EventIndex(fight.events), state.tick, order_preview(fight.battle, PerformAttack(0, 2)))
    assert state.outlook.before.turns[1] and not state.outlook.after.turns[1]
    assert not any(entry.is_turn for entry in timeline_entries(state, 1, add_up=False))


def test_a_blow_at_a_row_that_is_left_empty_hits_nobody_and_is_not_stopped():
    content = sparring.content()
    sweep = replace(content.skills["loom"], target="row")
    battle = Battle(
        replace(content, skills=content.skills | {"loom": sweep}),
        sparring.setup([sparring.hero()], [sparring.foe(tactics="looming")]),
        recorder := EventRecorder(),
    )
    while not battle.fighters[1].winding_up:
        battle.advance()
    event_index = EventIndex(recorder.events)
    previewed = Outlook(event_index, battle.tick, order_preview(battle, ChangeRow(0))).blows[1]
    battle.submit(ChangeRow(0))
    for blow in (previewed, Outlook(event_index, battle.tick, None).blows[1]):
        assert (blow.hits_nobody, blow.stopped, blow.due) == (True, False, battle.fighters[1].intent.windup_ends)


@pytest.mark.parametrize("encounter", ["gang", "alpha"])
def test_a_tag_touches_its_own_hero(staged, encounter):
    events = battle(encounter)
    stage, tags = staged(events), 0
    for tick in range(100, events[-1].tick, events[-1].tick // 40):
        for tag in [chip for chip in stage._chips_at(tick) if not chip.blow]:
            assert tag.box.height <= 30 and gap(tag.box, stage._other_chips.footprints.bodies[tag.fighters[0]]) <= 5
            tags += 1
    assert tags > 20


@pytest.mark.parametrize("arena", ["cellar", "clockface", "crypt", "den", "ossuary", "works"])
def test_heroes_stand_clear_of_one_another_and_of_the_menu_in_any_rows(art, arena):
    places = load_arena(PackFiles(), arena)
    lanes = zip(("bryn", "mira", "oren"), places.formations["party"], places.back_rows["party"], strict=False)
    for bodies in product(*([art.sprite(name).body.move(place) for place in lane] for name, *lane in lanes)):
        assert not any(one.colliderect(other) for one, other in combinations((*bodies, MENU.inflate(0, 12)), 2))


def test_cards_slide_to_their_places_and_the_same_after_a_seek(staged):
    events = battle("goblins")
    party = EventIndex(events).party
    gone = next(each.tick for each in events if isinstance(each, ev.IntentEnded) and each.fighter not in party)

    def rail(stage, tick):
        stage.draw(canvas := new_canvas(), tick)
        return pygame.image.tobytes(canvas.subsurface(135, 3, 430, 20), "RGB")  # Without the underlines, which grow.

    stage = staged(events)
    played = [rail(stage, tick) for tick in range(gone - 1, gone + 5)]
    assert len(set(played)) == len(played)
    assert rail(staged(events), gone + 3) == played[4]
