"""Faults that show when floors, content and text are read together. Each is a whole sentence that names its file."""

from collections.abc import Collection, Iterator

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.arenas import arena_of
from game.maps.floors import load_floor
from game.maps.picture import Picture
from game.packs.campaign import Campaign
from game.packs.content import Content
from game.packs.load import known_ids
from game.packs.serialization import Known
from game.packs.spelling import did_you_mean
from game.packs.translations import Words
from game.world.floor import Chest, Floor, Gate, Merchant, Note, Stairs, kind_of
from game.world.grid import Cell, beside
from game.world.route import can_be_finished, explore


def campaign_faults(pack_files: PackFiles, content: Content, words: Words | None, known: Known) -> list[str]:
    """All that `foretold check` has to say about the floors and the story. With no `words`, no line is missed."""
    missing = [key for key in _story_keys(content) if words and not words.has(key)]
    faults = [f"content/text/en: the line {key} is missing." for key in missing]
    floors: dict[str, Floor] = {}
    for name in known["floors"]:
        try:
            floors[name], tiled = load_floor(pack_files, name)
            arena_of(tiled)
            Picture(tiled)
        except BadInput as error:
            faults.append(str(error))
            continue
        found = [*bad_ids(floors[name], known), *_missing(floors[name], known["walkers"], words)]
        faults += [f"{tiled.path}: {fault}" for fault in found]
    if not faults and content.has_campaign:
        faults += _out_of_reach(pack_files, floors, content.campaign)
    return faults


def _out_of_reach(pack_files: PackFiles, floors: dict[str, Floor], campaign: Campaign) -> Iterator[str]:
    def fault(floor: str, goal: str) -> str:
        advice = "Look for a wall, something that stands in the way, or a gate that waits for an enemy behind it."
        return f"{pack_files.find(f'content/floors/{floor}.tmx')}: no way leads from its start to {goal}. {advice}"

    if not can_be_finished(floors, campaign):
        yield fault(campaign.first_floor, f'the last fight, "{campaign.last_fight}"')
    for name, reached in explore(floors, campaign).items():
        cut_off = [("enemy", spawn.cell) for spawn in floors[name].spawns if spawn.cell not in reached]
        for cell, fixture in floors[name].fixtures.items():
            if isinstance(fixture, Chest | Merchant | Stairs) and reached.isdisjoint(beside(cell)):
                cut_off.append((kind_of(fixture), cell))
        if cut_off:  # One wall may cut off many things, so they make one fault.
            yield fault(name, " or ".join(f"the {what} at column {x}, row {y}" for what, (x, y) in cut_off))


def load_campaign_floors(pack_files: PackFiles, content: Content) -> dict[str, Floor]:
    """The first floor and all that stairs lead on to, or BadInput if one cannot be played."""
    if not content.has_campaign:
        raise BadInput("This game has no campaign: its [campaign] gives no `first_floor`.")
    known = known_ids(pack_files, content.tables)
    floors: dict[str, Floor] = {}
    waiting = [content.campaign.first_floor]
    while waiting:
        if (name := waiting.pop()) not in floors:
            floors[name], tiled = load_floor(pack_files, name)
            if faults := bad_ids(floors[name], known):
                raise BadInput(f"{tiled.path}: {faults[0]}")
            waiting += [each.to for each in floors[name].fixtures.values() if isinstance(each, Stairs)]
    return floors


def bad_ids(floor: Floor, known: Known) -> list[str]:
    """The faults that would stop the floor from being played."""
    uses: list[tuple[str, Cell, str, str]] = []
    for cell, fixture in floor.fixtures.items():
        match fixture:
            case Gate():
                uses.append(("gate", cell, fixture.after, "encounters"))
            case Chest():
                uses += [("chest", cell, each, "goods") for each in fixture.loot]
            case Merchant():
                uses += [("merchant", cell, each, "goods") for each in fixture.stock]
            case Stairs():
                uses.append(("stairs", cell, fixture.to, "floors"))
    uses += [("enemy", spawn.cell, spawn.encounter, "encounters") for spawn in floor.spawns]
    uses += [("quarry", creature.route[0], creature.after, "encounters") for creature in floor.fleeing_creatures]
    uses += [("quarry", creature.route[0], creature.effect, "effects") for creature in floor.fleeing_creatures]
    uses += [("scene", (each.columns[0], each.rows[0]), each.scene, "scenes") for each in floor.triggers]
    return [
        f'the {what} at column {x}, row {y}: there is no "{name}" among the {table}.{did_you_mean(name, known[table])}'
        for what, (x, y), name, table in uses
        if name not in known[table]
    ]


def _missing(floor: Floor, walkers: Collection[str], words: Words | None) -> Iterator[str]:
    notes = [each.text for each in floor.fixtures.values() if isinstance(each, Note)]
    for key in (f"floors.{floor.name}", *(f"notes.{note}.{part}" for note in notes for part in ("title", "text"))):
        if words and not words.has(key):
            yield f"it needs the line {key} in content/text/en."
    used = {spawn.walker for spawn in floor.spawns} | {creature.walker for creature in floor.fleeing_creatures}
    for name in sorted(name for name in used if name not in walkers):
        hint = did_you_mean(name, walkers)
        yield f'there is no "{name}" among the walkers.{hint} A new one is assets/walkers/{name}.png.'


def _story_keys(content: Content) -> Iterator[str]:
    yield from (f"goals.{name}" for name in content.goals)
    for name, scene in content.scenes.items():
        yield from (f"story.{name}.{number}" for number in range(1, len(scene.speakers) + 1))
