"""Every hero's skill tree side by side, over the skills that come with levels and the dual techs."""

from dataclasses import dataclass

import pygame

from game.packs.translations import Named
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.hero_cards import card_boxes, draw_bust, target_rows
from game.screens.campaign.page import Page, Pick
from game.screens.campaign.skill_text import skill_costs, skill_worth
from game.screens.widgets.dialog import question
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button
from game.shell.canvas import WIDTH
from game.shell.input import Input, Mouse
from game.shell.panels import draw_bar, draw_panel
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.world import moves_on_map
from game.world.party import Party, SkillState
from game.world.run import Hero

_TOP, _HEIGHT, _HEADER = 26, 212, 66
_BY_LEVEL = 26  # The height of the strip at a card's foot.
_MOST_IN_A_COLUMN = 8
_TECHS = pygame.Rect(8, 241, WIDTH - 16, 28)
_DETAIL = pygame.Rect(8, 272, WIDTH - 16, 66)
# A node's fill, rim and text. Known skills also have a tick, and locked ones a lock.
_LOOKS: dict[SkillState, tuple[colours.Colour, colours.Colour, colours.Colour]] = {
    "known": ((22, 62, 70), colours.TEAL, colours.TEXT),
    "open": (colours.WINE, colours.GOLD, colours.YELLOW),
    "no_points": (colours.SLATE, colours.GREY, colours.DETAIL),
    "locked": (colours.NIGHT, colours.IRON, colours.DISABLED),
}


@dataclass(frozen=True)
class Node:
    skill: str
    hero: Hero
    box: pygame.Rect
    above: pygame.Rect | None = None  # The node before it on its branch.


