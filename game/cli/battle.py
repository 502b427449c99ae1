"""`foretold battle`: with no window it is all here, and with one it goes on in play.py."""

import secrets
from argparse import Namespace

from game.cli.replays import players_words, print_battle
from game.cli.terminal import complain
from game.files.errors import BadInput, writing
from game.files.shelf import Shelf
from game.packs.load import load_content
from game.packs.matches import bot_match
from game.packs.muster import muster
from game.replay.file import save_replay
from game.replay.replay import record
from game.rules.dice import FRESH_SEEDS
from game.rules.herald import Herald


def battle(options: Namespace) -> None:
    if options.json and not options.headless:
        raise BadInput("--json goes with --headless.")
    if options.headless and options.watch:
        raise BadInput("--watch needs a window, so it does not go with --headless.")
    if options.watch and not options.pack:
        raise BadInput("--watch needs a pack to watch: add --pack DIR.")
    if options.record and options.record.is_dir():
        raise BadInput(f"{options.record}: --record needs the name of a file, and this is a folder.")
    shelf = Shelf.with_packs(options.pack)
    content = load_content(shelf)
    seed = secrets.randbelow(FRESH_SEEDS) if options.seed is None else options.seed
    setup = muster(content, options.encounter, seed, options.difficulty)
    if not options.headless:
        from game.cli import play

        play.battle(options, shelf, content, setup)
        return

    if options.seed is None:
        complain(f"Seed {seed}.")
    words, herald = players_words(shelf), Herald()
    match = bot_match(content, setup, options.policy or "tactics", herald)
    match.play_out()
    replay = record(match.battle, herald.events, words)
    if options.record:
        with writing(options.record):
            save_replay(replay, options.record)
    print_battle(replay, words, options.json)
