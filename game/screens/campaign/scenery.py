"""Loading a floor to be played: its plan, checked against the content, and its picture."""

import gc

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.arenas import arena_of
from game.maps.floor_checks import bad_ids
from game.maps.floors import load_floor
from game.maps.model import Map
from game.maps.picture import Picture
from game.packs.content import Content
from game.packs.load import known_ids
from game.world.floor import Floor


class Scenery:
    """Making or changing it raises BadInput if the floor cannot be played."""

    def __init__(self, pack_files: PackFiles, content: Content, name: str) -> None:
        self.floor, tiled = _playable(pack_files, content, name)
        self.air = arena_of(tiled)
        self.picture = Picture(tiled)

    def change_to(self, pack_files: PackFiles, content: Content, name: str) -> None:
        """The old floor stays if the new one is refused."""
        floor, tiled = _playable(pack_files, content, name)
        air = arena_of(tiled)
        del self.picture  # Two at once would be the game's peak of memory.
        gc.collect()  # So would the finished battles, whose screens refer to one another.
        try:
            self.picture, self.air, self.floor = Picture(tiled), air, floor
        except BadInput:
            self.picture = Picture(self.air.map)
            raise


def _playable(pack_files: PackFiles, content: Content, name: str) -> tuple[Floor, Map]:
    floor, tiled = load_floor(pack_files, name)
    if faults := bad_ids(floor, known_ids(pack_files, vars(content))):
        raise BadInput(f"{tiled.path}: {faults[0]}")
    return floor, tiled
