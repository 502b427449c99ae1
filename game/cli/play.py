"""The commands that need pygame: the game, a battle, the viewer, and pictures of replays and maps.

Screens are imported where they are used, so that the title does not wait for the rest of the game.
"""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.files.errors import BadInput
from game.files.pack_files import PackFiles, bundled_packs
from game.shell.pygame_check import require_pygame_ce

if TYPE_CHECKING:
    from game.packs.content import Content
    from game.rules.spec.setup import Setup
    from game.shell.app import App
    from game.shell.screen import Screen

require_pygame_ce()


def game(options: Namespace) -> None:
    from game.screens.title.pack_switch import forget_choice, load_chosen
    from game.screens.title.screen import TitleScreen
    from game.shell.crash_report import Crashed

    pack_files = PackFiles.with_packs(options.pack)

    @cache
    def content() -> Content:
        from game.packs.load import load_content

        return load_content(pack_files)

    if pack_files.packs:  # A broken pack is reported before a window opens.
        content()
        _play(pack_files, lambda app: TitleScreen(app, content))
        return
    opened = False

    def title(app: App) -> TitleScreen:
        nonlocal opened
        opened = True
        return TitleScreen(app, load_chosen(app) or content)

    try:
        _play(pack_files, title)
    except (BadInput, Crashed):
        if opened:  # If the remembered pack was the cause, the next start must not meet it again.
            forget_choice()
        raise


def stair(options: Namespace) -> None:
    from game.packs.load import load_content
    from game.screens.stair.foot import FootScreen
    from game.stair.seeds import parse_seed

    seed = None if options.seed is None else parse_seed(options.seed)
    if options.seed is not None and seed is None:
        raise BadInput(f'"{options.seed}" is no seed. Give a whole number, or six or more consonants, as in KMT-RWB.')
    pack_files = PackFiles.with_packs(options.pack)
    content = load_content(pack_files)
    if not content.has_stair:
        raise BadInput("This game has no Stair.")
    _play(pack_files, lambda app: FootScreen(app, content, seed))


def battle(options: Namespace, pack_files: PackFiles, content: Content, setup: Setup) -> None:
    from game.screens.battle.live_reload import ReloadScreen
    from game.screens.battle.screen import BattleScreen

    manner = {"policy": options.policy, "overlay": options.overlay, "record_to": options.record}
    if options.watch:
        manner["difficulty"] = options.difficulty
        _play(pack_files, lambda app: ReloadScreen(app, content, setup.encounter, setup.seed, **manner))
    else:
        _play(pack_files, lambda app: BattleScreen(app, content, setup, **manner))


def replay(options: Namespace) -> None:
    from game.cli.replays import players_words
    from game.packs.load import load_content
    from game.packs.manifest import game_of
    from game.replay.file import load_replay_for
    from game.replay.recent import recordings
    from game.screens.battle.takeover import open_replay
    from game.screens.viewer.export import write_gif, write_png

    if options.until is not None and not options.gif:
        raise BadInput("--until goes with --gif.")
    pack_files = PackFiles.with_packs(options.pack)
    own = game_of(pack_files)
    path = options.file or next((recording.path for recording in recordings(own.name if own else None)), None)
    if path is None:
        raise BadInput("No battle has been recorded yet. Play one, or name a replay file.")
    watched = load_replay_for(pack_files, path)
    if options.tick > watched.last_tick:
        raise BadInput(f"{path}: tick {options.tick} is past its last tick, {watched.last_tick}.")

    content = load_content(pack_files)
    if options.png:
        write_png(pack_files, content, players_words(pack_files), watched, options.tick, options.overlay, options.png)
    elif options.gif:
        words = players_words(pack_files)
        write_gif(pack_files, content, words, watched, options.tick, options.until, options.overlay, options.gif)
    else:
        _play(pack_files, lambda app: open_replay(app, content, watched, options.tick, options.overlay))


def draw_map(options: Namespace) -> None:
    from game.maps.export import export_map

    export_map(options.file, PackFiles.with_packs(options.pack), options.png)


def _play(pack_files: PackFiles, first_screen: Callable[[App], Screen[Any]]) -> None:
    """Every window has Help, and installs a pack that is dropped on it."""
    from game.screens.help.screen import HelpScreen
    from game.shell.loop import play

    def begin(app: App) -> Screen[Any]:
        app.on_drop = None if bundled_packs() else _receive_drop
        return first_screen(app)

    play(pack_files, begin, HelpScreen)


def _receive_drop(app: App, path: Path) -> None:
    from game.screens.title.pack_drop import receive_drop

    receive_drop(app, path)
