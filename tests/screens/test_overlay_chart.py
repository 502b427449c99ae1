"""The overlay's Queue page."""

from dataclasses import replace
from itertools import accumulate

import pygame

from game.rules.protocol.commands import Hold
from game.screens.overlay.chart import INSERTED, STEP_COLOURS
from game.screens.overlay.overlay import FIGHTERS, QUEUE, WHY, Overlay
from game.shell.buttons import Button
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.layout import CRAWL, TIMELINE
from game.stage.stage import Stage
from tests.support.built_in import content, played, words
from tests.support.cuts import watch_cuts
from tests.support.fight import Fight, dose, hero, rat, skill
from tests.support.overlay import PAGES, art, exchange, overlay_of, picture, press, read, row


def test_the_chart_shows_steps_timers_waits_and_the_ledger():
    fight = exchange()
    fight.wait(8)
    tick = fight.battle.tick
    rows = read(overlay_of(fight.events), tick)
    assert rows[0].startswith(f"Tick | {tick} |")
    assert row(rows, "Hero").startswith("Hero | jump | 7/18 | enter | jump | wait | strike | return")
    assert "starts in | 49" in row(rows, "Rat")
    assert "waits for #1 | jump | wait | strike | return | #2 Attack → Hero" in row(rows, "Rat")
    assert row(rows, "Hero").endswith(f"Hero → Rat | −5 | {fight.opened + 27}")


def test_an_action_that_starts_beyond_the_chart_still_shows_its_steps():
    fight = Fight([hero()], [rat(life=99), rat(life=99)], {"slow": skill(hits=8)})
    fight.use("slow", by=0, on=1)
    fight.attack(by=2, on=0)
    starts = fight.last_order().steps[0].start
    assert f"waits: Hero away on #1 | // {starts} ▶ | jump" in row(
        read(overlay_of(fight.events), fight.battle.tick), "Rat B"
    )


def test_inserted_steps_stand_out_in_both_fighters_rows():
    fight = Fight([hero(life=1), hero("squire", bearing=[dose("cover")])], [rat()])
    overlay = overlay_of(fight.events)
    chart = overlay.box(0).move_to(x=126, width=358)

    def bright():
        shown = picture(overlay, fight.battle.tick).subsurface(chart)
        return pygame.mask.from_threshold(shown, INSERTED, (1, 1, 1)).count()

    assert bright() == 0
    fight.attack(by=2, on=0)
    assert bright() > 200
    assert "#1 Attack → Hero" in row(read(overlay, fight.battle.tick), "Rat")


def test_a_wind_up_counts_down_and_the_blow_that_cancels_it_says_so():
    fight = Fight([hero()], [rat()], {"loom": skill(windup=100), "jab": skill(cancels=True)})
    overlay = overlay_of(fight.events)
    fight.use("loom", by=1, on=0)
    fight.wait(30)
    assert "wind-up | 70 | winding up Loom → Hero" in row(read(overlay, fight.battle.tick), "Rat")
    fight.use("jab", by=0, on=1)
    assert "Loom: cancelled" in row(read(overlay, fight.battle.tick), "Rat")
    overlay.page = WHY
    assert "Cancels the wind-up of Loom by Rat." in read(overlay, fight.battle.tick, left=130, right=290)


def test_the_gangs_chart_folds_the_idle_away_and_leaves_the_battle_in_view():
    replay = played("gang")
    stage = Stage(art(), words(), content(), EventIndex(replay.events), Comfort())
    overlay, index = Overlay(art(), words(), stage), stage.event_index
    with watch_cuts() as cuts:
        for overlay.page in PAGES:
            for tick in range(100, replay.last_tick, 150):
                box = overlay.box(tick)
                rows = read(overlay, tick, right=box.x + 10)
                assert not box.colliderect(TIMELINE)
                assert all(stage.bounds(slot, 100).centery > box.bottom for slot in range(22))
                if overlay.page == QUEUE:
                    assert not box.colliderect(CRAWL)
                    assert index.label(overlay.selection.at(tick).action.fighter, words()) in rows or not any(
                        action.command for action in index.actions(tick)
                    )
    assert not cuts


def test_in_a_crowd_only_the_party_and_the_busy_have_rows():
    fight = Fight([hero()], [rat() for _ in range(19)])
    fight.wait(60)
    fight.attack(by=7, on=0)
    overlay, tick = overlay_of(fight.events), fight.battle.tick + 1
    said = str(read(overlay, tick))
    assert "18 idle" in said
    assert [letter for letter in "ABCDEFGHIJKLMNOPQRS" if f"Rat {letter}" in said] == ["G"]


def test_sixty_four_fighters_scroll_and_the_busy_come_first():
    fight = Fight([hero()], [rat() for _ in range(63)])
    fight.wait(60)
    fight.attack(by=63, on=0)
    overlay, tick = overlay_of(fight.events), fight.battle.tick + 1
    assert read(overlay, tick)[3].startswith("Rat K3 | jump")
    overlay.page = FIGHTERS
    for _ in range(20):
        overlay.handle(press(Button.RIGHT), tick, paused=True)
    assert read(overlay, tick)[-1].startswith("Rat K3")
    assert overlay.box(0).bottom <= 152


def test_an_action_of_absurd_length_is_drawn_all_the_same():
    fight = exchange()
    action = fight.last_order()
    action.steps, action.ends = (replace(action.steps[0], ticks=99_000_000),), 100_000_000
    assert "jump | 0/99000000" in row(read(overlay_of(fight.events), action.steps[0].start), "Rat")


def test_a_step_too_short_for_its_name_has_letters_and_a_colour_in_the_legend():
    fight = exchange()
    action = fight.last_order()
    kinds = (("throw", 5), ("cast", 1), ("strike", 0), ("return", 30))
    starts = accumulate((ticks for _, ticks in kinds), initial=action.steps[0].start)
    action.steps = tuple(
        replace(action.steps[0], step=kind, start=start, ticks=ticks)
        for (kind, ticks), start in zip(kinds, starts, strict=False)
    )
    overlay, tick = overlay_of(fight.events), fight.battle.tick
    rows = read(overlay, tick)
    assert "| th |" in row(rows, "Rat")
    assert {"throw", "cast", "strike", "return"} <= set(rows[-1].split(" | "))
    assert len(set(STEP_COLOURS.values())) == len(STEP_COLOURS)


def test_it_gives_the_gauge_clock_why_it_is_held_and_rests():
    fight = Fight([hero()], [rat()])
    fight.attack(by=0, on=1)
    length = fight.last_order().ends - fight.battle.tick
    fight.wait(5)
    fight.battle.submit(Hold(True))
    fight.wait(20)
    rows = read(overlay_of(fight.events), fight.battle.tick)
    assert rows[0].count("clock held: a menu is open") == 1
    assert rows[1].startswith(f"Clock {fight.battle.tick - 20} |")
    assert f"rests {length - 5}" in row(read(overlay_of(fight.events, FIGHTERS), fight.battle.tick), "Hero")
