"""Things that need something elsewhere in the content, which is not there: a rule for a skill, a use for a counter."""

from collections import defaultdict

from game.audit.parts import Findings, Parts
from game.audit.unread_fields import unread
from game.packs.content import Content
from game.packs.spelling import NameIndex, did_you_mean
from game.rules.spec.conditions import Condition, MoveFilter
from game.rules.spec.effects import BUILT_IN_GROUPS
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.formulas import Formula
from game.rules.spec.moves import Move, Skill
from game.rules.spec.operations import Operation
from game.rules.spec.setup import Difficulty
from game.rules.spec.tactics import FORESIGHT_TESTS, Rule, TacticsCondition
from game.rules.spec.traits import Traits
from game.rules.spec.triggers import Trigger


def loose_ends(content: Content, parts: Parts) -> Findings:
    cast = _Cast(content, parts)
    yield from _counters(content, parts)
    yield from _tags(parts)
    yield from _groups(content, parts)
    yield from _counted(content, parts)
    yield from _shared_names(content)
    yield from _unused_skills(content, parts, cast)
    yield from _free_skills(content, parts)
    yield from _heroes_only(content, parts, cast)
    yield from _loot(content, parts)


class _Cast:
    """Who plays which part. A fighter can have several, or none."""

    def __init__(self, content: Content, parts: Parts) -> None:
        self.heroes = {member.fighter for party in content.parties.values() for member in party.members}
        self.heroes |= {name for name, fighter in content.fighters.items() if fighter.role}
        self.enemies = {enemy for encounter in content.encounters.values() for enemy in encounter.enemies}
        self.helpers = {guest for encounter in content.encounters.values() for guest in encounter.guests}
        self.helpers |= _named(parts, "fighter")
        self.automatic = (self.enemies | self.helpers) - self.heroes
        # Tactics that anybody might come to follow.
        self.lent = _named(parts, "tactics")
        self.forced = {part.value.forced_tactics for part in parts.of(Traits) if part.value.forced_tactics}


def _named(parts: Parts, field: str) -> set[str]:
    """All that operations give for this field."""
    return {name for part in parts.of(Operation) if (name := getattr(part.value, field))}


def _counters(content: Content, parts: Parts) -> Findings:
    counted = _named(parts, "counter")
    read = {name[2] for part in parts.of(Formula) for name in part.value.names() if name[1:2] == ("count",)}
    for skill_name, skill in content.skills.items():
        read.update(skill.spends)
        for name, cost in skill.spends.items():
            if cost > (most := content.counters[name].most):
                yield (
                    ("skills", skill_name, "spends", name),
                    f"It can never be paid, as the counter's `most` is {most}.",
                )
    for name in content.counters:
        if name not in counted:
            advice = f'Give a trigger or a move {{ do = "count", counter = "{name}", amount = 1 }}.'
            yield ("counters", name), f"Nothing counts it, so it stays at 0. {advice}"
        elif name not in read:
            advice = f"Give a skill spends = {{ {name} = ... }}, or use user.count.{name} in a formula."
            yield ("counters", name), f"Nothing spends or reads it. {advice}"


def _tags(parts: Parts) -> Findings:
    granted = [part.value.tags for part in parts.of(Traits)] + [part.value.tags for part in parts.of(Difficulty)]
    of_fighters = NameIndex(tag for tags in granted for tag in tags)
    of_moves = NameIndex(tag for part in parts.of(Move) for tag in part.value.tags)
    asked = [((*part.key, "tag"), part.value.tag, of_moves, "move") for part in parts.of(MoveFilter)]
    for part in parts.of(Condition):
        for name in ("tag", "not_tag"):
            asked.append(((*part.key, name), getattr(part.value, name), of_fighters, "fighter, gear or effect"))
    for key, tag, known, bearers in asked:
        if tag is not None and tag not in known:
            yield key, f'No {bearers} has the tag "{tag}".{did_you_mean(tag, known) or " Add it to the `tags` of one."}'


def _groups(content: Content, parts: Parts) -> Findings:
    known = NameIndex([*BUILT_IN_GROUPS, *(tag for effect in content.effects.values() for tag in effect.tags)])
    for kind in (Operation, Trigger):
        for part in parts.of(kind):
            if (group := vars(part.value)["group"]) is not None and group not in known:
                advice = did_you_mean(group, known) or ' Add it to the `tags` of one, or write "harmful" or "helpful".'
                yield (*part.key, "group"), f'No effect has the tag "{group}".{advice}'


def _counted(content: Content, parts: Parts) -> Findings:
    tags = [tag for part in parts.of(Traits) for tag in part.value.tags]
    known = NameIndex([*content.effects, *content.fighters, *tags])
    for part in parts.of(Formula):
        for name in sorted(part.value.names()):
            if len(name) == 3 and name[1] in ("has", "allies", "foes") and name[2] not in known:
                yield part.key, f'There is no effect, tag or fighter "{name[2]}".{did_you_mean(name[2], known)}'


