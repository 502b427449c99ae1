"""Conditions that never hold, triggers that never fire, and operations that never do anything."""

from game.audit.parts import Findings, Parts, given
from game.packs.content import Content
from game.rules.spec.conditions import Condition, MoveFilter
from game.rules.spec.effects import Effect
from game.rules.spec.fighters import FighterSpec, Phase
from game.rules.spec.moves import Move
from game.rules.spec.operations import AMOUNT, OPERATION_KINDS, EffectApplication, Operation, options_among
from game.rules.spec.tactics import Rule, Tactics
from game.rules.spec.triggers import OCCASIONS, Trigger

_NEVER_NEGATIVE = {"damage": "heal", "heal": "damage", "delay": "hasten", "hasten": "delay"}
_NEED_AN_AMOUNT = (*_NEVER_NEGATIVE, "barrier", "mana", "points", "count")
_NO_APPLIER = 'Only an effect has an applier. Write "other" for whoever caused the occasion.'


def dead_ends(content: Content, parts: Parts) -> Findings:
    for check in (
        _chances,
        _conditions,
        _filters,
        _lines,
        _triggers,
        _amounts,
        _options,
        _victims,
        _dying_acts,
        _rules,
    ):
        yield from check(content, parts)
    for name, encounter in content.encounters.items():
        for index, kind in enumerate(encounter.back):
            if kind not in encounter.enemies:
                advice = "Add it to `enemies`. A `summon` has its own `row`, and so has a guest's fighter."
                yield ("encounters", name, "back", index), f'"{kind}" is none of its enemies. {advice}'


def _chances(content: Content, parts: Parts) -> Findings:
    for kind in (Trigger, Operation, EffectApplication, Rule):
        for part in parts.of(kind):
            if vars(part.value)["chance"] == 0:
                yield (*part.key, "chance"), "At 0 % it never happens. For always, leave `chance` out."


def _conditions(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Condition):
        test = part.value
        above = -1 if test.life_above is None else test.life_above
        impossible = {
            "life_below": test.life_below is not None and test.life_below <= max(0, above),
            "life_above": above == 100,
            "mana_below": test.mana_below == 0,
            "points_below": test.points_below is not None and test.points_below <= (test.points or 0),
            "lacks": test.lacks is not None and test.lacks == test.has,
            "not_tag": test.not_tag is not None and test.not_tag == test.tag,
            "holds": test.holds is not None and not test.holds.names() and test.holds.value(lambda name: 0) == 0,
        }
        for name in (name for name, never in impossible.items() if never):
            advice = "All its tests must hold at once, and `below` and `above` leave out the number itself."
            yield (*part.key, name), f"This condition can never hold. {advice}"


def _filters(content: Content, parts: Parts) -> Findings:
    for part in parts.of(MoveFilter):
        test = part.value
        hurts = None if test.kind is None else test.kind in ("weapon", "spell")
        needs_a_hit = test.hurts or test.melee or test.damage_type
        if (False in (hurts, test.hurts) and (needs_a_hit or hurts)) or (test.melee and test.kind == "spell"):
            yield part.key, "No move can match this, as all its tests must hold at once. Write one filter for each."


def _lines(content: Content, parts: Parts) -> Findings:
    """A line of life is crossed only by one who survives the blow."""
    lines = [(part.key, part.value.below, part.inside(FighterSpec)) for part in parts.of(Phase)]
    for part in parts.of(Trigger):
        if part.value.below is not None:
            lines.append((part.key, part.value.below, part.inside(FighterSpec) if part.value.of == "self" else None))
    for key, below, fighter in lines:
        if below == 0 or (fighter and not fighter.growth and fighter.life * below <= 100):
            advice = 'Raise it or, for the last moment, write a trigger on "would_fall" or "fell".'
            yield (*key, "below"), f"Life cannot go under {below} % without a fall. {advice}"


