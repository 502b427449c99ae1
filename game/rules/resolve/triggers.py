"""Announcing that something has happened, and finding the triggers that answer it.

A trigger's conditions are tested, and its chance rolled, at that moment. Its operations wait until the strike has
reached all its targets; commit.py then carries them out.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.resolve.cause import Cause, Firing
from game.rules.resolve.conditions import holds, matches
from game.rules.resolve.targeting import named, narrow
from game.rules.resolve.transaction import Transaction
from game.rules.spec.counter_and_cover import COUNTER, COVER
from game.rules.spec.triggers import FOR_EVERYBODY, MOST_FIRINGS, MOST_TRIGGER_DEPTH, THIS_EFFECT, Occasion, Trigger
from game.rules.state.active_traits import ActiveEffect, OwnedTrigger, trigger_name
from game.rules.state.fighter import Fighter


@dataclass(slots=True)
class Details:
    """What some occasions say besides who and why."""

    other: Fighter | None = None
    amount: int = 0
    effect: str = ""
    life_before: int = 0
    period: int = 0
    how: tuple[str, ...] = ()  # A hit's marks.
    # The subject as they were, if the occasion has cost them effects whose triggers should still answer it.
    before: Fighter | None = None


def is_heard(tx: Transaction, occasion: Occasion, subject: Fighter) -> bool:
    """Whether anybody listens. Most occasions go unheard, and this saves describing them."""
    return occasion in subject.traits.triggers or occasion in tx.state.overheard


def announce(
    tx: Transaction,
    occasion: Occasion,
    subject: Fighter,
    cause: Cause,
    other: Fighter | None = None,
    amount: int = 0,
    effect: str = "",
    life_before: int = 0,
    period: int = 0,
    how: tuple[str, ...] = (),
    before: Fighter | None = None,
) -> None:
    """The rest are the occasion's `Details`, which are put together only if somebody listens."""
    if occasion in (before or subject).traits.triggers or occasion in tx.state.overheard:
        details = Details(other, amount, effect, life_before, period, how, before)
        tx.firings += answers(tx, occasion, subject, cause, details)


def announce_to_encounter(tx: Transaction, occasion: Occasion, period: int = 0) -> None:
    """For what happens to everybody. The encounter's triggers then act as the first enemy."""
    if not tx.state.setup.triggers:
        return
    roster = tx.state.roster
    enemies = [each for each in roster.fighters if each.side == "enemy"]
    first = next((enemy for enemy in enemies if enemy.standing), enemies[0])
    tx.firings += _encounter_answers(tx, occasion, first, Cause(first, ""), Details(period=period))


def answers(tx: Transaction, occasion: Occasion, subject: Fighter, cause: Cause, details: Details) -> Iterator[Firing]:
    """The subject's own triggers, then other fighters' by number, then the encounter's."""
    earlier = details.before or subject
    asked: set[str] = set()
    if subject.standing or occasion == "fell":
        for owned in earlier.traits.triggers.get(occasion, ()):
            if owned.trigger.of in ("self", "anyone") and _speaks_for_party(tx, subject, owned, asked):
                if owned.from_effect and owned.source not in earlier.effects:
                    continue  # `targeted` triggers are carried out one by one, and an earlier one has ended it.
                active = earlier.effects[owned.source] if owned.from_effect else None
                if firing := _fire(tx, subject, owned, active, subject, cause, details):
                    yield firing
    if occasion not in tx.state.overheard:
        return
    tx.asked += len(tx.state.roster.fighters)
    for owner in list(tx.state.roster.fighters):
        if owner is subject or not owner.standing:
            continue
        relation = "ally" if owner.side == subject.side else "foe"
        for owned in owner.traits.triggers.get(occasion, ()):
            if owned.trigger.of in (relation, "anyone") and _speaks_for_party(tx, owner, owned, asked):
                active = owner.effects.get(owned.source) if owned.from_effect else None
                if firing := _fire(tx, owner, owned, active, subject, cause, details):
                    yield firing
    if occasion not in FOR_EVERYBODY:
        yield from _encounter_answers(tx, occasion, subject, cause, details)


