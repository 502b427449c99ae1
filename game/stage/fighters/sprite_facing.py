"""Which way a sprite is drawn. Heroes face right and enemies left, so one on the other side has to be mirrored."""

from functools import cache

from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.rules.protocol.events import Side
from game.shell.art import Art


class SpriteFacing:
    def __init__(self, art: Art, content: Content) -> None:
        self._art = art
        foes = {name for encounter in content.encounters.values() for name in encounter.enemies}
        kinds = content.fighters.items()
        self._of_heroes = {kind.sprite for name, kind in kinds if kind.role or name in content.campaign.heroes}
        self._of_enemies = {kind.sprite for name, kind in kinds if name in foes}
        # A blank game casts them as it likes, and lacks the fighters that they were drawn for.
        own = PackFiles(art.pack_files.packs).names("assets/sprites", ".png")
        self._built_in = set(PackFiles().names("assets/sprites", ".png")).difference(own)
        self.drawn = cache(self._drawn)

    def _drawn(self, sprite: str, side: Side) -> int:
        """1 is to the right. Any other sprite, such as a guest's own, is taken to suit the side that it is on."""
        if sprite in self._built_in or (sprite in self._of_heroes and sprite in self._of_enemies):
            return 1 if "victory" in self._art.sprite(sprite).tags else -1  # Only heroes have that pose.
        if sprite in self._of_heroes:
            return 1
        return -1 if sprite in self._of_enemies or side == "enemy" else 1
