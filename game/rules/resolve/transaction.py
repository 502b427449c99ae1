"""The only writer of a battle's state. One transaction is one order or one alarm, with all that follows from it.

Its methods hold no rules beyond keeping values in range: the rest of `resolve/` decides, and calls these. Whatever can
be seen to happen to a fighter also posts an entry, which will land on a strike.
"""

from bisect import insort
from typing import Literal

from game.rules.protocol.events import Mark, Outcome, Stoppage
from game.rules.queue.action import Action, Numbers
from game.rules.queue.ledger import Entry
from game.rules.resolve.journal import IntentEnd, Journal
from game.rules.spec.bounds import MOST_AMOUNT, MOST_SIZE
from game.rules.spec.conditions import Row
from game.rules.spec.moves import Item, Move, Skill
from game.rules.spec.triggers import FOR_EVERYBODY, Trigger
from game.rules.state import alarm
from game.rules.state.active_traits import ActiveEffect
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter
from game.rules.state.gauge import Gauge
from game.rules.state.intent import Intent

Immunity = Literal["stagger_immune", "delay_immune", "misdirect_immune", "cancel_immune"]


class Transaction(Journal):
    __slots__ = ()

    # The action

    def begin_action(
        self,
        actor: int,
        performers: Numbers,
        targets: Numbers,
        move: str,
        command: str | None = None,
        rule: str | None = None,
    ) -> Action:
        action = self.action = Action(
            self.state.actions, actor, performers, targets, move, command, rule, [], self.posted
        )
        self.state.actions += 1
        return action

    def post(
        self,
        target: Fighter,
        kind: str,
        life: int = 0,
        amount: int = 0,
        thing: str = "",
        marks: tuple[Mark, ...] = (),
    ) -> Entry:
        status = target.status() if self.watched else None
        entry = Entry(target.number, kind, self.source, self.cause_id, life, amount, thing, marks, target.life, status)
        self.entries.append(entry)
        self.posted.append(entry)
        self.state.size += 1 + len(target.effects)  # Its status lists them all.
        return entry

    def grow(self, size: int) -> None:
        self.state.size += size

    def afford(self, work: int) -> bool:
        """Count what a trigger is about to do, even if it leaves no entry. False once the battle is past its limit."""
        self.state.size += work
        return self.state.size <= MOST_SIZE

    def give_verdict(self, outcome: Outcome | None) -> None:
        """End the battle without a fall, once this transaction closes. The first verdict stands."""
        self.verdict = self.verdict or outcome
        self.disturbed = True

    def decide(self, outcome: Outcome) -> None:
        self.state.outcome = outcome
        self.state.alarms.clear()
        for fighter in self.state.roster.fighters:
            fighter.gauge = fighter.gauge.stopped(self.state.clock)
            self.touched[fighter.number] = fighter

    # The roster

    def join(self, fighter: Fighter) -> None:
        self.state.roster.add(fighter)
        self.joined += (fighter.copy() if self.watched else fighter,)
        self.disturbed = True
        self._traits_changed(fighter)

    def dismiss(self, target: Fighter) -> Entry:
        target.dismissed = True
        self.state.roster.remove(target)
        self._clear(target)
        return self.post(target, "dismissed")

    def move_to_row(self, target: Fighter, row: Row) -> None:
        target.row = row
        self.disturbed = True
        self.post(target, "row", thing=row)

    def change_sprite(self, target: Fighter, sprite: str) -> None:
        target.sprite = sprite
        self.post(target, "status")

    def change_tactics(self, target: Fighter, tactics: str) -> None:
        target.tactics = tactics

    def teach(self, target: Fighter, skill: str) -> None:
        target.learn(skill)
        self.post(target, "learned", thing=skill)

    def note_move(self, performer: Fighter, name: str, move: Move, command: str) -> None:
        performer.last_move = (name, move, command)

    def enter_phase(self, target: Fighter, sprite: str | None) -> None:
        target.phase += 1
        target.sprite = sprite or target.sprite
        self.post(target, "phase", amount=target.phase, thing=target.id)

    # Life and its defences

    def hurt(
        self, target: Fighter, damage: int, kind: str, thing: str, absorbed: int = 0, marks: tuple[Mark, ...] = ()
    ) -> Entry:
        exposed = target.life - self.state.least_life if target.side == "party" else target.life
        taken = damage if damage <= exposed else max(0, exposed)
        target.life -= taken
        if target.borrowed_life:
            target.borrowed_life = max(0, target.borrowed_life - taken)
        if target.life == 0:
            self._clear(target)
        elif target.life < target.wound_line <= target.life + taken:
            marks += ("wounded",)
        entry = self.post(target, kind, -taken, absorbed, thing, marks)
        if taken and target.life == 0:
            entry.overkill = min(damage - taken, MOST_AMOUNT)
        return entry

    def _clear(self, target: Fighter) -> None:
        """Nothing outlasts a fall."""
        target.standing = False
        target.set_effects({})
        target.points = target.barrier = target.guard_barrier = 0
        target.guard_ends = None
        target.poise = target.spec.poise
        target.broken = target.banking = target.cancel_immune = False
        target.stagger_immune = target.delay_immune = target.misdirect_immune = False
        self.empty_gauge(target)
        self.disturbed = True

    def spill_blood(self, target: Fighter, amount: int) -> None:
        target.blood_spilled += amount

    def heal(self, target: Fighter, amount: int, thing: str = "") -> Entry:
        gained = min(amount, target.spec.life - target.life)
        target.life += gained
        self._note_life_gained(target, gained)
        return self.post(target, "heal", gained, thing=thing)

    def revive(self, target: Fighter, life: int, by_own_act: bool = False) -> None:
        target.life = max(1, min(life, target.spec.life))
        target.standing = not target.dismissed
        self._note_life_gained(target, target.life)
        target.has_risen = target.has_risen or by_own_act
        self.touched[target.number] = target
        self.disturbed = self.repaced = True
        self.post(target, "revive", target.life)

    def _note_life_gained(self, target: Fighter, gained: int) -> None:
        paid_for = self.state.roster.fighters[self.source].paid_for
        if (
            self.cause_id != paid_for
            and self.cause_id not in self.ruleset.items
            and self.cause_id not in self.ruleset.effects
        ):
            target.borrowed_life += gained

    def raise_barrier(self, target: Fighter, size: int) -> None:
        added = min(size, MOST_AMOUNT - target.barrier)
        target.barrier += added
        self.post(target, "barrier", amount=added)

    def absorb(self, target: Fighter, damage: int) -> int:
        """Take what it can of some damage off the barrier, and say how much that was."""
        absorbed = min(damage, target.barrier)
        target.barrier -= absorbed
        target.guard_barrier = max(0, target.guard_barrier - absorbed)
        return absorbed

    def guard(self, target: Fighter, ticks: int, barrier: int) -> None:
        target.guard_ends = self.state.clock + ticks
        insort(self.state.alarms, (target.guard_ends, alarm.GUARD, target.number))
        lent = max(0, barrier - target.barrier)
        target.barrier += lent
        target.guard_barrier += lent
        self.post(target, "guard", amount=lent)

    def drop_guard(self, target: Fighter) -> None:
        target.barrier -= target.guard_barrier
        target.guard_barrier = 0
        target.guard_ends = None
        self.post(target, "status")

    def set_poise(self, target: Fighter, poise: int, broken: bool = False) -> None:
        target.poise = poise
        target.broken = broken

    def note_hit(self, target: Fighter, attacker: Fighter) -> None:
        target.struck_by = {**target.struck_by, attacker.number: self.state.clock}

    def set_immune(self, target: Fighter, immunity: Immunity, immune: bool = True) -> None:
        setattr(target, immunity, immune)

    # Effects and triggers

    def set_effect(self, target: Fighter, name: str, active: ActiveEffect) -> None:
        before = target.effects.get(name)
        effects = {**target.effects, name: active}
        if before and active.weighs_the_same_as(before):
            target.effects = effects
        else:
            self._set_effects(target, effects)

    def count_down_effect(self, target: Fighter, name: str) -> None:
        was = target.effects[name]
        older = ActiveEffect(was.effect, was.power, was.turns - 1, was.layers, was.applier)
        target.effects = {**target.effects, name: older}

    def remove_effect(self, target: Fighter, name: str) -> None:
        effects = dict(target.effects)
        del effects[name]
        self._set_effects(target, effects)

    def _set_effects(self, target: Fighter, effects: dict[str, ActiveEffect]) -> None:
        before = target.traits
        target.set_effects(effects)
        if not target.traits.allows_the_same_moves(before):
            self.disturbed = True
        self._traits_changed(target)

    def _traits_changed(self, fighter: Fighter) -> None:
        self.touched[fighter.number] = fighter
        self.repaced = True
        for trigger in fighter.traits.far_reaching:
            self.listen_for(trigger)

    def listen_for(self, trigger: Trigger, to_anyone: bool = False) -> None:
        state = self.state
        # The encounter is told of what happens to everybody directly, so nobody need be asked for its sake.
        overhears = trigger.on not in FOR_EVERYBODY if to_anyone else trigger.of != "self"
        if overhears and trigger.on not in state.overheard:
            state.overheard |= {trigger.on}
        if trigger.on == "action_end":
            state.announces_action_ends = True
        if trigger.every and trigger.every not in state.periods:
            state.periods |= {trigger.every}
            self.set_timer(trigger.every)

    def announce_intent_soon(self, fighter: Fighter) -> None:
        """On the next tick, so that what answers it is an action of its own, and is foreseen like any other."""
        declared = (self.state.clock + 1, alarm.DECLARED, fighter.number)
        if declared not in self.state.alarms:
            insort(self.state.alarms, declared)

    def set_timer(self, period: int) -> None:
        insort(self.state.alarms, ((self.state.clock // period + 1) * period, alarm.TIME, period))

    def count_firing(self, owner: Fighter | BattleState, name: str) -> None:
        owner.fired = {**owner.fired, name: owner.fired.get(name, 0) + 1}

    def enlist(self, reactor: Fighter) -> None:
        """Count a reaction that is being added to this action. `occupy_reactors` later says when it will be over."""
        still_playing = [ends for ends in reactor.reactions_end if ends > self.state.clock]
        reactor.reactions_end = (*still_playing, self.state.clock + 1)
        self.reactors += (reactor,)

    def occupy_reactors(self, ticks: int) -> None:
        for reactor in self.reactors:
            reactor.reactions_end = (self.state.clock + ticks, *reactor.reactions_end[:-1])

    # Mana, points, counters and the bag

    def change_mana(self, target: Fighter, amount: int) -> None:
        change = max(-target.mana, min(amount, target.spec.mana - target.mana))
        target.mana += change
        lent = 0 if self.cause_id in self.ruleset.items else max(0, change)
        target.borrowed_mana = min(target.borrowed_mana + lent, target.mana)
        if change < 0:
            self.disturbed = True
        self.post(target, "mana", amount=change)

    def set_points(self, target: Fighter, points: int) -> None:
        target.points = max(0, min(points, target.spec.points))
        self.touched[target.number] = target

    def change_count(self, target: Fighter, counter: str, amount: int) -> None:
        before = target.counts.get(counter, 0)
        after = max(0, min(before + amount, self.ruleset.counters[counter].most))
        if after != before:
            target.counts = {**target.counts, counter: after}
            self.disturbed = True
            self.post(target, "count", amount=after - before, thing=counter)

    def pay(self, performer: Fighter, name: str, move: Move) -> None:
        performer.points = performer.points - move.points if performer.points > move.points else 0
        self.touched[performer.number] = performer
        if isinstance(move, Item):
            self.state.bag.take(name)
        elif isinstance(move, Skill):
            if move.cooldown:
                performer.cooldowns = {**performer.cooldowns, name: move.cooldown}
            performer.paid_for = name if 0 < move.mana <= performer.mana - performer.borrowed_mana else ""
            if move.mana:
                performer.mana -= move.mana
                performer.borrowed_mana = min(performer.borrowed_mana, performer.mana)  # Their own goes first.
                self.paid += ((performer.number, move.mana),)
            for counter, amount in move.spends.items():
                self.change_count(performer, counter, -amount)

    def use_up(self, item: str) -> None:
        self.state.bag.take(item)
        self.disturbed = True

    def rob(self, target: Fighter, goods: str) -> None:
        if target.side == "party":
            self.state.bag.take(goods)
        else:
            self.state.bag.add(goods)
        target.robbed = True
        self.post(target, "steal", thing=goods)

    # Gauges and turns

    def set_gauge(self, fighter: Fighter, fill: int, since: int) -> None:
        """Set a gauge running from a fill and a time, at its owner's present pace, or stop it there."""
        clock, alarms, before = self.state.clock, self.state.alarms, fighter.gauge
        gauge = fighter.gauge = Gauge(before.size, fill, since, fighter.gauge_rate(), clock)
        self.touched[fighter.number] = fighter
        # Every action puts off a turn, and taking its alarm out is quicker than ringing it for nobody.
        if before.due and before.due > clock:
            alarms.remove((before.due, alarm.TURN, fighter.number))
        if gauge.due:
            insort(alarms, (gauge.due, alarm.TURN, fighter.number))
        if self.watched and since > clock and since != before.since:
            insort(alarms, (since, alarm.RESTED, fighter.number))

    def repace(self, fighter: Fighter) -> None:
        """Start a gauge, stop it or change its rate, if what has happened to its owner calls for that."""
        gauge = fighter.gauge
        if gauge.rate != fighter.gauge_rate():
            self.set_gauge(fighter, gauge.level(self.state.clock), gauge.since)

    def rest(self, fighter: Fighter, ticks: int) -> None:
        """Stand a gauge still for some ticks, after any rest that it is already taking."""
        gauge, clock = fighter.gauge, self.state.clock
        self.set_gauge(fighter, gauge.level(clock), (gauge.since if gauge.since > clock else clock) + ticks)

    def empty_gauge(self, fighter: Fighter) -> None:
        fighter.acts_at = None
        self.set_gauge(fighter, 0, fighter.gauge.since)

    def begin_turn(self, fighter: Fighter) -> None:
        fighter.turns += 1
        fighter.idle_turns += 1
        fighter.banking = False
        if fighter.points < fighter.spec.points and not fighter.stunned:
            fighter.points += 1
        if fighter.cooldowns:
            fighter.cooldowns = fighter.cooldowns_after_a_turn()
        self.set_gauge(fighter, 0, fighter.gauge.since)
        self.state.size += 1

    def count_commit(self, performer: Fighter) -> None:
        performer.commits += 1
        performer.idle_turns = 0
        performer.stagger_immune = performer.delay_immune = performer.misdirect_immune = False

    def prompt(self, fighter: Fighter) -> None:
        """Give a fighter a fresh reason to choose, if they are ready."""
        if fighter.ready:
            fighter.prompted_at += (self.state.clock,)
            self.state.prompts += 1

    # Intents and wind-ups

    def set_intent(self, intent: Intent) -> None:
        fighters = self.state.roster.fighters
        if intent.windup_ends is not None:
            self.repaced = True
            before = fighters[intent.command.actor].intent
            if not (before and before.windup_ends == intent.windup_ends):
                insort(self.state.alarms, (intent.windup_ends, alarm.WINDUP, intent.command.actor))
        if intent.move.is_conditional:
            self.state.conditional_intents = True
        for number in intent.performers:
            performer = self.touched[number] = fighters[number]
            performer.intent, performer.winding_up = intent, intent.windup_ends is not None
            performer.banking = False

    def end_intent(self, fighter: Fighter, stopped: Stoppage | None, entry: Entry | None = None) -> None:
        """It has been committed or, with a reason, stopped. A stopped wind-up gives back only its item."""
        intent = fighter.intent
        if intent is None:
            return
        if intent.windup_ends is not None:
            self.repaced = True
            if stopped and isinstance(intent.move, Item):
                self.state.bag.put_back(intent.command.name)
        for number in intent.performers:
            performer = self.touched[number] = self.state.roster.fighters[number]
            performer.intent = performer.acts_at = None
            performer.winding_up = False
        if stopped or self.watched:
            self.ended_intents += (IntentEnd(intent, stopped, entry),)

    def fizzle(self, fighter: Fighter) -> None:
        """The moment for their intent has come, and it reaches nobody. It counts as having acted."""
        self.end_intent(fighter, "fizzle")
        self.count_commit(fighter)
        self.fizzled = True

    def bank(self, fighter: Fighter) -> None:
        fighter.banking = True
        self.touched[fighter.number] = fighter

    def act_at(self, fighter: Fighter, clock: int | None) -> None:
        fighter.acts_at = clock
        if clock is not None:
            insort(self.state.alarms, (clock, alarm.ACT, fighter.number))