def _speaks_for_party(tx: Transaction, owner: Fighter, owned: OwnedTrigger, asked: set[str]) -> bool:
    """Of those who share a relic, only the first to hear of an occasion answers it. `asked` keeps track."""
    if not owned.shared:
        return True
    if owned.trigger.on in FOR_EVERYBODY:
        holders = (each for each in tx.state.roster.fighters if each.standing and owned.source in each.relics)
        if next(holders, None) is not owner:
            return False
    first = owned.name not in asked
    asked.add(owned.name)
    return first


def _encounter_answers(
    tx: Transaction, occasion: Occasion, subject: Fighter, cause: Cause, details: Details
) -> Iterator[Firing]:
    """An encounter has no body, so its triggers act as whoever the occasion happened to."""
    setup = tx.state.setup
    for number, trigger in enumerate(setup.triggers, 1):
        if trigger.on == occasion:
            owned = OwnedTrigger(trigger_name("encounter", f"#{number}"), trigger, setup.encounter, of_encounter=True)
            if firing := _fire(tx, subject, owned, None, subject, cause, details):
                yield firing


def _fire(
    tx: Transaction,
    owner: Fighter,
    owned: OwnedTrigger,
    active: ActiveEffect | None,
    subject: Fighter,
    provoker: Cause,
    details: Details,
) -> Firing | None:
    """The trigger's firing, unless something rules it out."""
    state, trigger = tx.state, owned.trigger
    if owned.name in provoker.chain or len(provoker.chain) >= MOST_TRIGGER_DEPTH or tx.fired >= MOST_FIRINGS:
        return None
    counted_on = state if owned.of_encounter or owned.shared else owner
    if trigger.times and counted_on.fired.get(owned.name, 0) >= trigger.times:
        return None
    if not _concerns(tx, trigger, owned.source, subject, provoker, details):
        return None
    if trigger.stance and not _can_step_in(tx, owner, subject):
        return None
    chain = (*provoker.chain, owned.name)
    cause = Cause(owner, owned.source, None, chain, owned, subject, details.other, details.amount)
    cause.provoked_by = provoker.use
    if active:
        cause.power, cause.layers, cause.applier = active.power, active.layers, active.applier
    if details.before and trigger.on == "fell":
        cause.fallen = details.before.as_fallen()
    if trigger.when.tests and not holds(trigger.when, state, cause, owner):
        return None
    if trigger.unless.tests and holds(trigger.unless, state, cause, owner):
        return None

    targets = named(state, cause, trigger.whom)
    if trigger.narrows:
        targets = narrow(state, cause, targets, trigger.whose, trigger.pick, tx.rolls)
    if not targets:
        return None
    if trigger.chance < 100:
        purpose = owned.name if owned.name in (COUNTER, COVER) else "trigger"
        if not tx.rolls.chance(trigger.chance, purpose, owner, owned.source):
            return None
    tx.fired += 1
    if trigger.times:
        tx.count_firing(counted_on, owned.name)
    if trigger.stance:
        tx.enlist(owner)
    return Firing(owned, cause, targets)


def _concerns(
    tx: Transaction, trigger: Trigger, source: str, subject: Fighter, provoker: Cause, details: Details
) -> bool:
    """Whether this instance of the occasion is the sort that the trigger asks for."""
    if trigger.how and set(trigger.how).isdisjoint(details.how):
        return False
    if trigger.group and not tx.ruleset.effects[details.effect].is_in(trigger.group):
        return False
    if trigger.effect is not None:
        return details.effect == (source if trigger.effect == THIS_EFFECT else trigger.effect)
    if trigger.below is not None:
        return subject.life * 100 < subject.spec.life * trigger.below <= details.life_before * 100
    if trigger.every is not None:
        return trigger.every == details.period
    if trigger.by.tests:
        return provoker.use is not None and matches(trigger.by, provoker.use)
    return True


def _can_step_in(tx: Transaction, owner: Fighter, subject: Fighter) -> bool:
    """Whoever is performing the action can answer for themselves, but cannot leave it to help another."""
    performing = tx.action is not None and owner.number in tx.action.performers
    return owner.can_react(tx.state.clock) and not (performing and owner is not subject)
