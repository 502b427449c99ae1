"""`foretold list` and `foretold new-pack`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Collection
from typing import get_origin

from game.cli.terminal import command_line, say
from game.files.errors import BadInput, writing
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.packs.content import TABLES
from game.packs.load import known_ids, load_content, read_layers
from game.packs.spelling import did_you_mean
from game.packs.starter import ENCOUNTER, write_blank_game, write_starter
from game.packs.translations import ENGLISH, read_text


def list_ids(options: Namespace) -> None:
    if options.table == "encounters":
        _list_encounters(options)
        return
    tables = _ids(PackFiles.with_packs(options.pack))
    if options.table not in tables:
        guess = did_you_mean(options.table, tables)
        raise BadInput(f'There is no table "{options.table}".{guess} They are {", ".join(sorted(tables))}.')
    ids = sorted(tables[options.table])
    for line in [json.dumps(ids)] if options.json else ids:
        say(line)


def _ids(pack_files: PackFiles) -> dict[str, Collection[str]]:
    """A pack with faults is listed too, as that is when its author needs to look an id up."""
    layers = read_layers(pack_files)
    single = {name for name, shape in TABLES.items() if get_origin(shape) is not dict}
    tables = {
        name: ids for name, ids in known_ids(pack_files, layers.merged, layers.absent).items() if name not in single
    }
    lines, _ = read_text(BUILT_IN, ENGLISH)
    return tables | {"crawl": {key.split(".")[1] for key in lines if key.startswith("crawl.")}}


def _list_encounters(options: Namespace) -> None:
    encounters = load_content(PackFiles.with_packs(options.pack)).encounters
    if options.json:
        say(json.dumps([{"id": name, "floor": one.floor, "boss": one.boss} for name, one in encounters.items()]))
        return
    width = max(map(len, encounters), default=0)
    for name, encounter in encounters.items():
        place = f"floor {encounter.floor}" if encounter.floor else ""
        enemies = (f"{count} × {enemy}" if count > 1 else enemy for enemy, count in Counter(encounter.enemies).items())
        say(f"{name:{width}}  {place:8} {'boss' if encounter.boss else '':5} {', '.join(enemies)}")


def new_pack(options: Namespace) -> None:
    with writing(options.folder):
        written = (write_blank_game if options.blank else write_starter)(options.folder)
    for path in written:
        say(f"Wrote {path}")
    pack = ["--pack", str(options.folder)]
    arguments = pack if options.blank else ["battle", ENCOUNTER, *pack, "--watch"]
    say(f"Try it: {command_line(['foretold', *arguments])}")
