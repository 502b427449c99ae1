"""The game that `new-pack --blank` writes, played through the real screens from an empty home folder."""

import random
import re
import shutil

import pygame
import pytest

from game.cli import main
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.starter import write_blank_game
from game.packs.translations import languages, load_words
from game.replay.recent import recordings
from game.screens.campaign.ending import EndingScreen
from game.screens.campaign.floor import FloorScreen
from game.screens.stair.heroes import HeroesScreen
from game.screens.title.logo import LOGO_ROOM, logo_of
from game.shell.buttons import Button
from game.shell.crash_report import Crashed
from game.shell.lettering import brass_lettering
from game.shell.loop import play
from game.shell.settings_file import SettingsFile
from game.world.saves import save_slot
from tests.support.climbing import Climber, floor_screen, new_game, save_and_quit, title
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter") / "dry-well"
    write_blank_game(folder)
    return folder


@pytest.fixture
def game(starter, tmp_path):
    return shutil.copytree(starter, tmp_path / "copy")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def opened(*packs):
    return Driver(PackFiles.with_packs(packs), draw=False)


def own_title(player):
    return title(player, load_content(player.app.pack_files))


def entries(player):
    return {row.value for row in own_title(player).menu.rows}


def play_to_the_ending(player):
    random.seed(1)
    screen = own_title(player)
    player.choose(screen.menu, "new_game")
    player.choose(player.top.menu, "easy")
    player.choose(player.top.menu, "wait")
    run, climber, seen = floor_screen(player).run, Climber(player), set()

    def done():
        if type(player.top) not in seen:
            seen.add(type(player.top))
            player.screenshot()
        return player.top is screen

    with watch_cuts() as cuts:
        climber.play(done)
    assert EndingScreen in seen and cuts == set()
    return run, climber.scenes


@pytest.mark.long
def test_it_plays_to_its_own_ending_and_keeps_to_its_own_folder(starter, home, capsys):
    with opened(starter) as player:
        assert player.app.window.native.title == "Dry Well"
        run, scenes = play_to_the_ending(player)
        player.app.change_settings(music_volume=3, lessons_seen=("gauge",))
    assert scenes == ["opening", "arrive", "toll_paid", "meet_gulp", "ending"]
    assert set(run.beaten) == {"roost", "larder", "toll", "old_gulp"} and run.statistics.chests == 1

    assert {path.name for path in home.glob("[!.]*")} == {"games", "settings.json"}
    assert save_slot(1, "dry-well").peek().run == run and recordings() == []
    ours, theirs = SettingsFile().read(), SettingsFile("dry-well").read()
    assert (ours.music_volume, ours.lessons_seen) == (3, ())
    assert (theirs.music_volume, theirs.lessons_seen) == (3, ("gauge",))

    replay = str(recordings("dry-well")[0].path)
    for command in ("replay", "log", "verify", "review"):
        assert main([command, replay]) == 2
        assert 'the game "Dry Well" 0.1, which is not loaded' in capsys.readouterr().err
    assert main(["verify", replay, "--pack", str(starter)]) == 0


@pytest.mark.long
def test_one_hero_can_play_two_floors_with_no_opening_or_ending(game):
    campaign, floors = game / "content/campaign.toml", game / "content/floors"
    edit(campaign, '["wren", "pell"]  #', '["wren"]  #')
    edit(campaign, 'opening = "opening"\nending = "ending"\n', "")
    edit(campaign, 'last_fight = "old_gulp"', 'last_fight = "larder"')
    edit(campaign, 'first_floor = "well"', 'first_floor = "top"')
    edit(floors / "well.tmx", 'value="toll"', 'value="roost"')
    text = (floors / "well.tmx").read_text(encoding="utf-8")
    things = """<objectgroup id="3"><object id="1" type="start" x="320" y="832" width="32" height="32"/>
    <object id="2" type="stairs" x="320" y="736" width="32" height="32">
    <properties><property name="to" value="well"/></properties></object></objectgroup></map>"""
    (floors / "top.tmx").write_text(text[: text.index("<objectgroup")] + things, encoding="utf-8")
    with opened(game) as player:
        run, _ = play_to_the_ending(player)
    assert list(run.floors) == ["top", "well"] and [hero.id for hero in run.heroes] == ["wren"]


def test_the_title_offers_only_what_the_game_has(game):
    with opened(game) as player:
        assert {"new_game", "battles"} <= entries(player) and "stair" not in entries(player)
        (game / "content/campaign.toml").write_text('[campaign]\nheroes = ["wren"]')
        assert not {"continue", "new_game", "load_game"} & entries(player) and "battles" in entries(player)


