"""The numbers of the rules. They have no defaults here: content/rules.toml gives every one."""

from dataclasses import dataclass
from typing import Annotated

from game.rules.spec.bounds import Amount, Chance, EffectId, GearId, Percent, Positive, Ticks, Within


@dataclass(frozen=True, kw_only=True)
class Verb:
    below: Annotated[int, Within(1, 101)]
    """The verb is used while the share of maximum life taken, in percent, is under this."""
    line: str
    """The line to tell, a key under `crawl` in the text."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Tuning:
    gauge_size: Annotated[int, Within(1, 10_000_000)]
    """How much a gauge holds."""
    gauge_rate: Positive
    """How much every gauge gains each tick."""
    gauge_rate_per_agility: Amount
    """How much more it gains for each point of agility."""
    opening_least: Chance
    """The least that a gauge holds as a battle opens, in percent."""
    opening_most: Chance
    """The most that a gauge holds as a battle opens, in percent."""
    reaction_ticks: Ticks
    """How long the party's bots take to give an order."""
    strike_gap: Annotated[int, Within(1, 60)]
    """Ticks between the strikes of different actions on one fighter."""
    queue_slack: Ticks
    """How far an action may fall behind on the queue before the gauge clock holds for it."""
    foresight_ticks: Ticks
    """How far ahead foresight looks for an intent whose gauge has all but stopped."""
    most_summons: Annotated[int, Within(1, 63)]
    """How many of one fighter's summons can stand at once."""
    most_reactions: Annotated[int, Within(1, 64)]
    """How many covers and counters one fighter can have waiting to play, so that a crowd builds no backlog."""
    accuracy: Amount
    """The chance to hit before agility, bonuses and evasion."""
    accuracy_per_agility: Amount
    """Accuracy gained for each point of agility."""
    heavy_wound_below: Chance
    """A fighter under this percentage of life has a heavy wound."""
    heavy_wound_penalty: Amount
    """Accuracy lost to a heavy wound."""
    critical_percent: Percent
    """Damage of a critical hit."""
    guard_percent: Percent
    """Damage taken while guarding."""
    back_row_percent: Percent
    """Melee damage dealt from the back row, and taken in it."""
    broken_percent: Percent
    """Damage taken while broken."""
    chain_ticks: Ticks
    """How long a hero's hit leaves its target open to a chain. Held ticks do not count."""
    chain_percent: Percent
    """Extra damage for each other hero in the chain."""
    chain_wear_percent: Percent
    """Extra wear on poise for each other hero in the chain."""
    weakness_wear_percent: Percent
    """Wear on poise from a hit that the target is weak to."""
    wound_chance: Chance
    """The chance that a bladed weapon opens a wound without a critical."""
    wound_effect: EffectId
    """The effect that a wound is."""
    bare_hands: GearId
    """The weapon of a fighter who has none."""
    flee_chance: Chance
    """The chance to flee from enemies as fast as oneself."""
    flee_per_agility: Amount
    """Chance gained for each point of agility over the fastest living enemy."""
    flee_least: Chance
    """The lowest chance to flee."""
    flee_most: Chance
    """The highest chance to flee."""
    bag_slots: Annotated[int, Within(1, 64)]
    """How many stacks the party's bag holds."""
    verbs: Annotated[tuple[Verb, ...], Within(1, 16)]
    """The crawl's verbs for a hit, mildest first."""
