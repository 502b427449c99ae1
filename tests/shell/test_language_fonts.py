"""A language that brings its own font."""

import random

import pygame
import pytest

from game.files.errors import BadInput
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.shell.canvas import clear_surface
from game.shell.text import Font, Text
from tests.support.driver import Driver

# pygame-ce's font has ¶ and lacks ▶; the pixel font is the other way round.
OTHER_FONT = pygame.pkgdata.getResource("freesansbold.ttf").read()


def pack_with(folder, font):
    (folder / "assets/fonts").mkdir(parents=True, exist_ok=True)
    (folder / "assets/fonts/de.ttf").write_bytes(font)
    return PackFiles.with_packs([folder])


def picture(text, line, font=Font.BODY):
    surface = clear_surface((120, 24))
    text.draw(surface, line, (4, 4), font=font)
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("font", Font)
def test_its_font_draws_what_it_has_and_ours_draws_the_rest(tmp_path, font):
    pack_files = pack_with(tmp_path, OTHER_FONT)
    german, english = Text(pack_files, language="de"), Text(pack_files)
    assert (german.missing_letters("¶▶漢"), english.missing_letters("¶▶漢")) == (["漢"], ["¶", "漢"])
    assert picture(german, "Ab", font) != picture(english, "Ab", font)
    assert picture(german, "▶", font) == picture(english, "▶", font)
    assert german.measure("Ab▶", font) == german.measure("Ab", font) + english.measure("▶", font)


def test_the_font_follows_the_language_in_the_options(tmp_path):
    with Driver(pack_with(tmp_path, OTHER_FONT), draw=False) as player:
        player.app.change_settings(language="de")
        assert player.app.art.text.missing_letters("¶") == []
        player.app.change_settings(language="es")
        assert player.app.art.text.missing_letters("¶") == ["¶"]


def test_a_broken_font_is_named_and_the_language_stays(tmp_path):
    with Driver(pack_with(tmp_path, OTHER_FONT[:500]), draw=False) as player:
        with pytest.raises(BadInput, match=r"de\.ttf: not a font"):
            player.app.change_settings(language="de")
        assert player.app.words.language == "en"


def test_a_damaged_font_is_refused_or_draws_every_letter_somehow(tmp_path):
    whole, dice, drawn = (BUILT_IN / "assets/fonts/foretold.ttf").read_bytes(), random.Random(1), 0
    for attempt in range(30):
        damaged = bytearray(whole)
        for _ in range(200):
            damaged[dice.randrange(len(whole))] = dice.randrange(256)
        try:
            text = Text(pack_with(tmp_path / str(attempt), damaged), language="de")
        except BadInput:
            continue
        assert any(picture(text, "Zwölf Boxkämpfer jagen Viktor quer über den großen Sylter Deich"))
        drawn += 1
    assert drawn


def test_the_plain_font_borrows_the_letters_that_it_lacks():
    assert Text(PackFiles(), plain=True).missing_letters("ӿԥ") == []


def test_a_turkish_heading_keeps_the_dot_on_its_i():
    turkish, english = Text(PackFiles(), language="tr"), Text(PackFiles())
    assert picture(turkish, "iı", Font.BOLD) == picture(english, "İI", Font.BOLD) != picture(english, "iı", Font.BOLD)
