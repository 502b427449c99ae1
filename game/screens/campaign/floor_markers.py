"""Signs drawn into a floor: what enemies see and feel, what is at hand, and numbers that float."""

from functools import lru_cache

import pygame

from game.screens.campaign.floor_view import FloorView
from game.screens.widgets.keycaps import button_cap
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Device
from game.shell.canvas import WIDTH, Point, clear_surface
from game.shell.panels import draw_arrow, draw_brackets, draw_panel
from game.shell.text import Font
from game.world import secrets
from game.world.events import LifeChanged
from game.world.floor import Gate, kind_of
from game.world.grid import Cell, ahead
from game.world.walkers import MapEnemy

_FLOAT_TICKS = 36
_COUNT_MARGIN = 16


class FloorMarkers:
    def __init__(self, app: App, view: FloorView) -> None:
        self._app, self._view, self._walk = app, view, view.walk
        self._floating: list[tuple[int, Point, LifeChanged]] = []

    def add(self, change: LifeChanged) -> None:
        age = self._view.age
        self._floating = [each for each in self._floating if age - each[0] < _FLOAT_TICKS]
        self._floating.append((age, self._view.feet(change.walker), change))

    def draw_below(self, canvas: pygame.Surface, target: Cell | None) -> None:
        """The tiles that each calm enemy is watching, and where a click has sent the party."""
        view, walk, sight = self._view, self._walk, self._walk.content.walking.sight
        for enemy in walk.enemies:
            if enemy.unaware and enemy.mood == "calm" and walk.in_sight(enemy.cell):
                x, y = ahead(enemy.cell, enemy.facing, (sight + 1) // 2)
                around = range(-(sight // 2), sight // 2 + 1)
                for cell in ((x + across, y + down) for across in around for down in around):
                    if enemy.sees(cell, walk.is_open):
                        box = view.box_of(cell)
                        canvas.blit(_watched(box.size), box)
        if target:
            draw_brackets(canvas, view.box_of(target).inflate([-4 - view.age // 10 % 2 * 2] * 2), colours.GOLD)

    def draw_above(self, canvas: pygame.Surface, prompting: bool) -> None:
        app, view = self._app, self._view
        shown = view.shown()
        for enemy in (each for each in self._walk.enemies if shown(each.cell)):
            self._mood(canvas, enemy)
        left, top = view.camera
        for born, (x, y), change in self._floating:
            if (age := view.age - born) < _FLOAT_TICKS:
                at, colour = (x - left, y - top - 54 - age // 2), colours.RED if change.life < 0 else colours.MINT
                alpha = min(255, (_FLOAT_TICKS - age) * 24)
                app.art.text.draw(canvas, f"{change.life:+}", at, colour, align="centre", edge="outline", alpha=alpha)
        if not prompting:
            return
        if app.inputs.device is Device.MOUSE:
            self._prompt_at_pointer(canvas)
        elif not self._walk.busy:
            pile, leader = self._walk.pile_at_hand(), self._walk.leader
            self._prompt(canvas, pile.at if pile else ahead(leader.cell, leader.facing))

    def _prompt_at_pointer(self, canvas: pygame.Surface) -> None:
        cell = self._view.cell_at(self._app.art, self._app.inputs.pointer)
        if cell in secrets.hidden_cells(self._walk):
            return
        if cell in self._walk.floor.ground or cell in self._walk.floor.fixtures:
            colour = colours.RED if self._walk.enemy_at(cell) else colours.CREAM
            draw_brackets(canvas, self._view.box_of(cell).inflate(-2, -2), colour)
            self._prompt(canvas, cell)

    def _prompt(self, canvas: pygame.Surface, cell: Cell) -> None:
        app, walk = self._app, self._walk
        fixture = walk.floor.fixtures.get(cell)
        if enemy := walk.enemy_at(cell):
            kind = "unaware" if enemy.unaware else "enemy"
        elif walk.inventory.pile_at(cell):
            kind = "pile"
        elif fixture and not walk.is_open(cell) and not walk.is_spent(cell):
            kind = kind_of(fixture)
        else:
            return
        label = app.words.say(f"walk.use.{kind}")
        sign = None if app.inputs.device is Device.MOUSE else button_cap(app, Button.CONFIRM)
        if isinstance(fixture, Gate):
            sign = app.art.icon("lock")
        indent = sign.width + 3 if sign else 0
        x, y = self._view.on_canvas(cell)
        box = pygame.Rect(0, 0, indent + app.art.text.measure(label) + 13, 22)
        # It goes on the far side from the party, so as to hide neither.
        box.midtop = (x, y + 8) if cell[1] > walk.leader.cell[1] else (x, y - 70)
        box.clamp_ip(canvas.get_rect())
        draw_panel(canvas, box, colours.GOLD)
        if sign:
            canvas.blit(sign, sign.get_rect(midleft=(box.x + 6, box.centery)))
        app.art.text.draw(canvas, label, (box.x + 7 + indent, box.y + 5))

    def _mood(self, canvas: pygame.Surface, enemy: MapEnemy) -> None:
        art, age = self._app.art, self._view.age
        x, y = self._view.on_canvas(enemy)
        top = y + art.walker(enemy.spawn.walker).body.top
        count, boss = len(self._walk.standing(enemy)), self._walk.content.encounters[enemy.spawn.encounter].boss
        if not boss and 0 <= x < WIDTH and count > 1 + len(self._view.company(art, enemy)):  # Too many to draw.
            at = min(max(x, _COUNT_MARGIN), WIDTH - _COUNT_MARGIN), y + 24  # Cut by the edge, it is a stray number.
            art.text.draw(canvas, f"×{count}", at, colours.EMBER, align="centre", font=Font.BOLD, edge="outline")
        if enemy.mood == "asleep":
            snore = self._app.words.say("walk.asleep")
            for rise in ((age // 4 + offset) % 27 for offset in (0, 9, 18)):
                at, alpha = (x + 4 + rise // 2, y - 28 - rise), min(255, (27 - rise) * 36)
                art.text.draw(canvas, snore, at, colours.ICE, edge="outline", alpha=alpha)
        elif enemy.mood == "alert":
            bubble = pygame.Rect(0, 0, 15, 17).move_to(midbottom=(x, top - 6 - age // 8 % 2 * 2))
            pygame.draw.rect(canvas, colours.INK, bubble.inflate(2, 2), border_radius=5)
            pygame.draw.rect(canvas, colours.YELLOW, bubble, border_radius=4)
            draw_arrow(canvas, (x, bubble.bottom + 2), (0, 1), colours.YELLOW)
            art.text.draw(
                canvas, "!", (x + 1, bubble.y + 1), colours.BLOOD, align="centre", font=Font.BOLD, edge="none"
            )
        elif enemy.mood == "dazed":
            icon = art.icon("stun")
            canvas.blit(icon, icon.get_rect(midbottom=(x, top - 3 - age // 12 % 2)))


@lru_cache(maxsize=2)
def _watched(size: Point) -> pygame.Surface:
    tile = clear_surface(size)
    box = tile.get_rect().inflate(-2, -2)
    pygame.draw.rect(tile, (*colours.RED, 60), box, border_radius=3)
    pygame.draw.rect(tile, (*colours.EMBER, 130), box, 1, border_radius=3)
    return tile
