"""Turn pixel glyphs into a TrueType font whose outlines fall on whole pixels at one size."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

from assets.src.fonts.glyphs import MISSING, Glyph

UNITS_A_PIXEL = 64
# Fonts count seconds from 1904. A fixed date keeps each build byte for byte the same.
TIMESTAMP = 3_850_070_400


@dataclass(frozen=True)
class Face:
    """A font's name and measures, in pixels at the size it is opened at."""

    family: str
    size: int
    ascent: int
    descent: int
    space: int


def outline(glyph: Glyph) -> object:
    """One rectangle for each level run of ink."""
    pen = TTGlyphPen(None)
    for y in sorted({y for _, y in glyph.ink}):
        for _, run in groupby(enumerate(sorted(glyph.row(y))), key=lambda pair: pair[1] - pair[0]):
            columns = [x for _, x in run]
            left, right = columns[0], columns[-1] + 1
            pen.moveTo((left * UNITS_A_PIXEL, y * UNITS_A_PIXEL))
            for corner in ((left, y + 1), (right, y + 1), (right, y)):
                pen.lineTo((corner[0] * UNITS_A_PIXEL, corner[1] * UNITS_A_PIXEL))
            pen.closePath()
    return pen.glyph()


def advance_and_bearing(glyph: Glyph) -> tuple[int, int]:
    return (glyph.width + 1) * UNITS_A_PIXEL, min((x for x, _ in glyph.ink), default=0) * UNITS_A_PIXEL


def idle_hinting() -> object:
    """FreeType hints a font by itself, moving dots and accents, unless the font brings a program of its own."""
    table = newTable("fpgm")
    table.program = Program()
    table.program.fromAssembly(["PUSHB[ ] 0", "FDEF[ ]", "ENDF[ ]"])
    return table


def write_font(face: Face, glyphs: dict[str, Glyph], path: Path) -> None:
    glyphs = glyphs | dict.fromkeys(" \u00a0", Glyph(face.space - 1))
    names = {ord(character): f"uni{ord(character):04X}" for character in sorted(glyphs)}
    named = {".notdef": glyphs[MISSING]} | {name: glyphs[chr(code)] for code, name in names.items()}
    ascent, descent = face.ascent * UNITS_A_PIXEL, face.descent * UNITS_A_PIXEL

    builder = FontBuilder(face.size * UNITS_A_PIXEL)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(glyph) for name, glyph in named.items()})
    builder.setupHorizontalMetrics({name: advance_and_bearing(glyph) for name, glyph in named.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": face.family, "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent, fsType=0)
    builder.setupPost()
    builder.font["fpgm"] = idle_hinting()
    builder.font["maxp"].maxFunctionDefs = builder.font["maxp"].maxStackElements = 1
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.font.recalcTimestamp = False
    builder.save(path)
