"""Frame costs, start-up and memory, each beside a bare frame from the same run.

Run it with `python -m tests.benchmarks.speed [PART…]`, on Linux. The `campaign` part takes a few minutes.
"""

import random
import re
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path

from game.packs.setups import build_setup
from game.screens.battle.screen import BattleScreen
from game.screens.campaign.ending import EndingScreen
from game.shell.buttons import Button
from tests.benchmarks.frames import Stopwatch, bare_frame, bench, percentile
from tests.support import climbing, fighting
from tests.support.built_in import content

TO_THE_TITLE = """
import os, time
from game.cli import main
from game.shell.window import Window
present = Window.present
Window.present = lambda window: (present(window), print(time.process_time(), flush=True), os._exit(0))
main([])
"""


def battle_frames(encounter, overlay, seeds=(1, 2, 3)):
    """A fight for each seed, played through the menus."""
    with Stopwatch() as player:
        for seed in seeds:
            player.show(BattleScreen(player.app, content(), build_setup(content(), encounter, seed), overlay=overlay))
            fighting.fight(player)
            fighting.battle_screen(player).leave()
    return player.costs["BattleScreen"]


def cursor_moves(encounter, mode="full_wait", rest=0):
    """The cost of each move to an order that has not been shown yet, and the frames by which its preview is late.

    The cursor first rests for `rest` frames. A move costs the dearest frame from its press until its preview shows.
    That is given twice: without the frames in which an enemy commits, which do none of its work, and with them.
    With `rest=None`, it moves on every frame and waits for no preview.
    """
    moves = []
    with Stopwatch() as player:
        player.app.change_settings(mode=mode)
        for seed in (1, 2):
            screen = player.show(BattleScreen(player.app, content(), build_setup(content(), encounter, seed)))
            for _ in range(6):
                while not (screen.party_input.open or screen.attempt.battle.ended):
                    player.loop.frame(1 / 60, draw=False)
                if screen.attempt.battle.ended:  # Attacks alone soon lose some fights.
                    break
                moves += _browse_and_attack(player, screen.party_input, screen.view.pacer, rest)
            screen.leave()
            player.wait()
    return moves


def _browse_and_attack(player, party_input, pacer, rest):
    menu, frames = party_input.open, player.costs["BattleScreen"]
    menu.menu.select("attack")
    player.wait(4)
    for button in (Button.RIGHT, Button.DOWN, Button.DOWN, Button.RIGHT, Button.UP):  # Three commands and two targets.
        if party_input.open is menu and menu.menu.row.value == "row":
            menu.menu.select("attack")
            player.press(Button.CONFIRM)
            player.wait(3)
        player.wait(rest or 0)
        if party_input.open is not menu:  # While the clock runs, the hero may fall.
            return
        pressed = len(frames)
        player.press(button)
        own = [0 if pacer.just_changed else frames[-1]]
        while rest is not None and party_input.open is menu and _cursor_of(menu.shown) != _cursor_of(menu):
            player.wait()
            own.append(0 if pacer.just_changed else frames[-1])
        yield max(own), max(frames[pressed:]), len(frames) - pressed - 1
    player.press(Button.CONFIRM)
    player.wait(2)


def _cursor_of(menu):
    return menu.menu.index, menu.picker and menu.picker.cursor


def peak_memory():
    """In megabytes. Unlike `getrusage`, this leaves out the process that started this one."""
    return int(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def title(report):
    runs = [subprocess.run([sys.executable, "-c", TO_THE_TITLE], capture_output=True, check=True) for _ in range(5)]
    report("Process start to the title", statistics.median(float(run.stdout) for run in runs))


def warden(report):
    frames = battle_frames("warden", overlay=False)
    report("warden, median frame", percentile(frames, 50))
    report("warden, 99th percentile", percentile(frames, 99))
    report("warden, worst frame", max(frames))


def boss(_report):
    battle_frames("warden", overlay=False, seeds=[1])
    print(f"Peak memory over one fight with the Warden: {peak_memory():.1f} MB")


def gang(report):
    frames = battle_frames("gang", overlay=True)
    report("gang with the overlay on, median frame", percentile(frames, 50))
    report("gang with the overlay on, 99th percentile", percentile(frames, 99))
    report("gang with the overlay on, worst frame", max(frames))


def cursor(report):
    for encounter in ("warden", "gang"):
        for clock, mode in (("held", "full_wait"), ("running", "active")):
            moves = [move for rest in (None, 0, 14) for move in cursor_moves(encounter, mode, rest)]
            costs, with_commits, delays = zip(*moves, strict=True)
            report(f"{encounter}, a new preview, clock {clock}, median", percentile(costs, 50))
            report(f"{encounter}, a new preview, clock {clock}, worst", max(costs))
            report("The same, counting frames with a commit", max(with_commits))
            print(f"Of {len(moves)} moves, by frames from press to preview: {sorted(Counter(delays).items())}")


def campaign(report):
    random.seed(1)  # New Game takes the run's seed from it.
    with Stopwatch() as player:
        climbing.new_game(player, difficulty="easy")  # On Normal, `tactics` is meant to be stopped.
        climbing.Climber(player).play(until=lambda: isinstance(player.top, EndingScreen))
    print(f"Peak memory over the campaign: {peak_memory():.1f} MB")
    report("Walking a floor, median frame", percentile(player.costs["FloorScreen"], 50))
    report("The worst frame in any battle of the campaign", max(player.costs["BattleScreen"]))


PARTS = {part.__name__: part for part in (title, warden, boss, gang, cursor, campaign)}


def measure(part):
    def report(work, seconds):
        print(f"{work:52} {seconds / bare:7.1f} bare frames {seconds * 1000:8.2f} ms", flush=True)

    with bench():
        bare = bare_frame()
        part(report)
        report("A bare frame, again", bare_frame())


def main(names):
    if not set(names) <= PARTS.keys():
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    if len(names) == 1:
        measure(PARTS[names[0]])
    else:  # Each has a process of its own, and so its own peak of memory.
        for name in names:
            subprocess.run([sys.executable, "-m", "tests.benchmarks.speed", name], check=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(PARTS))
