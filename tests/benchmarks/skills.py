"""Is every skill worth using? Takes each away in turn, and finds the fight where the party misses it most.

Run it with `python -m tests.benchmarks.skills [BATTLES]`.
"""

import os
import sys
from dataclasses import replace

from game.balance.simulate import Trial, simulate
from game.packs.setups import build_setup
from tests.support.built_in import content


def without(setup, skill):
    def forget(hero):
        return replace(hero, spec=replace(hero.spec, skills=tuple(one for one in hero.spec.skills if one != skill)))

    return replace(setup, party=tuple(map(forget, setup.party)))


def hurt(stats, setup):
    """Life that the party loses in a battle, before any healing."""
    enemies = {enemy.id for enemy in setup.enemies}
    return sum(life for (who, _), life in stats.damage.items() if who in enemies) / stats.battles


def main(battles):
    setups = {name: build_setup(content(), name, 0) for name in content().encounters}
    cases = [(name, None) for name in setups]
    cases += [
        (name, skill)
        for name, setup in setups.items()
        for skill in dict.fromkeys(skill for hero in setup.party for skill in hero.spec.skills)
    ]
    trials = [Trial(content(), without(setups[name], skill), "tactics") for name, skill in cases]
    all_stats = dict(zip(cases, simulate(trials, range(1, battles + 1), os.cpu_count(), lambda _: None), strict=True))

    print("| Without | In | Wins | Life lost to enemies' moves | Length |\n|---|---|---|---|---|")
    for skill in content().skills:
        rows = []
        for name in (name for name, taken in cases if taken == skill):
            usual, lacking = all_stats[name, None], all_stats[name, skill]
            wins = (lacking.wins - usual.wins) / battles
            harm = hurt(lacking, setups[name]) / hurt(usual, setups[name]) - 1
            length = lacking.ticks / usual.ticks - 1
            rows.append(
                (harm - 3 * wins, f"| {skill} | {name} | {wins * 100:+.0f} points | {harm:+.0%} | {length:+.0%} |")
            )
        if rows:
            print(max(rows)[1])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
