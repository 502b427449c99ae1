"""`foretold log` and `foretold verify`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.cli.terminal import say, say_json_lines
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.manifest import game_of
from game.packs.serialization import as_data
from game.packs.translations import Words, languages, load_words
from game.replay.file import load_replay_for
from game.replay.replay import CannotRerun, Replay
from game.replay.resimulate import first_difference
from game.rules.protocol.events import Told
from game.shell.settings_file import SettingsFile
from game.stage.own_lines import Causes, told_line
from game.stage.twins import twin_letters


def log(options: Namespace) -> None:
    pack_files = PackFiles.with_packs(options.pack)
    replay, words = load_replay_for(pack_files, options.file), players_words(pack_files)
    if options.why:
        _print_explained(replay, words.backed_by(replay.glossary))
    else:
        print_battle(replay, words, options.json)


def verify(options: Namespace) -> int:
    pack_files = PackFiles.with_packs(options.pack)
    replay = load_replay_for(pack_files, options.file)
    try:
        difference = first_difference(load_content(pack_files), replay)
    except CannotRerun as error:
        still = "It can still be watched, logged and exported."
        if error.obstacle == "unreadable":
            raise BadInput(f"{options.file}: its setup or inputs cannot be read: {error} {still}") from None
        say(f"The replay was made by {error.obstacle} rules ({error}), so it cannot be verified. {still}")
        return 1
    if difference is None:
        say(f"The replay matches the rules: {len(replay.events)} events over {replay.last_tick} ticks.")
        return 0
    say(f"The replay first differs from the rules on tick {difference.tick}.")
    if replay.game and (loaded := game_of(pack_files)) and loaded.version != replay.game.version:
        say(f"It was played in {replay.game}, and the version that is loaded is {loaded.version or 'not given'}.")
    for label, event in (("recorded", difference.recorded), ("new", difference.new)):
        say(f"{label:>8}: {json.dumps(event, default=as_data) if event else 'no event'}")
    return 1


def players_words(pack_files: PackFiles) -> Words:
    """The text in the language chosen in the options, or else the system's."""
    return load_words(pack_files, SettingsFile().read().language_among(languages(pack_files)))


def print_battle(replay: Replay, words: Words, as_json: bool) -> None:
    records = _records(replay, words.backed_by(replay.glossary))
    if as_json:
        say_json_lines(records)
        return
    for record in records:
        if "text" in record:
            say(f"{record['tick']:>6}  {record['text']}")


def _print_explained(replay: Replay, words: Words) -> None:
    from game.screens.overlay.transcript import Transcript  # It brings in pygame, which the plain log does without.

    transcript = Transcript(replay.events, words)
    for event, record in zip(replay.events, _records(replay, words), strict=True):
        for line in [record["text"]] if "text" in record else (f"| {each}" for each in transcript.lines(event)):
            say(f"{event.tick:>6}  {line}")


def _records(replay: Replay, words: Words) -> Iterator[dict[str, Any]]:
    fighters, causes = replay.fighters, Causes(replay.events)
    letters = twin_letters(replay.events)
    for event in replay.events:
        record = {"tick": event.tick} | as_data(event)
        if isinstance(event, Told):
            record["text"] = told_line(words, event, fighters, causes.behind(event), letters)
        yield record
