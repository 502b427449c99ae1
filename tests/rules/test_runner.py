from game.rules.protocol import events as ev
from tests.support.fight import Fight, hero, rat, skill


def times(fight):
    """The last order's steps, with their ticks counted from the start of the fight."""
    return [(step.step, step.start - fight.opened) for step in fight.last_order().steps]


def test_an_attack_expands_into_its_sequence():
    fight = Fight([hero()], [rat()])
    fight.attack(by=0, on=1)
    assert times(fight) == [("jump", 1), ("wait", 19), ("strike", 27), ("return", 41)]
    fight.settle()
    assert [(event.step, event.tick - fight.opened) for event in fight.all(ev.Stepped, action=1)] == times(fight)


def test_unrelated_actions_play_side_by_side():
    fight = Fight([hero(), hero()], [rat(), rat()])
    fight.attack(by=0, on=2)
    first = times(fight)
    fight.attack(by=3, on=1)
    assert times(fight) == first


def test_a_fighters_action_waits_for_their_earlier_one():
    fight = Fight([hero()], [rat()])
    fight.attack(by=0, on=1)
    fight.attack(by=0, on=1)
    assert (times(fight)[0], fight.last_order().delay) == (("jump", 57), ev.Delay("busy", 0, 1))


def test_a_fighters_action_waits_for_blows_already_committed_on_them():
    fight = Fight([hero()], [rat(), rat()])
    fight.attack(by=1, on=0)
    fight.attack(by=0, on=2)
    assert (times(fight)[0], fight.last_order().delay) == (("jump", 32), ev.Delay("blow", 0, 1))


def test_an_attacker_waits_for_a_target_who_is_away():
    fight = Fight([hero()], [rat(), rat()])
    fight.attack(by=0, on=1)
    fight.attack(by=2, on=0)
    assert (times(fight)[0], fight.last_order().delay) == (("jump", 57), ev.Delay("away", 0, 1))


def test_nineteen_rats_leap_together_their_strikes_take_turns_and_none_bites_the_doomed():
    fight = Fight([hero(life=15), hero(life=999)], [rat() for _ in range(19)])
    for slot in range(2, 21):
        fight.attack(by=slot, on=0 if fight[0].life else 1)
    assert {event.steps[0].start - fight.opened for event in fight.all(ev.Committed, command="attack")} == {1}
    assert [entry.lands - fight.opened for entry in fight.all(ev.Foretold, fighter=0)] == [27, 32, 37]
    assert len(fight.all(ev.Foretold, fighter=1)) == 16


def test_a_missile_that_must_take_its_turn_waits_before_it_is_thrown():
    fight = Fight([hero(), hero()], [rat()], {"dart": skill("spell", least=1, most=1)})
    fight.use("dart", by=0, on=2)
    fight.use("dart", by=1, on=2)
    assert times(fight) == [("wait", 1), ("wait", 11), ("throw", 16), ("strike", 36)]
    assert [step.inserted for step in fight.last_order().steps] == [None, "queue", None, None]


def test_a_cast_is_held_back_with_its_strike():
    fight = Fight([hero(), hero()], [rat()], {"zap": skill("spell", least=1, most=1, steps="spell")})
    fight.use("zap", by=0, on=2)
    fight.use("zap", by=1, on=2)
    assert [(step.step, step.inserted) for step in fight.last_order().steps][1:4] == [
        ("wait", "queue"),
        ("cast", None),
        ("strike", None),
    ]


def test_a_move_at_many_sets_out_at_once_and_its_strike_waits_for_one_who_is_away():
    fight = Fight([hero(), hero()], [rat(), rat()], {"quake": skill(target="foes")})
    fight.attack(by=2, on=1)
    fight.use("quake", by=0)
    assert (times(fight)[0], dict(times(fight))["strike"]) == (("jump", 1), 57)