class SkillsPage(Page):
    help = ScreenHelp("skills", (Button.NEXT_HERO,))
    heading_key = "tree.heading"

    def __init__(self, app: App, party: Party, autosave: Autosave, at_rest: bool = False) -> None:
        """Skills can be unlearnt only `at_rest`."""
        super().__init__(app, party, autosave)
        self._at_rest = at_rest
        self._cards = card_boxes(len(self.party.heroes), _TOP, _HEIGHT)
        self.nodes = [*self._trees(), *self._by_level(), *self._techs()]
        self.node = self._first_open() or next(iter(self.nodes), None)

    @property
    def _all_spent(self) -> bool:
        return not any(map(self.party.points, self.party.heroes))

    def shown(self) -> None:
        use = self._use(self.node) if self.node else None
        use = use or ("done" if self._all_spent else None)
        self.prompts.prompts = [(Button.CONFIRM, self.words.say(f"tree.{use}")), Button.BACK] if use else [Button.BACK]
        if self._next_to_spend():
            self.prompts.prompts = [(Button.NEXT_HERO, self.words.say("buttons.next_hero")), *self.prompts.prompts]

    def steer(self, event: Input) -> None:
        if self.node is None:
            return
        pointed = next((node for node in self.nodes if node.box.collidepoint(event.at)), None)
        if pointed and event.mouse in (Mouse.MOVE, Mouse.CLICK):
            self._move_to(pointed)
        for button, way in DIRECTIONS.items():
            if event.pressed(button):
                self._move_to(self._towards(self.node, pygame.Vector2(way)))
        if event.pressed(Button.NEXT_HERO):
            self._move_to(self._next_to_spend() or self.node)
        if event.pressed(Button.CONFIRM) and self._all_spent and not self._use(self.node):
            self.app.audio.play("confirm")
            self.finish(None)
        elif event.pressed(Button.CONFIRM) or (pointed and event.clicked()):
            self._choose(self.node)

    def draw_body(self, canvas: pygame.Surface) -> None:
        for hero, box in zip(self.party.heroes, self._cards, strict=True):
            self._draw_header(canvas, hero, box)
        if any(_TECHS.contains(node.box) for node in self.nodes):
            draw_panel(canvas, _TECHS)
        draw_panel(canvas, _DETAIL)
        for node in self.nodes:
            self._draw_node(canvas, node)
        if self.node:
            self._draw_detail(canvas, self.node)

    def _trees(self) -> list[Node]:
        nodes = []
        for hero, card in zip(self.party.heroes, self._cards, strict=True):
            columns, room = self._columns(hero), self._tree_box(hero, card)
            width, tree = (room.width + 4) // len(columns) - 4, self.party.tree(hero)
            for column, skills in enumerate(columns):
                pitch, above = room.height // max(3, len(skills)), None
                for row, name in enumerate(skills):
                    box = pygame.Rect(room.x + column * (width + 4), room.y + row * pitch, width, max(14, pitch - 7))
                    nodes.append(Node(name, hero, box, above if name in tree else None))
                    above = box
        return nodes

    def _columns(self, hero: Hero) -> list[list[str]]:
        """One for each branch. The hero's other skills go wherever there is most room."""
        tree, others = self.party.tree(hero), self.party.other_skills(hero)
        count = max(2, -(-(len(tree) + len(others)) // _MOST_IN_A_COLUMN), *(skill.branch for skill in tree.values()))
        columns = [[name for name, skill in tree.items() if skill.branch == place + 1] for place in range(count)]
        for name in others:
            min(columns, key=len).append(name)
        return columns

    def _tree_box(self, hero: Hero, card: pygame.Rect) -> pygame.Rect:
        height = _HEIGHT - _HEADER - (_BY_LEVEL if self._learns(hero) else 2)
        return pygame.Rect(card.x + 7, card.y + _HEADER, card.width - 14, height)

    def _learns(self, hero: Hero) -> dict[str, int]:
        return self.content.fighters[hero.id].learns

    def _by_level(self) -> list[Node]:
        nodes = []
        for hero, card in zip(self.party.heroes, self._cards, strict=True):
            names = self._learns(hero)
            pitch = (card.width - 10) // max(2, len(names))
            for place, name in enumerate(names):
                box = pygame.Rect(card.x + 7 + place * pitch, card.bottom - _BY_LEVEL + 2, pitch - 4, 18)
                nodes.append(Node(name, hero, box))
        return nodes

    def _techs(self) -> list[Node]:
        techs = {name: hero for hero in self.party.heroes for name in self.party.techs(hero)}
        names = sorted(techs, key=lambda name: self.content.skills[name].level)
        width = (_TECHS.width - 6) // max(3, len(names))
        boxes = (pygame.Rect(_TECHS.x + 5 + place * width, _TECHS.y + 5, width - 4, 18) for place in range(len(names)))
        return [Node(name, techs[name], box) for name, box in zip(names, boxes, strict=True)]

    def _skill_state(self, node: Node) -> SkillState:
        return self.party.skill_state(node.hero, node.skill)

    def _first_open(self) -> Node | None:
        return next((node for node in self.nodes if self._skill_state(node) == "open"), None)

    def _next_to_spend(self) -> Node | None:
        """A skill that the next hero with a point could learn, going round."""
        if self.node is None:
            return None
        heroes, here = self.party.heroes, self.node.hero
        others = [node for node in self.nodes if node.hero is not here and self._skill_state(node) == "open"]
        return min(others, key=lambda node: (heroes.index(node.hero) - heroes.index(here)) % len(heroes), default=None)

    def _towards(self, start: Node, way: pygame.Vector2) -> Node:
        def remoteness(node: Node) -> float:
            offset = pygame.Vector2(node.box.center) - start.box.center
            return offset.dot(way) + 4 * abs(offset.cross(way))

        beyond = [node for node in self.nodes if (pygame.Vector2(node.box.center) - start.box.center).dot(way) > 8]
        return min(beyond, key=remoteness, default=start)

    def _move_to(self, node: Node) -> None:
        if node is not self.node:
            self.node = node
            self.app.audio.play("cursor")
            self.shown()

    def _use(self, node: Node) -> str | None:
        skill, skill_state = self.content.skills[node.skill], self._skill_state(node)
        if self._at_rest and self.party.can_forget(node.hero, node.skill):
            return "forget"
        if skill_state == "known" and moves_on_map.is_offered(self.party, node.hero, node.skill):
            return None if skill.partners else "cast"
        return "learn" if skill_state == "open" else None

    def _choose(self, node: Node) -> None:
        app, words, skill, use = self.app, self.words, self.content.skills[node.skill], self._use(node)

        def learn(sure: bool) -> None:
            if sure and self.party.learn(node.hero, node.skill):
                self.changed("levelup")

        def cast(target: Hero | None) -> None:
            if target and moves_on_map.cast(self.party, node.hero, node.skill, target):
                self.changed("heal")

        def forget(sure: bool) -> None:
            if sure:
                self.party.forget(node.hero, node.skill)
                self.changed("rewind")

        if use == "forget":  # It asks, or one press too many would undo the skill just learnt.
            text = words.say("tree.ask_forget", hero=Named(node.hero.id), skill=Named(node.skill))
            app.push(question(app, text, yes=words.say("tree.forget"), no=words.say("prompts.back")), forget)
        elif use == "learn":
            text = words.say("tree.ask", hero=Named(node.hero.id), skill=Named(node.skill))
            asked = question(app, text, yes=words.say("tree.learn"), no=words.say("prompts.back"))
            asked.menu.select(True)
            app.push(asked, learn)
        elif use == "cast" and not node.hero.life:
            app.toast(words.say("tree.fallen", hero=Named(node.hero.id)))
        elif use == "cast" and node.hero.mana < skill.mana:
            app.toast(words.say("tree.no_mana", hero=Named(node.hero.id)))
        elif use == "cast":
            rows = target_rows(words, self.party, skill, node.skill, node.hero)
            if skill.target == "self":
                rows = [row for row in rows if row.value is node.hero]
            mana_cost = [words.say("tree.cost_mana", count=skill.mana)] if skill.mana else []
            app.push(Pick(app, " · ".join([words.say("bag.whom"), *mana_cost]), rows, cast))
        app.audio.play("refuse" if app.top is self else "confirm")

    def _draw_header(self, canvas: pygame.Surface, hero: Hero, box: pygame.Rect) -> None:
        text, spec, points = self.art.text, self.party.spec(hero), self.party.points(hero)
        draw_panel(canvas, box, colours.YELLOW if points else colours.BRASS)
        left = draw_bust(canvas, self.art.sprite(spec.sprite).bust, (box.x + 7, box.y + 7)).right + 7
        room = box.right - 8 - left
        text.draw(canvas, self.words.name(hero.id), (left, box.y + 5), width=room, font=Font.BOLD)
        draw_bar(canvas, pygame.Rect(left, box.y + 25, room, 4), hero.life, spec.life, colours.LIFE)
        draw_bar(canvas, pygame.Rect(left, box.y + 33, room, 3), hero.mana, spec.mana, colours.MANA)
        if points:
            canvas.blit(self.art.icon("star"), (left, box.y + 48 - self.app.age // 15 % 2))
            label = self.words.say("party.points", count=points)
            text.draw(canvas, label, (left + 15, box.y + 48), colours.YELLOW, width=room - 15)

    def _draw_node(self, canvas: pygame.Surface, node: Node) -> None:
        skill_state, box, art = self._skill_state(node), node.box, self.art
        fill, rim, ink = _LOOKS[skill_state]
        if node.above:
            canvas.fill(rim, (box.centerx - 1, node.above.bottom, 2, box.top - node.above.bottom))
        pygame.draw.rect(canvas, fill, box, border_radius=3)
        pygame.draw.rect(canvas, rim, box, 1, border_radius=3)
        if node is self.node:
            glow = box.inflate([4 + self.app.age // 20 % 2 * 2] * 2)
            pygame.draw.rect(canvas, colours.WHITE, glow, 1, border_radius=5)
        icon = art.icon("lock" if skill_state == "locked" else self.content.skills[node.skill].icon)
        name, mark = self.words.name(node.skill), self._mark(node)
        if box.height >= 30:
            canvas.blit(icon, icon.get_rect(midtop=(box.centerx, box.centery - 13)))
            art.text.draw(canvas, name, (box.centerx, box.centery + 1), ink, width=box.width - 4, align="centre")
        else:
            canvas.blit(icon, icon.get_rect(midleft=(box.x + 4, box.centery)))
            room = box.width - (30 if mark else 21)
            font = Font.BODY if art.text.measure(name) <= room else Font.SMALL
            art.text.draw(canvas, name, (box.x + 19, box.centery - font.line_height // 2), ink, width=room, font=font)
        art.text.draw(canvas, mark, (box.right - 3, box.y + 2), rim, align="right")

    def _mark(self, node: Node) -> str:
        return {"known": "✓", "open": "+"}.get(self._skill_state(node), "")

    def _draw_detail(self, canvas: pygame.Surface, node: Node) -> None:
        text, skill = self.art.text, self.content.skills[node.skill]
        box = _DETAIL.inflate(-22, -14)
        cost = " · ".join(skill_costs(self.words, skill))
        name = text.draw(canvas, self.words.name(node.skill), box.topleft, colours.GOLD, width=220, font=Font.BOLD)
        text.draw(canvas, cost, (box.right, box.y + 2), colours.DETAIL, width=box.right - name.right - 8, align="right")
        text.draw(canvas, self.words.help(node.skill), (box.x, box.y + 20), width=box.width)
        colour = colours.YELLOW if self._skill_state(node) == "open" else colours.DETAIL
        rolls = skill_worth(self.words, self.party, node.hero, skill)
        worth = text.draw(canvas, rolls, (box.right, box.y + 37), colours.CREAM, width=200, align="right")
        text.draw(canvas, self._status_line(node), (box.x, box.y + 37), colour, width=worth.left - box.x - 8)

    def _status_line(self, node: Node) -> str:
        say, skill, skill_state = self.words.say, self.content.skills[node.skill], self._skill_state(node)
        if skill.partners:
            one = ", ".join(map(self.words.name, skill.partners[:-1]))
            other = Named(skill.partners[-1])
            return say(
                "tree.tech" if skill_state == "known" else "tree.tech_later", one=one, other=other, level=skill.level
            )
        if skill_state == "locked" and node.skill not in self.party.tree(node.hero):
            return say("tree.by_level", level=self._learns(node.hero)[node.skill])
        if skill_state == "locked":
            return say("tree.locked", skill=Named(self.party.leading_to(node.hero, node.skill)[0]))
        if skill_state == "no_points":
            later = [level for level in self.content.levels.skill_points if level > self.party.level]
            return say("tree.no_points", level=min(later)) if later else say("tree.no_more_points")
        return say(
            {"cast": "tree.castable", "forget": "tree.forgettable"}.get(self._use(node) or "", f"tree.{skill_state}")
        )
