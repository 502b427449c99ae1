"""What a skill costs and what it rolls, in words."""

from game.packs.translations import Words
from game.rules.resolve import damage
from game.rules.spec.moves import Skill
from game.world.party import Party
from game.world.run import Hero


def skill_costs(words: Words, skill: Skill) -> list[str]:
    counts = {"cost_points": skill.points, "cost_mana": skill.mana, "cooldown": skill.cooldown}
    return [words.say(f"tree.{key}", count=count) for key, count in counts.items() if count]


def skill_worth(words: Words, party: Party, hero: Hero, skill: Skill) -> str:
    """What it would roll in this hero's hands, before any defence."""
    lead = next((each for each in party.heroes if each.id in skill.partners[:1]), hero)
    fighter = party.fighter(lead)
    if skill.amount or (not skill.hurts and skill.kind != "heal"):
        return ""
    least, sides = damage.base_range(fighter, skill)
    least += damage.magic_bonus(fighter, skill)
    key = "tree.damage" if skill.hurts else "tree.healing"
    return words.say(key, least=least, most=least + sides - 1, count=skill.hits)
