"""What a player sees of the classic designs: dialogue, objectives, gauges, and Inspect's account of them."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.files.pack_files import PackFiles
from game.packs.event_text import crawl_line
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.packs.translations import Words
from game.rules.battle import Battle
from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformSkill
from game.screens.battle.attribute_rows import trait_rows
from game.screens.battle.attribute_triggers import trigger_sentence
from game.screens.battle.menu_entries import reason
from game.screens.battle.screen import BattleScreen
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.equipment import Cast, EquipmentPage
from game.stage.layout import FIELD, PANEL
from game.stage.needed_sprites import sprites
from game.world.party import Party, new_run
from game.world.saves import save_slot
from game.world.walk import Walk
from tests.stage.scenes import match_of, pixels
from tests.support import built_in, tower
from tests.support.driver import Driver

FILES = PackFiles.with_packs([Path(__file__).parents[1] / "packs/classics"])


@pytest.fixture(scope="module")
def content():
    return load_content(FILES)


@pytest.fixture
def driver():
    with Driver(FILES, draw=False) as driver:
        yield driver


def watch(driver, content, encounter):
    return driver.show(BattleScreen(driver.app, content, build_setup(content, encounter, 1), policy="tactics"))


def step_until(screen, condition):
    for _ in range(6000):
        if condition():
            return
        screen.step()
    raise AssertionError("it never happens")


def test_the_clock_waits_for_a_long_line_which_a_replay_keeps(driver, content):
    speech = " ".join(["The toll has gone up again."] * 14)
    driver.app.words = words = Words("en", {**driver.app.words.lines, "lines.toll_demand": speech})
    screen = watch(driver, content, "parley")
    battle, stage = screen.attempt.battle, screen.view.stage
    step_until(screen, lambda: stage.speaking(battle.tick))
    began, clock = battle.tick, battle.clock
    step_until(screen, lambda: not stage.speaking(battle.tick))
    assert battle.tick - began > 3 * len(speech) and battle.clock == clock
    step_until(screen, lambda: battle.clock > clock)

    replay = screen.attempt.replay(words)
    told = next(each for each in replay.events if isinstance(each, ev.Told) and each.key == "say")
    assert speech in crawl_line(built_in.words().backed_by(replay.glossary), told, replay.fighters)


def test_the_countdown_reaches_nought_as_the_objective_is_met(driver, content):
    screen = watch(driver, content, "survive")
    battle, objective = screen.attempt.battle, screen.view.stage.objective
    assert (objective.text, objective.seconds_left(0)) == ("Hold out for 30 seconds.", 30)
    step_until(screen, lambda: battle.outcome)
    assert (objective.seconds_left(battle.tick - 1), objective.seconds_left(battle.tick)) == (1, 0)


@pytest.mark.parametrize(
    ("encounter", "kind", "table", "name", "unseen", "area"),
    [
        ("limit", "count", "counters", "grit", {"icon": None}, PANEL),
        ("doom", "effect", "effects", "death_sentence", {"countdown": False}, FIELD),
    ],
)
def test_a_gauge_or_a_countdown_is_drawn(driver, content, encounter, kind, table, name, unseen, area):
    entries = getattr(content, table)
    plain = replace(content, **{table: entries | {name: replace(entries[name], **unseen)}})
    pictures = []
    for each in (content, plain):
        screen = watch(driver, each, encounter)
        while not any(isinstance(e, ev.Landed) and (e.kind, e.thing) == (kind, name) for e in screen.attempt.events):
            assert not screen.attempt.battle.ended
            screen.step()
        pictures.append([pixels(screen.view.stage, tick, area) for tick in (0, screen.attempt.battle.tick)])
    assert pictures[0][0] == pictures[1][0] and pictures[0][1] != pictures[1][1]


@pytest.mark.parametrize("encounter", ["summoner", "waves", "shell"])
def test_every_sprite_that_comes_later_is_known_from_the_start(content, encounter):
    match, events = match_of(build_setup(content, encounter, 1), content=content)
    starters = [each for each in events if isinstance(each, ev.Joined)]
    match.play_out()
    shown = {each.status.sprite for each in events if isinstance(each, ev.Joined | ev.Landed)}
    assert {each.status.sprite for each in starters} < shown
    assert shown <= set().union(*(sprites(content, each, encounter) for each in starters))


def test_a_trigger_is_put_into_words(content):
    sentence = trigger_sentence(built_in.words(), content.gear["ember_feather"].triggers[0], "ember_feather")
    assert sentence == "When this fighter falls (once a battle): revives with [Full life (own) / 2] life."


def test_a_granted_skill_shows_its_source_and_what_it_spends(driver, content):
    words, battle = driver.app.words, Battle(content, build_setup(content, "limit", 1))
    rows = {row.value: row for row in trait_rows(words, content, battle.fighters[0])}
    assert rows["skill.last_word"].detail == "● 100 Grit" and rows["skill.last_word"].help.endswith("From: Red Sash")
    assert rows["trigger.red_sash.0"].help == words.help("red_sash")
    assert reason(words, battle, PerformSkill(0, skill="last_word")) == "Needs 100 Grit."


def test_a_skill_that_gear_grants_is_cast_from_the_equipment_page(driver, content):
    content = replace(content, gear=content.gear | {"red_sash": replace(content.gear["red_sash"], skills=("mend",))})
    party = Party(content, new_run(content, seed=1))
    bryn, mira, _ = party.heroes
    bryn.accessory, mira.life = "red_sash", 1
    walk, autosave = Walk(party, tower.floor("@..")), Autosave(driver.app, party, save_slot(1))
    page = driver.show(EquipmentPage(driver.app, walk.party, autosave))
    driver.choose(page.menu, (0, "accessory"))
    driver.choose(driver.top.menu, Cast("mend"))
    driver.screenshot()
    driver.choose(driver.top.menu, mira)
    assert mira.life > 1 and bryn.mana < party.spec(bryn).mana and bryn.accessory == "red_sash"
