"""The sunrise over a picture of the night."""

import pygame

from game.screens.campaign.dawn import at_dawn

ROOF, SKY, CLOUD, HALO, MOON = (14, 14, 40), (36, 42, 96), (54, 66, 128), (72, 88, 148), (224, 232, 240)
LAMP = (240, 170, 60)


def relit(*shades):
    """Low in the sky, and then high."""
    night = pygame.Surface((len(shades), 6), depth=32)
    for x, shade in enumerate(shades):
        night.fill(shade, (x, 0, 1, 6))
    dawn = at_dawn(night)
    return [[tuple(dawn.get_at((x, y)))[:3] for x in range(len(shades))] for y in (4, 1)]


def test_shades_keep_their_order_and_the_moon_pales():
    for row in relit(ROOF, SKY, CLOUD, HALO, MOON):
        light = [sum(shade) for shade in row]
        assert light == sorted(set(light))
        assert light[-1] < 1.2 * light[-2]


def test_a_lamp_stays_as_it_was():
    assert relit(LAMP) == [[LAMP], [LAMP]]
