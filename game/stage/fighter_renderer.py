"""Drawing the fighters, far ones first, with their shadows, shells and lingering effects."""

from collections.abc import Collection
from functools import lru_cache

import pygame

from game.packs.content import Content
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import Point, clear_surface, silhouette
from game.shell.colours import Colour
from game.shell.sprite_sheet import Frame, Sheet
from game.stage.dither import thin
from game.stage.fighters.animation import Animator, Appearance
from game.stage.fighters.movement import Movement, Position, placed
from game.stage.frame_state import FrameState
from game.stage.looks.colour_ramps import RAMPS
from game.stage.looks.renderer import LookRenderer
from game.stage.snapshots import FighterSnapshot

AWAY = 20  # Pixels from home: further than any knock-back.
ATTACKER_DEPTH_BONUS = 32


class FighterRenderer:
    def __init__(self, art: Art, content: Content, movement: Movement, animator: Animator, looks: LookRenderer) -> None:
        self._art = art
        self._stunning = {name for name, effect in content.effects.items() if effect.stuns}
        self._movement = movement
        self._animator = animator
        self._looks = looks
        # These go with the battle, or they would keep its frames in memory.
        self._outline = lru_cache(maxsize=48)(_outline)
        self._ghost = lru_cache(maxsize=24)(_ghost)

    def preload(self, sprites: Collection[str]) -> None:
        """A sheet makes these pictures when it is first asked for them, which should not be in mid-blow."""
        for sheet in map(self._art.sprite, sprites):
            _ = sheet.portrait, sheet.bust, [frame.white for frame in sheet.frames("hurt")]

    def draw(self, canvas: pygame.Surface, state: FrameState) -> None:
        tick, movement, shown = state.tick, self._movement, []
        for slot, fighter in enumerate(state.fighters):
            appearance = self._animator.appearance(fighter, tick, slot in state.winding_up, self._stunned(fighter))
            if appearance:
                position, facing = movement.position(slot, tick), movement.facings[slot]
                position.x -= appearance.push * facing
                if appearance.turned:
                    position.turned = not position.turned
                if movement.sprites.drawn(fighter.status.sprite, fighter.joined.side) != facing:
                    position.turned = not position.turned
                # Whoever has leapt in is what the eye is on, so a bystander just in front does not hide them.
                away = abs(position.x - movement.home(slot, tick)[0]) > AWAY and appearance.tag != "walk"
                sheet = self._art.sprite(fighter.status.sprite)
                shown.append((position.y + ATTACKER_DEPTH_BONUS * away, slot, sheet, position, appearance))
                _draw_shadow(canvas, sheet.body.width * 0.85 * appearance.solid, position, slot == state.choosing)
        for _, slot, sheet, position, appearance in sorted(shown):
            self._draw_fighter(canvas, state, slot, sheet, position, appearance)

    def _stunned(self, fighter: FighterSnapshot) -> bool:
        effects = fighter.status.effects
        return bool(effects) and not self._stunning.isdisjoint([active.effect for active in effects])

    def _draw_fighter(
        self,
        canvas: pygame.Surface,
        state: FrameState,
        slot: int,
        sheet: Sheet,
        position: Position,
        appearance: Appearance,
    ) -> None:
        fighter, tick, feet = state.fighters[slot], state.tick, position.feet
        frame = sheet.frame(appearance.tag, appearance.age, loop=appearance.loops)
        frame = frame.flipped if position.turned else frame
        if appearance.solid < 1:
            canvas.blit(_dissolved(frame.image, appearance.solid), frame.box.move(feet))
            return
        if fighter.status.barrier:
            body = placed(sheet.body, position)
            shell = _shell((body.width + 12, body.height + 12), tick // 8 % 6)
            canvas.blit(shell, shell.get_rect(center=(position.x, body.centery)))  # A weapon skews the body's box.
        if echo := self._looks.echo(slot, tick):
            for lag, tone in ((5, 0), (3, 1), (1, 2)):
                self._ghost(frame, RAMPS[echo][tone]).draw(canvas, self._movement.position(slot, tick - lag).feet)
        if slot in state.aimed:
            self._outline(frame, colours.YELLOW).draw(canvas, feet)
        elif slot in state.winding_up:
            glow = colours.EMBER if fighter.joined.side == "enemy" else colours.ICE
            self._outline(frame, glow).draw(canvas, feet)
        elif slot == state.choosing:
            self._outline(frame, colours.WHITE).draw(canvas, feet)
        (frame.white if appearance.white and state.comfort.flash else frame).draw(canvas, feet)
        if fighter.life and (fighter.status.effects or fighter.status.broken or slot in state.winding_up):
            self._looks.draw_lingering(canvas, state, slot, placed(sheet.body, position), feet)


def _draw_shadow(canvas: pygame.Surface, width: float, position: Position, lit: bool) -> None:
    if position.lift:
        width *= max(0.5, 1 - position.lift / 120)
    shadow = _shadow(round(width) // 2 * 2)
    box = shadow.get_rect(center=(position.x, position.y + 1))
    canvas.blit(shadow, box)
    if lit:
        ring = box.inflate(14, 6)
        pygame.draw.ellipse(canvas, colours.RUST, ring.move(0, 1), 2)
        pygame.draw.ellipse(canvas, colours.YELLOW, ring, 1)


def _outline(frame: Frame, colour: Colour) -> Frame:
    shape, image = silhouette(frame.image, colour), clear_surface((frame.width + 2, frame.height + 2))
    image.fblits([(shape, offset) for offset in ((0, 1), (2, 1), (1, 0), (1, 2))])
    # The figure will cover the inside, which would only take up memory.
    shape.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    image.blit(shape, (1, 1), None, pygame.BLEND_RGBA_SUB)
    return Frame(image, (frame.offset[0] - 1, frame.offset[1] - 1))


def _ghost(frame: Frame, colour: Colour) -> Frame:
    image = silhouette(frame.image, colour)
    thin(image, 0.5)
    return Frame(image, frame.offset)


def _dissolved(image: pygame.Surface, solid: float) -> pygame.Surface:
    """A glowing edge eats the figure from the top down."""
    width, height = image.size
    band = max(2, height // 9)
    edge = round((1 - solid) * (height + 5 * band)) - 5 * band
    image.fill((0, 0, 0, 0), (0, 0, width, max(0, edge)))
    for index, (tone, kept) in enumerate(((1, 0.2), (2, 0.45), (3, 0.7), (1, 0.9), (0, 1.0))):
        strip = pygame.Rect(0, edge + index * band, width, band).clip(image.get_rect())
        if strip:
            image.fill(RAMPS["hex"][tone], strip, pygame.BLEND_RGB_MAX)
            thin(image, kept, strip)
    return image


@lru_cache(maxsize=48)
def _shadow(width: int) -> pygame.Surface:
    shadow = clear_surface((width, max(4, width // 5 + 2)))
    pygame.draw.ellipse(shadow, (*colours.INK, 80), shadow.get_rect())
    pygame.draw.ellipse(shadow, (*colours.INK, 135), shadow.get_rect().inflate(-width // 4, -2))
    return shadow


@lru_cache(maxsize=48)
def _shell(size: Point, turn: int) -> pygame.Surface:
    """A bubble, with a glint that travels round it."""
    shell = clear_surface(size)
    box = shell.get_rect()
    pygame.draw.ellipse(shell, (*RAMPS["ice"][1], 44), box)
    pygame.draw.ellipse(shell, (*RAMPS["ice"][1], 80), box, 3)
    pygame.draw.ellipse(shell, (*RAMPS["ice"][2], 210), box, 1)
    pygame.draw.arc(shell, colours.WHITE, box.inflate(-7, -7), 1.8 + turn * 0.04, 2.5 + turn * 0.04)
    pygame.draw.arc(shell, RAMPS["ice"][3], box, turn * 1.05, turn * 1.05 + 0.7)
    return shell
