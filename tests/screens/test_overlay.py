import copy
import re
from dataclasses import replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import get_args

import pygame
import pytest

from game import api
from game.cli import main
from game.files.pack_files import PackFiles
from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.rules.protocol import events as ev
from game.rules.protocol.commands import Hold
from game.rules.report.recorder import EventRecorder
from game.rules.spec.step_kinds import STEP_KINDS
from game.screens.overlay.chart import INSERTED, STEP_COLOURS, step_colour
from game.screens.overlay.overlay import FIGHTERS, FUTURE, LEDGER, OFF, QUEUE, WHY, Overlay
from game.screens.overlay.painter import Painter
from game.screens.overlay.transcript import Transcript
from game.shell.art import Art
from game.shell.buttons import Button
from game.shell.canvas import new_canvas
from game.shell.input import Input, Mouse
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.layout import CRAWL, PANEL, TIMELINE
from game.stage.stage import Stage
from tests.support import sparring
from tests.support.built_in import content, played, words
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver
from tests.support.fight import NO, YES, Fight, dose, hero, rat, skill
from tests.support.scripted import ScriptedBattle

PAGES = (QUEUE, LEDGER, WHY, FIGHTERS, FUTURE)


@cache
def art():
    return Art(PackFiles())


def overlay_of(events, page=QUEUE):
    return Overlay(art(), words(), Stage(art(), words(), content(), EventIndex(events), Comfort()), page)


def picture(overlay, tick, timing=None):
    canvas = new_canvas()
    overlay.draw(canvas, tick, timing)
    return canvas


def pixels(overlay, tick):
    return pygame.image.tobytes(picture(overlay, tick), "RGB")


@pytest.fixture
def read(monkeypatch):
    """What a page says: its rows from the top down, each from left to right."""
    written = []
    for name in ("write", "write_before"):

        def spy(painter, text, x, y, *more, real=getattr(Painter, name)):  # noqa: B008
            written.append((y, x, text))
            return real(painter, text, x, y, *more)

        monkeypatch.setattr(Painter, name, spy)

    def rows(overlay, tick, timing=None, left=0, right=640):
        written.clear()
        picture(overlay, tick, timing)
        inside = sorted(each for each in written if left <= each[1] < right and each[2])
        return [" | ".join(text for y, _, text in inside if y == row) for row in sorted({y for y, _, _ in inside})]

    return rows


def row(rows, name):
    return next(each for each in rows if each.startswith(name))


def press(button):
    return Input(frozenset({button}))


def click(box):
    return Input(mouse=Mouse.CLICK, at=box.center)


def exchange():
    """The hero leaps at the rat, whose own attack has to wait for that blow."""
    fight = Fight([hero()], [rat(strength=3)])
    fight.attack(by=0, on=1)
    fight.attack(by=1, on=0)
    return fight


def test_f3_cycles_through_the_pages_and_off():
    overlay, seen = overlay_of(exchange().events, OFF), []
    for _ in range(6):
        assert overlay.handle(press(Button.OVERLAY), 0, paused=False)
        seen.append(overlay.page)
    assert seen == [*PAGES, OFF]
    assert pixels(overlay, 50) == pygame.image.tobytes(new_canvas(), "RGB")


def test_the_chart_shows_steps_timers_waits_and_the_ledger(read):
    fight = exchange()
    fight.wait(8)
    tick = fight.battle.tick
    rows = read(overlay_of(fight.events), tick)
    assert rows[0].startswith(f"Tick | {tick} |")
    assert row(rows, "Hero").startswith("Hero | jump | 7/18 | enter | jump | wait | strike | return")
    assert "starts in | 49" in row(rows, "Rat")
    assert "waits for #1 | jump | wait | strike | return | #2 Attack → Hero" in row(rows, "Rat")
    assert row(rows, "Hero").endswith(f"Hero → Rat | −5 | {fight.opened + 27}")


def test_an_action_that_starts_beyond_the_chart_still_shows_its_steps(read):
    fight = Fight([hero()], [rat(life=99), rat(life=99)], {"slow": skill(hits=8)})
    fight.use("slow", by=0, on=1)
    fight.attack(by=2, on=0)
    starts = fight.last_order().steps[0].start
    assert f"waits: Hero away on #1 | // {starts} ▶ | jump" in row(
        read(overlay_of(fight.events), fight.battle.tick), "Rat B"
    )


def test_inserted_steps_stand_out_in_both_fighters_rows(read):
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


def test_a_wind_up_counts_down_and_the_blow_that_cancels_it_says_so(read):
    fight = Fight([hero()], [rat()], {"loom": skill(windup=100), "jab": skill(cancels=True)})
    overlay = overlay_of(fight.events)
    fight.use("loom", by=1, on=0)
    fight.wait(30)
    assert "wind-up | 70 | winding up Loom → Hero" in row(read(overlay, fight.battle.tick), "Rat")
    fight.use("jab", by=0, on=1)
    assert "Loom: cancelled" in row(read(overlay, fight.battle.tick), "Rat")
    overlay.page = WHY
    assert "Cancels the wind-up of Loom by Rat." in read(overlay, fight.battle.tick, left=130, right=290)


