"""What the program says of itself. One that was exported with a game speaks of that game."""

from argparse import Namespace
from typing import NamedTuple

from game.cli.terminal import say
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles, bundled_packs


class Program(NamedTuple):
    description: str = "An ATB battle game."
    has_stair: bool = True


def this_program() -> Program:
    if not bundled_packs():
        return Program()
    from game.packs.load import read_layers  # Slow to import.
    from game.packs.manifest import game_of

    pack_files = PackFiles.with_packs([])
    game, has_stair = game_of(pack_files), bool(read_layers(pack_files).merged["stair_acts"])
    return Program(f"{game.title}, a game made with Foretold.", has_stair) if game else Program(has_stair=has_stair)


def version(options: Namespace) -> None:
    from game.packs.manifest import game_of
    from game.shell.crash_report import installed_version

    if game := game_of(PackFiles.with_packs(options.pack)):
        say(f"{game.title} {game.version}".rstrip())
    say(f"Foretold {installed_version('foretold')}")
    say(f"Its content/ and assets/ are in {BUILT_IN}")