def test_a_new_version_in_another_folder_opens_the_old_save_unless_that_would_lose_something(starter, game):
    with opened(starter) as player:
        new_game(player, load_content(player.app.pack_files))
        save_and_quit(player)
    saved = save_slot(1, "dry-well").path.read_bytes()
    edit(game / "game.toml", '"0.1"', '"0.2"')

    (game / "content/less.toml").write_text('[remove]\nitems = ["revival"]')
    edit(game / "content/campaign.toml", ", revival = 1", "")
    edit(game / "content/heroes.toml", '{ item = "revival" },', "")
    with opened(game) as player:
        player.choose(own_title(player).menu, "continue")
        assert "no longer has: revival" in player.top.text
    assert save_slot(1, "dry-well").path.read_bytes() == saved

    (game / "content/less.toml").unlink()
    with opened(game) as player:
        player.choose(own_title(player).menu, "continue")
        assert isinstance(player.top, FloorScreen)


def test_a_stair_of_its_own_is_offered_and_saved_apart(game, home):
    (game / "content/stair.toml").write_text("""
        stair.party_size = 1
        stair_heroes.wren = {}
        [stair_acts.down]
        order = 1
        rows = [["easy"]]
        first_level = 1
        boss_level = 3
        encounters = { easy = { roost = 1 }, boss = { old_gulp = 1 } }
        gold = { easy = 5, boss = 20 }
    """)
    with opened(game) as player:
        player.choose(own_title(player).menu, "stair")
        player.choose(player.top.menu, "new")
        for _ in range(5):
            if not isinstance(player.top, HeroesScreen):
                break
            player.press(Button.CONFIRM)
    assert [path.parent for path in home.glob("**/stair.json")] == [home / "games/dry-well"]


def test_switching_games_in_one_window_switches_caption_and_lessons(starter):
    with opened() as player:
        app = player.app
        app.change_settings(lessons_seen=("bank",))
        app.load_packs(PackFiles.with_packs([starter]))
        assert (app.window.native.title, app.settings.lessons_seen) == ("Dry Well", ())
        app.change_settings(lessons_seen=("gauge",))
        app.load_packs(PackFiles())
        assert (app.window.native.title, app.settings.lessons_seen) == ("Foretold", ("bank",))


def test_its_title_is_translated_and_its_logo_is_fitted(game):
    (game / "content/text/de").mkdir()
    (game / "content/text/de/title.toml").write_text('game.title = "Der Brunnen"')
    with opened(game) as player:
        english = logo_of(player.app)
        player.app.change_settings(language="de")
        assert player.app.window.native.title == "Der Brunnen" and logo_of(player.app).size != english.size
        for name in ("I", "W" * 60, "The Very Long and Winding Tale of the Nine Drowned Kingdoms"):
            assert LOGO_ROOM.contains(brass_lettering(player.app.art.text, name, LOGO_ROOM.size).get_rect(x=8, y=10))

        pygame.image.save(pygame.Surface((1344, 224)), game / "assets/mine.png")
        edit(game / "game.toml", '# logo = "assets/ui/my_logo.png"', 'logo = "assets/mine.png"')
        assert logo_of(player.app).size == (336, 56)


def test_no_line_of_its_interface_speaks_of_the_tower(starter):
    pack_files = PackFiles.with_packs([starter])
    ours = r"\b(Foretold|Bryn|Oren|Greymane|Sexton|Warden|[Tt]inker|[Tt]ower|Turms?|torre|[Кк]улата)\b"
    for language in languages(pack_files):
        lines = load_words(pack_files, language).lines
        # It has no Stair, and has a name only if it has the thing. The overlay's "Foretold" is a column of the ledger.
        # The Packs page is the way back to the built-in game, and so has to name it.
        apart = ("stair.", "names.", "overlay.", "packs.", "help.screens.packs")
        shown = {key: line for key, line in lines.items() if not key.startswith(apart)}
        assert {key for key, line in shown.items() if re.search(ours, line)} == set()


def test_a_crash_is_reported_under_its_name_and_in_its_folder(starter, home):
    with pytest.raises(Crashed, match=r"^Dry Well has crashed") as crash:
        play(PackFiles.with_packs([starter]), lambda app: 1 / 0)
    assert crash.value.path.parent == home / "games/dry-well/crashes"
    assert crash.value.path.read_text(encoding="utf-8").startswith("dry-well 0.1, on foretold")
