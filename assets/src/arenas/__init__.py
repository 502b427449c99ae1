"""The places behind the fighters and the title, painted, lit and saved as Tiled maps; and the logo."""

from pathlib import Path

from assets.src.arenas import cellar, clockface, crypt, logo, title, works
from assets.src.arenas.slots import FORMATIONS
from assets.src.arenas.tiled import MapWriter


def build(checkout: Path) -> None:
    content, tiles, ui = checkout / "content", checkout / "assets" / "tiles", checkout / "assets" / "ui"
    for scene in (cellar.scene(), crypt.scene(), works.scene(), clockface.scene()):
        MapWriter(scene, content / "arenas" / f"{scene.name}.tmx", tiles / "arenas" / scene.name).write(FORMATIONS)
    MapWriter(title.scene(), content / "title.tmx", tiles / "title").write({})
    ui.mkdir(exist_ok=True)
    logo.logo().save(ui / "logo.png", optimize=True)
    logo.icon().save(ui / "icon.png", optimize=True)
