"""Does cost grow in step with the number of fighters? Sets 6 against 60, in the rules and on screen.

Run it with `python -m tests.benchmarks.crowds`.
"""

import time
from dataclasses import replace

from game.balance.simulate import Trial, play
from game.packs.setups import build_setup
from game.screens.battle.screen import BattleScreen
from tests.benchmarks.frames import Stopwatch, bare_frame, bench, percentile
from tests.support.built_in import content


def crowd(fighters):
    """The gang's heroes, tough enough to last, against so many rats."""
    setup = build_setup(content(), "gang", 1)
    party = tuple(replace(hero, spec=replace(hero.spec, life=20_000)) for hero in setup.party)
    rat = replace(setup.enemies[0], spec=replace(setup.enemies[0].kind, life=200))
    return replace(setup, party=party, enemies=(rat,) * (fighters - len(party)))


def measure(fighters, bare):
    started = time.thread_time()
    stats = play(Trial(content(), crowd(fighters), "tactics"), range(10))
    command = (time.thread_time() - started) / stats.commands
    with Stopwatch() as player:
        player.show(BattleScreen(player.app, content(), crowd(fighters), policy="tactics"))
        player.wait(1500)
    frame = percentile(player.costs["BattleScreen"], 50)
    print(
        f"{fighters:2} fighters: {command * 1e6:.0f} µs a command; the median frame is {frame / bare:.1f} bare frames"
    )


if __name__ == "__main__":
    with bench():
        baseline = bare_frame()
        for count in (6, 60):
            measure(count, baseline)
