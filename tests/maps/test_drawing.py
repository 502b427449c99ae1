import base64
import gzip
import struct
import zlib

import PIL.Image
import pygame
import pytest

from game.files.pack_files import PackFiles
from game.maps.export import draw_file
from game.maps.picture import Picture

ACROSS, UPSIDE_DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
RED_THEN_BLUE = """<tile id="0"><animation>
    <frame tileid="0" duration="100"/><frame tileid="2" duration="200"/>
</animation></tile>"""
ABOVE = '<properties><property name="above" type="bool" value="true"/></properties>'


@pytest.mark.parametrize(("compression", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_base64_layers(desk, compression, pack):
    text = base64.b64encode(pack(struct.pack("<2I", 1, 3))).decode()
    layer = f'<layer><data encoding="base64" compression="{compression}">\n {text}\n</data></layer>'
    assert desk.shows(layer) == ["RRBB", "RRBB"]


def test_xml_layers(desk):
    assert desk.shows('<layer><data><tile/><tile gid="2"/></data></layer>') == ["..GG", "..GG"]


@pytest.mark.parametrize(
    ("flips", "shown"),
    [
        (0, [".W", ".."]),
        (ACROSS, ["W.", ".."]),
        (UPSIDE_DOWN, ["..", ".W"]),
        (DIAGONAL, ["..", "W."]),
        (DIAGONAL | ACROSS, ["..", ".W"]),
        (DIAGONAL | UPSIDE_DOWN, ["W.", ".."]),
    ],
)
def test_flips_apply_to_still_and_animated_tiles(desk, flips, shown):
    assert desk.shows(desk.layer(4 | flips), width=1) == shown
    assert desk.shows(desk.layer(1 | flips), width=1, tiles=RED_THEN_BLUE.replace('"2"', '"3"'), tick=6) == shown


def test_layers_of_mixed_kinds_keep_their_order(desk):
    desk.image("green.png", "GGGG", "GGGG")
    backdrop = '<imagelayer><image source="green.png"/></imagelayer><imagelayer/>'
    blue = '<objectgroup><object gid="3" x="4" y="8"/></objectgroup>'
    assert desk.shows(backdrop + blue + desk.layer("1,4")) == ["RRBW", "RRBG"]


def test_groups_hide_move_fade_and_tint_their_layers(desk):
    assert desk.shows(f'<group visible="0"><group>{desk.layer("1,1")}</group></group>') == ["....", "...."]
    moved = desk.layer("1,0", 'offsetx="1.5" offsety="4"')
    assert desk.shows(f'<group offsetx="2.5">{moved}</group>') == ["....", ".RR."]
    faded = desk.layer("4,0", 'opacity="0.5"')
    red, green, blue, _ = desk.view(f'<group opacity="0.5" tintcolor="#ff8000">{faded}</group>').get_at((6, 2))
    assert (red, green, blue) == pytest.approx((64, 32, 0), abs=2)


def test_margin_spacing_and_a_transparent_colour(desk):
    desk.image("spaced.png", "WWWWWWW", "WRRWBBW", "WRRWBGW", "WWWWWWW")
    options = {"source": 'spaced.png" trans="00ff00', "tileset": 'margin="4" spacing="4"'}
    assert desk.shows(desk.layer("1,1") + desk.layer("2,0"), **options) == ["BBRR", "BRRR"]


def test_a_tall_tile_stands_on_its_cell_and_follows_the_tile_offset(desk):
    desk.image("tall.png", "G", "G", "B")
    tiles = '<tileoffset x="4" y="0"/><tile id="5"><image source="tall.png"/></tile>'
    assert desk.shows(desk.layer("0,6"), source="", tiles=tiles, width=1, height=2) == ["..", ".G", ".G", ".B"]


def test_render_order_decides_which_wide_tile_is_in_front(desk):
    desk.image("wide.png", "RRBB")
    options = {"source": "", "tiles": '<tile id="0"><image source="wide.png"/></tile>'}
    assert desk.shows(desk.layer("1,1"), **options)[1] == "RRRR"
    assert desk.shows(desk.layer("1,1"), renderorder="left-down", **options)[1] == "RRBB"


def test_tile_objects_are_aligned_sized_and_sorted(desk):
    objects = '<object gid="1" x="8" y="8" width="16" height="4"/><object gid="3" x="8" y="7"/>'
    options = {"tileset": 'objectalignment="bottom"'}
    assert desk.shows(f"<objectgroup>{objects}</objectgroup>", **options) == [".BB.", "RRRR"]
    assert desk.shows(f'<objectgroup draworder="index">{objects}</objectgroup>', **options) == [".BB.", "RBBR"]


def test_an_image_layer_repeats(desk):
    desk.image("pair.png", "RG", "  ")
    assert desk.shows('<imagelayer repeatx="1" offsetx="4"><image source="pair.png"/></imagelayer>') == ["GRGR", "...."]


@pytest.mark.parametrize(("tick", "letter"), [(0, "R"), (5, "R"), (6, "B"), (17, "B"), (18, "R")])
def test_an_animation_plays_under_the_still_layer_that_covers_it(desk, tick, letter):
    shown = desk.shows(desk.layer("1,2") + desk.layer("4,0"), tiles=RED_THEN_BLUE, tick=tick)
    assert shown == [f"{letter}WGG", f"{letter}{letter}GG"]


def test_a_faint_layer_over_an_animation_is_blended_once(desk):
    layers = desk.layer("1,1") + desk.layer("2,2", 'opacity="0.5"')
    assert desk.view(layers, tiles=RED_THEN_BLUE).get_at((0, 0)) == desk.view(layers).get_at((0, 0))


def test_layers_above_are_drawn_by_the_second_call(desk):
    picture = Picture(desk.load(f"<group>{ABOVE}{desk.layer('4,0')}</group>" + desk.layer("1,1")))
    surface = pygame.Surface(picture.size)
    picture.draw(surface, 0)
    assert desk.letters(surface) == ["RRRR", "RRRR"]
    picture.draw_above(surface, 0)
    assert desk.letters(surface) == ["RWRR", "RRRR"]


def test_the_camera_scrolls_each_layer_by_its_parallax_and_leaves_nothing_behind(desk):
    picture = Picture(desk.load(desk.layer("1,2") + desk.layer("0,4", 'parallaxx="0.5"')))
    surface = pygame.Surface(picture.size)
    surface.fill("blue")
    picture.draw(surface, 0, camera=(8, 0))
    assert desk.letters(surface) == ["GGW.", "GG.."]


def test_the_largest_map_is_drawn_in_pieces_and_the_same_each_time(desk):
    cells = ",".join(["1,2,3,4"] * (512 * 128))
    picture = Picture(desk.load(desk.layer(cells), width=512, height=512, tilewidth=64, tileheight=64))
    surface = pygame.Surface((16, 8))
    cameras = [(256 * step - 8, 248) for step in range(1, 128)] + [(256 * step, 504) for step in range(128)]
    for _ in range(2):
        picture.draw(surface, 0, camera=(32768 - 256, 32768 - 8))
        assert desk.letters(surface) == ["RR..", "RR.."]
        for camera in cameras:
            picture.draw(surface, 0, camera)


def test_a_loose_file_is_exported_with_the_folders_beside_it(desk, tmp_path):
    (tmp_path / "loose" / "maps").mkdir(parents=True)
    (desk.folder / "sheet.png").rename(tmp_path / "loose" / "sheet.png")
    path = desk.write(desk.layer("1,0"), source="../sheet.png").rename(tmp_path / "loose" / "maps" / "map.tmx")
    surface = draw_file(path, PackFiles())
    assert (surface.get_at((0, 0)), surface.get_at((8, 0)).a) == ((255, 0, 0, 255), 0)


def test_translucent_layers_over_nothing_blend_as_in_tiled(desk):
    path = desk.write(desk.layer("1,1", 'opacity="0.5"') + desk.layer("3,3", 'opacity="0.5"'))
    assert tuple(draw_file(path, desk.pack_files).get_at((0, 0))) == pytest.approx((85, 0, 170, 191), abs=2)


def test_a_tileset_in_sixteen_bit_grey(desk):
    PIL.Image.new("I;16", (32, 8), 0x8080).save(desk.folder / "sheet.png")
    assert desk.view(desk.layer("1,1")).get_at((2, 2))[:3] == (128, 128, 128)


def test_the_doctype_line_of_older_versions_of_tiled_is_passed_over(desk):
    path = desk.write(desk.layer("1,3"))
    path.write_text(f'<?xml version="1.0"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n{path.read_text()}')
    assert desk.letters(draw_file(path, desk.pack_files)) == ["RRBB", "RRBB"]


def test_the_turn_that_only_hexagonal_maps_use_is_ignored_as_in_tiled(desk):
    turned = 1 << 28  # Tiled counts from 1, and calls it bit 29.
    assert desk.shows(desk.layer(f"{1 | turned},{4 | turned | ACROSS}")) == ["RRW.", "RR.."]
    assert desk.shows(desk.layer(f"{turned},{ACROSS}")) == ["....", "...."]
    assert desk.shows(f'<objectgroup><object gid="{3 | turned}" x="8" y="8"/></objectgroup>') == ["..BB", "..BB"]


@pytest.mark.parametrize(
    ("origin", "shown"),
    [({}, "RR.."), ({"parallaxoriginx": 320, "parallaxoriginy": 180}, "RR.."), ({"parallaxoriginx": 304}, "..RR")],
)
def test_parallax_is_measured_from_the_maps_origin_to_the_middle_of_the_screen_as_in_tiled(desk, origin, shown):
    assert desk.shows(desk.layer("1,0", 'parallaxx="0.5"'), **origin) == [shown, shown]
