"""Life bars and effect icons, the same for heroes and enemies."""

from functools import lru_cache
from itertools import accumulate

import pygame

from game.packs.content import Content
from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.canvas import clear_surface
from game.shell.panels import draw_bar
from game.shell.text import Font
from game.stage.easing import share
from game.stage.event_index import EventIndex
from game.stage.frame_state import FrameState
from game.stage.snapshots import FighterSnapshot

Badge = tuple[str, str, str]  # An icon, its count of turns (or a barrier's size), and its layers.

DRAIN_HOLD = 10  # Ticks before the trail starts to shrink,
DRAIN_TICKS = 34  # and until it has gone.
LONGEST_COUNT = 9  # An effect with more turns than this left shows no count.


def draw_life(canvas: pygame.Surface, box: pygame.Rect, event_index: EventIndex, state: FrameState, slot: int) -> None:
    """From the left: life that is safe, threatened (hatched) and pending (hollow), then the trail of what just went."""
    fighter, tick = state.fighters[slot], state.tick
    life, most = fighter.life, fighter.joined.max_life
    colour = colours.LIFE if fighter.joined.side == "party" else colours.ENEMY_LIFE
    pending = max(0, life - fighter.foretold)
    draw_bar(canvas, box, life, most, colour, pending=pending, threatened=state.threats[slot])
    if fighter.foretold > life:
        pygame.draw.rect(canvas, colours.MINT, _beyond(box, life, fighter.foretold - life, most), 1)
    trail = 0.0
    for each in event_index.landed(slot, tick - DRAIN_TICKS, tick):
        if each.life < 0:
            trail -= each.life * (1 - share(tick - each.tick - DRAIN_HOLD, DRAIN_TICKS - DRAIN_HOLD))
    if trail:
        pygame.draw.rect(canvas, colours.GOLD, _beyond(box, life, trail, most))
    if fighter.status.barrier:
        width = max(3, min(box.width, box.width * fighter.status.barrier // most))
        canvas.fill(colours.INK, (box.x - 1, box.y - 3, width + 2, 3))
        canvas.fill(colours.ICE, (box.x, box.y - 2, width, 2))


def _beyond(bar: pygame.Rect, life: int, amount: float, most: int) -> pygame.Rect:
    """The stretch of a bar that so much more life would fill."""
    left, right = (min(bar.width, round(bar.width * value / most)) for value in (life, life + amount))
    left = max(left, 1 if life else 0)
    return pygame.Rect(bar.x + left, bar.y, max(0, right - left), bar.height)


def effect_icon(content: Content, name: str) -> str:
    effect = content.effects.get(name)
    return effect.icon if effect and effect.icon else "unknown"


def badges(content: Content, fighter: FighterSnapshot) -> tuple[Badge, ...]:
    status = fighter.status
    found: list[Badge] = []
    if status.broken:
        found.append(("broken", "", ""))
    if status.guarding:
        found.append(("guard", "", ""))
    if status.barrier:
        found.append(("barrier", str(status.barrier), ""))
    for active in status.effects:
        effect = content.effects.get(active.effect)
        turns = str(active.turns) if 0 < active.turns <= LONGEST_COUNT and not (effect and effect.lasting) else ""
        found.append((effect_icon(content, active.effect), turns, f"×{active.layers}" if active.layers > 1 else ""))
    return tuple(found)


class Badges:
    """Rows of effect icons, as pictures."""

    MARGIN = 4  # Above and below the icons, for the counts.

    def __init__(self, art: Art) -> None:
        self._art = art
        self._picture = lru_cache(maxsize=32)(self._render)

    def draw(self, canvas: pygame.Surface, box: pygame.Rect, found: tuple[Badge, ...]) -> int:
        """Returns where the row ends."""
        return canvas.blit(self._picture(found, box.width), (box.x, box.y - self.MARGIN)).right if found else box.x

    def boxes(self, box: pygame.Rect, found: tuple[Badge, ...]) -> list[pygame.Rect]:
        """Where `draw` puts each, with its counts."""
        places = zip(*self._lay_out(found, box.width), strict=True) if found else ()
        return [pygame.Rect(box.x + left, box.y - 2, width + 1, ICON_SIZE + 4) for left, width in places]

    def _lay_out(self, found: tuple[Badge, ...], room: int) -> tuple[list[int], list[int]]:
        """With too little room the counts move onto their icons, and then the icons overlap like cards."""
        text = self._art.text
        labels = [max(text.measure(label, Font.SMALL) for label in labels) for _, *labels in found]
        roomy = sum(labels) + (ICON_SIZE + 1) * len(found) <= room
        widths = [ICON_SIZE + (label if roomy else 2) for label in labels]
        stride = room if roomy else (room - ICON_SIZE - 2) // max(1, len(found) - 1)
        return list(accumulate((min(width + 1, stride) for width in widths[:-1]), initial=0)), widths

    def _render(self, found: tuple[Badge, ...], room: int) -> pygame.Surface:
        text, (lefts, widths) = self._art.text, self._lay_out(found, room)
        picture = clear_surface((lefts[-1] + widths[-1] + 2, ICON_SIZE + 2 * self.MARGIN))
        # A plate ties them to their bar, where they lie over a neighbour.
        pygame.draw.rect(picture, (*colours.INK, 215), picture.get_rect().inflate(0, -6), border_radius=3)
        picture.fblits([(self._art.icon(icon), (x, self.MARGIN)) for (icon, _, _), x in zip(found, lefts, strict=True)])
        for (_, turns, layers), x, width in zip(found, lefts, widths, strict=True):
            for count, top, tone in ((layers, 0, colours.YELLOW), (turns, 9, colours.TEXT)):
                text.draw(picture, count, (x + width + 1, top), tone, align="right", font=Font.SMALL, edge="outline")
        return picture
