"""`foretold list` and `foretold new-pack`."""

import json
from argparse import Namespace
from collections import Counter

from game.cli.terminal import command_line, say
from game.files.errors import writing
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.starter import ENCOUNTER, write_starter


def list_encounters(options: Namespace) -> None:
    encounters = load_content(PackFiles.with_packs(options.pack)).encounters
    if options.json:
        say(json.dumps([{"id": name, "floor": one.floor, "boss": one.boss} for name, one in encounters.items()]))
        return
    width = max(map(len, encounters))
    for name, encounter in encounters.items():
        place = f"floor {encounter.floor}" if encounter.floor else ""
        enemies = (f"{count} × {enemy}" if count > 1 else enemy for enemy, count in Counter(encounter.enemies).items())
        say(f"{name:{width}}  {place:8} {'boss' if encounter.boss else '':5} {', '.join(enemies)}")


def new_pack(options: Namespace) -> None:
    with writing(options.folder):
        written = write_starter(options.folder)
    for path in written:
        say(f"Wrote {path}")
    say(f"Try it: {command_line(['foretold', 'battle', ENCOUNTER, '--pack', str(options.folder), '--watch'])}")
