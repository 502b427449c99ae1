"""`foretold review`."""

import json
from argparse import Namespace

from game.cli.replays import players_words
from game.cli.terminal import say
from game.files.errors import BadInput
from game.files.outputs import REPLAY, check_output
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.serialization import as_data
from game.packs.translations import Words
from game.replay.file import load_replay_for, save_replay
from game.replay.moments import moments_of
from game.replay.order_text import order_line
from game.replay.replay import CannotRerun, Replay
from game.replay.resimulate import first_difference
from game.replay.review import Review, Win
from game.rules.protocol.commands import Command
from game.stage.event_index import EventIndex
from game.stage.time_format import clock_time

_NOT_LOST = {
    "victory": "This battle was won, so there is nothing to turn back.",
    "fled": "The party escaped from this battle, so there is nothing to turn back.",
    "stalemate": "This battle was drawn, so there is nothing to turn back.",
    None: "This recording stops before the battle's end, so there is no defeat to turn back.",
}


def review(options: Namespace) -> int:
    pack_files = PackFiles.with_packs(options.pack)
    replay = load_replay_for(pack_files, options.file)
    if options.record:
        check_output(options.record, REPLAY, reads=[options.file])
    if replay.outcome != "defeat":
        _say_why_not(options, replay.outcome or "unfinished", _NOT_LOST[replay.outcome])
        return 0
    content = load_content(pack_files)
    try:
        difference = first_difference(content, replay)
    except CannotRerun as error:
        if error.obstacle == "unreadable":
            raise BadInput(f"{options.file}: its setup or inputs cannot be read: {error}") from None
        why = f"The replay was made by {error.obstacle} rules ({error}), so no other order can be tried in it."
        _say_why_not(options, f"{error.obstacle}_rules", why)
        return 1
    if difference:
        why = f"The replay differs from the rules on tick {difference.tick}. Give the packs that it was played with."
        _say_why_not(options, "differs", why)
        return 1

    win = Review(moments_of(content, replay)).finish()
    if win is None:
        _say_why_not(options, "not_found", "No order was found that wins this battle.")
        return 0
    words = players_words(pack_files)
    if options.record:
        save_replay(win.replay(words), options.record)
    if options.json:
        answer = {"tick": win.moment.tick, "order": win.order, "instead_of": win.moment.orders}
        say(json.dumps(answer, default=as_data))
    else:
        _say_win(win, replay, words.backed_by(replay.glossary))
    return 0


def _say_why_not(options: Namespace, reason: str, sentence: str) -> None:
    if options.record:
        sentence += " Nothing was written."
    say(json.dumps({"tick": None, "order": None, "reason": reason}) if options.json else sentence)


def _say_win(win: Win, replay: Replay, words: Words) -> None:
    fighters = EventIndex(replay.events)

    def line(order: Command) -> str:
        return order_line(words, order, lambda number: fighters.label(number, words))

    tick = win.moment.tick
    say(f"The last moment found to win is tick {tick} ({clock_time(words, tick)}) of {replay.last_tick}.")
    say(f" given: {'; '.join(map(line, win.moment.orders)) or 'no order'}")
    say(f"better: {line(win.order)}")
    say(f"With seer playing on from there, the party wins on tick {win.end.tick}.")
