"""The commit: roll every die of an action at once, triggers included, and hang the results on its strikes.

Entries are made in the order of the steps, so they land in the order that they were rolled.
"""

from dataclasses import replace

from game.rules.protocol.events import Insertion, Mark
from game.rules.queue.action import Action, Step, share_parts
from game.rules.queue.ledger import Entry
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
from game.rules.spec.triggers import MOST_FIRINGS, MOST_TRIGGER_DEPTH
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent

Aim = list[tuple[Fighter, tuple[Mark, ...]]]  # Each target, with the marks that the hits on them will carry.

# The triggers that the stage has a look for. Steps inserted by any other are simply a "trigger".
_INSERTIONS: dict[str, Insertion] = {COUNTER: "counter", COVER: "cover", DYING_ACT: "death"}
_UNANNOUNCED = ("attack", "guard", "row", "flee")  # The line about what they do says it all.


def commit_intent(tx: Transaction, intent: Intent, performers: list[Fighter]) -> None:
    """Turn a command that has been paid for into an action. A dual tech is rolled with its lead's stats and dice."""
    command, move, lead = intent.command, intent.move, performers[0]
    name, kind = command.name, command.TYPE
    tx.begin_rolls((lead.number, "command", lead.commits))
    action = tx.begin_action(command.actor, numbers_of(performers), intent.targets, name, kind, command.rule)
    for performer in performers:
        tx.count_commit(performer)
    use = use_of(tx.state, lead, name, move, kind, intent.misdirected)
    steps = action.add(use.sequence, action.performers, action.targets)
    if len(performers) > 1:
        share_parts(steps, action.performers)
    if kind not in _UNANNOUNCED:
        steps[0].announces = ("tech" if len(performers) == 2 else kind, name)
    _resolve(tx, action, steps, Cause(lead, name, use), use, tx.state.roster.numbered(intent.targets))
    if tx.state.announces_action_ends:
        finish_action(tx, action, None)
    tx.note_move(lead, name, move, kind)


def begin_upkeep(tx: Transaction, fighter: Fighter) -> tuple[Action, Step | None]:
    """Start a small action for what happens unasked, so that it too goes through the ledger.

    Returns it, and the step ahead of which triggers should insert theirs.
    """
    alone = (fighter.number,)
    action = tx.begin_action(fighter.number, alone, alone, "turn")
    return action, add_own_steps(tx, action)


def add_own_steps(tx: Transaction, action: Action) -> Step | None:
    """Give an action that nobody ordered its steps, with a strike for the caller's changes. Returns the next step."""
    sequence = tx.ruleset.sequences[action.move]
    strike = action.add(sequence, action.performers, action.targets)[sequence.strikes[0]]
    tx.land_on(strike, action.actor, action.move)
    return action.following(strike)


def finish_action(tx: Transaction, action: Action, before: Step | None) -> None:
    """Carry out the triggers that have fired, and then those that wait for the end of an action."""
    run_triggers(tx, action, before)
    if tx.state.announces_action_ends:
        for fighter in list(tx.state.roster.fighters):
            announce(tx, "action_end", fighter, Cause(fighter, action.move))
        announce_to_encounter(tx, "action_end")
        run_triggers(tx, action, before)


def run_triggers(tx: Transaction, action: Action, before: Step | None) -> None:
    """Carry out the triggers that have fired. Steps that they play are inserted ahead of `before`.

    They go in the order that they fired, but those that play steps go last, so that the rest land on the strike
    that provoked them. What one operation provokes is settled before the next operation.
    """
    if not tx.firings and not tx.interruptions:
        return
    firings, interruptions = tx.firings, tx.interruptions
    tx.firings, tx.interruptions = [], []
    for firing in firings:
        if not firing.owned.trigger.plays_steps:
            _carry_out(tx, action, firing, before)
    for interruption in interruptions:
        _insert(tx, action, interruption, before)
    for firing in firings:
        if firing.owned.trigger.plays_steps:
            _carry_out(tx, action, firing, before)


