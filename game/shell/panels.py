"""Brass-trimmed panels, bars, and the other furniture of the interface."""

from functools import lru_cache

import pygame

from game.shell import colours
from game.shell.canvas import Point, clear_surface
from game.shell.colours import Colour

_GRADIENT = [colours.mix((25, 21, 48), (14, 12, 29), y / 48) for y in range(49)]  # Down a panel.


def draw_panel(canvas: pygame.Surface, box: pygame.Rect, trim: Colour = colours.BRASS, alpha: int = 255) -> None:
    """A dark plate, whose trim takes the outer 3 pixels. An `alpha` under 255 lets the scene show through."""
    canvas.blit(_panel(box.size, trim, alpha), box)


@lru_cache(maxsize=10)
def _panel(size: Point, trim: Colour, alpha: int) -> pygame.Surface:
    panel = clear_surface(size) if alpha < 255 else pygame.Surface(size, depth=32)
    box = panel.get_rect()
    panel.fill((*_GRADIENT[-1], alpha))
    for y, tone in enumerate(_GRADIENT):
        panel.fill((*tone, alpha), (0, y, box.width, 1))
    rim = box.inflate(-2, -2)
    pygame.draw.rect(panel, colours.INK, box, 3)
    pygame.draw.rect(panel, colours.mix(trim, colours.INK, 0.4), rim, 1)
    panel.fill(trim, (rim.left, rim.top, rim.width, 1))
    for x in (0, box.width - 4):
        for y in (0, box.height - 4):
            panel.fill(colours.INK, (x, y, 4, 4))
            panel.fill(colours.mix(trim, colours.YELLOW, 0.6), (x + 1, y + 1, 2, 2))
    return panel


def draw_bar(
    canvas: pygame.Surface,
    box: pygame.Rect,
    value: float,
    most: float,
    colour: Colour,
    *,
    pending: float = 0,
    threatened: float = 0,
) -> None:
    """A bar filled to `value` out of `most`, with a dark outline just outside `box`.

    The top `pending` of the value is a hollow slice, and the `threatened` part below that is hatched.
    """
    canvas.blit(_bar(box.size, colour, *_lengths(box.width, value, most, pending, threatened)), (box.x - 1, box.y - 1))


@lru_cache(maxsize=256)
def _lengths(width: int, value: float, most: float, pending: float, threatened: float) -> tuple[int, int, int]:
    """In pixels: what is safe, what is not pending, and all of the value."""

    def pixels(amount: float) -> int:
        # Anything above nothing gets a pixel, so that a fighter who lives never shows an empty bar.
        return max(1, min(width, round(width * amount / most))) if amount > 0 and most > 0 else 0

    return pixels(value - pending - max(0, threatened)), pixels(value - pending), pixels(value)


@lru_cache(maxsize=64)
def _bar(size: Point, colour: Colour, safe: int, kept: int, full: int) -> pygame.Surface:
    width, height = size
    outlined = pygame.Surface((width + 2, height + 2), depth=32)
    outlined.fill(colours.INK)
    bar = outlined.subsurface((1, 1), size)
    bar.fill(colours.SLATE)
    if full > kept:  # Only its outline is left: filled, it would pass for life. A thin bar has room for no lower edge.
        hollow = bar.fill(colours.INK, (kept, 0, full - kept, height))
        pygame.draw.rect(bar, colours.PENDING, hollow.move_to(height=max(3, height)), 1)
    pygame.draw.rect(bar, colour, (0, 0, kept, height))
    pygame.draw.rect(bar, colours.mix(colour, colours.WHITE, 0.4), (0, 0, kept, 1))
    if kept > safe:
        bar.set_clip((safe, 0, kept - safe, height))
        bar.blit(_hatching(size))
    return outlined


@lru_cache(maxsize=16)
def _hatching(size: Point) -> pygame.Surface:
    stripes = pygame.Surface(size, depth=32)
    stripes.fill(colours.WINE)  # Against the bar's own teal, red stripes blur to grey.
    width, height = size
    for x in range(0, width + height, 4):
        pygame.draw.line(stripes, colours.THREAT, (x, 0), (x - height + 1, height - 1))
        pygame.draw.line(stripes, colours.THREAT, (x + 1, 0), (x - height + 2, height - 1))
    return stripes


def draw_arrow(canvas: pygame.Surface, tip: Point, towards: Point, colour: Colour, length: int = 4) -> None:
    """A solid triangle that points along `towards`, such as (1, 0) for right."""
    (x, y), (dx, dy), reach = tip, towards, length - 1
    base_x, base_y = x - dx * reach, y - dy * reach
    corners = [tip, (base_x + dy * reach, base_y + dx * reach), (base_x - dy * reach, base_y - dx * reach)]
    pygame.draw.polygon(canvas, colour, corners)


def draw_brackets(canvas: pygame.Surface, box: pygame.Rect, colour: Colour, arm: int = 4) -> None:
    """The four corners of a box."""
    for x, across in ((box.left, arm), (box.right - 1, -arm)):
        for y, down in ((box.top, arm), (box.bottom - 1, -arm)):
            pygame.draw.lines(canvas, colour, False, [(x + across, y), (x, y), (x, y + down)])


def dim(canvas: pygame.Surface, alpha: int = 150) -> None:
    """Darken everything drawn so far, to set a dialog off from it."""
    strip = _veil(canvas.width, alpha)
    canvas.fblits([(strip, (0, top)) for top in range(0, canvas.height, strip.height)])


@lru_cache(maxsize=4)
def _veil(width: int, alpha: int) -> pygame.Surface:
    veil = clear_surface((width, 24))
    veil.fill((*colours.INK, alpha))
    return veil
