"""Loading a floor to be played: its plan, checked against the content, its picture and its art."""

from game.files.errors import BadInput
from game.maps.arenas import arena_of
from game.maps.covers import covers_of, uncovered
from game.maps.floor_checks import bad_ids
from game.maps.floors import load_floor
from game.maps.model import Map
from game.maps.picture import Picture
from game.packs.load import known_ids
from game.screens.campaign.preload import preload_floor_art
from game.shell.art import Art
from game.shell.memory import free_memory
from game.world.floor import Floor
from game.world.party import Party


class LoadedFloor:
    """Making or changing it raises BadInput if the floor cannot be played."""

    def __init__(self, art: Art, party: Party, name: str) -> None:
        self.floor, tiled = _playable(art, party, name)
        self.air, self.covers = arena_of(tiled), covers_of(tiled, self.floor)
        self.picture = Picture(uncovered(tiled))

    def change_to(self, art: Art, party: Party, name: str) -> None:
        """The old floor stays if the new one is refused."""
        free_memory()  # The last battle, and the art of the floor below.
        floor, tiled = _playable(art, party, name)
        air, covers = arena_of(tiled), covers_of(tiled, floor)
        del self.picture  # Two at once would be the game's peak of memory.
        free_memory()
        try:
            self.picture, self.air, self.covers, self.floor = Picture(uncovered(tiled)), air, covers, floor
        except BadInput:
            self.picture = Picture(uncovered(self.air.map))
            raise


def _playable(art: Art, party: Party, name: str) -> tuple[Floor, Map]:
    floor, tiled = load_floor(art.pack_files, name)
    if faults := bad_ids(floor, known_ids(art.pack_files, party.content.tables)):
        raise BadInput(f"{tiled.path}: {faults[0]}")
    preload_floor_art(art, party, floor)
    return floor, tiled
