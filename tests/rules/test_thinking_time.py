"""Holds of any length, put anywhere, change no result; and the queue builds no backlog."""

import random

import pytest

from game.balance.simulate import Trial, play
from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.rules.protocol.commands import Hold
from game.rules.report.listener import Listener
from tests.support.built_in import content, sampled_encounters
from tests.support.soak import amount


class Results(Listener):
    """All that is decided, with its time on the gauge clock."""

    def __init__(self):
        self.seen = []

    def applied(self, tick, tx, ledger, order):
        if action := tx.action:
            entries = [
                (each.fighter, each.kind, each.life, each.amount, each.thing, each.marks) for each in action.entries
            ]
            self.seen.append((tx.state.clock, action.actor, action.move, action.targets, entries))


@pytest.mark.parametrize("encounter", sampled_encounters())
@pytest.mark.parametrize("policy", ["random", "tactics"])
def test_holds_change_no_result(encounter, policy):
    for seed in range(amount(1, 100)):
        plain, held = (bot_match(content(), build_setup(content(), encounter, seed), policy, Results()) for _ in "12")
        plain.play_out()
        dice = random.Random(f"{encounter} {seed}")
        held.battle.submit(Hold(True))  # A short battle may otherwise get only short holds.
        held.skip(101)
        while not held.battle.outcome:
            for hold, longest in ((True, dice.choice([1, 3, 40, 400])), (False, 120)):
                held.battle.submit(Hold(hold))
                held.skip(held.battle.tick + dice.randint(0, longest))
        assert held.battle.tick > held.battle.clock + 100
        assert held.battle.listener.seen == plain.battle.listener.seen
        assert held.battle.outcome == plain.battle.outcome


@pytest.mark.parametrize("encounter", sampled_encounters())
def test_nine_orders_in_ten_start_to_play_within_45_ticks(encounter):
    seeds = range(amount(2 if content().encounters[encounter].boss else 8, 200))
    waits = play(Trial(content(), build_setup(content(), encounter, 0), "tactics"), seeds).waits
    assert sum(count for ticks, count in waits.items() if ticks <= 45) >= 0.9 * sum(waits.values())
