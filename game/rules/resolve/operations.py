"""Carrying out operations, for moves and triggers alike. spec/operations.py says which fields each one takes."""

from collections.abc import Callable

from game.rules.resolve import damage, effect_operations, effects, free_moves, intent_operations, life
from game.rules.resolve.cause import Cause, Interruption
from game.rules.resolve.conditions import evaluate
from game.rules.resolve.targeting import named, narrow
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.triggers import Details, announce, is_heard
from game.rules.spec.bounds import MOST_AMOUNT, MOST_FIGHTERS
from game.rules.spec.operations import Operation
from game.rules.spec.setup import Participant
from game.rules.state.fighter import Fighter

# A handler is given the transaction, the operation, what is behind it, one target, and the amount for that target.
Handler = Callable[[Transaction, Operation, Cause, Fighter, int], None]


def run(tx: Transaction, operation: Operation, cause: Cause, targets: list[Fighter]) -> None:
    """Do an operation to these fighters, unless it names others."""
    state, kind = tx.state, operation.kind
    if operation.whom:
        targets = named(state, cause, operation.whom)
    if cause.chain and not tx.afford(len(targets)):
        return
    if operation.narrows:
        targets = narrow(state, cause, targets, operation.whose, operation.pick, tx.rolls)
    for target in targets[:1] if kind.once else targets:
        if not (target.standing or kind.on_the_fallen):
            continue
        # `apply` rolls its own chance, once it knows that the effect could take hold.
        if (
            operation.chance == 100
            or operation.do == "apply"
            or tx.rolls.chance(operation.chance, "operation", target, cause.name)
        ):
            HANDLERS[operation.do](tx, operation, cause, target, _amount(tx, operation, cause, target))


def _amount(tx: Transaction, operation: Operation, cause: Cause, target: Fighter) -> int:
    amount = operation.flat + operation.per_power * cause.power + operation.per_layer * cause.layers
    if operation.amount:
        value = evaluate(operation.amount, tx.state, cause, target)
        if isinstance(operation.amount.written, str):
            tx.rolls.trace("formula", target, value, why=operation.amount.written)
        amount += value
    return amount if amount < MOST_AMOUNT else MOST_AMOUNT


