"""The recipes' smaller designs do what their comments say, and so do the parts that none of them uses."""

from functools import cache

import pytest

from game.audit.report import audit
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformSkill
from game.rules.resolve.refusal import Refusal
from game.rules.spec.conditions import Condition
from game.rules.spec.effects import Effect
from game.rules.spec.triggers import Trigger
from tests.support.built_in import write_pack
from tests.support.fight import Fight, dose, giving, hero, op, rat, skill

FOLDER = BUILT_IN / "tests/packs/smaller"
PLAIN = {
    "zap": skill("spell", least=2, most=2, damage_type="fire"),
    "mend": skill("heal", "ally", least=3, most=3),
    "seed": giving(dose("seeded")),
}


@cache
def designs():
    return load_content(PackFiles.with_packs([FOLDER]))


def fight_of(party, enemies, *names, skills=None, effects=None, **more):
    pack = designs()
    known = PLAIN | {name: pack.skills[name] for name in names} | (skills or {})
    return Fight(party, enemies, known, pack.effects | (effects or {}), tables={"gear": pack.gear}, **more)


def test_check_misses_only_their_names():
    assert [each for each in audit(PackFiles.with_packs([FOLDER])) if "It has no text" not in each] == []


@pytest.mark.parametrize(("takes", "points"), [(200, 3), (100, 2), (50, 2)])
def test_a_trigger_can_ask_how_a_hit_went(takes, points):
    fight = fight_of([hero(accessory="duelist_badge")], [rat(takes={"physical": takes})])
    fight.attack(by=0, on=1)
    assert fight[0].points == points


def test_a_mana_shield_pays_what_it_can():
    fight = fight_of([hero(mana_now=7, bearing=[dose("mana_shield")])], [rat()])
    fight.attack(by=1, on=0)
    assert (fight[0].life, fight[0].mana) == (20, 2)
    fight.attack(by=1, on=0)
    assert (fight[0].life, fight[0].mana) == (17, 0)
    assert [note.values for note in fight.last_order().notes if note.key == "becomes"] == [(5, 3)]


def test_would_take_also_changes_damage_from_an_operation():
    fight = fight_of([hero(bearing=[dose("mana_shield"), dose("poison", power=3)])], [rat()])
    fight.turn(0)
    assert (fight[0].life, fight[0].mana) == (20, 7)


def test_each_afterimage_stops_one_hit():
    fight = fight_of([hero(bearing=[dose("afterimage", layers=2)])], [rat()], skills={"thrice": skill(hits=3)})
    fight.use("thrice", by=1, on=0)
    assert (fight[0].life, fight[0].effects) == (15, {})


def test_healing_hurts_a_zombie():
    fight = fight_of([hero(bearing=[dose("zombie")])], [rat()])
    fight.use("mend", by=0, on=0)
    assert fight[0].life == 17


def test_a_hit_can_depend_on_its_target():
    fight = fight_of([hero(accessory="vulture_ring")], [rat(bearing=[dose("zombie"), dose("slow"), dose("haste")])])
    fight.attack(by=0, on=1)
    assert fight[1].life == 10


def test_a_seed_feeds_whoever_planted_it():
    fight = fight_of([hero(now=5), hero(now=5)], [rat(life=40)])
    fight.use("seed", by=1, on=2)
    fight.turn(2)
    assert [each.life for each in fight.battle.fighters] == [5, 10, 35]


def test_a_kept_effect_comes_and_goes_with_its_condition():
    fight = fight_of([hero(now=9, accessory="cornered_charm")], [rat()])
    assert not fight[0].effects
    fight.attack(by=1, on=0)
    assert "cornered" in fight[0].effects
    fight.use("mend", by=0, on=0)
    assert not fight[0].effects


def test_a_trigger_uses_an_item_while_there_is_one():
    fight = fight_of([hero(accessory="flask_belt")], [rat()], bag={"potion": 1}, keyed=True)
    fight.attack(by=1, on=0)
    assert (fight[0].life, fight.battle.state.bag.counts) == (20, {})
    fight.attack(by=1, on=0)
    assert fight[0].life == 15


