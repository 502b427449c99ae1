import json
from itertools import groupby

import pygame
import pytest

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import clear_surface, new_canvas
from game.shell.panels import draw_bar
from game.shell.sprite_sheet import Frame

PAINTS = [(200, 0, 0), (0, 200, 0), (0, 0, 200)]


def export(**changes):
    """Three trimmed frames of 4×6 from a drawing of 16×16, with the feet at (7, 14)."""
    frames = [
        {
            "filename": f"imp {index}.aseprite",
            "frame": {"x": 4 * index, "y": 0, "w": 4, "h": 6},
            "rotated": False,
            "trimmed": True,
            "spriteSourceSize": {"x": 6, "y": 8, "w": 4, "h": 6},
            "sourceSize": {"w": 16, "h": 16},
            "duration": duration,
        }
        for index, duration in enumerate([83, 67, 50])
    ]
    tags = [
        {"name": "idle", "from": 0, "to": 1, "direction": "forward"},
        {"name": "fall", "from": 0, "to": 2, "direction": "reverse"},
        {"name": "walk", "from": 0, "to": 2, "direction": "pingpong"},
    ]
    key = {"frame": 0, "bounds": {"x": 6, "y": 8, "w": 4, "h": 6}, "pivot": {"x": 1, "y": 6}}
    return {"frames": frames, "meta": {"frameTags": tags, "slices": [{"name": "body", "keys": [key]}]}} | changes


@pytest.fixture
def imp(tmp_path):
    def load(description):
        folder = tmp_path / "päck" / "assets" / "sprites"
        folder.mkdir(parents=True, exist_ok=True)
        image = clear_surface((12, 6))
        for index, paint in enumerate(PAINTS):
            image.fill(paint, (4 * index, 0, 4, 6))
        pygame.image.save(image, folder / "imp.png")
        if description is not None:
            source = description if isinstance(description, str) else json.dumps(description, indent=1)
            (folder / "imp.json").write_text(source, encoding="utf-8-sig", newline="\r\n")
        return Art(PackFiles.with_packs([tmp_path / "päck"])).sprite("imp")

    return load


def number(frame):
    return PAINTS.index(frame.image.get_at((0, 0))[:3])


def test_frames_last_as_long_as_they_say_and_then_loop(imp):
    sheet = imp(export())
    assert [number(sheet.frame("idle", age)) for age in range(10)] == [0] * 5 + [1] * 4 + [0]


def test_an_animation_that_does_not_loop_holds_its_last_frame(imp):
    assert number(imp(export()).frame("idle", 900, loop=False)) == 1


def test_tags_run_in_their_direction_and_a_missing_one_plays_idle(imp):
    sheet = imp(export())
    orders = [[number(frame) for frame in sheet.frames(tag)] for tag in ("fall", "walk", "juggle")]
    assert orders == [[2, 1, 0], [0, 1, 2, 1], [0, 1]]


def test_the_hash_form_reads_like_the_array_form(imp):
    sheet = imp(export(frames={frame["filename"]: frame for frame in export()["frames"]}))
    assert [number(frame) for frame in sheet.frames("fall")] == [2, 1, 0]


def test_a_figure_stands_on_its_pivot_and_flips_about_it(imp):
    sheet = imp(export())
    assert sheet.frame("idle").draw(new_canvas(), (100, 100)) == (99, 94, 4, 6)
    assert sheet.frame("idle").flipped.draw(new_canvas(), (100, 100)) == (97, 94, 4, 6)
    assert sheet.body == (-1, -6, 4, 6)


def test_with_no_body_slice_it_stands_on_the_bottom_centre(imp):
    assert imp(export(meta={})).frame("idle").offset == (-2, -8)


def test_a_png_alone_is_a_sprite(imp):
    assert imp(None).body == (-6, -6, 12, 6)


def test_a_flash_is_white_and_leaves_the_frame_alone(imp):
    frame = imp(export()).frame("idle")
    assert frame.white.image.get_at((0, 0))[:3] == colours.WHITE
    assert number(frame) == 0


def test_a_frame_keeps_its_translucent_pixels_however_it_is_used():
    image, canvas = clear_surface((3, 1)), new_canvas()
    image.set_at((0, 0), (200, 100, 40, 255))
    image.set_at((2, 0), (200, 100, 40, 128))
    frame = Frame(image, (0, 0))
    for _ in range(2):
        assert pygame.image.tobytes(frame.image, "RGBA") == pygame.image.tobytes(image, "RGBA")
        canvas.fill("black")
        frame.flipped.draw(canvas, (3, 0))
        frame.draw(canvas, (3, 0))
        assert [canvas.get_at((x, 0)).r for x in range(6)] == pytest.approx([100, 0, 200, 200, 0, 100], abs=1)


def test_a_sheet_without_likenesses_is_cropped_for_them(imp):
    sheet = imp(export())
    assert (sheet.portrait.size, sheet.bust.size) == ((20, 20), (56, 56))
    assert sheet.portrait.get_bounding_rect().size == (4, 6)


@pytest.mark.parametrize("name", ["nobody", "../../../etc/passwd", "a\0b"])
def test_a_missing_sprite_gets_a_stand_in(name):
    assert Art(PackFiles()).sprite(name).frame("attack", 7).image.height > 40


