"""Pictures that are mostly empty or solid, in the form that SDL draws quickest."""

import pygame


def run_length_encoded(image: pygame.Surface) -> pygame.Surface:
    """A copy that stores only the runs of pixels that show: half the memory, and several times as quick to draw.

    It is for plain blits alone. Anything else makes SDL unpack it again.
    """
    copy = image.copy()
    copy.set_alpha(255, pygame.RLEACCEL)
    pygame.Surface((1, 1), depth=32).blit(copy)  # SDL encodes it, and frees its pixels, when it is first drawn.
    return copy
