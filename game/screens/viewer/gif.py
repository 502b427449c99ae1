"""Encoding frames as a GIF, one at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import isqrt

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from game.files.outputs import SIGNATURE

_UNCHANGED = 255  # The transparent index, through which the frame before shows.
_LEAVE_IN_PLACE = 1  # A frame's disposal method.
_ALL_IF_ZERO = [255] + [0] * 255


def shared_palette(samples: Iterable[pygame.Surface]) -> Image.Image:
    """One palette for the whole clip, so that nothing flickers."""
    counts: Counter[bytes] = Counter()
    for sample in samples:
        for count, colour in as_image(sample).getcolors(sample.width * sample.height) or ():
            assert isinstance(colour, tuple), "an RGB picture's colours have three parts"
            counts[bytes(colour)] += count
    # Going by the root of each colour's area leaves room for sparks and eyes beside the walls.
    swatch = b"".join(colour * isqrt(count) for colour, count in sorted(counts.items()))
    return Image.frombytes("RGB", (len(swatch) // 3, 1), swatch).quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, 2)


def encode(frames: Iterable[pygame.Surface], milliseconds: int, palette: Image.Image) -> Iterator[bytes]:
    """The pieces of a looping GIF, with `milliseconds` to a frame. Pillow's own `save` would hold every frame."""
    before = None
    for surface in frames:
        indexed = as_image(surface).quantize(palette=palette, dither=Image.Dither.NONE)
        indices = Image.frombytes("L", indexed.size, indexed.tobytes())
        patch, box = indices.copy(), (0, 0, *indices.size)
        if before is None:
            indexed.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
            yield from GifImagePlugin.getheader(indexed, info={"loop": 0, "comment": SIGNATURE})[0]
        else:
            changes = ImageChops.difference(indices, before)
            patch.paste(_UNCHANGED, mask=changes.point(_ALL_IF_ZERO))
            box = changes.getbbox() or (0, 0, 1, 1)
        yield from GifImagePlugin.getdata(
            patch.crop(box), box[:2], duration=milliseconds, transparency=_UNCHANGED, disposal=_LEAVE_IN_PLACE
        )
        before = indices
    yield b";"


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
