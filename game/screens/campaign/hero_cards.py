"""A hero's card, with their stats as they are and as they would be; and the rows that name heroes and goods."""

from collections.abc import Iterator, Sequence

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.rules.spec.moves import Move
from game.rules.spec.traits import Stat
from game.rules.state.fighter import Fighter
from game.screens.battle.attribute_traits import gear_traits, help_or_triggers
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.canvas import WIDTH
from game.shell.panels import draw_bar, draw_panel
from game.shell.text import Font
from game.shell.tooltips import Tooltip
from game.world import moves_on_map
from game.world.inventory import Inventory
from game.world.party import Party
from game.world.run import Hero

BETTER, TRADE = "▲", "↔"
_STATS: tuple[Stat, ...] = ("strength", "magic", "defence", "agility", "evasion", "critical")
_OBSTACLES: dict[moves_on_map.Obstacle, str] = {
    "fallen": "tree.fallen",
    "no_mana": "tree.no_mana",
    "forbidden": "bag.forbidden",
    "battle_only": "bag.battle_only",
    "self_only": "bag.self_only",
    "no_use": "bag.no_use",
}


def card_boxes(count: int, top: int = 26, height: int = 125) -> list[pygame.Rect]:
    width = (WIDTH - 13) // max(3, count)
    left = (WIDTH - width * count + 3) // 2
    return [pygame.Rect(left + place * width, top, width - 3, height) for place in range(count)]


def goods_icon(content: Content, goods: str) -> str:
    return (content.items.get(goods) or content.gear[goods]).icon


def goods_help(content: Content, words: Words, goods: str, room: int = 1) -> str:
    """Its help line, and for gear what it adds and grants: one to a line, if there is `room` for that many."""
    if (gear := content.gear.get(goods)) is None:
        return words.help(goods)
    bonuses = [*gear.stats.items(), ("barrier", gear.barrier)]
    listed = [f"{words.say(f'party.stats.{stat}')} {bonus:+}" for stat, bonus in bonuses if bonus]
    listed += gear_traits(words, content, gear)
    between = "\n" if len(listed) <= room else " · "
    return "\n".join(filter(None, (help_or_triggers(words, goods, gear), between.join(listed))))


def swap_help(content: Content, words: Words, worn: str | None, goods: str) -> str:
    """What the old piece does that would go with it, if anything; the cards show how the stats would change."""
    if not worn or worn == goods:
        return ""
    old, kept = content.gear[worn], gear_traits(words, content, content.gear[goods])
    lost = [each for each in gear_traits(words, content, old) if each not in kept]
    if not (lost or old.triggers):
        return ""
    return words.say("gear.gives_up", traits=help_or_triggers(words, worn, old) or " · ".join(lost))


def gear_sign(inventory: Inventory, heroes: Sequence[Hero], goods: Sequence[str]) -> str:
    """An arrow up if any of it is plainly better for any of them, and one both ways if it gives and takes."""
    verdicts = {inventory.verdict(hero, each) for hero in heroes for each in goods}
    return BETTER if "better" in verdicts else TRADE if "trade" in verdicts else ""


def draw_sign_key(canvas: pygame.Surface, app: App) -> None:
    """What the signs beside gear mean, on the line of the prompts."""
    text, x, y = app.art.text, 12, 343
    for sign, colour, key in ((BETTER, colours.GREEN, "gear.better"), (TRADE, colours.YELLOW, "gear.trade")):
        x = text.draw(canvas, sign, (x, y), colour, edge="outline").right + 3
        x = text.draw(canvas, app.words.say(key), (x, y), colours.DETAIL, width=190, edge="outline").right + 12


def wearer_rows(words: Words, party: Party, goods: str) -> list[Row[Hero | None]]:
    """A row for each hero whom a piece of gear fits: first those who would gain by it, and whose slot is empty."""
    inventory, gear = Inventory(party), party.content.gear[goods]
    rows: list[Row[Hero | None]] = []
    bare_first = sorted(party.heroes, key=lambda hero: getattr(hero, gear.slot) is not None)
    for hero in sorted(bare_first, key=lambda hero: not inventory.is_worth_offering(hero, goods)):
        if inventory.fits(hero, goods):
            worn = getattr(hero, gear.slot)
            detail = words.say("gear.swap", name=words.name(worn)) if worn else ""
            rows.append(Row(hero, words.name(hero.id), detail, gear.icon, swap_help(party.content, words, worn, goods)))
    return rows


def target_rows(
    words: Words, party: Party, move: Move, name: str, caster: Hero | None = None
) -> list[Row[Hero | None]]:
    """A row for each hero on whom an item or a caster's skill might be used, the neediest first."""
    gives_mana = any(operation.do == "mana" for operation in move.target_operations)
    ranked: list[tuple[bool, float, Row[Hero | None]]] = []
    for hero in party.heroes:
        spec, command = party.spec(hero), moves_on_map.command_for(party, name, hero, caster)
        refusal = None
        if obstacle := moves_on_map.obstacle(party, command):
            about = hero if obstacle == "no_use" else party.heroes[command.actor]
            refusal = words.say(_OBSTACLES[obstacle], hero=words.name(about.id))
        now, most = (hero.mana, spec.mana) if gives_mana else (hero.life, spec.life)
        row = Row(hero, words.name(hero.id), f"{now}/{most}", move.icon, words.help(name), refusal=refusal)
        ranked.append((obstacle is not None, now / max(1, most), row))
    return [row for _, _, row in sorted(ranked, key=lambda each: each[:2])]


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
    if fighter.row == "back":
        tab = pygame.Rect(box.x + 7, box.y + 54, bust.width, 9)
        canvas.fill(colours.INK, tab)
        text.draw(
            canvas, words.say("party.back"), tab.midtop, colours.ICE, width=tab.width, align="centre", font=Font.SMALL
        )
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
    for stat, line in _stat_lines(box):
        draw_change(canvas, app, line, words.say(f"party.stats.{stat}"), now[stat], then[stat])


def card_spots(words: Words, party: Party, box: pygame.Rect, hero: Hero) -> Iterator[tuple[pygame.Rect, Tooltip]]:
    """What each part of a card is, for the mouse."""
    for place, active in enumerate(hero.effects[:4]):
        yield (
            pygame.Rect(box.right - 19 - place * 12, box.y + 7, 12, 12),
            Tooltip.of_thing(words, active.effect, "effect"),
        )
    yield pygame.Rect(box.x + 7, box.y + 54, 56, 9), Tooltip.of_term(words, f"{party.fighter(hero).row}_row")
    for y, term in ((22, "life"), (44, "mana")):
        yield pygame.Rect(box.x + 68, box.y + y, box.width - 76, 20), Tooltip.of_term(words, term)
    for stat, line in _stat_lines(box):
        yield line, Tooltip.of_term(words, stat)


def _stat_lines(box: pygame.Rect) -> Iterator[tuple[str, pygame.Rect]]:
    half = (box.width - 22) // 2
    for place, stat in enumerate((*_STATS, "barrier")):
        row, column = divmod(place, 2)
        width = box.width - 15 if stat == "barrier" else half
        yield stat, pygame.Rect(box.x + 8 + column * (half + 7), box.y + 69 + row * 12, width, 12)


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
    figures: dict[str, int] = {stat: fighter.stats[stat] for stat in _STATS}
    return figures | {"barrier": fighter.shield_size}
