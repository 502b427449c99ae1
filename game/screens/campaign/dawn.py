"""Any picture of a night, relit by the sunrise."""

from math import tanh

import pygame

# The light of dawn, from the zenith down to the roofs.
_SKY = ((70, 130, 170), (125, 135, 140), (205, 130, 80), (245, 150, 35), (250, 140, 15), (140, 65, 10))
_NIGHT_SKY = 46  # About how bright it is, of 255. What is much darker stays a silhouette.
_BRIGHTEST_NIGHT = (56, 60, 100)  # Anything brighter has a light of its own.
_STARLIGHT_LEFT = (16, 16, 16)  # Of 255.
_LEAST_WARMTH = 24  # A lamp is at least so much more red than blue.


def at_dawn(night: pygame.Surface) -> pygame.Surface:
    """The moon and stars pale, and lamps stay lit. No shade overtakes a lighter one, or clouds would turn hollow."""
    dawn, own_light = night.copy(), night.copy()
    dawn.fill(_BRIGHTEST_NIGHT, special_flags=pygame.BLEND_RGB_MIN)
    own_light.fill(_STARLIGHT_LEFT, special_flags=pygame.BLEND_RGB_MULT)
    for light in (own_light, _sunlight(night)):
        dawn.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    dawn.blit(_lamps(night))
    return dawn


def _sunlight(night: pygame.Surface) -> pygame.Surface:
    sky = pygame.Surface((1, len(_SKY)), depth=32)
    for y, colour in enumerate(_SKY):
        sky.set_at((0, y), colour)
    share = bytes(round(255 * tanh(shade / _NIGHT_SKY)) for shade in range(256))
    shades = pygame.image.tobytes(pygame.transform.grayscale(night), "RGB")
    light = pygame.image.frombytes(shades.translate(share), night.size, "RGB")
    light.blit(pygame.transform.smoothscale(sky, night.size), special_flags=pygame.BLEND_RGB_MULT)
    return light


def _lamps(night: pygame.Surface) -> pygame.Surface:
    """The picture, clear wherever it is not warm."""
    pixels = bytearray(pygame.image.tobytes(night, "RGBA"))
    warmth = (red - blue - _LEAST_WARMTH for red, blue in zip(pixels[0::4], pixels[2::4], strict=True))
    pixels[3::4] = bytes(min(255, 5 * each) if each > 0 else 0 for each in warmth)
    return pygame.image.frombytes(bytes(pixels), night.size, "RGBA")
