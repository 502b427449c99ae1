"""The tower's gear does what its help line says, and none of it is simply a step up."""

from itertools import permutations

import pytest

from game.rules.battle import Battle
from game.rules.protocol.commands import Guard
from game.rules.report.listener import Listener
from game.world.gear_comparison import compare
from tests.support.built_in import content
from tests.support.fight import Fight, hero, rat, skill

SKILLS = {
    "zap": skill("spell", least=10, most=10, mana=2, damage_type="shock"),
    "storm": skill("spell", "foes", least=10, most=10),
    "slam": skill(windup=300),
    "trip": skill(cancels=True),
    "crack": skill(wear=99),
}
WEARER, FOE, OTHER_FOE = 0, 1, 2


def wearing(name, **foe):
    worn = {content().gear[name].slot: name} if name else {}
    foes = [rat(**{"life": 200, "strength": 12} | foe) for _ in range(3)]
    return Fight([hero(life=100, mana_now=5, **worn)], foes, SKILLS, keyed=True)


def guard(fight):
    fight.order(Guard(WEARER))
    fight.settle()


def cancel(fight):
    fight.use("slam", FOE, WEARER)
    fight.use("trip", WEARER, FOE)


def test_no_piece_for_sale_is_plainly_better_than_another_of_its_price():
    gear = {name: each for name, each in content().gear.items() if each.price}
    for one, other in permutations(gear, 2):
        if (gear[one].slot, gear[one].price, gear[one].roles) == (
            gear[other].slot,
            gear[other].price,
            gear[other].roles,
        ):
            assert compare(gear[one], gear[other]) == "trade", (one, other)


@pytest.mark.parametrize(
    ("name", "play", "whose", "ticks"),
    [
        ("coopers_mallet", lambda fight: fight.attack(WEARER, FOE), FOE, 30),
        ("star_staff", lambda fight: fight.use("zap", WEARER, FOE), WEARER, 30),
        ("metronome", lambda fight: fight.use("zap", WEARER, FOE), WEARER, -60),
        ("gear_shield", guard, WEARER, 60),
        ("sandglass", guard, WEARER, -90),
        ("copper_mail", lambda fight: fight.use("zap", FOE, WEARER), WEARER, -120),
        ("copper_mail", lambda fight: fight.attack(FOE, WEARER), WEARER, 0),
        ("counterweight", lambda fight: fight.attack(FOE, WEARER), WEARER, -60),
        ("sexton_clapper", cancel, OTHER_FOE, 60),
    ],
)
def test_gear_moves_a_turn(name, play, whose, ticks):
    plain, geared = wearing(None), wearing(name)
    for fight in (plain, geared):
        play(fight)
        fight.settle()
    assert geared[whose].gauge.due - plain[whose].gauge.due == ticks


def test_the_fang_hurries_its_wearer_when_a_foe_falls():
    plain, geared = wearing(None, life=1), wearing("greymane_fang", life=1)
    for fight in (plain, geared):
        fight.attack(WEARER, FOE)
    assert geared[WEARER].gauge.due - plain[WEARER].gauge.due == -120


def test_the_tallow_rod_gives_mana_for_an_attack_and_not_for_a_spell():
    fight = wearing("tallow_rod")
    fight.attack(WEARER, FOE)
    fight.settle()
    fight.use("zap", WEARER, FOE)
    assert fight[WEARER].mana == 5 + 1 - 2


def test_the_targe_pricks_only_on_guard():
    fight = wearing("spiked_targe")
    fight.attack(FOE, WEARER)
    fight.settle()
    guard(fight)
    fight.attack(OTHER_FOE, WEARER)
    assert (fight[FOE].life, fight[OTHER_FOE].life) == (200, 190)


def test_the_mirror_shield_returns_only_a_spell_with_one_target():
    fight = wearing("mirror_shield")
    guard(fight)
    fight.use("zap", FOE, WEARER)
    fight.use("storm", OTHER_FOE)
    assert (fight[FOE].life, fight[OTHER_FOE].life) == (190, 200)


def test_wind_ups_give_the_anchor_points_and_idruns_shield_a_barrier():
    anchor, shield = wearing("anchor_pallet"), wearing("idruns_shield")
    for fight in (anchor, shield):
        fight[WEARER].points = 0
        fight.use("slam", FOE, WEARER)
    assert (anchor[WEARER].points, shield[WEARER].barrier) == (1, 10)


def test_the_candle_saves_its_wearer_once():
    fight = wearing("stopped_candle", strength=500)
    fight.attack(FOE, WEARER)
    assert fight[WEARER].life == 1
    fight.attack(OTHER_FOE, WEARER)
    assert fight[WEARER].life == 0


def test_the_tea_is_drunk_under_half_life():
    fight = wearing("warm_tea", strength=60)
    fight.attack(FOE, WEARER)
    assert fight[WEARER].life == 100 - 60 + 30


def test_the_axe_bites_deeper_into_the_broken():
    sturdy, brittle = wearing("pendulum_axe"), wearing("pendulum_axe", poise=5)
    for fight in (sturdy, brittle):
        fight.use("crack", WEARER, FOE)
    assert sturdy[FOE].life - brittle[FOE].life == 20


def test_the_hand_bell_opens_a_battle_with_a_point():
    fight = wearing("hand_bell")
    battle = Battle(fight.ruleset, fight.battle.setup, Listener())  # Afresh, since a Fight hands out points itself.
    while battle.tick < fight.opened:
        battle.advance()
    assert battle.fighters[WEARER].points == 1


@pytest.mark.parametrize(("foes", "sooner"), [(2, 0), (3, 60)])
def test_the_crown_hurries_its_wearer_only_in_a_crowd(foes, sooner):
    plain, crowned = (Fight([hero(accessory=worn)], [rat()] * foes, points=False) for worn in (None, "rat_crown"))
    for fight in (plain, crowned):
        fight.turn(WEARER)
    assert plain[WEARER].gauge.due - crowned[WEARER].gauge.due == sooner
