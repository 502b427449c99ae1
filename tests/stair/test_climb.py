"""The Stair's rules, a line at a time."""

from dataclasses import replace

import pytest

from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.problems import BadContent
from game.packs.stair import EventChoice, Needs, Result, StairEvent
from game.rules.spec.relics import Relic
from game.stair.climb import GIVE_UP, LEAVE, REST, REWIND, Climb
from game.stair.state import Option
from tests.support.built_in import content, write_pack
from tests.support.stair import TRIO, continued, enter, fight, lose


def at_event(**choice):
    event = StairEvent(choices={"yes": EventChoice(**choice), "no": EventChoice()})
    return enter("event", tables=replace(content(), stair_events={"only": event}))


@pytest.mark.parametrize("heroes", [TRIO[:2], ("bryn", "bryn", "mira"), ("bryn", "mira", "rat"), (*TRIO, "bryn")])
def test_a_run_takes_three_different_heroes(heroes):
    with pytest.raises(ValueError, match="3 different heroes"):
        Climb.begin(content(), 1, heroes)


def test_a_victory_pays_gold_and_offers_a_skill_to_each_hero_of_which_one_is_taken():
    climb = enter("easy")
    fight(climb)
    *offers, skip = climb.options()
    assert climb.state.run.gold == content().stair.gold + climb.act.gold["easy"]
    assert sorted(offer.hero for offer in offers) == sorted(TRIO) and skip == LEAVE
    climb.choose(offers[0])
    assert climb.party.hero(offers[0].hero).learnt == [offers[0].id]
    with pytest.raises(ValueError, match="not open"):
        climb.choose(offers[1])


def test_wounds_and_the_bag_carry_over_and_a_level_heals_nothing():
    no_healing = replace(content().stair, perks=replace(content().stair.perks, heal=0))
    climb = enter("easy", tables=replace(content(), stair=no_healing))
    battle = fight(climb)
    climb.party.grow_to(5)
    wounds = [climb.party.spec(hero).life - hero.life for hero in climb.party.heroes]
    assert any(wounds) and wounds == [each.spec.life - each.life + each.borrowed_life for each in battle.fighters[:3]]
    assert climb.state.run.bag == battle.state.bag.counts


def test_borrowed_life_and_mana_fade_so_that_stalling_does_not_pay():
    honest, staller = enter("easy"), enter("easy")
    for climb, borrowed in ((honest, 0), (staller, 5)):
        battle = climb.battle()
        Match(battle, [party_bot(battle, "mash")]).play_out()
        first = battle.fighters[0]
        first.life, first.mana = 30 + borrowed, borrowed
        first.borrowed_life = first.borrowed_mana = borrowed
        climb.record_fight(battle)
    assert staller.party.heroes == honest.party.heroes


def test_perks_add_up():
    climb = enter("easy", relics=["tinkers_scales", "spare_hour"])
    fight(climb)
    assert (len(climb.state.offers), climb.state.spoils.gold, climb.party.rewinds) == (4, 26, 4)


def test_a_relic_for_one_hero_goes_to_that_hero_alone():
    tables = replace(content(), relics=content().relics | {"hers": Relic(heroes=("mira",))})
    assert [one.relics for one in enter("easy", relics=["hers"], tables=tables).setup().party] == [(), ("hers",), ()]


@pytest.mark.parametrize(
    ("option", "life", "upgraded"), [(REST, 46, []), (Option("upgrade", "bash", "bryn"), 1, ["bash"])]
)
def test_a_lantern_gives_rest_or_an_upgrade(option, life, upgraded):
    climb = enter("lantern")
    climb.party.heroes[0].life = 1
    climb.choose(option)
    assert (climb.party.heroes[0].life, climb.state.upgraded, climb.state.phase) == (life, upgraded, "map")


