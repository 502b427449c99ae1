"""The manual's picture of all that a pack can borrow: sprites, arenas and icons, each under its id."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from game.files.pack_files import PackFiles
from game.maps.export import draw_file
from game.shell import colours
from game.shell.art import Art

WIDTH, MARGIN, LABEL = 1100, 10, 14

Group = dict[str, pygame.Surface]


def build(checkout: Path) -> None:
    pygame.init()
    art = Art(PackFiles())
    sheet, top = pygame.Surface((WIDTH, 4 * WIDTH)), MARGIN
    sheet.fill(colours.SLATE)
    for heading, pictures in _groups(art):
        art.text.draw(sheet, heading, (MARGIN, top), colours.GOLD)
        top += LABEL + 4
        for row in _rows(art, pictures):
            top += max(pictures[name].height for name in row)
            for name, middle in row.items():
                sheet.blit(pictures[name], pictures[name].get_rect(midbottom=(middle, top)))
                art.text.draw(sheet, name, (middle, top + 2), align="centre")
            top += LABEL + MARGIN
    pygame.image.save(sheet.subsurface(0, 0, WIDTH, top), checkout / "docs/images/catalogue.png")


def _groups(art: Art) -> Iterator[tuple[str, Group]]:
    files = art.pack_files
    walkers, sprites = files.names("assets/walkers", ".png"), files.names("assets/sprites", ".png")
    figures = {name: art.sprite(name).frame("idle").image for name in sprites}
    figures = dict(sorted(figures.items(), key=lambda pair: pair[1].height))
    heroes = {name: figure for name, figure in figures.items() if "victory" in art.sprite(name).tags}
    yield "Sprites with every pose of a hero. They can be enemies too", heroes
    others = {name + ("" if name in walkers else "*"): each for name, each in figures.items() if name not in heroes}
    yield "Other sprites. Each has a walker of the same name, except those marked *", others
    yield (
        "Walkers with no sprite",
        {name: art.walker(name).frame("idle").image for name in walkers if name not in figures},
    )
    maps = {name: files.roots[0] / f"content/arenas/{name}.tmx" for name in files.names("content/arenas", ".tmx")}
    yield (
        "Arenas",
        {name: pygame.transform.smoothscale(draw_file(path, files), (352, 198)) for name, path in maps.items()},
    )
    yield "Icons", {name: pygame.transform.scale_by(art.icon(name), 2) for name in files.names("assets/icons", ".png")}


def _rows(art: Art, pictures: Group) -> Iterator[dict[str, int]]:
    """For each row, the middle of each of its pictures."""
    row: dict[str, int] = {}
    left = MARGIN
    for name, picture in pictures.items():
        width = max(picture.width, art.text.measure(name))
        if left + width > WIDTH - MARGIN:
            yield row
            row, left = {}, MARGIN
        row[name] = left + width // 2
        left += width + MARGIN
    yield row
