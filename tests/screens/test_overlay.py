"""The overlay's controls, and what holds on all of its pages."""

import copy
from dataclasses import replace
from typing import get_args

import pygame
import pytest

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.rules.protocol import events as ev
from game.rules.report.recorder import EventRecorder
from game.rules.spec.step_kinds import STEP_KINDS
from game.screens.overlay.chart import STEP_COLOURS, step_colour
from game.screens.overlay.overlay import FIGHTERS, LEDGER, OFF, QUEUE, WHY
from game.shell.buttons import Button
from game.shell.canvas import new_canvas
from game.stage.layout import PANEL
from tests.support import sparring
from tests.support.built_in import content, played, words
from tests.support.driver import Driver
from tests.support.overlay import PAGES, click, exchange, overlay_of, picture, pixels, press, read, row
from tests.support.scripted import ScriptedBattle


def test_f3_cycles_through_the_pages_and_off():
    overlay, seen = overlay_of(exchange().events, OFF), []
    for _ in range(6):
        assert overlay.handle(press(Button.OVERLAY), 0, paused=False)
        seen.append(overlay.page)
    assert seen == [*PAGES, OFF]
    assert pixels(overlay, 50) == pygame.image.tobytes(new_canvas(), "RGB")


def test_the_selection_follows_the_latest_command_unless_another_is_picked():
    fight = exchange()
    overlay, tick = overlay_of(fight.events), fight.battle.tick
    assert overlay.selection.at(tick).number == 2
    overlay.handle(press(Button.UP), tick, paused=True)
    assert [overlay.selection.at(at).number for at in (tick - 1, tick, tick + 60, tick + 600)] == [0, 1, 1, 2]
    overlay.handle(press(Button.DOWN), tick, paused=True)
    assert overlay.selection.at(tick).number == 2


def test_a_click_selects_a_bar_a_second_explains_it_and_tabs_turn_the_page():
    fight = exchange()
    overlay, tick = overlay_of(fight.events), fight.battle.tick
    bar = next(box for box, action in overlay.links(tick) if action == 1 and box.x > 150)
    overlay.handle(click(bar), tick, paused=False)
    assert (overlay.selection.at(tick).number, overlay.page) == (1, QUEUE)
    overlay.handle(click(bar), tick, paused=False)
    assert overlay.page == WHY
    for page in (LEDGER, OFF):
        overlay.handle(click(overlay.tabs(tick)[page]), tick, paused=False)
        assert overlay.page == page


def test_it_leaves_the_menus_their_keys_while_time_runs():
    overlay = overlay_of(exchange().events)
    others = [press(button) for button in Button if button is not Button.OVERLAY]
    assert not any(overlay.handle(event, 50, paused=False) for event in [*others, click(PANEL)])


def test_it_works_the_command_menu_of_a_live_battle_and_changes_nothing():
    with Driver() as player:
        screen = sparring.start(player)
        before = copy.deepcopy(screen.view.event_index.events)
        player.press(*[Button.OVERLAY, Button.DOWN] * 4, Button.PAUSE, Button.UP, Button.RIGHT)
        assert screen.view.overlay.page == FIGHTERS
        assert [event for event in screen.view.event_index.events if not isinstance(event, ev.Held)] == [
            event for event in before if not isinstance(event, ev.Held)
        ]


@pytest.mark.parametrize("encounter", ["gang", "warden"])
def test_a_live_battle_and_its_replay_show_the_same_pixels(encounter):
    recorder = EventRecorder()
    match = bot_match(content(), build_setup(content(), encounter, 1), "tactics", recorder)
    live, replayed = overlay_of(recorder.events), overlay_of(played(encounter).events)
    for tick in range(0, 1400, 67):
        match.skip(tick)
        for live.page in PAGES:
            replayed.page = live.page
            assert pixels(live, tick) == pixels(replayed, tick)


def test_every_kind_of_step_entry_mark_and_stoppage_has_its_word():
    kinds = {"inserted": ev.Insertion, "kind": ev.EntryKind, "mark": ev.Mark, "stopped": ev.Stoppage}
    assert all(words().has(f"overlay.{table}.{name}") for table, kind in kinds.items() for name in get_args(kind))
    assert set(STEP_COLOURS) == set(STEP_KINDS)
    assert all(words().has(f"overlay.step.{name}") for name in STEP_KINDS)


def test_a_newcomer_has_a_row_from_the_commit_that_summons_them():
    battle = ScriptedBattle()
    battle.summon("enemy", "goblin")
    for page in (QUEUE, LEDGER, FIGHTERS):
        overlay = overlay_of(battle.events, page)
        assert "Goblin" not in "".join(read(overlay, battle.tick - 1))
        assert "Goblin" in "".join(read(overlay, battle.tick, left=390 if page == LEDGER else 0, right=480))


def test_unknown_kinds_of_step_and_entry_go_by_their_names():
    battle = ScriptedBattle()
    battle.land("siphon", 3, -7, step="war_dance")
    tick = battle.tick + 5
    assert "War Dance | 4/19" in row(read(overlay_of(battle.events), tick), "Bryn")
    assert "Siphon" in "".join(read(overlay_of(battle.events, LEDGER), tick))
    assert "Siphon" in "".join(read(overlay_of(battle.events, WHY), tick))
    for page in (QUEUE, WHY):
        assert pygame.mask.from_threshold(
            picture(overlay_of(battle.events, page), tick), step_colour("war_dance"), (1, 1, 1)
        ).count()
    assert step_colour("war_dance") not in (step_colour("blink"), *STEP_COLOURS.values())


def test_the_opening_is_known_by_its_name_and_not_its_number():
    battle = ScriptedBattle()
    battle.events[-1] = replace(battle.events[-1], move="turn")
    assert overlay_of(battle.events).selection.at(10) is None
    assert overlay_of(ScriptedBattle().events).selection.at(10).action.move == "opening"
