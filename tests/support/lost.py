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
    return replace(setup, party=party, bag={"potion": 3})  # With a Second Wind, even the last order could win.


@cache
def thrown_away():
    recorder = EventRecorder()
    match = bot_match(content(), risky(), "mash", recorder)
    match.play_out()
    assert match.battle.outcome == "defeat"
    return record(match.battle, recorder.events, words())
