"""Content that loads and plays, but in which something that its designer wrote can never take effect."""

from collections import defaultdict
from collections.abc import Iterator

from game.audit.dead_ends import dead_ends
from game.audit.loose_ends import loose_ends
from game.audit.parts import Findings, Parts
from game.audit.suspect_numbers import suspect_numbers
from game.audit.unread_fields import unread_fields
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.difficulties import DIFFICULTIES
from game.packs.manifest import is_blank
from game.packs.problems import Problem
from game.packs.spelling import NameIndex, did_you_mean
from game.packs.toml_layers import TomlLayers
from game.rules.spec.traits import Traits


def unused_content_problems(
    pack_files: PackFiles, content: Content, parts: Parts, layers: TomlLayers
) -> Iterator[Problem]:
    findings = [*_stacks(content), *_difficulties(content), *_speakers(pack_files, content, layers)]
    findings += [*unread_fields(content, parts), *dead_ends(content, parts), *suspect_numbers(content, parts, layers)]
    # An entry that was refused is missing from `content`, and whatever leans on it would be blamed by mistake.
    refused = {
        name
        for name, table in content.tables.items()
        if isinstance(table, dict) and table.keys() != layers.merged.get(name, {}).keys()
    }
    if refused.isdisjoint(("fighters", "skills", "parties")):
        findings += [*_roles(content), *_unusable_rules(content, parts)]
    if not refused and all(problem.key for problem in layers.problems):
        findings += loose_ends(content, parts)
    findings += _stair_heroes(content, layers)
    # What a blank game borrows was written for a larger cast, and need not all find a use.
    borrowed = BUILT_IN / "content" if is_blank(pack_files) else None
    problems = (layers.problem(key, message) for key, message in findings)
    yield from (problem for problem in problems if not (borrowed and problem.file.is_relative_to(borrowed)))


def _roles(content: Content) -> Findings:
    roles = NameIndex(kind.role for kind in content.fighters.values() if kind.role)
    named = [(("skills", name, "role"), skill.role) for name, skill in content.skills.items() if skill.role]
    named += [(("gear", name, "roles"), role) for name, gear in content.gear.items() for role in gear.roles]
    for key, role in named:
        if role not in roles:
            yield key, f'No hero has the role "{role}".{did_you_mean(role, roles)}'


def _unusable_rules(content: Content, parts: Parts) -> Findings:
    repertoires = content.repertoires()
    granted = {skill for part in parts.of(Traits) if part.key[0] != "fighters" for skill in part.value.skills}
    followers = defaultdict(list)
    for fighter, kind in content.fighters.items():
        followers[kind.tactics].append(fighter)
    for name, tactics in content.tactics.items():
        users = followers[name]
        known = granted.union(*(repertoires[user] for user in users))
        for index, rule in enumerate(tactics.rules):
            if users and rule.skill and rule.skill not in known:
                message = f'Nobody with these tactics knows "{rule.skill}". Add it to fighters.{users[0]}.skills.'
                yield ("tactics", name, "rules", index, "skill"), message


def _stair_heroes(content: Content, layers: TomlLayers) -> Findings:
    fighters = NameIndex(layers.merged["fighters"])
    for name in content.stair_heroes:
        if name not in fighters:
            yield ("stair_heroes", name), f"There is no fighter with this id.{did_you_mean(name, fighters)}"


def _stacks(content: Content) -> Findings:
    for name, effect in content.effects.items():
        if effect.repeat == "stack" and effect.most_layers == 1:
            yield ("effects", name, "repeat"), "It stacks, but only up to 1 layer. Give it `most_layers`."


def _difficulties(content: Content) -> Findings:
    for name in content.difficulties.keys() - set(DIFFICULTIES):
        yield ("difficulties", name), f"It can never be chosen. The difficulties are {', '.join(DIFFICULTIES)}."


def _speakers(pack_files: PackFiles, content: Content, layers: TomlLayers) -> Findings:
    known = NameIndex(["", *layers.merged["fighters"], *pack_files.names("assets/walkers", ".png")])
    for name, scene in content.scenes.items():
        for index, speaker in enumerate(scene.speakers):
            if speaker not in known:
                message = f'There is no fighter or walker "{speaker}".{did_you_mean(speaker, known)}'
                yield ("scenes", name, "speakers", index), f"{message} A new one is assets/walkers/{speaker}.png."
