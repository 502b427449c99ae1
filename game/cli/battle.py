"""`foretold battle`: with no window it is all here, and with one it goes on in play.py."""

from argparse import Namespace
from random import SystemRandom

from game.cli.replays import players_words, print_battle
from game.cli.terminal import complain
from game.files.errors import BadInput
from game.files.outputs import REPLAY, check_output
from game.files.pack_files import PackFiles
from game.packs.bot_match import bot_match
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.replay.file import save_replay
from game.replay.replay import record
from game.rules.report.recorder import EventRecorder
from game.rules.state.dice import FRESH_SEEDS


def battle(options: Namespace) -> None:
    if options.json and not options.headless:
        raise BadInput("--json goes with --headless.")
    if options.headless and options.watch:
        raise BadInput("--watch needs a window, so it does not go with --headless.")
    if options.watch and all(pack.is_file() for pack in options.pack):
        raise BadInput("--watch needs a pack to watch, as a folder and not a zip: add --pack DIR.")
    if options.record:
        check_output(options.record, REPLAY)
    pack_files = PackFiles.with_packs(options.pack)
    content = load_content(pack_files)
    seed = SystemRandom().randrange(FRESH_SEEDS) if options.seed is None else options.seed
    setup = build_setup(content, options.encounter, seed, options.difficulty)
    if not options.headless:
        from game.cli import play

        play.battle(options, pack_files, content, setup)
        return

    if options.seed is None:
        complain(f"Seed {seed}.")
    words, recorder = players_words(pack_files), EventRecorder()
    match = bot_match(content, setup, options.policy or "tactics", recorder)
    match.play_out()
    replay = record(match.battle, recorder.events, words)
    if options.record:
        save_replay(replay, options.record)
    print_battle(replay, words, options.json)
