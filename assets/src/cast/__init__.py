"""Everyone who fights or walks: battle sheets in assets/sprites, small ones for the map in assets/walkers."""

from pathlib import Path

from assets.src.cast.enemies.rat import RAT
from assets.src.cast.enemies.wolf import WOLF
from assets.src.cast.heroes.bryn import BRYN
from assets.src.cast.heroes.mira import MIRA
from assets.src.cast.heroes.oren import OREN
from assets.src.cast.studio import write_fighter, write_walker

FIGHTERS = (BRYN, MIRA, OREN, RAT, WOLF)


def build(checkout: Path) -> None:
    for figure in FIGHTERS:
        write_fighter(figure, checkout / "assets" / "sprites")
        write_walker(figure, checkout / "assets" / "walkers")