def _resolve(
    tx: Transaction, action: Action, steps: list[Step], cause: Cause, use: MoveUse, targets: list[Fighter]
) -> None:
    user, move = cause.user, use.move
    strikes = use.sequence.strikes[: move.hits]
    last_strike = steps[strikes[-1]]
    after_strikes = action.following(last_strike)
    dying = not user.life
    marks: tuple[Mark, ...] = ("counter",) if cause.chain and cause.chain[-1] == COUNTER else ()
    aim: Aim = []
    redirected_by = []
    for target in targets:
        heard = target.traits.reacts or tx.state.overheard
        if heard and (redirect := _fire_targeted(tx, action, cause, target, steps[strikes[0]])):
            mark = _redirect(tx, action, redirect, target, steps, steps[strikes[0]], after_strikes)
            aim.append((redirect.target, (*marks, mark)))
            redirected_by.append(redirect.cause.chain[-1])
        else:
            aim.append((target, marks))
    if redirected_by:  # What follows counts as provoked by those triggers, so that no blow goes back and forth.
        cause = replace(cause, chain=(*cause.chain, *dict.fromkeys(redirected_by)))

    scatters = move.scatters
    reached = [] if scatters else aim
    for number, index in enumerate(strikes):
        strike = steps[index]
        # Each hit of a dual tech is credited to the hero who is seen to make it.
        tx.land_on(strike, strike.by[0], use.name)
        if not (user.standing or dying):  # Felled between hits, by something that an earlier one provoked.
            break
        tx.rolls.striker, tx.rolls.hit = user.number, number
        option = _pick_option(tx, move.options, user) if move.options else None
        for target, target_marks in _scatter(tx, aim, strike, user, reached) if scatters else aim:
            hit.strike(tx, cause, use, target, target_marks, option)
        if move.last_operations and strike is last_strike:
            for operation in move.last_operations:
                if operation.option in (None, option):
                    operations.run(tx, operation, cause.against(aim[0][0] if aim else None), [])
        if tx.firings or tx.interruptions:
            run_triggers(tx, action, action.following(strike))

    for target, _ in reached:
        if (target.traits.reacts or tx.state.overheard) and target is not user:
            announce(tx, "attacked", target, cause, user)
    if user.traits.reacts or tx.state.overheard:
        announce(tx, "acted", user, cause, aim[0][0] if aim else None)
    run_triggers(tx, action, after_strikes)


def _pick_option(tx: Transaction, options: tuple[int, ...], user: Fighter) -> int:
    return options[tx.rolls.roll(len(options), "option_die", user)]


def _scatter(tx: Transaction, aim: Aim, strike: Step, user: Fighter, reached: Aim) -> Aim:
    """Aim a strike at one of those who still stand, and add them to `reached`."""
    standing = [each for each in aim if each[0].standing]
    if not standing:
        return []
    chosen = standing[tx.rolls.roll(len(standing), "pick_die", user)]
    strike.at = (chosen[0].number,)
    if chosen not in reached:
        reached.append(chosen)
    return [chosen]


def _fire_targeted(
    tx: Transaction, action: Action, cause: Cause, target: Fighter, first_strike: Step
) -> Interruption | None:
    """Fire the `targeted` triggers for one target, up to the first that redirects the blow."""
    for firing in answers(tx, "targeted", target, cause, Details(cause.user)):
        tx.hold_entries()
        redirect = _carry_out(tx, action, firing, first_strike)
        if redirect and redirect.target is not target:
            return redirect
    return None


