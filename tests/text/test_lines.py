"""Every language has every line, with the same placeholders, in letters that the fonts have."""

from functools import cache

import pygame
import pytest

from game.files.pack_files import PackFiles
from game.packs.translations import ENGLISH, PLACEHOLDER, languages, read_text
from game.shell.text import Font, Text
from tests.support import built_in

LANGUAGES = languages(PackFiles())
TRANSLATIONS = [code for code in LANGUAGES if code != ENGLISH]
ROOT = PackFiles().roots[0]
USUAL_FORMS = {"subject", "object"}


@cache
def lines(language):
    """A language's own lines, with no English behind them."""
    return read_text(ROOT, language)[0]


def stem(key):
    """A line is the same line whether or not a language gives it a plural."""
    return key.removesuffix(".one").removesuffix(".other")


@cache
def forms_asked_for(language):
    return {found[2] for line in lines(language).values() for found in PLACEHOLDER.finditer(line)}


def is_form(key, language):
    area, *rest = key.split(".")
    return area == "names" and len(rest) == 2 and rest[1] in (forms_asked_for(language) | USUAL_FORMS) - {"name"}


def original(key):
    """The English line that a key stands for. A thing's own crawl line stands in for the usual one."""
    english, line = lines(ENGLISH), stem(key)
    usual = line[line.find("crawl.") :] if ".crawl." in line else line
    return next((english[each] for each in (f"{line}.other", line, usual) if each in english), None)


def placeholders(line):
    return {found[1].lower() for found in PLACEHOLDER.finditer(line)}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_line_is_missing(language):
    needed = {stem(key) for key in lines(ENGLISH) if not is_form(key, ENGLISH)}
    assert sorted(needed - {stem(key) for key in lines(language)}) == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_line_is_left_over(language):
    assert [key for key in lines(language) if original(key) is None and not is_form(key, language)] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_singular_has_its_plural(language):
    own = lines(language)
    assert [key for key in own if key.endswith(".one") and f"{stem(key)}.other" not in own] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_lines_have_the_placeholders_of_the_english(language):
    wrong = {}
    for key, line in lines(language).items():
        if (english := original(key)) is not None:
            # A singular may spell its number out, and a thing's own line may spell out the thing.
            optional = {"count", "amount"} if key.endswith(".one") else set()
            optional |= {"thing"} if ".crawl." in key else set()
            if placeholders(line) - optional != placeholders(english) - optional:
                wrong[key] = line
    assert wrong == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_fighter_with_one_form_of_its_name_has_all_that_the_sentences_ask_for(language):
    own, missing = lines(language), []
    given = {
        fighter: {key.split(".")[2] for key in own if key.startswith(f"names.{fighter}.") and is_form(key, language)}
        for fighter in built_in.content().fighters
    }
    for fighter, forms in given.items():
        if forms & USUAL_FORMS:
            missing += [f"names.{fighter}.{form}" for form in sorted(set().union(*given.values()) - forms)]
    assert missing == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_file_says_that_it_is_model_translated(language):
    files = sorted((ROOT / "content/text" / language).glob("*.toml"))
    first_lines = {path.name: path.read_text(encoding="utf-8").partition("\n")[0].lower() for path in files}
    assert [name for name, line in first_lines.items() if "model-translated" not in line] == []


@pytest.mark.parametrize("plain", [False, True], ids=["pixel", "plain"])
@pytest.mark.parametrize("font", Font, ids=lambda font: font.name.lower())
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_a_glyph(language, font, plain):
    text = Text(PackFiles(), plain)

    def picture(character):
        canvas = pygame.Surface((32, 24))
        text.draw(canvas, character, (4, 4), font=font, edge="none")
        return pygame.image.tobytes(canvas, "RGB")

    everything = "".join(lines(language).values())
    characters = {each for each in everything + everything.upper() if not each.isspace()}
    no_glyph = {picture("漢"), picture(" ")}
    assert sorted(character for character in characters if picture(character) in no_glyph) == []
