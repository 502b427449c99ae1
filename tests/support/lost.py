"""A short fight that is lost by holding Confirm, and that another order would win."""

from dataclasses import replace
from functools import cache

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.replay.replay import record
from game.rules.report.recorder import EventRecorder
from tests.support.built_in import content, words


def risky(life=14):
    setup = build_setup(content(), "skirmish", 2)
    party = tuple(replace(hero, life=life) for hero in setup.party)
    # The wolves' life is pinned, and there is no Second Wind: otherwise even the last order could win.
    enemies = tuple(
        replace(each, spec=replace(each.spec, life=72)) if each.id == "wolf" else each for each in setup.enemies
    )
    return replace(setup, party=party, enemies=enemies, bag={"potion": 3})


@cache
def thrown_away():
    recorder = EventRecorder()
    match = bot_match(content(), risky(), "mash", recorder)
    match.play_out()
    assert match.battle.outcome == "defeat"
    return record(match.battle, recorder.events, words())
