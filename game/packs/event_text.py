"""Events into sentences: the crawl's lines, and the overlay's account of a commit."""

from collections.abc import Mapping

from game.packs.translations import Named, Words
from game.rules.protocol.events import Told, Trace


def crawl_line(words: Words, told: Told, fighters: Mapping[int, str]) -> str:
    """`fighters` gives each slot's id. A skill or an effect may have its own version of a line."""
    arguments: dict[str, object] = {"amount": told.amount, "count": told.amount, "thing": Named(told.thing)}
    if told.actor is not None:
        arguments["actor"] = Named(fighters[told.actor], "subject")
    if told.target is not None:
        arguments["target"] = Named(fighters[told.target], "object")
    if told.key == "say":
        arguments["line"] = " ".join(spoken_line(words, told.thing).split())
    own = f"names.{told.thing}.crawl.{told.key}"
    return words.say(own if words.has(own) else f"crawl.{told.key}", **arguments)


def spoken_line(words: Words, line: str) -> str:
    return words.say(f"lines.{line}") if words.has(f"lines.{line}") else line


def working_line(words: Words, note: Trace, fighter: str) -> str:
    """One die or one line of arithmetic. `fighter` is what to call the one it is about."""
    values = dict(zip("abc", note.values, strict=False))
    return words.say(f"working.{note.key}", fighter=fighter, thing=Named(note.thing), **values)
