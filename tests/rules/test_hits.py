import pytest

from game.rules.protocol import events as ev
from game.rules.protocol.commands import Hold
from game.rules.spec.effects import Effect
from tests.support.fight import NO, YES, Fight, dose, hero, rat, skill


@pytest.mark.parametrize(("roll", "life"), [(84, 15), (85, 20)])
def test_accuracy_is_75_and_twice_agility_less_evasion(roll, life):
    fight = Fight([hero(accuracy=0, agility=10)], [rat(evasion=10)])
    fight.attack(by=0, on=1, rolls=[roll])
    assert fight[1].life == life


def test_an_impossible_hit_throws_no_die():
    fight = Fight([hero(accuracy=0)], [rat(evasion=200)])
    fight.attack(by=0, on=1, rolls=[])
    fight.settle()
    assert fight.told() == ["miss"]


def test_weapon_damage_is_strength_times_power_plus_a_roll_less_defence():
    fight = Fight([hero(strength=7, weapon="mace")], [rat(life=50, defence=1, armour="mail")], {"s": skill(power=170)})
    fight.use("s", by=0, on=1, rolls=[5])
    assert fight[1].life == 50 - (11 + 5 - 4)


def test_spell_damage_is_a_roll_between_its_limits_plus_magic():
    fight = Fight([hero(magic=2)], [rat()], {"zap": skill("spell", least=4, most=9)})
    fight.use("zap", by=0, on=1, rolls=[5])
    assert fight[1].life == 9


def test_defence_leaves_at_least_one():
    fight = Fight([hero()], [rat(defence=50)])
    fight.attack(by=0, on=1)
    assert fight[1].life == 19


def test_a_critical_multiplies_before_defence_and_a_damage_type_after_it():
    fight = Fight([hero(strength=10, critical=20)], [rat(life=50, defence=4, takes={"physical": 200})])
    fight.attack(by=0, on=1, rolls=[YES])
    assert fight[1].life == 50 - (15 - 4) * 2


def test_base_10_flat_2_berserk_against_berserk_is_27_through_a_barrier_of_5():
    fight = Fight(
        [hero(strength=10, bearing=[dose("honed"), dose("berserk")])],
        [rat(life=50, bearing=[dose("berserk")])],
        {"ward": skill("buff", "self", barrier=5)},
        effects={"honed": Effect(flat={"damage": 2})},
    )
    fight.use("ward", by=1)
    fight.attack(by=0, on=1)
    assert (fight[1].barrier, fight[1].life) == (0, 28)


def test_effects_add_to_and_then_multiply_a_barrier():
    effects = {"doubled": Effect(percent={"barrier": 200}), "thick": Effect(flat={"warding": 3})}
    wearer = hero(bearing=[dose("doubled"), dose("thick")])
    fight = Fight([wearer], [rat()], {"ward": skill("buff", "self", barrier=5)}, effects)
    fight.use("ward", by=0)
    assert fight[0].barrier == 16


def test_overkill_is_trimmed():
    fight = Fight([hero(strength=50)], [rat(life=7), rat()])
    fight.attack(by=0, on=1)
    assert [entry.life for entry in fight.all(ev.Foretold)] == [-7]


@pytest.mark.parametrize(
    ("strength", "verb"),
    [(9, "scratches"), (10, "hits"), (24, "hits"), (25, "slashes"), (44, "slashes"), (45, "smashes")],
)
def test_the_crawl_picks_its_verb_by_the_share_of_life_taken(strength, verb):
    fight = Fight([hero(strength=strength)], [rat(life=100)])
    fight.attack(by=0, on=1)
    fight.settle()
    assert fight.told() == [verb]


@pytest.mark.parametrize(("rolls", "wounded"), [([YES], True), ([NO, 34], True), ([NO, 35], False)])
def test_a_blade_opens_a_wound_on_a_critical_or_35_times_in_100(rolls, wounded):
    fight = Fight([hero(weapon="blade", critical=10)], [rat()])
    fight.attack(by=0, on=1, rolls=rolls)
    assert ("bleed" in fight[1].effects) is wounded


def test_a_weapon_applies_its_effect_on_a_hit_and_not_on_a_miss():
    fight = Fight([hero(weapon="sting", accuracy=0)], [rat()])
    fight.attack(by=0, on=1, rolls=[NO])
    assert not fight[1].effects
    fight.attack(by=0, on=1, rolls=[YES])
    assert fight[1].effects["poison"].power == 2


