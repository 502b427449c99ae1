"""Brackets on the field around those who take part in the selected action."""

import pygame

from game.screens.overlay.cases import Case
from game.shell import colours
from game.shell.panels import draw_brackets
from game.shell.text import Font, Text
from game.stage.stage import Stage

_MOST_MARKED = 6


def draw_marks(canvas: pygame.Surface, text: Text, stage: Stage, case: Case, tick: int) -> None:
    action = case.action
    if action.move == "opening" and not action.command:
        return
    targets = action.targets if len(action.targets) <= _MOST_MARKED else ()
    for slot in dict.fromkeys((*targets, action.fighter)):
        if stage.chronicle.fighter(slot, tick).life:
            box = stage.bounds(slot, tick).inflate(4, 4)
            draw_brackets(canvas, box, colours.YELLOW if slot == action.fighter else colours.ICE)
            if slot == action.fighter:
                at = (box.centerx, box.top - 6)
                text.draw(
                    canvas, f"#{case.number}", at, colours.YELLOW, align="centre", font=Font.SMALL, edge="outline"
                )
