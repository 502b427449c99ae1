"""An overlay over any events, and reading what its pages say."""

from functools import cache
from unittest import mock

import pygame

from game.files.pack_files import PackFiles
from game.screens.overlay.overlay import FIGHTERS, FUTURE, LEDGER, QUEUE, WHY, Overlay
from game.screens.overlay.painter import Painter
from game.shell.art import Art
from game.shell.canvas import new_canvas
from game.shell.input import Input, Mouse
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.stage import Stage
from tests.support.built_in import content, words
from tests.support.fight import Fight, hero, rat

PAGES = (QUEUE, LEDGER, WHY, FIGHTERS, FUTURE)


@cache
def art():
    return Art(PackFiles())


def overlay_of(events, page=QUEUE):
    return Overlay(art(), words(), Stage(art(), words(), content(), EventIndex(events), Comfort()), page)


def picture(overlay, tick, timing=None):
    canvas = new_canvas()
    overlay.draw(canvas, tick, timing)
    return canvas


def pixels(overlay, tick):
    return pygame.image.tobytes(picture(overlay, tick), "RGB")


def read(overlay, tick, timing=None, left=0, right=640):
    """What a page says: its rows from the top down, each from left to right."""
    with (
        mock.patch.object(Painter, "write", autospec=True, side_effect=Painter.write) as write,
        mock.patch.object(Painter, "write_before", autospec=True, side_effect=Painter.write_before) as write_before,
    ):
        picture(overlay, tick, timing)
    written = (call.args[1:4] for call in (*write.call_args_list, *write_before.call_args_list))
    inside = sorted((y, x, text) for text, x, y in written if left <= x < right and text)
    return [" | ".join(text for y, _, text in inside if y == row) for row in sorted({y for y, _, _ in inside})]


def row(rows, name):
    return next(each for each in rows if each.startswith(name))


def press(button):
    return Input(frozenset({button}))


def click(box):
    return Input(mouse=Mouse.CLICK, at=box.center)


def exchange():
    """The hero leaps at the rat, whose own attack has to wait for that blow."""
    fight = Fight([hero()], [rat(strength=3)])
    fight.attack(by=0, on=1)
    fight.attack(by=1, on=0)
    return fight
