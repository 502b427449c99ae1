"""A trigger in plain words, built from its occasion and operations, so that a pack's own designs are explained too."""

import re
from collections.abc import Iterable

from game.packs.translations import Named, Words
from game.rules.protocol.events import TICKS_A_SECOND
from game.rules.spec.conditions import Condition, Pick, Tests
from game.rules.spec.effects import BUILT_IN_GROUPS
from game.rules.spec.formulas import Formula
from game.rules.spec.operations import Operation
from game.rules.spec.triggers import THIS_EFFECT, Trigger

# On these occasions the `other` fighter is the one acted on. On the rest, they are the cause.
_OTHER_IS_TARGET = ("windup", "acted", "would_deal", "missed", "hit_dealt")
_NAME_IN_FORMULA = re.compile(r"[^\W\d][\w.]*")


def trigger_sentence(words: Words, trigger: Trigger, source: str) -> str:
    """Such as "When this fighter is hit (melee): 5 damage → whoever caused it." """
    effect = source if trigger.effect == THIS_EFFECT else trigger.effect
    occasion = words.say(
        f"traits.on.{trigger.on}",
        who=words.say(f"traits.who.{trigger.of}"),
        below=trigger.below,
        seconds=_seconds(trigger.every or 0),
        effect=words.name(effect) if effect else words.say("traits.any_effect"),
    )
    limits = [*phrases(words, trigger.by), *phrases(words, trigger.when), *_chance(words, trigger.chance)]
    if trigger.how:
        limits.append(
            f" {words.say('traits.value.or')} ".join(words.say(f"overlay.mark.{each}") for each in trigger.how)
        )
    if trigger.group:
        limits.append(_group(words, trigger.group))
    if trigger.unless.tests:
        limits.append(words.say("traits.not", test=", ".join(phrases(words, trigger.unless))))
    if trigger.times:
        limits.append(words.say("traits.times", count=trigger.times))
    operations = "; ".join([*_becomes(words, trigger), *(_operation(words, each, trigger) for each in trigger.do)])
    return words.say("traits.trigger", occasion=_aside(words, occasion, limits), operations=operations)


def phrases(words: Words, tests: Tests) -> list[str]:
    """Each test of a condition or a move filter."""
    return [_test(words, name, wanted) for name, wanted in tests.tests]


def _becomes(words: Words, trigger: Trigger) -> list[str]:
    if trigger.becomes is None:
        return []
    text = words.say("traits.becomes", amount=f"[{_formula(words, trigger.becomes)}]")
    return [_aside(words, text, [] if trigger.do else phrases(words, trigger.whose))]


def _group(words: Words, group: str) -> str:
    if group in BUILT_IN_GROUPS:
        return words.say(f"traits.group.{group}")
    return words.say("traits.group.tagged", tag=Named(group))


def _test(words: Words, name: str, wanted: object) -> str:
    match name, wanted:
        case _, False:
            return words.say("traits.not", test=_test(words, name, True))
        case _, Formula() as formula:
            return _formula(words, formula)
        case ("kind", _) | ("command", "skill" | "item"):
            return words.say(f"traits.kind.{wanted}")
        case "side", _:
            return words.say("traits.whom.party" if wanted == "party" else "traits.whom.enemies")
        case "row", _:
            return words.say(f"traits.row.{wanted}")
        case "not_tag", _:
            return words.say("traits.not", test=words.name(str(wanted)))
        case "command" | "move" | "fighter" | "tag" | "damage_type", _:
            return words.name(str(wanted))
    return words.say(f"traits.if.{name}", value=Named(wanted) if isinstance(wanted, str) else wanted)


def _operation(words: Words, operation: Operation, trigger: Trigger) -> str:
    key = f"traits.end.{operation.outcome}" if operation.outcome else f"traits.do.{operation.do}"
    named = operation.effect or operation.skill or operation.item or operation.fighter or operation.counter or ""
    thing = _group(words, operation.group) if operation.group else Named(named)
    # A program may have registered an operation, and given it no line.
    text = words.say(key, amount=_amount(words, operation), thing=thing) if words.has(key) else words.name(operation.do)
    details = _chance(words, operation.chance)
    if operation.option:
        details.append(words.say("traits.option", number=operation.option))
    if operation.most:
        details.append(words.say("traits.at_most", number=operation.most))
    if operation.damage_type:
        details.append(words.name(operation.damage_type))
    if operation.row:
        details.append(words.say(f"traits.row.{operation.row}"))
    text = _aside(words, text, details)

    whom: str = operation.whom or trigger.whom
    narrowed = _narrowing(words, operation.whose, operation.pick)
    if not operation.whom:
        narrowed += _narrowing(words, trigger.whose, trigger.pick)
    if whom == "other" and trigger.on in _OTHER_IS_TARGET:
        whom = "target"
    if operation.do == "learn" and not narrowed:  # It is always the owner who learns.
        return text
    if whom == "self" and not narrowed and operation.do not in ("damage", "redirect", "dismiss"):
        return text
    return words.say("traits.aimed", operation=text, whom=_aside(words, words.say(f"traits.whom.{whom}"), narrowed))


def _narrowing(words: Words, whose: Condition, pick: Pick | None) -> list[str]:
    return [*phrases(words, whose), *([words.say(f"traits.pick.{pick}")] if pick else [])]


def _amount(words: Words, operation: Operation) -> str:
    flat, terms = operation.flat, []
    if operation.amount and isinstance(operation.amount.written, int):
        flat += operation.amount.written
    elif operation.amount:
        terms.append(_formula(words, operation.amount))
    for times, name in ((operation.per_power, "power"), (operation.per_layer, "layers")):
        if times:
            terms.append(f"{times} × {words.say(f'traits.value.{name}')}")
    if terms:
        total = f"[{' + '.join([*terms, str(flat)] if flat else terms)}]"
        return f"{total} / {TICKS_A_SECOND}" if operation.do in ("delay", "hasten") else total
    if operation.do in ("delay", "hasten"):
        return _seconds(flat)
    if operation.do in ("count", "mana", "points"):
        return f"{flat:+}"
    return str(max(1, flat) if operation.do in ("summon", "revive", "shed") else flat)


def _formula(words: Words, formula: Formula) -> str:
    def value(name: str) -> str:
        keys = (f"traits.value.{name}", f"battle.sheet.stats.{name}", f"battle.sheet.{name}")
        return next((words.say(key) for key in keys if words.has(key)), name)

    def translate(found: re.Match[str]) -> str:
        match found[0].split("."):
            case ["user" | "target" as whose, "count", counter]:
                return words.say(f"traits.value.{whose}", value=words.name(counter))
            case ["user" | "target" as whose, name, thing]:
                return words.say(f"traits.value.{whose}", value=words.say(f"traits.of.{name}", thing=Named(thing)))
            case ["user" | "target" as whose, name]:
                return words.say(f"traits.value.{whose}", value=value(name))
        return value(found[0])

    return _NAME_IN_FORMULA.sub(translate, " ".join(str(formula).split()).replace("*", "×"))


def _seconds(ticks: int) -> str:
    return f"{round(ticks / TICKS_A_SECOND, 2):g}"


def _chance(words: Words, chance: int) -> list[str]:
    return [words.say("traits.chance", chance=chance)] if chance < 100 else []


def _aside(words: Words, text: str, details: Iterable[str]) -> str:
    listed = ", ".join(details)
    return words.say("traits.aside", text=text, details=listed) if listed else text
