"""`foretold new-pack`."""

from argparse import Namespace

from game.cli.terminal import command_line, say
from game.files.errors import writing
from game.packs.starter import ENCOUNTER, write_blank_game, write_starter


def new_pack(options: Namespace) -> None:
    with writing(options.folder):
        written = (write_blank_game if options.blank else write_starter)(options.folder)
    for path in written:
        say(f"Wrote {path}")
    pack = ["--pack", str(options.folder)]
    arguments = pack if options.blank else ["battle", ENCOUNTER, *pack, "--watch"]
    say(f"Try it: {command_line(['foretold', *arguments])}")
