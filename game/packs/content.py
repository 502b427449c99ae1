"""All the tables in content/, with packs laid over them."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, get_type_hints

from game.files.errors import BadInput
from game.packs.campaign import Campaign, Goal, Scene, Walking
from game.packs.encounters import Encounter, Levels, Party
from game.packs.looks import Look
from game.packs.spelling import did_you_mean
from game.packs.stair import Act, Stair, StairEvent, StairHero, StairLevel
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Difficulty


@dataclass(frozen=True, kw_only=True, slots=True)
class Content(Ruleset):
    """Each field is a top-level table, which any TOML file in a pack's content folder may add to."""

    parties: dict[str, Party]
    encounters: dict[str, Encounter]
    levels: Levels
    difficulties: dict[str, Difficulty]
    looks: dict[str, Look]
    campaign: Campaign
    walking: Walking
    goals: dict[str, Goal]
    scenes: dict[str, Scene]
    stair: Stair
    stair_acts: dict[str, Act]
    stair_heroes: dict[str, StairHero]
    stair_events: dict[str, StairEvent]
    stair_levels: dict[str, StairLevel]

    @property
    def tables(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in TABLES}

    @property
    def has_campaign(self) -> bool:
        return bool(self.campaign.first_floor)

    @property
    def has_stair(self) -> bool:
        return bool(self.stair_acts)

    def repertoires(self) -> dict[str, set[str]]:
        """The skills that each can come to know: at the start, by level, in a party, from its tree, or as a pair."""
        by_role: dict[str, list[str]] = defaultdict(list)
        by_fighter: dict[str, list[str]] = defaultdict(list)
        for name, skill in self.skills.items():
            if skill.role:
                by_role[skill.role].append(name)
            for partner in skill.partners:
                by_fighter[partner].append(name)
        for name, hero in self.stair_heroes.items():
            by_fighter[name] += [*hero.skills, *(skill for skill, weight in hero.pool.items() if weight)]
        for party in self.parties.values():
            for member in party.members:
                by_fighter[member.fighter] += member.skills
        return {
            name: {*spec.skills, *spec.learns, *by_fighter[name], *by_role[spec.role or ""]}
            for name, spec in self.fighters.items()
        }

    def encounter(self, name: str) -> Encounter:
        if name not in self.encounters:
            hint = did_you_mean(name, self.encounters) or " `foretold list` shows them all."
            raise BadInput(f'There is no encounter called "{name}".{hint}')
        return self.encounters[name]


TABLES = get_type_hints(Content, include_extras=True)
# The kinds of id that may come from any of several tables.
TABLES_OF_KIND = {"moves": ("commands", "skills", "items"), "goods": ("items", "gear")}
