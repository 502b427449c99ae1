"""What the attribute sheet says of a fighter."""

from typing import NamedTuple, get_args

from game.packs.translations import Named, Words
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.traits import Stat
from game.rules.state.active_traits import ActiveEffect
from game.rules.state.fighter import Fighter
from game.screens.battle.menu_entries import costs, price
from game.screens.widgets.menu_row import Row
from game.shell import colours

_ALWAYS_SHOWN = ("strength", "defence", "agility", "magic")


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
        total = fighter.stat(stat)
        effects = total - max(0, base + gear)
        if stat in _ALWAYS_SHOWN or base or gear or effects:
            found.append(StatBreakdown(stat, base, gear, effects, total))
    return found


def trait_rows(words: Words, ruleset: Ruleset, fighter: Fighter) -> list[Row[str]]:
    """Effects, weaknesses, immunities, skills and gear: whatever changes soonest comes first."""
    return [
        *(_effect(words, name, active) for name, active in fighter.effects.items()),
        *(_element(words, ruleset, name, percent) for name, percent in fighter.traits.takes.items() if percent != 100),
        *(_immunity(words, ruleset, name) for name in dict.fromkeys(fighter.traits.immune) if name in ruleset.effects),
        *(_skill(words, ruleset, fighter, name) for name in fighter.skills),
        *(
            Row(f"gear.{name}", words.name(name), icon=ruleset.gear[name].icon, help=words.help(name))
            for name in _gear(ruleset, fighter)
            if fighter.side == "party"
        ),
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
    return Row(f"effect.{name}", label, left, effect.icon, words.help(name), colour=colour)


def _element(words: Words, ruleset: Ruleset, name: str, percent: int) -> Row[str]:
    key, colour = ("weak", colours.YELLOW) if percent > 100 else ("resists", colours.STEEL)
    return Row(
        f"takes.{name}",
        words.say(f"battle.sheet.{key}", element=Named(name)),
        words.say("battle.sheet.percent", percent=percent),
        ruleset.damage_types[name].icon if name in ruleset.damage_types else "unknown",
        words.say(f"battle.sheet.{key}_help", percent=percent),
        colour=colour,
    )


def _immunity(words: Words, ruleset: Ruleset, name: str) -> Row[str]:
    label, help_line = words.say("battle.sheet.immune", effect=Named(name)), words.say("battle.sheet.immune_help")
    return Row(f"immune.{name}", label, icon=ruleset.effects[name].icon, help=help_line, colour=colours.STEEL)


def _skill(words: Words, ruleset: Ruleset, fighter: Fighter, name: str) -> Row[str]:
    skill, cooldown = ruleset.skills[name], fighter.cooldowns.get(name, 0)
    detail = price(words, skill, cooldown) if cooldown or fighter.side == "party" else ""
    return Row(f"skill.{name}", words.name(name), detail, skill.icon, f"{words.help(name)}\n{costs(words, skill)}")
