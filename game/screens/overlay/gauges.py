"""The page of fighters: gauges, points, mana, poise, effects and cooldowns."""

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.pen import LINE
from game.screens.overlay.phrases import Phrases
from game.screens.overlay.view import View
from game.shell import colours
from game.shell.colours import Colour
from game.shell.panels import draw_bar
from game.stage.standing import Standing, Winding

_NUMBERS = (("rate", 150, 28), ("turn_in", 192, 40), ("points", 226, 32), ("mana", 260, 32), ("poise", 296, 34))
_STATES_LEFT = 304
_GAP = 6


def draw_gauges(view: View) -> None:
    view.heading("fighter", 6, 56)
    view.heading("gauge", 66, 54)
    for key, right, width in _NUMBERS:
        view.heading_before(key, right, width)
    view.heading("states", _STATES_LEFT, view.body.right - _STATES_LEFT)
    windups = view.windups()
    for slot, y in view.rows(range(len(view.chronicle.roster)), view.body.x, view.body.right - 3):
        standing = view.chronicle.fighter(slot, view.tick)
        tint = view.phrases.tints[slot] if standing.life else colours.DISABLED
        view.pen.write(view.phrases.names[slot], 6, y, tint, 58)
        if standing.life:
            _draw_numbers(view, standing, y)
            _draw_states(view, _states(view.phrases, standing, windups.get(slot)), y)


def _draw_numbers(view: View, standing: Standing, y: int) -> None:
    joined, size = standing.joined, view.chronicle.began.gauge_size
    filling = standing.running and not view.chronicle.held(view.tick)
    draw_bar(
        view.pen.canvas, pygame.Rect(67, y + 3, 52, 3), standing.gauge, size, colours.GOLD if filling else colours.BLUE
    )
    cells = (
        (str(standing.rate), colours.DETAIL),
        (str(view.turn_in(standing)) if standing.running else "–", colours.TEXT),
        (f"{standing.points}/{joined.max_points}", colours.GOLD if standing.points else colours.DISABLED),
        (f"{standing.mana}/{joined.max_mana}" if joined.max_mana else "", colours.LILAC),
        (f"{standing.status.poise}/{joined.max_poise}" if joined.max_poise else "", colours.ICE),
    )
    for (_, right, width), (cell, colour) in zip(_NUMBERS, cells, strict=True):
        view.pen.write_before(cell, right, y, colour, width)


def _draw_states(view: View, states: list[tuple[str, Colour]], y: int) -> None:
    """On one line, or on two if they need it and the row is tall enough."""
    pen, right = view.pen, view.body.right - 4
    spare_line = view.row >= 2 * LINE and sum(pen.measure(state) + _GAP for state, _ in states) > right - _STATES_LEFT
    x, y = _STATES_LEFT, y - LINE // 2 * spare_line
    for state, colour in states:
        if spare_line and x + pen.measure(state) + _GAP > right:
            x, y, spare_line = _STATES_LEFT, y + LINE, False
        x = pen.write(state, x, y, colour, right - x) + _GAP


def _states(phrases: Phrases, standing: Standing, winding: Winding | None) -> list[tuple[str, Colour]]:
    say, name, status = phrases.say, phrases.words.name, standing.status
    flags = {"doomed": standing.doomed, "broken": status.broken, "guarding": status.guarding, "wounded": status.wounded}
    states = [(say(flag), colours.RED if flag != "guarding" else colours.ICE) for flag in flags if flags[flag]]
    if winding and not winding.ended:
        states.append((say("winding", deed=name(winding.began.move)), colours.EMBER))
    if status.barrier:
        states.append((say("barrier", amount=status.barrier), colours.ICE))
    states += [(_effect(phrases, borne), colours.GREEN) for borne in status.effects]
    for skill, turns in standing.cooldowns.items():
        states.append((say("cooldown", skill=name(skill), count=turns), colours.DETAIL))
    return states


def _effect(phrases: Phrases, borne: ev.EffectView) -> str:
    name = phrases.words.name(borne.effect) + (f" ×{borne.layers}" if borne.layers > 1 else "")
    return f"{name} ({borne.turns or '∞'})"
