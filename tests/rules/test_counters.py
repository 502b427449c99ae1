"""Counters, and skills that spend them."""

from game.rules.protocol import events as ev
from game.rules.protocol.commands import ChangeRow
from game.rules.spec.effects import Counter
from game.rules.spec.operations import Operation
from game.rules.spec.tactics import Rule, Tactics
from game.rules.spec.triggers import Trigger
from tests.support.fight import Fight, hero, rat, skill


def test_a_skill_that_finds_its_row_empty_still_spends_its_counter():
    charge = Trigger(on="battle_start", do=(Operation(do="count", counter="heat", flat=1),))
    fight = Fight(
        [hero()],
        [rat(tactics="sweeper", triggers=(charge,))],
        skills={"sweep": skill(target="row", spends={"heat": 1})},
        tables={"counters": {"heat": Counter()}, "tactics": {"sweeper": Tactics(rules=(Rule(skill="sweep"),))}},
        enemies_take_orders=False,
    )
    fight.order(ChangeRow(0))
    fight.wait_until(fight[1].gauge.due + 1)
    fight.settle()
    assert fight.told("fizzle") == ["fizzle"]
    assert [event.amount for event in fight.all(ev.Landed, kind="count")] == [1, -1]
