"""What does a seek cost, and does that grow with the replay? Jumps about in the real viewer, with the overlay on.

Run it with `python -m tests.benchmarks.seeking`. Two frames' time is 33 ms.
"""

import random
import time
from dataclasses import replace

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.replay.replay import record
from game.rules.protocol.events import TICKS_A_SECOND
from game.rules.report.recorder import EventRecorder
from game.rules.spec.bounds import MOST_AMOUNT
from game.screens.viewer.viewer import Viewer
from tests.benchmarks.frames import bare_frame, bench
from tests.support.built_in import content, words
from tests.support.driver import Driver

SEEKS = 1000


def endless_warden(minutes):
    """A recording of so many minutes, between fighters too tough to fall in that time."""
    setup = build_setup(content(), "warden", 1)
    party, enemies = (
        tuple(replace(one, spec=replace(one.spec, life=MOST_AMOUNT)) for one in side)
        for side in (setup.party, setup.enemies)
    )
    recorder = EventRecorder()
    match = bot_match(content(), replace(setup, party=party, enemies=enemies), "tactics", recorder)
    match.skip(minutes * 60 * TICKS_A_SECOND)
    return record(match.battle, recorder.events, words())


def measure(minutes, bare):
    replay, dice, costs = endless_warden(minutes), random.Random(1), []
    with Driver() as player:
        started = time.thread_time()
        viewer = player.show(Viewer(player.app, content(), replay, overlay=True))
        opening = time.thread_time() - started
        for _ in range(SEEKS):
            started = time.thread_time()
            viewer.playhead.seek(dice.randrange(replay.last_tick))
            player.wait()
            costs.append(1000 * (time.thread_time() - started))
    costs.sort()
    print(
        f"{replay.last_tick // (60 * TICKS_A_SECOND):2} minutes: opens in {opening:.2f} s; a seek and its frame take "
        f"{costs[SEEKS // 2]:.1f} ms (median), {costs[-1]:.1f} ms (worst of {SEEKS}), "
        f"which is {costs[-1] / 1000 / bare:.1f} bare frames"
    )


if __name__ == "__main__":
    with bench():
        baseline = bare_frame()
        for length in (3, 5, 30):
            measure(length, baseline)
