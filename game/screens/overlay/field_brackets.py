"""Brackets on the field around those who take part in the selected action."""

import pygame

from game.screens.overlay.action_log import ActionRecord
from game.shell import colours
from game.shell.panels import draw_brackets
from game.shell.text import Font, Text
from game.stage.event_index import is_opening
from game.stage.stage import Stage

_MOST_MARKED = 6


def draw_field_brackets(canvas: pygame.Surface, text: Text, stage: Stage, record: ActionRecord, tick: int) -> None:
    action = record.action
    if is_opening(action):
        return
    targets = action.targets if len(action.targets) <= _MOST_MARKED else ()
    for slot in dict.fromkeys((*targets, action.fighter)):
        fighter = stage.event_index.fighter(slot, tick)
        if fighter.present and fighter.life:
            box = stage.bounds(slot, tick).inflate(4, 4)
            draw_brackets(canvas, box, colours.YELLOW if slot == action.fighter else colours.ICE)
            if slot == action.fighter:
                at = (box.centerx, box.top - 6)
                text.draw(
                    canvas, f"#{record.number}", at, colours.YELLOW, align="centre", font=Font.SMALL, edge="outline"
                )
