"""Maps that cannot be drawn, faulty floors, and arenas with too few slots for their encounters."""

from collections.abc import Iterator

from game.audit.mentions import TOWER_MAPS
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.arenas import Arena, arena_of, load_arena
from game.maps.floor_checks import campaign_faults
from game.maps.load import load_map
from game.maps.picture import Picture
from game.packs.content import Content
from game.packs.load import known_ids
from game.packs.problems import Problem
from game.packs.spelling import did_you_mean
from game.packs.toml_layers import TomlLayers
from game.packs.translations import load_words
from game.stage.layout import FIELD


def floor_problems(pack_files: PackFiles, content: Content, layers: TomlLayers) -> list[str]:
    try:
        words = load_words(pack_files)
    except BadInput:  # Reported with the text. Any line may be in the file that could not be read.
        words = None
    return campaign_faults(pack_files, content, words, known_ids(pack_files, layers.merged, layers.absent))


def arena_problems(pack_files: PackFiles, content: Content, layers: TomlLayers) -> Iterator[Problem | BadInput]:
    arenas: dict[str, Arena] = {}
    for name in pack_files.names("content/arenas", ".tmx"):
        try:
            arenas[name] = load_arena(pack_files, name)
            Picture(arenas[name].map)
            yield from _slots_out_of_sight(arenas[name])
        except BadInput as error:
            yield error
    for tower in filter(None, map(pack_files.find, TOWER_MAPS)):
        try:
            Picture(arena_of(load_map(tower, pack_files)).map)
        except BadInput as error:
            yield error

    for name, encounter in content.encounters.items():
        if arena := arenas.get(encounter.arena):
            party = content.parties.get(encounter.party)
            for field, layer, needed in (
                ("arena", "party", len(party.members) if party else 0),
                ("formation", encounter.formation, len(encounter.enemies)),
            ):
                slots = len(arena.formations.get(layer, ()))
                if slots < needed:
                    message = (
                        f'The layer "{layer}" of {arena.map.path.name} has {slots} slots, and {needed} are needed.'
                    )
                    hint = did_you_mean(layer, arena.formations) if not slots else ""
                    yield layers.problem(("encounters", name, field), message + (hint or " Add points of class slot."))


def _slots_out_of_sight(arena: Arena) -> Iterator[Problem]:
    for layer, slots in arena.formations.items():
        for index, (x, y) in enumerate(slots):
            if not FIELD.collidepoint(x, y):
                message = f"The slot at {x}, {y} is out of sight. The field is {FIELD.width}×{FIELD.height} pixels."
                yield Problem(arena.map.path, (layer, index), message)
