import base64
import re
import zlib
from contextlib import suppress

import PIL.Image
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.arenas import arena_of
from game.maps.export import draw_file
from game.maps.load import load_map
from game.maps.picture import Picture

BOMB = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
EMPTY = '<layer><data encoding="csv">0,0</data></layer>'
REFUSED = {
    "Orthogonal": ("", {"orientation": "isometric"}),
    "Infinite": ("", {"infinite": 1}),
    "512×512": ("", {"width": 513}),
    "tilewidth": ("", {"tilewidth": 1}),
    "Tile Render Size": ("", {"tileset": 'tilerendersize="grid"'}),
    "Fill Mode": ("", {"tileset": 'fillmode="preserve-aspect-fit"'}),
    "Tile Layer Format": ('<layer><data encoding="base64" compression="zstd">AA==</data></layer>', {}),
    "Blend Mode": ('<group mode="multiply"/>', {}),
    "Rotation": ('<objectgroup><object gid="1" rotation="30"/></objectgroup>', {}),
    "embedded": ("<imagelayer><image><data/></image></imagelayer>", {}),
    "no such tile": ('<layer><data encoding="csv">0,5</data></layer>', {}),
    "one tile for each": (f'<layer><data encoding="base64" compression="zlib">{BOMB}</data></layer>', {}),
    "nested": ("<group>" * 5000 + "</group>" * 5000, {}),
    "larger than 4 MB": (" " * 2**22, {}),
    "128 layers": (EMPTY * 129, {}),
    "8 tile layers": (EMPTY * 9, {"width": 512, "height": 512}),
    "10,000 objects": (f"<objectgroup>{'<object/>' * 10_001}</objectgroup>", {}),
    "times over": ('<objectgroup><object gid="1" width="4000" height="4000"/></objectgroup>', {}),
    "missing": ("", {"source": "gone.png"}),
    "outside its pack": ("", {"source": "../../../secret.png"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_what_to_change(desk, cause):
    body, options = REFUSED[cause]
    with pytest.raises(BadInput, match=rf"map\.tmx: .*{cause}"):
        desk.load(body, **options)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"type": "map"}', "Save As"),
        ("", "not a whole Tiled map"),
        ("<tileset/>", "not a Tiled map"),
        ('<?xml version="1.0" encoding="nonsense"?><map/>', "not a whole Tiled map"),
        ('<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "DOCTYPE"),
        ('<!DOCTYPE map SYSTEM "map.dtd" [<!ATTLIST map a CDATA "aaaa">]><map/>', "DOCTYPE"),
    ],
)
def test_a_file_that_is_no_tmx(desk, text, cause):
    with pytest.raises(BadInput, match=cause):
        load_map(desk.file("map.tmx", text), desk.pack_files)


def test_an_image_is_refused_by_its_header(desk):
    PIL.Image.new("1", (4097, 1)).save(desk.folder / "sheet.png")
    with pytest.raises(BadInput, match="at most 4096"):
        desk.load("")


def test_an_image_that_is_cut_short(desk):
    sheet = desk.folder / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:60])
    with pytest.raises(BadInput, match=r"sheet\.png: not a whole"):
        desk.view(desk.layer("1,1"))


def test_exporting_a_packs_map_keeps_to_the_pack(desk):
    (desk.folder / "sheet.png").rename(desk.root.parent / "secret.png")
    with pytest.raises(BadInput, match="outside its pack"):
        draw_file(desk.write("", source="../../../secret.png"), PackFiles())


