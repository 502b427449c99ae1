"""The Packs page, dropping a pack on the window, and opening on the pack that was played last."""

from unittest.mock import Mock

import pygame
import pytest

from game.cli import main
from game.files import pack_files
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.installed import Identity, choose_pack, chosen_pack, installed_packs, packs_folder
from game.packs.manifest import Manifest
from game.screens.title import pack_install
from game.screens.title.pack_drop import receive_drop
from game.screens.title.packs import IDLE_TICKS, PacksScreen
from game.screens.title.screen import TitleScreen
from game.shell.buttons import Button, Device
from game.shell.loop import Loop
from tests.support import built_in
from tests.support.driver import Driver
from tests.support.zips import RAT, game_zip, manifest, write_folder, write_zip


@pytest.fixture
def driver():
    with Driver(draw=False) as driver:
        driver.app.on_drop = receive_drop
        driver.show(TitleScreen(driver.app, built_in.content))
        yield driver


@pytest.fixture
def moth():
    packs_folder().mkdir(parents=True)
    return game_zip(packs_folder() / "moth.zip")


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.wait()


def act(driver, pack, action):
    if isinstance(driver.top, TitleScreen):
        driver.choose(driver.top.menu, "packs")
    page = driver.top
    driver.choose(page.menu, pack)
    driver.choose(page.actions, action)


def rows(page):
    return [(row.label, row.detail) for row in page.menu.rows]


def opening(monkeypatch, loop=lambda _: None):
    """The App, as plain `foretold` opens it."""
    apps = []
    monkeypatch.setattr(Loop, "run", lambda self: apps.append(self._app) or loop(self))
    main([])
    return apps[0]


@pytest.mark.parametrize("device", Device)
def test_any_device_starts_a_pack_and_removes_it_keeping_its_saves(driver, moth, home, device):
    driver.device = device
    save = write_folder(home / "games/moth", {"save3.json": "{}"}) / "save3.json"
    act(driver, moth, "play")
    assert (driver.app.window.native.title, chosen_pack()) == ("Moth", moth)
    assert [type(screen) for screen in driver.app.screens] == [TitleScreen]

    act(driver, moth, "remove")
    driver.choose(driver.top.menu, False)
    assert rows(driver.top) == [("Foretold", ""), ("Moth", "Playing")]
    act(driver, moth, "remove")
    driver.choose(driver.top.menu, True)
    assert (driver.app.game, installed_packs(), chosen_pack(), save.exists()) == (None, [], None, True)


def test_the_choice_is_remembered_and_so_is_going_back(driver, moth, monkeypatch):
    act(driver, moth, "play")
    assert opening(monkeypatch).game_name == "moth"
    act(driver, None, "play")
    assert (driver.app.pack_files, opening(monkeypatch).pack_files) == (PackFiles(), PackFiles())


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"notes.txt": ""}, "not a pack"),
        ({"content/text/bg/a.toml": "="}, "content/text/bg/a.toml"),
        ({"assets/ui/logo.png": "?"}, "logo.png"),
        ({"content/title.tmx": "<"}, "title.tmx"),
    ],
)
def test_a_remembered_pack_that_has_broken_gives_way_to_our_own_game(moth, monkeypatch, files, cause):
    choose_pack(write_zip(moth, files))
    app = opening(monkeypatch)
    assert (app.pack_files, chosen_pack()) == (PackFiles(), None)
    assert cause in app.toasts.showing[0]


@pytest.mark.parametrize("error", [ZeroDivisionError, BadInput])
def test_a_pack_that_ended_the_program_is_not_opened_again(moth, monkeypatch, error):
    choose_pack(moth)
    assert opening(monkeypatch, Mock(side_effect=error)).game_name == "moth"
    assert chosen_pack() is None


def test_a_broken_pack_is_listed_with_its_cause_and_can_only_be_removed(driver, moth):
    game_zip(moth, life=-1)
    (packs_folder() / "cut.zip").write_bytes(b"PK")
    driver.choose(driver.top.menu, "packs")
    page = driver.top
    driver.wait(IDLE_TICKS)
    assert rows(page) == [("Foretold", "Playing"), ("cut.zip", "Broken"), ("Moth", "Broken")]
    assert page.cards[moth].fault.startswith("moth.zip/content/rat.toml: fighters.rat.life")
    act(driver, moth, "play")
    assert (driver.top, driver.app.game) == (page, None)
    driver.choose(page.actions, "remove")
    driver.choose(driver.top.menu, True)
    assert rows(page) == [("Foretold", "Playing"), ("cut.zip", "Broken")]


def test_a_zip_copied_in_shows_up_and_the_mouse_keeps_the_pack_that_it_clicked(driver):
    driver.choose(driver.top.menu, "packs")
    page, moth = driver.top, game_zip(packs_folder() / "moth.zip")
    driver.wait(IDLE_TICKS)
    driver.click(page.menu.box_of(1))
    driver.point(page.menu.box_of(0))
    assert page.card.pack == moth


def test_a_dropped_folder_is_installed_as_it_would_be_exported_and_shown(driver, tmp_path):
    private = dict.fromkeys((".git/x", "art.psd", "save.json", "src/sketch.png"), "")
    drop(driver, write_folder(tmp_path / "attic", {"content/rat.toml": RAT, "LICENSE": ""} | private))
    assert isinstance(driver.top, PacksScreen)
    assert driver.top.card.pack == packs_folder() / "attic.zip"
    driver.press(Button.CONFIRM, Button.CONFIRM)
    (root,) = driver.app.pack_files.packs
    assert (root.name, {path.name for path in root.iterdir()}) == ("attic", {"content", "LICENSE"})


