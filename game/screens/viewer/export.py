"""A replay's frames as a PNG or a GIF, with no window and none of the viewer's controls."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.files.errors import BadInput
from game.files.images import signed_png
from game.files.outputs import GIF, PNG, write_output
from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.translations import Words
from game.replay.replay import Replay
from game.rules.protocol.events import TICKS_A_SECOND
from game.screens.overlay.overlay import OFF, QUEUE, Overlay
from game.screens.viewer import gif
from game.shell.art import Art
from game.shell.canvas import new_canvas
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.stage import Stage

USUAL_CLIP = 6 * TICKS_A_SECOND
# A GIF counts in hundredths of a second, and three ticks are exactly five of them.
TICKS_A_FRAME = 3
_PALETTE_SAMPLES = 24


def write_png(
    pack_files: PackFiles, content: Content, words: Words, replay: Replay, tick: int, overlay: bool, path: Path
) -> None:
    _check(replay, tick)
    frame = _camera(pack_files, content, words, replay, overlay)(tick)
    write_output(path, PNG, signed_png(gif.as_image(frame)), _data_folders(pack_files))


def write_gif(
    pack_files: PackFiles,
    content: Content,
    words: Words,
    replay: Replay,
    start: int,
    until: int | None,
    overlay: bool,
    path: Path,
) -> None:
    """With no `until`, the clip lasts six seconds, or to the end if that is sooner."""
    until = min(start + USUAL_CLIP, replay.last_tick) if until is None else until
    _check(replay, start)
    _check(replay, until)
    if until < start:
        raise BadInput(f"The clip would end on tick {until}, before it starts on tick {start}.")
    shoot = _camera(pack_files, content, words, replay, overlay)
    ticks = range(start, max(until, start + 1), TICKS_A_FRAME)
    palette = gif.shared_palette(shoot(tick) for tick in ticks[:: -(-len(ticks) // _PALETTE_SAMPLES)])
    pieces = gif.encode((shoot(tick) for tick in ticks), 1000 * TICKS_A_FRAME // TICKS_A_SECOND, palette)
    write_output(path, GIF, pieces, _data_folders(pack_files))


def _camera(
    pack_files: PackFiles, content: Content, words: Words, replay: Replay, overlay: bool
) -> Callable[[int], pygame.Surface]:
    """A function from a tick to its frame. It draws every frame on the same surface."""
    art, words, canvas = Art(pack_files, language=words.language), words.backed_by(replay.glossary), new_canvas()
    stage = Stage(art, words, content, EventIndex(replay.events), Comfort())
    pages = Overlay(art, words, stage, QUEUE if overlay else OFF)

    def shoot(tick: int) -> pygame.Surface:
        stage.draw(canvas, tick)
        pages.draw(canvas, tick)
        return canvas

    return shoot


def _check(replay: Replay, tick: int) -> None:
    if not 0 <= tick <= replay.last_tick:
        raise BadInput(f"Tick {tick} is outside the replay, which runs from 0 to {replay.last_tick}.")


def _data_folders(pack_files: PackFiles) -> list[Path]:
    """Any picture in these may be one that a frame is drawn from."""
    return [root / part for root in pack_files.roots for part in ("assets", "content")]