WHOLE = """<map width="2" height="1" tilewidth="8" tileheight="8" renderorder="right-down" backgroundcolor="#102030">
<properties><property name="motes" value="dust"/>
<property name="mote_color" type="color" value="#ff102030"/></properties>
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" margin="0" spacing="0" objectalignment="top">
<tileoffset x="1" y="1"/>
<image source="sheet.png" trans="ff0000"/>
<tile id="0"><animation><frame tileid="0" duration="50"/><frame tileid="3" duration="50"/></animation></tile>
</tileset>
<tileset firstgid="9"><tile id="2" x="1" y="1" width="4" height="4"><image source="sheet.png"/></tile></tileset>
<group offsetx="1" opacity="0.5" tintcolor="#ff8040" parallaxx="0.5">
<properties><property name="above" type="bool" value="true"/></properties>
<layer name="a"><data encoding="csv">1,11</data></layer>
</group>
<layer offsety="2"><data encoding="base64" compression="zlib">eJxjZGBgYAJiAAAYAAQ=</data></layer>
<imagelayer repeatx="1" offsetx="3"><image source="sheet.png"/></imagelayer>
<objectgroup name="things" offsetx="2">
<object id="1" gid="1" x="1" y="8" width="8" height="8" rotation="0" opacity="1"/>
<object id="2" type="slot" x="1" y="2" rotation="5"><polyline points="0,0 4,4"/></object>
<object id="3" template="t.tx" type="light">
<properties><property name="radius" type="float" value="3"/></properties></object>
</objectgroup>
</map>"""
PIECES = re.split(r'(?<==")([^"]*)|(?<=>)([^<\n]+)|(\n)', WHOLE)
NONSENSE = [
    "",
    "0",
    "-1",
    "0.2",
    "4096",
    "2000000",
    "1e99",
    "nan",
    "inf",
    "4294967295",
    "9" * 5000,
    "x",
    "é",
    "..",
    "/",
]
NONSENSE += ["1,2,3 4", "nan,0", "map.tmx", "t.tx", "a/" * 3000, "class", "list", "<layer/>", "<object/>", "<image/>"]


def use(desk, data):
    desk.file("t.tx", '<template><object name="lamp"/></template>')
    (desk.folder / "map.tmx").write_bytes(data)
    tiled = load_map(desk.folder / "map.tmx", desk.pack_files)
    picture, surface = Picture(tiled), pygame.Surface((32, 32))
    picture.draw(surface, 4, (3, 3))
    picture.draw_above(surface, 4, (3, 3))
    return arena_of(tiled)


def test_the_map_that_is_damaged_below_loads_while_whole(desk):
    assert use(desk, WHOLE.encode()).formations == {"things": [(5, 6)]}


@settings(max_examples=400)
@given(
    st.dictionaries(
        st.sampled_from([at for at, piece in enumerate(PIECES) if piece and at % 4]),
        st.sampled_from(NONSENSE),
        min_size=1,
        max_size=3,
    )
)
def test_wrong_values_give_bad_input_or_a_map_and_nothing_else(desk, changes):
    with suppress(BadInput):
        assert use(desk, "".join(changes.get(at, piece) or "" for at, piece in enumerate(PIECES)).encode()).map.width


@settings(max_examples=150)
@given(start=st.integers(0, len(WHOLE)), lost=st.integers(0, 80), junk=st.binary(max_size=4), in_image=st.booleans())
def test_damaged_bytes_give_bad_input_or_a_map_and_nothing_else(desk, start, lost, junk, in_image):
    desk.image("sheet.png", "RRGGBB W", "RRGGBB  ")
    files = [WHOLE.encode(), (desk.folder / "sheet.png").read_bytes()]
    start %= len(files[in_image])
    files[in_image] = files[in_image][:start] + junk + files[in_image][start + lost :]
    (desk.folder / "sheet.png").write_bytes(files[1])
    with suppress(BadInput):
        assert use(desk, files[0]).map.width


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("1,1,\n1,\n1,1", "row 1 (line 3): it has 1 tiles, and the map is 2 wide"),
        ("1,1\n1,1,\n1,1", "row 0 (line 2): it needs a comma at its end"),
        ("1,1,\r\n\r\n1 1,\r\n1,1", 'row 1 (line 4): "1 1" in column 0 is not a number'),
        ("1,1,\n1,1,\n1,1,", "row 2 (line 4): the last row takes no comma"),
        ("1,1,\n1,1", "(lines 2 to 3): it has 2 rows, and the map is 3 high"),
        ("1,1,\n1,1,\n1,55", "row 2, column 1 (line 4): it is 55,"),
        ("1,-1,\n1,1,\n1,1", "row 0, column 1 (line 2): it is -1,"),
    ],
)
def test_a_slip_in_typed_tiles_is_placed(desk, rows, message):
    desk.file("t.tsx", '<tileset name="t" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>')
    with pytest.raises(BadInput, match=rf'map\.tmx: layer "l",? {re.escape(message)}'):
        desk.load('<tileset firstgid="5" source="t.tsx"/>' + desk.layer(f"\n{rows}\n"), height=3)
