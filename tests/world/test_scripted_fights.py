"""The tower with waves, summons, theft, objectives, rows and gear that has traits."""

from dataclasses import replace

import pytest

from game.files.pack_files import PackFiles
from game.packs.bot_match import bot_match
from game.packs.load import load_content
from game.rules.battle import Battle
from game.rules.protocol.commands import PerformSkill
from game.rules.report.listener import Listener
from game.rules.spec.moves import Gear
from game.world import fights, moves_on_map
from game.world.gear_comparison import compare
from game.world.party import Party, new_run
from game.world.reconcile import missing_ids
from game.world.walk import Walk
from tests.support import tower
from tests.support.built_in import write_pack

PACK = """
[fighters.imp]
sprite = "rat"
life = 5
experience = 1
gold = 10
loot = [{ goods = "bomb" }, { goods = "ether" }]

[fighters.caller]
sprite = "shaman"
life = 5
experience = 3
triggers = [{ on = "battle_start", do = [{ do = "summon", fighter = "imp", amount = 2 }] }]

[fighters.coward]
sprite = "rat"
life = 5
experience = 9
triggers = [{ on = "battle_start", do = [{ do = "dismiss" }] }]

[fighters.core]
sprite = "sentry"
life = 9999
experience = 7
triggers = [{ on = "fell", of = "ally", do = [{ do = "damage", amount = 9999 }] }]

[encounters]
imps = { enemies = ["imp", "imp"] }
called = { enemies = ["caller"] }
deserted = { enemies = ["coward", "imp"] }
parts = { enemies = ["imp", "core"] }
escorted = { enemies = ["imp"], guests = ["wolf"] }

[encounters.waves]
enemies = ["imp"]
triggers = [{ on = "fell", times = 1, do = [{ do = "summon", fighter = "imp", amount = 2 }] }]

[encounters.timed]
enemies = ["core"]
triggers = [{ on = "time", every = 60, do = [{ do = "end", outcome = "victory" }] }]

[skills]
filch = { kind = "debuff", target = "foe", steps = "mend", do = [{ do = "steal" }] }
salve = { kind = "buff", target = "ally", steps = "mend", do = [{ do = "heal", amount = "target.max_life / 2" }] }

[gear]
glove = { slot = "accessory", skills = ["filch"] }
gag = { slot = "accessory", forbids = [{ command = "skill" }] }
troll_ring = { slot = "accessory", triggers = [{ on = "turn", do = [{ do = "heal", amount = 10 }] }] }
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load_content(PackFiles.with_packs([write_pack(tmp_path_factory.mktemp("pack"), PACK)]))


def walk_to(content, encounter="imps"):
    floor = tower.floor("@E ..", E={"habit": "sleep"})
    floor = replace(floor, spawns=(replace(floor.spawns[0], encounter=encounter),))
    walk = Walk(Party(content, new_run(content, seed=1)), floor)
    walk.run.bag = {}
    return walk


def meet(walk):
    walk.enemies[0].mood = "asleep"
    tower.go(walk, "r")
    return tower.battle(walk)


def win(walk):
    meeting, battle = meet(walk)
    match = bot_match(walk.content, battle.setup, "tactics", Listener())
    match.play_out()
    assert match.battle.outcome == "victory"
    return fights.win(walk, meeting, match.battle)


@pytest.mark.parametrize(
    ("encounter", "experience", "gold", "felled"),
    [("waves", 3, 30, 3), ("called", 3, 0, 1), ("deserted", 1, 10, 1), ("timed", 7, 0, 0), ("escorted", 1, 10, 1)],
)
def test_waves_and_the_outlasted_count_but_not_summons_deserters_or_guests(
    content, encounter, experience, gold, felled
):
    walk = walk_to(content, encounter)
    rewards = win(walk)
    assert (rewards.experience, rewards.pickup.gold, walk.run.statistics.felled) == (experience, gold, felled)
    assert not walk.enemies


@pytest.mark.parametrize(("encounter", "bombs"), [("imps", 2), ("waves", 3)])
def test_what_was_stolen_is_kept_and_can_be_had_no_second_time(content, encounter, bombs):
    walk = walk_to(content, encounter)
    walk.party.heroes[0].accessory = "glove"
    for _ in range(2):
        meeting, battle = meet(walk)
        battle.fighters[0].points = 1
        assert battle.submit(PerformSkill(0, 3, skill="filch")) is None
        fights.flee(walk, meeting, battle)
        assert walk.run.bag == {"bomb": 1}
    assert win(walk).pickup.taken.count("bomb") == bombs - 1


@pytest.mark.parametrize("encounter", ["parts", "waves", "called"])
def test_a_fight_that_could_not_be_taken_up_halfway_starts_again(content, encounter):
    walk = walk_to(content, encounter)
    meeting, battle = meet(walk)
    battle.fighters[3].life = 0
    fights.flee(walk, meeting, battle)
    assert fights.setup_for(walk, meeting, "normal").enemies == battle.setup.enemies


def test_one_who_left_before_a_flight_stays_away_and_gives_nothing(content):
    walk = walk_to(content, "deserted")
    meeting, battle = meet(walk)
    fights.flee(walk, meeting, battle)
    assert [each.id for each in fights.setup_for(walk, meeting, "normal").enemies] == ["imp"]
    assert win(walk).experience == 1


def test_a_row_goes_into_a_fight_and_comes_out_of_it(content):
    walk = walk_to(content)
    walk.party.change_row(walk.party.heroes[0])
    meeting, battle = meet(walk)
    assert battle.fighters[0].row == "back"
    battle.fighters[0].row, battle.fighters[2].row = "front", "back"
    fights.flee(walk, meeting, battle)
    again = Battle(content, fights.setup_for(walk, meeting, "normal"))
    assert (again.fighters[0].row, again.fighters[2].row) == ("front", "back")


def test_gear_that_acts_each_turn_acts_on_new_ground_only(content):
    walk = walk_to(content)
    hero = walk.party.heroes[0]
    hero.life, hero.accessory = 1, "troll_ring"
    tower.go(walk, "du")
    healed = hero.life
    tower.go(walk, "dudu")
    assert hero.life == healed >= 11


def test_a_move_made_of_operations_is_tried_and_a_refusal_has_its_reason(content):
    party = walk_to(content).party
    bryn, mira, _ = party.heroes
    command = moves_on_map.command_for(party, "salve", bryn, mira)
    assert moves_on_map.obstacle(party, command) == "no_use"
    bryn.life, mira.accessory = 1, "gag"
    assert moves_on_map.obstacle(party, command) == "forbidden"
    mira.accessory = None
    assert moves_on_map.is_offered(party, mira, "salve") and moves_on_map.cast(party, mira, "salve", bryn)
    assert bryn.life == 1 + party.spec(bryn).life // 2


def test_an_accessory_that_has_left_the_content_is_missed(content):
    run = new_run(content, seed=1)
    run.heroes[0].accessory = "lost_ring"
    assert missing_ids(content, run) == ["lost_ring"]


@pytest.mark.parametrize(
    ("offered", "verdict"),
    [
        ({"stats": {"defence": 3}, "immune": ("poison",)}, "better"),
        ({"stats": {"defence": 9}, "price": 999}, "trade"),
        ({"stats": {"defence": 3}, "immune": ("poison",), "takes": {"fire": 150}}, "trade"),
        ({"stats": {"defence": 2}, "price": 999}, "no_gain"),
    ],
)
def test_gear_is_better_only_if_nothing_is_given_up(offered, verdict):
    assert (
        compare(Gear(slot="armour", stats={"defence": 2}, immune=("poison",)), Gear(slot="armour", **offered))
        == verdict
    )
