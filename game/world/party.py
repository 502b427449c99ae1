"""The heroes between battles: their level, their stats, and what they can learn."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from game.packs import skill_trees
from game.packs.content import Content
from game.packs.encounters import Member
from game.packs.setups import hero as grown
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.moves import GEAR_SLOTS, Skill
from game.rules.spec.setup import Participant
from game.rules.state.fighter import Fighter
from game.world.run import Condition, Hero, Run
from game.world.save_format import MOST_COUNT

SkillState = Literal["known", "open", "no_points", "locked"]


def new_hero(content: Content, name: str, learnt: Iterable[str] = ()) -> Hero:
    spec = content.fighters[name]
    worn: dict[str, Any] = {slot: getattr(spec, slot) for slot in GEAR_SLOTS}
    return Hero(id=name, life=spec.life, mana=spec.mana, learnt=list(learnt), **worn)


def new_run(content: Content, seed: int) -> Run:
    campaign = content.campaign
    heroes = [new_hero(content, name) for name in campaign.heroes]
    bag = {goods: count for goods, count in campaign.bag.items() if count}
    return Run(seed=seed, heroes=heroes, floor=campaign.first_floor, gold=campaign.gold, bag=bag)


def participant(name: str, spec: FighterSpec, condition: Condition, phase: int = 0) -> Participant:
    return Participant(name, spec, condition.life, condition.mana, condition.effects, phase=phase)


def copy_condition(condition: Condition, fighter: Fighter) -> None:
    """Write down how a fighter now stands."""
    condition.life, condition.mana, condition.effects = fighter.life, fighter.mana, fighter.carried_effects()


class Party:
    def __init__(self, content: Content, run: Run) -> None:
        self.content = content
        self.run = run
        self.heroes = run.heroes
        self._specs: dict[tuple[object, ...], FighterSpec] = {}

    @property
    def level(self) -> int:
        """Experience is shared, so that nobody is left behind for having fallen."""
        return self.content.levels.level(self.run.experience)

    @property
    def is_whole(self) -> bool:
        """Whether a rest would change nothing."""
        specs = ((hero, self.spec(hero)) for hero in self.heroes)
        return all((hero.life, hero.mana) == (spec.life, spec.mana) and not hero.effects for hero, spec in specs)

    @property
    def life_share(self) -> float:
        return sum(hero.life for hero in self.heroes) / sum(self.spec(hero).life for hero in self.heroes)

    def spec(self, hero: Hero, level: int | None = None) -> FighterSpec:
        level, worn = level or self.level, {slot: getattr(hero, slot) for slot in GEAR_SLOTS}
        key = (hero.id, level, hero.row, tuple(hero.learnt), *worn.values())
        if key not in self._specs:  # Every step asks, and building one is most of what a step costs.
            member = Member(fighter=hero.id, skills=tuple(hero.learnt), row=hero.row)
            self._specs[key] = replace(grown(self.content, member, level, [each.id for each in self.heroes]), **worn)
        return self._specs[key]

    def participant(self, hero: Hero) -> Participant:
        return participant(hero.id, self.spec(hero), hero)

    def fighter(self, hero: Hero) -> Fighter:
        """The hero as the rules see them. Changes to it last only if they are kept."""
        return Fighter(self.content, self.participant(hero))

    def change_row(self, hero: Hero) -> None:
        hero.row = "back" if self.spec(hero).row == "front" else "front"

    def restore(self) -> None:
        for hero in self.heroes:
            spec = self.spec(hero)
            hero.life, hero.mana, hero.effects = spec.life, spec.mana, ()

    def gain(self, experience: int) -> None:
        """A new level gives those who stand the life and mana that it adds, and heals no wound."""
        level = self.level
        self.run.experience = min(self.run.experience + experience, MOST_COUNT)
        for hero in self.heroes:
            if hero.life:
                before, after = self.spec(hero, level), self.spec(hero)
                hero.life += after.life - before.life
                hero.mana += after.mana - before.mana

    def tree(self, hero: Hero) -> dict[str, Skill]:
        return skill_trees.tree_of(self.content, hero.id)

    def techs(self, hero: Hero) -> dict[str, Skill]:
        """The dual techs that the hero has a part in, now or at a later level."""
        company = {each.id for each in self.heroes}
        skills = self.content.skills.items()
        return {name: skill for name, skill in skills if hero.id in skill.partners and company >= set(skill.partners)}

    def other_skills(self, hero: Hero) -> list[str]:
        """Those that the hero starts with or has from gear, and that come by no tree, level or partner."""
        placed = {*self.tree(hero), *self.content.fighters[hero.id].learns, *self.techs(hero)}
        return [
            name for name in dict.fromkeys((*self.spec(hero).skills, *self.gear_skills(hero))) if name not in placed
        ]

    def gear_skills(self, hero: Hero) -> list[str]:
        worn = filter(None, (getattr(hero, slot) for slot in GEAR_SLOTS))
        return [name for gear in worn for name in self.content.gear[gear].skills]

    def points(self, hero: Hero, level: int | None = None) -> int:
        """Skill points that the hero could spend, now or at some level. They have none with nothing left to learn."""
        unknown = self.tree(hero).keys() - self.spec(hero).skills
        return max(0, min(self.content.levels.points(level or self.level) - len(hero.learnt), len(unknown)))

    def skill_state(self, hero: Hero, name: str) -> SkillState:
        known, tree = self.spec(hero).skills, self.tree(hero)
        if name in known:
            return "known"
        if name not in tree:
            return "known" if name in self.gear_skills(hero) else "locked"
        if not skill_trees.is_open(tree, name, known):
            return "locked"
        return "open" if self.points(hero) else "no_points"

    def leading_to(self, hero: Hero, name: str) -> list[str]:
        return skill_trees.leading_to(self.tree(hero), self.content.skills[name])

    def can_forget(self, hero: Hero, name: str) -> bool:
        """A branch is unlearnt from its tip."""
        return name in hero.learnt and not any(name in self.leading_to(hero, other) for other in hero.learnt)

    def forget(self, hero: Hero, name: str) -> None:
        hero.learnt.remove(name)

    def learn(self, hero: Hero, name: str) -> bool:
        can = self.skill_state(hero, name) == "open"
        if can:
            hero.learnt.append(name)
        return can
