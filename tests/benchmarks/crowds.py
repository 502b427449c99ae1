"""Does cost grow in step with the number of fighters? Sets 6 against 60, in the rules, in foresight and on screen.

Run it with `python -m tests.benchmarks.crowds`.
"""

import statistics
import time
import timeit
from dataclasses import replace

from game.balance.simulate import Trial, play
from game.packs.setups import build_setup
from game.rules.battle import Battle
from game.rules.foresight import look_ahead, preview
from game.rules.protocol.commands import Guard
from game.screens.battle.screen import BattleScreen
from tests.benchmarks.frames import Stopwatch, bare_frame, bench, percentile
from tests.support.built_in import content


def crowd(fighters):
    """The gang's heroes, tough enough to last, against so many rats."""
    setup = build_setup(content(), "gang", 1)
    party = tuple(replace(hero, spec=replace(hero.spec, life=20_000)) for hero in setup.party)
    rat = replace(setup.enemies[0], spec=replace(setup.enemies[0].spec, life=200))
    return replace(setup, party=party, enemies=(rat,) * (fighters - len(party)))


def measure(fighters, bare):
    started = time.thread_time()
    stats = play(Trial(content(), crowd(fighters), "tactics"), range(10))
    command = (time.thread_time() - started) / stats.commands
    battle = Battle(content(), crowd(fighters))
    guard = Guard(0)
    while battle.refusal(guard):
        battle.advance()
    fork, ahead, previewed = map(
        _median_cost, (battle.fork, lambda: look_ahead(battle.state), lambda: preview(battle.state, guard))
    )
    with Stopwatch() as player:
        player.show(BattleScreen(player.app, content(), crowd(fighters), policy="tactics"))
        player.wait(1500)
    frame = percentile(player.costs["BattleScreen"], 50)
    print(f"{fighters} fighters")
    costs = {
        "A command": command,
        "A fork": fork,
        "Foresight": ahead,
        "A preview": previewed,
        "Median frame": frame,
    }
    for work, seconds in costs.items():
        print(f"  {work:18} {seconds * 1e6:7,.0f} µs {seconds / bare:6.2f} bare frames")


def _median_cost(work):
    return statistics.median(timeit.repeat(work, timer=time.thread_time, repeat=25, number=4)) / 4


if __name__ == "__main__":
    with bench():
        baseline = bare_frame()
        for count in (6, 60):
            measure(count, baseline)
