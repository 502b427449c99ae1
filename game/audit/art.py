"""Pictures and sounds that cannot be read, and sprites that lack an animation which their fighter needs."""

from collections.abc import Callable, Collection, Iterator, Mapping

from game.audit.mentions import Mentions
from game.audit.sheets import sheet_problems
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.problems import Key, Problem
from game.packs.spelling import did_you_mean
from game.packs.toml_layers import TomlLayers
from game.rules.spec.moves import Gear, Move, Skill
from game.shell.art import ICON_SIZE, Art

EVERY_FIGHTER = ("idle", "windup", "jump", "attack", "hurt", "fall")
EVERY_HERO = ("ready", "cast", "guard", "wounded", "victory", "walk")
EVERY_WALKER = tuple(f"{gait}_{way}" for gait in ("stand", "walk") for way in ("down", "up", "left", "right"))
_MOST_SUGGESTED = 6


def art_problems(
    pack_files: PackFiles, content: Content, layers: TomlLayers, mentions: Mentions
) -> Iterator[Problem | BadInput | str]:
    try:
        art = Art(pack_files)
    except BadInput as error:
        yield error
        art = Art(pack_files, plain_font=True)

    def icon(name: str) -> None:
        if art.icon(name).size != (ICON_SIZE, ICON_SIZE):
            raise BadInput(
                f"{pack_files.find(f'assets/icons/{name}.png')}: an icon should be {ICON_SIZE}×{ICON_SIZE} pixels."
            )

    sheets = {"sprites": art.sprite, "walkers": art.walker, "props": art.prop}
    loaders: dict[str, Callable[[str], object]] = {**sheets, "icons": icon, "ui": lambda name: art.image(f"ui/{name}")}
    broken = set()
    for folder, load in loaders.items():
        for name in pack_files.names(f"assets/{folder}", ".png"):
            try:
                load(name)
            except BadInput as error:
                broken.add((folder, name))
                yield error
    for folder, open_sheet in sheets.items():
        for name in pack_files.names(f"assets/{folder}", ".png"):
            stem = f"assets/{folder}/{name}"
            if (folder, name) not in broken and (picture := pack_files.find(f"{stem}.png")):
                needed, description = _floor_tags(content, mentions, folder, name), art.description(stem)
                yield from sheet_problems(picture, description, needs_tags=folder == "sprites" or bool(needed))
                tags = open_sheet(name).tags
                if tags and (missing := [tag for tag in needed if tag not in tags]):
                    yield f"{description}: it needs the animation tags {', '.join(missing)}."
    try:
        art.logo()
    except BadInput as error:
        yield error
    yield from _campaign_problems(pack_files, content, layers)

    repertoires = content.repertoires()
    sound_sprites = [name for name in pack_files.names("assets/sprites", ".png") if ("sprites", name) not in broken]
    for name, kind in content.fighters.items():
        sprites: list[tuple[Key, str | None]] = [(("fighters", name, "sprite"), kind.sprite)]
        sprites += [(("fighters", name, "phases", n, "sprite"), phase.sprite) for n, phase in enumerate(kind.phases)]
        for key, sprite in sprites:
            # A lone picture has no tags, and stands still through everything.
            if sprite and ("sprites", sprite) not in broken and (tags := art.sprite(sprite).tags):
                for tag, (user, move) in _poses(content, name, repertoires[name]).items():
                    if tag not in tags:
                        others = [each for each in sound_sprites if tag in art.sprite(each).tags]
                        advice = _what_would_work(content, move, tags, others) if others else did_you_mean(tag, tags)
                        message = f'"{sprite}" has no animation tag "{tag}", which {user} needs.'
                        yield layers.problem(key, message + advice)


def sound_problems(pack_files: PackFiles) -> Iterator[str]:
    """The game would play these as silence."""
    for folder in ("assets/sounds", "assets/music"):
        for path in filter(
            None, (pack_files.find(f"{folder}/{name}.ogg") for name in pack_files.names(folder, ".ogg"))
        ):
            try:
                with path.open("rb") as file:
                    if file.read(4) != b"OggS":
                        yield f"{path}: not an Ogg file. Export it as Ogg Vorbis."
            except OSError as error:
                yield f"{path}: {error.strerror}."


