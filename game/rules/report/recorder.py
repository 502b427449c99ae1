"""The event recorder: writes down what a battle reports, as events."""

from game.rules.protocol import events as ev
from game.rules.protocol.commands import Command
from game.rules.queue.action import Action, Step
from game.rules.queue.ledger import Entry, Ledger
from game.rules.report import crawl
from game.rules.report.foresight_events import ForesightEvents
from game.rules.report.listener import Listener
from game.rules.resolve.journal import IntentEnd
from game.rules.resolve.transaction import Transaction
from game.rules.spec.bounds import MOST_SIZE
from game.rules.spec.triggers import Triggers
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent

BANK = "bank"  # The move that `intended` names for a fighter who will wait a turn.


class EventRecorder(Listener):
    watching = True
    _state: BattleState

    def __init__(self, foresight: bool = True) -> None:
        """Without `foresight` it never looks ahead, and so makes no `foreseen` or `foreseen_life` events."""
        self.events: list[ev.Event] = []
        self._foresight = ForesightEvents() if foresight else None
        self._declared: dict[int, str] = {}  # Who has a new intent that foresight has yet to take in, and its move.
        # What has been told, by fighter, so that only news is.
        self._gauges: dict[int, tuple[object, ...]] = {}
        self._intents: dict[int, tuple[object, ...]] = {}
        self._windups: dict[int, tuple[tuple[int, ...], int]] = {}

    def fork(self, state: BattleState) -> "EventRecorder":
        twin = EventRecorder(foresight=False)
        twin._state = state
        twin._foresight = self._foresight.copy() if self._foresight else None
        twin._gauges, twin._intents, twin._windups = self._gauges.copy(), self._intents.copy(), self._windups.copy()
        return twin

    def began(self, state: BattleState) -> None:
        self._state, setup = state, state.setup
        size = state.ruleset.numbers.gauge_size
        place = (setup.encounter, setup.arena, setup.formation, setup.music)
        self.events.append(ev.Began(0, *place, setup.opening, size, setup.objective, *_time_limit(setup.triggers)))

    def applied(self, tick: int, tx: Transaction, ledger: Ledger, order: Command | None) -> None:
        events, action = self.events, tx.action
        for fighter in tx.joined:
            events.append(_joined(tick, fighter, action))
        if tx.joined and tick == 0 and self._state.setup.opening != "normal":
            events.append(ev.Told(0, None, self._state.setup.opening))
        for number, _ in tx.paid:
            self._tell_mana(tick, number, ledger)
        for ended in tx.ended_intents:
            if not ended.stopped:
                self._tell_end(tick, ended)
        if action:
            events.append(_committed(tick, action, tx.rolls.traces))
            events += [_foretold(tick, entry) for entry in action.entries]
        for ended in tx.ended_intents:
            if ended.stopped:
                self._tell_end(tick, ended)
        if tx.fizzled:
            command = tx.ended_intents[0].intent.command
            events.append(ev.Told(tick, None, "fizzle", command.actor, thing=command.name))

        for fighter in tx.touched.values():
            if (move := self._tell_intent(tick, fighter)) and self._foresight:
                self._declared[fighter.number] = move
            self._tell_windup(tick, fighter)
            self._tell_gauge(tick, fighter)
        # In a crowd several declare on one tick, and one look ahead will do for them all.
        if foresight := self._foresight:
            cannot_wait = order or tx.joined or foresight.incomplete or self._state.outcome
            if cannot_wait or (self._declared and foresight.depends_on_intents):
                self._tell_foresight(tick, order)

    def alarms_rung(self, tick: int) -> None:
        if self._declared:
            self._tell_foresight(tick, None)

    def _tell_foresight(self, tick: int, order: Command | None) -> None:
        assert self._foresight
        self.events += self._foresight.tell(tick, self._state, order, self._declared)
        self._declared = {}

    def held(self, tick: int, held: bool, reason: ev.HoldReason) -> None:
        self.events.append(ev.Held(tick, held, reason))

    def stepped(self, tick: int, action: Action, index: int) -> None:
        step = action.steps[index]
        self.events.append(ev.Stepped(tick, action.number, step.spec.do, index))
        if step.announces:
            self.events.append(crawl.announcement(tick, action, step, *step.announces))

    def landed(self, tick: int, entry: Entry, ledger: Ledger) -> None:
        assert entry.status, "a watched battle keeps a status with each entry"
        landed = ev.Landed(
            tick=tick,
            entry=entry.number,
            action=entry.action,
            fighter=entry.fighter,
            life=entry.life,
            left=ledger.landed_life[entry.fighter],
            kind=entry.kind,
            source=entry.source,
            thing=entry.thing,
            amount=entry.amount,
            marks=entry.marks,
            status=entry.status,
        )
        self.events.append(landed)
        if entry.kind == "mana":
            self._tell_mana(tick, entry.fighter, ledger)
        self.events += crawl.lines(tick, entry, self._state)
        if landed.fells:
            self.events.append(ev.Fell(tick, entry.fighter))

    def ended(self, tick: int, state: BattleState) -> None:
        assert state.outcome
        too_long = state.outcome == "stalemate" and state.size > MOST_SIZE
        told = ev.Told(tick, None, "too_long", amount=MOST_SIZE) if too_long else ev.Told(tick, None, state.outcome)
        self.events += [told, ev.Ended(tick, state.outcome, too_long)]

    def _tell_mana(self, tick: int, fighter: int, ledger: Ledger) -> None:
        self.events.append(ev.ManaChanged(tick, fighter, max(0, ledger.landed_mana[fighter])))

    def _tell_gauge(self, tick: int, fighter: Fighter) -> None:
        gauge, clock = fighter.gauge, self._state.clock
        news = (gauge, gauge.running(clock), fighter.pace, fighter.points, fighter.cooldowns)
        if self._gauges.get(fighter.number) != news:
            self._gauges[fighter.number] = news
            fill, running, cooldowns = gauge.level(clock), gauge.running(clock), dict(fighter.cooldowns)
            self.events.append(
                ev.Gauged(tick, fighter.number, fill, fighter.pace, running, fighter.points, cooldowns, gauge.due)
            )

    def _tell_intent(self, tick: int, fighter: Fighter) -> str | None:
        """Tell a new or changed intent, and return its move."""
        intent, number = fighter.intent, fighter.number
        if intent and fighter.follows_tactics and intent.command.actor == number:
            intended = intended_event(tick, fighter, intent)
        elif fighter.banking and fighter.follows_tactics and not self._state.outcome:
            intended = ev.Intended(tick, number, BANK, ())
        else:
            if number in self._intents:  # They were banking, or have joined a partner's wind-up.
                del self._intents[number]
                self.events.append(ev.IntentEnded(tick, number, "fizzle", tick))
            return None
        news = (intended.move, intended.targets, intended.row)
        if self._intents.get(number) == news:
            return None
        self._intents[number] = news
        self.events.append(intended)
        return intended.move

    def _tell_windup(self, tick: int, fighter: Fighter) -> None:
        intent, number = fighter.intent, fighter.number
        if intent is None or intent.windup_ends is None or intent.command.actor != number:
            return
        before, name = self._windups.get(number), intent.command.name
        self._windups[number] = (intent.targets, intent.windup_ends)
        if before is None:
            ticks = intent.windup_ends - self._state.clock
            self.events.append(
                ev.WindupBegan(tick, number, intent.performers, name, intent.targets, ticks, intent.steadfast)
            )
            self.events.append(ev.Told(tick, None, "windup", number, thing=name))
        elif before != self._windups[number]:
            self.events.append(ev.WindupChanged(tick, number, intent.targets, intent.windup_ends))

    def _tell_end(self, tick: int, ended: IntentEnd) -> None:
        number = ended.intent.command.actor
        shatters = ended.entry.lands if ended.entry else tick
        if self._windups.pop(number, None):
            self.events.append(ev.WindupEnded(tick, number, ended.stopped, shatters))
        if self._intents.pop(number, None):
            self.events.append(ev.IntentEnded(tick, number, ended.stopped, shatters))
        if self._foresight:
            self._foresight.forget(number)


