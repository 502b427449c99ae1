"""Every sound effect and piece of music, synthesised."""

from pathlib import Path

from assets.src.sound import blows, cries, magic, menus, tower  # noqa: F401  (each fills the catalogue)
from assets.src.sound.catalogue import EFFECTS
from assets.src.sound.mastering import write_ogg
from assets.src.sound.notation import read_score
from assets.src.sound.performance import perform

SCORES = Path(__file__).with_name("scores")


def build(checkout: Path) -> None:
    for name, effect in EFFECTS.items():
        write_ogg(checkout / "assets" / "sounds" / f"{name}.ogg", effect.render())
    for path in sorted(SCORES.glob("*.toml")):
        write_ogg(checkout / "assets" / "music" / f"{path.stem}.ogg", perform(read_score(path)))
