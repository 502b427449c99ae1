"""The rooms in which something happens, and the party chooses what to do about it."""

from game.packs.stair import EventChoice, Needs, Result, StairEvent
from game.stair import offers
from game.stair.draws import Draws
from game.stair.party import StairParty
from game.stair.state import Option, Spoils
from game.world.inventory import Inventory


def is_met(party: StairParty, needs: Needs) -> bool:
    life = party.life_share * 100
    return (
        (needs.hero is None or any(hero.id == needs.hero for hero in party.heroes))
        and (needs.relic is None or needs.relic in party.state.relics)
        and party.run.gold >= needs.gold
        and (needs.life_below is None or life < needs.life_below)
        and (needs.life_above is None or life > needs.life_above)
    )


def possible(party: StairParty) -> dict[str, int]:
    return {
        name: event.weight
        for name, event in party.content.stair_events.items()
        if event.weight and event.acts.get(party.state.map.act, not any(event.acts.values()))
        if is_met(party, event.needs)
    }


def answers(party: StairParty, event: StairEvent) -> list[Option]:
    found = []
    for name, choice in event.choices.items():
        can = is_met(party, choice.needs) and party.run.gold >= choice.price
        found.append(Option("answer", name, price=choice.price, open=can and not _sells_nothing(party, choice)))
    return found


def _sells_nothing(party: StairParty, choice: EventChoice) -> bool:
    """Nobody should pay for an upgrade or a relic when there is none left to have."""
    result = choice.result
    if not choice.price:
        return False
    if result.offer == "upgrade":
        return not offers.upgrades(party)
    return result.relic in party.state.relics or bool(
        result.random_relic and not offers.pool(party, result.random_relic)
    )


def apply(party: StairParty, result: Result, draws: Draws) -> Spoils:
    """All but its `offer` or `fight`, which wait until the player has read what happened."""
    state, run = party.state, party.run
    party.recover(result.life, result.mana)
    state.rewinds_spent -= max(result.rewinds, -party.rewinds)
    if result.loses_relic in state.relics:
        state.relics.remove(result.loses_relic)
    relics = [result.relic] if result.relic else []
    if result.random_relic and (candidates := offers.pool(party, result.random_relic)):
        relics.append(draws.weighted(candidates).id)
    gold = max(result.gold, -run.gold)
    run.gold += min(gold, 0)
    goods = tuple(name for name, count in result.goods.items() for _ in range(count))
    Inventory(party).receive(goods, max(gold, 0))
    return Spoils(gold=gold, goods=goods, relics=tuple(name for name in relics if party.take_relic(name)))
