"""Using items and healing skills between battles, by the same rules as in one."""

from game.rules import hit
from game.rules.changes import Changes
from game.rules.dice import SeededDice
from game.rules.spec.moves import Move
from game.world.goods import Belongings
from game.world.party import Party, keep
from game.world.run import Hero


def works_on_the_map(move: Move) -> bool:
    """Whether it is meant for friends, and so has somebody to reach."""
    return move.target in ("ally", "allies", "fallen") and not move.hurts


def would_help(party: Party, move: Move, hero: Hero) -> bool:
    """Whether using it on this hero would be anything but a waste."""
    kind = party.kind(hero)
    if not works_on_the_map(move) or (hero.life == 0) != (move.kind == "revive"):
        return False
    deeds = [deed for dose in move.effects for deed in party.content.effects[dose.effect].on_turn]
    heals = move.kind in ("heal", "revive") or any(deed.do == "heal" for deed in deeds)
    cures = any(dose.effect in move.cures for dose in hero.effects)
    return cures or (heals and hero.life < kind.life) or (move.restores > 0 and hero.mana < kind.mana)


def use_item(party: Party, name: str, target: Hero) -> bool:
    used = name in party.run.bag and _perform(party, party.content.items[name], target, target)
    if used:
        Belongings(party).take_out(name)
    return used


def cast(party: Party, caster: Hero, name: str, target: Hero) -> bool:
    skill = party.content.skills[name]
    used = caster.life > 0 and caster.mana >= skill.mana and _perform(party, skill, caster, target)
    if used:
        caster.mana -= skill.mana
    return used


def _perform(party: Party, move: Move, user: Hero, target: Hero) -> bool:
    reached = party.heroes if move.target == "allies" else [target]
    if not any(would_help(party, move, hero) for hero in reached):
        return False
    changes = Changes(party.content, SeededDice(f"{party.run.seed} care {party.run.figures.steps} {user.mana}"))
    for hero in reached:
        fighter = party.fighter(hero)
        for _ in range(move.hits):
            hit.strike(changes, party.fighter(user), fighter, move, ())
        keep(hero, fighter)
    return True
