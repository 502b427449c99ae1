"""The Stair's harder levels, which the player knows as tiers."""

from game.packs.content import Content
from game.packs.stair import StairLevel


def highest_level(content: Content) -> int:
    return max((rule.level for rule in content.stair_levels.values()), default=1)


def rules_in_force(content: Content, level: int) -> dict[str, StairLevel]:
    """The harder levels up to this one, lowest first."""
    rules = sorted(content.stair_levels.items(), key=lambda pair: (pair[1].level, pair[0]))
    return {name: rule for name, rule in rules if rule.level <= level}