def _floor_tags(content: Content, mentions: Mentions, folder: str, name: str) -> tuple[str, ...]:
    """The tags that a walker or a prop is asked to play."""
    if folder == "props":
        return ("closed", "open") if name in ("chest", "door", "gate") else ()
    if folder != "walkers":
        return ()
    heroes = content.campaign.heroes
    sprites = [content.fighters[hero].sprite for hero in heroes if hero in content.fighters]
    return EVERY_WALKER if name in (*heroes, *sprites) or name in mentions.values["walker"] else ()


def _campaign_problems(pack_files: PackFiles, content: Content, layers: TomlLayers) -> Iterator[Problem]:
    """The game would show a stand-in, or play nothing."""
    campaign = content.campaign
    sprites = {hero: content.fighters[hero].sprite for hero in campaign.heroes if hero in content.fighters}
    without = [hero for hero, sprite in sprites.items() if not pack_files.find(f"assets/walkers/{sprite}.png")]
    needed = [("heroes", f"assets/walkers/{hero}.png") for hero in without]
    needed += [("merchant", f"assets/walkers/{campaign.merchant}.png"), ("music", f"assets/music/{campaign.music}.ogg")]
    for field, file in needed:
        if not pack_files.find(file):
            yield layers.problem(("campaign", field), f"It needs the file {file}. Make it, or name another.")


def _poses(content: Content, name: str, repertoire: set[str]) -> dict[str, tuple[str, Move | Gear | None]]:
    """The tags that a fighter can be asked to play, each with what asks for it: in words, and the move if it is one."""
    kind = content.fighters[name]
    played = [("skill", skill) for skill in (*sorted(repertoire), kind.on_death)]
    played += [("gear", kind.weapon), ("command", "attack")]
    if kind.role:
        played += [("command", command) for command in content.commands] + [("item", item) for item in content.items]
        played += [("gear", piece) for piece, gear in content.gear.items() if kind.role in gear.roles]
    tables: dict[str, Mapping[str, Move | Gear]]
    tables = {"skill": content.skills, "gear": content.gear, "command": content.commands, "item": content.items}
    poses: dict[str, tuple[str, Move | Gear | None]] = {}
    for what, thing in played:
        if (move := tables[what].get(thing or "")) and (sequence := content.sequences.get(move.steps or "")):
            for step in sequence.steps:
                if step.pose and step.who != _part_left_to_partner(move, name):
                    poses.setdefault(step.pose, (f'the sequence "{move.steps}" of the {what} "{thing}"', move))
    poses |= dict.fromkeys(EVERY_HERO if kind.role else (), ("a hero", None))
    return poses | dict.fromkeys(EVERY_FIGHTER, ("every fighter", None))


def _what_would_work(content: Content, move: Move | Gear | None, tags: Collection[str], sprites: list[str]) -> str:
    """Sprites that have the missing tag, and the sequences of like skills that need only these `tags`."""
    advice = f" Sprites that have it: {', '.join(sprites[:_MOST_SUGGESTED])}."
    if not isinstance(move, Skill):
        return advice
    alike = [each for each in content.skills.values() if each.hurts == move.hurts and not each.partners]
    names = dict.fromkeys(each.steps for each in sorted(alike, key=lambda each: each.kind != move.kind))
    playable = [
        f'"{name}"'
        for name in names
        if name in content.sequences and all(step.pose in tags for step in content.sequences[name].steps if step.pose)
    ]
    if playable:
        advice += f" Or give the skill `steps` that this one can play, such as {', '.join(playable[:_MOST_SUGGESTED])}."
    return advice


def _part_left_to_partner(move: Move | Gear, name: str) -> str:
    """In a dual tech, the `who` of the steps that the other hero performs."""
    if isinstance(move, Skill) and name in move.partners:
        return "partner" if name == move.partners[0] else "actor"
    return ""
