"""`seer` beside `tactics` on the same seeds: wins, what each has left, and CPU time.

Run it with `python -m tests.benchmarks.seer [--battles N] [--harder PERCENT] [--moves] [ENCOUNTER...]`.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.rules.report.listener import Listener
from game.rules.spec.setup import Difficulty
from tests.support.built_in import content


def bosses():
    return [name for name, encounter in content().encounters.items() if encounter.boss and encounter.floor]


def harder(setup, percent):
    """The same fight, with its enemies' life and damage multiplied."""
    scale = Difficulty(life=percent, deals=percent).scale
    return replace(setup, enemies=tuple(replace(each, spec=scale(each.spec)) for each in setup.enemies))


def measure(name, policy, seeds, percent, moves):
    totals, began = Counter(), time.process_time()
    for seed in seeds:
        setup = harder(build_setup(content(), name, seed), percent)
        match = bot_match(content(), setup, policy, Listener())
        match.play_out()
        battle, heroes = match.battle, match.battle.state.roster.heroes
        totals["wins"] += battle.outcome == "victory"
        totals["life"] += sum(each.life for each in heroes) / sum(each.spec.life for each in heroes)
        totals["mana"] += sum(each.mana for each in heroes) / sum(each.spec.mana for each in heroes)
        totals["items"] += sum(taken.order.TYPE == "item" for taken in battle.inputs)
        totals["seconds"] += battle.tick / 60
        moves.update(getattr(taken.order, "name", "") for taken in battle.inputs)
    totals["cpu"] = time.process_time() - began
    return {key: total / len(seeds) for key, total in totals.items()}


def main():
    parser = ArgumentParser()
    parser.add_argument("encounters", nargs="*", default=bosses())
    parser.add_argument("--battles", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--harder", type=int, default=100)
    parser.add_argument("--moves", action="store_true")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.battles)
    print("| Fight | Policy | Wins | Life left | Mana left | Items used | Length | CPU | Against tactics |")
    print("|---" * 9 + "|")
    for name in options.encounters:
        moves = {policy: Counter() for policy in ("tactics", "seer")}
        means = {policy: measure(name, policy, seeds, options.harder, moves[policy]) for policy in moves}
        for policy, mean in means.items():
            print(
                f"| {name} | {policy} | {mean['wins']:.0%} | {mean['life']:.0%} | {mean['mana']:.0%} "
                f"| {mean['items']:.1f} | {mean['seconds']:.0f} s | {mean['cpu']:.2f} s "
                f"| {mean['cpu'] / means['tactics']['cpu']:.0f}× |"
            )
        if options.moves:
            print(", ".join(f"{move} {count}" for move, count in moves["seer"].most_common()))


if __name__ == "__main__":
    main()
