"""Chips: over each enemy, what it will do and to whom; beside a hero, that they are hit next or will fall."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.packs.translations import Words
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import Point, clear_surface
from game.shell.colours import Colour
from game.shell.panels import draw_arrow
from game.shell.text import Font
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import Movement
from game.stage.frame_state import FrameState
from game.stage.hud.figures import HEIGHT, FigureRenderer, side_by_side, struck_out
from game.stage.hud.placement import find_free_space, nearest_first
from game.stage.layout import AIR, CRAWL
from game.stage.outlook import ShownBlow, added_up

BANK = "bank"
WIDEST_NAME = 130
_BARS = 13  # How far an enemy's bars hang under its feet.
_CHOOSER = 12  # Behind a hero, room for the arrow that says they are choosing.
_NEAR = nearest_first(range(-16, 17, 4), range(-8, 9, 4))
_FAR = nearest_first(range(-128, 129, 8), range(-150, 61, 6))

_Box = tuple[int, ...]  # A rectangle that can be a key.


@dataclass(frozen=True, slots=True)
class Chip:
    picture: pygame.Surface
    box: pygame.Rect
    fighters: tuple[int, ...]  # Whose it is. Several, if a crowd's blows are added up.
    blow: ShownBlow | None  # None for a hero's warning.
    trim: Colour
    points_to: Point | None


class Chips:
    def __init__(
        self, art: Art, words: Words, event_index: EventIndex, movement: Movement, figures: FigureRenderer
    ) -> None:
        self._art, self._words, self._event_index = art, words, event_index
        self._movement, self._figures = movement, figures
        self._laid_out_for: object = None
        self._chips: list[Chip] = []
        self._bodies: dict[int, pygame.Rect] = {}
        self._pictures: dict[object, pygame.Surface] = {}  # Those of the last layout: most are in the next one too.
        self._place = lru_cache(maxsize=64)(_place)

    def at(self, state: FrameState) -> list[Chip]:
        """With no room left at all, a blow shows on the timeline alone."""
        tick, movement = state.tick, self._movement
        homes = {
            slot: (fighter.status.sprite, movement.home(slot, tick))
            for slot, fighter in enumerate(state.fighters)
            if fighter.present and (fighter.life or fighter.joined.side == "party") and movement.has_entered(slot, tick)
        }
        singled_out = state.aimed_at_one if state.crowded else None
        frozen = [windup.began.fighter for windup in state.windups if windup.ended]
        key = state.outlook, homes, singled_out, frozen, state.crowded, [each.doomed for each in state.fighters]
        if key != self._laid_out_for:
            self._laid_out_for = key
            self._bodies = {slot: self._art.sprite(sprite).body.move(home) for slot, (sprite, home) in homes.items()}
            self._lay_out(state, singled_out)
        return self._chips

    def taken(self) -> list[pygame.Rect]:
        """The room that chips take, and then fighters at rest with their bars, in the last layout."""
        return [*(chip.box for chip in self._chips), *self._footprints()]

    def draw(self, canvas: pygame.Surface, state: FrameState, chips: list[Chip]) -> None:
        for chip in chips:
            if chip.points_to:
                _draw_pointer(canvas, chip.box, chip.points_to, chip.trim)
        for chip in chips:
            box = canvas.blit(chip.picture, chip.box)
            if chip.blow and chip.blow.count == 1 and (windup := state.winding_up.get(chip.fighters[0])):
                canvas.fill(chip.trim, (box.x + 3, box.bottom - 5, round((box.width - 6) * windup.progress), 2))
            if chip.blow and state.pointed.issuperset(chip.fighters):
                pygame.draw.rect(canvas, colours.WHITE, box.inflate(-2, -2), 1)

    def _lay_out(self, state: FrameState, singled_out: int | None) -> None:
        outlook, bodies = state.outlook, self._bodies
        kept, self._pictures, self._chips = self._pictures, {}, []
        sprites = tuple(fighter.status.sprite for fighter in state.fighters)
        taken = [CRAWL, *self._footprints()]

        def add(
            picture: pygame.Surface,
            wanted: list[pygame.Rect],
            fighters: tuple[int, ...],
            blow: ShownBlow | None,
            trim: Colour,
            pointing: bool = True,
        ) -> None:
            if corner := self._place(tuple(map(tuple, wanted)), tuple(map(tuple, taken))):
                box = picture.get_rect(topleft=corner)
                taken.append(box.inflate(2, 2))
                points_to = _nearest_side(bodies[fighters[0]], box) if pointing else None
                self._chips.append(Chip(picture, box, fighters, blow, trim, points_to))

        def look(blow: ShownBlow, frozen: bool = False) -> tuple[pygame.Surface, Colour]:
            trim = colours.ICE if frozen else self._trim(state, blow)
            key = blow, trim, sprites
            self._pictures[key] = kept.get(key) or self._blow_picture(state, blow, trim)
            return self._pictures[key], trim

        # A stopped wind-up stays, frozen, until the strike that stopped it lands.
        stopped = {each.began.fighter: each.began.move for each in state.windups if each.ended}
        crowd = []
        for slot, body in sorted(bodies.items(), key=lambda item: (-item[1].bottom, item[0])):
            blow = outlook.blows.get(slot)
            if slot in stopped:
                blow = ShownBlow(slot, stopped[slot], stopped=True, winds_up=True)
            if blow is None:
                continue
            joined = state.fighters[slot].joined
            one_of_many = state.crowded and joined.side == "enemy" and not joined.boss
            if one_of_many:
                crowd.append(blow)
            if not one_of_many or slot == singled_out or slot in state.winding_up:
                picture, trim = look(blow, slot in stopped)
                above = picture.get_rect(midbottom=(body.centerx, body.top - 6))
                add(picture, [above, *_beside(picture, body, 6)], (slot,), blow, trim)
        if crowd:
            ground = bodies[crowd[0].fighter].unionall([bodies[blow.fighter] for blow in crowd])
            sums = [(fighters, blow, *look(blow)) for fighters, blow in _by_target(crowd, self._event_index.party)]
            x = min(AIR.right - (width := sum(each[2].width + 3 for each in sums)), ground.centerx - width // 2)
            for fighters, blow, picture, trim in sums:
                add(picture, [picture.get_rect(bottomleft=(x, ground.top - 32))], fighters, blow, trim, pointing=False)
                x += picture.width + 3
        for slot in self._event_index.party:
            if slot in bodies and (warning := self._warning(state, slot)):
                picture, trim = warning
                add(picture, _beside(picture, bodies[slot], 6 + _CHOOSER), (slot,), None, trim)

    def _footprints(self) -> list[pygame.Rect]:
        enemies = self._event_index.enemies
        return [body.move_to(height=body.height + _BARS * (slot in enemies)) for slot, body in self._bodies.items()]

    def _trim(self, state: FrameState, blow: ShownBlow) -> Colour:
        if blow.stopped:
            return colours.ICE
        if not set(blow.felled).isdisjoint(state.outlook.falling):
            return colours.RED
        if state.fighters[blow.fighter].joined.side == "party":
            return colours.TEAL
        return colours.GOLD if blow == state.outlook.next_hit else colours.EMBER if blow.winds_up else colours.BLUE

    def _blow_picture(self, state: FrameState, blow: ShownBlow, trim: Colour) -> pygame.Surface:
        figures, say, heading = self._figures, self._words.say, ""
        if blow.count > 1:
            parts = [figures.face(blow.fighter, state.tick, lettered=False)]
            parts.append(figures.word(f"×{blow.count}", colours.DETAIL, Font.BODY))
        elif blow.move == BANK:
            parts = [figures.move_icon(BANK), figures.word(say("stage.ahead.bank"), colours.DETAIL, Font.SMALL)]
        else:
            parts = [
                figures.icon("lock" if blow.steadfast else "windup") if blow.winds_up else figures.move_icon(blow.move)
            ]
            heading = "" if blow.move == "attack" else self._words.name(blow.move)
            if blow.row:
                heading = say(f"stage.ahead.{blow.row}_row", move=self._words.name(blow.move))
        if blow.figures:
            if blow.count > 1:
                parts.append(figures.word("→", colours.DETAIL, Font.BODY))
            parts.append(figures.strip(blow.figures, state.tick))
        elif blow.stopped:
            parts.append(figures.word(say("stage.ahead.stopped"), colours.ICE, Font.SMALL))
        name = None
        if heading:
            tone = colours.mix(trim, colours.WHITE, 0.6)
            name = figures.word(self._art.text.fit(heading, WIDEST_NAME, Font.SMALL), tone, Font.SMALL)
            name = struck_out(name) if blow.stopped else name
        return _plate(side_by_side(parts, 2), name, trim, with_track=blow.winds_up)

    def _warning(self, state: FrameState, slot: int) -> tuple[pygame.Surface, Colour] | None:
        figures, say, outlook = self._figures, self._words.say, state.outlook
        parts, trim = [], colours.GOLD
        if outlook.next_hit and slot in outlook.next_hit.hurt:
            life = sum(each.after.life for each in outlook.next_hit.figures if each.fighter == slot and each.after)
            parts = [figures.word(say("stage.ahead.hit_next"), colours.YELLOW, Font.SMALL)]
            parts.append(figures.word(str(-life), colours.WHITE, Font.BOLD))
        if slot in outlook.falling or state.fighters[slot].doomed:
            parts += [figures.icon("doomed"), figures.word(say("stage.ahead.will_fall"), colours.WHITE, Font.SMALL)]
            trim = colours.RED
        elif slot in outlook.spared:
            parts.append(struck_out(figures.icon("doomed")))
            parts.append(figures.word(say("stage.ahead.will_live"), colours.MINT, Font.SMALL))
            trim = colours.MINT
        if not parts:
            return None
        return _plate(side_by_side([figures.face(slot, state.tick), *parts], 2), None, trim), trim


def _by_target(blows: list[ShownBlow], party: list[int]) -> Iterator[tuple[tuple[int, ...], ShownBlow]]:
    """A crowd's blows, added up for each hero."""
    for hero in party:
        shares = [
            ShownBlow(blow.fighter, blow.move, (figure,), stopped=blow.stopped)
            for blow in blows
            for figure in blow.figures
            if figure.fighter == hero
        ]
        if shares:
            yield tuple(share.fighter for share in shares), added_up(shares)


