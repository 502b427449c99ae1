"""What the attribute sheet says of a fighter."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, get_args

from game.packs.translations import Named, Words
from game.rules.spec.effects import Effect
from game.rules.spec.moves import Gear
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.traits import Stat, Traits
from game.rules.state.active_traits import ActiveEffect
from game.rules.state.fighter import Fighter
from game.screens.battle.attribute_traits import element_rows, granted_rows, help_or_triggers
from game.screens.battle.attribute_triggers import trigger_sentence
from game.screens.battle.menu_entries import costs, price
from game.screens.widgets.menu_row import Row
from game.shell import colours

_ALWAYS_SHOWN = ("strength", "defence", "agility", "magic")
_MOST_NAMED = 3


class StatBreakdown(NamedTuple):
    stat: Stat
    base: int
    gear: int
    effects: int
    total: int


def stat_breakdowns(ruleset: Ruleset, fighter: Fighter) -> list[StatBreakdown]:
    """The main stats, and any other that is not plain 0."""
    worn = [fighter.weapon, *(ruleset.gear[name] for name in _gear(ruleset, fighter) if name != fighter.spec.weapon)]
    found = []
    for stat in get_args(Stat):
        base, gear = getattr(fighter.spec, stat, 0), sum(piece.stats.get(stat, 0) for piece in worn)
        gear += sum(relic.stats.get(stat, 0) for relic in fighter.relics.values())
        total = fighter.stats[stat]
        effects = total - max(0, base + gear)
        if stat in _ALWAYS_SHOWN or base or gear or effects:
            found.append(StatBreakdown(stat, base, gear, effects, total))
    return found


def trait_rows(words: Words, ruleset: Ruleset, fighter: Fighter) -> list[Row[str]]:
    """Effects, gauges, row, traits, reactions, skills and gear: whatever changes soonest comes first."""
    worn = [(name, ruleset.gear[name]) for name in _gear(ruleset, fighter)]
    borne = [(name, active.effect) for name, active in fighter.effects.items()]
    sources: list[tuple[str, Traits]] = [*borne, *worn, (fighter.id, fighter.spec)]
    row = fighter.row
    return [
        *(_effect(words, name, active) for name, active in fighter.effects.items() if not active.effect.quiet),
        *(_counter(words, ruleset, name, count) for name, count in fighter.counts.items() if name in ruleset.counters),
        Row("row", words.say(f"traits.row.{row}"), icon="cover", help=words.say(f"traits.row_help.{row}")),
        *element_rows(words, ruleset, fighter.traits.takes),
        *(_from(words, name, each) for name, traits in sources for each in granted_rows(words, ruleset, name, traits)),
        *(each for name, traits in sources for each in _reactions(words, name, traits)),
        *(_skill(words, ruleset, fighter, name, sources) for name in fighter.skills),
        *(
            Row(f"relic.{name}", words.name(name), icon=relic.icon, help=help_or_triggers(words, name, relic))
            for name, relic in fighter.relics.items()
        ),
        *(
            Row(f"gear.{name}", words.name(name), icon=gear.icon, help=help_or_triggers(words, name, gear))
            for name, gear in worn
            if fighter.side == "party"
        ),
    ]


def intent_rows(words: Words, fighter: Fighter, label: Callable[[int], str]) -> list[Row[str]]:
    """What they have declared or are winding up, if anything. `label` names a fighter."""
    if (intent := fighter.intent) is None:
        return []
    name, move = intent.command.name, intent.move
    if intent.row:
        targets = words.say(f"traits.row.{intent.row}")
    elif len(intent.targets) > _MOST_NAMED:
        targets = words.say("traits.whom.foes" if move.hostile else "traits.whom.allies")
    else:
        targets = ", ".join(map(label, intent.targets))
    about = f"{words.say('traits.intent_help', targets=targets)}\n{words.help(name)}"
    return [Row("intent", words.say("traits.intent", move=Named(name)), "", move.icon, about, colour=colours.EMBER)]


def _from(words: Words, source: str, row: Row[str]) -> Row[str]:
    return replace(row, help=f"{row.help}\n{words.say('traits.from', source=Named(source))}".strip())


def _counter(words: Words, ruleset: Ruleset, name: str, count: int) -> Row[str]:
    counter = ruleset.counters[name]
    detail = words.say("battle.sheet.out_of", now=count, most=counter.most)
    about = words.help(name) or words.say("traits.gauge_help")
    return Row(f"count.{name}", words.name(name), detail, counter.icon or "star", about, colour=colours.YELLOW)


def _reactions(words: Words, source: str, traits: Traits) -> list[Row[str]]:
    """An effect's or a piece of gear's help line is about what it does. A fighter's is in the heading, and is not."""
    # An effect's own row tells what it does as it starts, on each turn and as it ends.
    triggers = traits.triggers if isinstance(traits, Effect) else [each for _, each in traits.all_triggers]
    sentences = [trigger_sentence(words, each, source) for each in triggers]
    if sentences and words.help(source) and isinstance(traits, Effect | Gear):
        sentences = [words.help(source)]
    label = words.say("traits.reacts", source=Named(source))
    return [
        Row(f"trigger.{source}.{place}", label, icon="counter", help=sentence, colour=colours.ICE)
        for place, sentence in enumerate(sentences)
    ]


def _gear(ruleset: Ruleset, fighter: Fighter) -> list[str]:
    kind = fighter.spec
    return [name for name in (kind.weapon, kind.shield, kind.armour, kind.accessory) if name and name in ruleset.gear]


def _effect(words: Words, name: str, active: ActiveEffect) -> Row[str]:
    effect, label = active.effect, words.name(name)
    if active.layers > 1:
        label = words.say("battle.sheet.layers", effect=Named(name), count=active.layers)
    elif active.power:
        label = words.say("battle.sheet.power", effect=Named(name), power=active.power)
    left = words.say("battle.sheet.lasting") if effect.lasting else words.say("battle.sheet.turns", count=active.turns)
    colour = colours.BAD if effect.harmful else colours.MINT
    return Row(f"effect.{name}", label, left, effect.icon, help_or_triggers(words, name, effect), colour=colour)


def _skill(words: Words, ruleset: Ruleset, fighter: Fighter, name: str, sources: list[tuple[str, Traits]]) -> Row[str]:
    skill, cooldown = ruleset.skills[name], fighter.cooldowns.get(name, 0)
    detail = price(words, skill, cooldown) if cooldown or fighter.side == "party" else ""
    row = Row(
        f"skill.{name}", words.name(name), detail, skill.icon, f"{words.help(name)}\n{costs(words, skill)}".strip()
    )
    granted_by = [source for source, traits in sources if name in traits.skills]
    return _from(words, granted_by[0], row) if granted_by and name not in fighter.spec.skills else row
