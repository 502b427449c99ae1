"""What is always on show in a run: relics, rewinds, the seed, and how the heroes stand."""

from collections.abc import Sequence

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.screens.campaign.hero_cards import card_boxes
from game.screens.stair.wording import relic_row
from game.shell import colours
from game.shell.app import App
from game.shell.art import ICON_SIZE, Art
from game.shell.canvas import Point
from game.shell.panels import draw_bar, draw_panel
from game.shell.sprite_sheet import Sheet
from game.shell.text import Font
from game.shell.tooltips import Tooltip
from game.stage.dither import halo
from game.stair.climb import Climb
from game.stair.seeds import seed_text

RELICS = pygame.Rect(236, 9, 290, ICON_SIZE)
REWINDS = pygame.Rect(538, 7, 30, 14)
PARTY_TOP = 302


def relic_boxes(relics: Sequence[str], strip: pygame.Rect) -> dict[str, pygame.Rect]:
    """They overlap if they must."""
    pitch = min(ICON_SIZE + 3, (strip.width - ICON_SIZE) / max(1, len(relics) - 1))
    return {name: strip.move_to(width=ICON_SIZE).move(int(place * pitch), 0) for place, name in enumerate(relics)}


def draw_relics(canvas: pygame.Surface, art: Art, content: Content, boxes: dict[str, pygame.Rect]) -> None:
    for box in boxes.values():
        pygame.draw.rect(canvas, colours.SLATE, box.inflate(2, 2), border_radius=2)
    for name, box in boxes.items():
        canvas.blit(art.icon(content.relics[name].icon), box)


def relic_tooltip(words: Words, content: Content, boxes: dict[str, pygame.Rect], point: Point) -> Tooltip | None:
    for name, box in reversed(boxes.items()):
        if box.inflate(3, 4).collidepoint(point):
            return Tooltip(words.name(name), relic_row(words, content, name).help)
    return None


def draw_status(canvas: pygame.Surface, app: App, climb: Climb, unsaved: bool) -> None:
    """Beside a page's heading and its prompts."""
    art, say, state = app.art, app.words.say, climb.state
    draw_relics(canvas, art, climb.content, relic_boxes(state.relics, RELICS))
    canvas.blit(art.icon("relic_hourglass"), (REWINDS.x, REWINDS.y + 2))
    art.text.draw(canvas, str(climb.party.rewinds), (REWINDS.x + 15, REWINDS.y), colours.ICE, font=Font.BOLD)
    line = say("stair.seed_and_level", seed=seed_text(state.run.seed), level=state.level)
    line, colour = (say("walk.not_saved"), colours.RED) if unsaved else (line, colours.DETAIL)
    art.text.draw(canvas, line, (12, 343), colour, width=240, edge="outline")


def draw_party(canvas: pygame.Surface, app: App, climb: Climb, recovery: int = 0) -> None:
    """`recovery` is a percentage of life and mana to show as if it had been gained."""
    party, text = climb.party, app.art.text
    for hero, box in zip(party.heroes, card_boxes(len(party.heroes), PARTY_TOP, 36), strict=True):
        spec, left = party.spec(hero), box.x + 33
        life = min(spec.life, hero.life + spec.life * recovery // 100)
        mana = min(spec.mana, hero.mana + spec.mana * recovery // 100)
        draw_panel(canvas, box)
        canvas.blit(app.art.sprite(spec.sprite).portrait, (box.x + 7, box.y + 8))
        width = box.right - 8 - left
        figures = f"{hero.life}▲{life}/{spec.life}" if life > hero.life else f"{life}/{spec.life}"
        colour = colours.GREEN if life > hero.life else colours.TEXT
        taken = text.draw(canvas, figures, (left + width, box.y + 5), colour, align="right")
        text.draw(canvas, app.words.name(hero.id), (left, box.y + 5), width=taken.left - left - 2)
        tone = colours.RED if party.fighter(hero).heavily_wounded else colours.LIFE
        draw_bar(canvas, pygame.Rect(left, box.y + 19, width, 4), life, spec.life, tone, pending=life - hero.life)
        bar = pygame.Rect(left, box.y + 26, width, 3)
        draw_bar(canvas, bar, mana, spec.mana, colours.MANA, pending=mana - hero.mana)


def hero_sheet(art: Art, content: Content, hero: str) -> Sheet:
    return art.sprite(content.fighters[hero].sprite if hero in content.fighters else hero)


def draw_figure(canvas: pygame.Surface, sheet: Sheet, tag: str, age: int, feet: Point) -> None:
    """With its shadow."""
    shadow = halo((max(24, sheet.body.width + 8), 12), (34, 30, 36))
    canvas.blit(shadow, shadow.get_rect(center=feet), None, pygame.BLEND_RGB_SUB)
    sheet.frame(tag, age).draw(canvas, feet)
