"""What beaten enemies give: experience, gold and loot."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.dice import SeededDice
from game.world.goods import Belongings, Haul
from game.world.party import Party
from game.world.run import Survivor
from game.world.walkers import Prowler


@dataclass(frozen=True)
class Spoils:
    experience_before: int
    experience: int
    haul: Haul


def gather(party: Party, prowler: Prowler, survivors: Sequence[Survivor]) -> Spoils:
    """After a battle, the loot goes into the bag as far as it fits."""
    before = party.run.experience
    gold, loot = _reckon(party, prowler, survivors)
    return Spoils(before, party.run.experience - before, Belongings(party).receive(loot, gold, prowler.cell))


def leave(party: Party, prowler: Prowler, survivors: Sequence[Survivor]) -> None:
    """After a death on the map, the loot lies by the corpse."""
    gold, loot = _reckon(party, prowler, survivors)
    belongings = Belongings(party)
    belongings.receive((), gold)
    belongings.lay_down(loot, prowler.cell)


def _reckon(party: Party, prowler: Prowler, survivors: Sequence[Survivor]) -> tuple[int, list[str]]:
    """Give the experience, and return the gold and loot of all who did not die unseen.

    Experience is given for those too: fights do not come back, so it could never be made up.
    """
    content, run = party.content, party.run
    kinds = [content.fighters[name] for name in content.encounters[prowler.lair.encounter].enemies]
    party.gain(sum(kind.experience for kind in kinds))
    run.figures.felled += len(kinds)
    unseen = {slot for slot, survivor in enumerate(survivors) if survivor.died_unseen}
    found = [kind for slot, kind in enumerate(kinds) if slot not in unseen]
    dice = SeededDice(f"{run.seed} loot {run.floor} {prowler.lair.key}")
    loot = [each.goods for kind in found for each in kind.loot if dice.roll(100) < each.chance]
    return sum(kind.gold for kind in found), loot
