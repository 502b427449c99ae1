"""The tower's party, with relics, upgrades and the Stair's way of growing. The tower's pages can show it."""

from dataclasses import fields, replace
from math import ceil

from game.packs.content import Content
from game.rules.spec.bounds import MOST_RELICS
from game.rules.spec.moves import Skill
from game.rules.spec.relics import Perks
from game.rules.spec.setup import Participant
from game.stair.act_map import act_after
from game.stair.levels import rules_in_force
from game.stair.state import StairState
from game.world.party import Party, SkillState
from game.world.run import Hero


class StairParty(Party):
    """Its `content` has the run's upgrades in place of their skills."""

    def __init__(self, content: Content, state: StairState) -> None:
        super().__init__(content.upgraded(state.upgraded), state.run)
        self.state = state

    @property
    def perks(self) -> Perks:
        parts = [self.content.stair.perks]
        parts += [rule.perks for rule in rules_in_force(self.content, self.state.level).values()]
        parts += [self.content.relics[name].perks for name in self.state.relics]
        return Perks(**{perk.name: max(0, sum(getattr(part, perk.name) for part in parts)) for perk in fields(Perks)})

    @property
    def rewinds(self) -> int:
        return max(0, self.perks.rewinds - self.state.rewinds_spent)

    def hero(self, name: str) -> Hero:
        return next(hero for hero in self.heroes if hero.id == name)

    def can_hold(self, hero: Hero, relic: str) -> bool:
        holders = self.content.relics[relic].heroes
        return not holders or hero.id in holders

    def participant(self, hero: Hero) -> Participant:
        relics = tuple(name for name in self.state.relics if self.can_hold(hero, name))
        return replace(super().participant(hero), relics=relics)

    def take_relic(self, name: str) -> bool:
        new = name not in self.state.relics and len(self.state.relics) < MOST_RELICS
        if new:
            self.state.relics.append(name)
        return new

    def upgrade(self, skill: str) -> None:
        self.state.upgraded.append(skill)
        self.content = self.content.upgraded([skill])

    def recover(self, life: int, mana: int) -> None:
        """By percentages of the most that each hero has. A loss fells nobody."""
        for hero in self.heroes:
            spec = self.spec(hero)
            hero.life = max(1, min(spec.life, hero.life + spec.life * life // 100))
            hero.mana = max(0, min(spec.mana, hero.mana + spec.mana * mana // 100))

    def grow_to(self, level: int) -> None:
        needed = (0, *self.content.levels.experience)[:level][-1]
        self.gain(max(0, needed - self.run.experience))

    def grow_for_next_room(self) -> None:
        acts, here = self.content.stair_acts, self.state.map.act
        climbed, rows = len(self.state.path), len(self.state.map.rows)
        if climbed == rows and (following := act_after(self.content, here)):
            self.grow_to(acts[following].first_level)
        else:
            # Rounded up, since levels come only with victories and the last rooms before a boss hold none.
            first, last = acts[here].first_level, acts[here].boss_level
            self.grow_to(first + ceil((last - first) * max(0, climbed - 1) / max(1, rows - 2)))

    # Skills are found on the way, so there is no tree to spend points on.

    def tree(self, hero: Hero) -> dict[str, Skill]:
        skills = self.content.skills
        return {name: skills[name] for name in self.spec(hero).skills if not skills[name].partners}

    def points(self, hero: Hero, level: int | None = None) -> int:
        return 0

    def skill_state(self, hero: Hero, name: str) -> SkillState:
        return "known" if name in (*self.spec(hero).skills, *self.gear_skills(hero)) else "locked"

    def can_forget(self, hero: Hero, name: str) -> bool:
        return False
