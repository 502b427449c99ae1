"""The Stair's things in words: a run, an offer, an upgrade, and what an event's choice asks and gives."""

from game.packs.content import Content
from game.packs.stair import EventChoice, Result
from game.packs.translations import Words
from game.screens.battle.attribute_traits import help_or_triggers
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.text import Text
from game.stair.events import is_met
from game.stair.party import StairParty
from game.stair.state import Option, StairState

RARITY_COLOURS = {"common": colours.STEEL, "rare": colours.LILAC, "boss": colours.EMBER, "special": colours.MINT}


def whereabouts(words: Words, state: StairState) -> str:
    act, rooms = words.name(state.map.act), len(state.map.rows)
    return words.say("stair.where", act=act, room=max(1, len(state.path)), rooms=rooms)


def skill_name(words: Words, state: StairState, skill: str) -> str:
    return words.name(skill) + ("+" if skill in state.upgraded else "")


def relic_row(words: Words, content: Content, name: str) -> Row[str]:
    """A past run may hold a relic from a pack that is not loaded."""
    if (relic := content.relics.get(name)) is None:
        return Row(name, words.name(name), icon="unknown")
    return Row(name, words.name(name), icon=relic.icon, help=help_or_triggers(words, name, relic))


def offer_kind(words: Words, content: Content, offer: Option) -> str:
    if offer.kind == "relic":
        return words.say(f"stair.rarity.{content.relics[offer.id].rarity}")
    return words.say("stair.offer.skill_for", hero=words.name(offer.hero))


def fill_lines(text: Text, phrases: list[str], width: int) -> list[str]:
    """As many phrases to a line as fit, with none broken."""
    lines: list[str] = []
    for phrase in filter(None, phrases):
        if lines and text.measure(f"{lines[-1]} · {phrase}") <= width:
            lines[-1] += f" · {phrase}"
        else:
            lines += text.wrap(phrase, width)
    return lines


def consequences(words: Words, choice: EventChoice) -> str:
    """All that a choice can lead to, so that it is never made blind."""
    hoped = " · ".join(result_phrases(words, choice.result)) or words.say("stair.result.nothing")
    if choice.chance == 100:
        return hoped
    feared = " · ".join(result_phrases(words, choice.failure)) or words.say("stair.result.nothing")
    chances = ((choice.chance, hoped), (100 - choice.chance, feared))
    return "\n".join(words.say("stair.result.chance", chance=chance, result=result) for chance, result in chances)


def result_phrases(words: Words, result: Result) -> list[str]:
    say = words.say
    amounts = {"life": result.life, "mana": result.mana, "gold": result.gold, "rewinds": result.rewinds}
    phrases = [say(f"stair.result.{key}", amount=f"{amount:+}") for key, amount in amounts.items() if amount]
    phrases += [say("walk.goods", name=words.name(name), count=count) for name, count in result.goods.items()]
    if result.relic:
        phrases.append(say("stair.result.relic", name=words.name(result.relic)))
    if result.random_relic:
        phrases.append(say(f"stair.rarity.{result.random_relic}"))
    if result.loses_relic:
        phrases.append(say("stair.result.loses", name=words.name(result.loses_relic)))
    if result.offer:
        phrases.append(say(f"stair.result.offer.{result.offer}"))
    if result.fight:
        phrases.append(say("stair.result.fight", name=words.name(result.fight)))
    return phrases


def why_closed(words: Words, party: StairParty, choice: EventChoice) -> str:
    needs, say = choice.needs, words.say
    if (short := max(choice.price, needs.gold) - party.run.gold) > 0:
        return say("shop.too_dear", count=short)
    if is_met(party, needs):
        return say("stair.needs.nothing_left")
    wanted = [say("stair.needs.thing", name=words.name(name)) for name in (needs.hero, needs.relic) if name]
    for key, percent in (("life_above", needs.life_above), ("life_below", needs.life_below)):
        if percent is not None:
            wanted.append(say(f"stair.needs.{key}", percent=percent))
    return " ".join(wanted)
