import pytest

from game.rules.protocol import events as ev
from game.rules.resolve.intents import declare
from game.rules.resolve.operations import HANDLERS
from game.rules.resolve.transaction import Transaction
from game.rules.spec.conditions import Condition, MoveFilter
from game.rules.spec.effects import Effect
from game.rules.spec.operations import OPERATION_KINDS
from game.rules.spec.triggers import MOST_TRIGGER_DEPTH, OCCASIONS, Trigger
from tests.support.fight import NO, YES, Fight, dose, fighter, giving, hero, op, rat, skill

SKILLS = {
    "heave": skill(windup=100),
    "jab": skill(cancels=True),
    "ram": skill(wear=99),
    "slay": skill(power=1000),
    "mend": skill("heal", "ally", least=3, most=3),
    "raise": skill("revive", "fallen"),
    "taint": giving(dose("slow", turns=1)),
    "daze": giving(dose("stun")),
    "flail": skill(accuracy=-999),
    "ward": skill("buff", "self", barrier=1),
    "sidestep": skill("buff", "self", do=(op("row"),)),
    "zap": skill("spell", least=2, most=2),
}
MARK = op("barrier", 1)


def on(occasion, *do, **more):
    return Trigger(on=occasion, do=do or (MARK,), **more)


def fired(fight):
    return [
        (note.fighter, note.why) for each in fight.all(ev.Committed) for note in each.notes if note.key == "trigger"
    ]


def test_when_hit_gain_haste_is_one_line_of_content():
    fight = Fight([hero()], [rat(triggers=(on("hit_taken", op("apply", effect="haste")),))])
    fight.attack(by=0, on=1)
    assert "haste" in fight[1].effects
    assert len({each.lands for each in fight.all(ev.Foretold, action=1)}) == 1, (
        "it lands on the strike that provoked it"
    )


def winds_up(fight):
    fight.use("heave", by=1, on=0)


PROVOKE = {
    "battle_start": lambda fight: None,
    "turn": lambda fight: fight.turn(1),
    "time": lambda fight: fight.wait(100),
    "intent": lambda fight: (declare(Transaction(fight.battle.state), fight[1]), fight.wait(1)),
    "windup": winds_up,
    "acted": lambda fight: fight.attack(by=1, on=0),
    "targeted": lambda fight: fight.use("taint", by=0, on=1),
    "attacked": lambda fight: fight.use("taint", by=0, on=1),
    "action_end": lambda fight: None,
    "would_deal": lambda fight: fight.attack(by=1, on=0),
    "would_take": lambda fight: fight.attack(by=0, on=1),
    "would_heal": lambda fight: fight.use("mend", by=2, on=1),
    "missed": lambda fight: fight.use("flail", by=1, on=0),
    "dodged": lambda fight: fight.use("flail", by=0, on=1),
    "barrier_broken": lambda fight: (fight.use("ward", by=1), fight.attack(by=0, on=1)),
    "moved": lambda fight: fight.use("sidestep", by=1),
    "killed": lambda fight: fight.use("slay", by=1, on=0),
    "hit_dealt": lambda fight: fight.attack(by=1, on=0),
    "hit_taken": lambda fight: fight.attack(by=0, on=1),
    "hurt": lambda fight: fight.attack(by=0, on=1),
    "healed": lambda fight: fight.use("mend", by=2, on=1),
    "cancelled": lambda fight: (winds_up(fight), fight.use("jab", by=0, on=1)),
    "broken": lambda fight: fight.use("ram", by=0, on=1),
    "life_below": lambda fight: (fight.attack(by=0, on=1), fight.attack(by=0, on=1)),
    "would_fall": lambda fight: fight.use("slay", by=0, on=1),
    "fell": lambda fight: fight.use("slay", by=0, on=1),
    "revived": lambda fight: (fight.use("slay", by=0, on=1), fight.use("raise", by=2, on=1)),
    "effect_start": lambda fight: fight.use("taint", by=0, on=1),
    "effect_end": lambda fight: (fight.use("taint", by=0, on=1), fight.turn(1)),
}
NEEDS = {"time": {"every": 100}, "life_below": {"below": 70}}


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_each_occasion_fires_once_for_its_subject_and_for_an_ally_who_listens(occasion):
    needs = NEEDS.get(occasion, {})
    own, overheard = on(occasion, **needs), on(occasion, of="ally", **needs)
    fight = Fight([hero()], [rat(now=15, poise=9, triggers=(own,)), rat(agility=0, triggers=(overheard,))], SKILLS)
    assert bool(fired(fight)) is (occasion in ("battle_start", "action_end"))
    PROVOKE[occasion](fight)
    assert [owner for owner, _ in fired(fight)] == ([1] if occasion == "would_fall" else [1, 2])
    assert all(why.startswith(occasion) for _, why in fired(fight))


