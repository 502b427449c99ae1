"""From an encounter's name to the setup of its battle."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from game.packs.content import Content
from game.packs.encounters import Member
from game.packs.skill_trees import learning_order
from game.rules.spec.bounds import MOST_AMOUNT
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.setup import Participant, Setup


def build_setup(content: Content, name: str, seed: int, difficulty: str = "normal") -> Setup:
    """An encounter with the party that it is tuned for. The campaign replaces the party, the bag and the opening."""
    encounter = content.encounter(name)
    party = content.parties[encounter.party]
    company = [member.fighter for member in party.members]
    members = [_trained(content, member, encounter.level, party.spends_points) for member in party.members]
    scale = content.difficulties[difficulty]
    return Setup(
        seed=seed,
        party=tuple(_entering(member, hero(content, member, encounter.level, company)) for member in members),
        enemies=tuple(
            Participant(enemy, scale.scale(content.fighters[enemy]), row="back" if enemy in encounter.back else None)
            for enemy in encounter.enemies
        ),
        guests=tuple(Participant(guest, content.fighters[guest]) for guest in encounter.guests),
        triggers=encounter.triggers,
        difficulty=scale,
        objective=encounter.objective or "",
        bag=dict(party.bag),
        opening=encounter.opening,
        can_flee=encounter.can_flee,
        encounter=name,
        arena=encounter.arena,
        formation=encounter.formation,
        music=encounter.music,
    )


def hero(content: Content, member: Member, level: int, company: Sequence[str]) -> FighterSpec:
    """A hero at a level, with their gear, the skills they have learnt, and the dual techs open to their company."""
    kind = content.fighters[member.fighter]
    grown = {stat: min(getattr(kind, stat) + gain * (level - 1), MOST_AMOUNT) for stat, gain in kind.growth.items()}
    by_level = [name for name, needed in kind.learns.items() if level >= needed]
    techs = _techs(content, member.fighter, level, company)
    return replace(
        kind,
        skills=tuple(dict.fromkeys((*kind.skills, *member.skills, *by_level, *techs))),
        learns={},
        level=level,
        weapon=member.weapon or kind.weapon,
        shield=member.shield or kind.shield,
        armour=member.armour or kind.armour,
        accessory=member.accessory or kind.accessory,
        row=member.row or kind.row,
        **grown,  # type: ignore[arg-type]
    )


def _trained(content: Content, member: Member, level: int, spends_points: bool) -> Member:
    points = content.levels.points(level)
    skills = member.skills[:points]
    if spends_points:
        known = hero(content, replace(member, skills=skills), level, []).skills
        skills += tuple(islice(learning_order(content, member.fighter, known), points - len(skills)))
    return replace(member, skills=skills)


def _entering(member: Member, spec: FighterSpec) -> Participant:
    life = None if member.life_percent == 100 else max(1, spec.life * member.life_percent // 100)
    mana = None if member.mana_percent == 100 else spec.mana * member.mana_percent // 100
    return Participant(member.fighter, spec, life, mana)


def _techs(content: Content, fighter: str, level: int, company: Sequence[str]) -> Iterable[str]:
    for name, skill in content.skills.items():
        if fighter in skill.partners and level >= skill.level and all(partner in company for partner in skill.partners):
            yield name
