"""What beaten enemies give: experience, gold and loot."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.world.dice import SeededDice
from game.world.inventory import Inventory, Pickup
from game.world.party import Party
from game.world.run import Survivor
from game.world.walkers import MapEnemy


@dataclass(frozen=True)
class Rewards:
    experience_before: int
    experience: int
    pickup: Pickup


def collect(party: Party, enemy: MapEnemy, survivors: Sequence[Survivor]) -> Rewards:
    """After a battle, the loot goes into the bag as far as it fits."""
    before = party.run.experience
    gold, loot = _award(party, enemy, survivors)
    return Rewards(before, party.run.experience - before, Inventory(party).receive(loot, gold, enemy.cell))


def drop_at_corpse(party: Party, enemy: MapEnemy, survivors: Sequence[Survivor]) -> None:
    """After a death on the map, the loot lies by the corpse."""
    gold, loot = _award(party, enemy, survivors)
    inventory = Inventory(party)
    inventory.receive((), gold)
    inventory.lay_down(loot, enemy.cell)


def _award(party: Party, enemy: MapEnemy, survivors: Sequence[Survivor]) -> tuple[int, list[str]]:
    """Give the experience, and return the gold and loot of all who did not die unseen.

    Experience is given for those too: fights do not come back, so it could never be made up.
    """
    content, run = party.content, party.run
    kinds = [content.fighters[name] for name in content.encounters[enemy.spawn.encounter].enemies]
    party.gain(sum(kind.experience for kind in kinds))
    run.statistics.felled += len(kinds)
    unseen = {slot for slot, survivor in enumerate(survivors) if survivor.died_unseen}
    found = [kind for slot, kind in enumerate(kinds) if slot not in unseen]
    dice = SeededDice(f"{run.seed} loot {run.floor} {enemy.spawn.key}")
    loot = [each.goods for kind in found for each in kind.loot if dice.roll(100) < each.chance]
    return sum(kind.gold for kind in found), loot