def _beside(picture: pygame.Surface, body: pygame.Rect, left_gap: int) -> list[pygame.Rect]:
    """To the left of a body, and to its right."""
    right, left = (body.right + 6, body.centery), (body.left - left_gap, body.centery)
    return [picture.get_rect(midright=left), picture.get_rect(midleft=right)]


def _nearest_side(body: pygame.Rect, box: pygame.Rect) -> Point:
    if box.bottom <= body.top:
        return body.midtop
    return body.midleft if box.centerx < body.centerx else body.midright


def _place(wanted: tuple[_Box, ...], taken: tuple[_Box, ...]) -> Point | None:
    """Close to any of the wanted places, or else as near to the first as there is room."""
    boxes = [pygame.Rect(each) for each in taken]
    for place, offsets in (*((each, _NEAR) for each in wanted), (wanted[0], _FAR)):
        if box := find_free_space(pygame.Rect(place), offsets, boxes, AIR):
            return box.topleft
    return None


def _plate(row: pygame.Surface, name: pygame.Surface | None, trim: Colour, with_track: bool = False) -> pygame.Surface:
    top = 11 if name else 3
    plate = clear_surface((max(row.width, name.width if name else 0) + 8, top + HEIGHT + (6 if with_track else 3)))
    box = plate.get_rect()
    pygame.draw.rect(plate, colours.INK, box, border_radius=3)
    ground = colours.mix(colours.INK, colours.BLOOD, 0.75) if trim == colours.RED else colours.NIGHT
    pygame.draw.rect(plate, ground, box.inflate(-2, -2), border_radius=2)
    pygame.draw.rect(plate, trim, box.inflate(-2, -2), 1, border_radius=2)
    if name:
        plate.blit(name, name.get_rect(midtop=(box.centerx, 2)))
    plate.blit(row, row.get_rect(center=(box.centerx, top + HEIGHT // 2)))
    if with_track:
        plate.fill(colours.IRON, (3, box.bottom - 5, box.width - 6, 2))
    return plate


def _draw_pointer(canvas: pygame.Surface, box: pygame.Rect, goal: Point, trim: Colour) -> None:
    """A tail towards the chip's fighter, which grows into a line if the chip had to stand aside."""
    inner = box.inflate(-8, -8)
    near = max(inner.left, min(inner.right, goal[0])), max(inner.top, min(inner.bottom, goal[1]))
    way = pygame.Vector2(goal) - near
    if way.length() > 26:
        pygame.draw.line(canvas, colours.INK, near, goal, 3)
        pygame.draw.line(canvas, trim, near, goal)
        pygame.draw.circle(canvas, trim, goal, 2)
        return
    towards = (0, 1 if way.y > 0 else -1) if abs(way.y) >= abs(way.x) else (1 if way.x > 0 else -1, 0)
    for reach, colour, length in ((9, colours.INK, 7), (7, trim, 5)):
        draw_arrow(canvas, (near[0] + towards[0] * reach, near[1] + towards[1] * reach), towards, colour, length)
