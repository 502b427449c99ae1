"""What a blank game has of the built-in content: the rules, none of the story, and whatever else it names."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import get_args, get_origin

from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles, scan
from game.packs.content import TABLES, TABLES_OF_KIND
from game.packs.encounters import Encounter
from game.packs.serialization import InvalidData, from_data
from game.packs.toml_layers import MOST_BYTES, Table, TomlLayers
from game.rules.spec.fighters import FighterSpec

_STORY = ("encounters", "parties", "goals", "scenes", "stair_acts", "stair_heroes", "stair_events", "stair_levels")
_CAMPAIGN_RULES = ("rise_percent", "fade_percent", "sell_percent", "merchant", "music")
_LENT = ("fighters", "skills", "gear", "tactics", "relics", "counters")
_CLASS_FIELDS = {"skills": ("role", "branch", "step"), "gear": ("roles",)}
_LEFT_OUT = " A blank game has none of the built-in heroes, parties, encounters, floors or story."

Entry = tuple[str, str]  # A table and an id.


def leave_out_story(layers: TomlLayers) -> None:
    """Call it when only the built-in content has been laid."""
    merged = layers.merged
    gone = [(table, name) for table in _STORY for name in merged[table]]
    gone += [("fighters", name) for name, fighter in merged["fighters"].items() if "role" in fighter]
    for table, name in gone:
        layers.forget(table, name)
        layers.absent[table][name] = _LEFT_OUT
    layers.absent["floors"] |= dict.fromkeys(PackFiles().names("content/floors", ".tmx"), _LEFT_OUT)
    merged["campaign"] = {key: merged["campaign"][key] for key in _CAMPAIGN_RULES}
    merged["stair"]["bag"] = {}
    for table, fields in _CLASS_FIELDS.items():  # The classes went with their heroes.
        for entry in merged[table].values():
            for field in fields:
                entry.pop(field, None)


def keep_what_is_named(layers: TomlLayers, pack_files: PackFiles) -> None:
    """Drop the built-in enemies, skills, gear and the like that the game does not name, however indirectly."""
    merged = layers.merged
    unnamed = set(_on_loan(layers))
    on_floors = _words_on_floors(pack_files)
    unnamed -= {(table, word) for table in ("gear", "effects") for word in on_floors}
    unnamed -= {("tactics", FighterSpec.tactics)}
    unnamed -= {("skills", name) for name in _entries(merged, "upgrades") if not _is_built_in(layers, "upgrades", name)}

    waiting = [(table, "") for table, shape in TABLES.items() if get_origin(shape) is not dict]
    waiting += [
        (table, name)
        for table, shape in TABLES.items()
        if get_origin(shape) is dict and table != "upgrades"
        for name in _entries(merged, table)
        if (table, name) not in unnamed
    ]
    while waiting:
        named = _named_by(merged, *waiting.pop()) & unnamed
        unnamed -= named
        waiting += named
    for table, name in unnamed:
        layers.forget(table, name)
        if table == "skills":
            layers.forget("upgrades", name)


def add_default_party(layers: TomlLayers) -> None:
    """Outside the campaign, an encounter that names no party is fought by the campaign's heroes."""
    campaign, parties = _entries(layers.merged, "campaign"), _entries(layers.merged, "parties")
    with suppress(InvalidData):  # That is reported with the campaign.
        plan = from_data(TABLES["campaign"], campaign)
        heroes = [hero for hero in plan.heroes if hero in _entries(layers.merged, "fighters")]
        if heroes and Encounter.party not in parties:
            members = [{"fighter": hero} for hero in heroes]
            goods = {*_entries(layers.merged, "items"), *_entries(layers.merged, "gear")}
            bag = {name: count for name, count in plan.bag.items() if name in goods}
            parties[Encounter.party] = {"members": members, "bag": bag, "spends_points": True}


def _on_loan(layers: TomlLayers) -> Iterator[Entry]:
    for table in _LENT:
        yield from ((table, name) for name in _entries(layers.merged, table) if _is_built_in(layers, table, name))
    for name in _entries(layers.merged, "effects"):
        if layers.file_of(("effects", name)).is_relative_to(BUILT_IN / "content/stair"):
            yield "effects", name


def _is_built_in(layers: TomlLayers, table: str, name: str) -> bool:
    return layers.file_of((table, name)).is_relative_to(BUILT_IN / "content")


def _entries(merged: Table, table: str) -> Table:
    """A pack may have put anything in a table's place, which is reported later."""
    return entries if isinstance(entries := merged.get(table), dict) else {}


def _named_by(merged: Table, table: str, name: str) -> set[Entry]:
    """The ids in an entry, found by validating it and noting what is looked up."""
    shape, data = TABLES[table], merged.get(table)
    if get_origin(shape) is dict:
        shape, data = get_args(shape)[1], merged[table][name]
    versions = [data]
    if (
        table == "skills"
        and isinstance(data, dict)
        and isinstance(more := _entries(merged, "upgrades").get(name), dict)
    ):
        versions.append(data | more)
    asked = _Asked()
    for version in versions:
        with suppress(InvalidData):
            from_data(shape, version, asked)
    return {(each, thing) for kind, ids in asked.items() for each in TABLES_OF_KIND.get(kind, (kind,)) for thing in ids}


class _AnyId(set[str]):
    """It has whatever it is asked for, and remembers that."""

    def __contains__(self, name: object) -> bool:
        self.add(str(name))
        return True


class _Asked(dict[str, Collection[str]]):
    def __missing__(self, kind: str) -> Collection[str]:
        return self.setdefault(kind, _AnyId())


def _words_on_floors(pack_files: PackFiles) -> set[str]:
    """Chests and merchants name gear. Maps are parsed only with pygame, and one word too many does no harm."""
    words = set()
    for pack in pack_files.packs:
        for path in (*scan(pack, "content").files, *scan(pack, "assets").files):
            if path.suffix.lower() in (".tmx", ".tx", ".tsx"):
                with suppress(OSError):
                    if path.is_file() and path.stat().st_size <= MOST_BYTES:
                        words.update(re.findall(r"[a-z_]\w*", path.read_text(encoding="utf-8", errors="replace")))
    return words
