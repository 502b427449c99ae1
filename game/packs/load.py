"""Loading content: read, lay packs over it, check every entry, and report all that is wrong at once."""

from collections.abc import Collection, Mapping
from dataclasses import MISSING, fields, replace
from functools import partial
from pathlib import Path
from typing import Any, get_args, get_origin

from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles, scan
from game.files.pack_layout import ASSET_FOLDERS
from game.packs.blank import add_default_party, keep_what_is_named, leave_out_story
from game.packs.content import TABLES, TABLES_OF_KIND, Content
from game.packs.crosschecks import crosscheck
from game.packs.manifest import is_blank
from game.packs.problems import BadContent, Key, Problem
from game.packs.removals import REMOVE, remove_entries
from game.packs.serialization import InvalidData, Known, from_data
from game.packs.spelling import NameIndex, did_you_mean
from game.packs.toml_layers import Table, TomlLayers, scan_content

ASSETS = {
    "sprites": ("assets/sprites", ".png"),
    "walkers": ("assets/walkers", ".png"),
    "props": ("assets/props", ".png"),
    "icons": ("assets/icons", ".png"),
    "sounds": ("assets/sounds", ".ogg"),
    "music": ("assets/music", ".ogg"),
    "arenas": ("content/arenas", ".tmx"),
    "floors": ("content/floors", ".tmx"),
}

Absent = Mapping[str, Mapping[str, str]]


def load_content(pack_files: PackFiles) -> Content:
    content, layers = read_content(pack_files)
    if layers.problems:
        raise BadContent(layers.problems)
    return content


def read_content(pack_files: PackFiles) -> tuple[Content, TomlLayers]:
    """The entries that are sound, and the layers, whose `problems` say what was left out and why."""
    layers = read_layers(pack_files)
    merged = layers.merged
    for name in merged:
        if name not in TABLES:
            hint = (
                " Text goes in content/text/en/."
                if name in ("names", "crawl")
                else did_you_mean(name, [*TABLES, REMOVE])
            )
            layers.problems.append(layers.problem((name,), f"There is no such table.{hint}"))
    known = known_ids(pack_files, merged, layers.absent)

    def validated(shape: Any, data: object, key: Key) -> Any:
        try:
            return from_data(shape, data, known)
        except InvalidData as error:
            layers.problems += [layers.problem(key + inner, message) for inner, message in error.faults]
            return None

    tables: dict[str, Any] = {}
    for name, shape in TABLES.items():
        table = merged.get(name, {})
        if name == "upgrades" and isinstance(table, dict):
            table = _whole_upgrades(layers, table, tables["skills"] or {}, known["skills"])
        if get_origin(shape) is dict and isinstance(table, dict):
            entries = {entry: validated(get_args(shape)[1], data, (name, entry)) for entry, data in table.items()}
            tables[name] = {entry: built for entry, built in entries.items() if built is not None}
        else:
            tables[name] = validated(shape, table, (name,))
    if refused := [name for name, table in tables.items() if table is None]:
        if not pack_files.packs:
            raise BadContent(layers.problems)
        # The game's own table stands in, so that the search for other problems can go on.
        own = _stand_ins(is_blank(pack_files))
        tables |= {name: own[name] for name in refused}
        merged |= {name: {} for name in refused if not isinstance(merged[name], dict)}
    content = Content(**tables)
    layers.problems += [layers.problem(key, message) for key, message in dict.fromkeys(crosscheck(content))]
    for name, encounter in content.encounters.items():
        if encounter.party not in known["parties"]:  # It is the default, which validation does not see.
            why = layers.absent["parties"].get(encounter.party, "")
            message = f'It names no `party`, and there is no "{encounter.party}" to stand in.{why}'
            layers.problems.append(layers.problem(("encounters", name), message))
    return content, layers


def _stand_ins(blank: bool) -> dict[str, Any]:
    own = load_content(PackFiles())
    if not blank:
        return own.tables
    tables: dict[str, Any] = {name: {} if isinstance(table, dict) else table for name, table in own.tables.items()}
    return tables | {"campaign": replace(own.campaign, heroes=(), first_floor="", last_fight="")}