def _damage(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    takes = target.takes(operation.damage_type) if operation.damage_type else 100
    amount = max(0, amount) * abs(takes) // 100
    if takes < 0:
        amount = -amount
    elif amount and is_heard(tx, "would_take", target):
        amount = life.changed(tx, "would_take", target, cause, Details(cause.user, amount), target)
    if takes < 0 or amount < 0:
        life.heal(tx, cause, target, -amount, cause.name)
        return
    entry = life.hurt(tx, cause, target, life.survivable(tx, cause, target, amount), "harm", cause.name)
    if cause.trigger and cause.trigger.from_effect and tx.ruleset.effects[cause.name].bleeds:
        tx.spill_blood(target, -entry.life)


def _heal(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    if target.life < target.spec.life or is_heard(tx, "would_heal", target):
        life.heal(tx, cause, target, max(0, amount), cause.name)


def _revive(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    if target.will_be_dead:
        life.revive(tx, cause, target, amount)


def _barrier(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    tx.raise_barrier(target, damage.warded(target, max(0, amount)))


def _mana(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    tx.change_mana(target, amount)


def _points(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    before = target.points
    tx.set_points(target, 0 if target.stunned else before + amount)
    tx.post(target, "points", amount=target.points - before)
    if target.points > before:
        tx.prompt(target)


def _apply(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    name = operation.effect or ""
    effects.apply(tx, cause, target, name, max(0, amount), operation.turns, operation.layers, operation.chance)


def _guard(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    whole_gauge = (target.gauge.size + target.pace - 1) // target.pace
    tx.guard(target, whole_gauge, damage.warded(target, target.shield_size) if target.shield_size else 0)


def _row(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    row = operation.row or ("back" if target.row == "front" else "front")
    if row != target.row:
        tx.move_to_row(target, row)
        announce(tx, "moved", target, cause, cause.user)


def _summon(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    """A full field, or a summoner with `most_summons` standing, calls in vain. An encounter's waves have none."""
    state, name = tx.state, operation.fighter or ""
    spec = tx.ruleset.fighters.get(name)
    if spec is None:
        return
    summoner = None if cause.trigger and cause.trigger.of_encounter else cause.user.number
    side = target.side if summoner is None else cause.user.side
    room = MOST_FIGHTERS - len(state.roster.fighters)
    if summoner is not None:
        room = min(room, target.tuning.most_summons - len(named(state, cause, "summons")))
    wanted = amount if operation.amount or operation.flat else max(1, amount)
    if wanted > 0 and room <= 0:
        tx.post(cause.user, "resist", thing="summon")
    for _ in range(min(wanted, room)):
        scaled = state.setup.difficulty.scale(spec) if side == "enemy" else spec
        automatic = side == "party" or not state.setup.enemies_take_orders
        called = Participant(name, scaled, row=operation.row)
        newcomer = Fighter(tx.ruleset, called, len(state.roster.fighters), side, automatic, summoner)
        tx.join(newcomer)
        tx.post(newcomer, "summoned")
        announce(tx, "battle_start", newcomer, cause)


def _dismiss(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    if not target.is_hero:
        tx.end_intent(target, "death", tx.dismiss(target))


def _sprite(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    tx.change_sprite(target, operation.sprite or target.sprite)


def _tactics(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    tx.change_tactics(target, operation.tactics or target.tactics)


def _phase(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    tx.enter_phase(target, operation.sprite)


def _steal(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    bag, ruleset = tx.state.bag, tx.ruleset
    if target.side == "party":
        on_offer = [goods for goods in bag.counts if goods in ruleset.items]
    else:  # Summons carry nothing, or a summoner would be a shop.
        on_offer = [loot.goods for loot in target.spec.loot[:1] if target.summoner is None and bag.has_room(loot.goods)]
    if on_offer and not target.robbed and target.side != cause.user.side:
        tx.rob(target, on_offer[0])
    else:
        tx.post(target, "steal")


def _count(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    if operation.counter and operation.counter in tx.ruleset.counters:
        tx.change_count(target, operation.counter, amount)


def _flee(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    allowed = cause.user.side == "party" and tx.state.setup.can_flee
    escapes = allowed and tx.rolls.chance(flee_chance(cause.user, tx.state.roster.enemies), "flee", cause.user)
    tx.post(cause.user, "flee", amount=int(escapes))
    if escapes:
        tx.give_verdict("fled")


def flee_chance(runner: Fighter, foes: list[Fighter]) -> int:
    tuning = runner.tuning
    lead = runner.stats["agility"] - max((foe.stats["agility"] for foe in foes if foe.life), default=0)
    return max(tuning.flee_least, min(tuning.flee_most, tuning.flee_chance + tuning.flee_per_agility * lead))


def _end(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    tx.give_verdict(operation.outcome)


def _interrupt(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    """It plays steps of its own, which only the commit can insert."""
    tx.interruptions.append(Interruption(operation, cause, target))


HANDLERS: dict[str, Handler] = {
    "damage": _damage,
    "heal": _heal,
    "revive": _revive,
    "barrier": _barrier,
    "mana": _mana,
    "points": _points,
    "apply": _apply,
    "cure": effect_operations.cure,
    "shed": effect_operations.shed,
    "pass": effect_operations.pass_on,
    "take": effect_operations.take,
    "guard": _guard,
    "use": _interrupt,
    "use_item": _interrupt,
    "repeat": _interrupt,
    "learn": free_moves.learn,
    "cancel": intent_operations.cancel,
    "delay": intent_operations.delay,
    "hasten": intent_operations.hasten,
    "challenge": intent_operations.challenge,
    "misdirect": intent_operations.misdirect,
    "redirect": _interrupt,
    "row": _row,
    "summon": _summon,
    "dismiss": _dismiss,
    "sprite": _sprite,
    "tactics": _tactics,
    "phase": _phase,
    "steal": _steal,
    "count": _count,
    "say": _interrupt,
    "flee": _flee,
    "end": _end,
}
