"""The party's things: carried, worn, traded or left lying. Nothing here ever destroys one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.rules.spec.moves import Gear, GearSlot
from game.rules.state.bag import Bag
from game.world.gear_comparison import Verdict, compare
from game.world.grid import Cell
from game.world.party import Party
from game.world.run import Hero, Pile
from game.world.save_format import MOST_COUNT, MOST_OF_ONE_THING


@dataclass(frozen=True)
class Pickup:
    gold: int = 0
    taken: tuple[str, ...] = ()
    left: tuple[str, ...] = ()  # On the floor, for want of room.


class Inventory:
    def __init__(self, party: Party) -> None:
        self.content, self.run = party.content, party.run

    @property
    def bag(self) -> Bag:
        """A copy, to ask questions of."""
        return Bag(self.content, self.run.bag)

    def has_room(self, goods: str) -> bool:
        return self.run.bag.get(goods, 0) < MOST_OF_ONE_THING and self.bag.has_room(goods)

    def receive(self, goods: Iterable[str], gold: int = 0, at: Cell | None = None) -> Pickup:
        """Put things in the bag, and what does not fit on the floor: at the party's feet unless told where."""
        taken: list[str] = []
        left: list[str] = []
        for each in goods:
            if self.has_room(each):
                self.run.bag = self.run.bag | {each: self.run.bag.get(each, 0) + 1}
                taken.append(each)
            else:
                left.append(each)
        self._earn(gold)
        self.run.statistics.gold += gold
        self.lay_down(left, at)
        return Pickup(gold, tuple(taken), tuple(left))

    def pile_at(self, cell: Cell | None) -> Pile | None:
        return next((pile for pile in self.run.floor_state.piles if pile.at == cell), None)

    def lay_down(self, goods: Iterable[str], at: Cell | None = None) -> None:
        at = at or self.run.at
        assert at, "the party stands on a floor"
        for each in goods:
            piles = (pile for pile in self.run.floor_state.piles if pile.at == at)
            pile = next((pile for pile in piles if pile.goods.get(each, 0) < MOST_OF_ONE_THING), None)
            if pile is None:
                self.run.floor_state.piles.append(pile := Pile(at=at, goods={}))
            pile.goods[each] = pile.goods.get(each, 0) + 1

    def pick_up(self, pile: Pile) -> Pickup:
        self.run.floor_state.piles.remove(pile)
        return self.receive([each for each, count in pile.goods.items() for _ in range(count)], at=pile.at)

    def take_out(self, goods: str) -> None:
        bag = self.bag
        bag.take(goods)
        self.run.bag = bag.counts

    def drop(self, goods: str) -> None:
        self.take_out(goods)
        self.lay_down([goods])

    def fits(self, hero: Hero, goods: str) -> bool:
        gear = self.content.gear.get(goods)
        return gear is not None and (not gear.roles or self.content.fighters[hero.id].role in gear.roles)

    def wearing(self, hero: Hero, slot: GearSlot, gear: str | None) -> Hero:
        """A copy of the hero with one slot changed, to compare."""
        dressed = replace(hero)
        setattr(dressed, slot, gear)
        return dressed

    def verdict(self, hero: Hero, goods: str) -> Verdict:
        """How it compares with what the hero wears in its place."""
        if not self.fits(hero, goods):
            return "no_gain"
        offered = self.content.gear[goods]
        bare = (
            self.content.gear[self.content.numbers.bare_hands] if offered.slot == "weapon" else Gear(slot=offered.slot)
        )
        return compare(self.content.gear.get(getattr(hero, offered.slot), bare), offered)

    def is_worth_offering(self, hero: Hero, goods: str) -> bool:
        """Whether it is better, or else a trade for an empty slot or a cheaper piece."""
        verdict = self.verdict(hero, goods)
        if verdict != "trade":
            return verdict == "better"
        worn = getattr(hero, self.content.gear[goods].slot)
        return worn is None or self.price(goods) > self.price(worn)

    def equip(self, hero: Hero, slot: GearSlot, gear: str | None) -> Pickup:
        """Wear something from the bag, or with None take off what is worn."""
        if gear:
            self.take_out(gear)
        return self._swap(hero, slot, gear)

    def price(self, goods: str) -> int:
        return (self.content.items.get(goods) or self.content.gear[goods]).price

    def offer(self, goods: str) -> int:
        """What a merchant pays for it."""
        return self.price(goods) * self.content.campaign.sell_percent // 100

    def buy(self, goods: str, wearer: Hero | None = None) -> Pickup | None:
        """Pay for a thing, and bag it or put it straight on. None if the gold is short."""
        if self.run.gold < self.price(goods):
            return None
        self.run.gold -= self.price(goods)
        return self._swap(wearer, self.content.gear[goods].slot, goods) if wearer else self.receive([goods])

    def sell(self, goods: str) -> None:
        self.take_out(goods)
        self._earn(self.offer(goods))

    def _earn(self, gold: int) -> None:
        self.run.gold = min(self.run.gold + gold, MOST_COUNT)

    def _swap(self, hero: Hero, slot: GearSlot, gear: str | None) -> Pickup:
        worn = getattr(hero, slot)
        setattr(hero, slot, gear)
        return self.receive([worn] if worn else [])
