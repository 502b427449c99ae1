"""`foretold recolour`: a figure in other colours, as a pack's own files, for those with no paint program."""

from argparse import Namespace
from colorsys import hsv_to_rgb, rgb_to_hsv
from pathlib import Path

import PIL.Image

from game.cli.terminal import say
from game.files.atomic import write_atomically
from game.files.errors import BadInput, writing
from game.files.images import open_image, signed_png
from game.files.outputs import PNG, check_output
from game.files.pack_files import PackFiles
from game.packs.manifest import NAME
from game.packs.spelling import did_you_mean

# The two ramps of skin in the built-in art, which keep their colour, or every hero would have a green face.
SKIN = "4d2136 b8635a eb9d78 ffcba4 ffe8cb 371a2b 84463f b9744f e0a070 f7c997"


def recolour(options: Namespace) -> None:
    old, new, pack = options.sprite, options.name, options.folder
    pack_files = PackFiles.with_packs([*options.pack, pack])
    if not pack.is_dir():
        raise BadInput(f"{pack}: give the pack's folder, since a zip cannot be added to.")
    if old not in (sprites := pack_files.names("assets/sprites", ".png")):
        raise BadInput(f'There is no "{old}" among the sprites.{did_you_mean(old, sprites)}')
    if not NAME.fullmatch(new) or new == old:
        raise BadInput(f'"{new}" will not do. Give a new name, of a-z, 0-9, - and _, starting with a letter.')

    files: dict[Path, bytes] = {}
    kept = ["sprites/{}.json", "walkers/{}.json", "sounds/{}_hurt.ogg", "sounds/{}_fall.ogg"]
    for pattern in ("sprites/{}.png", "walkers/{}.png", *kept):
        source, target = pack_files.find(f"assets/{pattern.format(old)}"), pack / "assets" / pattern.format(new)
        if source and pattern in kept:
            with writing(target):
                files[target] = source.read_bytes()
                if target.exists() and target.read_bytes() != files[target]:
                    raise BadInput(f"{target} is already there, so nothing was written. Choose another name.")
        elif source:
            check_output(target, PNG)
            with open_image(source) as image:
                files[target] = signed_png(hue_turned(image.convert("RGBA"), options.hue))
    for target, data in files.items():
        with writing(target):
            write_atomically(target, data)
        say(f"Wrote {target}")
    say(f'Give a fighter sprite = "{new}".')


def hue_turned(image: PIL.Image.Image, degrees: int) -> PIL.Image.Image:
    skin, pixels = set(map(bytes.fromhex, SKIN.split())), image.tobytes()
    starts = range(0, len(pixels), 4)
    turned = {pixels[at : at + 4]: b"" for at in starts}
    for pixel in turned:
        hue, saturation, value = rgb_to_hsv(*pixel[:3])
        colour = bytes(map(round, hsv_to_rgb((hue + degrees / 360) % 1, saturation, value)))
        turned[pixel] = pixel if pixel[:3] in skin else colour + pixel[3:]
    return PIL.Image.frombytes("RGBA", image.size, b"".join(turned[pixels[at : at + 4]] for at in starts))