@pytest.mark.parametrize(
    ("description", "cause"),
    [
        ("{", "JSON"),
        ("[" * 100_000, "JSON"),
        (export(frames=[]), "frames"),
        (export(frames=[export()["frames"][0] | {"duration": 0}]), "duration"),
        (export(frames=[export()["frames"][0] | {"frame": {"x": 10, "y": 0, "w": 4, "h": 6}}]), "outside"),
        (export(meta={"frameTags": [{"name": "idle", "from": 0, "to": 9}]}), "'idle'"),
    ],
    ids=range(6),
)
def test_a_broken_sheet_names_its_file_and_the_cause(imp, description, cause):
    with pytest.raises(BadInput, match=rf"imp\.json.*{cause}"):
        imp(description)


def test_a_broken_image_is_named(tmp_path):
    (tmp_path / "assets/icons").mkdir(parents=True)
    (tmp_path / "assets/icons/odd.png").write_text("no picture")
    with pytest.raises(BadInput, match=r"odd\.png"):
        Art(PackFiles.with_packs([tmp_path])).icon("odd")


def test_a_bar_shows_kept_threatened_pending_and_lost_life_in_that_order():
    canvas = new_canvas()
    draw_bar(canvas, pygame.Rect(0, 10, 100, 4), 80, 100, colours.LIFE, pending=20, threatened=30)
    row = [canvas.get_at((x, 12))[:3] for x in range(100)]
    assert set(row[:30]) == {colours.LIFE}
    assert {colours.WINE, colours.THREAT} <= set(row[30:60])
    assert row[60:] == [colours.PENDING, *[colours.INK] * 18, colours.PENDING] + [colours.SLATE] * 20


def test_one_point_of_life_still_shows():
    canvas = new_canvas()
    draw_bar(canvas, pygame.Rect(5, 10, 20, 4), 1, 9999, colours.LIFE)
    assert canvas.get_at((5, 12))[:3] == colours.LIFE


def with_picture(pack, name, size):
    (pack / "assets" / name).parent.mkdir(parents=True)
    image = clear_surface(size)
    image.fill(PAINTS[0])
    pygame.image.save(image, pack / "assets" / name)
    return Art(PackFiles.with_packs([pack]))


def test_a_repainted_sheet_keeps_its_frames_and_a_picture_of_another_size_stands_alone(tmp_path):
    size = pygame.image.load(PackFiles().find("assets/sprites/rat.png")).size
    assert "attack" in with_picture(tmp_path / "repainted", "sprites/rat.png", size).sprite("rat").tags
    lone = with_picture(tmp_path / "lone", "sprites/rat.png", (30, 20)).sprite("rat")
    assert (lone.tags, lone.body.size) == (frozenset(), (30, 20))


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("sprites/imp.png", (4097, 1), "at most 4096 pixels"),
        ("sprites/imp.png", (641, 1), "larger than the whole 640×360 screen"),
        ("icons/imp.png", (1, 33), "at most 32 pixels"),
    ],
)
def test_a_picture_too_large_to_use_is_refused(tmp_path, name, size, cause):
    art = with_picture(tmp_path, name, size)
    with pytest.raises(BadInput, match=rf"imp\.png.*{cause}"):
        art.sprite("imp"), art.icon("imp")


def test_inner_padding_does_not_shift_the_figure(imp):
    padded = export()["frames"][0] | {"frame": {"x": 3, "y": 0, "w": 6, "h": 6}}
    padded["spriteSourceSize"] = {"x": 6, "y": 8, "w": 4, "h": 4}
    frame = imp(export(frames=[padded], meta={})).frame("idle")
    assert (frame.offset, frame.image.size, number(frame)) == ((-2, -8), (4, 4), 1)


def test_merged_duplicates_share_a_picture_and_keep_their_own_places(imp):
    first = export()["frames"][0]
    moved = first | {"spriteSourceSize": {"x": 9, "y": 8, "w": 4, "h": 6}}
    frames = imp(export(frames=[first, moved], meta={})).frames("idle")
    assert [(number(frame), frame.offset) for frame in frames] == [(0, (-2, -8)), (0, (1, -8))]


@pytest.mark.parametrize("loop", [True, False])
@pytest.mark.parametrize(
    ("direction", "repeat", "shown"),
    [
        ("forward", "1", "012"),
        ("forward", "2", "012012"),
        ("reverse", "2", "210210"),
        ("pingpong", "1", "012"),
        ("pingpong", "2", "01210"),
        ("pingpong", "3", "0121012"),
        ("pingpong_reverse", "2", "21012"),
    ],
)
def test_a_tag_plays_as_often_as_its_repeat_says_and_then_holds(imp, direction, repeat, shown, loop):
    tag = {"name": "idle", "from": 0, "to": 2, "direction": direction, "repeat": repeat}
    sheet = imp(export(meta={"frameTags": [tag]}))
    played = groupby(number(sheet.frame("idle", age, loop=loop)) for age in range(200))
    assert "".join(str(index) for index, _ in played) == shown


def test_a_tag_beyond_the_frames_names_ignore_empty(imp):
    with pytest.raises(BadInput, match="Ignore Empty off"):
        imp(export(frames=export()["frames"][:2]))