def _shared_names(content: Content) -> Findings:
    """All ids share one table of names. That suits a skill and the effect that it gives, but never a fighter."""
    for table in ("skills", "items", "gear", "effects", "counters", "damage_types", "relics", "commands"):
        for name in sorted(content.fighters.keys() & getattr(content, table).keys()):
            yield ("fighters", name), f"{table}.{name} has the same id, and the two would share one name. Change one."


def _unused_skills(content: Content, parts: Parts, cast: _Cast) -> Findings:
    chosen = {name: {rule.skill for rule in tactics.rules} for name, tactics in content.tactics.items()}
    elsewhere = _named(parts, "skill").union(*(chosen[name] for name in cast.lent | cast.forced))
    for name in sorted(cast.automatic):
        fighter = content.fighters[name]
        for index, skill_name in enumerate(fighter.skills):
            key, skill = ("fighters", name, "skills", index), content.skills[skill_name]
            if skill_name in chosen[fighter.tactics]:
                for cost, most in (("mana", fighter.mana), ("points", fighter.points)):
                    if (price := getattr(skill, cost)) > most:
                        yield key, f'It can never pay for "{skill_name}". Give the fighter {cost} = {price} or more.'
            elif skill_name not in elsewhere and skill_name != fighter.on_death and not skill.partners:
                rules = f'rules = [{{ skill = "{skill_name}" }}, {{ command = "attack" }}]'
                advice = f'Give it tactics = "{name}" and, under [tactics.{name}], {rules}.'
                if fighter.tactics != FighterSpec.tactics:
                    advice = f'Add {{ skill = "{skill_name}" }} to their rules.'
                yield key, f'Its tactics, "{fighter.tactics}", never use "{skill_name}". {advice}'


def _free_skills(content: Content, parts: Parts) -> Findings:
    known = {skill for part in parts.of(Traits) for skill in part.value.skills}.union(*content.repertoires().values())
    free = _named(parts, "skill") | {fighter.on_death for fighter in content.fighters.values()}
    for part in parts.of(Skill):
        if part.key[1] in free and part.key[1] not in known:
            why = "the skill is only ever used for free and at once, by `use` or `on_death`. Leave it out."
            yield from unread(part, ["mana", "points", "cooldown", "spends", "windup", "when"], why)


def _heroes_only(content: Content, parts: Parts, cast: _Cast) -> Findings:
    followers: defaultdict[str | int, set[str]] = defaultdict(set)
    for name, fighter in content.fighters.items():
        followers[fighter.tactics].add(name)
    for test in parts.of(TacticsCondition):
        tactics = test.key[1]
        in_use = followers[tactics] or tactics in cast.forced
        if in_use and followers[tactics] <= cast.automatic and tactics not in cast.lent:
            for name in (name for name, _ in test.value.tests if name in FORESIGHT_TESTS):
                advice = "Others can ask `kills`, `threatened` and `targeted`."
                yield (*test.key, name), f"It never holds, as only heroes on auto-battle see the future. {advice}"
    only_enemies = cast.enemies - cast.heroes - cast.helpers
    for rule in parts.of(Rule):
        tactics = rule.key[1]
        if followers[tactics] and followers[tactics] <= only_enemies and tactics not in cast.lent | cast.forced:
            if rule.value.item:
                yield (*rule.key, "item"), "Enemies have no bag. Write a skill that does the same."
            elif rule.value.command == "flee":
                yield (*rule.key, "command"), 'Only the party flees. Write a skill with do = [{ do = "dismiss" }].'
    for part in parts.of(FighterSpec):
        if part.key[1] in cast.heroes and part.key[1] not in cast.enemies | cast.helpers:
            yield from unread(part, ["level"], "a hero has the party's level, which is the encounter's `level`.")
        if part.key[1] in cast.automatic:
            yield from unread(part, ["growth"], "only heroes have levels. Give it the stats themselves.")
        elif part.key[1] in cast.heroes and part.key[1] not in cast.enemies and part.key[1] not in cast.helpers:
            yield from unread(part, ["experience", "gold", "loot"], "it is a reward for beating an enemy.")


def _loot(content: Content, parts: Parts) -> Findings:
    anybody_steals = "steal" in _named(parts, "do")
    for name, fighter in content.fighters.items():
        for index, loot in enumerate(fighter.loot):
            if loot.chance == 0 and not (index == 0 and anybody_steals):
                message = "At 0 % it is never left, and `steal` takes only the first loot. Raise it."
                yield ("fighters", name, "loot", index, "chance"), message
