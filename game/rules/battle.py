"""A battle: it takes orders, and moves time on. Within a tick come steps, then wind-ups, then turns, then inputs."""

from collections.abc import Callable
from enum import IntEnum
from heapq import heappop, heappush

from game.rules import effects
from game.rules.action import Action, Cast
from game.rules.bag import Bag
from game.rules.changes import Changes
from game.rules.commands import CallOff, Command, Hold, Input, Order
from game.rules.commit import Commit
from game.rules.dice import Dice
from game.rules.fighter import Fighter
from game.rules.ledger import Ledger
from game.rules.listener import Listener
from game.rules.protocol.events import Outcome
from game.rules.refusal import Refusal, check
from game.rules.runner import Runner
from game.rules.sides import Sides
from game.rules.spec import Ruleset
from game.rules.spec.bounds import MOST_BULK
from game.rules.spec.moves import Item, Move, Skill
from game.rules.spec.setup import Setup
from game.rules.windup import Windup


class Alarm(IntEnum):
    """What can come due on the gauge clock, in the order that it happens within a tick."""

    WINDUP = 0
    GUARD = 1
    TURN = 2


class Battle:
    def __init__(self, ruleset: Ruleset, setup: Setup, dice: Dice, listener: Listener) -> None:
        self.ruleset = ruleset
        self.setup = setup
        party = [Fighter(ruleset, entrant, slot, "party") for slot, entrant in enumerate(setup.party)]
        enemies = [Fighter(ruleset, entrant, slot, "enemy") for slot, entrant in enumerate(setup.enemies, len(party))]
        self.fighters = party + enemies
        self.sides = Sides(party, enemies)
        self.bag = Bag(ruleset, setup.bag)
        self.ledger = Ledger()
        self.runner = Runner(len(self.fighters), ruleset.numbers.strike_gap, self.ledger, listener)

        self.tick = 0
        self.clock = 0  # The gauge clock: ticks that were not held.
        self.held = False
        self.outcome: Outcome | None = None  # Fixed by the commit that decides it,
        self.ended = False  # and announced once the queue has drained.
        self.inputs: list[Input] = []
        self.prompts: list[tuple[int, Fighter]] = []  # Each time that somebody had a fresh reason to choose.

        self._dice = dice
        self._listener = listener
        self._actions = 0
        self._bulk = 0
        self._alarms: list[tuple[int, Alarm, int]] = []  # A heap. Stale alarms stay in it, and ring for nobody.
        self._open()

    # Orders

    def refusal(self, command: Command) -> Refusal | None:
        return check(self, command)

    def submit(self, order: Order) -> Refusal | None:
        """Check an order, record it and start it. A refused one costs nothing and leaves no trace."""
        if isinstance(order, Command):
            if refusal := check(self, order):
                return refusal
        elif self.outcome:
            return Refusal.BATTLE_OVER
        self.inputs.append(Input(self.tick, order))
        match order:
            case Command():
                self._start(order)
            case Hold():
                self.held = order.held
                self._listener.held(self.tick, order.held)
            case CallOff():
                self._decide("stalemate")
        return None

    def performers(self, actor: Fighter, move: Move) -> Cast:
        """Who pays for a move and performs it. A dual tech's lead comes first, whoever gave the order."""
        if not (isinstance(move, Skill) and move.partners):
            return (actor,)
        by_id = {ally.id: ally for ally in self.sides.allies(actor)} | {actor.id: actor}
        return tuple(by_id[partner] for partner in move.partners if partner in by_id)

    def _start(self, command: Command) -> None:
        actor = self.fighters[command.actor]
        move = command.move(self.ruleset)
        assert move, "the command has been checked"
        performers = self.performers(actor, move)
        if isinstance(move, Item):
            self.bag.take(command.name)
        for performer in performers:
            performer.points -= move.points
            performer.orders += 1
            if isinstance(move, Skill):
                self._pay(performer, command.name, move)
            self._retime(performer)

        targets = self._targets(command, move)
        if not move.windup:
            self._commit(command, move, performers, targets)
            return
        windup = Windup(command, move, performers, targets, self.clock + move.windup, move.steadfast or actor.wary)
        actor.wary = False
        for performer in performers:
            performer.windup = windup
        heappush(self._alarms, (windup.due, Alarm.WINDUP, actor.slot))
        self._listener.windup_began(self.tick, windup)
        self._prompt(self.sides.foes(actor))

    def _pay(self, user: Fighter, name: str, skill: Skill) -> None:
        if skill.cooldown:
            user.cooldowns[name] = skill.cooldown
        if skill.mana:
            user.mana -= skill.mana
            user.landed_mana -= skill.mana
            self._listener.paid_mana(self.tick, user)

    def _targets(self, command: Command, move: Move) -> Cast:
        """Whom a command reaches now. A target lost during the wind-up is replaced by the first that will do."""
        reached = self.sides.reached(self.fighters[command.actor], move.target)
        if not move.aimed:
            return tuple(reached)
        wanted = None if command.target is None else self.fighters[command.target]
        return (wanted,) if wanted in reached else tuple(reached[:1])

    # Commits

    def _commit(self, command: Command, move: Move, performers: Cast, targets: Cast) -> None:
        for performer in performers:
            performer.steadied = False
        commit = self._new_commit(self.fighters[command.actor], performers, targets, command.name, command.TYPE)
        command.expand(commit, move)
        self._post(commit, command.rule)

    def _new_commit(self, actor: Fighter, performers: Cast, targets: Cast, move: str, command: str | None) -> Commit:
        action = Action(self._actions, actor, performers, targets, move, command)
        self._actions += 1
        return Commit(action, Changes(self.ruleset, self._dice, self.clock, self._listener.watching), self.sides)

    def _post(self, commit: Commit, rule: str | None = None) -> None:
        """Queue a finished commit, and bring gauges, wind-ups and the outcome into line with what it foretells."""
        action = commit.action
        self.runner.add(action, self.tick)
        self._listener.committed(self.tick, action, rule, commit.changes.notes)
        outcome = commit.outcome
        for fighter in {entry.fighter: None for entry in action.entries}:
            if fighter.windup and fighter.windup.stopped:
                self._stop(fighter.windup)
            if fighter.guard_ends is not None:
                heappush(self._alarms, (fighter.guard_ends, Alarm.GUARD, fighter.slot))
            self._retime(fighter)
            if fighter.will_be_dead:
                outcome = outcome or self.sides.outcome()
        if outcome:
            self._decide(outcome)
        self._grow(len(action.steps) + commit.changes.bulk)

    def _grow(self, bulk: int) -> None:
        self._bulk += bulk
        if self._bulk > MOST_BULK and not self.outcome:
            self._decide("stalemate")

    def _decide(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self._alarms.clear()
        for fighter in self.fighters:
            if fighter.windup:
                fighter.windup.stopped = "over"
                self._stop(fighter.windup)
            self._retime(fighter)
        self._end_if_drained()

    def _end_if_drained(self) -> None:
        if self.outcome and not self.ended and not self.runner.queue:
            self.ended = True
            self._listener.ended(self.tick, self.outcome)

    # Time

    def advance(self) -> None:
        """Move on one tick."""
        self._arrive(self.tick + 1)

    def skip(self, until: int) -> None:
        """Move on towards a tick, visiting only those on which something is due. Stops early at a prompt or the end."""
        prompts, queue, alarms = len(self.prompts), self.runner.queue, self._alarms
        while self.tick < until:
            due = min(until, queue[0][0]) if queue else until
            if alarms and not self.held:
                due = min(due, self.tick + max(1, alarms[0][0] - self.clock))
            self._arrive(due)
            if self.ended or len(self.prompts) > prompts:
                return

    def _arrive(self, tick: int) -> None:
        if not self.held:
            self.clock += tick - self.tick
        self.tick = tick
        for action in self.runner.play(tick):
            if action.command or action.number == 0:  # Gauges wait for orders and for the opening.
                self._release(action.performers)
            for reactor in action.reactors:
                reactor.reactions -= 1
        if self.outcome:
            self._end_if_drained()
        while self._alarms and self._alarms[0][0] <= self.clock and not self.held:
            due, alarm, slot = heappop(self._alarms)
            fighter = self.fighters[slot]
            if alarm is Alarm.TURN and fighter.gauge.due == due:
                self._take_turn(fighter)
            elif alarm is Alarm.WINDUP and fighter.windup and fighter.windup.due == due:
                self._finish(fighter.windup)
            elif alarm is Alarm.GUARD and fighter.guard_ends == due:
                self._upkeep(fighter, Changes.drop_guard)

    def _retime(self, fighter: Fighter) -> None:
        """Set a gauge running at its owner's present pace, or waiting."""
        gauge = fighter.gauge
        was_due = gauge.due
        gauge.run(self.clock, fighter.pace() if fighter.life and not fighter.orders and not self.outcome else 0)
        if gauge.due is not None and gauge.due != was_due:
            heappush(self._alarms, (gauge.due, Alarm.TURN, fighter.slot))
        self._listener.gauged(self.tick, self.clock, fighter)

    def _release(self, performers: Cast) -> None:
        for performer in performers:
            performer.orders -= 1
            self._retime(performer)

    def _prompt(self, fighters: Cast | list[Fighter]) -> None:
        self.prompts += [(self.tick, fighter) for fighter in fighters if fighter.ready]

    def _finish(self, windup: Windup) -> None:
        targets = self._targets(windup.command, windup.move)
        if not targets:
            windup.stopped = "fizzle"
            self._stop(windup)
            return
        self._clear(windup)
        self._commit(windup.command, windup.move, windup.performers, targets)

    def _stop(self, windup: Windup) -> None:
        if isinstance(windup.move, Item):
            self.bag.put_back(windup.command.name)
        self._clear(windup)
        self._release(windup.performers)

    def _clear(self, windup: Windup) -> None:
        for performer in windup.performers:
            performer.windup = None
        self._listener.windup_ended(self.tick, windup)
        self._prompt(windup.performers)

    def _take_turn(self, fighter: Fighter) -> None:
        fighter.gauge.empty(self.clock)
        if fighter.cooldowns:
            fighter.cooldowns = {skill: turns - 1 for skill, turns in fighter.cooldowns.items() if turns > 1}
        if not fighter.stunned:
            fighter.points = min(fighter.points + 1, fighter.kind.points)
        if fighter.effects or fighter.broken:
            self._upkeep(fighter, effects.begin_turn)
        else:
            self._retime(fighter)
            self._grow(1)
        self._prompt((fighter,))

    def _upkeep(self, fighter: Fighter, change: Callable[[Changes, Fighter], None]) -> None:
        """A small action for what happens to a fighter unasked, so that it too goes through the ledger."""
        commit = self._new_commit(fighter, (fighter,), (fighter,), "turn", None)
        strike = commit.play("turn")
        change(commit.changes, fighter)
        commit.aftermath(strike)
        self._post(commit)

    def _open(self) -> None:
        """Everyone enters in one action, and the gauges start as it ends."""
        self._listener.began(self.setup, self.fighters)
        commit = self._new_commit(self.fighters[0], tuple(self.fighters), (), "opening", None)
        commit.play("opening")
        numbers = self.ruleset.numbers
        ahead = {"first_strike": "party", "ambush": "enemy"}.get(self.setup.opening)
        spread = numbers.opening_most - numbers.opening_least
        for fighter in self.fighters:
            fighter.orders = 1
            if fighter.side == ahead:
                fighter.gauge.fill = numbers.gauge_size
            elif fighter.life:
                extra = commit.changes.roll(spread + 1, "gauge_die", fighter) if spread > 0 else 0
                fighter.gauge.fill = numbers.gauge_size * (numbers.opening_least + extra) // 100
            self._retime(fighter)
            for dose in fighter.kind.effects:
                effects.apply(commit.changes, fighter, dose)
        commit.outcome = self.sides.outcome()
        self._post(commit)
