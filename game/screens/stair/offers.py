"""After a fight: the tower's page for a new level, and then one of three."""

import pygame

from game.replay.replay import Replay
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.rewards import RewardsPage
from game.screens.campaign.skill_text import skill_costs, skill_worth
from game.screens.stair.card_row import CardRow
from game.screens.stair.room_page import RoomPage
from game.screens.stair.status import draw_figure
from game.screens.stair.wording import RARITY_COLOURS, fill_lines, offer_kind, relic_row
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import WIDTH
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.dither import halo
from game.stair.climb import LEAVE, Climb
from game.stair.state import Option
from game.world.inventory import Pickup
from game.world.rewards import Rewards

DEAF_TICKS = 20  # A press that was meant for the page before must not take anything.


class LevelUpPage(RewardsPage):
    def __init__(self, app: App, climb: Climb, autosave: Autosave, replay: Replay) -> None:
        spoils = climb.state.spoils
        rewards = Rewards(climb.state.run.experience - spoils.experience, spoils.experience, Pickup(spoils.gold))
        super().__init__(app, climb.party, autosave, rewards, replay)
        self.new_points = {}


class OffersPage(RoomPage):
    help = ScreenHelp("stair_offers", (Button.MENU, Button.MAP))
    veil = 130

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb, autosave)
        offers = self.state.offers
        has_skills = any(offer.kind == "skill" for offer in offers)
        card = pygame.Rect(0, 52, 190 if len(offers) <= 3 else 156, 216 if has_skills else 190)
        self.row = CardRow(app, offers, card, card.bottom + 5, self._take, lambda: self.decide(LEAVE))
        self._age = 0

    @property
    def listening(self) -> bool:
        return self._age >= DEAF_TICKS

    def shown(self) -> None:
        super().shown()
        self.row.button.set_rows([Row(None, self.words.say("stair.offer.skip"))])

    def tick(self) -> None:
        self._age += 1

    def steer(self, event: Input) -> None:
        if self.listening or not (event.pressed(Button.CONFIRM) or event.clicked()):
            self.row.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        super().draw_body(canvas)
        gold, say = self.state.spoils.gold, self.words.say
        line = say("stair.offer.paid", gold=gold) if gold else say("stair.offer.take_one")
        self.art.text.draw(canvas, line, (WIDTH // 2, 32), colours.YELLOW, width=600, align="centre", edge="outline")
        self.row.draw(canvas)
        for offer, box, lit in self.row.in_sight():
            self._draw_card(canvas, offer, box.move(0, -3 * lit), lit)

    def _take(self, offer: Option) -> None:
        self.decide(offer, "chest" if offer.kind == "relic" else "levelup")

    def _draw_card(self, canvas: pygame.Surface, offer: Option, box: pygame.Rect, lit: bool) -> None:
        art, words, text, age = self.art, self.words, self.art.text, self.app.age
        inside, facts = box.inflate(-18, -14), []
        is_relic = offer.kind == "relic"
        tone = RARITY_COLOURS[self.content.relics[offer.id].rarity] if is_relic else colours.ICE
        draw_panel(canvas, box, colours.YELLOW if lit else colours.BRASS)
        glow = halo((120, 72), colours.mix((0, 0, 0), tone, 0.22 if lit else 0.1))
        canvas.blit(glow, glow.get_rect(center=(box.centerx, box.y + 58)), None, pygame.BLEND_RGB_ADD)
        if is_relic:
            row = relic_row(words, self.content, offer.id)
            relic = self.content.relics[offer.id]
            about, icon = row.help, pygame.transform.scale_by(art.icon(relic.icon), 4)
            facts = [words.name(hero.id) for hero in self.party.heroes if hero.id in relic.heroes]
            canvas.blit(icon, icon.get_rect(center=(box.centerx, box.y + 58 - (lit and age // 24 % 2))))
        else:
            hero, skill = self.climb.party.hero(offer.hero), self.content.skills[offer.id]
            about, sheet = words.help(offer.id), art.sprite(self.party.spec(hero).sprite)
            draw_figure(canvas, sheet, "ready" if lit else "idle", age, (box.centerx - 14, box.y + 90))
            canvas.blit(pygame.transform.scale_by(art.icon(skill.icon), 2), (box.centerx + 32, box.y + 46))
            facts = [skill_worth(words, self.party, hero, skill), *skill_costs(words, skill)]
        kind, name = offer_kind(words, self.content, offer), words.name(offer.id)
        text.draw(canvas, kind, inside.midtop, tone, width=inside.width, align="centre")
        font = Font.BOLD if text.measure(name, Font.BOLD) <= inside.width else Font.BODY
        text.draw(canvas, name, (box.centerx, box.y + 97), colours.GOLD, width=inside.width, align="centre", font=font)
        fact_lines = fill_lines(text, facts, inside.width)
        foot = inside.move_to(height=12 * len(fact_lines)).move_to(bottom=inside.bottom)
        text.paragraph(canvas, "\n".join(fact_lines), foot, colours.DETAIL, align="centre")
        top = box.y + 114
        text.paragraph(canvas, about, pygame.Rect(inside.x, top, inside.width, foot.top - top), align="centre")
