"""Every line of every language is drawn by the game's own screens, and none is cut or runs over anything."""

import pytest

from game.files.pack_files import PackFiles
from game.packs.translations import PLACEHOLDER, languages
from game.shell.screen import Screen
from game.shell.text import Font
from tests.support import built_in
from tests.support.driver import Driver
from tests.support.proofreader import Proofreader
from tests.support.soak import amount
from tests.text.tour import (
    battle,
    campaign,
    foresight,
    menus,
    replays,
    stage,
    stair,
    stair_battles,
    teaching,
    traits,
    turn_back,
)

STOPS = (
    *menus.STOPS,
    *battle.STOPS,
    *stage.STOPS,
    *foresight.STOPS,
    *replays.STOPS,
    *campaign.STOPS,
    *stair.STOPS,
    *stair_battles.STOPS,
    *teaching.STOPS,
    *traits.STOPS,
    *turn_back.STOPS,
)
LANGUAGES = languages(PackFiles())
# In the plain font, the slice has one language of each alphabet.
TOURS = [(code, "pixel") for code in LANGUAGES] + [(code, "plain") for code in amount(["de", "bg"], LANGUAGES)]


def needs_no_box(key, language):
    """A name's form shows only where a sentence asks for it, and some lines with a plural never count one thing."""
    lines = built_in.words(language).lines
    if key.startswith("names."):
        forms = {found[2] for line in lines.values() for found in PLACEHOLDER.finditer(line)}
        if key.rpartition(".")[2] in (forms | {"subject", "object"}) - {"name"}:
            return True
    return key.endswith(".one") and key not in built_in.words().lines


def leave_every_screen(app):
    """The blank screen at the bottom gives way to another, which closes all that is above it."""
    app.replace(app.screens[0], Screen(app))


@pytest.fixture
def driver():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


@pytest.mark.long
@pytest.mark.parametrize(("language", "font"), TOURS)
def test_every_line_is_drawn_and_fits(driver, language, font, monkeypatch):
    monkeypatch.setenv("LANGUAGE", language)
    driver.app.load_packs(driver.app.pack_files)
    driver.app.change_settings(plain_font=font == "plain")
    assert driver.app.words.language == language
    with Proofreader(driver).watching() as reader:
        driver.show(Screen(driver.app))
        for stop in STOPS:
            stop(reader)
            reader.look_at_toasts()
            leave_every_screen(driver.app)

    faults = [f"{fault}: {', '.join(keys)}" for fault, keys in reader.faults.items()]
    faults += [f"never drawn whole: {key}" for key in reader.never_drawn if not needs_no_box(key, language)]
    if faults:
        pytest.fail("\n".join(sorted(faults)), pytrace=False)


def test_the_proofreader_sees_each_kind_of_fault(driver):
    reader, text = Proofreader(driver), driver.app.art.text
    yes, no, title = map(driver.app.words.say, ("dialog.yes", "dialog.no", "options.title"))

    def draw(canvas):
        text.draw(canvas, yes, (0, 0))
        text.draw(canvas, no, (6, 0))
        text.draw(canvas, yes, (632, 20))
        text.draw(canvas, title, (0, 40), width=20)
        text.wrap(title, 20, Font.BODY)
        driver.app.words.say("no.such.line")

    with reader.watching():
        reader.look(draw)
        reader.expect(title)

    assert reader.drawn == {"dialog.yes", "dialog.no"}
    assert set(reader.faults) == {
        "'No' runs over 'Yes'",
        "'Yes' runs off the canvas",
        "'Options' is cut",
        "'Options' is split between rows",
        "'Options' loses its end",
        "'no.such.line' is asked for, but is no line",
    }
