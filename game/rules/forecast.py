"""What a move would do, worked out before any die is thrown: for the target picker, tactics and threats."""

from dataclasses import dataclass

from game.rules import damage
from game.rules.fighter import Fighter
from game.rules.spec.moves import Move


@dataclass(frozen=True)
class Forecast:
    """`least` and `most` are damage before any barrier if every hit lands and none is critical, or life given."""

    chance: int = 100
    least: int = 0
    most: int = 0
    takes: int = 100  # Over 100 is a weakness.
    links: int = 0
    cancels: bool = False
    breaks: bool = False


def forecast(user: Fighter, target: Fighter, move: Move, clock: int) -> Forecast:
    if move.kind == "heal":
        bonus = damage.magic_bonus(user, move)
        return Forecast(least=(move.least + bonus) * move.hits, most=(move.most + bonus) * move.hits)
    if move.kind == "revive":
        life = max(1, target.kind.life * min(move.power, 100) // 100)
        return Forecast(least=life, most=life)
    if not move.hurts:
        return Forecast()

    lowest, sides = damage.base_range(user, move)
    links = damage.chain_links(user, target, clock)
    return Forecast(
        chance=damage.chance_to_hit(user, target, move),
        least=damage.damage(user, target, move, lowest, False, links, _unnoted) * move.hits,
        most=damage.damage(user, target, move, lowest + sides - 1, False, links, _unnoted) * move.hits,
        takes=target.kind.takes.get(damage.damage_type(user, move), 100),
        links=links,
        cancels=damage.will_cancel(target, move),
        breaks=not target.steadied and 0 < target.poise <= damage.wear(user, target, move, links) * move.hits,
    )


def _unnoted(key: str, about: Fighter, *values: int, thing: str = "") -> None:
    """A forecast shows no working."""
