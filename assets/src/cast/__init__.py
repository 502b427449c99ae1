"""Everyone who fights or walks: battle sheets in assets/sprites, small ones for the map in assets/walkers."""

from pathlib import Path

from assets.src.cast.bosses.alpha import ALPHA
from assets.src.cast.bosses.bride import BRIDE
from assets.src.cast.bosses.orrery import ORRERY
from assets.src.cast.bosses.ratking import RATKING
from assets.src.cast.bosses.sexton import SEXTON
from assets.src.cast.bosses.warden import WARDEN, WARDEN_FURY
from assets.src.cast.enemies.archer import ARCHER
from assets.src.cast.enemies.bat import BAT
from assets.src.cast.enemies.cuckoo import CUCKOO
from assets.src.cast.enemies.goblin import GOBLIN
from assets.src.cast.enemies.mirror import MIRROR
from assets.src.cast.enemies.pendulum import PENDULUM
from assets.src.cast.enemies.rat import OLD_RAT, RAT
from assets.src.cast.enemies.sentry import SENTRY
from assets.src.cast.enemies.shaman import SHAMAN
from assets.src.cast.enemies.skeleton import SKELETON
from assets.src.cast.enemies.spider import SPIDER
from assets.src.cast.enemies.tickbomb import TICKBOMB
from assets.src.cast.enemies.toad import TOAD
from assets.src.cast.enemies.wisp import WISP
from assets.src.cast.enemies.wolf import WOLF
from assets.src.cast.enemies.wraith import WRAITH
from assets.src.cast.heroes.apprentice import APPRENTICE
from assets.src.cast.heroes.bryn import BRYN
from assets.src.cast.heroes.isolde import ISOLDE
from assets.src.cast.heroes.mira import MIRA
from assets.src.cast.heroes.oren import OREN
from assets.src.cast.heroes.tinker import TINKER
from assets.src.cast.heroes.tobin import TOBIN
from assets.src.cast.parts.arms import HOUR_ARM, MINUTE_ARM
from assets.src.cast.parts.bell import BELL
from assets.src.cast.studio import write_bystander, write_fighter, write_walker

HEROES = (BRYN, MIRA, OREN, ISOLDE, TOBIN, APPRENTICE)
CELLAR = (RAT, OLD_RAT, WOLF, GOBLIN, SHAMAN, BAT, TOAD)
CRYPT = (SKELETON, WRAITH, WISP, ARCHER, MIRROR)
WORKS = (SENTRY, SPIDER, TICKBOMB, CUCKOO, PENDULUM)
BOSSES = (ALPHA, RATKING, SEXTON, BRIDE, WARDEN, WARDEN_FURY, ORRERY)
WALKERS = HEROES + CELLAR + CRYPT + WORKS + BOSSES
PARTS = (HOUR_ARM, MINUTE_ARM, BELL)


def build(checkout: Path) -> None:
    sprites, walkers = checkout / "assets" / "sprites", checkout / "assets" / "walkers"
    for figure in WALKERS + PARTS:
        write_fighter(figure, sprites)
    for figure in WALKERS:
        write_walker(figure, walkers)
    write_bystander(TINKER, walkers)
