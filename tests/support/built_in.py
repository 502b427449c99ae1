"""The game's own content and text, loaded once, and battles played from them."""

import random
from functools import cache

from game.files.pack_files import PackFiles
from game.packs.bot_match import bot_match
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.packs.translations import load_words
from game.replay.replay import record
from game.rules.report.recorder import EventRecorder
from tests.support.soak import amount


@cache
def content():
    return load_content(PackFiles())


@cache
def words(language="en"):
    return load_words(PackFiles(), language)


def sampled_encounters():
    """The tower's fights and three of the Stair's bosses, or in a soak all. tests/stair plays each of the rest once."""
    encounters = content().encounters
    tower = [name for name, each in encounters.items() if each.floor]
    bosses = sorted(name for name, each in encounters.items() if each.boss and not each.floor)
    return amount(tower + random.Random(0).sample(bosses, 3), list(encounters))


def played(encounter, seed=1, policy="tactics", ruleset=None):
    """The replay of a whole battle between bots."""
    ruleset, recorder = ruleset or content(), EventRecorder()
    match = bot_match(ruleset, build_setup(ruleset, encounter, seed), policy, recorder)
    match.play_out()
    return record(match.battle, recorder.events, words())


def write_pack(folder, toml="", text=""):
    """A pack of one content file and one English text file."""
    (folder / "content/text/en").mkdir(parents=True, exist_ok=True)
    (folder / "content/pack.toml").write_text(toml, encoding="utf-8")
    (folder / "content/text/en/pack.toml").write_text(text, encoding="utf-8")
    return folder
