"""What beaten enemies give: experience, gold and loot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.battle import Battle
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
    faded: bool = False  # Whether any borrowed life or mana went when the battle ended.

    @property
    def has_news(self) -> bool:
        return bool(self.experience or self.faded) or self.pickup != Pickup()


class Opponent(NamedTuple):
    """An enemy who counts towards the reward."""

    id: str
    fell: bool = True  # An objective can win a fight with enemies still standing.
    robbed: bool = False
    died_unseen: bool = False


def fallen_before(survivors: Sequence[Survivor]) -> list[Opponent]:
    """Those who died in an earlier meeting, or on the map."""
    dead = (each for each in survivors if not each.life and not each.dismissed)
    return [Opponent(each.id, True, each.robbed, each.died_unseen) for each in dead]


def opponents_in(battle: Battle) -> list[Opponent]:
    """Waves count. Summons do not, or a summoner would be a gold mine; nor do those who were dismissed."""
    own = (enemy for enemy in battle.state.roster.enemies if enemy.summoner is None)
    return [Opponent(enemy.id, enemy.life == 0, enemy.robbed) for enemy in own]


def collect(party: Party, enemy: MapEnemy, opponents: Sequence[Opponent]) -> Rewards:
    """After a battle, the loot goes into the bag as far as it fits."""
    before = party.run.experience
    gold, loot = _award(party, enemy, opponents)
    return Rewards(before, party.run.experience - before, Inventory(party).receive(loot, gold, enemy.cell))


def drop_at_corpse(party: Party, enemy: MapEnemy, survivors: Sequence[Survivor]) -> None:
    """After a death on the map, the loot lies by the corpse."""
    gold, loot = _award(party, enemy, fallen_before(survivors))
    inventory = Inventory(party)
    inventory.receive((), gold)
    inventory.lay_down(loot, enemy.cell)


def _award(party: Party, enemy: MapEnemy, opponents: Sequence[Opponent]) -> tuple[int, list[str]]:
    """Give the experience, and return the gold and loot of all who did not die unseen.

    Experience is given for those too: fights do not come back, so it could never be made up.
    """
    kinds, run = party.content.fighters, party.run
    party.gain(sum(kinds[each.id].experience for each in opponents))
    run.statistics.felled += sum(each.fell for each in opponents)
    found = [each for each in opponents if not each.died_unseen]
    dice = SeededDice(f"{run.seed} loot {run.floor} {enemy.spawn.key}")
    loot = []
    for opponent in found:
        for place, each in enumerate(kinds[opponent.id].loot):
            stolen = opponent.robbed and place == 0
            if dice.roll(100) < each.chance and not stolen:
                loot.append(each.goods)
    return sum(kinds[each.id].gold for each in found), loot
