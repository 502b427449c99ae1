"""Whether a lesson may recommend an order: its preview has to stand up to those of the other orders."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from game.rules import foresight
from game.rules.battle import Battle
from game.rules.protocol.commands import ChangeRow, Command, Guard, PerformAttack, PerformSkill
from game.rules.resolve.targeting import reachable
from game.rules.state.fighter import Fighter
from game.screens.battle.menu_entries import move_of
from game.screens.battle.previews import as_plain_data
from game.stage.future import ComingBlow, Future

WORTH_AN_ANSWER = 3  # Life saved.


@dataclass(frozen=True)
class Option:
    """An order that would be taken, and what its preview shows."""

    order: Command
    own: ComingBlow
    future: Future

    @property
    def felled(self) -> set[int]:
        return {change.fighter for change in self.own.changes if change.falls}


class Adviser:
    """It holds for one moment of a battle. Previews are dear, so each is worked out when first needed, and once.

    A tick has only so much work `allowed`. Once it is `out_of_time`, answers mean nothing: ask again on the next.
    """

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._party = {each.number for each in battle.state.roster.party}
        self._known: dict[Command, Option | None] = {}
        self.allowed = 0  # In previews times fighters.
        self.begin_tick()

    def begin_tick(self) -> None:
        self.out_of_time = False
        self._work = 0

    def options(self, *commands: Command, foe: int | None = None) -> Iterator[Option]:
        """These orders on every target. With a `foe`, those that are aimed at an enemy are tried on that one alone."""
        battle = self._battle
        for command in commands:
            move = move_of(battle, command)
            targets = [each.number for each in reachable(battle.state, battle.fighters[command.actor], move)]
            if foe is not None and move.hostile:
                targets = [foe]
            for order in map(command.aimed_at, targets) if move.aimed else [command]:
                if order not in self._known:
                    if self._work >= self.allowed:
                        self.out_of_time = True
                        return
                    self._known[order] = self._preview(order)
                if option := self._known[order]:
                    yield option

    def is_sound(self, option: Option, foe: int | None) -> bool:
        """As an answer to `foe`: nobody falls, no plain Attack would kill that foe, and the hero has nothing better."""
        if self._party & option.future.falls.keys():
            return False
        if foe is not None and not (isinstance(option.order, PerformAttack) and foe in option.felled):
            attacks = (PerformAttack(hero.number) for hero in self._battle.state.roster.party if hero.ready)
            if any(foe in attack.felled for attack in self.options(*attacks, foe=foe)):
                return False
        rivals = self.options(*orders_of(self._battle.fighters[option.order.actor]))
        return not any(self._outdoes(rival, option) for rival in rivals)

    def _preview(self, order: Command) -> Option | None:
        if not (seen := foresight.preview(self._battle.state, order)):
            return None
        self._work += len(self._battle.fighters)
        plain = as_plain_data(seen, self._battle)
        blows = {**plain.future.blows, order.actor: plain.order}  # A counter to the order itself is harm too.
        return Option(order, plain.order, replace(plain.future, blows=blows))

    def _outdoes(self, rival: Option, option: Option) -> bool:
        """It saves more life, or as much and kills more."""
        if self._party & rival.future.falls.keys():
            return False
        saved = harm(option.future, self._party) - harm(rival.future, self._party)
        return saved >= WORTH_AN_ANSWER or (saved >= 0 and len(rival.felled) > len(option.felled))


def orders_of(hero: Fighter) -> list[Command]:
    """The plainest first. No lesson spends the player's items."""
    skills = (PerformSkill(hero.number, skill=skill) for skill in hero.skills)
    return [PerformAttack(hero.number), Guard(hero.number), ChangeRow(hero.number), *skills]


def harm(future: Future, party: Collection[int]) -> int:
    """The whole size of the coming blows on the party."""
    return sum(harm_of(blow, party) for blow in future.blows.values())


def harm_of(blow: ComingBlow | None, party: Collection[int]) -> int:
    changes = blow.changes if blow else ()
    return sum(each.overkill - each.life for each in changes if each.fighter in party and each.life < 0)
