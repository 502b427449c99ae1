"""Every command and option. `run` names the function in this package that carries a command out."""

import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from game.cli.about import this_program
from game.cli.terminal import PROGRAM
from game.packs.difficulties import DIFFICULTIES

POLICIES = ("tactics", "seer", "mash", "random")
RUN_MODES = ("tower", "stair")
MOST_SEED = 2**53  # Beyond this, other programs' JSON readers would round it.


def parse(argv: Sequence[str] | None) -> Namespace:
    program = this_program()
    parser = ArgumentParser(prog=PROGRAM, description=f"{program.description} With no command, it opens the game.")
    summary = "show the version, and where the built-in content is"
    parser.add_argument("--version", dest="run", action="store_const", const="about:version", help=summary)
    parser.set_defaults(run="play:game", pack=[])
    _add_packs(parser, "first_packs")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        _add_packs(added, "pack")
        return added

    _battle(command("battle", "battle:battle", "Fight one encounter, with the party that it is tuned for."))
    if program.has_stair:
        stair = command("stair", "play:stair", "Open the Stair, to continue a run or start one.")
        stair.add_argument("--seed", metavar="N", help="start a run on this seed: a number, or letters such as KMT-RWB")
    _replay(command("replay", "play:replay", "Watch a replay, or write a frame or a clip of it."))

    log = command("log", "replays:log", "Print a replay's crawl, or its events.")
    log.add_argument("file", type=_path, metavar="FILE")
    form = log.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the events as JSON Lines")
    form.add_argument("--why", action="store_true", help="add intents, foresight, triggers and dice to the crawl")
    verify = command("verify", "replays:verify", "Run a replay's inputs again; exit 1 if the events differ.")
    verify.add_argument("file", type=_path, metavar="FILE")
    review = command("review", "review:review", "Find the last moment at which a lost battle could be won.")
    review.add_argument("file", type=_path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print JSON")
    review.add_argument("--record", type=_path, metavar="OUT", help="write the winning line there, as a replay")

    _simulate(command("simulate", "simulate:run", "Play many battles with no window, and show the balance."))
    _list(command("list", "listing:list_ids", "List the encounters or the ids of another table, or show one entry."))
    check = command("check", "check:check", "Report every problem in content, text, maps and assets.")
    check.add_argument("--schemas", type=_path, metavar="DIR", help="also write JSON Schemas for editors there")
    new_pack = command("new-pack", "packs:new_pack", "Write a small, commented, working pack.")
    new_pack.add_argument("folder", type=_path, metavar="DIR")
    new_pack.add_argument("--blank", action="store_true", help="a small game of its own, with nothing of the tower")
    _recolour(command("recolour", "recolour:recolour", "Copy a sprite and its walker into a pack, in other colours."))
    _export(command("export", "export:export", "Check a pack, and write it as one file or as a program."))
    drawing = command("map", "play:draw_map", "Draw a Tiled map with the game's loader.")
    drawing.add_argument("file", type=_path, metavar="FILE")
    drawing.add_argument("--png", type=_path, metavar="OUT", required=True, help="the picture to write")

    options = parser.parse_args(argv)
    options.pack = getattr(options, "first_packs", []) + options.pack
    return options


def _add_packs(parser: ArgumentParser, dest: str) -> None:
    summary = "lay a pack, as a folder or a zip, over the built-in content; may be repeated"
    parser.add_argument("--pack", dest=dest, type=_path, action="append", default=SUPPRESS, metavar="DIR", help=summary)


def _add_difficulty(parser: ArgumentParser) -> None:
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="normal", help="default: normal")


