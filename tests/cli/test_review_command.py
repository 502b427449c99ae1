import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.replay.file import load_replay, save_replay
from tests.support.built_in import played
from tests.support.lost import thrown_away


def saved(replay):
    save_replay(replay, Path("fight.replay"))
    return "fight.replay"


def test_it_names_the_order_and_writes_a_line_that_verifies(foretold):
    ran = foretold("review", saved(thrown_away()), "--json", "--record", "won.replay")
    answer, won = json.loads(ran.out), load_replay(Path("won.replay"))
    assert ran.status == 0 and won.outcome == "victory" and foretold("verify", "won.replay").status == 0
    assert {"tick": answer["tick"], "order": answer["order"]} in won.stored_inputs
    assert f"tick {answer['tick']} " in foretold("review", "fight.replay").out


def test_it_does_not_write_over_the_replay_that_it_reads(foretold):
    assert foretold("review", saved(thrown_away()), "--record", "fight.replay").status == 2
    assert load_replay(Path("fight.replay")).outcome == "defeat"


@pytest.mark.parametrize(
    ("make", "reason", "says", "status"),
    [
        (lambda lost: played("rats"), "victory", "was won", 0),
        (lambda lost: replace(lost, events=lost.events[:-1]), "unfinished", "stops before", 0),
        (lambda lost: replace(lost, rules=lost.rules - 1), "earlier_rules", "earlier rules", 1),
        (lambda lost: replace(lost, stored_setup=lost.stored_setup | {"seed": 9}), "differs", "differs", 1),
    ],
)
def test_a_replay_that_cannot_be_turned_gets_a_plain_answer(foretold, make, reason, says, status):
    ran = foretold("review", saved(make(thrown_away())), "--record", "won.replay")
    assert ran.status == status and says in ran.out and not Path("won.replay").exists()
    answer = json.loads(foretold("review", "fight.replay", "--json").out)
    assert answer == {"tick": None, "order": None, "reason": reason}