def test_a_merchant_sells_a_relic_once_and_only_for_gold():
    climb = enter("merchant")
    relic = next(option for option in climb.options() if option.kind == "relic")
    with pytest.raises(ValueError, match="not open"):
        climb.choose(relic)
    climb.state.run.gold = relic.price
    climb.choose(replace(relic, open=True))
    assert (climb.state.relics, climb.state.run.gold) == ([relic.id], 0)
    assert relic.id not in [option.id for option in climb.options()]


@pytest.mark.parametrize(
    "choice", [{"price": 999}, {"needs": Needs(relic="lamp_oil")}, {"needs": Needs(life_below=50)}]
)
def test_an_answer_that_is_out_of_reach_is_shown_closed(choice):
    assert [option.open for option in at_event(**choice).options()] == [False, True]


@pytest.mark.parametrize(("chance", "relics", "life"), [(100, ["lamp_oil"], 90), (0, [], 1)])
def test_an_answer_costs_its_price_whatever_comes_of_it(chance, relics, life):
    climb = at_event(price=10, chance=chance, result=Result(relic="lamp_oil"), failure=Result(life=-100))
    climb.choose(climb.options()[0])
    assert (climb.state.run.gold, climb.state.relics, climb.party.heroes[0].life) == (50, relics, life)


@pytest.mark.parametrize(("result", "phase"), [(Result(fight="rats"), "fight"), (Result(offer="rare"), "reward")])
def test_an_event_can_lead_on(result, phase):
    climb = at_event(result=result)
    climb.choose(climb.options()[0])
    climb.choose(LEAVE)
    assert climb.state.phase == phase


def test_three_rewinds_and_then_a_defeat_ends_the_run_however_often_one_quits():
    climb = enter("elite")
    for _ in range(3):
        lose(climb)
        climb = continued(climb)
        assert climb.options() == [REWIND, GIVE_UP]
        climb.choose(REWIND)
    lose(climb)
    assert (climb.state.phase, climb.options()) == ("lost", [])


def test_quitting_in_a_fight_takes_no_order_back():
    climb = enter("easy")
    fresh, battle = climb.battle(), fight(climb, until=500)
    again = continued(climb).battle()
    assert battle.inputs and (again.tick, again.inputs) == (battle.tick, battle.inputs)
    assert [each.life for each in again.fighters] == [each.life for each in battle.fighters]
    with pytest.raises(ValueError, match="only by `rewind`"):
        climb.record_fight(fresh)
    climb.rewind(battle.inputs[0].tick)
    assert (climb.battle().inputs, climb.party.rewinds) == ([], 2)


def test_harder_levels_add_up():
    first, last = enter("elite"), enter("elite", level=6)
    own = content().encounters[first.setup().encounter].triggers
    assert (first.setup().enemies[0].relics, first.setup().triggers, first.party.rewinds) == ((), own, 3)
    assert (last.setup().enemies[0].relics, len(last.setup().triggers)) == (("old_ward", "grudge"), len(own) + 1)
    assert (last.party.rewinds, last.party.perks.rest) == (1, 30)
    assert enter("easy", level=2).setup().enemies[0].relics == ()


def test_a_pack_adds_to_a_pool_and_an_upgrade_follows_its_skill(tmp_path):
    toml = "stair_acts.lower_stair.encounters.easy.pack = 2\nskills.bash.mana = 7\n"
    tables = load_content(PackFiles.with_packs([write_pack(tmp_path, toml)]))
    assert tables.stair_acts["lower_stair"].encounters["easy"] == enter("easy").act.encounters["easy"] | {"pack": 2}
    assert tables.upgrades["bash"] == replace(content().upgrades["bash"], mana=7)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("upgrades.bsah.power = 1", "bash"),
        ("stair_events.trap.choices.pay.price = 5", "could be stuck"),
        ("stair_heroes.bryn.pool.swep = 1", "sweep"),
    ],
)
def test_faulty_content_is_named(tmp_path, toml, message):
    with pytest.raises(BadContent, match=message):
        load_content(PackFiles.with_packs([write_pack(tmp_path, toml)]))
