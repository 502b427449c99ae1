import pytest

from game.choosers.simple import at_random
from game.choosers.tactics import Tactician
from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.rules import foresight
from game.rules.foresight import look_ahead, preview
from game.rules.protocol import events as ev
from game.rules.protocol.commands import Guard, PerformAttack, PerformSkill
from game.rules.report import foresight_events
from game.rules.report.listener import Listener
from game.rules.report.recorder import EventRecorder
from game.rules.spec.conditions import Condition
from game.rules.spec.effects import Effect
from game.rules.spec.tactics import Rule, Tactics, TacticsCondition
from game.rules.spec.triggers import Trigger
from tests.support.built_in import content
from tests.support.fight import ATTACK_FIRST, GAUGE_TICKS, against, dose, hero, op, rat, skill
from tests.support.promise import check_promise


def latest(fight, kind, fighter):
    return fight.all(kind, fighter=fighter)[-1]


def lives(blow):
    return {change.fighter: change.life for change in blow.changes}


def test_a_blow_is_foreseen_with_its_time_and_all_its_reactions():
    fight = against(
        [hero(), hero(strength=7, bearing=[dose("cover", turns=9), dose("counter", turns=9)])], [rat()], [ATTACK_FIRST]
    )
    seen = latest(fight, ev.Foreseen, 2)
    assert (seen.tick, seen.due, seen.targets, lives(seen)) == (0, fight.opened + GAUGE_TICKS + 1, (0,), {1: -5, 2: -7})
    assert [change.marks for change in seen.changes] == [("cover",), ("counter",)]


def test_misses_effects_and_falls_are_foreseen():
    skills = {"spit": skill(target="foes", hits=2, effects=(dose("poison", 1),))}
    fight = against([hero(evasion=999), hero(), hero(life=5)], [rat()], [Rule(skill="spit")], skills)
    assert latest(fight, ev.Foreseen, 3).changes == (
        ev.ForeseenChange(0, 0, missed=True),
        ev.ForeseenChange(1, -10, effects=("poison",)),
        ev.ForeseenChange(2, -5, falls=True),
    )


def test_a_lethal_blow_is_foreseen_with_its_overkill():
    fight = against([hero(life=5)], [rat(strength=12)], [ATTACK_FIRST])
    assert latest(fight, ev.Foreseen, 1).changes == (ev.ForeseenChange(0, -5, falls=True, overkill=7),)


def test_an_order_updates_it_on_the_same_tick_and_is_named_as_the_cause():
    fight = against([hero(agility=0)], [rat(strength=12)], [ATTACK_FIRST])
    fight.order(Guard(0))
    seen = latest(fight, ev.Foreseen, 1)
    assert (seen.tick, lives(seen), seen.changed_by, seen.changed_with) == (fight.battle.tick, {0: -6}, 0, "guard")


def test_only_news_is_told():
    fight = against([hero(), hero()], [rat(life=99)], [ATTACK_FIRST])
    fight.attack(by=1, on=2)
    assert len(fight.all(ev.Foreseen)) == 1
    assert [each.life for each in fight.all(ev.ForeseenLife, fighter=2)] == [99, 94]


def test_a_blow_that_will_have_to_turn_is_foreseen_on_its_new_target():
    fight = against([hero(life=5), hero()], [rat(agility=20), rat()], [ATTACK_FIRST])
    assert latest(fight, ev.Intended, 3).targets == (0,)
    assert lives(latest(fight, ev.Foreseen, 3)) == {1: -5}


def test_the_life_left_counts_poison_until_the_last_blow_and_the_coming_turns_are_told():
    fight = against([hero(agility=30, bearing=[dose("poison", 2, 9)])], [rat()], [ATTACK_FIRST])
    seen = latest(fight, ev.ForeseenLife, 0)
    assert (seen.life, seen.falls) == (20 - 2 * 2 - 5, None)
    assert [turn - fight.opened for turn in seen.turns] == [500, 1000, 1500]
    assert seen.upkeep == tuple(ev.ForeseenUpkeep(turn, "poison", -2) for turn in seen.turns[:2])


def test_an_enemy_who_will_die_before_acting_is_foreseen_to_be_stopped():
    fight = against([hero()], [rat(now=1, bearing=[dose("poison", 1)]), rat()], [ATTACK_FIRST])
    seen = latest(fight, ev.Foreseen, 1)
    assert (seen.due, seen.stopped, seen.changes) == (None, "death", ())


