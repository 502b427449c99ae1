"""Small samples of what tests/benchmarks/stair.py measures. They catch a gross drift, and no more."""

from game.runs.run_stats import simulate_runs
from game.runs.stair import StairRuns
from game.stair.act_map import acts_in_order
from game.stair.levels import highest_level
from tests.benchmarks.stair import Gifted
from tests.support.built_in import content


def fights_won(stats):
    return sum(each.first_tries.wins for each in stats.encounters.values())


def test_auto_battle_seldom_clears_a_run_and_gets_less_far_at_the_top_level():
    levels = (1, highest_level(content()))
    first, top = (simulate_runs(StairRuns(content(), level=level).play, range(12)) for level in levels)
    assert first.cleared <= 2
    assert fights_won(first) > fights_won(top) > first.runs


def test_the_seer_can_clear_a_run_in_about_the_stated_time():
    runs = (StairRuns(content(), "seer").play(seed) for seed in range(4))
    cleared = next(run for run in runs if run.cleared)
    assert 20 < cleared.length.minutes(0) < 60


def test_the_experiment_gives_a_relic_from_when_it_could_first_be_had():
    first_act = content().stair_acts[acts_in_order(content())[0]]
    early = {name for pool in first_act.encounters.values() for name in pool}
    for relic, rarity_is_boss in (("old_banner", False), ("mainspring", True)):
        runs = (Gifted(content(), relic=relic).play(seed) for seed in range(20))
        stats = next(run for run in runs if run.encounters.keys() - early)
        for name, row in stats.encounters.items():
            assert (relic in row.arrivals[0].party[0].relics) == (name not in early or not rarity_is_boss)
