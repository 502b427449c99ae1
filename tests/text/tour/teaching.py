"""Lessons, help, tooltips and New Game's question."""

from game.screens.battle.hints import QUIET_TICKS, HintScreen
from game.screens.help.screen import HelpScreen
from game.screens.title.start_run import mode_question
from game.shell.buttons import Button
from game.shell.screen_help import ScreenHelp
from game.shell.tooltips import Tooltip
from game.stage.layout import TIMELINE
from tests.text.tour.menus import each_device


def names_under(reader, table, ending=""):
    keys = (key for key in reader.app.words.lines if key.startswith(table) and key.endswith(ending))
    return [key.removeprefix(table).removesuffix(ending) for key in keys]


def hints(reader):
    say = reader.app.words.say
    remark = say("hints.try_it", hero="Bryn", move=say("hints.aimed", move="Shield Bash", target="Wolf A"))
    reader.app.toast(say("hints.life_saved", amount=123))
    reader.look()
    for name in names_under(reader, "hints.", ".text"):
        screen = HintScreen(reader.app, name, [TIMELINE], remark)
        for _ in range(QUIET_TICKS):
            screen.tick()
        for page in range(len(screen.pages)):
            screen.page = page
            reader.look(screen.draw)


def help_pages(reader):
    app, driver = reader.app, reader.driver
    buttons = (Button.NEXT_HERO, Button.SHEET, Button.HISTORY, Button.AUTO, Button.FAST, Button.STEP, Button.REPLAY)
    for topic in names_under(reader, "help.screens."):
        reader.look(HelpScreen(app, ScreenHelp(topic, buttons)).draw)
    screen = driver.show(HelpScreen(app, ScreenHelp("battle", buttons)))
    for _ in each_device(reader):
        reader.look()
    app.settings = app.settings.changed(lessons_seen=())
    driver.press(Button.LEFT)
    reader.look()
    app.settings = app.settings.changed(lessons_seen=names_under(reader, "hints.", ".text"))
    for _ in range(2):
        driver.press(Button.LEFT if screen.tab == "lessons" else Button.RIGHT)
        reader.look_at_rows(screen.menu)


def tooltips(reader):
    for term in names_under(reader, "glossary.", ".text"):
        reader.look(Tooltip.of_term(reader.app.words, term).draw, reader.app.art.text, (320, 180))


def new_game(reader):
    reader.look(mode_question(reader.app).draw)


STOPS = (hints, help_pages, tooltips, new_game)
