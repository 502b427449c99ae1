"""The three pixel fonts: regular for text, bold for numbers and headings, small for the overlay."""

from pathlib import Path

from assets.src.fonts.glyphs import BOLD_MARKS, MARKS, SMALL_MARKS, Glyph, read_grids, with_accents, with_look_alikes
from assets.src.fonts.truetype import Face, write_font

REGULAR = Face("Foretold", size=16, ascent=10, descent=2, space=3)
BOLD = Face("Foretold Bold", size=16, ascent=12, descent=2, space=4)
SMALL = Face("Foretold Small", size=8, ascent=7, descent=1, space=3)


def regular_glyphs() -> dict[str, Glyph]:
    return with_accents(with_look_alikes(read_grids("regular.txt")), MARKS, REGULAR.ascent, may_squat=True)


def small_glyphs() -> dict[str, Glyph]:
    return with_accents(with_look_alikes(read_grids("small.txt")), SMALL_MARKS, SMALL.ascent, may_squat=False)


def bold_glyphs() -> dict[str, Glyph]:
    """Small letters are drawn as capitals and rare symbols come from the regular font, so any heading can be set."""
    capitals = with_look_alikes(read_grids("bold.txt"))
    letters = capitals | {character.lower(): glyph for character, glyph in capitals.items()} | {"ı": capitals["I"]}
    return with_accents(read_grids("regular.txt") | letters, BOLD_MARKS, BOLD.ascent, may_squat=False)


def build(checkout: Path) -> None:
    folder = checkout / "assets" / "fonts"
    folder.mkdir(parents=True, exist_ok=True)
    write_font(REGULAR, regular_glyphs(), folder / "foretold.ttf")
    write_font(BOLD, bold_glyphs(), folder / "foretold-bold.ttf")
    write_font(SMALL, small_glyphs(), folder / "foretold-small.ttf")
