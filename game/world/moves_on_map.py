"""Using items and healing skills between battles, by the same rules as in one."""

from collections.abc import Sequence

from game.rules import effects, hit
from game.rules.dice import SeededDice
from game.rules.spec.moves import Move, Skill
from game.world.inventory import Inventory
from game.world.party import Party, copy_condition
from game.world.run import Hero
from game.world.step_effects import NonLethalChanges


def works_on_the_map(move: Move) -> bool:
    """Whether it is meant for friends, and so has somebody to reach."""
    return move.target in ("self", "ally", "allies", "fallen") and not move.hurts


def would_help(party: Party, move: Move, hero: Hero) -> bool:
    """Whether using it on this hero would be anything but a waste."""
    kind = party.kind(hero)
    if not works_on_the_map(move) or (hero.life == 0) != (move.kind == "revive"):
        return False
    operations = [each for applied in move.effects for each in party.content.effects[applied.effect].on_turn]
    heals = move.kind in ("heal", "revive") or any(each.do == "heal" for each in operations)
    cures = any(active.effect in move.cures for active in hero.effects)
    restores = move.restores > 0 and hero.mana < kind.mana
    return cures or restores or (heals and hero.life < kind.life)


def use_item(party: Party, name: str, target: Hero) -> bool:
    """A hero who is standing takes the item themselves. One who has fallen is given it by the first who has not."""
    user = next((hero for hero in (target, *party.heroes) if hero.life), target)
    used = name in party.run.bag and _use_if_it_helps(party, user, target, party.content.items[name])
    if used:
        Inventory(party).take_out(name)
    return used


def cast(party: Party, caster: Hero, name: str, target: Hero) -> bool:
    skill = party.content.skills[name]
    return caster.life > 0 and caster.mana >= skill.mana and _use_if_it_helps(party, caster, target, skill)


def _use_if_it_helps(party: Party, user: Hero, target: Hero, move: Move) -> bool:
    if move.target == "self" and target is not user:
        return False
    targets = party.heroes if move.target == "allies" else [target]
    if not any(would_help(party, move, hero) for hero in targets):
        return False
    apply_move(party, user, targets, move)
    return True


def apply_move(party: Party, user: Hero, targets: Sequence[Hero], move: Move) -> None:
    """Hand a move to the rules, with one fighter for each hero, and keep what it does to them all."""
    fighters = {id(hero): party.fighter(hero) for hero in party.heroes}
    actor = fighters[id(user)]
    dice = SeededDice(f"{party.run.seed} care {party.run.statistics.steps} {user.mana}")
    changes = NonLethalChanges(party.content, dice)
    if isinstance(move, Skill):
        actor.mana -= move.mana
    for _ in range(move.hits):
        for target in targets:
            hit.strike(changes, actor, fighters[id(target)], move, ())
    for applied in move.own_effects:
        effects.apply(changes, actor, applied)
    for hero in party.heroes:
        copy_condition(hero, fighters[id(hero)])
