from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.rules.battle import Battle
from game.rules.report.listener import Listener
from game.rules.spec.sequences import Sequence, StepSpec

ARENA = load_content(PackFiles.with_packs([Path(__file__).parents[1] / "packs/arena"]))


class BiasedDice:
    def __init__(self, seed):
        self.state = seed

    def roll(self, sides, key):
        self.state = (75 * self.state + 74) % 65537
        return self.state % sides


class CommandLog(Listener):
    def __init__(self):
        self.actions = []

    def applied(self, tick, tx, ledger, order):
        if tx.action and tx.action.command:
            self.actions.append(tx.action)


def play(content, seed):
    battle = Battle(content, build_setup(content, "arena", seed), CommandLog(), BiasedDice(seed))
    Match(battle, [party_bot(battle)]).play_out()
    return battle


def with_long_actions(content):
    leap = (StepSpec(do="jump", ticks=90), StepSpec(do="strike", ticks=19), StepSpec(do="return", ticks=90))
    sequences = {"attack": Sequence(steps=leap), "item": Sequence(steps=(StepSpec(do="strike", ticks=199),))}
    return replace(content, sequences=content.sequences | sequences)


def test_seed_7_is_won_in_ten_commands():
    battle = play(ARENA, 7)
    orders = battle.listener.actions
    assert battle.outcome == "victory"
    assert [order.move if order.actor == 0 else order.actor for order in orders] == [
        *("cleave", 1, 2, "smash", 1, "small_potion", 1, "attack", 1, "attack")
    ]
    assert orders[3].targets == (2,)


@pytest.mark.parametrize("content", [ARENA, with_long_actions(ARENA)], ids=["usual actions", "199-tick actions"])
def test_a_thousand_seeds_give_875_wins_125_losses_and_9961_commands(content):
    battles = [play(content, seed) for seed in range(1, 1001)]
    assert Counter(battle.outcome for battle in battles) == {"victory": 875, "defeat": 125}
    assert sum(len(battle.listener.actions) for battle in battles) == 9961
