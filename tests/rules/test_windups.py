import pytest

from game.rules.protocol import events as ev
from game.rules.spec.moves import Item
from tests.support.fight import Fight, dose, giving, hero, rat, skill

SLOW_POTION = Item(kind="heal", target="ally", steps="shot", windup=100)
SKILLS = {
    "heave": skill(windup=100, mana=3, power=200),
    "toll": skill(windup=100, steadfast=True),
    "jab": skill(cancels=True),
    "daze": giving(dose("stun")),
    "ram": skill(wear=50),
    "slay": skill(power=1000),
}


def test_a_wind_up_is_paid_for_and_public_but_rolls_nothing_until_its_commit():
    fight = Fight([hero()], [rat(weapon="mace")], SKILLS)
    fight.use("heave", by=1, on=0, rolls=[])
    (began,) = fight.all(ev.WindupBegan)
    assert (began.move, began.targets, fight[1].mana, fight[0].life) == ("heave", (0,), 7, 20)
    fight.dice.rolls = [2]
    fight.wait(100)
    assert fight[0].life == 8


@pytest.mark.parametrize(("answer", "why"), [("jab", "cancel"), ("ram", "break"), ("daze", "stun"), ("slay", "death")])
def test_a_wind_up_is_stopped_at_commit_and_shatters_on_the_strike(answer, why):
    fight = Fight([hero()], [rat(poise=30), rat()], SKILLS)
    fight.use("heave", by=1, on=0)
    fight.use(answer, by=0, on=1)
    (ended,) = fight.all(ev.WindupEnded)
    strike = next(step for step in fight.last_order().steps if step.step == "strike")
    assert (ended.stopped, ended.tick, ended.shatters) == (why, fight.battle.tick, strike.start)
    fight.wait(300)
    assert (fight[0].life, fight[1].mana) == (20, 7)


def test_a_cancelling_hit_never_misses_one_who_is_winding_up():
    fight = Fight([hero(accuracy=0)], [rat(evasion=60)], SKILLS)
    fight.use("heave", by=1, on=0)
    fight.use("jab", by=0, on=1, rolls=[])
    assert not fight[1].winding_up


def test_a_steadfast_wind_up_yields_only_to_a_break():
    fight = Fight([hero()], [rat(poise=30)], SKILLS)
    fight.use("toll", by=1, on=0)
    fight.use("jab", by=0, on=1)
    assert fight[1].winding_up
    fight.use("ram", by=0, on=1)
    assert not fight[1].winding_up


def test_a_bosss_next_wind_up_after_a_cancel_is_steadfast_and_the_one_after_is_not():
    fight = Fight([hero(life=99)], [rat(life=99, boss=True)], SKILLS)
    cancelled = []
    for _ in range(3):
        fight.use("heave", by=1, on=0)
        fight.use("jab", by=0, on=1)
        cancelled.append(not fight[1].winding_up)
        fight.wait(100)
    assert cancelled == [True, False, True]


def test_a_wind_up_whose_target_dies_first_takes_a_new_one():
    fight = Fight([hero(life=5), hero()], [rat(), rat()], SKILLS)
    fight.use("heave", by=2, on=0)
    fight.attack(by=3, on=0)
    fight.wait(100)
    assert fight[1].life == 10


def test_a_wind_up_with_no_target_left_fizzles():
    skills = {"slow_raise": skill("revive", "fallen", windup=100), "raise": skill("revive", "fallen")}
    fight = Fight([hero(now=0), hero(), hero()], [rat()], skills)
    fight.use("slow_raise", by=1, on=0)
    fight.use("raise", by=2, on=0)
    fight.wait(100)
    assert fight.told("fizzle") == ["fizzle"]
    assert fight[1].gauge.due is not None


@pytest.mark.parametrize("how", ["cancelled", "battle won"])
def test_a_stopped_wind_up_gives_back_its_item_and_nothing_else(how):
    fight = Fight([hero(), hero()], [rat()], SKILLS, items={"potion": SLOW_POTION}, bag={"potion": 1})
    fight.use("potion", by=0, on=0)
    assert fight.battle.state.bag.count("potion") == 0
    fight.use("jab", by=2, on=0) if how == "cancelled" else fight.use("slay", by=1, on=2)
    assert (fight.battle.state.bag.count("potion"), fight[0].points) == (1, 2)


def test_stopping_either_partner_stops_a_dual_tech():
    fight = Fight([hero("ada"), hero("bo")], [rat()], SKILLS | {"tech": skill(partners=("ada", "bo"), windup=100)})
    fight.use("tech", by=0, on=2)
    fight.use("jab", by=2, on=1)
    fight.wait(200)
    assert fight[2].life == 20
    assert fight[0].ready and fight[1].ready


def test_a_boss_who_falls_and_rises_has_forgotten_a_cancel():
    fight = Fight([hero()], [rat(boss=True), rat()], SKILLS | {"raise": skill("revive", "fallen")})
    fight.use("heave", by=1, on=0)
    fight.use("jab", by=0, on=1)
    fight.use("slay", by=0, on=1)
    fight.use("raise", by=2, on=1)
    assert not fight[1].cancel_immune