def test_a_spell_is_learnt_and_cast_back():
    lesson = skill("debuff", do=(op("use", skill="spark"),))
    fight = fight_of([hero(accessory="blue_hat")], [rat()], skills={"lesson": lesson})
    fight.ruleset.skills["spark"] = PLAIN["zap"]
    assert fight.refusal(PerformSkill(0, 1, skill="spark")) is Refusal.UNKNOWN
    fight.use("lesson", by=1, on=0)
    fight.settle()
    assert (fight[0].life, fight[1].life, fight.told("learned")) == (18, 18, ["learned"])
    assert fight.refusal(PerformSkill(0, 1, skill="spark")) is None


def test_an_echo_casts_twice_and_no_more():
    fight = fight_of([hero(bearing=[dose("echo")])], [rat(), rat()])
    fight.use("zap", by=0, on=2)
    assert (fight[1].life, fight[2].life) == (20, 16)


def test_a_mimic_repeats_an_allys_last_move():
    fight = fight_of([hero(), hero()], [rat()], "mimic")
    fight.use("zap", by=0, on=2)
    fight.use("mimic", by=1, on=0)
    hits = [(each.source, each.cause, each.life) for each in fight.all(ev.Foretold, kind="hit")]
    assert hits == [(0, "zap", -2), (1, "zap", -2)]


def test_scattered_hits_pass_over_the_fallen():
    fight = fight_of([hero(level=3)], [rat(), rat(life=6)], "meteors")
    fight.use("meteors", by=0, rolls=[0, 1])
    assert (fight[1].life, fight[2].life) == (2, 0)
    assert [step.at for step in fight.last_order().steps if step.step == "strike"] == [(1,), (2,), (1,), (1,)]


@pytest.mark.parametrize(("roll", "life", "effects"), [(0, 11, []), (1, 20, ["zombie"])])
def test_exactly_one_option_is_done(roll, life, effects):
    fight = fight_of([hero()], [rat()], "gamble")
    fight.use("gamble", by=0, on=1, rolls=[roll])
    assert (fight[1].life, list(fight[1].effects)) == (life, effects)


def test_a_rite_costs_life_and_cures_only_ailments():
    fight = fight_of([hero(bearing=[dose("zombie"), dose("haste"), dose("slow")])], [rat()], "blood_rite")
    fight.use("blood_rite", by=0, on=0)
    assert (fight[0].life, list(fight[0].effects)) == (15, ["haste"])


def test_weather_reaches_everyone_and_ends_the_last():
    fight = fight_of([hero()], [rat(bearing=[dose("sun")])], "rain_dance", effects={"sun": Effect(tags=("weather",))})
    fight.use("rain_dance", by=0)
    assert [list(each.effects) for each in fight.battle.fighters] == [["rain"], ["rain"]]


@pytest.mark.parametrize(
    ("operation", "own", "theirs"),
    [
        (op("pass", group="harmful"), ["zombie"], ["haste", "echo", "zombie"]),
        (op("take", effect="haste"), ["zombie", "haste"], ["echo"]),
        (op("cure", group="helpful", most=1), ["zombie"], ["haste"]),
    ],
)
def test_effects_are_passed_taken_and_cured_newest_first(operation, own, theirs):
    enemy, hex_ = rat(bearing=[dose("haste"), dose("echo")]), skill("debuff", do=(operation,))
    fight = fight_of([hero(bearing=[dose("zombie")])], [enemy], skills={"hex": hex_})
    fight.use("hex", by=0, on=1)
    assert (list(fight[0].effects), list(fight[1].effects)) == (own, theirs)