@pytest.mark.parametrize("answer", [Guard(0), PerformAttack(0, 2)], ids=["guard", "kill"])
def test_a_foreseen_death_that_an_order_removes_is_averted(answer):
    fight = against([hero(life=5, agility=0), hero()], [rat(life=5)], [ATTACK_FIRST])
    assert latest(fight, ev.ForeseenLife, 0).falls == fight.opened + GAUGE_TICKS + 1
    fight.order(answer)
    seen = latest(fight, ev.ForeseenLife, 0)
    assert (seen.falls, seen.averted) == (None, True)
    assert not fight.all(ev.ForeseenLife, fighter=1, averted=True)


def test_a_death_that_comes_is_not_averted():
    fight = against([hero(life=5), hero()], [rat()], [ATTACK_FIRST])
    fight.play_to_blow(2)
    fight.order(Guard(1))
    assert not fight.all(ev.ForeseenLife, averted=True)


def test_an_intent_past_the_horizon_is_foreseen_once_it_comes_within_it():
    slow = {"stopped": Effect(lasting=True, percent={"gauge": 25})}
    fight = against([hero(agility=30)], [rat(bearing=[dose("stopped")])], [ATTACK_FIRST], effects=slow)
    assert (latest(fight, ev.Foreseen, 1).due, latest(fight, ev.Foreseen, 1).stopped) == (None, None)
    fight.play_to_blow(1)
    told = next(each for each in fight.all(ev.Foreseen) if each.due)
    assert told.tick <= fight.battle.tick - 1000 and lives(told) == {0: -5}


def test_those_who_declare_on_one_tick_share_one_look_ahead(monkeypatch):
    fight, clocks = against([hero(life=99)], [rat()] * 3, [ATTACK_FIRST]), []
    monkeypatch.setattr(foresight_events, "look_ahead", lambda state: clocks.append(state.clock) or look_ahead(state))
    fight.play_to_blow(3)
    assert clocks == [fight.battle.clock]
    assert [(each.fighter, each.changed_by) for each in fight.all(ev.Foreseen)[-3:]] == [(1, 1), (2, 2), (3, 3)]


def test_a_blow_that_asks_about_intents_is_foreseen_anew_within_the_tick():
    wary = Trigger(on="hit_dealt", do=(op("damage", 7, whom="allies", whose=Condition(intends="attack")),))
    fight = against([hero(life=99)], [rat(), rat(triggers=(wary,))], [ATTACK_FIRST])
    fight.play_to_blow(2)
    assert fight[1].life == 13
    assert check_promise(fight.events, asks_about_intents=True) == 2


def test_a_look_ahead_stops_at_its_limit_of_work_and_the_rest_is_foreseen_before_it_comes():
    busy = Trigger(on="time", every=30, do=(op("barrier", 1, whom="everyone"),) * 16)
    fight = against([hero(triggers=(busy,)), hero(), hero(), hero()], [rat()] * 4, [ATTACK_FIRST])
    state = fight.battle.state
    assert look_ahead(state).end.size - state.size < 2 * foresight.MOST_SIZE_AHEAD
    assert latest(fight, ev.Foreseen, 4).due is None
    fight.play_to_blow(4)
    assert check_promise(fight.events) > 0


def test_a_preview_gives_the_orders_own_result_and_the_future_and_changes_nothing():
    fight = against([hero(), hero()], [rat(life=5), rat()], [ATTACK_FIRST], {"heave": skill(windup=100)})
    events = len(fight.events)
    seen = preview(fight.battle.state, PerformSkill(1, 2, skill="heave"))
    assert (seen.order.due, lives(seen.order)) == (fight.battle.clock + 100, {2: -5})
    assert (seen.future.blows[2].stopped, seen.future.life, dict(seen.future.falls)) == (
        "death",
        (15, 20, 0, 20),
        {2: seen.order.due},
    )
    assert list(seen.future.blows) == [1, 2, 3]
    assert (len(fight.events), fight[1].points, look_ahead(fight.battle.state).life[0]) == (events, 3, 10)
    assert preview(fight.battle.state, PerformAttack(0, 1)) is None


@pytest.mark.parametrize("encounter", ["goblins", "gang", "sexton", "warden"])
def test_every_preview_is_what_giving_the_order_then_shows(encounter):
    match = bot_match(content(), build_setup(content(), encounter, 2), "mash", Listener())
    match.choosers.clear()
    battle, orders = match.battle, 0
    while not battle.outcome and orders < 40:
        match.skip(battle.tick + 70)
        for fighter in battle.state.roster.heroes:
            if fighter.ready and (command := at_random(battle, fighter)):
                seen = preview(battle.state, command)
                intents = [each.intent for each in battle.fighters]
                battle.submit(command)
                stopped = [number for number, blow in seen.future.blows.items() if blow.stopped and intents[number]]
                if any(battle.fighters[number].intent is not intents[number] for number in stopped):
                    continue  # The order has stopped an intent, and a preview does not know what is declared instead.
                after = look_ahead(battle.state)
                assert (seen.future.life, seen.future.turns) == (after.life, after.turns)
                assert after.blows.items() <= seen.future.blows.items()
                orders += 1
    assert orders > 3


