import pygame
import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.screens.viewer import gif
from game.screens.viewer.export import write_gif, write_png
from game.screens.viewer.viewer import Viewer
from game.shell.canvas import new_canvas
from tests.support.built_in import content, played, words
from tests.support.driver import Driver

REPLAY = played("skirmish")


def png(path, tick, overlay=False):
    write_png(PackFiles(), content(), words(), REPLAY, tick, overlay, path)
    return Image.open(path).convert("RGB")


def clip(path, start, until=None):
    write_gif(PackFiles(), content(), words(), REPLAY, start, until, False, path)
    return frames_of(path)


def frames_of(path):
    with Image.open(path) as image:
        return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(image)]


@pytest.mark.parametrize("overlay", [False, True])
def test_a_png_needs_no_window_and_has_the_windows_pixels(tmp_path, overlay):
    pygame.display.quit()
    exported = png(tmp_path / "frame é.png", 400, overlay)
    assert not pygame.display.get_init()
    with Driver(draw=False) as player:
        viewer, canvas = Viewer(player.app, content(), REPLAY, overlay=overlay), new_canvas()
        viewer.stage.draw(canvas, 400)
        viewer.overlay.draw(canvas, 400)
    assert exported.size == (640, 360) and exported.tobytes() == pygame.image.tobytes(canvas, "RGB")


def test_a_gif_lasts_six_seconds_at_true_speed_and_is_small_and_faithful(tmp_path):
    path = tmp_path / "clip.gif"
    frames = clip(path, 200)
    assert sum(duration for _, duration in frames) == 6000
    assert path.stat().st_size < 3_000_000
    error = ImageChops.difference(frames[100][0], png(tmp_path / "frame.png", 500))
    assert max(ImageStat.Stat(error).mean) < 6


def test_a_gif_ends_with_the_replay(tmp_path):
    assert len(clip(tmp_path / "end.gif", REPLAY.last_tick - 9)) == 3
    assert len(clip(tmp_path / "still.gif", REPLAY.last_tick)) == 1


def test_what_stays_still_never_flickers_and_frames_are_encoded_one_at_a_time(tmp_path):
    made = []

    def frames():
        for x in (0, 8, 8, 16):
            made.append(x)
            surface = pygame.Surface((32, 8))
            surface.fill((40, 80, 120))
            surface.fill((248, 0, 0), (x, 0, 8, 8))
            yield surface

    palette = gif.shared_palette(frames())
    made.clear()
    pieces = gif.encode(frames(), 50, palette)
    first = next(pieces)
    assert len(made) == 1
    (tmp_path / "square.gif").write_bytes(first + b"".join(pieces))
    shown = [frame.tobytes() for frame, _ in frames_of(tmp_path / "square.gif")]
    assert shown == [pygame.image.tobytes(surface, "RGB") for surface in frames()]


@pytest.mark.parametrize(
    ("export", "message"),
    [
        (lambda folder: png(folder / "a.png", REPLAY.last_tick + 1), "outside the replay"),
        (lambda folder: png(folder / "a.png", -1), "outside the replay"),
        (lambda folder: clip(folder / "a.gif", 0, REPLAY.last_tick + 1), "outside the replay"),
        (lambda folder: clip(folder / "a.gif", 9, 3), "before it starts"),
        (lambda folder: png(folder, 0), "it is a folder"),
        (lambda folder: clip(folder / "file/a.gif", 0, 3), "cannot be written"),
    ],
)
def test_bad_requests_are_refused_and_leave_nothing_behind(tmp_path, export, message):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match=message):
        export(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
