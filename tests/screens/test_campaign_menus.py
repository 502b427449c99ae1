"""Walking, and the party's menus, with each device alone."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.screens.battle.screen import BattleScreen
from game.screens.campaign.equipment import UpgradePage
from game.screens.campaign.floor_map import MapPage
from game.screens.campaign.hero_cards import goods_help, swap_help
from game.screens.campaign.rewards import RewardsPage
from game.screens.campaign.shop import ShopPage
from game.screens.campaign.skills import SkillsPage
from game.screens.campaign.story import NoteScreen
from game.screens.options.screen import OptionsScreen
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button, Device
from game.world.floor import Chest, Merchant, Note, Rest
from tests.support import built_in
from tests.support.climbing import pick_skill, press, set_down, step
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver

PLAN = "###N### #C.@.M# #.....# #.....# #..E..#"
THINGS = {
    "N": Note("floor1_1"),
    "C": Chest(("fangs",), gold=500),
    "M": Merchant(("potion", "grave_blade")),
    "E": {"habit": "sleep"},
}


@pytest.fixture(params=Device)
def player(request):
    with Driver(device=request.param, draw=False) as driver, watch_cuts() as cuts:
        yield driver
        assert cuts == set()


@pytest.fixture
def keys():
    with Driver(draw=False) as driver:
        yield driver


def open_page(player, name):
    press(player, Button.MENU)
    player.screenshot()
    player.choose(player.top.menu, name)
    player.screenshot()
    return player.top


def pick(player, value):
    player.screenshot()
    player.choose(player.top.menu, value)


def test_a_chest_offers_its_gear_to_whoever_it_suits(player):
    floor = set_down(player, PLAN, **THINGS)
    step(player, (2, 1))
    step(player, (1, 1))
    assert isinstance(player.top, UpgradePage)
    oren = floor.run.heroes[2]
    pick(player, oren)
    assert (player.top, oren.weapon, floor.run.bag, floor.run.gold) == (floor, "fangs", {"knives": 1}, 500)


def test_buying_wearing_and_selling(player):
    floor = set_down(player, PLAN, **THINGS)
    run, price, bryn = floor.run, floor.walk.inventory.price, floor.run.heroes[0]
    run.gold = price("potion") + price("grave_blade")
    step(player, (4, 1))
    step(player, (5, 1))
    shop = player.top
    assert isinstance(shop, ShopPage)
    player.choose(shop.stock, "grave_blade")
    pick(player, bryn)
    for _ in range(2):
        player.choose(shop.stock, "potion")
    assert (bryn.weapon, run.bag, run.gold) == ("grave_blade", {"short_sword": 1, "potion": 1}, 0)
    if player.device is not Device.MOUSE:
        player.press(Button.RIGHT)
    player.choose(shop.bag, "short_sword")
    press(player, Button.BACK)
    assert (player.top, run.bag, run.gold) == (floor, {"potion": 1}, price("short_sword") // 2)


def test_using_dropping_and_picking_up(player):
    floor = set_down(player, PLAN, **THINGS)
    run, mira = floor.run, floor.run.heroes[1]
    run.bag, mira.life = {"potion": 2}, 1
    bag = open_page(player, "bag")
    for choice in (mira, None):
        player.choose(bag.menu, "potion")
        pick(player, choice)
    player.screenshot()
    assert mira.life > 1 and run.bag == {}
    press(player, Button.BACK)
    press(player, Button.BACK)
    player.click(floor.view.box_of((3, 1))) if player.device is Device.MOUSE else player.press(Button.CONFIRM)
    player.wait()
    assert (run.bag, run.floor_state.piles) == ({"potion": 1}, [])


def test_changing_and_taking_off_equipment(player):
    floor = set_down(player, PLAN, **THINGS)
    floor.run.bag = {"leather": 1}
    page, mira = open_page(player, "equipment"), floor.run.heroes[1]
    for choice in ("leather", None):
        player.choose(page.menu, (1, "armour"))
        pick(player, choice)
        assert mira.armour == choice
    assert floor.run.bag == {"tunic": 1, "leather": 1}


def test_learning_a_skill_and_casting_it(player):
    floor = set_down(player, PLAN, **THINGS)
    floor.party.gain(100)
    bryn, mira, _ = floor.run.heroes
    bryn.life = 1
    open_page(player, "skills")
    pick_skill(player, "tempest")
    assert isinstance(player.top, SkillsPage)
    for answer in (True, bryn):
        pick_skill(player, "mend")
        pick(player, answer)
    assert mira.learnt == ["mend"] and bryn.life > 1
    press(player, Button.BACK)
    press(player, Button.BACK)
    assert floor.hud.points == 2


def test_the_map_and_the_options_open_and_close(player):
    floor = set_down(player, PLAN, **THINGS)
    press(player, Button.MAP)
    player.screenshot()
    assert isinstance(player.top, MapPage)
    press(player, Button.BACK)
    assert player.top is floor
    assert isinstance(open_page(player, "options"), OptionsScreen)


def test_a_held_key_walks_at_an_even_pace_and_slides_round_a_corner(keys):
    floor = set_down(keys, "@..# #..# ##..")
    keys.hold(Button.RIGHT)
    places = []
    for _ in range(19):
        places.append(floor.view.feet(floor.walk.leader)[0])
        keys.wait()
    assert {after - before for before, after in pairwise(places)} <= {3, 4}
    keys.hold(Button.DOWN)
    keys.wait(60)
    assert floor.walk.leader.cell == (3, 2)


def test_a_key_held_against_a_note_opens_it_once(keys):
    floor = set_down(keys, PLAN, **THINGS)
    keys.hold(Button.UP)
    assert isinstance(keys.top, NoteScreen)
    keys.press(Button.CONFIRM)
    keys.wait(40)
    assert keys.top is floor


def test_a_click_walks_round_walls_and_enemies(keys):
    floor = set_down(keys, "@.E.. .#.#. .....", E={"habit": "sleep"})
    keys.click(floor.view.box_of((4, 0)))
    keys.until(lambda: floor.movement.target is None)
    assert (keys.top, floor.walk.leader.cell) == (floor, (4, 0))


def test_a_level_leads_from_the_rewards_straight_to_the_skills(keys):
    floor = set_down(keys, "@E", E={"habit": "sleep"})
    floor.run.experience = 99
    keys.press(Button.RIGHT)
    assert isinstance(keys.top, BattleScreen)
    keys.press(Button.AUTO)
    while not isinstance(keys.top, RewardsPage):
        keys.press(Button.CONFIRM)
    rewards = keys.top
    keys.press(Button.REPLAY)
    assert keys.top is not rewards
    keys.press(Button.BACK, Button.CONFIRM, Button.CONFIRM)
    assert isinstance(keys.top, SkillsPage)


def test_a_held_mouse_button_keeps_the_party_walking_as_the_floor_scrolls(keys):
    floor = set_down(keys, "." * 15 + "@" + "." * 20)
    at = floor.view.box_of((18, 0)).center
    keys.mouse(at, down=True)
    keys.wait(100)
    keys.mouse(at, down=False)
    assert floor.walk.leader.cell[0] > 22


@pytest.mark.parametrize(("plan", "left"), [("@R", ["mend"]), ("@.R", ["mend", "quicken"])])
def test_skills_are_unlearnt_from_the_tip_and_only_beside_a_resting_place(keys, plan, left):
    floor = set_down(keys, plan, R=Rest())
    floor.party.gain(200)
    mira = floor.run.heroes[1]
    mira.learnt, mira.mana = ["mend", "quicken"], 0
    open_page(keys, "skills")
    for skill in ("mend", "quicken"):
        pick_skill(keys, skill)
        keys.screenshot()
        if isinstance(keys.top, Dialog):
            assert skill in mira.learnt
            keys.choose(keys.top.menu, True)
    assert mira.learnt == left


def test_the_cursor_stays_on_a_skill_just_learnt_until_the_next_hero_is_asked_for(keys):
    floor = set_down(keys, "@.")
    floor.party.gain(200)
    open_page(keys, "skills")
    page = keys.top
    pick_skill(keys, "mend")
    keys.press(Button.CONFIRM)
    assert floor.run.heroes[1].learnt == ["mend"] and page.node.skill == "mend"
    keys.press(Button.NEXT_HERO)
    assert page.node.hero.id == "oren" and floor.party.skill_state(page.node.hero, page.node.skill) == "open"


def test_gear_says_in_plain_words_what_it_stops_and_what_goes_with_it():
    content, words = built_in.content(), built_in.words()
    coat = replace(content.gear["tunic"], takes={"fire": 60, "frost": 120})
    about = goods_help(replace(content, gear={"tunic": coat}), words, "tunic")
    assert "Takes 40% less from Fire · Takes 20% more from Frost" in about
    assert swap_help(content, words, "coopers_mallet", "short_sword") == f"Loses: “{words.help('coopers_mallet')}”"
    assert swap_help(content, words, "short_sword", "coopers_mallet") == ""


def test_enemies_wait_while_the_player_is_in_another_window(keys):
    floor = set_down(keys, "@....E", E={"habit": "chase"})
    keys.lose_focus()
    keys.wait(300)
    assert keys.top is floor
    keys.press(Button.LEFT)
    keys.until(lambda: isinstance(keys.top, BattleScreen))


@pytest.mark.parametrize(("plan", "reached"), [("#.## #.## ..@.", (1, 0)), (".### .### ..@.", (2, 2))])
def test_a_key_held_one_tile_beside_a_doorway_goes_through_it(keys, plan, reached):
    floor = set_down(keys, plan)
    keys.hold(Button.UP)
    keys.wait(60)
    assert floor.walk.leader.cell == reached
