"""Runs of the Stair, put where a test wants them."""

import tomllib
from dataclasses import replace

from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.files.folders import BUILT_IN
from game.stair.act_map import Room
from game.stair.climb import Climb
from game.stair.saves import StairSave, decode, encode
from game.stair.state import Option
from tests.support.built_in import content

TRIO = ("bryn", "mira", "oren")


def stair_skills():
    """Those that the Stair's files define, and not merely tag."""
    tables = [tomllib.loads(path.read_text("utf-8")) for path in (BUILT_IN / "content/stair").glob("*.toml")]
    return {name for table in tables for name, skill in table.get("skills", {}).items() if "kind" in skill}


def enter(kind, seed=1, level=1, relics=(), tables=None):
    """A new run, in a first room of this kind."""
    climb = Climb.begin(tables or content(), seed, TRIO, level)
    state = climb.state
    state.relics += relics
    state.map = replace(state.map, rows=((Room(kind, 0, (0,)),), *state.map.rows[1:]))
    climb.choose(Option("room"))
    return climb


def fight(climb, until=None):
    battle = climb.battle()
    match = Match(battle, [party_bot(battle, "tactics")])
    match.skip(until) if until else match.play_out()
    climb.record_fight(battle)
    return battle


def lose(climb):
    """Give no orders."""
    battle = climb.battle()
    Match(battle, []).play_out()
    climb.record_fight(battle)


def saved(climb):
    return encode(StairSave(packs=[], began_at=5.0, state=climb.state))


def continued(climb):
    return Climb(climb.content, decode(saved(climb)).state)