def test_a_drain_heals_by_the_life_really_taken():
    fight = Fight([hero(now=1, strength=9)], [rat(life=4), rat()], {"sip": skill(drain=100)})
    fight.use("sip", by=0, on=1)
    assert fight[0].life == 5


def test_a_drain_at_full_life_tells_of_no_healing():
    fight = Fight([hero()], [rat()], {"sip": skill(drain=100)})
    fight.use("sip", by=0, on=1)
    fight.settle()
    assert fight.told("heal") == []


@pytest.mark.parametrize(("pause", "second_hit"), [(90, 12), (91, 10)])
def test_different_heroes_chain_within_90_ticks(pause, second_hit):
    fight = Fight([hero(strength=10), hero(strength=10)], [rat(life=100)])
    fight.attack(by=0, on=2)
    fight.wait(pause)
    fight.attack(by=1, on=2)
    assert fight[2].life == 90 - second_hit


def test_held_ticks_do_not_count_against_a_chain():
    fight = Fight([hero(strength=10), hero(strength=10)], [rat(life=100)])
    fight.attack(by=0, on=2)
    fight.order(Hold(True))
    fight.wait(500)
    fight.attack(by=1, on=2)
    assert fight[2].life == 78


def test_neither_a_lone_hero_nor_enemies_chain():
    fight = Fight([hero(life=100, strength=10)], [rat(life=100, strength=10), rat(strength=10)])
    for by, on in ((0, 1), (0, 1), (1, 0), (2, 0)):
        fight.attack(by, on)
    assert (fight[0].life, fight[1].life) == (80, 80)


def test_chains_and_weaknesses_wear_poise_fastest():
    fight = Fight([hero(), hero()], [rat(life=99, poise=20), rat(life=99, poise=20, takes={"physical": 150})])
    fight.attack(by=0, on=2)
    assert fight[2].poise == 18
    fight.attack(by=1, on=2)
    assert fight[2].poise == 14
    fight.attack(by=0, on=3)
    assert fight[3].poise == 16


def test_the_broken_lose_their_gauge_and_take_half_as_much_again_until_their_turn():
    fight = Fight([hero(strength=10)], [rat(life=100, poise=2)])
    fight.wait(400)
    fight.attack(by=0, on=1)
    assert fight[1].broken and fight[1].gauge.level(fight.battle.clock) == 0
    fight.attack(by=0, on=1)
    assert fight[1].life == 75
    fight.turn(1)
    assert (fight[1].broken, fight[1].poise) == (False, 2)


def test_a_fighter_with_no_poise_cannot_be_broken():
    fight = Fight([hero()], [rat()], {"ram": skill(wear=999)})
    fight.use("ram", by=0, on=1)
    assert not fight[1].broken


def test_a_commit_keeps_each_die_and_each_line_of_its_working():
    fight = Fight([hero(weapon="mace", accuracy=0)], [rat(defence=2)])
    fight.attack(by=0, on=1, rolls=[40, 3])
    assert [(note.key, *note.values) for note in fight.last_order().notes] == [
        ("aim", 95),
        ("hit_yes", 40, 95),
        ("damage_die", 3, 5),
        ("base", 5, 3, 8),
        ("defence", 2, 6),
        ("life", 20, 6, 14),
    ]


def test_the_working_shows_the_wear_on_poise():
    fight = Fight([hero()], [rat(poise=9)])
    fight.attack(by=0, on=1)
    assert [note.values for note in fight.last_order().notes if note.key == "poise"] == [(9, 2, 7)]


def test_a_spell_is_never_critical():
    fight = Fight([hero(critical=100)], [rat()], {"zap": skill("spell", least=4, most=4)})
    fight.use("zap", by=0, on=1)
    assert fight[1].life == 16


def test_a_hit_that_takes_exactly_all_life_is_marked_as_a_chain_but_breaks_nobody():
    fight = Fight([hero(), hero(strength=10)], [rat(life=17, poise=3), rat()])
    fight.attack(by=0, on=2)
    fight.attack(by=1, on=2)
    fight.settle()
    assert [(each.left, each.marks) for each in fight.all(ev.Landed, kind="hit")] == [(12, ()), (0, ("chain",))]


def test_healing_rolls_between_its_limits():
    fight = Fight([hero(now=1)], [rat()], {"mend": skill("heal", "ally", least=4, most=9)})
    fight.use("mend", by=0, on=0, rolls=[5])
    assert (fight[0].life, fight.last_order().notes[0].values) == (10, (5, 5))