def _redirect(
    tx: Transaction,
    action: Action,
    redirect: Interruption,
    target: Fighter,
    steps: list[Step],
    first_strike: Step,
    after_strikes: Step | None,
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
        stepping_in = action.add(tx.ruleset.sequences[operation.steps], by, towards, first_strike, inserted)
        stepping_in[0].announces = ("cover", "") if covers else ("redirect", redirect.cause.name)
    if operation.steps_after:
        # Going home comes after any counter, which is why it is not simply put behind the last strike.
        before = action.following(after_strikes) if after_strikes else None
        action.add(tx.ruleset.sequences[operation.steps_after], by, towards, before, inserted)
    return "cover" if covers else "redirected"


def _carry_out(tx: Transaction, action: Action, firing: Firing, before: Step | None) -> Interruption | None:
    """Do a trigger's operations. Returns its `redirect`, if it has one, for the caller to act on."""
    owned, cause, targets = firing.owned, firing.cause, firing.targets
    owner, trigger = cause.user, owned.trigger
    outlives_its_source = owned.of_encounter or (trigger.on in ("fell", "effect_end") and cause.subject is owner)
    if not outlives_its_source and owned.from_effect and owned.source not in owner.effects:
        return None  # An earlier trigger has cured it.
    if tx.watched:
        tx.rolls.trace("trigger", owner, thing=owned.source, why=trigger.summary)
    if owned.relic and not _shows_relic(tx.entries, owned.source):
        tx.credit(owner.number, owned.source)
        tx.post(owner, "relic", thing=owned.source)
    redirect = None
    option = _pick_option(tx, trigger.options, owner) if trigger.options else None
    for operation in trigger.do:
        if operation.option not in (None, option):
            continue
        if not (owner.standing or owned.of_encounter or (trigger.on == "fell" and cause.subject is owner)):
            break
        tx.credit(owner.number, owned.source)
        operations.run(tx, operation, cause, targets)
        if operation.do == "redirect" and tx.interruptions:
            redirect = tx.interruptions.pop()
        run_triggers(tx, action, before)
    return redirect


def _insert(tx: Transaction, action: Action, interruption: Interruption, before: Step | None) -> None:
    if interruption.operation.do == "say":
        _say(tx, action, interruption, before)
    else:
        _use(tx, action, interruption, before)


def _say(tx: Transaction, action: Action, interruption: Interruption, before: Step | None) -> None:
    speaker = interruption.target
    sequence = tx.ruleset.sequences["say"]
    steps = action.add(sequence, (speaker.number,), (speaker.number,), before, "say")
    tx.land_on(steps[sequence.strikes[0]], speaker.number, interruption.cause.name)
    tx.post(speaker, "say", thing=interruption.operation.line or "")


def _use(tx: Transaction, action: Action, interruption: Interruption, before: Step | None) -> None:
    """A move that takes no points, mana or wind-up, played within this action."""
    provoker, wanted = interruption.cause, interruption.target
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
    targets = _targets_for_free_use(tx, user, move, [wanted, provoker.other])
    if not targets or not tx.afford(move.hits * len(targets)):
        return
    tx.fired += 1
    if isinstance(move, Item):
        tx.use_up(name)
    inserted = _INSERTIONS.get(trigger, "trigger")
    steps = action.add(use.sequence, (user.number,), numbers_of(targets), before, inserted)
    steps[0].announces = ("skill" if inserted == "trigger" else inserted, name)
    _resolve(tx, action, steps, Cause(user, name, use, chain), use, targets)


def _targets_for_free_use(tx: Transaction, user: Fighter, move: Move, preferred: list[Fighter | None]) -> list[Fighter]:
    within_reach = reachable(tx.state, user, move)
    if not within_reach:
        # A dying act can reach its own user, and raise them once.
        raises = move.kind in ("heal", "revive")
        on_self = user.will_be_dead and move.target in ("self", "fallen") and not (raises and user.has_risen)
        return [user] if on_self else []
    chosen = next((each for each in preferred if each and each in within_reach), within_reach[0])
    return targets_of(move, within_reach, chosen.number)


def _shows_relic(entries: list[Entry], relic: str) -> bool:
    return any(entry.kind == "relic" and entry.thing == relic for entry in entries)
