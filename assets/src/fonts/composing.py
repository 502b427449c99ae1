"""The letters that need no grid: those that look like another, and those made of a letter and a mark."""

import unicodedata
from dataclasses import dataclass

from assets.src.fonts.glyphs import Glyph

GRAVE, ACUTE, CIRCUMFLEX, TILDE, MACRON, BREVE, DOT, DIAERESIS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308"
RING, DOUBLE_ACUTE, CARON, TURNED_COMMA, APOSTROPHE = "\u030a\u030b\u030c\u0312\u0315"
HOOK, COMMA, CEDILLA, OGONEK, DESCENDER = "\u0321\u0326\u0327\u0328\u0329"

Marks = dict[str, tuple[str, ...]]
MARKS: Marks = {
    GRAVE: ("#..", ".#."),
    ACUTE: ("..#", ".#."),
    CIRCUMFLEX: (".#.", "#.#"),
    TILDE: (".##.#", "#.##."),
    MACRON: ("###",),
    BREVE: ("#...#", ".###."),
    DOT: ("#",),
    DIAERESIS: ("#.#",),
    DIAERESIS + ACUTE: ("...#.", "..#..", "#...#"),
    RING: (".#.", "#.#", ".#."),
    DOUBLE_ACUTE: (".#..#", "#..#."),
    CARON: ("#.#", ".#."),
    TURNED_COMMA: (".#", "#.", "##"),
    APOSTROPHE: ("#", "#"),
    HOOK: ("..#", "##."),
    COMMA: (".#", "#."),
    CEDILLA: (".#", "##"),
    OGONEK: ("#.", "##"),
    DESCENDER: ("##", ".#", ".#"),
}
BOLD_MARKS = MARKS | {
    GRAVE: ("##.", ".##"),
    ACUTE: (".##", "##."),
    CIRCUMFLEX: (".###.", "##.##"),
    MACRON: ("#####",),
    DOT: ("##", "##"),
    DIAERESIS: ("##.##", "##.##"),
    RING: (".###.", ".#.#.", ".###."),
    DOUBLE_ACUTE: (".##.##", "##.##."),
    CARON: ("##.##", ".###."),
    APOSTROPHE: ("##", "##", "#."),
    HOOK: ("..##", "###."),
    COMMA: (".##", "##."),
    CEDILLA: (".##", "###"),
    OGONEK: ("##.", ".##"),
    DESCENDER: ("###", ".##", ".##"),
}
SMALL_MARKS = MARKS | {
    TILDE: (".###", "##.."),
    BREVE: ("#..#", ".##."),
    DIAERESIS + ACUTE: (".#.", "#.#"),
    RING: ("##", "##"),
    DOUBLE_ACUTE: ("#.#", "#.#"),
    TURNED_COMMA: ("#", "#"),
    HOOK: ("##.",),
    COMMA: ("#",),
    CEDILLA: ("##",),
    OGONEK: ("##",),
    DESCENDER: ("##", ".#"),
}


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


# Latin-1 and Extended-A with Romanian's commas, modern Greek, and Cyrillic without its historic letters.
LETTERS = _span("À", "ſ") + "ȘșȚț" + "ΆΈΉΊΌΎΏ" + _span("ΐ", "Ρ") + _span("Σ", "ώ") + _span("Ѐ", "џ") + _span("Ҋ", "ӿ")
LETTERS += "ԤԥԦԧԮԯ"  # Abkhaz, Juhuri and Khanty need these from the next block.

