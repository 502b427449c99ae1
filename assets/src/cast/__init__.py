"""Everyone who fights or walks: battle sheets in assets/sprites, small ones for the map in assets/walkers."""

from pathlib import Path

from assets.src.cast.bosses.alpha import ALPHA
from assets.src.cast.bosses.sexton import SEXTON
from assets.src.cast.bosses.warden import WARDEN, WARDEN_FURY
from assets.src.cast.enemies.goblin import GOBLIN
from assets.src.cast.enemies.rat import RAT
from assets.src.cast.enemies.sentry import SENTRY
from assets.src.cast.enemies.shaman import SHAMAN
from assets.src.cast.enemies.skeleton import SKELETON
from assets.src.cast.enemies.spider import SPIDER
from assets.src.cast.enemies.tickbomb import TICKBOMB
from assets.src.cast.enemies.wisp import WISP
from assets.src.cast.enemies.wolf import WOLF
from assets.src.cast.enemies.wraith import WRAITH
from assets.src.cast.heroes.bryn import BRYN
from assets.src.cast.heroes.mira import MIRA
from assets.src.cast.heroes.oren import OREN
from assets.src.cast.heroes.tinker import TINKER
from assets.src.cast.studio import write_bystander, write_fighter, write_walker

HEROES = (BRYN, MIRA, OREN)
ENEMIES = (RAT, WOLF, GOBLIN, SHAMAN, SKELETON, WRAITH, WISP, SENTRY, SPIDER, TICKBOMB)
BOSSES = (ALPHA, SEXTON, WARDEN, WARDEN_FURY)
FIGHTERS = HEROES + ENEMIES + BOSSES


def build(checkout: Path) -> None:
    sprites, walkers = checkout / "assets" / "sprites", checkout / "assets" / "walkers"
    for figure in FIGHTERS:
        write_fighter(figure, sprites)
        write_walker(figure, walkers)
    write_bystander(TINKER, walkers)