def test_each_operation_has_a_handler():
    assert HANDLERS.keys() == OPERATION_KINDS.keys()


@pytest.mark.parametrize(("of", "owners"), [("self", [2]), ("ally", [3]), ("foe", [0, 1]), ("anyone", [2, 0, 1, 3])])
def test_of_says_whose_occasions_count_and_the_subject_answers_first(of, owners):
    triggers = (on("hit_taken", of=of),)
    fight = Fight([hero(triggers=triggers), hero(triggers=triggers)], [rat(triggers=triggers), rat(triggers=triggers)])
    fight.attack(by=0, on=2)
    assert [owner for owner, _ in fired(fight)] == owners


@pytest.mark.parametrize(
    ("whom", "marked"),
    [
        ("self", [3]),
        ("subject", [2]),
        ("other", [0]),
        ("allies", [2, 3]),
        ("other_allies", [2]),
        ("foes", [0, 1]),
        ("party", [0, 1]),
        ("enemies", [2, 3]),
    ],
)
def test_whom_says_who_the_operations_are_done_to(whom, marked):
    fight = Fight([hero(), hero()], [rat(), rat(triggers=(on("hit_taken", of="ally", whom=whom),)), rat(now=0)])
    fight.attack(by=0, on=2)
    assert [each.number for each in fight.battle.fighters if each.barrier] == marked


def test_by_when_whose_pick_chance_and_times_each_narrow_it():
    trigger = on(
        "hit_taken",
        by=MoveFilter(kind="weapon"),
        when=Condition(life_below=90),
        whom="foes",
        whose=Condition(life_above=20),
        pick="weakest",
        chance=50,
        times=1,
    )
    fight = Fight([hero(), hero(now=10), hero(now=1)], [rat(life=100, triggers=(trigger,))], SKILLS)
    fight.attack(by=0, on=3)
    fight.wait(100)
    for _ in range(3):
        fight.use("zap", by=1, on=3)
    fight.attack(by=0, on=3, rolls=[NO])
    fight.attack(by=0, on=3, rolls=[YES])
    fight.attack(by=2, on=3)
    assert [each.barrier for each in fight.battle.fighters] == [0, 1, 0, 0]


def test_life_below_fires_on_crossing_its_line_and_again_after_healing_back():
    fight = Fight(
        [hero(), hero()], [rat(life=100, now=53, triggers=(on("life_below", op("mana", -1), below=50),))], SKILLS
    )
    fight.use("zap", by=0, on=2)
    assert not fired(fight)
    fight.use("zap", by=0, on=2)
    fight.use("zap", by=0, on=2)
    assert len(fired(fight)) == 1
    fight.use("mend", by=2, on=2)
    assert fight[2].life == 50
    fight.use("zap", by=1, on=2)
    assert len(fired(fight)) == 2


def test_would_fall_leaves_one_life_before_its_operations():
    fight = Fight([hero()], [rat(triggers=(on("would_fall", op("heal", "amount / 10"), times=1),)), rat()], SKILLS)
    fight.use("slay", by=0, on=1)
    assert fight[1].life == 1 + 5
    fight.use("slay", by=0, on=1)
    assert fight[1].will_be_dead


