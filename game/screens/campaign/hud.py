"""What stays on screen while walking: the party, the goal, and what was just found."""

from collections import Counter

import pygame

from game.screens.campaign.floor_view import FloorView
from game.screens.campaign.hero_cards import goods_icon
from game.screens.widgets.keycaps import button_cap
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button, Device
from game.shell.canvas import HEIGHT, WIDTH, Point, new_canvas
from game.shell.panels import draw_bar, draw_panel
from game.shell.text import Font
from game.shell.tooltips import Tooltip
from game.world import story
from game.world.grid import Cell
from game.world.inventory import Pickup

_CHIP = 70
_FIRST_STEPS = 6  # For so many, the floor says how to walk.
_NOTICE_TICKS = 220
_MOST_NOTICES = 8
_TITLE_TICKS = 170


class Hud:
    def __init__(self, app: App, view: FloorView) -> None:
        self._app, self._view, self._walk = app, view, view.walk
        self.party_box = pygame.Rect(4, HEIGHT - 34, 8 + _CHIP * len(self._walk.party.heroes), 30)
        self.nudge_box = pygame.Rect(4, self.party_box.top - 23, self.party_box.width, 22)
        self.prompts = PromptBar(app, [], pygame.Rect(306, HEIGHT - 22, WIDTH - 317, 14))
        self.points = 0
        self.running = False  # Whether the mouse has switched running on.
        self._notices: list[tuple[int, str, str]] = []
        self._chips = pygame.Surface(self.party_box.size, depth=32)
        self._chips_show: object = None
        self._still_prompts: tuple[pygame.Surface, pygame.Rect] | None = None
        self._remark = "", 0
        self._guided_from: object = None
        self._waypoint: Cell | None = None
        self._goal_box = pygame.Rect()

    def refresh(self) -> None:
        """The floor is on top again, and a menu may have changed anything."""
        say, party = self._app.words.say, self._walk.party
        labels = {Button.FAST: "run", Button.MAP: "map", Button.MENU: "menu"}
        if self._app.inputs.device is Device.MOUSE and self.running:
            labels[Button.FAST] = "stop_running"
        self.prompts.prompts = [(button, say(f"walk.{label}")) for button, label in labels.items()]
        self.prompts.prompts.append(Button.HELP)
        self.points = sum(map(party.points, party.heroes))
        self._chips_show = self._still_prompts = None

    def show_message(self, line: str) -> None:
        """Unlike a toast, it does not follow the player into a menu or a battle."""
        self._remark = line, self._view.age + _NOTICE_TICKS + len(line)

    def show_pickup(self, pickup: Pickup) -> None:
        words, age = self._app.words, self._view.age
        lines = [("gold", words.say("walk.gold", gold=pickup.gold))] if pickup.gold else []
        for goods, count in Counter(pickup.taken).items():
            label = words.say("walk.goods", name=words.name(goods), count=count) if count > 1 else words.name(goods)
            lines.append((goods_icon(self._walk.content, goods), label))
        self._notices = [*self._notices, *((age, *line) for line in lines)][-_MOST_NOTICES:]

    def draw(self, canvas: pygame.Surface, unsaved: bool) -> None:
        app, say = self._app, self._app.words.say
        self._draw_goal(canvas)
        self._draw_party(canvas)
        self._draw_notices(canvas)
        self._draw_prompts(canvas)
        if self.points:
            draw_panel(canvas, self.nudge_box, colours.YELLOW if app.age // 30 % 2 else colours.BRASS)
            x, y = self.nudge_box.topleft
            canvas.blit(app.art.icon("star"), (x + 7, y + 5 - app.age // 15 % 2))
            label = say("walk.points", count=self.points)
            app.art.text.draw(canvas, label, (x + 22, y + 5), colours.YELLOW, width=self.nudge_box.width - 52)
            if app.inputs.device is not Device.MOUSE:
                cap = button_cap(app, Button.MENU)
                canvas.blit(cap, cap.get_rect(topright=(self.nudge_box.right - 6, y + 5)))
        if unsaved:
            at = (WIDTH - 8, HEIGHT - 40)
            app.art.text.draw(canvas, say("walk.not_saved"), at, colours.RED, align="right", edge="outline")
        if self._view.age < self._remark[1]:
            self._plaque(canvas, self._remark[0], 0, midtop=(WIDTH // 2, 30))
        elif (so_far := self._walk.run.statistics).steps < _FIRST_STEPS and not so_far.victories:
            self._draw_how_to_walk(canvas)

    def tooltip_at(self, point: Point) -> Tooltip | None:
        words, (left, top) = self._app.words, self.party_box.topleft
        spots = [(self._goal_box, Tooltip.of_term(words, "goal"))] if story.goal(self._walk) else []
        if self.points:
            spots.append((self.nudge_box, Tooltip.of_term(words, "skill_points")))
        for index, hero in enumerate(self._walk.party.heroes):
            x = left + 6 + index * _CHIP
            for place, active in enumerate(hero.effects[:2]):
                icon = pygame.Rect(x + 55 - place * 11, top + 4, 11, 11)
                spots.append((icon, Tooltip.of_thing(words, active.effect, "effect")))
            spots.append((pygame.Rect(x + 23, top + 4, 42, 17), Tooltip.of_term(words, "life")))
            spots.append((pygame.Rect(x + 23, top + 21, 42, 6), Tooltip.of_term(words, "mana")))
        return next((tooltip for box, tooltip in spots if box.collidepoint(point)), None)

    def draw_title(self, canvas: pygame.Surface) -> None:
        """The floor's name, on a ribbon that unrolls and rolls up again in a corner, far from the party."""
        if (age := self._view.age) >= _TITLE_TICKS:
            return
        name, text = self._app.words.say(f"floors.{self._walk.floor.name}"), self._app.art.text
        whole = pygame.Rect(0, 0, text.measure(name, Font.BOLD) + 40, 22).move_to(topright=(WIDTH, 5))
        ribbon = whole.move_to(width=min(whole.width, age * 8, (_TITLE_TICKS - age) * 12)).move_to(right=WIDTH)
        canvas.fill(colours.GOLD, ribbon.inflate(0, 2))
        canvas.fill(colours.NIGHT, ribbon)
        canvas.set_clip(ribbon)
        text.draw(canvas, name, (whole.centerx, ribbon.y + 3), colours.YELLOW, align="centre", font=Font.BOLD)
        canvas.set_clip(None)

    def _plaque(self, canvas: pygame.Surface, line: str, indent: int, **where: tuple[int, int]) -> pygame.Rect:
        text = self._app.art.text
        line = text.fit(line, WIDTH - 40)
        box = pygame.Rect(0, 0, text.measure(line) + indent + 16, 22).move_to(**where)
        draw_panel(canvas, box)
        text.draw(canvas, line, (box.x + 8 + indent, box.y + 5), colours.CREAM)
        return box

    def _draw_prompts(self, canvas: pygame.Surface) -> None:
        if self._app.inputs.device is Device.MOUSE:  # Then they light up under the pointer.
            self.prompts.draw(canvas)
            return
        if self._still_prompts is None:
            first = self.prompts.box_of(Button.FAST) or self.prompts.box
            box, layer = first.union(self.prompts.box.topright, (1, 1)).inflate(11, 8), new_canvas()
            draw_panel(layer, box)
            self.prompts.draw(layer)
            self._still_prompts = layer.subsurface(box).copy(), box
        canvas.blit(*self._still_prompts)

    def _draw_how_to_walk(self, canvas: pygame.Surface) -> None:
        app, mouse = self._app, self._app.inputs.device is Device.MOUSE
        caps = [] if mouse else [button_cap(app, button) for button in DIRECTIONS]
        line = app.words.say("walk.how_mouse" if mouse else "walk.how")
        x = self._plaque(canvas, line, sum(cap.width + 2 for cap in caps), midtop=(WIDTH // 2, 30)).x + 6
        for cap in caps:
            x = canvas.blit(cap, (x, 35)).right + 2

    def _draw_goal(self, canvas: pygame.Surface) -> None:
        walk, goal = self._walk, story.goal(self._walk)
        if goal is None:
            return
        if self._guided_from != (ends := (walk.leader.cell, story.goal_cell(walk))):
            self._guided_from, self._waypoint = ends, story.waypoint(walk)
        cell = self._waypoint
        box = self._goal_box = self._plaque(canvas, self._app.words.say(f"goals.{goal}"), 15, topleft=(4, 4))
        middle = pygame.Vector2(box.x + 12, box.centery - 1)
        if cell and (way := pygame.Vector2(self._view.feet(cell)) - self._view.feet(self._walk.leader)):
            way.scale_to_length(5)
            needle = [middle + way, middle + way.rotate(140), middle - way * 0.3, middle + way.rotate(-140)]
            pygame.draw.polygon(canvas, colours.GOLD, [(round(x), round(y)) for x, y in needle])

    def _draw_party(self, canvas: pygame.Surface) -> None:
        art, party = self._app.art, self._walk.party
        showing = [(hero.life, hero.mana, hero.effects) for hero in party.heroes]
        if showing != self._chips_show:
            self._chips_show, chips = showing, self._chips
            draw_panel(chips, chips.get_rect())
            for x, hero in zip(range(6, chips.width, _CHIP), party.heroes, strict=False):
                fighter = party.fighter(hero)
                portrait = art.sprite(fighter.sprite).portrait
                chips.blit(portrait if hero.life else pygame.transform.grayscale(portrait), (x, 5))
                colour = colours.RED if fighter.heavily_wounded else colours.LIFE
                art.text.draw(chips, str(hero.life), (x + 23, 4), colours.TEXT if hero.life else colours.RED)
                draw_bar(chips, pygame.Rect(x + 23, 17, 42, 3), hero.life, fighter.spec.life, colour)
                draw_bar(chips, pygame.Rect(x + 23, 22, 42, 2), hero.mana, fighter.spec.mana, colours.MANA)
                for place, active in enumerate(hero.effects[:2]):
                    chips.blit(art.icon(party.content.effects[active.effect].icon), (x + 55 - place * 11, 4))
        canvas.blit(self._chips, self.party_box)

    def _draw_notices(self, canvas: pygame.Surface) -> None:
        fresh = [(self._view.age - born, icon, label) for born, icon, label in self._notices]
        for place, (age, icon, label) in enumerate(each for each in fresh if each[0] < _NOTICE_TICKS):
            slide = max(0, 10 - age, age + 10 - _NOTICE_TICKS) ** 2
            box = self._plaque(canvas, label, 14, topright=(WIDTH - 4 + slide, 120 + place * 21))
            canvas.blit(self._app.art.icon(icon), (box.x + 7, box.y + 5))
