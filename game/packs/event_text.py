"""Events into sentences: the crawl's lines, and the overlay's account of a commit."""

from collections.abc import Mapping

from game.packs.translations import Named, Words
from game.rules.protocol.events import Told, Trace


def crawl_line(
    words: Words,
    told: Told,
    fighters: Mapping[int, str],
    letters: Mapping[int, str] | None = None,
    key: str | None = None,
) -> str:
    """`fighters` gives each number's id, and `letters` those of twins. `key` is a version of the line to use."""
    arguments: dict[str, object] = {"amount": told.amount, "count": told.amount, "thing": Named(told.thing)}
    for role, form, number in (("actor", "subject", told.actor), ("target", "object", told.target)):
        if number is not None:
            arguments[role] = Named(fighters[number], form, (letters or {}).get(number, ""))
    if told.key == "say":
        arguments["line"] = " ".join(spoken_line(words, told.thing).split())
    versions = (f"names.{told.thing}.crawl.{told.key}", f"crawl_by.{_manner(told)}.{told.key}")
    return words.say(key or next(filter(words.has, versions), f"crawl.{told.key}"), **arguments)


def _manner(told: Told) -> str:
    """The kind of a blow, what is resisted, or where a heal comes from. A hit from 0.1.0 has only its damage type."""
    if told.key != "heal":
        return "self" if told.actor == told.target else told.blow or told.thing
    if told.thing:
        return "thing"
    return "" if told.actor in (None, told.target) else "healer"


def spoken_line(words: Words, line: str) -> str:
    return words.say(f"lines.{line}") if words.has(f"lines.{line}") else line


def working_line(words: Words, note: Trace, fighter: str) -> str:
    """One die or one line of arithmetic. `fighter` is what to call the one it is about."""
    values = dict(zip("abc", note.values, strict=False))
    return words.say(f"working.{note.key}", fighter=fighter, thing=Named(note.thing), **values)