def test_two_who_hurt_attackers_go_round_once():
    thorns = (on("hurt", op("damage", 1), whom="other"),)
    fight = Fight([hero("twin", triggers=thorns)], [fighter("twin", triggers=thorns)])
    fight.attack(by=0, on=1)
    assert (fight[0].life, fight[1].life) == (19, 15)


def test_triggers_set_off_triggers_only_to_the_stated_depth():
    chain = {f"link{n}": Effect(on_start=(op("apply", effect=f"link{n + 1}"),)) for n in range(20)}
    fight = Fight([hero()], [rat()], {"start": giving(dose("link0"))}, chain)
    fight.use("start", by=0, on=1)
    assert len(fight[1].effects) == 1 + MOST_TRIGGER_DEPTH


def test_a_skill_that_uses_itself_does_so_once():
    fight = Fight([hero()], [rat(life=99)], {"echo": skill(do=(op("use", skill="echo"),))})
    fight.use("echo", by=0, on=1)
    assert fight[1].life == 89


def test_the_stunned_answer_with_all_but_stances_and_the_dead_only_their_own_fall():
    triggers = (
        on("hit_taken", stance=True),
        on("hit_taken", op("mana", -1)),
        on("fell", op("damage", 1), whom="other"),
    )
    fight = Fight([hero()], [rat(triggers=triggers), rat()], SKILLS)
    fight.use("daze", by=0, on=1)
    fight.attack(by=0, on=1)
    assert (fight[1].barrier, fight[1].mana) == (0, 9)
    fight.use("slay", by=0, on=1)
    assert (fight[1].mana, fight[0].life) == (9, 19)


def test_an_effect_answers_its_bearers_fall_but_not_after_it_has_been_cured():
    effects = {
        "martyr": Effect(triggers=(on("fell", op("damage", "power"), whom="other"),)),
        "tonic": Effect(on_turn=(op("cure", effect="poison"),)),
    }
    fight = Fight(
        [hero(bearing=[dose("tonic"), dose("poison", 5)])], [rat(bearing=[dose("martyr", 3)]), rat()], SKILLS, effects
    )
    fight.use("slay", by=0, on=1)
    fight.turn(0)
    assert fight[0].life == 17


def test_those_that_play_steps_go_after_those_that_do_not():
    triggers = (on("hit_taken", op("use", skill="zap"), whom="other"), on("hit_taken"))
    fight = Fight([hero()], [rat(triggers=triggers)], SKILLS)
    fight.attack(by=0, on=1)
    assert [(each.kind, each.fighter) for each in fight.all(ev.Foretold, action=1)] == [
        ("hit", 1),
        ("barrier", 1),
        ("hit", 0),
    ]
    assert {step.inserted for step in fight.last_order().steps} == {None, "trigger"}


def test_a_summons_joins_with_the_next_number_on_its_summoners_side_and_acts():
    skills = {"call": skill("buff", "self", do=(op("summon", fighter="pup"),))}
    fight = Fight([hero()], [rat()], skills, tables={"fighters": {"pup": rat().spec}}, keyed=True)
    fight.use("call", by=0)
    (joined,) = fight.all(ev.Joined, fighter=2)
    assert (joined.side, joined.guest, joined.arrives) == (
        "party",
        True,
        fight.all(ev.Foretold, kind="summoned")[0].lands,
    )
    assert fight.all(ev.Intended, fighter=2)[0].targets == (1,)
    fight.play_to_blow(2)
    assert fight[1].life == 15


def test_the_party_is_beaten_when_its_heroes_are_whoever_else_stands_and_the_dismissed_do_not_count():
    fight = Fight([hero(life=5)], [rat()], guests=(hero(),), keyed=True)
    fight.attack(by=1, on=0)
    assert fight.battle.outcome == "defeat"
    fight = Fight([hero()], [rat()], {"shoo": skill("debuff", do=(op("dismiss"),))})
    fight.use("shoo", by=0, on=1)
    assert (fight.battle.outcome, fight[1].life) == ("victory", 20)
