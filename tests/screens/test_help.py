"""Help over any screen, and what the mouse is told about icons and bars."""

import re

import pytest

from game.files.folders import BUILT_IN
from game.packs.setups import build_setup
from game.rules.spec.operations import EffectApplication
from game.screens.battle.foresight_text import ForesightText
from game.screens.battle.info_card import InfoCard, Line
from game.screens.campaign.hero_cards import card_boxes
from game.screens.help.screen import TEACH_AGAIN, HelpScreen, tab_box
from game.shell.buttons import Button, Device
from game.shell.screen import Screen
from game.shell.screen_help import HELP_CORNER
from game.shell.tooltips import REST_TICKS
from tests.support import built_in
from tests.support.climbing import new_game
from tests.support.driver import Driver
from tests.support.sparring import content, foe, hero, setup, start


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


def title_at(player, point):
    tooltip = player.top.tooltip_at(point)
    return tooltip and tooltip.title


@pytest.mark.parametrize("device", Device)
def test_help_opens_over_a_screen_that_knows_nothing_of_it(player, device):
    player.device = device
    below, mouse = player.show(Screen(player.app)), device is Device.MOUSE
    player.click(HELP_CORNER) if mouse else player.press(Button.HELP)
    assert isinstance(player.top, HelpScreen)
    player.click(tab_box("glossary")) if mouse else player.press(Button.RIGHT)
    assert "Poise" in [row.label for row in player.top.menu.rows]
    player.right_click() if mouse else player.press(Button.BACK)
    assert player.top is below


def test_every_topic_that_a_screen_names_has_its_text():
    sources = "".join(path.read_text("utf-8") for path in (BUILT_IN / "game").rglob("*.py"))
    topics = set(re.findall(r'ScreenHelp\("(\w+)"', sources))
    assert "battle" in topics
    assert [topic for topic in topics if not built_in.words().has(f"help.screens.{topic}")] == []


def test_help_stops_a_battle_and_lists_the_lessons_seen_until_they_are_forgotten(player):
    screen = start(player, mode="active")
    player.app.change_settings(lessons_seen=["timeline", "from_another_pack"])
    player.press(Button.HELP, Button.LEFT)
    tick = screen.view.tick
    player.wait(30)
    assert screen.view.tick == tick and player.top.about.topic == "battle"
    assert [row.value for row in player.top.menu.rows] == ["timeline", TEACH_AGAIN]
    player.choose(player.top.menu, TEACH_AGAIN)
    assert player.app.settings.lessons_seen == ()


def test_every_bar_and_icon_in_a_battle_says_what_it_is(player):
    screen = start(player, setup([hero(hurt_to=20)], [foe(tactics="brute", poise=8)]), mode="full_wait")
    row = screen.view.stage.rows[0]
    assert title_at(player, row.life.midleft) == "Life"
    assert title_at(player, (row.life.x + 19, row.life.centery)) == "Life at risk"
    assert title_at(player, row.mana.center) == "Mana"
    assert title_at(player, row.foreseen.center) == "Life left"
    assert title_at(player, row.pips.center) == "Action points"
    assert title_at(player, row.effects.midleft) == "Heavy wound"
    feet = screen.view.bounds(1).midbottom
    under = {title_at(player, (feet[0] + x, feet[1] + y)) for x in range(-44, 1, 4) for y in range(-4, 16, 2)}
    assert {"Life", "Poise", "Front row"} <= under

    player.point(row.pips)
    passing = player.screenshot()
    player.app.inputs.pointer_rest = REST_TICKS
    above = row.pips.centerx, row.pips.top - 12
    assert player.screenshot().get_at(above) != passing.get_at(above)


def test_the_map_and_the_party_page_say_what_their_bars_and_icons_are(player):
    floor = new_game(player)
    floor.party.heroes[0].effects = (EffectApplication(effect="bleed", turns=3),)
    x, y = floor.hud.party_box.topleft
    assert [title_at(player, (x + a, y + b)) for a, b in ((40, 18), (40, 23), (66, 9))] == ["Life", "Mana", "Bleed"]
    player.press(Button.MENU)
    player.screenshot()
    card = card_boxes(3)[0]
    points = ((card.right - 14, card.y + 12), (card.right - 20, card.y + 59), (card.x + 20, card.y + 75))
    assert [title_at(player, point) for point in points] == ["Bleed", "Mana", "Strength"]


def test_a_lethal_blow_shows_its_true_size_and_the_life_that_would_outlast_it(player):
    def blow_on(life):
        view = start(player, setup([hero(hurt_to=life)], [foe(tactics="brute", strength=40)])).view
        return view, view.stage.outlooks.at(view.tick).blows[1]

    size = -blow_on(100)[1].figures[0].after.life
    view, lethal = blow_on(30)
    assert lethal.figures[0].after.life == -size
    lines = [line.text for line in ForesightText(player.app.words, view.event_index).blow(lethal)]
    assert f"{size - 30 + 1} more life would be enough" in lines


@pytest.mark.parametrize("name", ["gang", "alpha", "warden"])
def test_the_tallest_card_covers_no_fighter_nor_the_crawls_last_line(player, name):
    screen = start(player, build_setup(content(), name, 1))
    stage = screen.view.stage
    player.until(lambda: stage.lines(screen.view.tick))
    player.wait(14)
    canvas, card = player.screenshot(), InfoCard(player.app)
    card.draw(canvas, [Line("word")] * 13, stage.taken, stage.uncovered)
    assert card.box.height and not card.box.colliderect(stage.lines(screen.view.tick)[-1][0])
    assert card.box.collidelist(stage.uncovered) == -1
