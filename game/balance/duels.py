"""Every hero class against every enemy, one on one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.packs.content import Content
from game.packs.encounters import Member
from game.packs.setups import build_setup, hero
from game.rules.spec.setup import Participant, Setup


@dataclass(frozen=True)
class Meeting:
    """Where an enemy's duels are fought: by heroes of this level, with the gear and skills of this encounter."""

    enemy: str
    encounter: str
    level: int


def first_meetings(content: Content, encounters: Iterable[str]) -> list[Meeting]:
    """The enemies of these encounters. Each is met as in the first of all that has it, whichever were named."""
    enemies = dict.fromkeys(enemy for name in encounters for enemy in content.encounter(name).enemies)
    first = _first_encounters(content)
    return [Meeting(enemy, first[enemy], content.encounters[first[enemy]].level) for enemy in enemies]


def same_meetings(other: Content, meetings: Iterable[Meeting]) -> list[Meeting]:
    """Those that other content can stage too, at the same levels, so that the two can be compared."""
    first = _first_encounters(other)
    return [
        meeting if meeting.encounter in other.encounters else replace(meeting, encounter=first[meeting.enemy])
        for meeting in meetings
        if meeting.enemy in first
    ]


def duels(content: Content, meeting: Meeting, difficulty: str) -> list[Setup]:
    """The enemy against each hero class, unhurt and with an empty bag."""
    alone = replace(
        content.encounters[meeting.encounter],
        enemies=(meeting.enemy,),
        level=meeting.level,
        back=(),
        guests=(),
        triggers=(),
    )
    fight = build_setup(replace(content, encounters={meeting.encounter: alone}), meeting.encounter, 0, difficulty)
    heroes = {member.id: replace(member, life=None, mana=None) for member in fight.party}
    for name, spec in content.fighters.items():
        if spec.role and name not in heroes:
            heroes[name] = Participant(name, hero(content, Member(fighter=name), meeting.level, [name]))
    return [replace(fight, party=(one,), bag={}) for one in heroes.values()]


def _first_encounters(content: Content) -> dict[str, str]:
    first: dict[str, str] = {}
    for name, encounter in content.encounters.items():
        for enemy in encounter.enemies:
            first.setdefault(enemy, name)
    return first