@pytest.mark.parametrize(
    ("formula", "value"),
    {
        "target.layers.afterimage": 2,
        "target.power.afterimage": 4,
        "target.turns.afterimage": 7,
        "target.layers.zombie": 0,
        "user.foes.beast": 2,
        "target.allies.beast": 1,
        "user.foes.afterimage + target.has.rat + user.has.beast": 2,
        "target.fallen + target.boons": 2,
    }.items(),
)
def test_a_formula_reads_effects_and_counts_fighters(formula, value):
    marked = rat(tags=("beast",), bearing=[dose("afterimage", power=4, turns=7, layers=2)])
    enemies = [marked, rat(tags=("beast",)), rat(tags=("beast",), now=0)]
    fight = fight_of([hero()], enemies, skills={"hex": skill("debuff", do=(op("damage", formula),))})
    fight.use("hex", by=0, on=1)
    assert fight[1].life == 20 - value


@pytest.mark.parametrize(("bearing", "life"), [([dose("zombie")], 9), ([], 5)])
def test_a_fall_is_asked_about_with_the_effects_that_it_cleared(bearing, life):
    feast = Trigger(
        on="fell", of="foe", whom="subject", whose=Condition(has="zombie"), do=(op("heal", 4, whom="self"),)
    )
    fight = fight_of([hero(now=5, triggers=(feast,))], [rat(life=1, bearing=bearing), rat()])
    fight.attack(by=0, on=1)
    assert fight[0].life == life


@pytest.mark.parametrize("locks", [False, True])
def test_a_second_stun_is_resisted_aloud_unless_it_locks(locks):
    skills = {"daze": giving(dose("stun")), "freeze": giving(dose("ice"))}
    fight = fight_of([hero()], [rat()], skills=skills, effects={"ice": Effect(stuns=True, locks=locks)})
    fight.use("daze", by=0, on=1)
    fight.use("freeze", by=0, on=1)
    fight.settle()
    assert ("ice" in fight[1].effects, fight.told("resist")) == (locks, [] if locks else ["resist"])


def test_a_quiet_effect_works_unseen():
    effects = {"mark": Effect(quiet=True, flat={"defence": 2})}
    fight = fight_of([hero()], [rat()], skills={"hex": giving(dose("mark"))}, effects=effects)
    fight.use("hex", by=0, on=1)
    fight.attack(by=0, on=1)
    fight.settle()
    assert fight[1].life == 17 and not fight.told("effect") and not fight[1].carried_effects()
    assert not any(each.status.effects for each in fight.all(ev.Landed))


def test_a_triple_tech_needs_and_costs_all_three():
    fight = fight_of([hero(name) for name in "abc"], [rat()], skills={"delta": skill(partners=tuple("abc"), points=2)})
    fight.use("delta", by=1, on=3)
    fight.settle()
    assert [each.points for each in fight.battle.fighters[:3]] == [1, 1, 1] and fight.told("skill")
    fight[0].points = fight[1].points = 2
    assert fight.refusal(PerformSkill(0, 3, skill="delta")) is Refusal.PARTNER_NOT_READY


def test_check_names_each_misuse(tmp_path):
    toml = """
    fighters.shadow = { sprite = "rat", life = 9 }
    effects.odd = { locks = true, quiet = true, icon = "star" }
    [skills.odd]
    kind = "debuff"
    target = "foe"
    steps = "wail"
    scatters = true
    do = [
        { do = "cure", group = "harmfull", option = 1 },
        { do = "heal", whom = "applier", amount = "user.foes.poisen" },
    ]
    """
    found = "\n".join(audit(PackFiles.with_packs([write_pack(tmp_path, toml)])))
    for said in (
        *("damage_types.shadow has the same id", "goes with stuns", "`quiet` effect is not shown", "only one target"),
        *('Did you mean "harmful"', "the only option", "Only an effect has an applier", 'Did you mean "poison"'),
    ):
        assert said in found


def test_an_unknown_name_with_no_near_miss_lists_the_few_choices(tmp_path):
    toml = "fighters.rat.takes.lightning = 200\ncounters.heat.zzz = 1"
    found = "\n".join(audit(PackFiles.with_packs([write_pack(tmp_path, toml)])))
    assert "They are physical, fire" in found and "The keys here are most, icon." in found
