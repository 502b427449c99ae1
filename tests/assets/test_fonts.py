"""The committed fonts cover the game's alphabets and draw exactly the pixels of their grids."""

import string
from pathlib import Path

import pygame
import pytest

FOLDER = Path(__file__).parents[2] / "assets" / "fonts"
SIZES = {"foretold.ttf": 16, "foretold-bold.ttf": 16, "foretold-small.ttf": 8}
NEEDED = (
    string.ascii_letters
    + string.digits
    + string.punctuation
    + "".join(map(chr, [*range(0xC0, 0x180), *range(0x400, 0x460), *range(0x48A, 0x500)]))
    + "".join(letter for letter in map(chr, range(0x386, 0x3CF)) if letter.isalpha())
    + "ȘșȚțƏəʼ¿¡«»„“”‘’–—…×·−→←↑↓▶◀▲▼●○✓∞½¼⅛≤≥°№"
)
ALPHABETS = {
    "Polish": "aąbcćdeęfghijklłmnńoóprsśtuwyzźż",
    "Czech": "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž",
    "Turkish": "abcçdefgğhıjklmnoöprsştuüvyzİ",
    "Hungarian": "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
    "Romanian": "aăâbcdefghiîjklmnopqrsștțuvwxyz",
    "Ukrainian": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "Serbian": "абвгдђежзијклљмнњопрстћуфхцчџш",
    "Macedonian": "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
    "Kazakh": "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя",
    "Greek": "αβγδεζηθικλμνξοπρστυφχψωϊϋ",
}


def open_font(name):
    pygame.font.init()
    return pygame.font.Font(FOLDER / name, SIZES[name])


def ink(font, text):
    """The lit pixels, with y counted upwards from the baseline."""
    mask = pygame.mask.from_surface(font.render(text, False, "white"))
    width, height = mask.get_size()
    return {(x, font.get_ascent() - 1 - y) for x in range(width) for y in range(height) if mask.get_at((x, y))}


@pytest.mark.parametrize("name", SIZES)
def test_every_needed_character_has_a_glyph_of_its_own(name):
    font = open_font(name)
    box = ink(font, "漢")
    assert box
    assert [character for character in NEEDED if ink(font, character) in (box, set())] == []


@pytest.mark.parametrize(
    ("name", "capital", "line"), [("foretold.ttf", 8, 12), ("foretold-bold.ttf", 9, 14), ("foretold-small.ttf", 5, 8)]
)
def test_no_accent_or_tail_leaves_its_line(name, capital, line):
    font = open_font(name)
    assert {y for _, y in ink(font, "H")} == set(range(capital))
    assert font.get_linesize() == font.size(NEEDED)[1] == line


@pytest.mark.parametrize("name", SIZES)
def test_digits_are_equally_wide_so_counters_do_not_jitter(name):
    font = open_font(name)
    assert len({font.size(digit * 3) for digit in string.digits}) == 1


@pytest.mark.parametrize(
    ("name", "source"),
    [("foretold.ttf", "regular_glyphs"), ("foretold-bold.ttf", "bold_glyphs"), ("foretold-small.ttf", "small_glyphs")],
)
def test_each_glyph_is_drawn_pixel_for_pixel_as_in_its_grid(name, source):
    font = open_font(name)
    pytest.importorskip("fontTools")
    from assets.src import fonts

    glyphs = getattr(fonts, source)()
    assert [character for character, glyph in glyphs.items() if ink(font, character) != glyph.ink] == []


@pytest.mark.parametrize("name", SIZES)
@pytest.mark.parametrize("language", ALPHABETS)
def test_no_two_letters_of_an_alphabet_look_the_same(name, language):
    font = open_font(name)
    for letters in (ALPHABETS[language], ALPHABETS[language].upper()):
        shapes = {frozenset(ink(font, letter)): letter for letter in letters}
        assert set(letters) - set(shapes.values()) == set()


def test_the_fonts_rebuild_byte_for_byte(tmp_path):
    pytest.importorskip("fontTools")
    from assets.src import fonts

    fonts.build(tmp_path)
    for name in SIZES:
        assert (tmp_path / "assets/fonts" / name).read_bytes() == (FOLDER / name).read_bytes()