def _time_limit(triggers: Triggers) -> tuple[int, bool]:
    """The first ending that time alone brings, and whether it is a victory. One that only may come is no limit."""
    endings = [
        (trigger.every, operation.outcome == "victory")
        for trigger in triggers
        for operation in trigger.do
        if trigger.every and operation.do == "end" and trigger.chance == operation.chance == 100
        if not (trigger.when.tests or trigger.whose.tests or operation.whose.tests)
    ]
    return min(endings, key=lambda ending: ending[0], default=(0, False))


def _joined(tick: int, fighter: Fighter, action: Action | None) -> ev.Joined:
    """`fighter` is as they came, before anything else in the action happened to them."""
    entries = action.entries if action else []
    arrival = next((each for each in entries if each.kind == "summoned" and each.fighter == fighter.number), None)
    return ev.Joined(
        tick=tick,
        fighter=fighter.number,
        side=fighter.side,
        life=fighter.life,
        max_life=fighter.spec.life,
        id=fighter.id,
        mana=fighter.mana,
        max_mana=fighter.spec.mana,
        max_points=fighter.spec.points,
        max_poise=fighter.spec.poise,
        boss=fighter.spec.boss,
        status=fighter.status(),
        arrives=arrival.lands if arrival else 0,
        guest=fighter.side == "party" and fighter.automatic,
    )


def intended_event(tick: int, fighter: Fighter, intent: Intent) -> ev.Intended:
    command, move = intent.command, intent.move
    steadfast = (
        intent.steadfast if fighter.winding_up else move.steadfast or (move.windup > 0 and fighter.cancel_immune)
    )
    return ev.Intended(
        tick, fighter.number, command.name, intent.targets, intent.row, move.windup, steadfast, command.rule
    )


def _committed(tick: int, action: Action, traces: list[ev.Trace]) -> ev.Committed:
    return ev.Committed(
        tick=tick,
        action=action.number,
        fighter=action.actor,
        command=action.command,
        move=action.move,
        targets=action.targets,
        steps=tuple(_scheduled(step) for step in action.steps),
        ends=action.ends,
        delay=action.delay,
        rule=action.rule,
        notes=tuple(traces),
    )


def _scheduled(step: Step) -> ev.ScheduledStep:
    spec = step.spec
    return ev.ScheduledStep(
        spec.do, step.start, spec.ticks, step.by, step.at, spec.pose, spec.look, spec.sound, step.inserted
    )


def _foretold(tick: int, entry: Entry) -> ev.Foretold:
    return ev.Foretold(
        tick=tick,
        entry=entry.number,
        action=entry.action,
        fighter=entry.fighter,
        life=entry.life,
        left=entry.left,
        kind=entry.kind,
        source=entry.source,
        cause=entry.cause,
        lands=entry.lands,
    )
