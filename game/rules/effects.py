"""How an effect takes hold, acts on each turn, and ends. Battles and floors both use these."""

from game.rules.changes import Changes
from game.rules.fighter import Bearing, Fighter
from game.rules.spec.bounds import MOST_BULK, MOST_EFFECTS
from game.rules.spec.effects import Deed, EffectApplication


def apply(changes: Changes, target: Fighter, dose: EffectApplication) -> None:
    effect = changes.ruleset.effects.get(dose.effect)
    if effect is None or target.will_be_dead:
        return
    if dose.effect in target.kind.immune:
        if dose.chance == 100:  # Announcing every long shot that could never work would flood the crawl.
            changes.post(target, "immune", thing=dose.effect)
        return
    bearing = target.effects.get(dose.effect)
    if (bearing and effect.repeat == "ignore") or (effect.stuns and target.steadied):
        return
    if changes.bulk > MOST_BULK or (not bearing and len(target.effects) >= MOST_EFFECTS):
        return
    if not changes.chance(dose.chance, "effect", target, dose.effect):
        return

    turns = dose.turns or effect.turns
    if bearing:
        bearing.turns = max(bearing.turns, turns)
        bearing.power = max(bearing.power, dose.power)
        if effect.repeat == "stack":
            bearing.layers = min(effect.most_layers, bearing.layers + dose.layers)
        changes.post(target, "effect", thing=dose.effect)
        return

    bearing = target.effects[dose.effect] = Bearing(effect, dose.power, turns, min(effect.most_layers, dose.layers))
    changes.post(target, "effect", amount=bearing.layers, thing=dose.effect)
    if effect.stuns:
        target.stunned = target.steadied = True
        target.points = 0
        changes.interrupt(target, "stun")
    _do(changes, target, dose.effect, bearing, effect.on_start)


def cure(changes: Changes, target: Fighter, name: str) -> None:
    if name in target.effects:
        _remove(target, name)
        changes.post(target, "cured", thing=name)


def begin_turn(changes: Changes, fighter: Fighter) -> None:
    """All that happens to a fighter as their turn in a battle comes."""
    if fighter.stunned:
        changes.post(fighter, "dazed")
    if fighter.broken:
        fighter.broken = False
        fighter.poise = fighter.kind.poise
    take_turn(changes, fighter)
    changes.post(fighter, "status")


def take_turn(changes: Changes, bearer: Fighter) -> None:
    """Each effect acts, oldest first, and then its count drops."""
    for name, bearing in list(bearer.effects.items()):
        if bearer.effects.get(name) is not bearing:  # An older effect has just cured it, or killed the bearer.
            continue
        effect = bearing.effect
        _do(changes, bearer, name, bearing, effect.on_turn)
        if effect.lasting or bearer.effects.get(name) is not bearing:
            continue
        bearing.turns -= 1
        if bearing.turns == 0:
            _remove(bearer, name)
            changes.post(bearer, "expired", thing=name)
            _do(changes, bearer, name, bearing, effect.on_end)


def _remove(bearer: Fighter, name: str) -> None:
    del bearer.effects[name]
    bearer.stunned = any(bearing.effect.stuns for bearing in bearer.effects.values())


def _do(changes: Changes, bearer: Fighter, name: str, bearing: Bearing, deeds: tuple[Deed, ...]) -> None:
    for deed in deeds:
        if bearer.will_be_dead:
            return
        amount = deed.amount(bearing.power, bearing.layers)
        match deed.do:
            case "damage":
                entry = changes.hurt(bearer, amount, "harm", name)
                entry.cause = name
                if bearing.effect.bleeds:
                    bearer.blood_spilled -= entry.life
            case "heal" if bearer.life < bearer.kind.life:
                changes.heal(bearer, amount, name)
            case "barrier":
                changes.raise_barrier(bearer, amount)
            case "mana":
                changes.restore_mana(bearer, amount)
            case "apply" if deed.effect:
                apply(changes, bearer, EffectApplication(effect=deed.effect, power=amount))
            case "cure" if deed.effect:
                cure(changes, bearer, deed.effect)
