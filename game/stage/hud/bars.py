"""Life bars and effect icons, the same for heroes and enemies."""

import pygame

from game.packs.content import Content
from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.panels import draw_bar
from game.shell.text import Font
from game.stage.chronicle import Chronicle
from game.stage.easing import share
from game.stage.moment import Moment
from game.stage.standing import Standing

DRAIN_HOLD = 10  # Ticks before the trail starts to shrink,
DRAIN_TICKS = 34  # and until it has gone.
LONGEST_COUNT = 9  # An effect with more turns than this left shows no count.


def draw_life(canvas: pygame.Surface, box: pygame.Rect, chronicle: Chronicle, moment: Moment, slot: int) -> None:
    """From the left: life that is safe, threatened (hatched) and pending (pale), then the trail of what just went."""
    fighter, tick = moment.fighters[slot], moment.tick
    life, most = fighter.life, fighter.joined.max_life
    colour = colours.LIFE if fighter.joined.side == "party" else colours.ENEMY_LIFE
    pending = max(0, life - fighter.foretold)
    draw_bar(canvas, box, life, most, colour, pending=pending, threatened=moment.threats[slot])

    def beyond(amount: float) -> pygame.Rect:
        left, right = (min(box.width, round(box.width * value / most)) for value in (life, life + amount))
        left = max(left, life > 0)
        return pygame.Rect(box.x + left, box.y, max(0, right - left), box.height)

    if fighter.foretold > life:
        pygame.draw.rect(canvas, colours.MINT, beyond(fighter.foretold - life), 1)
    recent = chronicle.landed(slot, tick - DRAIN_TICKS, tick)
    lost = (-each.life * (1 - share(tick - each.tick - DRAIN_HOLD, DRAIN_TICKS - DRAIN_HOLD)) for each in recent)
    if recent and (trail := sum(amount for amount in lost if amount > 0)):
        pygame.draw.rect(canvas, colours.GOLD, beyond(trail))
    if fighter.status.barrier:
        width = max(3, min(box.width, box.width * fighter.status.barrier // most))
        pygame.draw.rect(canvas, colours.ICE, (box.x - 1, box.y - 1, width + 2, box.height + 2), 1)


def badges(content: Content, fighter: Standing) -> list[tuple[str, str, str]]:
    """What a fighter bears: each icon, with its count of turns (or a barrier's size) and its layers."""
    status = fighter.status
    found = [("broken", "", "")] * status.broken + [("guard", "", "")] * status.guarding
    if status.barrier:
        found.append(("barrier", str(status.barrier), ""))
    for borne in status.effects:
        effect = content.effects.get(borne.effect)
        turns = str(borne.turns) if 0 < borne.turns <= LONGEST_COUNT and not (effect and effect.lasting) else ""
        found.append(((effect and effect.icon) or "unknown", turns, f"×{borne.layers}" if borne.layers > 1 else ""))
    return found


def draw_badges(canvas: pygame.Surface, art: Art, box: pygame.Rect, found: list[tuple[str, str, str]]) -> None:
    """Left to right. They overlap like cards when the box is too narrow for them all."""
    widths = [ICON_SIZE + 1 + max(art.text.measure(label, Font.SMALL) for label in labels) for _, *labels in found]
    squeeze = min(1, (box.width - widths[-1]) / max(1, sum(widths[:-1]))) if found else 1
    x = float(box.x)
    for (icon, turns, layers), width in zip(found, widths, strict=True):
        canvas.blit(art.icon(icon), (x, box.y))
        for label, top, colour in ((layers, -3, colours.YELLOW), (turns, 4, colours.TEXT)):
            if label:
                art.text.draw(canvas, label, (int(x) + ICON_SIZE, box.y + top), colour, font=Font.SMALL, edge="outline")
        x += width * max(0, squeeze)
