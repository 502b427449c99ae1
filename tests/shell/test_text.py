import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.shell import colours
from game.shell.canvas import clear_surface, new_canvas
from game.shell.text import ELLIPSIS, Font, Text
from tests.support.cuts import watch_cuts

PIXEL, PLAIN = Text(PackFiles()), Text(PackFiles(), plain=True)
both_typefaces = pytest.mark.parametrize("text", [PIXEL, PLAIN], ids=["pixel", "plain"])


def ink(text, string, **options):
    surface = clear_surface((200, 40))
    text.draw(surface, string, (100, 10), edge="none", **options)
    return surface.get_bounding_rect(128)


@both_typefaces
@pytest.mark.parametrize("string", ["", "a\0b", "😀", "\ud800", "\u200b", "\u0301", "a\nb\r\n", "{x}", "W" * 100_000])
def test_awkward_strings_are_drawn_inside_their_box(text, string):
    canvas = new_canvas()
    assert text.draw(canvas, string, (0, 0), width=90).width <= 90
    assert text.paragraph(canvas, string, pygame.Rect(0, 0, 90, 40)) <= 40


@both_typefaces
@given(string=st.text(st.characters(), max_size=60), width=st.integers(-5, 200), font=st.sampled_from(Font))
def test_any_string_is_cut_to_any_width(text, string, width, font):
    assert text.draw(clear_surface((8, 8)), string, (0, 0), width=width, font=font).width <= max(0, width)


@given(words=st.lists(st.text("abcWЖ", min_size=1, max_size=30), max_size=12), width=st.integers(20, 200))
def test_wrapping_loses_no_letter_and_no_line_is_too_wide(words, width):
    lines = PIXEL.wrap(" ".join(words), width)
    assert "".join(lines).replace(" ", "") == "".join(words)
    assert all(PIXEL.measure(line) <= width for line in lines)


def test_lines_break_at_spaces_and_newlines():
    assert PIXEL.wrap("one two three\n\nfour", PIXEL.measure("one two th")) == ("one two", "three", "", "four")


def test_every_cut_string_is_collected_even_from_the_cache():
    long = "far too long for its box"
    assert PIXEL.fit(long, 40).endswith(ELLIPSIS)
    with watch_cuts() as cuts:
        PIXEL.draw(new_canvas(), "fits", (0, 0), width=40)
        PIXEL.draw(new_canvas(), long, (0, 0), width=40)
        PIXEL.paragraph(new_canvas(), "a\nb\nc", pygame.Rect(0, 0, 40, 24))
    assert cuts == {long, "a\nb\nc"}


@pytest.mark.parametrize("font", Font)
def test_both_typefaces_stand_on_one_baseline(font):
    assert ink(PIXEL, "HH", font=font).bottom == ink(PLAIN, "HH", font=font).bottom


def test_alignment_puts_the_start_middle_or_end_at_the_point():
    assert ink(PIXEL, "HHHH").left == 100
    assert ink(PIXEL, "HHHH", align="centre").centerx == pytest.approx(100, abs=1)
    assert ink(PIXEL, "HHHH", align="right").right == pytest.approx(100, abs=1)


def test_fading_a_line_does_not_fade_it_the_next_time():
    def drawn(alpha):
        canvas = new_canvas()
        PIXEL.draw(canvas, "Fade", (5, 5), colours.GOLD, alpha=alpha)
        return pygame.image.tobytes(canvas, "RGB")

    solid, faint, solid_again = drawn(255), drawn(60), drawn(255)
    assert solid == solid_again != faint


@pytest.mark.parametrize("damage", [b"", b"not a font"])
def test_a_broken_font_is_named(tmp_path, damage):
    (tmp_path / "assets/fonts").mkdir(parents=True)
    (tmp_path / "assets/fonts/foretold.ttf").write_bytes(damage)
    with pytest.raises(BadInput, match=r"foretold\.ttf"):
        Text(PackFiles.with_packs([tmp_path]))
