"""Experiments on the Stair's balance. Run them with `python -m tests.benchmarks.stair`.

Relics are tested on the same seeds with and without one. `simulate`'s table of what was taken cannot stand in for that,
since runs that last longer find more relics.

A relic decides a run if, given for nothing, it lifts `tactics` over 15 % at the first level or `seer` over 85 % at the
top one, or if `seer` clears under half of its first-level runs without it.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import combinations
from math import sqrt
from statistics import mean, stdev

from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.rules.battle import Battle
from game.runs.run_stats import RunStats, simulate_runs
from game.runs.stair import StairRuns
from game.stair.act_map import acts_in_order
from game.stair.levels import highest_level
from game.stair.new_run import heroes_on_offer
from tests.support.built_in import content

BUILDS = ("tempo", "bulwark", "breaker", "wounds", "brink")


@dataclass
class Gifted(StairRuns):
    """Runs that hold a relic for nothing, on top of what they find. A boss relic comes after the first boss."""

    relic: str = ""

    def fight(self, climb, stats):
        if self.content.relics[self.relic].rarity != "boss" or climb.state.map.act != acts_in_order(self.content)[0]:
            climb.party.take_relic(self.relic)
        super().fight(climb, stats)


@dataclass
class Watched(StairRuns):
    """Runs that note how they came to each elite and boss."""

    setups: list = field(default_factory=list)

    def fight(self, climb, stats):
        if climb.state.fight.kind in ("elite", "boss"):
            self.setups.append(climb.setup())
        super().fight(climb, stats)


def holding(setup, relic, held):
    def dressed(hero):
        holders = content().relics[relic].heroes or [hero.id]
        others = tuple(each for each in hero.relics if each != relic)
        return replace(hero, relics=(*others, relic) if held and hero.id in holders else others)

    return replace(setup, party=tuple(map(dressed, setup.party)))


def margin(setup, policy):
    """The percentage of the party's life that is left after a win, or minus the enemies' after a loss."""
    battle = Battle(content(), setup)
    Match(battle, [party_bot(battle, policy)]).play_out()
    roster = battle.state.roster
    sign, side = (100, roster.heroes) if battle.outcome == "victory" else (-100, roster.enemies)
    return sign * sum(each.life for each in side) / sum(each.spec.life for each in side)


def screen(options):
    """What each relic adds to the margin of the elite and boss fights that `seer`'s runs came to."""
    setups = []
    for seed in options.seeds:
        Watched(content(), "seer", prefer=BUILDS[seed % len(BUILDS)], setups=setups).play(seed)
    usual = [margin(setup, options.policy) for setup in setups]
    rows = []
    for name in options.names or [name for name, relic in content().relics.items() if relic.rarity != "special"]:
        gains = []
        for setup, as_it_was in zip(setups, usual, strict=True):
            had = any(name in hero.relics for hero in setup.party)
            if (other := holding(setup, name, not had)) != setup:
                gains.append((margin(other, options.policy) - as_it_was) * (-1 if had else 1))
        rows.append((mean(gains), stdev(gains) / sqrt(len(gains)), sum(map(bool, gains)), len(gains), name))
    heading("Relic", "Rarity", "Margin gained, ± its standard error", "Fights changed")
    for gain, error, changed, fights, name in sorted(rows, reverse=True):
        row(name, content().relics[name].rarity, f"{gain:+.0f} ± {error:.0f}", f"{changed} of {fights}")


def relics(options):
    """Whole runs with a relic given, and the same seeds with no gift. Only parties that can hold it count."""
    usual = StairRuns(content(), options.policy, options.level)
    cleared = {seed: usual.play(seed).cleared for seed in options.seeds}
    heading("Relic", "Cleared with it given", "With no gift")
    for name in options.names:
        gifted = Gifted(content(), options.policy, options.level, relic=name)
        parties = {seed: usual.begin(seed).party for seed in options.seeds}
        seeds = [seed for seed, party in parties.items() if any(party.can_hold(hero, name) for hero in party.heroes)]
        wins = sum(gifted.play(seed).cleared for seed in seeds)
        row(name, f"{wins} of {len(seeds)}", f"{sum(map(cleared.get, seeds))} of {len(seeds)}")