def _whole_upgrades(layers: TomlLayers, upgrades: Table, sound: Collection[str], skills: Collection[str]) -> Table:
    """An upgrade gives only what differs from its skill. One whose skill is faulty waits until that is mended."""
    for name in upgrades:
        if name not in skills:
            message = f"An upgrade has the id of its skill, and there is no such skill.{did_you_mean(name, skills)}"
            layers.problems.append(layers.problem(("upgrades", name), message))
    return {
        name: layers.merged["skills"][name] | changes if isinstance(changes, dict) else changes
        for name, changes in upgrades.items()
        if name in sound
    }


def read_layers(pack_files: PackFiles) -> TomlLayers:
    layers, blank = TomlLayers(), is_blank(pack_files)
    for depth, root in enumerate(pack_files.roots):
        beneath = PackFiles(pack_files.roots[:depth])
        layers.lay(root, scan_content(root), partial(_make_way, layers, beneath, blank) if depth else None)
        if blank and not depth:
            leave_out_story(layers)
        for floor in PackFiles((root,)).names(*ASSETS["floors"]) if depth else ():
            layers.absent["floors"].pop(floor, None)
    if blank:
        keep_what_is_named(layers, pack_files)
        add_default_party(layers)
    for pack in pack_files.packs:  # Or the game's own art would stand in for the pack's, with nothing said.
        for path, reason in scan(pack, "assets").faults:
            below = path.relative_to(pack / "assets").parts
            if not below or below[0] in ASSET_FOLDERS:
                layers.problems.append(Problem(path, (), reason))
    return layers


def _make_way(layers: TomlLayers, beneath: PackFiles, blank: bool, files: dict[Path, Table]) -> None:
    """Carry out a pack's removals. Then a whole entry of its own takes the place of one of the Stair's with that id.

    The Stair has hundreds of plain ids, and whoever writes a `bat` of their own does not mean a change to ours.
    In a blank game, the same goes for all the built-in content.
    """
    remove_entries(layers, _floors_left(beneath, layers.absent), files)
    yielding = BUILT_IN / ("content" if blank else "content/stair")
    for table in ("fighters", "skills", "gear", "encounters", *(("items",) if blank else ())):
        shape = get_args(TABLES[table])[1]
        needed = {each.name for each in fields(shape) if each.default is MISSING and each.default_factory is MISSING}
        for given in (file[table] for file in files.values() if isinstance(file.get(table), dict)):
            for name, entry in given.items():
                is_whole = isinstance(entry, dict) and entry.keys() >= needed
                if is_whole and layers.file_of((table, name)).is_relative_to(yielding):
                    layers.forget(table, name)
                    if table == "skills" and layers.file_of(("upgrades", name)).is_relative_to(BUILT_IN / "content"):
                        layers.forget("upgrades", name)


def known_ids(pack_files: PackFiles, tables: dict[str, Any], absent: Absent | None = None) -> Known:
    """Every name that a field may refer to, by table or kind of asset. Give `absent` if the layers are at hand."""
    if absent is None:
        absent = read_layers(pack_files).absent if pack_files.packs else {}
    known: dict[str, Collection[str]] = {
        name: table if isinstance(table := tables.get(name), dict) else () for name in TABLES
    }
    known |= {kind: pack_files.names(folder, suffix) for kind, (folder, suffix) in ASSETS.items()}
    known["floors"] = _floors_left(pack_files, absent)
    why = {kind: dict(absent.get(kind, {})) for kind in known}
    for kind, parts in TABLES_OF_KIND.items():
        known[kind] = [name for part in parts for name in known[part]]
        why[kind] = {name: reason for part in parts for name, reason in why[part].items()}
    return {kind: NameIndex(names, why[kind]) for kind, names in known.items()}


def _floors_left(pack_files: PackFiles, absent: Absent) -> list[str]:
    return [name for name in pack_files.names(*ASSETS["floors"]) if name not in absent.get("floors", ())]
