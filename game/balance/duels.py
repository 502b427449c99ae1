"""Every hero class against every enemy, one on one."""

from collections.abc import Iterable
from dataclasses import replace

from game.packs.content import Content
from game.packs.encounters import Member
from game.packs.setups import build_setup, hero
from game.rules.spec.setup import Participant, Setup


def duels(content: Content, encounters: Iterable[str], difficulty: str) -> list[Setup]:
    """Each enemy is met as in the first encounter that has it: by heroes of that level and gear, with an empty bag."""
    heroes = [name for name, kind in content.fighters.items() if kind.role]
    setups: dict[tuple[str, str], Setup] = {}
    for name in encounters:
        encounter, fight = content.encounter(name), build_setup(content, name, 0, difficulty)
        tuned = {member.id: member for member in fight.party}
        for enemy in fight.enemies:
            for one in dict.fromkeys([*tuned, *heroes]):
                entrant = tuned.get(one) or Participant(one, hero(content, Member(fighter=one), encounter.level, [one]))
                setups.setdefault((one, enemy.id), replace(fight, party=(entrant,), enemies=(enemy,), bag={}))
    return list(setups.values())
