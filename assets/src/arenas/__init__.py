"""The places behind the fighters and the title, painted, lit and saved as Tiled maps."""

from pathlib import Path

from assets.src.arenas import clockface
from assets.src.arenas.slots import FORMATIONS
from assets.src.arenas.tiled import MapWriter


def build(checkout: Path) -> None:
    content, tiles = checkout / "content", checkout / "assets" / "tiles"
    for place in (clockface,):
        scene = place.scene()
        MapWriter(scene, content / "arenas" / f"{scene.name}.tmx", tiles / "arenas" / scene.name).write(FORMATIONS)
