"""Who can set out on the Stair, and what they set out with."""

from collections.abc import Sequence

from game.packs.content import Content
from game.stair.act_map import acts_in_order, draw_map
from game.stair.levels import highest_level, rules_in_force
from game.stair.party import StairParty
from game.stair.state import StairState
from game.world.party import new_hero
from game.world.run import Run


def heroes_on_offer(content: Content) -> list[str]:
    return [name for name, hero in content.stair_heroes.items() if hero.offered and name in content.fighters]


def new_state(content: Content, seed: int, heroes: Sequence[str], level: int) -> StairState:
    """Raises ValueError for a party or a level that the Stair does not have."""
    stair, offered = content.stair, heroes_on_offer(content)
    size = min(stair.party_size, len(offered))
    if not heroes or len(heroes) != size or len(set(heroes) & set(offered)) != size:
        raise ValueError(f"A run takes {size} different heroes from: {', '.join(offered)}.")
    if not 1 <= level <= highest_level(content):
        raise ValueError(f"The Stair's levels are 1 to {highest_level(content)}.")
    recruits = [new_hero(content, name, content.stair_heroes[name].skills) for name in heroes]
    bag = {goods: count for goods, count in stair.bag.items() if count}
    # What the bag has no room for lies in the room, which is the one cell of a floor with no name.
    run = Run(seed=seed, heroes=recruits, floor="", at=(0, 0), gold=stair.gold, bag=bag)
    state = StairState(run=run, level=level, map=draw_map(content, seed, acts_in_order(content)[0]))
    party = StairParty(content, state)
    relics = [relic for name in heroes for relic in content.stair_heroes[name].relics]
    relics += [relic for rule in rules_in_force(content, level).values() for relic in rule.relics]
    for relic in relics:
        party.take_relic(relic)
    party.grow_for_next_room()
    return state