# Each letter of the first string is drawn as the one below it.
_LOOK_ALIKES = [
    ("АВЕКМНОРСТХаеорсухЅІЈѕіјћҮһӀӏӔӕӘәԚԛԜԝ",
     "ABEKMHOPCTXaeopcyxSIJsijħYhIlÆæƏəQqWw"),
    ("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμο",
     "ABГEZHIKMNOПPTYФXкµo"),
    ("Đĸʼʻ",
     "Ðк’‘"),
]  # fmt: skip
_PAIRS = {"Ĳ": "IJ", "ĳ": "ij", "ŉ": "’n", "Ŀ": "L·", "ŀ": "l·"}
# Where Unicode names no mark for a letter, or not the one that is printed.
_RECIPES = {
    letter: (base, mark)
    for mark, letters, bases in (
        (APOSTROPHE, "ďĽľť", "dLlt"),
        (COMMA, "ĢĶķĻļŅņŖŗ", "GKkLlNnRr"),
        (TURNED_COMMA, "ģ", "g"),
        (CEDILLA, "ҘҙҪҫҾҿ", "ЗзСсҼҽ"),
        (DESCENDER, "ҊҋҖҗҚқҢңҬҭҲҳҶҷӅӆӉӊӍӎӶӷԤԥԦԧԮԯ", "ЙйЖжКкНнТтХхЧчЛлНнМмГгПпҺһЛл"),
        (HOOK, "ӃӄӇӈӺӻӼӽ", "КкНнҒғХх"),
    )
    for letter, base in zip(letters, bases, strict=True)
}
_DOTLESS = {"i": "ı", "і": "ı", "j": "ȷ"}


def with_look_alikes(glyphs: dict[str, Glyph]) -> dict[str, Glyph]:
    pairs = (pair for letters, models in _LOOK_ALIKES for pair in zip(letters, models, strict=True))
    return {letter: glyphs[model] for letter, model in pairs if model in glyphs} | glyphs


@dataclass(frozen=True)
class Composer:
    """Where a line has no room for a gap under a mark, the letter squats or the mark touches."""

    marks: Marks
    ascent: int
    may_squat: bool = False

    def complete(self, drawn: dict[str, Glyph], letters: str = LETTERS) -> dict[str, Glyph]:
        glyphs = dict(drawn)
        for letter in letters:
            if letter not in glyphs:
                glyphs[letter] = self._compose(letter, glyphs)
        return glyphs

    def _compose(self, letter: str, glyphs: dict[str, Glyph]) -> Glyph:
        if letter in _PAIRS:
            first, second = (glyphs[each] for each in _PAIRS[letter])
            return first.joined(second, first.width - 2 if letter == "Ŀ" else first.width + 1)
        parts = unicodedata.normalize("NFD", letter)
        base, accent = _RECIPES.get(letter, (parts[0], parts[1:]))
        body, mark = glyphs[base], Glyph.drawn(self.marks[accent])
        if accent in (COMMA, CEDILLA):
            return body.marked(mark, -len(self.marks[accent]))
        if accent == OGONEK:  # It juts into the gap after the letter, or ą would read as q.
            return Glyph(body.width, body.joined(mark, max(body.row(0)) + 2 - mark.width, -mark.height).ink)
        if accent == HOOK:
            return body.joined(mark, max(0, max(body.row(0)) + 1 - mark.width), -mark.height)
        if accent == DESCENDER:
            return body.joined(mark, max(body.row(0)) + 2 - mark.width, 1 - mark.height)
        if accent == APOSTROPHE:
            top = glyphs["L"].height + (base == "t")
            return body.joined(mark, max(body.row(body.height - 1)) + 2, top - mark.height)
        if letter in "ΆΈΉΊΌΎΏ":  # A Greek capital has its accent before it.
            tonos = Glyph.drawn(self.marks[APOSTROPHE])
            raised = Glyph(0).joined(tonos, 0, body.height + 1 - tonos.height)
            return raised.joined(body, tonos.width + 1)
        return self._above(glyphs[_DOTLESS.get(base, base)], mark)

    def _above(self, body: Glyph, mark: Glyph) -> Glyph:
        if self.may_squat and body.height + 1 + mark.height > self.ascent:
            body = body.squat()
        return body.marked(mark, min(body.height + 1, self.ascent - mark.height))
