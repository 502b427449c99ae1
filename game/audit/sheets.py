"""Sprite sheets that load, but would not be shown as they were drawn. Each message names Aseprite's option."""

import re
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.packs.spelling import did_you_mean
from game.shell.aseprite import Export, read_export
from game.shell.canvas import HEIGHT, WIDTH, load_image

# Aseprite's usual name for a frame. It has a layer or a tag in it only if the sheet was split by them.
_FRAME_NAME = re.compile(r"(?P<drawing>[^#]*?)(?: #(?P<tag>.*))? (?P<number>\d{1,5})\.ase(?:prite)?")
_OPTIONAL_TAGS = ("portrait", "bust", "sleep", "corpse")


def sheet_problems(picture: Path, description: Path | None, *, needs_tags: bool) -> Iterator[str]:
    image = load_image(picture)
    if description is None:
        if _looks_like_a_sheet(image):
            yield (
                f"{picture}: all {image.width}×{image.height} pixels would be drawn as one figure. Export it from "
                f"Aseprite with JSON Data, Tags and Slices, as {picture.stem}.json. Do that too if it is one figure."
            )
        return
    export = read_export(description, image.size)
    faults = [*_split_faults(export), *_tag_faults(export, needs_tags), *_slice_faults(export)]
    if (size := export.meta.size) and (size.w, size.h) != image.size:
        faults.append(
            f"it describes a {size.w}×{size.h} picture, and {picture.name} is {image.width}×{image.height}. "
            "Export both files again."
        )
    yield from (f"{description}: {fault}" for fault in faults)


def _looks_like_a_sheet(image: pygame.Surface) -> bool:
    """It would cover much of the field, or it holds separate figures of about one size."""
    if image.width > WIDTH // 2 or image.height > HEIGHT * 3 // 4:
        return True
    figures = pygame.mask.from_surface(image).get_bounding_rects()
    largest = max(figures, key=lambda box: box.w * box.h, default=None)
    if largest is None or min(largest.size) < 8:
        return False
    return sum(box.w >= largest.w * 0.75 and box.h >= largest.h * 0.75 for box in figures) > 1


def _split_faults(export: Export) -> Iterator[str]:
    """Tags count the drawing's frames, so they go astray when the sheet has more, fewer or others."""
    names = [name for cel in export.frames if (name := _FRAME_NAME.fullmatch(cel.filename[:300]))]
    if len(names) < len(export.frames):
        return
    numbers = [int(name["number"]) for name in names]
    if len({name["drawing"] for name in names}) > 1:
        yield "its frames are separate layers or drawings. Export one drawing, with Split Layers off."
    elif any(name["tag"] for name in names):
        if any(names[index]["tag"] != tag.name for tag in export.meta.tags for index in (tag.first, tag.last)):
            yield "its frames are not where its tags say. Export it with Split Tags and Ignore Empty off."
    elif len(set(numbers)) < len(numbers):
        yield "its frames are cut into pieces. Export it with Split Grid and Split Slices off."
    elif export.meta.tags and numbers != list(range(len(numbers))) and numbers != list(range(1, len(numbers) + 1)):
        yield "frames are left out, so its tags point at the wrong ones. Export all frames, with Ignore Empty off."


def _tag_faults(export: Export, needs_tags: bool) -> Iterator[str]:
    names = [tag.name for tag in export.meta.tags]
    if needs_tags and not names and len(export.frames) > 1:
        yield (
            f"it has no tags, so every pose would run through all {len(export.frames)} frames. "
            "Tag each animation, starting with the standing one, and tick Tags under JSON Data."
        )
    for name in dict.fromkeys(names):
        if names.count(name) > 1:
            yield f'two tags are called "{name}", and only the last is played. Rename one.'
        absent = [tag for tag in _OPTIONAL_TAGS if tag not in names]
        if hint := did_you_mean(name, absent, cutoff=0.8):
            yield f'the tag "{name}" is never played.{hint}'


def _slice_faults(export: Export) -> Iterator[str]:
    for piece in export.meta.slices:
        if piece.name == "body" and any(key != piece.keys[0] for key in piece.keys):
            yield 'the slice "body" changes between frames, and only its first key is used. Make it anew on frame 1.'
        elif export.body is None and piece.keys and piece.name != "body":
            yield f'the slice "{piece.name}" is not used. Call the one around the figure "body".'
