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
                _draw_number(canvas, text, stage, f"#{record.number}", box)


def _draw_number(canvas: pygame.Surface, text: Text, stage: Stage, number: str, brackets: pygame.Rect) -> None:
    """Over the brackets, or else inside them. Amid chips it is left out, since the panel has it too."""
    label = pygame.Rect(0, 0, text.measure(number, Font.SMALL) + 2, Font.SMALL.line_height + 1)
    above = label.move_to(midtop=(brackets.centerx, brackets.top - 7))
    for place in (
        above,
        label.move_to(midtop=(brackets.centerx, brackets.top + 2)),
        label.move_to(center=brackets.center),
    ):
        if all(stage.taken[index] in stage.uncovered for index in place.collidelistall(stage.taken)):
            text.draw(canvas, number, place.move(1, 1).topleft, colours.YELLOW, font=Font.SMALL, edge="outline")
            return
