"""The places behind the fighters and the title, painted, lit and saved as Tiled maps; and the logo."""

from pathlib import Path

from assets.src.arenas import cellar, clockface, crypt, den, dial, logo, ossuary, title, works
from assets.src.arenas.slots import BACK_ROWS, FORMATIONS
from assets.src.arenas.tiled import MapWriter


def build(checkout: Path) -> None:
    content, tiles, ui = checkout / "content", checkout / "assets" / "tiles", checkout / "assets" / "ui"
    for scene in (cellar.scene(), den.scene(), crypt.scene(), ossuary.scene(), works.scene(), clockface.scene()):
        writer = MapWriter(scene, content / "arenas" / f"{scene.name}.tmx", tiles / "arenas" / scene.name)
        writer.write(FORMATIONS, BACK_ROWS)
    for name, time in (("title", dial.STOPPED), ("ending", dial.MIDNIGHT)):
        MapWriter(title.scene(time), content / f"{name}.tmx", tiles / name).write({})
    ui.mkdir(exist_ok=True)
    logo.logo().save(ui / "logo.png", optimize=True)
    logo.icon().save(ui / "icon.png", optimize=True)
