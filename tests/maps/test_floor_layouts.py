"""The floors that ship, checked as maps: what blocks the way, and what can be reached when."""

from itertools import pairwise

import pytest

from game.files.pack_files import PackFiles
from game.maps.load import load_map

MAIN_PATH = {
    "floor1": ["rats", "skirmish", "goblins", "pack", "alpha"],
    "floor2": ["bones", "wisps", "haunt", "procession", "sexton"],
    "floor3": ["sentries", "spiders", "fuses", "foundry", "warden"],
}
OPTIONAL = {"floor1": "gang", "floor2": "gallery", "floor3": "escapement"}
IN_THE_WAY = ("chest", "rest", "merchant", "note")


class Layout:
    def __init__(self, name):
        self.name = name
        self.map = load_map(PackFiles().find(f"content/floors/{name}.tmx"), PackFiles())

    def all(self, *types):
        return [each for each in self.map.objects if each.type in types]

    def enemy(self, encounter):
        return next(each for each in self.all("enemy") if each.properties["encounter"] == encounter)

    def reach(self, beaten, avoiding=()):
        shut = {cell(gate) for gate in self.all("gate") if gate.properties["after"] not in beaten}
        shut |= {cell(each) for each in self.all(*IN_THE_WAY)} | set(avoiding)
        reached, edge = set(), [cell(self.all("start")[0])]
        while edge:
            here = edge.pop()
            if here not in reached and here not in shut and not self.map.blocked(*here):
                reached.add(here)
                edge += beside(here)
        return reached


def cell(thing):
    return int(thing.x // 32), int(thing.y // 32)


def beside(here):
    x, y = here
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def between(a, b):
    return {
        (x, y) for x in range(min(a[0], b[0]), max(a[0], b[0]) + 1) for y in range(min(a[1], b[1]), max(a[1], b[1]) + 1)
    }


@pytest.fixture(scope="module", params=MAIN_PATH)
def floor(request):
    return Layout(request.param)


def test_each_fight_opens_the_way_to_the_next_and_no_further(floor):
    order = MAIN_PATH[floor.name]
    for won in range(len(order)):
        reached = floor.reach(order[:won])
        assert [name for name in order if cell(floor.enemy(name)) in reached] == order[: won + 1]
        assert not any(cell(stairs) in reached for stairs in floor.all("stairs"))


def test_everything_can_be_reached_in_the_end(floor):
    reached = floor.reach([*MAIN_PATH[floor.name], OPTIONAL[floor.name]])
    assert all(cell(each) in reached for each in floor.all("stairs", "door", "gate", "enemy", "quarry"))
    for each in floor.all(*IN_THE_WAY):
        assert not floor.map.blocked(*cell(each)), each
        assert reached & set(beside(cell(each))), each


def test_the_optional_fight_guards_one_chest_and_has_a_warning_before_it(floor):
    name = OPTIONAL[floor.name]
    reached = floor.reach(MAIN_PATH[floor.name], avoiding=[cell(floor.enemy(name))])
    missed = [each for each in floor.all("stairs", *IN_THE_WAY) if not reached & set(beside(cell(each)))]
    assert [each.type for each in missed if each.type != "note"] == ["chest"]
    assert name in {each.properties["text"] for each in floor.all("note") if each not in missed}


def test_the_secret_has_one_way_in_and_a_chest_and_a_note_under_its_false_wall(floor):
    [secret] = [each for each in floor.all("scene") if each.properties["scene"] == f"{floor.name}_secret"]
    area = between(cell(secret), (int(secret.x + secret.width - 1) // 32, int(secret.y + secret.height - 1) // 32))
    outside = floor.reach([*MAIN_PATH[floor.name], OPTIONAL[floor.name]], avoiding=area)
    assert len([here for here in area if not floor.map.blocked(*here) and outside & set(beside(here))]) == 1
    assert sorted(each.type for each in floor.all("enemy", *IN_THE_WAY) if cell(each) in area) == ["chest", "note"]


def test_a_boss_is_met_only_through_its_scene_with_a_rest_and_the_merchant_before_it(floor):
    *others, boss = MAIN_PATH[floor.name]
    scene = next(each for each in floor.all("scene") if each.properties["scene"] == f"{boss}_meet")
    far_corner = int((scene.x + scene.width - 1) // 32), int((scene.y + scene.height - 1) // 32)
    reached = floor.reach(others, avoiding=between(cell(scene), far_corner))
    assert cell(floor.enemy(boss)) not in reached
    assert all(reached & set(beside(cell(each))) for each in floor.all("rest", "merchant"))


def test_routes_run_straight_over_open_ground(floor):
    taken = {cell(each) for each in floor.all("door", *IN_THE_WAY)}
    routes = {each.id: each for each in floor.all("route")}
    walkers = [each for each in floor.all("enemy", "quarry") if "route" in each.properties]
    assert len(walkers) == len(routes) > 0
    for walker in walkers:
        corners = [(int(x // 32), int(y // 32)) for x, y in routes[walker.properties["route"]].points]
        assert corners[0] == cell(walker)
        for a, b in pairwise(corners):
            assert a[0] == b[0] or a[1] == b[1]
            assert not [step for step in between(a, b) if floor.map.blocked(*step) or step in taken]
