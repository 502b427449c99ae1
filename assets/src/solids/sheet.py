"""Write animations as a packed PNG with Aseprite's JSON beside it."""

import json
from collections.abc import Mapping, Sequence
from math import isqrt
from pathlib import Path
from typing import NamedTuple

from PIL import Image

Box = tuple[int, int, int, int]  # left, top, right, bottom


class Frame(NamedTuple):
    image: Image.Image
    milliseconds: int = 100


def write_sheet(path: Path, tags: Mapping[str, Sequence[Frame]], feet: tuple[int, int]) -> None:
    """Write `path` as .png and .json. The `body` slice is the first frame's extent, with its pivot at `feet`."""
    frames = [frame for animation in tags.values() for frame in animation]
    extents = [frame.image.getbbox() or (0, 0, 1, 1) for frame in frames]
    cuts = [frame.image.crop(extent) for frame, extent in zip(frames, extents, strict=True)]
    atlas, spots = _pack(cuts)
    body = extents[0]
    key = {"frame": 0, "bounds": _rectangle(body), "pivot": {"x": feet[0] - body[0], "y": feet[1] - body[1]}}
    entries = [
        {
            "filename": f"{path.stem} {index}",
            "frame": _rectangle(spot),
            "rotated": False,
            "trimmed": True,
            "spriteSourceSize": _rectangle(extent),
            "sourceSize": {"w": frame.image.width, "h": frame.image.height},
            "duration": frame.milliseconds,
        }
        for index, (frame, extent, spot) in enumerate(zip(frames, extents, spots, strict=True))
    ]
    meta = {
        "image": f"{path.stem}.png",
        "format": "RGBA8888",
        "size": {"w": atlas.width, "h": atlas.height},
        "scale": "1",
        "frameTags": _spans(tags),
        "slices": [{"name": "body", "color": "#0000ffff", "keys": [key]}],
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    atlas.save(path.with_suffix(".png"), optimize=True)
    lines = ",\n".join(map(json.dumps, entries))
    path.with_suffix(".json").write_text(f'{{"frames": [\n{lines}\n],\n"meta": {json.dumps(meta)}}}\n', "utf-8")


def _rectangle(box: Box) -> dict[str, int]:
    left, top, right, bottom = box
    return {"x": left, "y": top, "w": right - left, "h": bottom - top}


def _spans(tags: Mapping[str, Sequence[Frame]]) -> list[dict[str, str | int]]:
    spans: list[dict[str, str | int]] = []
    start = 0
    for name, animation in tags.items():
        spans.append({"name": name, "from": start, "to": start + len(animation) - 1, "direction": "forward"})
        start += len(animation)
    return spans


def _pack(cuts: Sequence[Image.Image]) -> tuple[Image.Image, list[Box]]:
    """Lay pictures on shelves, tallest first. Equal pictures share a spot."""
    keys = [(cut.size, cut.tobytes()) for cut in cuts]
    distinct = dict(zip(keys, cuts, strict=True))
    area = sum((cut.width + 1) * (cut.height + 1) for cut in distinct.values())
    width = max(isqrt(area * 5 // 4), *(cut.width for cut in cuts))
    spots = {}
    x = y = bottom = 0
    for key, cut in sorted(distinct.items(), key=lambda item: -item[1].height):
        if x + cut.width > width:
            x, y = 0, bottom + 1
        spots[key] = (x, y, x + cut.width, y + cut.height)
        x, bottom = x + cut.width + 1, max(bottom, y + cut.height)
    atlas = Image.new("RGBA", (width, bottom))
    for key, spot in spots.items():
        atlas.paste(distinct[key], spot)
    return atlas, [spots[key] for key in keys]
