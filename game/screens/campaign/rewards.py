"""After a victory: experience fills the bars, levels come, and the loot is laid out."""

from collections import Counter

import pygame

from game.packs.encounters import Levels
from game.packs.translations import Named
from game.replay.replay import Replay
from game.rules.spec.setup import Participant
from game.rules.spec.traits import Stat
from game.rules.state.fighter import Fighter
from game.screens.battle.takeover import watch
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.hero_cards import card_boxes, draw_change, goods_icon
from game.screens.campaign.page import Page
from game.screens.campaign.skill_text import skill_costs
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.colours import Colour
from game.shell.input import Input
from game.shell.panels import draw_bar, draw_panel
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.world.party import Party
from game.world.rewards import Rewards
from game.world.run import Hero

_WAIT, _FILL = 24, 60  # Ticks before the bars start, and that they take.
_STATS: tuple[Stat, ...] = ("strength", "magic", "defence", "agility")
_HEIGHT, _SPACING = 156, 2
_LOOT = pygame.Rect(8, 185, 206, 153)
_LEARNT = pygame.Rect(217, 185, 415, 153)

Line = tuple[str, str, Colour]  # An icon, words and their colour.


def progress(levels: Levels, experience: int) -> tuple[int, int]:
    """How far into its level some experience is, and how long that level is. The last level is always full."""
    start = max((needed for needed in levels.experience if needed <= experience), default=0)
    end = min((needed for needed in levels.experience if needed > experience), default=None)
    return (1, 1) if end is None else (experience - start, end - start)