def test_the_ledger_gives_each_entry_and_each_fighters_three_lives(read):
    fight = Fight([hero(strength=30)], [rat()])
    fight.attack(by=0, on=1)
    overlay, tick = overlay_of(fight.events, LEDGER), fight.battle.tick
    assert read(overlay, tick, right=386)[-1] == f"#1 | Hero | Attack | Rat | hit | −20 | 0 | {tick + 27} | 27"
    assert row(read(overlay, tick, left=390), "Rat") == "Rat | 20 | −20 | 0 | doomed"
    fight.settle()
    assert read(overlay, fight.battle.tick, right=386)[-1].endswith(f"{tick + 27} | ✓")
    assert row(read(overlay, fight.battle.tick, left=390), "Rat") == "Rat | 0 | · | 0"


def test_the_account_gives_every_die_and_the_damage_line_by_line(read):
    fight = Fight([hero(accuracy=0, agility=10, critical=10, weapon="mace")], [rat(defence=2, evasion=15)])
    fight.attack(by=0, on=1, rolls=[YES, 4, NO])
    assert read(overlay_of(fight.events, WHY), fight.battle.tick, left=295, right=460) == [
        "Rat: 80 % to hit",
        "Die 0 is under 80: hit",
        "Damage die 4 (0 to 5)",
        "Base 5 + die 4 = 9",
        "Die 99 is not under 10: no critical",
        "− 2 defence = 7",
        "Rat: life 20 − 7 = 13",
    ]


def test_the_account_names_the_tactics_rule(read):
    events = played("skirmish").events
    action = next(event for event in events if isinstance(event, ev.Committed) and event.rule)
    overlay = overlay_of(events, WHY)
    overlay.selection.pick(action.action, action.tick)
    assert action.rule in " ".join(read(overlay, action.tick, left=130, right=140))


def test_the_reason_for_a_wait_leads_to_the_action_waited_for(read):
    fight = exchange()
    overlay, tick = overlay_of(fight.events, WHY), fight.battle.tick
    assert "Waits 56 ticks: Hero is away on #1." in read(overlay, tick, left=130, right=140)
    overlay.handle(click(overlay.links(tick)[-1][0]), tick, paused=True)
    assert overlay.selection.at(tick).number == 1


@pytest.mark.parametrize("onwards", [press(Button.RIGHT), Input(mouse=Mouse.WHEEL, wheel=1, at=(300, 60))])
def test_a_long_account_scrolls_to_its_last_line(read, onwards):
    fight = Fight([hero()], [rat() for _ in range(9)], {"all": skill(target="foes")})
    fight.use("all", by=0)
    overlay, tick, last = overlay_of(fight.events, WHY), fight.battle.tick, "Rat I: life 20 − 5 = 15"
    assert last not in str(read(overlay, tick))
    for _ in range(9):
        assert overlay.handle(onwards, tick, paused=True)
    assert last in str(read(overlay, tick))


def test_the_fighters_page_gives_gauges_effects_and_cooldowns(read):
    fight = Fight([hero(bearing=[dose("poison", 2, turns=3)])], [rat()], {"jab": skill(cooldown=2, mana=4)})
    fight.use("jab", by=0, on=1)
    fight.wait(10)
    rows = read(overlay_of(fight.events, FIGHTERS), fight.battle.tick, timing=(0.0025, 2))
    assert row(rows, "Hero").endswith("2/3 | 6/10 | rests 47 | Poison (3) | Jab in 2")
    assert " | 990 | " in row(rows, "Rat")
    assert "2.5 ms, 2 ticks a frame" in rows[0]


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


def test_the_gangs_chart_folds_the_idle_away_and_leaves_the_battle_in_view(read):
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


def test_in_a_crowd_only_the_party_and_the_busy_have_rows(read):
    fight = Fight([hero()], [rat() for _ in range(19)])
    fight.wait(60)
    fight.attack(by=7, on=0)
    overlay, tick = overlay_of(fight.events), fight.battle.tick + 1
    said = str(read(overlay, tick))
    assert "18 idle" in said
    assert [letter for letter in "ABCDEFGHIJKLMNOPQRS" if f"Rat {letter}" in said] == ["G"]


def test_sixty_four_fighters_scroll_and_the_busy_come_first(read):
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


def test_an_action_of_absurd_length_is_drawn_all_the_same(read):
    fight = exchange()
    action = fight.last_order()
    action.steps, action.ends = (replace(action.steps[0], ticks=99_000_000),), 100_000_000
    assert "jump | 0/99000000" in row(read(overlay_of(fight.events), action.steps[0].start), "Rat")


