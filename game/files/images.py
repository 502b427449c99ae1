"""Opening an image only once its header shows that it is of a bearable size, and encoding one."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import PIL.Image
from PIL.PngImagePlugin import PngInfo

from game.files.errors import BadInput
from game.files.outputs import SIGNATURE

LONGEST_SIDE = 4096


@contextmanager
def open_image(path: Path, longest_side: int = LONGEST_SIDE) -> Iterator[PIL.Image.Image]:
    """An image of an allowed size. Only its header has been read so far."""
    too_large = f"{path}: this image may be at most {longest_side} pixels a side."
    try:
        with warnings.catch_warnings(action="ignore", category=PIL.Image.DecompressionBombWarning):
            image = PIL.Image.open(path, formats=("PNG", "JPEG", "GIF", "BMP"))
        with image:
            if max(image.size) > longest_side:
                raise BadInput(too_large)
            yield image
    except PIL.Image.DecompressionBombError as error:
        raise BadInput(too_large) from error
    except (OSError, ValueError, SyntaxError) as error:  # Pillow reports a broken PNG chunk as a SyntaxError.
        raise BadInput(f"{path}: not a whole PNG, JPEG, GIF or BMP image. Save it again as PNG.") from error


def signed_png(image: PIL.Image.Image) -> bytes:
    """A PNG that a later command will know for the game's own, and may replace."""
    encoded, metadata = BytesIO(), PngInfo()
    metadata.add_text("Software", SIGNATURE)
    image.save(encoded, "PNG", pnginfo=metadata)
    return encoded.getvalue()
