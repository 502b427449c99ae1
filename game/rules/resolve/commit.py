"""The commit: roll every die of an action at once, triggers included, and hang the results on its strikes.

Entries are made in the order of the steps, so they land in the order that they were rolled.
"""

from dataclasses import replace

from game.rules.protocol.commands import Command
from game.rules.protocol.events import Insertion, Mark
from game.rules.queue.action import Action, Step, share_parts
from game.rules.resolve import hit, operations
from game.rules.resolve.cause import Cause, Firing, Interruption, MoveUse
from game.rules.resolve.conditions import use_of
from game.rules.resolve.free_moves import move_to_play
from game.rules.resolve.targeting import numbers_of, reachable, targets_of
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.triggers import Details, announce, announce_to_encounter, answers
from game.rules.spec.counter_and_cover import COUNTER, COVER
from game.rules.spec.fighters import DYING_ACT
from game.rules.spec.moves import Item, Move
from game.rules.spec.sequences import Sequence
from game.rules.spec.triggers import MOST_FIRINGS, MOST_TRIGGER_DEPTH
from game.rules.state.fighter import Fighter

Aim = list[tuple[Fighter, tuple[Mark, ...]]]  # Each target, with the marks that the hits on them will carry.

# The triggers that the stage has a look for. Steps inserted by any other are simply a "trigger".
_INSERTIONS: dict[str, Insertion] = {COUNTER: "counter", COVER: "cover", DYING_ACT: "death"}
_UNANNOUNCED = ("attack", "guard", "row", "flee")  # The line about what they do says it all.


def commit_command(
    tx: Transaction, command: Command, move: Move, performers: list[Fighter], targets: list[Fighter], turned: bool
) -> None:
    """Turn a command that has been paid for into an action. A dual tech is rolled with its lead's stats and dice."""
    lead, name, kind = performers[0], command.name, command.TYPE
    tx.begin_rolls((lead.number, "command", lead.commits))
    action = tx.begin_action(command.actor, numbers_of(performers), numbers_of(targets), name)
    action.command, action.rule = kind, command.rule
    for performer in performers:
        tx.count_commit(performer)
    use = use_of(tx.state, lead, name, move, kind, turned)
    line = None if kind in _UNANNOUNCED else "tech" if len(performers) == 2 else kind
    Commit(tx, action).perform(Cause(lead, name, use), use, targets, line)
    tx.note_move(lead, name, move, kind)


def begin_upkeep(tx: Transaction, fighter: Fighter, move: str = "turn") -> tuple["Commit", Step | None]:
    """Start a small action for what happens unasked, so that it too goes through the ledger.

    Returns its commit, and the step ahead of which triggers should insert theirs.
    """
    alone = (fighter.number,)
    commit = Commit(tx, tx.begin_action(fighter.number, alone, alone, move))
    return commit, commit.play("turn")


