"""Pictures that cannot be read, and sprites that lack an animation which their fighter needs."""

from collections.abc import Iterator

from game.files.errors import BadInput
from game.files.shelf import Shelf
from game.packs.content import Content
from game.packs.layers import Layers
from game.packs.problems import Key, Problem, did_you_mean
from game.rules.book.fighters import Kind
from game.shell.art import Art

EVERY_FIGHTER = ("idle", "windup", "jump", "attack", "hurt", "fall")
EVERY_HERO = ("ready", "cast", "guard", "wounded", "victory", "walk")


def art_problems(shelf: Shelf, content: Content, layers: Layers) -> Iterator[Problem | BadInput]:
    art = Art(shelf)
    loaders = {"sprites": art.sprite, "walkers": art.walker, "props": art.prop, "icons": art.icon}
    broken = set()
    for folder, load in loaders.items():
        for name in shelf.names(f"assets/{folder}", ".png"):
            try:
                load(name)
            except BadInput as error:
                broken.add((folder, name))
                yield error

    for name, kind in content.fighters.items():
        sprites: list[tuple[Key, str | None]] = [(("fighters", name, "sprite"), kind.sprite)]
        sprites += [(("fighters", name, "phases", n, "sprite"), phase.sprite) for n, phase in enumerate(kind.phases)]
        for key, sprite in sprites:
            # A lone picture, with no JSON, stands still through everything.
            if sprite and ("sprites", sprite) not in broken and shelf.find(f"assets/sprites/{sprite}.json"):
                tags = art.sprite(sprite).tags
                for tag, user in _poses(content, name, kind).items():
                    if tag not in tags:
                        message = f'"{sprite}" has no animation tag "{tag}", which {user} needs.'
                        yield layers.problem(key, message + did_you_mean(tag, tags))


def _poses(content: Content, name: str, kind: Kind) -> dict[str, str]:
    """The tags that a fighter can be asked to play, each with what asks for it."""
    skills = [*kind.skills, kind.on_death or ""]
    skills += [one for one, skill in content.skills.items() if name in skill.partners or skill.role == (kind.role or 0)]
    weapon = content.gear.get(kind.weapon or "")
    sequences = [content.skills[skill].steps for skill in skills if skill in content.skills]
    sequences += [weapon.steps] if weapon and weapon.steps else []
    poses = {
        cue.pose: f'the sequence "{sequence}"'
        for sequence in sequences
        if sequence in content.sequences
        for cue in content.sequences[sequence].steps
        if cue.pose
    }
    return (
        poses | dict.fromkeys(EVERY_FIGHTER, "every fighter") | dict.fromkeys(EVERY_HERO if kind.role else (), "a hero")
    )
