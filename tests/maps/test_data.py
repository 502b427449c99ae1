import pytest

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.arenas import load_arena
from game.maps.lights import Light
from game.maps.load import load_map

SOLID = '<tile id="1" class="wall"><properties><property name="solid" type="bool" value="true"/></properties></tile>'


def objects(*inside):
    return f'<objectgroup name="things">{"".join(inside)}</objectgroup>'


def test_properties_keep_their_types_whatever_their_names(desk):
    properties = """<properties>
        <property name="name" value="a {name}"/> <property name="width" type="int" value="12.0"/>
        <property name="visible" type="bool" value="false"/> <property name="type" type="float" value="0.5"/>
        <property name="lines">a\nb</property> <property name="empty" value=""/>
        <property name="stats" type="class">
            <properties><property name="life" type="int" value="3"/></properties>
        </property>
        <property name="list" type="list"><item type="object" value="7"/></property>
    </properties>"""
    tiled = desk.load(properties + objects(f'<object name="own" width="4">{properties}</object>'))
    expected = {"name": "a {name}", "width": 12, "visible": False, "type": 0.5, "lines": "a\nb", "empty": ""}
    assert tiled.properties == tiled.objects[0].properties == expected | {"stats": {"life": 3}, "list": [7]}
    assert (tiled.objects[0].name, tiled.objects[0].width, tiled.objects[0].visible) == ("own", 4, True)


def test_objects_come_in_file_order_and_move_with_their_groups(desk):
    line = '<object id="9" class="route" x="1" y="2" rotation="90"><polyline points="0,0 8,0"/></object>'
    collider = '<tile id="0"><objectgroup><object id="1"/></objectgroup></tile>'
    body = f'<group offsetx="10" offsety="20">{objects(line)}</group>' + objects('<object id="3" type="slot"/>')
    first, second = desk.load(body, tiles=collider).objects
    assert (first.id, first.type, first.layer, first.x, first.y) == (9, "route", "things", 11, 22)
    assert first.points == (pytest.approx((11, 22)), pytest.approx((11, 30)))
    assert (second.id, second.type) == (3, "slot")


def test_an_object_takes_from_its_template_and_tile_what_it_does_not_say(desk):
    desk.file("t.tsx", f'<tileset tilewidth="8" tileheight="8"><image source="sheet.png"/>{SOLID}</tileset>')
    life = '<properties><property name="life" type="int" value="{}"/></properties>'
    post = f'<object name="post" gid="6">{life.format(9)}</object>'
    desk.file("t.tx", f'<template><tileset firstgid="5" source="t.tsx"/>{post}</template>')
    own = f'<object template="t.tx" name="own">{life.format(1)}</object>'
    plain, changed = desk.load(objects('<object template="t.tx" x="8" y="8"/>', own)).objects
    assert (plain.name, plain.type, plain.x, plain.y, plain.height) == ("post", "wall", 8, 0, 8)
    assert plain.properties == {"life": 9, "solid": True}
    assert (changed.name, changed.properties["life"]) == ("own", 1)


def test_a_cell_is_blocked_if_it_is_empty_or_solid_underfoot(desk):
    above = '<properties><property name="above" type="bool" value="true"/></properties>'
    body = desk.layer("1,1,1,0") + desk.layer("0,2,0,0", 'visible="0"') + desk.layer("0,0,2,1", inside=above)
    tiled = desk.load(body, tiles=SOLID, width=4)
    assert [tiled.blocked(x, 0) for x in range(-1, 5)] == [True, False, True, False, True, True]
    assert tiled.tiles_at(1, 0)[-1].properties == {"solid": True}


def test_a_byte_order_mark_crlf_and_whole_floats(desk):
    path = desk.write(desk.layer("\n1,2\n"), width="2.0")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_map(path, desk.pack_files).width == 2


def test_a_pack_may_use_the_games_own_tilesets(desk):
    tileset = '<tileset firstgid="100" source="../../assets/tiles/floors/floor1_terrain.tsx"/>'
    assert desk.load(tileset + desk.layer("100,1")).tiles_at(0, 0)[0].size == (32, 32)


def test_an_arena_has_formations_lights_and_motes(desk):
    light = """<object type="light" x="3" y="4"><properties><property name="color" type="color" value="#ff102030"/>
        <property name="radius" type="int" value="9"/></properties></object>"""
    air = '<properties><property name="motes" value="snow"/></properties>'
    desk.write(air + objects('<object type="slot" x="5.2" y="6"/>', '<object type="slot" x="1" y="2"/>', light))
    arena = load_arena(desk.pack_files, "map")
    assert arena.formations == {"things": [(5, 6), (1, 2)]}
    assert arena.lights == [Light(3, 4, (16, 32, 48), radius=9, flicker=0)]
    assert arena.motes == "snow"


def test_a_wrong_arena_is_explained(desk):
    with pytest.raises(BadInput, match=r"no arena.*cellar"):
        load_arena(PackFiles(), "celar")
    desk.write(
        objects('<object id="4" type="light"><properties><property name="radius" value="big"/></properties></object>')
    )
    with pytest.raises(BadInput, match='"radius" of object 4 in layer "things"'):
        load_arena(desk.pack_files, "map")