class Commit:
    """Builds one action."""

    def __init__(self, tx: Transaction, action: Action) -> None:
        self._tx = tx
        self._action = action
        self._sequences = tx.ruleset.sequences

    def perform(self, cause: Cause, use: MoveUse, targets: list[Fighter], line: str | None) -> None:
        """Append the action's own move, with whatever it provokes."""
        action = self._action
        sequence = self._sequences[use.sequence].for_hits(use.move.hits)
        steps = action.add(sequence, action.performers, action.targets)
        if len(action.performers) > 1:
            share_parts(steps, action.performers)
        if line:
            steps[0].announces = (line, use.name)
        self._resolve(sequence, steps, cause, use, targets)
        self.finish(None)

    def play(self, name: str) -> Step | None:
        """Append a sequence on whose strike the caller's changes will land. Returns the step after that strike."""
        action = self._action
        sequence = self._sequences[name]
        steps = action.add(sequence, action.performers, action.targets)
        strike = steps[sequence.strikes[0]]
        self._tx.land_on(strike)
        self._tx.credit(action.actor, action.move)
        return action.following(strike)

    def finish(self, before: Step | None) -> None:
        """Carry out the triggers that have fired, and then those that wait for the end of an action."""
        tx = self._tx
        self.run_triggers(before)
        if tx.state.announces_action_ends:
            for fighter in list(tx.state.roster.fighters):
                announce(tx, "action_end", fighter, Cause(fighter, self._action.move))
            if tx.state.setup.triggers:
                announce_to_encounter(tx, "action_end")
            self.run_triggers(before)

    def run_triggers(self, before: Step | None) -> None:
        """Carry out the triggers that have fired. Steps that they play are inserted ahead of `before`.

        They go in the order that they fired, but those that play steps go last, so that the rest land on the strike
        that provoked them. What one operation provokes is settled before the next operation.
        """
        tx = self._tx
        if not tx.firings and not tx.interruptions:
            return
        firings, interruptions = tx.firings, tx.interruptions
        tx.firings, tx.interruptions = [], []
        for firing in firings:
            if not firing.owned.trigger.plays_steps:
                self._carry_out(firing, before)
        for interruption in interruptions:
            self._insert(interruption, before)
        for firing in firings:
            if firing.owned.trigger.plays_steps:
                self._carry_out(firing, before)

    def _resolve(
        self, sequence: Sequence, steps: list[Step], cause: Cause, use: MoveUse, targets: list[Fighter]
    ) -> None:
        tx, action, user, move = self._tx, self._action, cause.user, use.move
        first_strike, last_strike = steps[sequence.strikes[0]], steps[sequence.strikes[move.hits - 1]]
        after_strikes = action.following(last_strike)
        dying = not user.life
        marks: tuple[Mark, ...] = ("counter",) if cause.chain and cause.chain[-1] == COUNTER else ()
        aim: Aim = []
        redirected_by = []
        for target in targets:
            heard = target.traits.reacts or tx.state.overheard
            if heard and (redirect := self._fire_targeted(cause, target, first_strike)):
                mark = self._redirect(redirect, target, steps, first_strike, after_strikes)
                aim.append((redirect.target, (*marks, mark)))
                redirected_by.append(redirect.cause.chain[-1])
            else:
                aim.append((target, marks))
        if redirected_by:  # What follows counts as provoked by those triggers, so that no blow goes back and forth.
            cause = replace(cause, chain=(*cause.chain, *dict.fromkeys(redirected_by)))

        reached = [] if move.scatters else aim
        for number in range(move.hits):
            strike = steps[sequence.strikes[number]]
            tx.land_on(strike)
            if not (dying or user.standing):  # Felled between hits, by something that an earlier one provoked.
                break
            tx.rolls.striker, tx.rolls.hit = user.number, number
            # Each hit of a dual tech is credited to the hero who is seen to make it.
            tx.credit(strike.by[0], use.name)
            option = self._pick_option(move.options, user) if move.options else None
            for target, target_marks in self._scatter(aim, strike, user, reached) if move.scatters else aim:
                hit.strike(tx, cause, use, target, target_marks, option)
            if strike is last_strike:
                for operation in move.last_operations:
                    if operation.option in (None, option):
                        operations.run(tx, operation, cause.against(aim[0][0] if aim else None), [])
            if tx.firings or tx.interruptions:
                self.run_triggers(action.following(strike))

        for target, _ in reached:
            if (target.traits.reacts or tx.state.overheard) and target is not user:
                announce(tx, "attacked", target, cause, Details(user))
        if user.traits.reacts or tx.state.overheard:
            announce(tx, "acted", user, cause, Details(aim[0][0] if aim else None))
        self.run_triggers(after_strikes)

    def _pick_option(self, options: tuple[int, ...], user: Fighter) -> int:
        return options[self._tx.rolls.roll(len(options), "option_die", user)]

    def _scatter(self, aim: Aim, strike: Step, user: Fighter, reached: Aim) -> Aim:
        """Aim a strike at one of those who still stand, and add them to `reached`."""
        standing = [each for each in aim if each[0].standing]
        if not standing:
            return []
        chosen = standing[self._tx.rolls.roll(len(standing), "pick_die", user)]
        strike.at = (chosen[0].number,)
        if chosen not in reached:
            reached.append(chosen)
        return [chosen]

    def _fire_targeted(self, cause: Cause, target: Fighter, first_strike: Step) -> Interruption | None:
        """Fire the `targeted` triggers for one target, up to the first that redirects the blow."""
        tx = self._tx
        for firing in answers(tx, "targeted", target, cause, Details(cause.user)):
            tx.hold_entries()
            redirect = self._carry_out(firing, first_strike)
            if redirect and redirect.target is not target:
                return redirect
        return None

    def _redirect(
        self, redirect: Interruption, target: Fighter, steps: list[Step], first_strike: Step, after_strikes: Step | None
    ) -> Mark:
        """Insert the steps that show a blow being turned, and say how its hits are marked."""
        operation, owner, victim = redirect.operation, redirect.cause.user, redirect.target
        covers = victim is owner
        if not covers:  # One who covers stands where the target stood, so there the steps stay aimed at that place.
            for step in steps[steps.index(first_strike) :]:
                step.at = tuple(victim.number if each == target.number else each for each in step.at)
        inserted: Insertion = "cover" if covers else "trigger"
        by, towards = (owner.number,), (target.number if covers else victim.number,)
        if operation.steps:
            stepping_in = self._action.add(self._sequences[operation.steps], by, towards, first_strike, inserted)
            stepping_in[0].announces = ("cover", "") if covers else ("redirect", redirect.cause.name)
        if operation.steps_after:
            # Going home comes after any counter, which is why it is not simply put behind the last strike.
            before = self._action.following(after_strikes) if after_strikes else None
            self._action.add(self._sequences[operation.steps_after], by, towards, before, inserted)
        return "cover" if covers else "redirected"

    def _carry_out(self, firing: Firing, before: Step | None) -> Interruption | None:
        """Do a trigger's operations. Returns its `redirect`, if it has one, for the caller to act on."""
        tx, owned, cause, targets = self._tx, firing.owned, firing.cause, firing.targets
        owner, trigger = cause.user, owned.trigger
        outlives_its_source = owned.of_encounter or (trigger.on in ("fell", "effect_end") and cause.subject is owner)
        if not outlives_its_source and owned.from_effect and owned.source not in owner.effects:
            return None  # An earlier trigger has cured it.
        if tx.watched:
            tx.rolls.trace("trigger", owner, thing=owned.source, why=trigger.summary)
        if owned.relic and not any(entry.kind == "relic" and entry.thing == owned.source for entry in tx.entries):
            tx.credit(owner.number, owned.source)
            tx.post(owner, "relic", thing=owned.source)
        redirect = None
        option = self._pick_option(trigger.options, owner) if trigger.options else None
        for operation in trigger.do:
            if operation.option not in (None, option):
                continue
            if not (owner.standing or owned.of_encounter or (trigger.on == "fell" and cause.subject is owner)):
                break
            tx.credit(owner.number, owned.source)
            operations.run(tx, operation, cause, targets)
            if operation.do == "redirect" and tx.interruptions:
                redirect = tx.interruptions.pop()
            self.run_triggers(before)
        return redirect

    def _insert(self, interruption: Interruption, before: Step | None) -> None:
        if interruption.operation.do == "say":
            self._say(interruption, before)
        else:
            self._use(interruption, before)

    def _say(self, interruption: Interruption, before: Step | None) -> None:
        tx, speaker = self._tx, interruption.target
        sequence = self._sequences["say"]
        steps = self._action.add(sequence, (speaker.number,), (speaker.number,), before, "say")
        tx.land_on(steps[sequence.strikes[0]])
        tx.credit(speaker.number, interruption.cause.name)
        tx.post(speaker, "say", thing=interruption.operation.line or "")

    def _use(self, interruption: Interruption, before: Step | None) -> None:
        """A move that takes no points, mana or wind-up, played within this action."""
        tx, provoker, wanted = self._tx, interruption.cause, interruption.target
        use = move_to_play(tx.state, interruption)
        if use is None:
            return
        user, name, move = provoker.user, use.name, use.move
        trigger = provoker.trigger.name if provoker.trigger else ""
        dying = provoker.trigger is not None and provoker.trigger.trigger.on == "fell" and provoker.subject is user
        chain = provoker.chain if trigger else (*provoker.chain, f"use {name}")
        if user.dismissed or not (user.standing or dying):
            return
        if not trigger and (chain[-1] in provoker.chain or len(chain) > MOST_TRIGGER_DEPTH or tx.fired >= MOST_FIRINGS):
            return
        targets = self._targets_for_free_use(user, move, [wanted, provoker.other])
        if not targets or not tx.afford(move.hits * len(targets)):
            return
        tx.fired += 1
        if isinstance(move, Item):
            tx.use_up(name)
        inserted = _INSERTIONS.get(trigger, "trigger")
        sequence = self._sequences[use.sequence].for_hits(move.hits)
        steps = self._action.add(sequence, (user.number,), numbers_of(targets), before, inserted)
        steps[0].announces = ("skill" if inserted == "trigger" else inserted, name)
        self._resolve(sequence, steps, Cause(user, name, use, chain), use, targets)

    def _targets_for_free_use(self, user: Fighter, move: Move, preferred: list[Fighter | None]) -> list[Fighter]:
        within_reach = reachable(self._tx.state, user, move)
        if not within_reach:
            # A dying act can reach its own user, and raise them once.
            raises = move.kind in ("heal", "revive")
            on_self = user.will_be_dead and move.target in ("self", "fallen") and not (raises and user.has_risen)
            return [user] if on_self else []
        chosen = next((each for each in preferred if each and each in within_reach), within_reach[0])
        return targets_of(move, within_reach, chosen.number)
