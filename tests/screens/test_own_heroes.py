"""The campaign's pages, for heroes and floors that are unlike the tower's."""

from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.starter import write_blank_game
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.ending import EndingScreen
from game.screens.campaign.floor_map import FloorMap
from game.screens.campaign.rewards import RewardsPage
from game.screens.campaign.skills import SkillsPage
from game.shell.buttons import Button
from game.shell.canvas import clear_surface
from game.world.inventory import Pickup
from game.world.party import Party, new_run
from game.world.rewards import Rewards
from game.world.saves import save_slot
from game.world.walk import Walk
from tests.support import built_in, fighting, tower
from tests.support.climbing import set_down
from tests.support.driver import Driver


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


def party_with(player, fighters=(), skills=(), gear=()):
    content = built_in.content()
    for table, changes in (("fighters", fighters), ("skills", skills), ("gear", gear)):
        entries = getattr(content, table)
        changed = {name: replace(entries[name], **fields) for name, fields in dict(changes).items()}
        content = replace(content, **{table: entries | changed})
    party = Party(content, new_run(content, seed=1))
    return party, Autosave(player.app, party, save_slot(1))


def test_every_skill_that_a_hero_knows_or_can_learn_is_on_the_page(player):
    weapon = built_in.content().fighters["bryn"].weapon
    changes = {"bryn": {"skills": ("mend",)}}, {"sweep": {"branch": 3}}, {weapon: {"skills": ("rend",)}}
    party, autosave = party_with(player, *changes)
    page, bryn = player.show(SkillsPage(player.app, party, autosave)), party.heroes[0]
    own = {node.skill: node for node in page.nodes if node.hero is bryn}
    assert {"mend", "sweep", "rend"} <= own.keys() and party.skill_state(bryn, "rend") == "known"
    assert all(len(node.box.collidelistall([each.box for each in page.nodes])) == 1 for node in page.nodes)

    bryn.life, page.node = 1, own["mend"]
    player.press(Button.CONFIRM)
    player.choose(player.top.menu, bryn)
    assert bryn.life > 1


def test_a_level_gives_no_point_to_a_hero_with_nothing_left_to_learn(player):
    party, autosave = party_with(player, {"bryn": {"role": "baker"}})
    party.gain(gain := party.content.levels.experience[-1])
    page = RewardsPage(player.app, party, autosave, Rewards(0, gain, Pickup()), built_in.played("rats"))
    assert page.new_points.keys() == {"mira", "oren"}


def test_the_map_leaves_out_a_room_seen_only_through_a_wall(player):
    painted = []
    for plan in ("@.#.# ####.", "@.### ####."):
        walk, canvas = Walk(party_with(player)[0], tower.floor(plan)), clear_surface((200, 200))
        FloorMap(walk, canvas.get_rect()).draw(canvas, player.app)
        painted.append(pygame.mask.from_surface(canvas).count())
    assert (3, 0) in walk.seen() and painted[0] == painted[1] > 0


def test_a_blank_game_counts_blood_only_if_it_gives_the_line(tmp_path):
    write_blank_game(tmp_path / "game")
    labels = []
    for text in ("", 'ending.blood = "Jam spilt"'):
        (tmp_path / "game/content/text/en/more.toml").write_text(text)
        with Driver(PackFiles.with_packs([tmp_path / "game"]), draw=False) as player:
            content = load_content(player.app.pack_files)
            labels.append({label for label, _ in EndingScreen(player.app, Party(content, new_run(content, 1))).figures})
    assert labels[1] - labels[0] == {"Jam spilt"} and labels[0] < labels[1]


@pytest.mark.parametrize(("experience", "last_fight", "pages"), [(5, "warden", 1), (0, "warden", 0), (5, "pair", 0)])
def test_the_victory_page_is_left_out_if_it_has_no_use(player, experience, last_fight, pages):
    content = tower.content(("bryn", "mira", "oren"))
    foes = {
        name: replace(content.fighters[name], life=1, experience=experience, gold=0, loot=())
        for name in content.encounters["pair"].enemies
    }
    campaign = replace(content.campaign, last_fight=last_fight)
    content = replace(content, fighters=content.fighters | foes, campaign=campaign)
    with patch.object(tower, "content", return_value=content):
        floor = set_down(player, "@E", E={"habit": "sleep"})
    player.press(Button.RIGHT)
    fighting.win(player)
    assert "pair" in floor.run.beaten
    assert sum(isinstance(screen, RewardsPage) for screen in player.app.screens) == pages
