"""Fields that the rules pass over, because of what stands beside them."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.audit.parts import Findings, Part, Parts, given
from game.packs.content import Content
from game.packs.encounters import Encounter
from game.rules.spec.effects import Effect
from game.rules.spec.formulas import Formula
from game.rules.spec.moves import Gear, Item, Move, Skill
from game.rules.spec.operations import AMOUNT, OPERATION_KINDS, EffectApplication, Operation
from game.rules.spec.tactics import Rule
from game.rules.spec.triggers import OCCASIONS, Trigger

_HITS = ("weapon", "spell")
# The kinds of move that read a field, and what the others have in its place.
_MOVE_FIELDS = {
    "power": (("weapon", "revive"), "A spell or a heal has `least` and `most`, and an effect has its own `power`."),
    "least": (("spell", "heal"), "A weapon move or a revival has `power`, a percentage."),
    "most": (("spell", "heal"), "A weapon move or a revival has `power`, a percentage."),
    "amount": ((*_HITS, "heal", "revive"), "Give it to an operation in `do`."),
    "damage_type": (_HITS, "Give it to a `damage` operation in `do`."),
    "accuracy": (_HITS, "The others never miss; give their effects a `chance`."),
    "wear": (_HITS, "Only a hit wears poise."),
    "drain": (_HITS, 'Write do = [{ do = "heal", whom = "self", amount = ... }].'),
    "cancels": (_HITS, 'Write do = [{ do = "cancel" }].'),
    "critical": (("weapon",), "Nothing else can be critical."),
    "blunt": (("weapon",), "Nothing else opens wounds."),
}
_ONE_FIGHTER = ("self", "subject", "other", "applier")


def unread_fields(content: Content, parts: Parts) -> Findings:
    for check in (_moves, _gear, _effects, _operations, _applications, _triggers, _formulas, _rules):
        yield from check(content, parts)


def unread(part: Part[Any], names: Iterable[str], why: str) -> Findings:
    written = given(part.value)
    yield from (((*part.key, name), f"It is never read, as {why}") for name in names if name in written)


def _moves(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Move):
        move = part.value
        for name in given(move):
            if name in _MOVE_FIELDS and move.kind not in _MOVE_FIELDS[name][0]:
                kinds, advice = _MOVE_FIELDS[name]
                yield from unread(part, [name], f"it goes with the kind {' or '.join(kinds)}. {advice}")
            elif name in ("power", "least", "most") and move.amount:
                yield from unread(part, [name], "`amount` takes its place. Keep one of the two.")
        if move.target not in ("row", "foes", "allies"):
            yield from unread(part, ["scatters"], 'there is only one target. Write target = "foes".')
        if not move.windup:
            yield from unread(part, ["steadfast"], "there is no wind-up to protect. Give it a `windup`.")
        if move.hits > 1 and not _gains_by_repeating(content, move):
            yield (*part.key, "hits"), "Every hit after the first does nothing. Leave it out."
        if isinstance(move, Item) and move.kind in ("spell", "heal") and not (move.most or move.amount):
            yield (*part.key, "kind"), 'Magic adds nothing to an item. Give it `least` and `most`, or the kind "buff".'
        if isinstance(move, Skill) and not move.role:
            yield from unread(part, ["branch", "step"], "the skill is in no tree. Give it a `role`.")
        if isinstance(move, Skill) and not move.partners:
            yield from unread(part, ["level"], "it is for a dual tech. A tree has `role`, `branch` and `step`.")


def _gains_by_repeating(content: Content, move: Move) -> bool:
    if move.kind == "revive":
        return False
    if move.kind not in ("buff", "debuff") or move.scatters or move.restores or move.barrier or move.do:
        return True
    effects = [(each.chance, content.effects.get(each.effect)) for each in move.effects]
    return any(chance < 100 or effect is None or effect.repeat == "stack" for chance, effect in effects)


def _gear(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Gear):
        if part.value.slot == "weapon":
            continue
        yield from unread(part, ["spread", "bladed", "steps"], 'it goes with slot = "weapon".')
        yield from unread(part, ["damage_type"], 'it goes with slot = "weapon". To resist a type, write `takes`.')
        for index, each in enumerate(part.value.effects):
            if each.effect in content.effects and content.effects[each.effect].harmful:
                yield (
                    (*part.key, "effects", index),
                    "This ails its wearer. To ail attackers, write triggers = "
                    f'[{{ on = "hit_taken", whom = "other", do = [{{ do = "apply", effect = "{each.effect}" }}] }}]. '
                    'For a curse, write the same with on = "battle_start" and no `whom`.',
                )


def _effects(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Effect):
        if not part.value.stuns:
            yield from unread(part, ["locks"], "it goes with stuns = true.")
        if part.value.quiet:
            yield from unread(part, ["icon", "look", "sound", "countdown", "harmful"], "a `quiet` effect is not shown.")
        if part.value.lasting:
            yield from unread(part, ["turns", "on_end", "countdown"], "the effect never runs out. Leave out `lasting`.")


def _operations(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Operation):
        operation, trigger = part.value, part.inside(Trigger)
        if set(AMOUNT).isdisjoint(OPERATION_KINDS[operation.do].takes):
            yield from unread(part, AMOUNT, f"`{operation.do}` takes no amount. Leave it out.")
        elif not part.inside(Effect):
            yield from unread(part, ["per_power", "per_layer"], "only an effect has power and layers. Write `amount`.")
        if operation.effect:
            yield from unread(part, ["most"], "it goes with `group`. To take layers off one effect, write `shed`.")
        whom = operation.whom or (trigger.whom if trigger else "self")
        if whom in _ONE_FIGHTER:
            yield from unread(part, ["pick"], 'there is only one to pick from. Add a `whom`, such as "foes".')


def _applications(content: Content, parts: Parts) -> Findings:
    powered, helpless = _users_of_power(content, parts)
    applications: list[Part[EffectApplication] | Part[Operation]] = [*parts.of(EffectApplication)]
    applications += [part for part in parts.of(Operation) if part.value.do == "apply"]
    for part in applications:
        name = part.value.effect or ""
        if (effect := content.effects.get(name)) is None:
            continue
        power = ("power",) if isinstance(part.value, EffectApplication) else AMOUNT
        if name not in powered:
            yield from unread(part, power, f'"{name}" makes no use of power. Leave it out, or give that a `per_power`.')
        elif name in helpless and set(power).isdisjoint(given(part.value)):
            yield part.key, f'"{name}" works by its power, which is 0 here. Add {power[0]} = 3, or as much as you like.'
        if effect.most_layers == 1:
            yield from unread(part, ["layers"], f'"{name}" does not stack. Give it repeat = "stack" and `most_layers`.')
        if effect.lasting:
            yield from unread(part, ["turns"], f'"{name}" lasts the whole battle. Leave it out.')


def _users_of_power(content: Content, parts: Parts) -> tuple[set[str | int], set[str | int]]:
    """The effects that read their power, and those of them in which something comes to nothing without it."""
    helpless: set[str | int] = {name for name, effect in content.effects.items() if effect.per_power}
    powered = {part.key[1] for part in parts.of(Formula) if part.inside(Effect) and ("power",) in part.value.names()}
    powered |= {name[2] for part in parts.of(Formula) for name in part.value.names() if name[1:2] == ("power",)}
    for part in parts.of(Operation):
        operation = part.value
        if part.inside(Effect) and operation.per_power:
            powered.add(part.key[1])
            if not (operation.flat or operation.per_layer or operation.amount):
                helpless.add(part.key[1])
    return powered | helpless, helpless


def _triggers(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Trigger):
        if part.inside(Encounter):
            why = 'an encounter hears of everybody. Narrow it with `when`, as in when = { side = "enemy" }.'
            yield from unread(part, ["of"], why)
        if part.value.whom in _ONE_FIGHTER:
            yield from unread(part, ["pick"], 'there is only one to pick from. Add a `whom`, such as "foes".')


def _formulas(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Formula):
        names, trigger = part.value.names(), part.inside(Trigger)
        for name in ("power", "layers"):
            if (name,) in names and not part.inside(Effect):
                yield part.key, f"`{name}` is always 0 outside an effect. Write a number, or a name such as user.magic."
        if ("amount",) in names and not (trigger and OCCASIONS[trigger.on][2]):
            occasions = ", ".join(name for name, (_, _, amount) in OCCASIONS.items() if amount)
            yield part.key, f"`amount` is always 0 here. It has a value in a trigger on {occasions}."


def _rules(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Rule):
        rule = part.value
        table: Mapping[str, Move] = content.skills if rule.skill else content.items if rule.item else content.commands
        move = table.get(rule.skill or rule.item or rule.command or "")
        if move and not move.aimed:
            yield from unread(part, ["target"], f'the move\'s target is "{move.target}", so there is nobody to pick.')
