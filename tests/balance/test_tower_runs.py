"""Whole runs, on tiny floors. test_parties.py plays the real ones."""

import json
from dataclasses import replace

import pytest

from game.cli import main
from game.runs import upkeep
from game.runs.run_stats import Length, simulate_runs
from game.runs.tower import TRIES, Tower
from game.world.floor import Chest, EnemySpawn, Gate, Merchant, Rest, Stairs, Trigger
from tests.support import tower


def tiny(*plans, wolf=None, skip_optional=False, **legend):
    """Floors on which a digit is a fight with two wolves. The last is "9", and a boss."""
    base = tower.content()
    fights = {str(digit): replace(base.encounters["pair"], boss=digit == 9) for digit in range(10)}
    content = replace(
        base,
        encounters=fights,
        fighters=base.fighters
        | {"wolf": replace(base.fighters["wolf"], **{"life": 12, "loot": (), "tactics": "brute"} | (wolf or {}))},
        campaign=replace(base.campaign, last_fight="9", first_floor="0"),
        walking=replace(base.walking, life=0),
    )
    floors = {}
    for number, plan in enumerate(plans):
        signs = [((x, y), sign) for y, row in enumerate(plan.split()) for x, sign in enumerate(row)]
        spawns = tuple(EnemySpawn(sign, cell, sign, "wolf") for cell, sign in signs if sign.isdigit())
        floors[str(number)] = replace(tower.floor(plan, **legend), spawns=spawns)
    return Tower(content, floors, "mash", skip_optional=skip_optional)


def arrival(stats, name):
    [only] = stats.encounters[name].arrivals
    return only


def test_the_floors_give_the_order_and_say_which_fights_are_optional():
    plans, legend = ("3.@..1 ##G### ##2### ##S###", "@.9"), {"G": Gate("1"), "S": Stairs("1")}
    assert tiny(*plans, **legend).optional == {"3"}
    assert list(tiny(*plans, **legend).play(1).encounters) == ["1", "2", "3", "9"]
    stats = tiny(*plans, skip_optional=True, **legend).play(1)
    assert list(stats.encounters) == ["1", "2", "9"]
    assert (stats.runs, stats.finished, stats.cleared) == (1, 1, 1)


def test_wounds_are_carried_until_a_lantern():
    stats = tiny("@.1.2...9 ######L##", L=Rest()).play(1)
    assert arrival(stats, "1").life == arrival(stats, "9").life == 1
    assert arrival(stats, "2").life == stats.encounters["1"].first_tries.life_left / 90 < 1


def test_a_lantern_is_used_once_and_a_spare_one_before_the_boss():
    one, two = (tiny(f"@.1.2.3.9 {row}", wolf={"life": 30}, L=Rest()).play(1) for row in ("#L#######", "#L#L#####"))
    rested = [sum(arrival(stats, name).life == 1 for name in "239") for stats in (one, two)]
    assert rested == [1, 2]


def test_a_finished_run_has_a_length():
    stats = tiny("@.1.9").play(1)
    fights = [row.first_tries for row in stats.encounters.values()]
    attacks = sum(each.uses["bryn", "attack"] for each in fights)
    assert stats.length == (sum(each.ticks for each in fights), attacks, 3)
    assert Length(battle_ticks=3600, orders=30, steps=360).minutes(ticks_a_step=10) == 1 + 2 + 1


def test_gear_is_found_bought_and_worn():
    legend = {"C": Chest(("grave_blade",), gold=500), "M": Merchant(("potion", "kite_shield"))}
    met = arrival(tiny("@...9 #C#M#", **legend).play(1), "9")
    assert (met.party[0].spec.weapon, met.party[0].spec.shield) == ("grave_blade", "kite_shield")
    assert met.bag == {"potion": upkeep.STOCK["heal"]}


def test_a_secret_room_is_left_unfound():
    secret = Trigger("floor1_secret", range(1, 2), range(1, 3))
    met = arrival(tiny("@...9 #.### #C###", C=Chest(("grave_blade",)), triggers=(secret,)).play(1), "9")
    assert met.party[0].spec.weapon == "short_sword"


def test_a_fight_that_cannot_be_won_ends_the_run_after_a_few_tries():
    stats = tiny("@.1.9", wolf={"life": 900, "strength": 90}).play(1)
    row = stats.encounters["1"]
    assert (row.first_tries.battles, row.retries, stats.defeats["1"]) == (1, TRIES - 1, TRIES)
    assert (stats.finished, stats.cleared, list(stats.encounters)) == (0, 0, ["1"])


def test_a_run_goes_on_after_a_defeat_but_is_not_cleared():
    runs = [tiny("@.1.2.3.4.5.6.7.8.9").play(seed) for seed in range(2)]
    assert [(bool(each.defeats), each.finished, each.cleared) for each in runs] == [(True, 1, 0)] * 2


def test_stairs_that_lead_in_a_circle_end_the_run():
    assert tiny("@.S", "@.T", S=Stairs("1"), T=Stairs("0")).play(1).finished == 0


def test_the_figures_are_the_same_for_any_number_of_jobs():
    one, two = (simulate_runs(tiny("@.1.9").play, range(5), jobs) for jobs in (1, 2))
    assert (one.runs, one.cleared, one.life_entering) == (two.runs, two.cleared, two.life_entering)
    assert one.encounters["9"].first_tries == two.encounters["9"].first_tries


def test_only_the_badly_hurt_are_healed_and_skills_come_before_items():
    party = tower.walk(heroes=("bryn", "mira", "oren")).party
    bryn, mira, oren = party.heroes
    party.run.bag, mira.learnt = {"potion": 2}, ["mend"]
    bryn.life, oren.life = 35, 60
    upkeep.heal(party)
    assert (bryn.life >= 54, oren.life, party.run.bag) == (True, 60, {"potion": 2})
    bryn.life, mira.mana = 35, 5
    upkeep.heal(party)
    assert (bryn.life > 35, mira.mana, party.run.bag) == (True, 5, {"potion": 1})


def test_the_command_has_a_row_for_each_encounter_even_if_no_run_reaches_it(capsys):
    command = ["simulate", "--mode", "tower", "--runs", "1", "--policy", "mash", "--difficulty", "hard"]
    assert main([*command, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    rows = {row["encounter"]: row for row in report["results"]}
    assert (report["mode"], report["policy"], report["runs"], report["cleared"]) == ("tower", "mash", 1, 0)
    assert (rows["rats"]["battles"], rows["rats"]["life_entering"], rows["gang"]["optional"]) == (1, 1, True)
    assert (rows["warden"]["battles"], rows["warden"]["life_entering"]) == (0, None)


@pytest.mark.parametrize("words", ["--runs 3", "--skip-optional", "--mode tower rats", "--mode tower --battles 3"])
def test_options_for_runs_and_for_battles_do_not_mix(words, capsys):
    assert main(["simulate", *words.split()]) == 2
    assert "--mode" in capsys.readouterr().err
