"""`foretold list`: the ids in a table, or one entry as TOML to paste into a pack."""

import json
import re
from argparse import Namespace
from collections import Counter
from collections.abc import Collection, Iterable
from typing import get_origin

from game.audit.unread_text import UNNAMED_TABLES
from game.cli.terminal import say
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.content import TABLES, TABLES_OF_KIND
from game.packs.load import ASSETS, known_ids, load_content, read_layers
from game.packs.spelling import did_you_mean
from game.packs.toml_layers import TomlLayers
from game.packs.translations import Words, load_words

_TEXT = {"lines": "", "crawl": "crawl."}  # The tables that are text, and what their keys start with.
_WIDTH = 120


def list_ids(options: Namespace) -> None:
    """A pack with faults is listed too, as that is when its author needs to look an id up."""
    pack_files, table = PackFiles.with_packs(options.pack), options.table
    if table == "encounters" and not (options.id or options.long):
        _list_encounters(pack_files, options.json)
        return
    layers, words = read_layers(pack_files), _words(pack_files)
    tables = _ids(pack_files, layers, words)
    if table not in tables:
        raise BadInput(
            f'There is no table "{table}".{did_you_mean(table, tables)} They are {", ".join(sorted(tables))}.'
        )
    ids = sorted(tables[table])
    if table in _TEXT and (options.id or options.long):
        output = _lines(words, _TEXT[table] + (options.id or ""), options.json)
    elif options.id and options.id not in ids:
        raise BadInput(f'There is no "{options.id}" among the {table}.{did_you_mean(options.id, tables[table])}')
    elif options.id and table in ASSETS:
        folder, suffix = ASSETS[table]
        path = str(pack_files.find(f"{folder}/{options.id}{suffix}"))
        output = [json.dumps(path) if options.json else path]
    elif options.id:
        output = _entry(layers, words, table, options.id, options.json)
    elif options.long:
        width = max(map(len, ids), default=0)
        output = [f"{name:{width}}  {_about(words, table, name)}".rstrip() for name in ids]
    else:
        output = [json.dumps(ids)] if options.json else ids
    for line in output:
        say(line)


def _words(pack_files: PackFiles) -> Words:
    try:
        return load_words(pack_files)
    except BadInput:  # `check` says why.
        return load_words(PackFiles())


def _ids(pack_files: PackFiles, layers: TomlLayers, words: Words) -> dict[str, Collection[str]]:
    single = {name for name, shape in TABLES.items() if get_origin(shape) is not dict}
    known = known_ids(pack_files, layers.merged, layers.absent)
    crawl = {key.split(".")[1] for key in words.lines if key.startswith("crawl.")}
    return {name: ids for name, ids in known.items() if name not in single} | {"crawl": crawl, "lines": words.lines}


def _list_encounters(pack_files: PackFiles, as_json: bool) -> None:
    encounters = load_content(pack_files).encounters
    if as_json:
        say(json.dumps([{"id": name, "floor": one.floor, "boss": one.boss} for name, one in encounters.items()]))
        return
    width = max(map(len, encounters), default=0)
    for name, encounter in encounters.items():
        place = f"floor {encounter.floor}" if encounter.floor else ""
        enemies = (f"{count} × {enemy}" if count > 1 else enemy for enemy, count in Counter(encounter.enemies).items())
        say(f"{name:{width}}  {place:8} {'boss' if encounter.boss else '':5} {', '.join(enemies)}")


def _lines(words: Words, start: str, as_json: bool) -> list[str]:
    """The line with this key, or all those under it."""
    stem = start.rstrip(".")
    found = {key: line for key, line in words.lines.items() if not stem or f"{key}.".startswith(f"{stem}.")}
    if not found:
        raise BadInput(f'There is no line "{start}".{did_you_mean(start, words.lines)}')
    return [json.dumps(found)] if as_json else [f"{_key(key.split('.'))} = {_toml(found[key])}" for key in found]


def _entry(layers: TomlLayers, words: Words, table: str, name: str, as_json: bool) -> list[str]:
    """Its name and help are comments, since text goes in another file."""
    parts = TABLES_OF_KIND.get(table, (table,))
    table = next(part for part in parts if isinstance(layers.merged[part], dict) and name in layers.merged[part])
    entry = layers.merged[table][name]
    if as_json:
        return [json.dumps(entry, default=str)]
    if not isinstance(entry, dict):
        return [f"{_key((table, name))} = {_toml(entry)}"]
    files = dict.fromkeys(layers.file_of((table, name, field)) for field in entry)
    comments = [*_about(words, table, name).splitlines(), *(f"From {file}" for file in files)]
    output = [*(f"# {line}" for line in comments), f"[{_key((table, name))}]"]
    for field, value in entry.items():
        line = f"{_key([field])} = {_toml(value)}"
        if len(line) > _WIDTH and isinstance(value, list):
            line = "\n".join([f"{_key([field])} = [", *(f"    {_toml(each)}," for each in value), "]"])
        output.append(line)
    return output


def _about(words: Words, table: str, name: str) -> str:
    if table in ASSETS or table in UNNAMED_TABLES:  # It would be told of the skill or fighter with the same id.
        return ""
    return ": ".join(filter(None, (words.lines.get(f"names.{name}.name"), words.help(name))))


def _key(parts: Iterable[str]) -> str:
    return ".".join(part if re.fullmatch(r"[A-Za-z0-9_-]+", part) else _toml(part) for part in parts)


def _toml(value: object) -> str:
    """On one line, as the game's own content is written. Text and numbers are as in JSON."""
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key([key])} = {_toml(each)}' for key, each in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)