def _triggers(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Trigger):
        trigger, effect = part.value, part.inside(Effect)
        if effect and trigger.on == "battle_start" and trigger.of == "self":
            yield (*part.key, "on"), "Effects take hold after their bearer has entered. Write `on_start`."
        ending = content.effects.get(trigger.effect or "")
        if trigger.on == "effect_end" and ending and ending.lasting:
            yield (*part.key, "effect"), f'"{trigger.effect}" never runs out, and a cure does not count.'
        if trigger.whom == "applier" and not effect:
            yield (*part.key, "whom"), _NO_APPLIER
        if trigger.unless.tests and set(trigger.unless.tests) <= set(trigger.when.tests):
            yield (*part.key, "unless"), "It holds whenever `when` does, so the trigger never fires."
        if trigger.whom == "other" and not OCCASIONS[trigger.on][1]:
            yield (*part.key, "whom"), f'"{trigger.on}" has no other fighter. Write "subject", or "foes" and a `pick`.'


def _amounts(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Operation):
        operation = part.value
        amounts = set(given(operation)).intersection(AMOUNT)
        written = operation.amount.written if operation.amount and len(amounts) == 1 else None
        if operation.do in _NEED_AN_AMOUNT and (not amounts or written == 0):
            yield part.key, f"With no amount, `{operation.do}` does nothing. Add one, such as amount = 10."
        elif operation.do in _NEVER_NEGATIVE and isinstance(written, int) and written < 0:
            opposite = _NEVER_NEGATIVE[operation.do]
            yield (
                (*part.key, "amount"),
                f"Under 0 it does nothing. Write {-written}, with `{opposite}` if you mean that.",
            )


def _options(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Operation):
        siblings = getattr(part.holders[-1], str(part.key[-2]))
        if part.value.option and len(options_among(siblings)) == 1:
            yield (
                (*part.key, "option"),
                "It is the only option, so it is always picked. Give another a different number.",
            )


def _victims(content: Content, parts: Parts) -> Findings:
    """Operations for the standing that name only the fallen, and the other way round."""
    for part in parts.of(Operation):
        operation, trigger, move = part.value, part.inside(Trigger), part.inside(Move)
        whom = operation.whom or (trigger.whom if trigger else None)
        earlier = trigger.do[: int(part.key[-1])] if trigger else move.do if move else ()
        raised = any(each.do in ("revive", "use") for each in earlier)
        own_fall = trigger is not None and trigger.of == "self" and whom == "self"
        fallen = whom == "fallen" or (trigger is not None and trigger.on == "fell" and (whom == "subject" or own_fall))
        if fallen and not OPERATION_KINDS[operation.do].on_the_fallen and (whom == "fallen" or not raised):
            yield (
                part.key,
                f"`{operation.do}` does nothing to the fallen. Put a `revive` first, or give another `whom`.",
            )
        elif operation.do == "revive" and not fallen and whom not in (None, "self", "subject"):
            yield part.key, f'"{whom}" names only those who stand. Write whom = "fallen".'
        elif operation.do == "revive" and own_fall and trigger and trigger.on == "would_fall":
            yield part.key, 'They keep 1 life, and so have not fallen. Write `heal`, or on = "fell".'
        has_other = OCCASIONS[trigger.on][1] if trigger else move or part.key[2] in ("on_start", "phases")
        if operation.whom == "applier" and not part.inside(Effect):
            yield (*part.key, "whom"), _NO_APPLIER
        if operation.whom == "other" and not has_other:
            yield (*part.key, "whom"), 'There is no other fighter here. Write "foes" and a `pick`.'


def _dying_acts(content: Content, parts: Parts) -> Findings:
    for name, fighter in content.fighters.items():
        act = content.skills.get(fighter.on_death or "")
        if act is None or act.target != "self" or act.kind == "heal":
            continue
        if not any(each.whom not in (None, "self") or OPERATION_KINDS[each.do].on_the_fallen for each in act.do):
            advice = 'Give it another `target` or, to rise once, the kind "heal".'
            yield ("fighters", name, "on_death"), f'"{fighter.on_death}" can do nothing to one who has fallen. {advice}'


def _rules(content: Content, parts: Parts) -> Findings:
    for part in parts.of(Tactics):
        shadowed = False
        for index, rule in enumerate(part.value.rules):
            # A plain command after it may be there for when the first is forbidden.
            if shadowed and not rule.command:
                yield (*part.key, "rules", index), "A rule above it always applies. Move this one up."
            unconditional = rule.chance == 100 and not rule.when.tests and not rule.whose.tests
            shadowed = shadowed or (unconditional and rule.command not in (None, "flee"))
