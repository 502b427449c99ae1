"""Where a chip can stand against its fighter, and which of those places says most plainly whose it is."""

from collections.abc import Iterable, Iterator

import pygame

from game.shell.canvas import Point
from game.stage.layout import AIR

CLEAR = 14  # This far from anybody else, a chip is taken for its own fighter's at a glance,
APART = 8  # and this far, it is still nearer to them.
_TAIL = 5  # Between a chip and its fighter.
_CHOOSER = 36  # Above a hero's feet, where the arrow that says they are choosing ends.


def over(picture: pygame.Surface, body: pygame.Rect) -> pygame.Rect:
    return picture.get_rect(midbottom=(body.centerx, body.top - _TAIL))


def round_enemy(picture: pygame.Surface, body: pygame.Rect) -> Iterator[pygame.Rect]:
    """Best first. The left is last, since heroes land there to strike."""
    yield (above := over(picture, body))
    aside = above.width // 2 - 8  # The tail stays against the body.
    for x in (aside // 2, -aside // 2, aside, -aside):
        yield above.move(x, 0)
    right = picture.get_rect(midleft=(body.right + _TAIL, body.centery))
    drops = sorted(range(-(body.height // 12) * 4, (body.height + right.height) // 2 - 8, 4), key=abs)
    for side in (right, right.move_to(right=body.left - _TAIL)):
        for drop in drops:
            yield side.move(0, drop)


def round_hero(picture: pygame.Surface, body: pygame.Rect) -> Iterator[pygame.Rect]:
    """Best first. Attackers land before a hero, and numbers rise over their head."""
    yield picture.get_rect(bottomright=(body.left - _TAIL, body.bottom - _CHOOSER))
    yield picture.get_rect(topleft=(body.right + _TAIL, body.top))
    yield (above := over(picture, body))
    yield above.move_to(left=body.left)
    yield above.move_to(right=body.right)
    yield picture.get_rect(topleft=(body.right + _TAIL, body.top - 8))
    yield picture.get_rect(bottomleft=(body.right + _TAIL, body.bottom))
    yield picture.get_rect(bottomright=(body.left - _TAIL, body.bottom))


def clearest(
    places: Iterable[pygame.Rect], taken: list[pygame.Rect], others: list[pygame.Rect], margins: tuple[int, ...]
) -> pygame.Rect | None:
    """The first free place that keeps the first margin from `others`, or else the next margin, and so on."""
    free = []
    for place in places:
        if (box := place.clamp(AIR)).collidelist(taken) < 0:
            if _keeps(box, margins[0], others):
                return box
            free.append(box)
    return next((box for margin in margins[1:] for box in free if _keeps(box, margin, others)), None)


def _keeps(box: pygame.Rect, margin: int, others: list[pygame.Rect]) -> bool:
    return box.inflate(2 * margin, 2 * margin).collidelist(others) < 0


def touching(body: pygame.Rect, box: pygame.Rect) -> Point:
    """Where a chip points: at the head from above, and else at the nearest side."""
    if box.bottom <= body.top:
        return body.midtop
    return pygame.Rect(box.center, (0, 0)).clamp(body).topleft
