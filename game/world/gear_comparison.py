"""Whether one piece of gear is better than another. Often it is neither better nor worse."""

from collections import Counter
from typing import Literal

from game.rules.spec.moves import Gear

Verdict = Literal["better", "trade", "no_gain"]


def compare(worn: Gear, offered: Gear) -> Verdict:
    """It is `better` only if nothing is given up. What cannot be weighed, such as a trigger, makes it a `trade`."""
    change = _merits(offered)
    change.subtract(_merits(worn))
    if _character(worn) != _character(offered):
        return "trade"
    if not any(amount > 0 for amount in change.values()):
        return "no_gain"
    return "trade" if any(amount < 0 for amount in change.values()) else "better"


def _merits(gear: Gear) -> Counter[object]:
    """All of which more is plainly better."""
    merits: Counter[object] = Counter()
    merits.update({("stat", stat): bonus for stat, bonus in gear.stats.items()})
    merits.update({("takes", element): 100 - percent for element, percent in gear.takes.items()})
    merits.update({what: 100 - percent if what == "takes" else percent - 100 for what, percent in gear.percent.items()})
    merits.update({"shield": gear.barrier, "counter": gear.counter, "cover": gear.cover})
    merits.update(("immune", effect) for effect in gear.immune)
    merits.update(("skill", skill) for skill in gear.skills)
    merits.subtract(gear.forbids)
    if gear.slot == "weapon":
        merits.update({"spread": gear.spread, "bladed": int(gear.bladed)})
        merits.update(gear.effects)
    return merits


def _character(gear: Gear) -> tuple[object, ...]:
    return gear.damage_type, gear.triggers, set(gear.tags), gear.untargetable, gear.turncoat, gear.forced_tactics