class RewardsPage(Page):
    help = ScreenHelp("result", (Button.REPLAY,))
    heading_key = "rewards.heading"

    def __init__(self, app: App, party: Party, autosave: Autosave, rewards: Rewards, replay: Replay) -> None:
        super().__init__(app, party, autosave)
        levels = self.content.levels
        self.rewards, self._replay = rewards, replay
        self.age = 0
        self._old_level = self._level = levels.level(rewards.experience_before)
        gained = {hero.id: party.points(hero) - party.points(hero, self._old_level) for hero in party.heroes}
        self.new_points = {hero: count for hero, count in gained.items() if count}

    @property
    def filled(self) -> bool:
        return self.age >= _WAIT + _FILL

    @property
    def _experience(self) -> int:
        """What the bars show by now."""
        return self.rewards.experience_before + self.rewards.experience * max(0, min(self.age - _WAIT, _FILL)) // _FILL

    def shown(self) -> None:
        self.prompts.prompts = [Button.REPLAY, (Button.CONFIRM, self.words.say("rewards.on"))]

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event):
            return
        if event.pressed(Button.REPLAY):
            watch(self.app, self.content, self._replay)
        elif event.pressed(Button.CONFIRM, Button.BACK) or event.clicked():
            if self.filled:
                self.app.audio.play("confirm")
                self.finish(None)
            else:
                self.age = _WAIT + _FILL

    def tick(self) -> None:
        self.age += 1
        if self.age == _WAIT:
            self.app.audio.play("coin")
        if (level := self.content.levels.level(self._experience)) > self._level:
            self._level = level
            self.app.audio.play("levelup")

    def draw_body(self, canvas: pygame.Surface) -> None:
        for hero, box in zip(self.party.heroes, card_boxes(len(self.party.heroes), height=_HEIGHT), strict=True):
            self._draw_hero(canvas, hero, box)
        self._draw_list(canvas, _LOOT, "rewards.loot", self._loot())
        self._draw_list(canvas, _LEARNT, "rewards.learnt", self._lessons())

    def _draw_hero(self, canvas: pygame.Surface, hero: Hero, box: pygame.Rect) -> None:
        text, say, grew = self.art.text, self.words.say, self._level > self._old_level
        draw_panel(canvas, box, colours.YELLOW if grew else colours.BRASS)
        feet = (box.x + 44, box.y + 108)
        pygame.draw.ellipse(canvas, colours.SLATE, pygame.Rect(0, 0, 60, 14).move_to(center=feet))
        self.art.sprite(self.party.spec(hero).sprite).frame("victory" if grew else "idle", self.age).draw(canvas, feet)
        inside = box.inflate(-20, -14)
        name = text.draw(canvas, self.words.name(hero.id), inside.topleft, width=inside.width, font=Font.BOLD)
        if self.party.spec(hero).row == "back":
            at, room = (inside.right, inside.y + 2), inside.right - name.right - 6
            text.draw(canvas, say("rewards.stays_back"), at, colours.ICE, width=room, align="right")
        figures = pygame.Rect(box.x + 88, box.y + 28, box.width - 98, 12)
        if grew:
            self._draw_growth(canvas, hero, figures)
        else:
            self._draw_condition(canvas, hero, figures.move(0, 16))
        label, colour = ("rewards.level_up", colours.YELLOW) if grew else ("party.level", colours.TEXT)
        at = (inside.x, inside.bottom - 32)
        text.draw(canvas, say(label, level=self._level), at, colour, width=inside.width, font=Font.BOLD)
        gained, needed = progress(self.content.levels, self._experience)
        draw_bar(canvas, pygame.Rect(inside.x, inside.bottom - 12, inside.width, 6), gained, needed, colours.GOLD)

    def _draw_growth(self, canvas: pygame.Surface, hero: Hero, line: pygame.Rect) -> None:
        old, new = self._stats(hero, self._old_level), self._stats(hero, self._level)
        for place, stat in enumerate(stat for stat in new if new[stat] != old[stat]):
            label = self.words.say(f"party.stats.{stat}")
            draw_change(canvas, self.app, line.move(0, place * 14), label, old[stat], new[stat])

    def _draw_condition(self, canvas: pygame.Surface, hero: Hero, line: pygame.Rect) -> None:
        """What the fight has left them with, and what they take to the next."""
        spec, text = self.party.spec(hero), self.art.text
        gauges = (("life", hero.life, spec.life, colours.LIFE), ("mana", hero.mana, spec.mana, colours.MANA))
        for y, (stat, value, most, colour) in zip((line.y, line.y + 26), gauges, strict=True):
            figures = text.draw(canvas, f"{value}/{most}", (line.right, y), align="right")
            label = self.words.say(f"party.stats.{stat}")
            text.draw(canvas, label, (line.x, y), colours.DETAIL, width=figures.left - line.x)
            draw_bar(canvas, pygame.Rect(line.x, y + 14, line.width, 4), value, most, colour)

    def _stats(self, hero: Hero, level: int) -> dict[str, int]:
        """With gear, as everywhere else, but without the effects that a few steps will end."""
        fighter = Fighter(self.content, Participant(hero.id, self.party.spec(hero, level)))
        return {"life": fighter.life, "mana": fighter.mana} | {str(stat): fighter.stats[stat] for stat in _STATS}

    def _loot(self) -> list[Line]:
        words, pickup = self.words, self.rewards.pickup
        lines: list[Line] = [("gold", words.say("walk.gold", gold=pickup.gold), colours.YELLOW)] if pickup.gold else []
        for goods, count in Counter(pickup.taken + pickup.left).items():
            label = words.say("walk.goods", name=words.name(goods), count=count) if count > 1 else words.name(goods)
            lines.append((goods_icon(self.content, goods), label, colours.TEXT))
        if pickup.left:
            lines.insert(0, ("item", words.say("walk.left", count=len(pickup.left)), colours.EMBER))
        return lines or [("flee", words.say("rewards.nothing"), colours.DETAIL)]

    def _lessons(self) -> list[Line]:
        words, skills = self.words, self.content.skills
        gained, needed = progress(self.content.levels, self._experience)
        lines: list[Line] = []
        if self.rewards.experience:
            lines.append(("skill", words.say("rewards.experience", count=self.rewards.experience), colours.TEXT))
        if self._level == self._old_level:
            to_go = words.say("party.next_level", count=needed - gained) if needed > gained else ""
            lines.append(("", to_go, colours.DETAIL))
        else:
            lines += [("star", news, colours.YELLOW) for news in self._points_gained()]
        for hero in self.party.heroes:
            for name, level in self.content.fighters[hero.id].learns.items():
                if self._old_level < level <= self._level:
                    learnt = words.say("rewards.learns", hero=words.name(hero.id), name=words.name(name))
                    lines += [(skills[name].icon, learnt, colours.ICE), *self._about(name)]
        for name in dict.fromkeys(name for hero in self.party.heroes for name in self.party.techs(hero)):
            if self._old_level < skills[name].level <= self._level:
                lines.append(("tech", words.say("rewards.tech", name=words.name(name)), colours.ICE))
                lines += self._about(name)
        if self.rewards.faded:
            lines.append(("rest", words.say("rewards.faded"), colours.DETAIL))
        # What has no icon only explains the line above it, and goes first if there is too little room.
        return lines if self._fit(lines, _LEARNT) else [line for line in lines if line[0]]

    def _about(self, skill: str) -> list[tuple[str, str, Colour]]:
        costs = " · ".join(skill_costs(self.words, self.content.skills[skill]))
        return [("", f"{self.words.help(skill)} {costs}", colours.DETAIL)]

    def _points_gained(self) -> list[str]:
        say, counts = self.words.say, [self.new_points.get(hero.id, 0) for hero in self.party.heroes]
        if min(counts) == max(counts) > 0:
            return [say("rewards.points", count=counts[0])]
        return [say("rewards.own_points", hero=Named(hero), count=count) for hero, count in self.new_points.items()]

    def _fit(self, lines: list[Line], box: pygame.Rect) -> bool:
        rows = sum(len(self.art.text.wrap(label, box.width - 38)) for _, label, _ in lines)
        return rows * Font.BODY.line_height + len(lines) * _SPACING <= box.height - 34 + _SPACING

    def _draw_list(self, canvas: pygame.Surface, box: pygame.Rect, title: str, lines: list[Line]) -> None:
        draw_panel(canvas, box)
        inside = box.inflate(-22, -16)
        self.art.text.draw(canvas, self.words.say(title), inside.topleft, colours.GOLD, width=inside.width)
        y = inside.y + 18
        for icon, label, colour in lines[: max(0, self.age - _WAIT) // 6 + 1]:
            if y + 12 > inside.bottom:
                return
            if icon:
                canvas.blit(self.art.icon(icon), (inside.x, y))
            room = pygame.Rect(inside.x + 16, y, inside.width - 16, inside.bottom - y)
            y += self.art.text.paragraph(canvas, label, room, colour) + _SPACING
