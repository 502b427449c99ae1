"""One entry of a menu, and how it looks."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import pygame

from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.colours import Colour
from game.shell.panels import draw_arrow, draw_bar
from game.shell.text import Font

Value = TypeVar("Value", covariant=True)

_INDENT = 11  # Room for the cursor.
_GAP = 4
_ARROW = 9
_ADJUSTER_SHARE = 0.46


@dataclass(frozen=True)
class Row(Generic[Value]):
    value: Value  # What choosing the row gives, and how the cursor knows it again when the rows are replaced.
    label: str
    detail: str = ""  # At the right, such as a cost.
    icon: str | None = None
    help: str = ""
    refusal: str | None = None  # Why it cannot be chosen. The row is greyed unless this is None.
    colour: Colour = colours.TEXT
    detail_colour: Colour = colours.DETAIL
    adjustable: bool = False  # Left and right change the detail.
    level: float | None = None  # From 0 to 1: an adjustable row shows a bar in place of its detail.


def adjuster_box(box: pygame.Rect) -> pygame.Rect:
    """The part of an adjustable row that holds its value, between two arrows."""
    return box.move_to(width=int(box.width * _ADJUSTER_SHARE)).move_to(right=box.right - _GAP)


def draw_row(canvas: pygame.Surface, art: Art, row: Row[object], box: pygame.Rect, selected: bool) -> None:
    greyed = row.refusal is not None
    top, left, right = box.centery - Font.BODY.line_height // 2, box.x + _INDENT, box.right - _GAP
    if row.icon:
        icon = art.icon(row.icon)
        canvas.blit(pygame.transform.grayscale(icon) if greyed else icon, icon.get_rect(midleft=(left, box.centery)))
        left += ICON_SIZE + 3
    if row.adjustable:
        _draw_adjuster(canvas, art, row, adjuster_box(box), selected)
        right = adjuster_box(box).left - _GAP
    elif row.detail:
        # When both are long, the label keeps at least half of the row.
        room = right - left - _GAP
        room -= min(art.text.measure(row.label), room // 2)
        colour = colours.DISABLED if greyed else row.detail_colour
        right = art.text.draw(canvas, row.detail, (right, top), colour, width=room, align="right").left - _GAP
    colour = colours.DISABLED if greyed else colours.SELECTED if selected else row.colour
    art.text.draw(canvas, row.label, (left, top), colour, width=right - left)


def _draw_adjuster(canvas: pygame.Surface, art: Art, row: Row[object], box: pygame.Rect, selected: bool) -> None:
    greyed = row.refusal is not None
    arrows = colours.SELECTED if selected and not greyed else colours.IRON
    draw_arrow(canvas, (box.left + 1, box.centery - 1), (-1, 0), arrows)
    draw_arrow(canvas, (box.right - 2, box.centery - 1), (1, 0), arrows)
    inside = box.inflate(-2 * _ARROW, 0)
    if row.level is not None:
        bar = pygame.Rect(0, 0, inside.width * 2 // 3, 4).move_to(center=inside.center)
        draw_bar(canvas, bar, row.level, 1, colours.SELECTED if selected else colours.GOOD)
    else:
        colour = colours.DISABLED if greyed else colours.TEXT if selected else row.detail_colour
        middle = (inside.centerx, box.centery - Font.BODY.line_height // 2)
        art.text.draw(canvas, row.detail, middle, colour, width=inside.width, align="centre")