def test_a_newer_copy_replaces_the_one_being_played_and_an_earlier_one_asks(driver, moth, tmp_path):
    by_hand = moth.rename(moth.with_name("Moth 1.ZIP"))
    act(driver, by_hand, "play")
    newer = game_zip(tmp_path / "download.zip", version="1.1")
    drop(driver, newer)
    assert (driver.app.game.version, installed_packs()) == ("1.1", [by_hand])
    drop(driver, game_zip(tmp_path / "old.zip", version="0.9"))
    assert "Put Moth 0.9 in its place?" in driver.top.text
    driver.press(Button.CONFIRM)
    assert by_hand.read_bytes() == newer.read_bytes()


@pytest.mark.parametrize("files", [{"content/bat.toml": RAT}, {"game.toml": "?", "content/bat.toml": RAT}])
def test_what_may_be_another_pack_is_not_replaced_unasked(driver, tmp_path, files):
    packs_folder().mkdir(parents=True)
    first = write_zip(packs_folder() / "Archive.zip", files)
    before = first.read_bytes()
    drop(driver, write_zip(tmp_path / "Archive.zip", {"content/rat.toml": RAT}))
    assert "Put Archive in its place?" in driver.top.text
    assert first.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "follows"),
    [("1.9", "1.10", True), ("1.0", "v1", True), ("", "1", True), ("1.0", "1.0-beta", False), ("2", "1.9", False)],
)
def test_versions_are_compared_by_their_numbers(old, new, follows):
    old, new = (Identity("a", Manifest(name="a", title="A", version=each)) for each in (old, new))
    assert new.is_update_of(old) == follows


def test_a_bad_drop_changes_nothing_and_says_why(driver, moth, tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    before = moth.read_bytes()
    torn = {"game.toml": manifest(version="2"), "assets/sprites/rat.png": "?"}
    monkeypatch.setattr(pack_install, "write_atomically", full_disk)
    for path, cause in (
        (write_folder(tmp_path, {"cat.jpg": "?"}) / "cat.jpg", "cat.jpg: it is not a zip"),
        (write_zip(tmp_path / "b.zip", torn), "b.zip/assets/sprites/rat.png: not a whole"),
        (game_zip(tmp_path / "c.zip", version="2"), "No space left"),
    ):
        drop(driver, path)
        assert cause in driver.top.text
        driver.press(Button.CONFIRM)
    assert (installed_packs(), moth.read_bytes()) == ([moth], before)


def test_a_drop_whose_path_pygame_cannot_read_is_no_crash(driver, monkeypatch):
    error = SystemError("<built-in function get> returned a result with an exception set")
    error.__cause__ = UnicodeDecodeError("utf-8", b"h\xf6hle.zip", 1, 2, "invalid start byte")
    monkeypatch.setattr(pygame.event, "get", Mock(side_effect=error))
    driver.wait()
    assert "not UTF-8" in driver.app.toasts.showing[0]


def test_a_folder_put_there_by_hand_is_never_deleted_or_replaced(driver, tmp_path):
    folder = write_folder(packs_folder() / "work", {"game.toml": manifest(), "content/rat.toml": RAT})
    drop(driver, game_zip(tmp_path / "moth.zip", version="2"))
    assert "by hand" in driver.top.text
    driver.press(Button.CONFIRM)
    act(driver, folder, "remove")
    assert "by hand" in driver.top.text
    assert installed_packs() == [folder]


def test_a_drop_in_mid_battle_installs_and_the_battle_keeps_its_own_copy(driver, moth, tmp_path):
    act(driver, moth, "play")
    driver.choose(driver.top.menu, "battles")
    driver.choose(driver.top.menu, driver.top.menu.row.value)
    battle = driver.top
    driver.wait(5)
    tick, newer = battle.attempt.battle.tick, game_zip(tmp_path / "new.zip", life=99, version="2")
    drop(driver, newer)
    assert battle in driver.app.screens
    assert battle.attempt.battle.tick == tick
    assert moth.read_bytes() == newer.read_bytes()
    assert driver.app.pack_files.find("content/rat.toml").read_text() == RAT


def test_a_game_exported_as_a_program_is_that_game_alone(moth, tmp_path, monkeypatch):
    write_folder(tmp_path / "packs/000/bat", {"game.toml": manifest("bat"), "content/rat.toml": RAT})
    monkeypatch.setattr(pack_files, "BUNDLED", tmp_path / "packs")
    choose_pack(moth)
    entries = []
    app = opening(monkeypatch, lambda loop: entries.extend(row.value for row in loop._app.top.menu.rows))
    assert (app.game_name, app.on_drop) == ("bat", None)
    assert {"options", "packs"} & set(entries) == {"options"}


@pytest.mark.parametrize(
    ("language", "tagline"), [("en", "Mind the lamp."), ("de", "Licht aus."), ("es", "Mind the lamp.")]
)
def test_a_card_has_the_packs_own_tagline_in_the_players_language(driver, moth, language, tagline):
    said = {"en": "Mind the lamp.", "de": "Licht aus."}
    files = {f"content/text/{code}/story.toml": f'title.tagline = "{line}"' for code, line in said.items()}
    lamp = write_zip(packs_folder() / "lamp.zip", files | {"game.toml": manifest("lamp", "Lamp")})
    driver.app.change_settings(language=language)
    driver.choose(driver.top.menu, "packs")
    assert [driver.top.cards[pack].tagline for pack in (lamp, moth)] == [tagline, ""]
