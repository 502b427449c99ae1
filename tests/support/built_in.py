"""The game's own content and text, loaded once, and battles played from them."""

from functools import cache

from game.files.shelf import Shelf
from game.packs.load import load_content
from game.packs.matches import bot_match
from game.packs.muster import muster
from game.packs.words import load_words
from game.replay.replay import record
from game.rules.herald import Herald


@cache
def content():
    return load_content(Shelf())


@cache
def words(language="en"):
    return load_words(Shelf(), language)


def played(encounter, seed=1, policy="tactics", book=None):
    """The replay of a whole battle between bots."""
    book, herald = book or content(), Herald()
    match = bot_match(book, muster(book, encounter, seed), policy, herald)
    match.play_out()
    return record(match.battle, herald.events, words())


def write_pack(folder, toml="", text=""):
    """A pack of one content file and one English text file."""
    (folder / "content/text/en").mkdir(parents=True, exist_ok=True)
    (folder / "content/pack.toml").write_text(toml, encoding="utf-8")
    (folder / "content/text/en/pack.toml").write_text(text, encoding="utf-8")
    return folder
