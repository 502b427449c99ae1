"""The `[remove]` table, with which a pack takes entries out of what lies beneath it.

It has the shape of the content, with lists of the keys that are to go: `fighters = ["rat"]`, `campaign.bag = ["bomb"]`.
"""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import get_origin

from game.packs.content import TABLES
from game.packs.problems import Key, Problem, dotted
from game.packs.spelling import NameIndex, did_you_mean
from game.packs.toml_layers import Table, TomlLayers
from game.rules.spec.fighters import FighterSpec

REMOVE = "remove"
# The rules and the stage ask for these tables' entries by name. A pack can change them.
_FIXED = ("commands", "damage_types", "difficulties", "sequences", "looks")
REMOVABLE = (*(name for name, shape in TABLES.items() if get_origin(shape) is dict and name not in _FIXED), "floors")


def remove_entries(layers: TomlLayers, floors: Collection[str], files: dict[Path, Table]) -> None:
    """Carry out one pack's removals, and take them out of its `files`. `floors` are those beneath it."""
    lists = [
        (path, key, names)
        for path, table in files.items()
        if REMOVE in table
        for key, names in _lists((), table.pop(REMOVE))
    ]
    # All are checked before any is carried out, so that neither their order nor a repeat matters.
    doomed: list[tuple[Path, tuple[str, ...], str]] = []
    for path, key, names in lists:
        holder = dict.fromkeys(floors) if key == ("floors",) else _table_at(layers.merged, key)
        if fault := _list_fault(layers.merged, key, names, holder):
            layers.problems.append(Problem(path, (REMOVE, *key), fault))
            continue
        assert isinstance(names, list), "or it would have had a fault"
        there = NameIndex(holder or ())
        for index, name in enumerate(names):
            if fault := _name_fault(key, name, there):
                layers.problems.append(Problem(path, (REMOVE, *key, index), fault))
            else:
                doomed.append((path, key, name))
    for path, key, name in doomed:
        (_table_at(layers.merged, key) or {}).pop(name, None)
        if len(key) == 1:
            layers.absent[key[0]][name] = f" {path} removes it, under {dotted((REMOVE, *key))}."
        if key == ("skills",):
            layers.forget("upgrades", name)


def _lists(key: tuple[str, ...], value: object) -> Iterator[tuple[tuple[str, ...], object]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _lists((*key, name), inner)
    else:
        yield key, value


def _table_at(merged: Table, key: Key) -> Table | None:
    found: object = merged
    for part in key:
        found = found.get(part) if isinstance(found, dict) else None
    return found if isinstance(found, dict) else None


def _list_fault(merged: Table, key: tuple[str, ...], names: object, holder: Table | None) -> str | None:
    if not key:
        return 'It should be a table. Write [remove], and under it a list such as fighters = ["rat"].'
    if len(key) == 1 and key[0] in _FIXED:
        return f"The game needs all its {key[0].replace('_', ' ')}. Change one instead."
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        return 'It should be a list of ids in quotes, such as fighters = ["rat"].'
    if holder is not None:
        return None
    depth = next(depth for depth in range(len(key)) if _table_at(merged, key[: depth + 1]) is None)
    beside = _table_at(merged, key[:depth]) or {}
    if key[depth] in beside:
        return f"{dotted(key[: depth + 1])} is no table. To shorten a list, give it again without what should go."
    return (
        f"There is no {dotted(key[: depth + 1])}.{did_you_mean(key[depth], beside if depth else [*beside, 'floors'])}"
    )


def _name_fault(key: tuple[str, ...], name: str, there: NameIndex) -> str | None:
    if name not in there:
        return f'There is no "{name}" in {dotted(key)} to remove.{did_you_mean(name, there)}'
    if (*key, name) == ("tactics", FighterSpec.tactics):
        return "These are the tactics of whoever has no others. Change them instead."
    return None
