"""The picture that everything is drawn on, and surfaces that need no window."""

from pathlib import Path

import pygame

from game.files.errors import BadInput
from game.files.images import LONGEST_SIDE, open_image

WIDTH, HEIGHT = SIZE = 640, 360

Point = tuple[int, int]


def new_canvas() -> pygame.Surface:
    return pygame.Surface(SIZE, depth=32)


def clear_surface(size: Point) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def load_image(path: Path, longest_side: int = LONGEST_SIDE) -> pygame.Surface:
    """An image in the pixel format that is quickest to draw. Unlike `convert_alpha`, this needs no window."""
    try:
        with open_image(path, longest_side):
            loaded = pygame.image.load(path)
    except pygame.error as error:
        raise BadInput(f"{path}: not an image that can be read ({error}).") from error
    image = clear_surface(loaded.size)
    image.blit(loaded)
    return image


def faded(image: pygame.Surface, alpha: int) -> pygame.Surface:
    """Making this copy and drawing it takes a third of the time of drawing with `set_alpha`."""
    copy = image.copy()
    copy.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def silhouette(image: pygame.Surface, colour: tuple[int, int, int]) -> pygame.Surface:
    """The same shape in one flat colour."""
    shape = image.copy()
    shape.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape
