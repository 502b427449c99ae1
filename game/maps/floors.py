"""A floor of the tower: a Tiled map's objects as the world's plain data, and what is wrong with them."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import TypeVar, get_args

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.load import load_map
from game.maps.model import Map, MapObject, Point
from game.maps.source_files import blaming
from game.packs.spelling import did_you_mean
from game.rules.spec.bounds import MOST_AMOUNT
from game.world.floor import (
    Chest,
    Door,
    EnemySpawn,
    Fixture,
    FleeingCreature,
    Floor,
    Gate,
    Habit,
    Merchant,
    Note,
    Rest,
    Stairs,
    Trigger,
)
from game.world.grid import WAYS, Cell, line

Choice = TypeVar("Choice", bound=str)

MOST_ENEMIES = 200
LONGEST_ROUTE = 4_000
_FIXTURES = ("door", "gate", "chest", "rest", "merchant", "note", "stairs")
_TYPES = (*_FIXTURES, "start", "enemy", "quarry", "scene", "route", "light")


def load_floor(pack_files: PackFiles, name: str) -> tuple[Floor, Map]:
    """A floor and the map that it was read from, or BadInput. `floor_checks` looks at the ids in it."""
    path = pack_files.find(f"content/floors/{name}.tmx")
    if path is None:
        known = ", ".join(pack_files.names("content/floors", ".tmx"))
        raise BadInput(f"There is no floor content/floors/{name}.tmx. The floors are: {known}.")
    tiled = load_map(path, pack_files)
    return floor_of(tiled), tiled


def floor_of(tiled: Map) -> Floor:
    with blaming(tiled.path):
        return _Reader(tiled).floor()


class _Reader:
    def __init__(self, tiled: Map) -> None:
        self.tiled = tiled
        self.objects = tiled.objects
        cells = ((x, y) for y in range(tiled.height) for x in range(tiled.width))
        self.ground = frozenset(cell for cell in cells if not tiled.blocked(*cell))
        self._keys: Counter[str] = Counter()

    def floor(self) -> Floor:
        for each in self.objects:
            if each.type and each.type not in _TYPES and (hint := did_you_mean(each.type, _TYPES)):
                raise ValueError(f'{each} has the class "{each.type}".{hint} Give it that class, or none')
        starts, enemies = self._all("start"), self._all("enemy")
        if len(starts) != 1:
            raise ValueError(f'a floor needs exactly one object of the class "start", and this has {len(starts)}')
        if len(enemies) > MOST_ENEMIES:
            raise ValueError(f"a floor may have at most {MOST_ENEMIES} enemies")
        return Floor(
            name=self.tiled.path.stem,
            ground=self.ground,
            start=self._standing(starts[0]),
            facing=_choice(starts[0], "facing", WAYS, "down"),
            fixtures=self._fixtures(),
            spawns=tuple(map(self._spawn, enemies)),
            fleeing_creatures=tuple(map(self._fleeing_creature, self._all("quarry"))),
            triggers=tuple(map(self._trigger, self._all("scene"))),
        )

    def _all(self, *types: str) -> list[MapObject]:
        return [each for each in self.objects if each.type in types]

    def _cell(self, owner: MapObject, point: Point | None = None) -> Cell:
        x, y = point or (owner.x + owner.width / 2, owner.y + owner.height / 2)
        column, row = int(x // self.tiled.tile_width), int(y // self.tiled.tile_height)
        if not (0 <= column < self.tiled.width and 0 <= row < self.tiled.height):
            raise ValueError(f"{owner} lies outside the map")
        return column, row

    def _standing(self, owner: MapObject) -> Cell:
        if (cell := self._cell(owner)) not in self.ground:
            raise ValueError(f"{owner} stands on a solid or empty tile, at column {cell[0]}, row {cell[1]}")
        return cell

    def _key(self, name: str) -> str:
        self._keys[name] += 1
        return name if self._keys[name] == 1 else f"{name} {self._keys[name]}"

    def _fixtures(self) -> dict[Cell, Fixture]:
        taken: dict[Cell, MapObject] = {}
        for each in self._all(*_FIXTURES, "start", "enemy"):
            if (other := taken.setdefault(self._cell(each), each)) is not each:
                raise ValueError(f"{each} is on the same tile as {other}")
        return {cell: _fixture(each) for cell, each in taken.items() if each.type in _FIXTURES}

    def _spawn(self, enemy: MapObject) -> EnemySpawn:
        encounter, cell = _text(enemy, "encounter"), self._standing(enemy)
        habit: Habit = _choice(enemy, "habit", get_args(Habit), "guard")
        route = self._route(enemy) if habit == "patrol" else ()
        there_and_back = route[:-1] if route[:1] == route[-1:] else route + route[-2:0:-1]
        facing = _choice(enemy, "facing", WAYS, "down")
        return EnemySpawn(self._key(encounter), cell, encounter, _text(enemy, "walker"), habit, facing, there_and_back)

    def _fleeing_creature(self, creature: MapObject) -> FleeingCreature:
        after, route = _text(creature, "after"), self._route(creature)
        effect, turns = _text(creature, "effect"), _number(creature, "turns", len(route))
        return FleeingCreature(self._key(f"after {after}"), route, _text(creature, "walker"), after, effect, turns)

    def _route(self, walker: MapObject) -> tuple[Cell, ...]:
        route = next((each for each in self.objects if each.id == walker.properties.get("route")), None)
        if route is None or len(route.points) < 2:
            raise ValueError(f'{walker} needs a property "route" of the type object, which points to a polyline')
        corners = [self._cell(route, point) for point in route.points]
        cells = corners[:1]
        for start, end in pairwise(corners):
            cells += line(start, end)
            if len(cells) > LONGEST_ROUTE:
                raise ValueError(f"{route} is over the limit of {LONGEST_ROUTE} tiles for a route")
        if solid := next((cell for cell in cells if cell not in self.ground), None):
            raise ValueError(f"{route} crosses a solid or empty tile, at column {solid[0]}, row {solid[1]}")
        return tuple(cells)

    def _trigger(self, scene: MapObject) -> Trigger:
        left, top = self._cell(scene, (scene.x, scene.y))
        right, bottom = self._cell(scene, (scene.x + max(0, scene.width - 1), scene.y + max(0, scene.height - 1)))
        return Trigger(_text(scene, "scene"), range(left, right + 1), range(top, bottom + 1))


def _fixture(thing: MapObject) -> Fixture:
    match thing.type:
        case "gate":
            return Gate(_text(thing, "after"))
        case "chest":
            return Chest(tuple(_ids(str(thing.properties.get("loot", "")))), _number(thing, "gold", 0))
        case "merchant":
            return Merchant(tuple(dict.fromkeys(_ids(_text(thing, "stock")))))
        case "note":
            return Note(_text(thing, "text"))
        case "stairs":
            return Stairs(_text(thing, "to"))
    return Door() if thing.type == "door" else Rest()


def _ids(listed: str) -> Iterator[str]:
    return filter(None, map(str.strip, listed.split(",")))


def _text(owner: MapObject, key: str) -> str:
    value = owner.properties.get(key)
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f'{owner} needs a string property called "{key}"')
    return value.strip()


def _choice(owner: MapObject, key: str, options: Collection[Choice], default: Choice) -> Choice:
    given = owner.properties.get(key, default)
    for option in options:
        if option == given:
            return option
    raise ValueError(f'the property "{key}" of {owner} must be one of {", ".join(options)}')


def _number(owner: MapObject, key: str, default: int) -> int:
    value = owner.properties.get(key, default)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= MOST_AMOUNT or value % 1:
        raise ValueError(f'the property "{key}" of {owner} must be an int from 0 to {MOST_AMOUNT}')
    return int(value)
