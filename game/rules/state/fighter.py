"""A fighter in a battle, as they will stand once everything committed has played."""

from collections.abc import Mapping
from typing import Self

from game.rules.protocol.events import EffectView, Status
from game.rules.spec.conditions import Side
from game.rules.spec.fighters import phase_name
from game.rules.spec.moves import Move
from game.rules.spec.operations import EffectApplication
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Participant
from game.rules.state.active_traits import ActiveEffect, trigger_name
from game.rules.state.gauge import Gauge
from game.rules.state.intent import Intent
from game.rules.state.loadout import equip


class Fighter:
    """Only a transaction changes one. It replaces a field's value and never alters it, so a shallow copy will do."""

    def __init__(
        self,
        ruleset: Ruleset,
        participant: Participant,
        number: int = 0,
        side: Side = "party",
        automatic: bool = False,
        summoner: int | None = None,
    ) -> None:
        spec = self.spec = participant.spec
        self.tuning = ruleset.numbers
        self.id = participant.id
        self.number = number
        self.side = side
        self.automatic = automatic  # They follow their tactics, and take no orders.
        self.is_hero = side == "party" and not automatic
        self.summoner = summoner
        self.row = participant.row or spec.row
        self.sprite = spec.sprite
        self.tactics = spec.tactics

        self.life = spec.life if participant.life is None else min(participant.life, spec.life)
        self.mana = spec.mana if participant.mana is None else min(participant.mana, spec.mana)
        self.wound_line = -(-spec.life * self.tuning.heavy_wound_below // 100)  # The least life with no heavy wound.
        self.barrier = 0
        self.poise = spec.poise
        self.counts: Mapping[str, int] = {}
        self.blood_spilled = 0
        # The part of their mana and life that no item and no mana of their own has paid for. The battle never asks.
        self.borrowed_mana = 0
        self.borrowed_life = 0
        self.paid_for = ""  # Their latest skill, if it took mana and their own was enough.
        self.dismissed = False
        self.standing = self.life > 0  # And not dismissed.
        self.robbed = participant.robbed
        self.has_risen = False  # By their own dying act, which works once.

        self.gauge = Gauge(ruleset.numbers.gauge_size, fill=0, since=0, rate=0, clock=0)
        self.points = 0
        self.cooldowns: Mapping[str, int] = {}
        self.intent: Intent | None = None
        self.winding_up = False
        self.acts_at: int | None = None  # When they will start on their intent, once they have the points for it.
        self.banking = False  # Their tactics have chosen to wait a turn.
        self.prompted_at: tuple[int, ...] = ()  # When, on the gauge clock, they have had a fresh reason to choose.
        self.last_move: tuple[str, Move, str] | None = None  # Its id, itself, and the type of its command.
        # These three key their dice.
        self.commits = 0
        self.turns = 0
        self.idle_turns = 0  # Since their last commit.

        self.guard_ends: int | None = None
        self.guard_barrier = 0  # The part of the barrier that goes when the guard does.
        self.broken = False
        self.struck_by: Mapping[int, int] = {}  # When each of the party last hit them, for chains.
        self.reactions_end: tuple[int, ...] = ()  # When their latest covers and counters will have played.
        self.fired: Mapping[str, int] = {}  # How often each trigger with a limit has.
        # No answer may make a lock. The first three last until their next commit.
        self.stagger_immune = False
        self.delay_immune = False
        self.misdirect_immune = False
        self.cancel_immune = False  # A boss whose last wind-up was cancelled.

        loadout = self._loadout = equip(ruleset, participant)
        self.weapon = loadout.weapon
        self.shield_size = loadout.shield_size
        self.relics = loadout.relics
        self.phase = 0
        carried = [*participant.effects, *self._resume_phases(ruleset, participant.phase)]
        self.set_effects(
            {
                each.effect: ActiveEffect(effect, each.power, each.turns or effect.turns, each.layers)
                for each in carried
                if (effect := ruleset.effects.get(each.effect))
            }
        )

    def _resume_phases(self, ruleset: Ruleset, entered: int) -> list[EffectApplication]:
        """Take up the phases that were entered before a flight. Returns their effects that last a whole battle."""
        lasting = []
        for phase in self.spec.phases[:entered]:
            self.phase += 1
            self.fired = {**self.fired, trigger_name(self.id, phase_name(self.phase)): 1}
            for operation in (each for each in phase.trigger().do if each.whom in (None, "self")):
                self.sprite = operation.sprite or self.sprite
                self.tactics = operation.tactics or self.tactics
            lasting += [each for each in phase.effects if (known := ruleset.effects.get(each.effect)) and known.lasting]
        return lasting

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def after_a_turn(self) -> Self:
        """A copy with the points and cooldowns that their next turn will bring, for choosing an intent."""
        later = self.copy()
        if self.points < self.spec.points:
            later.points += 1
        if self.cooldowns:
            later.cooldowns = self.cooldowns_after_a_turn()
        return later

    def as_fallen(self) -> Self:
        """A copy with no life, and all else that a fall would clear."""
        fallen = self.copy()
        fallen.life, fallen.standing = 0, False
        return fallen

    def learn(self, skill: str) -> None:
        self._loadout = self._loadout.with_skill(skill)
        self.set_effects(self.effects)

    def cooldowns_after_a_turn(self) -> Mapping[str, int]:
        return {skill: turns - 1 for skill, turns in self.cooldowns.items() if turns > 1}

    def set_effects(self, effects: Mapping[str, ActiveEffect]) -> None:
        """Replace their effects, and all that follows from them."""
        form = self._loadout.under(effects)
        self.effects = effects
        self.traits = form.traits
        self.stats = form.stats
        self.follows_tactics = self.automatic or form.traits.forced_tactics is not None
        self.stunned = form.stunned
        self.pace = form.pace
        self._accuracy = form.accuracy

    @property
    def will_be_dead(self) -> bool:
        return self.life == 0

    @property
    def heavily_wounded(self) -> bool:
        return self.life < self.wound_line

    @property
    def ready(self) -> bool:
        """Whether they could be given an order now. The dead and the stunned have no points."""
        return self.points > 0 and self.intent is None and not self.follows_tactics

    @property
    def skills(self) -> list[str]:
        return list(dict.fromkeys(self.traits.skills))

    def gauge_rate(self) -> int:
        return self.pace if self.standing and not self.winding_up else 0

    def can_react(self, clock: int) -> bool:
        if self.stunned or self.broken or self.winding_up:
            return False
        return sum(ends > clock for ends in self.reactions_end) < self.tuning.most_reactions

    def takes(self, damage_type: str) -> int:
        """The percentage of this type's damage that they take. Under 0, it heals them."""
        return self.traits.takes.get(damage_type, 100)

    def accuracy(self) -> int:
        return self._accuracy - self.tuning.heavy_wound_penalty if self.life < self.wound_line else self._accuracy

    def status(self) -> Status:
        sprite, hidden, effects = self.sprite, False, []
        for name, active in self.effects.items():
            effect = active.effect
            sprite = effect.sprite or sprite
            hidden = hidden or effect.hides
            if not effect.quiet:
                effects.append(EffectView(name, 0 if effect.lasting else active.turns, active.layers, active.power))
        return Status(
            sprite=sprite,
            barrier=self.barrier,
            poise=self.poise,
            broken=self.broken,
            guarding=self.guard_ends is not None,
            wounded=self.heavily_wounded,
            effects=tuple(effects),
            row=self.row,
            hidden=hidden,
            counts=dict(self.counts),
        )

    def carried_effects(self) -> tuple[EffectApplication, ...]:
        """Their effects in the form that goes out to the map, and into the next battle."""
        return tuple(
            EffectApplication(effect=name, power=active.power, turns=active.turns, layers=active.layers)
            for name, active in self.effects.items()
            if not (active.effect.lasting or active.effect.quiet)
        )
