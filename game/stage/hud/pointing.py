"""What an icon or a bar under the mouse is. Each part of the HUD lists its own, as a box and a tooltip."""

from collections.abc import Iterator

import pygame

from game.packs.translations import Words
from game.shell.tooltips import Tooltip
from game.stage.frame_state import FrameState
from game.stage.snapshots import FighterSnapshot

Spot = tuple[pygame.Rect, Tooltip]


def life_spots(words: Words, box: pygame.Rect, state: FrameState, slot: int) -> Iterator[Spot]:
    """The parts of a life bar, and then the whole. The first spot under the mouse is the one that counts."""
    fighter = state.fighters[slot]

    def span(least: int, most: int) -> pygame.Rect:
        left, right = (round(box.width * life / fighter.joined.max_life) for life in (least, most))
        return pygame.Rect(box.x + left, box.y - 1, max(0, right - left), box.height + 2)

    if fighter.status.barrier:
        yield pygame.Rect(box.x, box.y - 4, box.width, 4), Tooltip.of_term(words, "barrier")
    kept = min(fighter.life, fighter.foretold)
    yield span(kept, fighter.life), Tooltip.of_term(words, "pending")
    yield span(max(0, kept - state.threats[slot]), kept), Tooltip.of_term(words, "threatened")
    yield box.inflate(2, 4), Tooltip.of_term(words, "life")


def badge_tooltips(words: Words, fighter: FighterSnapshot) -> list[Tooltip]:
    """One for each of a fighter's `badges`, in their order."""
    status = fighter.status
    states = {"broken": status.broken, "guard": status.guarding, "barrier": status.barrier}
    found = [Tooltip.of_term(words, term) for term, holds in states.items() if holds]
    return found + [Tooltip.of_thing(words, each.effect, "effect") for each in status.effects]
