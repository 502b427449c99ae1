"""A hero's card, with their stats as they are and as they would be; and the rows that name heroes and goods."""

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.rules.spec.moves import Move
from game.rules.spec.traits import Stat
from game.rules.state.fighter import Fighter
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.canvas import WIDTH
from game.shell.panels import draw_bar, draw_panel
from game.shell.text import Font
from game.world import moves_on_map
from game.world.inventory import Inventory
from game.world.party import Party
from game.world.run import Hero

_STATS: tuple[Stat, ...] = ("strength", "magic", "defence", "agility", "evasion", "critical")


def card_boxes(count: int, top: int = 26, height: int = 125) -> list[pygame.Rect]:
    width = (WIDTH - 13) // max(3, count)
    left = (WIDTH - width * count + 3) // 2
    return [pygame.Rect(left + place * width, top, width - 3, height) for place in range(count)]


def goods_icon(content: Content, goods: str) -> str:
    return (content.items.get(goods) or content.gear[goods]).icon


def goods_help(content: Content, words: Words, goods: str) -> str:
    """Its help line, and for gear what it adds."""
    gear = content.gear.get(goods)
    bonuses = [*gear.stats.items(), ("barrier", gear.barrier)] if gear else []
    listed = " · ".join(f"{words.say(f'party.stats.{stat}')} {bonus:+}" for stat, bonus in bonuses if bonus)
    return "\n".join(filter(None, (words.help(goods), listed)))


def wearer_rows(words: Words, party: Party, goods: str) -> list[Row[Hero | None]]:
    """A row for each hero whom a piece of gear fits, those who would gain by it first."""
    inventory, gear = Inventory(party), party.content.gear[goods]
    rows: list[Row[Hero | None]] = []
    for hero in sorted(party.heroes, key=lambda hero: not inventory.is_upgrade(hero, goods)):
        if inventory.fits(hero, goods):
            worn = getattr(hero, gear.slot)
            detail = words.say("gear.swap", name=words.name(worn)) if worn else ""
            rows.append(Row(hero, words.name(hero.id), detail, gear.icon, goods_help(party.content, words, goods)))
    return rows


def target_rows(words: Words, party: Party, move: Move, name: str) -> list[Row[Hero | None]]:
    """A row for each hero on whom an item or a skill might be used, the neediest first."""

    def by_need(hero: Hero) -> tuple[bool, float]:
        kind = party.kind(hero)
        share = hero.mana / max(1, kind.mana) if move.restores else hero.life / kind.life
        return not moves_on_map.would_help(party, move, hero), share

    rows: list[Row[Hero | None]] = []
    for hero in sorted(party.heroes, key=by_need):
        kind, label = party.kind(hero), words.name(hero.id)
        refusal = None if moves_on_map.would_help(party, move, hero) else words.say("bag.no_use", hero=label)
        detail = f"{hero.mana}/{kind.mana}" if move.restores else f"{hero.life}/{kind.life}"
        rows.append(Row(hero, label, detail, move.icon, words.help(name), refusal=refusal))
    return rows


def draw_bust(canvas: pygame.Surface, bust: pygame.Surface, at: tuple[int, int]) -> pygame.Rect:
    box = bust.get_rect(topleft=at)
    canvas.fill(colours.SLATE, box)
    canvas.blit(bust, box)
    pygame.draw.rect(canvas, colours.RUST, box.inflate(2, 2), 1)
    return box


def draw_card(
    canvas: pygame.Surface, app: App, party: Party, box: pygame.Rect, hero: Hero, tried: Hero, lit: bool
) -> None:
    art, words, text = app.art, app.words, app.art.text
    fighter = party.fighter(hero)
    draw_panel(canvas, box, colours.YELLOW if lit else colours.BRASS)
    bust = art.sprite(fighter.sprite).bust
    left = draw_bust(canvas, bust if hero.life else pygame.transform.grayscale(bust), (box.x + 7, box.y + 7)).right + 7
    right = box.right - 8
    name_colour = colours.YELLOW if lit else colours.TEXT
    text.draw(canvas, words.name(hero.id), (left, box.y + 5), name_colour, width=right - left, font=Font.BOLD)
    for place, active in enumerate(hero.effects[:4]):
        canvas.blit(art.icon(party.content.effects[active.effect].icon), (right - 11 - place * 12, box.y + 7))
    life = colours.RED if fighter.heavily_wounded else colours.LIFE
    gauges = (("life", hero.life, fighter.spec.life, life), ("mana", hero.mana, fighter.spec.mana, colours.MANA))
    for y, (stat, value, most, colour) in zip((box.y + 22, box.y + 44), gauges, strict=True):
        figures = text.draw(canvas, f"{value}/{most}", (right, y), align="right")
        label = words.say("party.fallen" if stat == "life" and not value else f"party.stats.{stat}")
        text.draw(canvas, label, (left, y), colours.DETAIL, width=figures.left - left)
        draw_bar(canvas, pygame.Rect(left, y + 14, right - left, 4), value, most, colour)

    now, then = _figures(fighter), _figures(party.fighter(tried))
    half = (box.width - 22) // 2
    for place, stat in enumerate(now):
        row, column = divmod(place, 2)
        line = pygame.Rect(box.x + 8 + column * (half + 7), box.y + 69 + row * 12, half, 12)
        if stat == "barrier":
            line.width = box.width - 15
        draw_change(canvas, app, line, words.say(f"party.stats.{stat}"), now[stat], then[stat])


def draw_change(canvas: pygame.Surface, app: App, line: pygame.Rect, label: str, now: int, then: int) -> None:
    """A stat's name and value. One that would change shows both values, with an arrow up or down between."""
    text, right = app.art.text, line.right
    if then != now:
        colour, arrow = (colours.GREEN, "▲") if then > now else (colours.RED, "▼")
        right = text.draw(canvas, f"{arrow}{then}", (right, line.y), colour, align="right").left
    colour = colours.TEXT if then == now else colours.DETAIL
    right = text.draw(canvas, str(now), (right, line.y), colour, align="right").left
    text.draw(canvas, label, line.topleft, colours.DETAIL if then == now else colours.TEXT, width=right - line.x - 1)


def _figures(fighter: Fighter) -> dict[str, int]:
    figures: dict[str, int] = {stat: fighter.stat(stat) for stat in _STATS}
    return figures | {"barrier": fighter.shield_size}
