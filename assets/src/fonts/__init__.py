"""The three pixel fonts: regular for text, bold for numbers and headings, small for the overlay."""

from pathlib import Path

from assets.src.fonts.composing import BOLD_MARKS, LETTERS, MARKS, SMALL_MARKS, Composer, with_look_alikes
from assets.src.fonts.glyphs import Glyph, read_grids
from assets.src.fonts.truetype import Face, write_font

REGULAR = Face("Foretold", size=16, ascent=10, descent=2, space=3)
BOLD = Face("Foretold Bold", size=16, ascent=12, descent=2, space=4)
SMALL = Face("Foretold Small", size=8, ascent=7, descent=1, space=3)

# Greek drops its accents when it is set in capitals. The rest have no capital of their own.
_CAPITALS = dict(zip("άέήίόύώΐΰĸŉß", "ΑΕΗΙΟΥΩΪΫKNß", strict=True)) | {"ȷ": "J", "µ": "µ"}


def regular_glyphs() -> dict[str, Glyph]:
    return Composer(MARKS, REGULAR.ascent, may_squat=True).complete(with_look_alikes(read_grids("regular.txt")))


def small_glyphs() -> dict[str, Glyph]:
    return Composer(SMALL_MARKS, SMALL.ascent).complete(with_look_alikes(read_grids("small.txt")))


def bold_glyphs() -> dict[str, Glyph]:
    """Small letters are drawn as capitals and rare symbols come from the regular font, so any heading can be set."""
    regular = regular_glyphs()
    symbols = {character: glyph for character, glyph in regular.items() if character.lower() == character.upper()}
    drawn = symbols | {"µ": regular["µ"]} | with_look_alikes(read_grids("bold.txt"))
    capitals = Composer(BOLD_MARKS, BOLD.ascent).complete(drawn, "".join(filter(str.isupper, LETTERS)))
    return {character: capitals[_CAPITALS.get(character, character.upper())] for character in regular}


def build(checkout: Path) -> None:
    folder = checkout / "assets" / "fonts"
    folder.mkdir(parents=True, exist_ok=True)
    write_font(REGULAR, regular_glyphs(), folder / "foretold.ttf")
    write_font(BOLD, bold_glyphs(), folder / "foretold-bold.ttf")
    write_font(SMALL, small_glyphs(), folder / "foretold-small.ttf")
