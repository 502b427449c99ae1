"""Between the floor and its battles: what a flight leaves behind, and art that turns out to be broken."""

import json
from pathlib import Path

import pytest

from game.files.pack_files import PackFiles
from game.screens.battle.screen import BattleScreen
from game.screens.campaign.floor import FloorScreen
from game.screens.campaign.skills import SkillsPage
from game.screens.title.screen import TitleScreen
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button
from game.world.floor import Stairs
from game.world.run import Survivor
from game.world.saves import save_slot
from tests.support import built_in, fighting, tower
from tests.support.climbing import floor_screen, pick_skill, set_down, title
from tests.support.driver import Driver

SAVES = Path(__file__).parents[1] / "sturdiness/format-1/saves"


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


def walk_into(player, kind):
    player.hold(Button.RIGHT)
    player.until(lambda: isinstance(player.top, kind), frames=200)
    player.release(Button.RIGHT)
    return player.top


def pack_with_broken(tmp_path, file):
    path = built_in.write_pack(tmp_path / "pack") / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("broken")
    return PackFiles.with_packs([tmp_path / "pack"])


def test_a_retry_on_another_difficulty_is_the_same_fight(player):
    floor = set_down(player, "@.E", E={"habit": "guard"})
    poisoned = (tower.applied("poison", turns=99),)
    floor.walk.floor_state.survivors["pair"] = [
        Survivor(id="wolf", life=0, mana=0),
        Survivor(id="wolf", life=9, mana=0),
    ]
    for hero, life in zip(floor.run.heroes, (1, 0, 0), strict=True):
        hero.life = life
    floor.walk.floor_state.survivors["pair"][1].effects = poisoned
    battle = walk_into(player, BattleScreen)
    (before,) = battle.attempt.battle.setup.enemies
    while not battle.attempt.battle.ended:
        fighting.give(player, None) if player.top is battle and battle.party_input.open else player.press(
            Button.CONFIRM
        )
    player.until(lambda: player.top is not battle)
    player.app.change_settings(difficulty="hard")
    fighting.leave_result(player, "retry")
    (after,) = battle.attempt.battle.setup.enemies
    assert after.spec.life > before.spec.life
    assert (after.life, after.effects) == (9, before.effects)


def test_a_fallen_hero_is_told_why_they_cannot_cast(player):
    floor = set_down(player, "@..")
    mira = floor.run.heroes[1]
    mira.life, mira.learnt = 0, ["mend"]
    player.show(SkillsPage(player.app, floor.party, floor.autosave, floor.walk.at_rest))
    pick_skill(player, "mend")
    assert player.app.toasts.showing == ["Mira has fallen, and cannot cast."]


@pytest.mark.parametrize("file", ["assets/sprites/wolf.png", "content/arenas/{arena}.tmx"])
def test_a_battle_whose_art_is_broken_says_so_and_lets_the_party_walk_away(player, tmp_path, file):
    floor = set_down(player, "@.E", E={"habit": "chase"})
    file = file.format(arena=floor.walk.content.encounters["pair"].arena)
    player.app.load_packs(pack_with_broken(tmp_path, file))
    assert Path(file).name in walk_into(player, Dialog).text
    player.press(Button.CONFIRM)
    player.wait(30)
    assert player.top is floor and floor.run.beaten == []


@pytest.mark.parametrize("file", ["walkers/skeleton", "sprites/sexton", "sprites/mira", "props/loot", "icons/gold"])
def test_stairs_to_a_floor_whose_art_is_broken_say_so_and_leave_the_party_where_it_is(player, tmp_path, file):
    floor = set_down(player, "@S", S=Stairs("floor2"))
    floor.run.scenes = [floor.walk.content.campaign.opening]
    player.app.load_packs(pack_with_broken(tmp_path, f"assets/{file}.png"))
    assert f"{Path(file).name}.png" in walk_into(player, Dialog).text
    assert floor.run.floor == "floor1"


def test_a_broken_picture_of_the_ending_says_so_and_keeps_the_run(home, tmp_path):
    home.mkdir()
    finished = json.loads((SAVES / "finished.json").read_bytes()) | {"packs": ["pack"]}
    finished["run"]["scenes"] = list(built_in.content().scenes)
    (home / "save.json").write_text(json.dumps(finished))
    with Driver(pack_with_broken(tmp_path, "content/ending.tmx"), draw=False) as player:
        player.choose(title(player).menu, "continue")
        player.until(lambda: not isinstance(player.top, FloorScreen))
        assert "ending.tmx" in player.top.text and floor_screen(player)
        player.press(Button.CONFIRM)
        assert isinstance(player.top, TitleScreen)
    assert "warden" in json.loads((home / "save.json").read_bytes())["run"]["beaten"]


def test_the_camera_finds_a_speaker_who_has_fallen(player):
    floor = set_down(player, "@....E", E={"habit": "guard"})
    enemy = floor.walk.enemies[0]
    assert floor.view.speaker_among((enemy.spawn.walker,)) is enemy
    floor.walk.enemies.remove(enemy)
    floor.walk.floor_state.corpses[enemy.spawn.key] = enemy.cell
    assert floor.view.speaker_among((enemy.spawn.walker,)) == enemy.cell
    assert floor.view.speaker_among(("bryn",)) is None


def test_quitting_in_a_fight_asks_and_then_keeps_the_run_as_it_was_before_it(player):
    first = title(player)
    floor = set_down(player, "@.E", E={"habit": "guard"})
    floor.run.heroes[0].life = 50
    battle = walk_into(player, BattleScreen)
    before = floor.autosave.slot.peek().run
    battle.attempt.battle.fighters[0].life = 7
    battle.pause()
    for sure in (False, True):
        assert battle in player.app.screens
        player.choose(player.top.menu, "quit")
        player.choose(player.top.menu, sure)
    assert player.app.screens == [first]
    slot = save_slot(1)
    after = slot.open().save.run  # It would be refused if the slot were still locked.
    slot.close()
    assert (after.at, after.heroes, after.beaten) == (before.at, before.heroes, [])
    assert after.heroes[0].life == 50
