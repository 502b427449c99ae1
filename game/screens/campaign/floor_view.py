"""A floor as it is seen: the map, and its props and figures from back to front, through a camera."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import pygame

from game.maps.lights import Light
from game.screens.campaign.floor_loader import LoadedFloor
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import HEIGHT, WIDTH, Point, clear_surface
from game.shell.sprite_sheet import Frame
from game.stage.backdrop import draw_lights, draw_motes
from game.world import secrets
from game.world.floor import Chest, Door, Fixture, Gate, Merchant, Rest, kind_of
from game.world.grid import Cell
from game.world.walk import Walk
from game.world.walkers import MapEnemy, Walker

_EASING = 0.12
_SPEAKERS_BOX = 90
_COVER_FADE = 8  # Alpha a tick.
_MARGIN = 72  # Beyond the canvas, for the tallest figure.
# Where an encounter's hangers-on stand, from its leader's feet, so that four wolves do not look like one.
_ABREAST, _IN_DEPTH = ((-15, -7), (15, -9), (1, -17)), ((-9, -13), (8, 9), (13, -17))
_CROWD = ((-18, -6), (18, -8), (0, -16), (-13, 11), (13, 10), (-24, -21), (22, -22), (-31, 5), (31, 4), (0, 21))


class FloorView:
    def __init__(self, walk: Walk, loaded: LoadedFloor) -> None:
        self.walk = walk
        self.age = 0
        self.watching: Walker | Cell | None = None  # What the camera has left the party for.
        self.talking = False  # Then it keeps the party and what it is watching above the speakers' box.
        # A gate is drawn open only once the camera has been to see it open.
        self.raised = {cell for cell in walk.floor.fixtures if walk.is_open(cell)}
        self._loaded, self._air = loaded, loaded.air
        self._tile = loaded.air.map.tile_width, loaded.air.map.tile_height
        self._pan = pygame.Vector2()
        self._cover_alphas = {each: 0 if secrets.is_found(walk, each) else 255 for each in secrets.on_floor(walk)}

    @property
    def camera(self) -> Point:
        """The map pixel at the canvas's top left corner. It is locked to the leader, so that walking never judders."""
        x, y = self._framing(self.feet(self.walk.leader))
        return x + round(self._pan.x), y + round(self._pan.y)

    def tick(self) -> None:
        self.age += 1
        for secret, alpha in self._cover_alphas.items():
            if secrets.is_found(self.walk, secret):
                self._cover_alphas[secret] = max(0, alpha - _COVER_FADE)
        party, watched = self.feet(self.walk.leader), self.feet(self.watching or self.walk.leader)
        if self.talking:
            wanted = self._framing(((party[0] + watched[0]) // 2, (party[1] + watched[1]) // 2), _SPEAKERS_BOX)
        else:
            wanted = self._framing(watched)
        self._pan += (pygame.Vector2(wanted) - self._framing(party) - self._pan) * _EASING

    def speaker_among(self, speakers: tuple[str, ...]) -> Walker | Cell | None:
        """The enemy who has lines in a scene, or where they lie if these are their last words."""
        walk, corpses = self.walk, self.walk.floor_state.corpses
        fallen = (corpses[each.key] for each in walk.floor.spawns if each.walker in speakers and each.key in corpses)
        return next((each for each in walk.enemies if each.spawn.walker in speakers), None) or next(fallen, None)

    def feet(self, who: Walker | Cell) -> Point:
        """In map pixels."""
        width, height = self._tile
        if isinstance(who, Walker):
            done = min(1, (self.walk.now - who.set_off + 1) / max(1, who.arrives - who.set_off))
            x, y = pygame.Vector2(who.came_from).lerp(who.cell, done)
        else:
            x, y = who
        return round(x * width) + width // 2, round(y * height) + height * 13 // 16

    def on_canvas(self, who: Walker | Cell) -> Point:
        (x, y), (left, top) = self.feet(who), self.camera
        return x - left, y - top

    def box_of(self, cell: Cell) -> pygame.Rect:
        (width, height), (left, top) = self._tile, self.camera
        return pygame.Rect(cell[0] * width - left, cell[1] * height - top, width, height)

    def cell_at(self, art: Art, point: Point) -> Cell:
        """The cell meant by a point of the canvas: tall things stand in front of the cells behind them."""
        walk = self.walk
        things: list[tuple[Cell, Walker | Cell, Frame]] = [
            (each.cell, each, self._enemy(art, each, each.spawn.walker)) for each in walk.enemies
        ]
        shut = [(cell, each) for cell, each in walk.floor.fixtures.items() if not walk.is_open(cell)]
        things += [(cell, cell, self._prop(art, cell, each)) for cell, each in shut]
        for cell, who, frame in sorted(things, key=lambda thing: -thing[0][1]):
            if frame.box.move(self.on_canvas(who)).collidepoint(point):
                return cell
        left, top = self.camera
        return (point[0] + left) // self._tile[0], (point[1] + top) // self._tile[1]

    def draw_ground(self, canvas: pygame.Surface, art: Art) -> None:
        walk, (left, top) = self.walk, self.camera
        self._loaded.picture.draw(canvas, self.age, (left, top))
        drops, shown = art.prop("blood").frames("idle"), self.shown()
        flat = [
            (cell, drops[(cell[0] * 7 + cell[1] * 13) % len(drops)]) for cell in filter(shown, walk.floor_state.blood)
        ]
        for spawn in walk.floor.spawns:
            if (cell := walk.floor_state.corpses.get(spawn.key)) and shown(cell):
                flat.append((cell, art.walker(spawn.walker).frame("corpse")))
        for cell, frame in flat:
            x, y = self.feet(cell)
            frame.draw(canvas, (x - left, y - top))

    def draw_figures(self, canvas: pygame.Surface, art: Art) -> None:
        camera, figures = self.camera, sorted(self._figures(art), key=lambda figure: figure[0][1])
        for (x, y), frame, shadowed in figures:
            if shadowed:
                shadow = _shadow(min(44, frame.width) // 4 * 4)
                canvas.blit(shadow, shadow.get_rect(center=(x - camera[0], y - camera[1])))
        for (x, y), frame, _ in figures:
            frame.draw(canvas, (x - camera[0], y - camera[1]))
        self._loaded.picture.draw_above(canvas, self.age, camera)
        draw_lights(canvas, self._burning(), self.age, camera)
        for cover in self._loaded.covers:
            if alpha := self._cover_alphas.get(cover.secret):
                cover.image.set_alpha(alpha)
                canvas.blit(cover.image, cover.area.move(-camera[0], -camera[1]))
        draw_motes(canvas, self._air.motes or "dust", self._air.mote_color, self.age, camera)

    def shown(self) -> Callable[[Cell], bool]:
        """A test of whether anything standing on a cell could be on the canvas."""
        area, (width, height) = pygame.Rect(self.camera, (WIDTH, HEIGHT)).inflate(2 * _MARGIN, 2 * _MARGIN), self._tile
        return pygame.Rect(area.x // width, area.y // height, area.w // width + 1, area.h // height + 1).collidepoint

    def company(self, art: Art, enemy: MapEnemy) -> list[tuple[Point, str]]:
        """Where each of those who are drawn beside an enemy's leader stands, and their walker."""
        content = self.walk.content
        if content.encounters[enemy.spawn.encounter].boss:
            return []
        sprites = [content.fighters[name].sprite for name in self.walk.standing(enemy)[:0:-1]]
        few = _ABREAST if enemy.facing in ("up", "down") else _IN_DEPTH
        places = few if len(sprites) <= len(few) else _CROWD
        drawn = (name for name in sprites if "corpse" in art.walker(name).tags)
        return list(zip(places, drawn, strict=False))

    def _burning(self) -> list[Light]:
        """The floor's lights, less those of lanterns that have gone out. A flame stands up to a tile above its cell."""
        walk, (width, height) = self.walk, self._tile
        out = [cell for cell in walk.floor_state.opened if isinstance(walk.floor.fixtures.get(cell), Rest)]
        dark = {(x, y - above) for x, y in out for above in (0, 1)}
        return [light for light in self._air.lights if (light.x // width, light.y // height) not in dark]

    def _framing(self, feet: Point, covered: int = 0) -> Point:
        frame = pygame.Rect(0, 0, WIDTH, HEIGHT - covered).move_to(center=(feet[0], feet[1] - 20))
        return frame.clamp((0, 0), self._loaded.picture.size).topleft

    def _figures(self, art: Art) -> Iterator[tuple[Point, Frame, bool]]:
        """Feet, picture, and whether it casts a shadow. Of two on one line, the later is in front."""
        walk, shown = self.walk, self.shown()
        for cell in filter(shown, walk.floor.fixtures):
            fixture = walk.floor.fixtures[cell]
            yield self.feet(cell), self._prop(art, cell, fixture), isinstance(fixture, Merchant)
        for pile in walk.floor_state.piles:
            yield self.feet(pile.at), art.prop("loot").frame("idle", self.age), False
        for creature, runner in walk.runners.items():
            if creature.after in walk.run.beaten:
                home = runner.cell == creature.route[-1] and walk.now >= runner.arrives
                sheet = art.walker(creature.walker)
                yield self.feet(runner), sheet.frame("sleep" if home else f"walk_{runner.facing}", self.age * 2), True
        for enemy in (each for each in walk.enemies if shown(each.cell)):
            x, y = self.feet(enemy)
            for (across, down), name in self.company(art, enemy):
                yield (x + across, y + down), self._enemy(art, enemy, name, across), True
            yield (x, y), self._enemy(art, enemy, enemy.spawn.walker), True
        for hero, walker in reversed(list(zip(walk.party.heroes, walk.party_walkers, strict=True))):
            sheet = art.hero_walker(hero.id, self.walk.content.fighters[hero.id].sprite)
            yield self.feet(walker), sheet.frame(self._gait(walker), self.age), True

    def _gait(self, walker: Walker) -> str:
        return f"{'walk' if self.walk.now < walker.arrives else 'stand'}_{walker.facing}"

    def _enemy(self, art: Art, enemy: MapEnemy, name: str, phase: int = 0) -> Frame:
        return art.walker(name).frame("sleep" if enemy.mood == "asleep" else self._gait(enemy), self.age + phase)

    def _prop(self, art: Art, cell: Cell, fixture: Fixture) -> Frame:
        match fixture:
            case Merchant():
                return art.walker(self.walk.content.campaign.merchant).frame("stand_down", self.age)
            case Gate():
                tag = "open" if cell in self.raised else "closed"
            case Door() | Chest():
                tag = "open" if cell in self.walk.floor_state.opened else "closed"
            case Rest() if self.walk.is_spent(cell):
                tag = "out"
            case _:
                tag = "idle"
        return art.prop(kind_of(fixture)).frame(tag, self.age)


@lru_cache(maxsize=12)
def _shadow(width: int) -> pygame.Surface:
    shadow = clear_surface((width, width // 4 + 2))
    pygame.draw.ellipse(shadow, (*colours.INK, 90), shadow.get_rect())
    return shadow
