"""Chips: over each enemy, what it will do and to whom; beside a hero, that they are hit next or will fall."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from game.packs.translations import Words
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import Point
from game.shell.colours import Colour
from game.shell.panels import draw_arrow
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import Movement
from game.stage.frame_state import FrameState
from game.stage.hud.chip_pictures import ChipPictures, trim_of, warning_for
from game.stage.hud.chip_places import APART, CLEAR, clearest, over, round_enemy, round_hero, touching
from game.stage.hud.figures import FigureRenderer
from game.stage.hud.footprints import Footprints
from game.stage.hud.placement import find_free_space, nearest_first
from game.stage.layout import AIR, CRAWL
from game.stage.lru_cache import MOST_PICTURES, MOST_PREVIEWS, LruCache
from game.stage.outlook import ShownBlow, summed

_CHIP_HEIGHT = 36  # Of a usual one, with its tail.
_PACKED = 4  # With so many enemies and guests, whole chips would not all find room.
_FAR = nearest_first(range(-128, 129, 8), range(-150, 121, 6))


@dataclass(frozen=True, slots=True)
class Chip:
    picture: pygame.Surface
    box: pygame.Rect
    fighters: tuple[int, ...]  # Whose it is. Several, if a crowd's blows are added up.
    blow: ShownBlow | None  # None for a hero's warning.
    trim: Colour
    points_to: Point | None  # None for a crowd's.


class Chips:
    def __init__(
        self, art: Art, words: Words, event_index: EventIndex, movement: Movement, figures: FigureRenderer
    ) -> None:
        self._art, self._event_index, self._movement = art, event_index, movement
        self._painter = ChipPictures(art, words, figures)
        self._laid_out_for: object = None
        self._chips: list[Chip] = []
        self.footprints = Footprints(art, {}, [])  # In the last layout.
        self._layouts: LruCache[list[Chip]] = LruCache(MOST_PREVIEWS)
        self._pictures: LruCache[pygame.Surface] = LruCache(MOST_PICTURES)  # Most are in the next layout too.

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
        key = homes, frozen, state.crowded, [each.doomed for each in state.fighters]
        if key != self._laid_out_for:
            self._laid_out_for = key
            self.footprints = Footprints(self._art, homes, self._event_index.enemies)
            self._layouts.clear()
        self._chips = self._layouts.get((state.outlook, singled_out), lambda: self._lay_out(state, singled_out))
        return self._chips

    def taken(self) -> list[pygame.Rect]:
        """The room that chips take, and then fighters at rest with their bars, in the last layout."""
        return [*(chip.box for chip in self._chips), *self.footprints.boxes]

    def draw(self, canvas: pygame.Surface, state: FrameState, chips: list[Chip]) -> None:
        for chip in chips:
            if chip.points_to:
                _draw_pointer(canvas, chip.box, chip.points_to, chip.trim)
        for chip in chips:
            box = canvas.blit(chip.picture, chip.box)
            under_way = chip.blow and chip.blow.count == 1 and not chip.blow.replaces
            if under_way and (windup := state.winding_up.get(chip.fighters[0])):
                canvas.fill(colours.CREAM, (box.x + 3, box.bottom - 5, round((box.width - 6) * windup.progress), 2))
            if chip.blow and state.pointed.issuperset(chip.fighters):
                pygame.draw.rect(canvas, colours.WHITE, box.inflate(-2, -2), 1)

    def _lay_out(self, state: FrameState, singled_out: int | None) -> list[Chip]:
        outlook, bodies = state.outlook, self.footprints.bodies
        chips: list[Chip] = []
        sprites = tuple(fighter.status.sprite for fighter in state.fighters)
        present = [state.fighters[slot].joined for slot in bodies]
        packed = sum(each.side == "enemy" or each.guest for each in present) >= _PACKED
        taken = [CRAWL, *self.footprints.boxes]
        if not state.crowded:  # The room for icons is always kept free, so that no chip jumps when one comes.
            enemies, home = (slot for slot in self._event_index.enemies if slot in bodies), self._movement.home
            taken += [self.footprints.icon_room(state, slot, home(slot, state.tick)) for slot in enemies]

        def add(chip: Chip) -> None:
            chips.append(chip)
            taken.append(chip.box.inflate(2, 2))

        def look(blow: ShownBlow, trim: Colour, brief: bool) -> pygame.Surface:
            is_next = blow == outlook.next_hit
            key = blow, trim, is_next, brief, sprites
            return self._pictures.get(key, partial(self._painter.blow, blow, trim, is_next, brief, state.tick))

        def announce(slot: int, blow: ShownBlow, trim: Colour) -> None:
            """Against its fighter, whole or else brief. Where it could pass for another's, it has their face."""
            body, others = bodies[slot], [each for other, each in bodies.items() if other != slot]
            joined = state.fighters[slot].joined
            for brief in (True,) if joined.guest or (packed and not joined.boss) else (False, True):
                picture = look(blow, trim, brief)
                if box := clearest(round_enemy(picture, body), taken, others, (CLEAR, APART)):
                    add(Chip(picture, box, (slot,), blow, trim, touching(body, box)))
                    return
            picture = self._pictures.get((picture, slot), partial(self._painter.signed, picture, slot, state.tick))
            against = clearest(round_enemy(picture, body), taken, others, (APART, 0))
            if box := against or find_free_space(over(picture, body), _FAR, taken, AIR):
                add(Chip(picture, box, (slot,), blow, trim, touching(body, box)))

        # Tags go first, since they have so few places to choose from.
        heroes = {slot: bodies[slot] for slot in self._event_index.party if slot in bodies}
        # The air over an enemy's head is for its own chip.
        air = [body.move(0, -_CHIP_HEIGHT) for slot, body in bodies.items() if slot not in heroes and not state.crowded]
        for slot, body in heroes.items():
            if warning := warning_for(outlook, slot, state.fighters[slot].doomed):
                picture = self._pictures.get((warning, sprites), partial(self._painter.warning, warning, state.tick))
                others = [*(each for each in heroes.values() if each is not body), *(chip.box for chip in chips)]
                if box := clearest(round_hero(picture, body), taken, others + air, (CLEAR, APART, 0)):
                    add(Chip(picture, box, (slot,), None, warning.trim, touching(body, box)))

        # A stopped wind-up stays, frozen, until the strike that stopped it lands.
        stopped = {each.began.fighter: each.began.move for each in state.windups if each.ended}
        crowd: list[ShownBlow] = []
        # The furthest go first. They have only the air over their heads, while the nearest have floor beside them.
        for slot in sorted(bodies, key=lambda slot: bodies[slot].bottom):
            blow = outlook.blows.get(slot)
            if slot in stopped:
                blow = ShownBlow(slot, stopped[slot], stopped=True, winds_up=True)
            if blow is None:
                continue
            joined = state.fighters[slot].joined
            one_of_many = state.crowded and joined.side == "enemy" and not joined.boss
            if one_of_many:
                crowd += filter(None, (blow.replaces, blow))
            if not one_of_many or slot == singled_out or slot in state.winding_up:
                announce(slot, blow, colours.ICE if slot in stopped else trim_of(state, blow))
        if crowd:
            ground = bodies[crowd[0].fighter].unionall([bodies[blow.fighter] for blow in crowd])
            totals = [(*each, trim_of(state, each[1])) for each in _by_target(crowd, self._event_index.party)]
            sums = [(fighters, blow, look(blow, trim, False), trim) for fighters, blow, trim in totals]
            x = min(AIR.right - (width := sum(each[2].width + 3 for each in sums)), ground.centerx - width // 2)
            for fighters, blow, picture, trim in sums:
                if box := find_free_space(picture.get_rect(bottomleft=(x, ground.top - 32)), _FAR, taken, AIR):
                    add(Chip(picture, box, fighters, blow, trim, None))
                x += picture.width + 3
        return chips


def _by_target(blows: list[ShownBlow], party: list[int]) -> Iterator[tuple[tuple[int, ...], ShownBlow]]:
    """A crowd's blows, added up for each hero."""
    shares = [(blow, figure) for blow in blows for figure in blow.figures if figure.fighter in party]
    for total in summed(figure for _, figure in shares):
        own = [blow for blow, figure in shares if figure.fighter == total.fighter]
        stopped = all(blow.stopped for blow in own)
        summary = ShownBlow(own[0].fighter, own[0].move, (total,), stopped=stopped, count=len(own))
        yield tuple(blow.fighter for blow in own), summary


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
