"""What a reasonable player does between fights. It is the same whoever gives the orders in battle."""

from collections.abc import Sequence
from itertools import islice

from game.packs.skill_trees import learning_order
from game.rules.spec.moves import Move
from game.world import moves_on_map, step_effects
from game.world.inventory import Inventory
from game.world.party import Party
from game.world.run import Hero

SPELL_BELOW = 0.6  # The share of life under which a hero is healed with a skill,
ITEM_BELOW = 0.45  # and with an item.
MANA_KEPT = 0.4  # The share of a healer's mana that is kept for the next fight.
STOCK = {"heal": 4, "revive": 2, "mana": 2, "cure": 1}  # How many items of each use to leave a merchant with.


def mana_share(party: Party) -> float:
    full = sum(party.spec(hero).mana for hero in party.heroes)
    return sum(hero.mana for hero in party.heroes) / full if full else 1


def learn_skills(party: Party) -> None:
    for hero in party.heroes:
        for skill in islice(learning_order(party.content, hero.id, party.spec(hero).skills), party.points(hero)):
            party.learn(hero, skill)


def wear_gear(party: Party) -> None:
    """Put on whatever the game would offer, the dearest first."""
    inventory, gear = Inventory(party), party.content.gear
    for hero in party.heroes:
        for goods in sorted(gear.keys() & party.run.bag.keys(), key=lambda name: (-gear[name].price, name)):
            if inventory.is_worth_offering(hero, goods):
                inventory.equip(hero, gear[goods].slot, goods)


def cure(party: Party) -> None:
    """End the effects that would go on hurting at every step, with the cheapest thing that does."""
    for hero in party.heroes:
        for name, item in _items(party, "cure"):
            if step_effects.festers(party.content, hero) and any(each.effect in item.cures for each in hero.effects):
                moves_on_map.use_item(party, name, hero)


def heal(party: Party) -> None:
    """See to those who are badly hurt, the worst first. Lighter wounds are not worth the mana or the item."""
    for hero in sorted(party.heroes, key=lambda hero: _life_share(party, hero)):
        while share := _life_share(party, hero):
            healed = share < SPELL_BELOW and _heal_with_skill(party, hero)
            if not healed and share < ITEM_BELOW:
                healed = any(moves_on_map.use_item(party, name, hero) for name, _ in _items(party, "heal"))
            if not healed or _life_share(party, hero) <= share:
                break


def trade(party: Party, stock: Sequence[str]) -> None:
    """Sell spare gear. Then buy half the usual items, the gear that is on offer, and the other half."""
    inventory, gear = Inventory(party), party.content.gear
    _sell_spare_gear(party)
    _stock_up(party, stock, {use: count // 2 for use, count in STOCK.items()})
    for goods in sorted((name for name in stock if name in gear), key=lambda name: gear[name].slot != "weapon"):
        for hero in party.heroes:
            if inventory.is_worth_offering(hero, goods) and inventory.buy(goods, hero):
                wear_gear(party)
                _sell_spare_gear(party)
    _stock_up(party, stock, STOCK)


def _life_share(party: Party, hero: Hero) -> float:
    return hero.life / party.spec(hero).life


def _heal_with_skill(party: Party, hero: Hero) -> bool:
    skills = party.content.skills
    for caster in party.heroes:
        spec = party.spec(caster)
        for name in sorted(spec.skills, key=lambda name: skills[name].mana):
            affordable = caster.mana - skills[name].mana >= spec.mana * MANA_KEPT
            if skills[name].kind == "heal" and affordable and moves_on_map.cast(party, caster, name, hero):
                return True
    return False


def _use_of(item: Move) -> str:
    if item.kind in ("heal", "revive"):
        return item.kind
    if item.restores:
        return "mana"
    return "cure" if item.cures else "other"


def _items(party: Party, use: str) -> list[tuple[str, Move]]:
    """Those of one use in the bag, the cheapest first."""
    items = party.content.items
    held = [name for name in party.run.bag if name in items and _use_of(items[name]) == use]
    return [(name, items[name]) for name in sorted(held, key=lambda name: items[name].price)]


def _sell_spare_gear(party: Party) -> None:
    for goods in [name for name in party.run.bag if name in party.content.gear]:
        while goods in party.run.bag:
            Inventory(party).sell(goods)


def _stock_up(party: Party, stock: Sequence[str], wanted: dict[str, int]) -> None:
    inventory, items = Inventory(party), party.content.items
    for use, count in wanted.items():
        goods = next((name for name in stock if name in items and _use_of(items[name]) == use), None)
        held = sum(party.run.bag[name] for name, _ in _items(party, use))
        for _ in range(count - held):
            if goods and inventory.has_room(goods):
                inventory.buy(goods)
