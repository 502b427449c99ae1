"""A fighter in a battle, as they will stand once everything committed has played."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.rules.gauge import Gauge
from game.rules.protocol.events import EffectView, Side, Status
from game.rules.spec import Ruleset
from game.rules.spec.effects import Effect, EffectApplication, Stat
from game.rules.spec.setup import Participant

if TYPE_CHECKING:
    from game.rules.windup import Windup


@dataclass(slots=True)
class Bearing:
    """An effect on its bearer."""

    effect: Effect
    power: int
    turns: int
    layers: int


class Fighter:
    """Every field is foretold, but for `landed_life` and `landed_mana`, which are what the screen shows."""

    def __init__(self, ruleset: Ruleset, entrant: Participant, slot: int = 0, side: Side = "party") -> None:
        kind = self.kind = entrant.kind
        self.numbers = ruleset.numbers
        self.id = entrant.id
        self.slot = slot
        self.side = side
        self.sprite = kind.sprite

        self.life = self.landed_life = kind.life if entrant.life is None else min(entrant.life, kind.life)
        self.mana = self.landed_mana = kind.mana if entrant.mana is None else min(entrant.mana, kind.mana)
        self.barrier = 0
        self.poise = kind.poise
        self.blood_spilled = 0

        self.gauge = Gauge(ruleset.numbers.gauge_size)
        # Any faster, and turns would come more often than their effects can land.
        self._fastest = ruleset.numbers.gauge_size // (2 * ruleset.numbers.strike_gap)
        self.points = 0
        self.orders = 0  # Orders whose last step has yet to end. The gauge waits for them.
        self.reactions = 0  # Covers and counters of theirs that are still on the queue.
        self.cooldowns: dict[str, int] = {}
        self.windup: Windup | None = None

        self.guard_ends: int | None = None
        self.guard_barrier = 0  # The part of the barrier that goes when the guard does.
        self.broken = False
        self.stunned = False
        self.steadied = False  # Stunned or broken since their last command, so neither takes hold.
        self.wary = False  # A boss whose last wind-up was cancelled.
        self.phase = entrant.phase
        self.struck_by: dict[int, int] = {}  # When each hero last hit them, on the gauge clock.

        # A replay's snapshot may name things that have left the book. It then plays differently, which verify reports.
        self.skills = [skill for skill in kind.skills if skill in ruleset.skills]
        self.effects: dict[str, Bearing] = {}
        for dose in entrant.effects:
            if effect := ruleset.effects.get(dose.effect):
                self.effects[dose.effect] = Bearing(effect, dose.power, dose.turns or effect.turns, dose.layers)
                self.stunned |= effect.stuns
        # A phase that began in an earlier battle does not begin again, but its look and its lasting effects stay.
        for phase in kind.phases[: self.phase]:
            self.sprite = phase.sprite or self.sprite
            for applied in phase.effects:
                effect = ruleset.effects.get(applied.effect)
                if effect and effect.lasting and applied.effect not in kind.immune:
                    self.effects[applied.effect] = Bearing(effect, applied.power, effect.turns, applied.layers)
        self.weapon = ruleset.gear.get(kind.weapon or "") or ruleset.gear[ruleset.numbers.bare_hands]
        worn = [
            self.weapon,
            *(ruleset.gear[name] for name in (kind.shield, kind.armour) if name and name in ruleset.gear),
        ]
        self.shield_size = sum(gear.barrier for gear in worn)
        self._equipped: dict[Stat, int] = {
            "strength": kind.strength,
            "defence": kind.defence,
            "agility": kind.agility,
            "magic": kind.magic,
            "accuracy": kind.accuracy,
            "evasion": kind.evasion,
            "critical": kind.critical,
            "damage": 0,
            "warding": 0,
        }
        for gear in worn:
            for stat, bonus in gear.stats.items():
                self._equipped[stat] += bonus

    @property
    def will_be_dead(self) -> bool:
        return self.life == 0

    @property
    def heavily_wounded(self) -> bool:
        return self.life * 100 < self.kind.life * self.numbers.heavy_wound_below

    @property
    def winding_up(self) -> bool:
        return self.windup is not None and self.windup.stopped is None

    @property
    def ready(self) -> bool:
        """Whether they could give an order now. The dead and the stunned have no points."""
        return self.points > 0 and self.windup is None

    def stance(self, stance: Literal["cover", "counter"]) -> int:
        """Their chance to react in this way just now."""
        if not self.effects or self.stunned or self.broken or self.winding_up:  # The dead have no effects.
            return 0
        if self.reactions >= self.numbers.most_reactions:
            return 0
        return max(int(getattr(bearing.effect, stance)) for bearing in self.effects.values())

    def stat(self, stat: Stat) -> int:
        total = self._equipped[stat]
        for bearing in self.effects.values():
            effect = bearing.effect
            if stat in effect.flat:
                total += effect.flat[stat]
            if stat in effect.per_power:
                total += effect.per_power[stat] * bearing.power
            if stat in effect.per_layer:
                total += effect.per_layer[stat] * bearing.layers
        return total if total > 0 else 0

    def multiplied(self, amount: int, what: Literal["deals", "takes", "gauge", "barrier"]) -> int:
        for bearing in self.effects.values():
            if what in bearing.effect.percent:
                amount = amount * bearing.effect.percent[what] // 100
        return amount

    def accuracy(self) -> int:
        numbers = self.numbers
        accuracy = numbers.accuracy + numbers.accuracy_per_agility * self.stat("agility") + self.stat("accuracy")
        return accuracy - numbers.heavy_wound_penalty if self.heavily_wounded else accuracy

    def pace(self) -> int:
        """What their gauge gains each tick while it runs. Never 0, or a slow would outlast the battle."""
        rate = self.numbers.gauge_rate + self.numbers.gauge_rate_per_agility * self.stat("agility")
        return min(self.multiplied(rate, "gauge"), self._fastest) or 1

    def status(self) -> Status:
        effects = tuple(
            EffectView(name, 0 if bearing.effect.lasting else bearing.turns, bearing.layers, bearing.power)
            for name, bearing in self.effects.items()
        )
        guarding = self.guard_ends is not None
        return Status(self.sprite, self.barrier, self.poise, self.broken, guarding, self.heavily_wounded, effects)

    def carried_effects(self) -> tuple[EffectApplication, ...]:
        """Their effects in the form that goes out to the map, and into the next battle."""
        return tuple(
            EffectApplication(effect=name, power=bearing.power, turns=bearing.turns, layers=bearing.layers)
            for name, bearing in self.effects.items()
            if not bearing.effect.lasting
        )
