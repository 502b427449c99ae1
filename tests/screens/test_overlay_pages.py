"""What the overlay's Ledger, Why, Fighters and Future pages say, and the same as text."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game import api
from game.cli import main
from game.rules.protocol import events as ev
from game.screens.overlay.overlay import FIGHTERS, FUTURE, LEDGER, QUEUE, WHY
from game.screens.overlay.transcript import Transcript
from game.shell.buttons import Button
from game.shell.input import Input, Mouse
from game.stage.event_index import EventIndex
from tests.support.built_in import content, played, words
from tests.support.fight import NO, YES, Fight, dose, hero, rat, skill
from tests.support.overlay import click, exchange, overlay_of, press, read, row
from tests.support.scripted import ScriptedBattle


def test_the_ledger_gives_each_entry_and_each_fighters_three_lives():
    fight = Fight([hero(strength=30)], [rat()])
    fight.attack(by=0, on=1)
    overlay, tick = overlay_of(fight.events, LEDGER), fight.battle.tick
    assert read(overlay, tick, right=386)[-1] == f"#1 | Hero | Attack | Rat | hit | −20 | 0 | {tick + 27} | 27"
    assert row(read(overlay, tick, left=390), "Rat") == "Rat | 20 | −20 | 0 | doomed"
    fight.settle()
    assert read(overlay, fight.battle.tick, right=386)[-1].endswith(f"{tick + 27} | ✓")
    assert row(read(overlay, fight.battle.tick, left=390), "Rat") == "Rat | 0 | · | 0"


def test_the_account_gives_every_die_and_the_damage_line_by_line():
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


def test_the_account_names_the_tactics_rule():
    events = played("skirmish").events
    action = next(event for event in events if isinstance(event, ev.Committed) and event.rule)
    overlay = overlay_of(events, WHY)
    overlay.selection.pick(action.action, action.tick)
    assert action.rule in " ".join(read(overlay, action.tick, left=130, right=140))


def test_the_reason_for_a_wait_leads_to_the_action_waited_for():
    fight = exchange()
    overlay, tick = overlay_of(fight.events, WHY), fight.battle.tick
    assert "Waits 56 ticks: Hero is away on #1." in read(overlay, tick, left=130, right=140)
    overlay.handle(click(overlay.links(tick)[-1][0]), tick, paused=True)
    assert overlay.selection.at(tick).number == 1


@pytest.mark.parametrize("onwards", [press(Button.RIGHT), Input(mouse=Mouse.WHEEL, wheel=1, at=(300, 60))])
def test_a_long_account_scrolls_to_its_last_line(onwards):
    fight = Fight([hero()], [rat() for _ in range(9)], {"all": skill(target="foes")})
    fight.use("all", by=0)
    overlay, tick, last = overlay_of(fight.events, WHY), fight.battle.tick, "Rat I: life 20 − 5 = 15"
    assert last not in str(read(overlay, tick))
    for _ in range(9):
        assert overlay.handle(onwards, tick, paused=True)
    assert last in str(read(overlay, tick))


def test_the_fighters_page_gives_gauges_effects_and_cooldowns():
    fight = Fight([hero(bearing=[dose("poison", 2, turns=3)])], [rat()], {"jab": skill(cooldown=2, mana=4)})
    fight.use("jab", by=0, on=1)
    fight.wait(10)
    rows = read(overlay_of(fight.events, FIGHTERS), fight.battle.tick, timing=(0.0025, 2))
    assert row(rows, "Hero").endswith("2/3 | 6/10 | rests 47 | Poison (3) | Jab in 2")
    assert " | 990 | " in row(rows, "Rat")
    assert "2.5 ms, 2 ticks a frame" in rows[0]


def test_the_fighters_page_gives_rows_and_counters():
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


def test_the_future_gives_each_intent_its_rule_time_and_result_and_what_changed_it():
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


def test_a_landed_entry_says_what_it_meant():
    battle = ScriptedBattle()
    tick = battle.land("challenge", 3)
    assert "Wolf: now aims at Bryn" in " ".join(read(overlay_of(battle.events, WHY), tick, left=130, right=140))