def _battle(parser: ArgumentParser) -> None:
    parser.add_argument("encounter", metavar="ENCOUNTER")
    parser.add_argument("--seed", type=_number(0, MOST_SEED), metavar="N", help="default: a new one each time")
    parser.add_argument("--policy", choices=POLICIES, help="let a bot play the party")
    _add_difficulty(parser)
    parser.add_argument("--record", type=_path, metavar="FILE", help="write the replay there")
    parser.add_argument("--overlay", action="store_true", help="start with the overlay on")
    parser.add_argument("--watch", action="store_true", help="restart on the same seed whenever a pack is saved")
    parser.add_argument("--headless", action="store_true", help="no window: a bot plays, and the crawl is printed")
    parser.add_argument("--json", action="store_true", help="with --headless, print the events as JSON Lines")


def _export(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=_path, nargs="?", metavar="DIR", help="the pack; with --app, it may be left out")
    parser.add_argument("out", type=_path, nargs="?", metavar="OUT.zip", help="the file to write")
    parser.add_argument("--app", type=_path, metavar="OUT", help="write a folder that runs with no Python instead")


def _list(parser: ArgumentParser) -> None:
    parser.add_argument("table", nargs="?", default="encounters", help="such as skills, effects, icons or lines")
    parser.add_argument(
        "id", nargs="?", help="print this entry as TOML, this asset's file, or the lines under this key"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--long", action="store_true", help="add each entry's name and help")
    form.add_argument("--json", action="store_true", help="print JSON")


def _recolour(parser: ArgumentParser) -> None:
    parser.add_argument("sprite", metavar="SPRITE", help="the one to copy")
    parser.add_argument("name", metavar="NAME", help="what the copy is called")
    parser.add_argument("folder", type=_path, metavar="DIR", help="the pack to write it into")
    summary = "how far to turn the colour wheel; default: 120"
    parser.add_argument("--hue", type=_number(0, 360), default=120, metavar="DEGREES", help=summary)


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=_path, nargs="?", metavar="FILE", help="default: the latest battle")
    parser.add_argument("--tick", type=_number(0), default=0, metavar="N", help="where to start")
    parser.add_argument("--overlay", action="store_true", help="show the overlay")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--png", type=_path, metavar="OUT", help="write that frame, with no window")
    output.add_argument("--gif", type=_path, metavar="OUT", help="write a clip, with no window")
    parser.add_argument("--until", type=_number(0), metavar="N", help="with --gif, the clip's last tick")


def _simulate(parser: ArgumentParser) -> None:
    parser.add_argument("encounters", nargs="*", metavar="ENCOUNTER", help="default: all of them")
    parser.add_argument("--battles", type=_number(1), metavar="N", help="of each encounter; default: 200")
    parser.add_argument("--mode", choices=RUN_MODES, help="play whole runs, carrying wounds, gear and bag along")
    parser.add_argument("--runs", type=_number(1), metavar="N", help="with --mode, how many; default: 20")
    parser.add_argument("--skip-optional", action="store_true", help="with --mode tower, fight only what bars the way")
    parser.add_argument("--level", type=_number(1), metavar="N", help="with --mode stair, how hard; default: 1")
    parser.add_argument("--heroes", metavar="A,B,C", help="with --mode stair, who must be in the party")
    parser.add_argument("--prefer", metavar="TAG", help="with --mode stair, take skills and relics with this tag first")
    parser.add_argument("--seed", type=_number(0, MOST_SEED), default=1, metavar="N", help="the first; default: 1")
    parser.add_argument("--policy", choices=POLICIES, default="tactics", help="who plays the party; default: tactics")
    _add_difficulty(parser)
    parser.add_argument(
        "--jobs", type=_number(1, 256), default=os.cpu_count() or 1, metavar="N", help="default: all cores"
    )
    parser.add_argument("--duels", action="store_true", help="every hero class against every enemy, one on one")
    parser.add_argument("--compare", action="store_true", help="also play the built-in content, on the same seeds")
    parser.add_argument("--plot", type=_path, metavar="FILE", help="draw a chart, such as wins.png or wins.svg")
    parser.add_argument("--json", action="store_true", help="print JSON")


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib's own raises on an unknown user)


def _number(least: int, most: int = 10**9) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise ArgumentTypeError(f'"{text}" is not a whole number from {least} to {most}')
        return int(text)

    return read
