"""The search for the last moment at which a lost battle could be won."""

from dataclasses import replace

from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.choosers.seer.policy import rank_orders
from game.replay.moments import moments_of
from game.replay.replay import record
from game.replay.resimulate import first_difference, run_to
from game.replay.review import Review
from game.rules.battle import Battle
from game.rules.foresight import look_ahead
from game.rules.protocol.commands import Hold
from game.rules.report.recorder import EventRecorder
from tests.support.built_in import content, words
from tests.support.lost import risky, thrown_away


def review(replay, **manner):
    return Review(moments_of(content(), replay), **manner).finish()


def test_every_order_is_in_a_moment_and_no_moment_keeps_events():
    moments = moments_of(content(), thrown_away())
    given = [(moment.tick, order) for moment in moments for order in moment.orders]
    assert given == [(taken.tick, taken.order) for taken in thrown_away().inputs]
    assert not any(moment.battle.listener.watching for moment in moments)


def test_the_winning_line_is_the_lost_one_until_its_order_and_verifies():
    lost, win = thrown_away(), review(thrown_away())
    proof, tick = win.replay(words()), win.moment.tick
    assert proof.outcome == "victory" and first_difference(content(), proof) is None
    before = [event for event in lost.events if event.tick < tick]
    assert list(proof.events[: len(before)]) == before
    assert next(taken.order for taken in proof.inputs if taken.tick == tick) == win.order
    assert win.order not in win.moment.orders


def test_in_a_short_fight_no_later_order_wins():
    win = review(thrown_away())
    later = [each for each in moments_of(content(), thrown_away()) if each.tick > win.moment.tick]
    outcomes = set()
    for moment in later:
        for _, order in rank_orders(moment.battle.state, moment.battle.fighters[moment.hero]):
            if order not in moment.orders:
                battle = moment.battle.fork()
                battle.submit(order)
                Match(battle, [party_bot(battle, "seer")]).play_out()
                outcomes.add(battle.outcome)
    assert outcomes == {"defeat"}


def test_it_can_be_asked_for_a_moment_before_anybody_fell():
    last, whole = review(thrown_away()), review(thrown_away(), nobody_lost=True)
    assert not last.moment.nobody_lost
    assert whole.moment.nobody_lost and whole.moment.tick < last.moment.tick


def test_the_line_for_a_whole_party_saves_whoever_was_foreseen_to_fall():
    win = review(thrown_away(), nobody_lost=True)
    future = look_ahead(win.moment.battle.state)
    doomed = {number for number in future.falls if number < 3}
    proof, battle = win.replay(words()), win.moment.battle
    then, _ = run_to(content(), proof, battle.tick + future.end.clock - battle.clock)
    assert doomed and all(then.fighters[number].life for number in doomed)


def test_a_battle_lost_with_no_order_given_and_a_menu_held_is_turned():
    recorder = EventRecorder()
    battle = Battle(content(), risky(), recorder)
    while not battle.ended:
        if battle.tick % 50 in (0, 40):
            battle.submit(Hold(battle.tick % 50 == 0))
        battle.advance()
    win = review(record(battle, recorder.events, words()))
    assert win.moment.orders == () and first_difference(content(), win.replay(words())) is None


def test_a_battle_that_cannot_be_won_has_no_answer():
    setup, recorder = risky(life=1), EventRecorder()
    giants = tuple(replace(each, spec=replace(each.spec, life=9000, strength=999)) for each in setup.enemies)
    battle = Battle(content(), replace(setup, enemies=giants, bag={}), recorder)
    Match(battle, [party_bot(battle, "mash")]).play_out()
    lost = record(battle, recorder.events, words())
    assert moments_of(content(), lost) and review(lost) is None