def test_every_kind_of_step_entry_mark_and_stoppage_has_its_word():
    kinds = {"inserted": ev.Insertion, "kind": ev.EntryKind, "mark": ev.Mark, "stopped": ev.Stoppage}
    assert all(words().has(f"overlay.{table}.{name}") for table, kind in kinds.items() for name in get_args(kind))
    assert set(STEP_COLOURS) == set(STEP_KINDS)
    assert all(words().has(f"overlay.step.{name}") for name in STEP_KINDS)


def test_a_newcomer_has_a_row_from_the_commit_that_summons_them(read):
    battle = ScriptedBattle()
    battle.summon("enemy", "goblin")
    for page in (QUEUE, LEDGER, FIGHTERS):
        overlay = overlay_of(battle.events, page)
        assert "Goblin" not in "".join(read(overlay, battle.tick - 1))
        assert "Goblin" in "".join(read(overlay, battle.tick, left=390 if page == LEDGER else 0, right=480))


def test_unknown_kinds_of_step_and_entry_go_by_their_names(read):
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


def test_a_step_too_short_for_its_name_has_letters_and_a_colour_in_the_legend(read):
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


def test_it_gives_the_gauge_clock_why_it_is_held_and_rests(read):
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


def test_the_fighters_page_gives_rows_and_counters(read):
    battle = ScriptedBattle()
    battle.events[1].status = replace(battle.events[1].status, row="back", counts={"fury": 7})
    assert "back row | Fury 7" in row(read(overlay_of(battle.events, FIGHTERS), 10), "Bryn")


@cache
def guarded():
    """A hero guards against a blow. Returns the match, and what was foreseen before and after."""
    match = api.start("skirmish", seed=3, policy=None)
    while True:
        match.step()
        for number, blow in match.foresight().blows.items():
            guard = api.Guard(blow.targets[0])
            seen = None if content().skills.get(blow.move) else match.preview(guard)
            after = seen and seen.future.blows[number]
            at_whom_declared = blow.targets == match.fighters[number].intent.targets
            if after and at_whom_declared and 0 > after.changes[0].life > blow.changes[0].life:
                match.submit(guard)
                return match, blow, after


def test_the_future_gives_each_intent_its_rule_time_and_result_and_what_changed_it(read):
    match, before, after = guarded()
    overlay, index, intent = (
        overlay_of(match.events, FUTURE),
        EventIndex(match.events),
        match.fighters[after.fighter].intent,
    )
    foe, target = (index.label(slot, words()) for slot in (after.fighter, after.targets[0]))
    old, new = (f"−{-blow.changes[0].life}" for blow in (before, after))
    rows, due_in = read(overlay, match.tick), after.due - match.clock
    rule = re.match(r"\w+ #\d+", intent.rule)[0]
    deed = f"{words().name(intent.move)} → {target}"
    assert row(rows, foe).startswith(f"{foe} | {deed} | {rule} | {after.due} | {due_in} | {target} {new}")
    change = rows[rows.index(row(rows, foe)) + 1]
    assert re.match(rf"Tick {match.tick}, {target} chose Guard: \| {target} {old}.* → {new}", change)
    assert "chose Guard" not in str(read(overlay, match.tick - 1))

    overlay.page = QUEUE
    assert re.search(rf"\({rule}\) {deed}: {target} {new}.*, in {due_in}", row(read(overlay, match.tick), foe))
    overlay.page = WHY
    assert f"Changes what {foe} will do: {target} {old}" in " ".join(read(overlay, match.tick, left=130, right=140))
    overlay.page = LEDGER
    left = match.foresight().life[after.targets[0]]
    assert row(read(overlay, match.tick, left=390), target).endswith(f"| {left}")


def test_the_log_can_say_why(tmp_path, capsys):
    match, before, after = guarded()
    match.save_replay(tmp_path / "a.replay")
    assert main(["log", str(tmp_path / "a.replay"), "--why"]) == 0
    said = capsys.readouterr().out
    assert f"({match.fighters[after.fighter].intent.rule})" in said
    assert re.search(rf"chose Guard: \w+ −{-before.changes[0].life}.* → −{-after.changes[0].life}", said)


@pytest.mark.parametrize("encounter", ["shell", "gravity", "limit"])
def test_triggers_and_formulas_are_explained(encounter):
    match = api.start(encounter, packs=[Path(__file__).parents[1] / "packs/classics"])
    match.run(until=3000)
    transcript = Transcript(match.events, words())
    said = "\n".join(line for event in match.events for line in transcript.lines(event))
    whys = {note.why for event in match.events if isinstance(event, ev.Committed) for note in event.notes if note.why}
    assert all(why in said for why in whys)
    assert whys
    assert "overlay." not in said and "working." not in said


def test_a_landed_entry_says_what_it_meant(read):
    battle = ScriptedBattle()
    tick = battle.land("challenge", 3)
    assert "Wolf: now aims at Bryn" in " ".join(read(overlay_of(battle.events, WHY), tick, left=130, right=140))
