import multiprocessing
import sys
import threading
from collections import Counter
from concurrent import futures
from dataclasses import replace
from multiprocessing.reduction import ForkingPickler

import pytest

from game.balance.battle_stats import BattleStats
from game.balance.duels import duels, first_meetings
from game.balance.simulate import Trial, play, simulate
from game.files.errors import BadInput
from game.packs.setups import build_setup
from game.rules.protocol import events as ev
from tests.support.built_in import content, played


def trial(encounter, policy="tactics", ruleset=None):
    return Trial(ruleset or content(), build_setup(content(), encounter, 0), policy)


def test_the_figures_are_the_same_for_any_number_of_jobs():
    trials, done = [trial("rats"), trial("bones", "mash")], []
    assert simulate(trials, range(3, 63), 2, done.append) == [play(each, range(3, 63)) for each in trials]
    assert sum(done) == 120


def test_the_figures_are_those_of_the_battles_that_can_be_watched():
    stats = play(trial("wisps", "random"), range(8))
    replays = [played("wisps", seed, "random") for seed in range(8)]
    events = [event for replay in replays for event in replay.events]
    assert stats.outcomes == Counter(replay.outcome for replay in replays)
    assert stats.ticks == sum(replay.last_tick for replay in replays)
    assert stats.commands == sum(isinstance(event, ev.Committed) and event.command is not None for event in events)
    assert sum(stats.damage.values()) == -sum(min(0, each.life) for each in events if isinstance(each, ev.Landed))


def test_the_worst_losses_leave_the_enemies_the_most_life():
    def life_left(seed):
        events = played("warden", seed, "mash").events
        life = {event.fighter: event.life for event in events if isinstance(event, ev.Joined) and event.side == "enemy"}
        return sum(life.values()) + sum(
            each.life for each in events if isinstance(each, ev.Landed) and each.fighter in life
        )

    assert play(trial("warden", "mash"), range(6)).worst_seeds == sorted(range(6), key=life_left, reverse=True)[:3]


def test_skills_never_used_are_named():
    mashed = trial("skirmish", "mash")
    assert {("bryn", "bash"), ("mira", "ice_lance")} <= set(play(mashed, range(3)).never_used(mashed.setup))


def test_a_fight_that_cannot_end_is_counted_as_a_stalemate():
    harmless = replace(content().commands["attack"], accuracy=-999)
    skills = {name: replace(skill, accuracy=-999) for name, skill in content().skills.items()}
    stuck = trial("rats", "mash", replace(content(), commands=content().commands | {"attack": harmless}, skills=skills))
    stats = play(stuck, [1])
    assert (stats.outcomes, stats.stalemate_seeds, stats.worst_seeds) == ({"stalemate": 1}, [1], [])


@pytest.mark.parametrize(("wins", "interval"), [(0, (0, 0.0370)), (50, (0.4038, 0.5962)), (100, (0.9630, 1))])
def test_the_interval_is_wilsons(wins, interval):
    assert BattleStats(Counter(victory=wins, defeat=100 - wins)).interval == pytest.approx(interval, abs=1e-4)


def test_duels_set_every_hero_against_every_enemy():
    meetings = first_meetings(content(), content().encounters)
    pairs = [(duel.party[0].id, duel.enemies[0].id) for each in meetings for duel in duels(content(), each, "normal")]
    heroes = {name for name, kind in content().fighters.items() if kind.role}
    enemies = {enemy for encounter in content().encounters.values() for enemy in encounter.enemies}
    assert len(enemies) > 20 and sorted(pairs) == sorted((hero, enemy) for hero in heroes for enemy in enemies)


def test_a_task_for_a_worker_is_too_small_to_fill_a_pipe(monkeypatch):
    sizes, submit = [], futures.ProcessPoolExecutor.submit

    def measured(pool, *task):
        sizes.append(len(ForkingPickler.dumps(task)))
        return submit(pool, *task)

    monkeypatch.setattr(futures.ProcessPoolExecutor, "submit", measured)
    simulate([trial("rats")], range(50), 2, lambda _: None)
    assert len(sizes) == 2 and max(sizes) < 200


def test_a_worker_that_is_killed_is_an_error_and_no_endless_wait():
    errors = []

    def kill_one(_battles):
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()

    def run():
        try:
            simulate([trial("rats")], range(2000), 2, kill_one)
        except BadInput as error:
            errors.append(str(error))

    waiting = threading.Thread(target=run, daemon=True)
    waiting.start()
    waiting.join(30)
    assert errors and "was stopped" in errors[0]


def test_windows_is_asked_for_no_more_workers_than_it_can_wait_for(monkeypatch):
    class Asked(Exception):
        pass

    def refuse(workers, *_, **__):
        raise Asked(workers)

    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", refuse)
    trials = [trial("rats")]
    with pytest.raises(Asked, match=r"^61$"), monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        simulate(trials, range(10_000), 128, print)