def trios(options):
    """Every party, each on seeds of its own, and then all of those runs by hero and by boss."""
    total, count = RunStats(), len(options.seeds)
    heading("Party", "Cleared")
    for place, trio in enumerate(combinations(heroes_on_offer(content()), content().stair.party_size)):
        first = options.seeds[0] + place * count
        runs = StairRuns(content(), options.policy, options.level, trio)
        stats = simulate_runs(runs.play, range(first, first + count))
        total.absorb(stats)
        row(", ".join(trio), share(stats.builds))
    for hero in heroes_on_offer(content()):
        row(f"With {hero}", share([build for build in total.builds if hero in build.heroes]))
    row("All", share(total.builds))
    found = {name for build in total.builds for kind, name in build.taken if kind == "relic"}
    lacking = {name: [build for build in total.builds if ("relic", name) not in build.taken] for name in sorted(found)}
    missed = min(lacking, key=lambda name: mean([build.cleared for build in lacking[name]] or [0]))
    row(f"Without {missed}, the relic most missed", share(lacking[missed]))
    heading("Boss", "Defeats")
    for boss in (boss for act in content().stair_acts.values() for boss in act.encounters["boss"]):
        row(boss, f"{total.defeats[boss]} of {len(total.encounters[boss].arrivals)}")
    if length := total.length:
        print(f"\nA cleared run: {length.battle_ticks} ticks, {length.orders} orders, {length.minutes(0):.0f} minutes.")


def builds(options):
    """Runs that prefer each tag, and what their heroes do with their orders."""
    heading("Prefers", "Cleared", *(f"Orders: {tag}" for tag in BUILDS), "Damage by effects")
    for tag in BUILDS:
        stats = simulate_runs(StairRuns(content(), options.policy, options.level, prefer=tag).play, options.seeds)
        orders, by_effects = manner(stats)
        row(tag, share(stats.builds), *(f"{orders[each]:.0%}" for each in BUILDS), f"{by_effects:.0%}")


def manner(stats):
    """The share of the heroes' orders that has each tag, and of all damage that is done by effects."""
    uses = sum((Counter(each.first_tries.uses) for each in stats.encounters.values()), Counter())
    damage = sum((Counter(each.first_tries.damage) for each in stats.encounters.values()), Counter())
    orders = Counter({key: count for key, count in uses.items() if key[0] in content().stair_heroes})
    tagged = Counter()
    for (_, move), count in orders.items():
        for tag in content().skills[move].tags if move in content().skills else ():
            tagged[tag] += count / orders.total()
    return tagged, sum(life for (who, _), life in damage.items() if not who) / damage.total()


def levels(options):
    """The same seeds at every level from `--level` up."""
    heading("Level", "Cleared", "Fights won in a run")
    for level in range(options.level, highest_level(content()) + 1):
        stats = simulate_runs(StairRuns(content(), options.policy, level).play, options.seeds)
        won = sum(each.first_tries.wins for each in stats.encounters.values())
        row(level, share(stats.builds), f"{won / stats.runs:.1f}")


def share(runs):
    return f"{sum(run.cleared for run in runs)} of {len(runs)}"


def heading(*titles):
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main():
    experiments = {each.__name__: each for each in (trios, builds, levels, screen, relics)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("experiment", choices=experiments)
    parser.add_argument("names", nargs="*", metavar="RELIC")
    parser.add_argument("--policy", default="seer")
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_intermixed_args()
    options.seeds = range(options.seed, options.seed + options.runs)
    experiments[options.experiment](options)


if __name__ == "__main__":
    main()
