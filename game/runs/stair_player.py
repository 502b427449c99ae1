"""A plain, sensible player of everything between fights. It knows no id, so it plays any pack's Stair."""

from game.packs.stair import Result
from game.runs import upkeep
from game.stair.act_map import Room
from game.stair.climb import Climb
from game.stair.draws import Draws
from game.stair.state import Option

HURT = 0.65  # Under this share of the party's life, it shuns elites and rests at lanterns.
HEALING_KEPT = 3


def pick(climb: Climb, prefer: str | None = None) -> Option:
    """Among offers it picks by dice, so that a report on what was taken is not a report on its taste.

    `prefer` is a tag: skills and relics that have it come first.
    """
    state = climb.state
    options = [option for option in climb.options() if option.open]
    shuffled = Draws(state.run.seed, "bot", state.map.act, len(state.path), state.phase).shuffled(options)
    return max(shuffled, key=lambda option: _worth(climb, option, prefer))


def dress(climb: Climb) -> None:
    """Put on any gear in the bag that is better than what is worn, and at a merchant's sell the rest."""
    inventory, gear = climb.inventory, climb.content.gear
    upkeep.wear_gear(climb.party)
    if climb.state.phase == "merchant":
        for goods in [name for name, count in climb.state.run.bag.items() if name in gear for _ in range(count)]:
            inventory.sell(goods)


def _worth(climb: Climb, option: Option, prefer: str | None) -> float:
    content, state = climb.content, climb.state
    match option.kind:
        case "room":
            return _way_up(climb, len(state.path), option.room)
        case "skill" | "upgrade":
            return 2 + (prefer in content.skills[option.id].tags)
        case "relic":
            return 2 + (prefer in content.relics[option.id].tags)
        case "goods" if option.id in content.items:
            kind = content.items[option.id].kind
            held = sum(
                n for name, n in state.run.bag.items() if name in content.items and content.items[name].kind == kind
            )
            return 2.7 if held < {"heal": HEALING_KEPT, "revive": 1}.get(kind, 0) else -1
        case "goods":
            wanted = any(climb.inventory.is_worth_offering(hero, option.id) for hero in climb.party.heroes)
            return 2.5 if wanted else -1
        case "rest":
            return 9 if climb.party.life_share < HURT else 1
        case "answer":
            choice = content.stair_events[climb.event].choices[option.id]
            hoped, feared = _gain(climb, choice.result), _gain(climb, choice.failure)
            return (hoped * choice.chance + feared * (100 - choice.chance)) / 100 - choice.price
    return 0


def _way_up(climb: Climb, row: int, index: int) -> float:
    """Rooms further up count for less, since the party will stand differently by then."""
    best: list[float] = []
    for rooms in reversed(climb.state.map.rows[row:]):
        best = [_appeal(climb, room) + max((best[way] for way in room.exits), default=0) / 2 for room in rooms]
    return best[index]


def _appeal(climb: Climb, room: Room) -> float:
    hurt = climb.party.life_share < HURT
    match room.kind:
        case "elite":
            return -3 if hurt else 2
        case "easy" | "ordinary":
            return 0 if hurt else 1.5
        case "lantern":
            return 4 if hurt else 1.5
        case "merchant":
            return min(3, climb.state.run.gold / 60)
    return 1


def _gain(climb: Climb, result: Result) -> float:
    """Roughly, in gold."""
    share = climb.party.life_share
    life = min(result.life, 100 - share * 100) * (3 if share < HURT else 1.5)
    relics = bool(result.relic) + bool(result.random_relic) - bool(result.loses_relic)
    goods = sum(climb.inventory.price(name) * count for name, count in result.goods.items())
    fight = (-100 if share < HURT else 60) if result.fight else 0
    return (
        result.gold + life + result.mana / 2 + goods + fight + 100 * relics + 80 * (result.rewinds + bool(result.offer))
    )
