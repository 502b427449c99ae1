"""What is offered after a fight, by a merchant and at a lantern. Nothing that the party has is offered again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.packs.stair import OfferKind
from game.stair.draws import Draws
from game.stair.party import StairParty
from game.stair.state import Option

_WHEN_SOLD_OUT: dict[OfferKind, int] = {"skill": 1, "common": 1, "rare": 1}


def pool(party: StairParty, kind: str, but: Sequence[Option] = ()) -> dict[Option, int]:
    """The skills, or the relics of one rarity, that could be offered, with their weights."""
    content = party.content
    if kind == "skill":
        found = {
            Option("skill", skill, hero.id): weight
            for hero in party.heroes
            for skill, weight in content.stair_heroes[hero.id].pool.items()
            if weight and skill not in party.spec(hero).skills
        }
    else:
        found = {
            Option("relic", name): 1
            for name, relic in content.relics.items()
            if relic.rarity == kind and name not in party.state.relics
            if any(party.can_hold(hero, name) for hero in party.heroes)
        }
    return {option: weight for option, weight in found.items() if option not in but}


def rewards(party: StairParty, draws: Draws, kinds: Mapping[OfferKind, int]) -> list[Option]:
    offers: list[Option] = []
    for _ in range(party.perks.offers):
        for weights in (kinds, _WHEN_SOLD_OUT):
            if left := {kind: weight for kind, weight in weights.items() if weight and pool(party, kind, offers)}:
                candidates = pool(party, draws.weighted(left), offers)
                # Skills go to different heroes as far as they can, which makes it a choice of whom to build up.
                served = {offer.hero for offer in offers}
                spread = {option: weight for option, weight in candidates.items() if option.hero not in served}
                offers.append(draws.weighted(spread or candidates))
                break
    return offers


def stock(party: StairParty, draws: Draws) -> list[Option]:
    offers: list[Option] = []
    for kind, count in party.content.stair.stock.items():
        for _ in range(count):
            if candidates := pool(party, kind, offers):
                offers.append(draws.weighted(candidates))
    return offers


def priced(party: StairParty, offer: Option) -> Option:
    content = party.content
    full = content.relics[offer.id].price if offer.kind == "relic" else content.stair.skill_price
    price = full * party.perks.prices // 100
    return replace(offer, price=price, open=price <= party.run.gold)


def upgrades(party: StairParty) -> list[Option]:
    """A dual tech is listed once, under the first of its heroes."""
    found: dict[str, Option] = {}
    for hero in party.heroes:
        for skill in party.spec(hero).skills:
            if skill in party.content.upgrades and skill not in party.state.upgraded:
                found.setdefault(skill, Option("upgrade", skill, hero.id))
    return list(found.values())
