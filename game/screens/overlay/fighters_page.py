"""The page of fighters: gauges, points, mana, poise, effects and cooldowns."""

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.page import Page
from game.screens.overlay.painter import LINE
from game.screens.overlay.wording import Wording
from game.shell import colours
from game.shell.colours import Colour
from game.shell.panels import draw_bar
from game.stage.snapshots import FighterSnapshot, WindupSnapshot

_NUMBERS = (("rate", 150, 28), ("turn_in", 192, 40), ("points", 226, 32), ("mana", 260, 32), ("poise", 296, 34))
_STATES_LEFT = 304
_GAP = 6


def draw_fighters(page: Page) -> None:
    page.heading("fighter", 6, 56)
    page.heading("gauge", 66, 54)
    for key, right, width in _NUMBERS:
        page.heading_before(key, right, width)
    page.heading("states", _STATES_LEFT, page.body.right - _STATES_LEFT)
    windups = page.windups()
    for slot, y in page.rows(page.slots, page.body.x, page.body.right - 3):
        fighter = page.event_index.fighter(slot, page.tick)
        tint = page.name_colour(fighter)
        page.painter.write(page.wording.name(slot), 6, y, tint, 58)
        if fighter.present and fighter.life:
            _draw_numbers(page, fighter, y)
            _draw_states(page, _states(page, fighter, windups.get(slot)), y)


def _draw_numbers(page: Page, fighter: FighterSnapshot, y: int) -> None:
    joined, size = fighter.joined, page.event_index.began.gauge_size
    rest = page.rest_left(fighter)
    filling = fighter.running and not page.event_index.held(page.tick)
    draw_bar(
        page.painter.canvas,
        pygame.Rect(67, y + 3, 52, 3),
        fighter.gauge(page.clock),
        size,
        colours.GOLD if filling else colours.BLUE,
    )
    cells = (
        (str(fighter.rate), colours.DETAIL),
        (str(rest + page.turn_in(fighter)) if fighter.running or rest else "–", colours.TEXT),
        (f"{fighter.points}/{joined.max_points}", colours.GOLD if fighter.points else colours.DISABLED),
        (f"{fighter.mana}/{joined.max_mana}" if joined.max_mana else "", colours.LILAC),
        (f"{fighter.status.poise}/{joined.max_poise}" if joined.max_poise else "", colours.ICE),
    )
    for (_, right, width), (cell, colour) in zip(_NUMBERS, cells, strict=True):
        page.painter.write_before(cell, right, y, colour, width)


def _draw_states(page: Page, states: list[tuple[str, Colour]], y: int) -> None:
    """On one line, or on two if they need it and the row is tall enough."""
    painter, right = page.painter, page.body.right - 4
    spare_line = (
        page.row >= 2 * LINE and sum(painter.measure(state) + _GAP for state, _ in states) > right - _STATES_LEFT
    )
    x = _STATES_LEFT
    if spare_line:
        y -= LINE // 2
    for state, colour in states:
        if spare_line and x + painter.measure(state) + _GAP > right:
            x, y, spare_line = _STATES_LEFT, y + LINE, False
        x = painter.write(state, x, y, colour, right - x) + _GAP


def _states(page: Page, fighter: FighterSnapshot, windup: WindupSnapshot | None) -> list[tuple[str, Colour]]:
    wording = page.wording
    say, name, status = wording.say, wording.words.name, fighter.status
    flags = {"doomed": fighter.doomed, "broken": status.broken, "guarding": status.guarding, "wounded": status.wounded}
    states = [(say(flag), colours.RED if flag != "guarding" else colours.ICE) for flag in flags if flags[flag]]
    if rest := page.rest_left(fighter):
        states.append((f"{say('rests')} {rest}", colours.DETAIL))
    if status.row == "back":
        states.append((say("row.back"), colours.CREAM))
    if status.hidden:
        states.append((say("hidden"), colours.CREAM))
    states += [(f"{name(counter)} {count}", colours.GOLD) for counter, count in status.counts.items()]
    if windup and not windup.ended:
        states.append((say("winding", deed=name(windup.began.move)), colours.EMBER))
    if status.barrier:
        states.append((say("barrier", amount=status.barrier), colours.ICE))
    states += [(_effect(wording, active), colours.GREEN) for active in status.effects]
    for skill, turns in fighter.cooldowns.items():
        states.append((say("cooldown", skill=name(skill), count=turns), colours.DETAIL))
    return states


def _effect(wording: Wording, active: ev.EffectView) -> str:
    name = wording.words.name(active.effect) + (f" ×{active.layers}" if active.layers > 1 else "")
    return f"{name} ({active.turns or '∞'})"
