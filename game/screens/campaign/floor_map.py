"""The map of what the party has seen of a floor."""

from collections.abc import Iterator

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.page import Page
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import Point, clear_surface
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen_help import ScreenHelp
from game.world import secrets, story
from game.world.floor import kind_of
from game.world.grid import WAYS, Cell, ahead, reach
from game.world.walk import Walk

_ICONS = {
    "goal": "star",
    "enemy": "doomed",
    "chest": "gold",
    "rest": "heal",
    "merchant": "item",
    "gate": "lock",
    "stairs": "flee",
    "secret": "relic_lens",
}
_SEEN, _WALKED = (52, 50, 84), (74, 76, 118)
_PANEL = pygame.Rect(8, 26, 624, 312)
_LEGEND = 140
_LARGEST_CELL = 12


class FloorMap:
    """The ground is drawn once, to fit a box. A floor too large for that shows the part around the party."""

    def __init__(self, walk: Walk, box: pygame.Rect) -> None:
        self._walk, self._box = walk, box
        hidden = secrets.hidden_cells(walk)
        ground = walk.floor.ground - hidden
        # Sight passes through walls, and a corner of the room beyond one would float on the map, joined to nothing.
        seen = reach(walk.leader.cell, ((walk.seen() - hidden) & {*ground, *walk.floor.fixtures}).__contains__)
        bounds = pygame.Rect(walk.floor.start, (1, 1)).unionall([pygame.Rect(cell, (1, 1)) for cell in ground])
        self._side = side = max(
            3, min(box.width // (bounds.width + 1), box.height // (bounds.height + 1), _LARGEST_CELL)
        )
        window = pygame.Rect(0, 0, box.width, box.height).move_to(center=[each * side for each in walk.leader.cell])
        self._origin = window.clamp([each * side for each in bounds.inflate(2, 2)]).topleft
        self._seen = seen
        self._image = image = clear_surface(box.size)
        shown, walked = seen & ground, set(walk.floor_state.walked)
        for cell in shown:
            for way, offset in WAYS.items():  # Only walls are outlined, so that where the map ends looks open.
                if ahead(cell, way) not in ground:
                    pygame.draw.rect(image, colours.BRASS, self._square(cell).move(offset))
        for cell in shown:
            pygame.draw.rect(image, _WALKED if cell in walked else _SEEN, self._square(cell))
        for cell in seen.intersection(walk.floor_state.blood):
            pygame.draw.rect(image, colours.RED, self._square(cell).inflate(-side * 2 // 3, -side * 2 // 3))

    def draw(self, canvas: pygame.Surface, app: App) -> None:
        canvas.blit(self._image, self._box)
        for cell, kind in self._signs():
            self._stamp(canvas, app.art.icon(_ICONS[kind]), cell, app.age // 20 % 2 if kind == "goal" else 0)
        if self._side > 5:
            leader = self._walk.party.spec(self._walk.party.heroes[0])
            self._stamp(canvas, app.art.sprite(leader.sprite).portrait, self._walk.leader.cell, 7 + app.age // 30 % 2)
        here = self._square(self._walk.leader.cell).move(self._box.topleft)
        pygame.draw.circle(canvas, colours.INK, here.center, 4)
        pygame.draw.circle(canvas, colours.WHITE if app.age // 30 % 2 else colours.MINT, here.center, 3)

    def _signs(self) -> Iterator[tuple[Cell, str]]:
        walk, goal = self._walk, story.goal_cell(self._walk)
        signs = [(enemy.cell, "enemy") for enemy in walk.enemies]
        signs += [(pile.at, "chest") for pile in walk.floor_state.piles]
        for cell, fixture in walk.floor.fixtures.items():
            if kind_of(fixture) in _ICONS and not walk.is_spent(cell) and not walk.is_open(cell):
                signs.append((cell, kind_of(fixture)))
        for secret in secrets.on_floor(walk):  # Marked where the party broke in.
            signs += [(cell, "secret") for cell in walk.floor_state.walked if secret.covers(cell)][:1]
        yield from ((cell, kind) for cell, kind in signs if cell in self._seen and cell != goal)
        if goal:
            yield goal, "goal"

    def _stamp(self, canvas: pygame.Surface, picture: pygame.Surface, cell: Cell, lift: int) -> None:
        middle: Point = self._square(cell).move(self._box.topleft).center
        if self._box.collidepoint(middle):
            canvas.blit(picture, picture.get_rect(center=middle).move(0, -lift))

    def _square(self, cell: Cell) -> pygame.Rect:
        side, (left, top) = self._side, self._origin
        return pygame.Rect(cell[0] * side - left, cell[1] * side - top, side, side)


class MapPage(Page):
    help = ScreenHelp("map")

    def __init__(self, app: App, walk: Walk, autosave: Autosave) -> None:
        super().__init__(app, walk.party, autosave)
        self.walk = walk
        self.prompts.prompts = [Button.BACK]
        self._map = FloorMap(walk, _PANEL.inflate(-12, -8).move_to(width=_PANEL.width - _LEGEND - 12))

    def heading(self) -> str:
        return self.words.say(f"floors.{self.run.floor}")

    def steer(self, event: Input) -> None:
        if event.pressed(Button.MAP, Button.CONFIRM) or event.clicked():
            self.finish(None)

    def draw_body(self, canvas: pygame.Surface) -> None:
        text, say, left = self.art.text, self.words.say, _PANEL.right - _LEGEND
        draw_panel(canvas, _PANEL)
        self._map.draw(canvas, self.app)
        canvas.fill(colours.RUST, (left - 3, _PANEL.y + 10, 1, _PANEL.height - 20))
        if goal := story.goal(self.walk):
            box = pygame.Rect(left + 6, _PANEL.y + 12, _LEGEND - 16, 72)
            text.paragraph(canvas, say(f"goals.{goal}"), box, colours.YELLOW)
        hidden = secrets.on_floor(self.walk)
        found = sum(secrets.is_found(self.walk, each) for each in hidden)
        for place, (kind, icon) in enumerate(_ICONS.items()):
            y = _PANEL.bottom - 8 - 18 * (len(_ICONS) - place)
            canvas.blit(self.art.icon(icon), (left + 6, y))
            label = say(f"chart.{kind}", found=found, all=len(hidden))
            text.draw(canvas, label, (left + 22, y), colours.DETAIL, width=_LEGEND - 30)
