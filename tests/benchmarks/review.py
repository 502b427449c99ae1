"""How many of `tactics`' lost boss fights `foretold review` turns, how late, and in how much CPU time.

Run it with `python -m tests.benchmarks.review [LOSSES_FOR_EACH_BOSS]`. It takes each boss's first losses from seed 1
on, and times the whole command in a process of its own. The baseline is a whole battle played by `seer`.
"""

import json
import os
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.replay.file import load_replay, save_replay
from game.replay.resimulate import first_difference
from game.rules.report.listener import Listener
from tests.benchmarks.seer import bosses
from tests.support.built_in import content, played

MOST_SEEDS = 2000


def outcome(name, seed, policy):
    match = bot_match(content(), build_setup(content(), name, seed), policy, Listener())
    match.play_out()
    return match.battle.outcome


def review(replay, folder):
    """The CPU seconds taken, and how many seconds before the end the fight could be won, if it could."""
    lost, won = folder / "lost.replay", folder / "won.replay"
    save_replay(replay, lost)
    before = os.times()
    command = [sys.executable, "-m", "game", "review", lost, "--json", "--record", won]
    tick = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["tick"]
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    if tick is None:
        return seconds, None
    proof = load_replay(won)
    assert proof.outcome == "victory" and first_difference(content(), proof) is None
    return seconds, (replay.last_tick - tick) / 60


def main(losses):
    print("| Boss | Losses | Turned | Median time before the end | Median CPU | Most CPU | Median, in seer's battles |")
    print("|---" * 7 + "|")
    for name in bosses():
        seeds = list(
            islice((each for each in range(1, MOST_SEEDS) if outcome(name, each, "tactics") == "defeat"), losses)
        )
        began = time.process_time()
        for seed in seeds:
            outcome(name, seed, "seer")
        battle = (time.process_time() - began) / len(seeds)
        with TemporaryDirectory() as folder:
            times, backs = zip(*(review(played(name, seed), Path(folder)) for seed in seeds), strict=True)
        turned = [back for back in backs if back is not None]
        print(
            f"| {name} | {len(seeds)} | {len(turned)} | {median(turned or [0]):.0f} s | {median(times):.1f} s "
            f"| {max(times):.1f} s | {median(times) / battle:.0f}× |",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 7)