def test_a_battle_that_nobody_watches_never_looks_ahead(monkeypatch):
    monkeypatch.setattr(foresight, "_LookAhead", None)
    match = bot_match(content(), build_setup(content(), "warden", 1), "random", Listener())
    match.play_out()
    assert match.battle.outcome


def test_a_watched_one_looks_ahead_only_when_an_order_or_an_intent_is_new(monkeypatch):
    looks = []
    monkeypatch.setattr(foresight_events, "look_ahead", lambda state: looks.append(state.clock) or look_ahead(state))
    match = bot_match(content(), build_setup(content(), "skirmish", 1), "tactics", EventRecorder())
    match.play_out()
    assert (
        len(looks)
        <= len(match.battle.inputs)
        + len([each for each in match.battle.listener.events if each.TYPE == "intended"])
        + 1
    )


def test_the_check_of_the_promise_notices_a_wrong_number():
    fight = against([hero(life=99)], [rat()], [ATTACK_FIRST])
    fight.play_to_blow(1)
    assert check_promise(fight.events) == 1
    fight.all(ev.Foreseen)[0].changes[0].life += 1
    with pytest.raises(AssertionError, match="did not come true"):
        check_promise(fight.events)


def test_only_the_partys_deaths_are_averted():
    fight = against(
        [hero(bearing=[dose("counter", turns=9)])],
        [rat(life=5), rat()],
        [ATTACK_FIRST],
        {"daze": skill("buff", "self", cures=("counter",))},
    )
    assert latest(fight, ev.ForeseenLife, 1).falls
    fight.use("daze", by=0)
    assert (latest(fight, ev.ForeseenLife, 1).falls, latest(fight, ev.ForeseenLife, 1).averted) == (None, False)


@pytest.mark.parametrize(
    ("rule", "chosen"),
    [
        (Rule(skill="mend", whose=TacticsCondition(will_fall=True), target="first"), 1),
        (Rule(skill="mend", whose=TacticsCondition(will_fall=False), target="weakest"), 0),
        (Rule(skill="mend", whose=TacticsCondition(foreseen=100), target="first"), 1),
        (Rule(skill="mend", whose=TacticsCondition(foreseen=25), target="first"), 0),
        (Rule(skill="mend", whose=TacticsCondition(saves=True), target="first"), 1),
        (Rule(command="attack", whose=TacticsCondition(deadly=True), target="first"), 3),
        (Rule(command="attack", whose=TacticsCondition(saves=True)), None),
        (Rule(command="attack", whose=TacticsCondition(intends="guard")), None),
    ],
)
def test_heroes_tactics_can_ask_about_what_is_foreseen(rule, chosen):
    tactics = {name: Tactics(rules=(Rule(command="attack", target=name),)) for name in ("first", "weakest")}
    tactics["brute"] = Tactics(rules=(rule,))
    enemies, skills = [rat(tactics="first"), rat(tactics="weakest")], {"mend": skill("heal", "ally", least=9, most=9)}
    fight = against([hero(), hero(now=5)], enemies, [], skills, tables={"tactics": tactics})
    command = Tactician()(fight.battle, fight[0])
    assert (command and command.target) == chosen


def test_a_fall_that_is_followed_by_a_revival_is_not_averted():
    phoenix = (Trigger(on="fell", do=(op("revive", 1),)),)
    fight = against([hero(life=5, triggers=phoenix)], [rat(strength=50, life=99)], [ATTACK_FIRST])
    fight.attack(by=0, on=1)
    seen = latest(fight, ev.ForeseenLife, 0)
    assert (seen.tick, seen.life, bool(seen.falls), seen.averted) == (fight.battle.tick, 1, True, False)


def test_a_bosss_next_intent_after_a_cancel_is_steadfast_only_if_it_has_a_wind_up():
    skills = {"heave": skill(windup=200, cooldown=2), "jab": skill(cancels=True)}
    fight = against([hero(life=99)], [rat(life=99, boss=True)], [Rule(skill="heave"), ATTACK_FIRST], skills)
    fight.wait(GAUGE_TICKS + 5)
    fight.use("jab", by=0, on=1)
    fight.play_to_blow(1)
    told = [(each.move, each.steadfast) for each in fight.all(ev.Intended)]
    assert told == [("heave", False), ("attack", False), ("heave", True)]
