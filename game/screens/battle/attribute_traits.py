"""Traits in plain words: as rows for the attribute sheet, and as a summary of a piece of gear for the party's menus."""

from collections.abc import Iterator, Mapping

from game.packs.translations import Named, Words
from game.rules.spec.moves import Gear
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.traits import Traits
from game.screens.battle.attribute_triggers import phrases, trigger_sentence
from game.screens.widgets.menu_row import Row
from game.shell import colours


def element_rows(words: Words, ruleset: Ruleset, takes: Mapping[str, int]) -> Iterator[Row[str]]:
    for name, percent in takes.items():
        if percent == 100:
            continue
        if percent < 0:
            key, colour = "traits.absorbs", colours.MINT
        elif percent > 100:
            key, colour = "battle.sheet.weak", colours.YELLOW
        else:
            key, colour = "battle.sheet.resists", colours.STEEL
        yield Row(
            f"takes.{name}",
            words.say(key, element=Named(name)),
            words.say("traits.takes_share" if percent >= 0 else "battle.sheet.percent", percent=abs(percent)),
            ruleset.damage_types[name].icon if name in ruleset.damage_types else "unknown",
            words.say(f"{key}_help", percent=abs(percent)),
            colour=colour,
        )


def granted_rows(words: Words, ruleset: Ruleset, source: str, traits: Traits) -> Iterator[Row[str]]:
    """What one source grants, but for damage taken by type, skills and triggers."""

    def row(key: str, label: str, icon: str, about: str = "") -> Row[str]:
        return Row(f"{key}.{source}", label, icon=icon, help=about, colour=colours.STEEL)

    for name in traits.immune:
        if name in ruleset.effects:
            label = words.say("battle.sheet.immune", effect=Named(name))
            yield row(f"immune.{name}", label, ruleset.effects[name].icon, words.say("battle.sheet.immune_help"))
    for what, percent in traits.percent.items():
        yield row(f"percent.{what}", words.say(f"traits.percent.{what}", percent=percent), "star")
    for place, forbidden in enumerate(traits.forbids):
        label = words.say("traits.forbids", moves=", ".join(phrases(words, forbidden)) or words.say("traits.any_move"))
        yield row(f"forbids.{place}", label, "lock", label)
    for name, icon in (("untargetable", "dodge"), ("turncoat", "stun"), ("forced_tactics", "berserk")):
        if getattr(traits, name):
            yield row(name, words.say(f"traits.{name}"), icon, words.say(f"traits.{name}_help"))
    for name in ("counter", "cover"):
        if chance := getattr(traits, name):
            yield row(name, words.say(f"traits.{name}", chance=chance), name, words.say(f"traits.{name}_help"))
    if traits.tags:
        label = words.say("traits.tags", tags=", ".join(map(words.name, traits.tags)))
        yield row("tags", label, "key", words.say("traits.tags_help"))


def gear_traits(words: Words, ruleset: Ruleset, gear: Gear) -> list[str]:
    """A few words for each trait but its triggers."""
    return [
        *(_damage_taken(words, name, percent) for name, percent in gear.takes.items() if percent != 100),
        *(row.label for row in granted_rows(words, ruleset, "", gear)),
        *(words.say("traits.grants", skill=Named(skill)) for skill in gear.skills),
    ]


def _damage_taken(words: Words, element: str, percent: int) -> str:
    if percent < 0:
        return words.say("traits.absorbs", element=Named(element))
    key = "traits.takes_more" if percent > 100 else "traits.takes_less"
    return words.say(key, element=Named(element), percent=abs(percent - 100))


def help_or_triggers(words: Words, name: str, traits: Traits) -> str:
    """The designer's own help line, or else what the triggers do."""
    return words.help(name) or " ".join(trigger_sentence(words, each, name) for _, each in traits.all_triggers)
