"""Turning back the clock."""

from dataclasses import replace
from itertools import product

from game.rules.protocol.commands import Guard, PerformSkill
from game.screens.battle.result import ResultScreen
from game.screens.battle.turn_back.screen import TurnBackScreen
from game.screens.battle.turn_back.search import Search
from tests.support import built_in
from tests.support.lost import thrown_away
from tests.text.tour.menus import each_device


def turning_back(reader):
    app, content, replay = reader.app, built_in.content(), thrown_away()
    search = Search(content, replay)
    win = search.finish()
    screen = reader.driver.show(TurnBackScreen(app, content, replay, search, rewinds=3))
    for _ in each_device(reader):
        reader.look()

    heroes_skills = [name for name, skill in content.skills.items() if skill.role or skill.partners]
    longest = max(heroes_skills, key=lambda name: app.art.text.measure(app.words.name(name)))
    order = PerformSkill(0, len(replay.fighters) - 1, skill=longest)
    fallen = search.moments[-1]
    search.moments = [replace(win.moment, orders=orders) for orders in ((), (Guard(0),), (order,))]
    search.moments = [
        replace(search.moments[0], battle=shifted_battle(win.moment, -1)),
        search.moments[1],
        replace(search.moments[2], battle=shifted_battle(win.moment, 1)),
        fallen,
    ]
    found = replace(win, moment=search.moments[1], order=order)
    for search.win, search.done, screen.revealed in (
        (found, True, True),
        (found, True, False),
        (found, False, False),
        (None, True, False),
    ):
        for index, nobody_lost in product(range(4), (True, False)):
            screen.index, search.nobody_lost = index, nobody_lost
            reader.look()
    search.win, screen.revealed = found, True
    reader.driver.wait()
    reader.look()


def shifted_battle(moment, by):
    battle = moment.battle.fork()
    battle.tick += by
    return battle


def refusals(reader):
    content, replay = built_in.content(), thrown_away()
    for rewinds, lost in ((0, replay), (3, replay), (3, replace(replay, last_tick=0))):
        screen = reader.driver.show(ResultScreen(reader.app, content, lost, campaign=True, rewinds=rewinds))
        reader.look_at_rows(screen.menu)


STOPS = (turning_back, refusals)
