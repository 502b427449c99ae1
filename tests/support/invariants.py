"""The promises of the ledger and the runner, checked from a battle's events alone."""

from collections import defaultdict, deque

from game.rules.protocol import events as ev


def pending_life(battle, fighter):
    return sum(entry.life for entry in battle.runner.ledger.pending.values() if entry.fighter == fighter.number)


def check_ledger(battle):
    """Landed + pending = foretold. The three are kept apart: by the ledger's accounts, its entries, and the state."""
    for fighter in battle.fighters:
        assert battle.landed_life(fighter.number) + pending_life(battle, fighter) == fighter.life
        assert fighter.standing == (fighter.life > 0 and not fighter.dismissed)
    assert battle.runner.queue or not battle.runner.ledger.pending


def check_invariants(events):
    most = {event.fighter: event.max_life for event in events if isinstance(event, ev.Joined)}
    landed = {event.fighter: event.life for event in events if isinstance(event, ev.Joined)}
    foretold, down = dict(landed), {slot for slot, life in landed.items() if life == 0}
    pending, plans, started = defaultdict(deque), {}, defaultdict(int)
    tick = 0
    for event in events:
        assert event.tick >= tick, "time runs forwards"
        tick = event.tick
        match event:
            case ev.Committed():
                plans[event.action] = event
                assert not event.command or foretold[event.fighter] > 0, "nobody who will be dead commits a command"
                if event.command == "attack":
                    assert all(foretold[slot] > 0 for slot in event.targets), "nobody attacks one who will be dead"
            case ev.Foretold():
                assert event.action in plans, "a commit comes before its entries"
                assert event.kind == "revive" or foretold[event.fighter] > 0 or event.life == 0
                pending[event.fighter].append(event)
                foretold[event.fighter] += event.life
                assert 0 <= foretold[event.fighter] == event.left <= most[event.fighter]
            case ev.Landed():
                entry = pending[event.fighter].popleft()
                assert (entry.entry, entry.life, entry.lands) == (event.entry, event.life, tick), "it lands as foretold"
                landed[event.fighter] += event.life
                assert landed[event.fighter] == event.left == entry.left
                if event.kind == "revive":
                    down.remove(event.fighter)
            case ev.Fell():
                assert landed[event.fighter] == 0 and event.fighter not in down, "nobody falls twice"
                down.add(event.fighter)
            case ev.Stepped():
                planned = plans[event.action].steps[started[event.action]]
                assert (planned.step, planned.start) == (event.step, tick), "a step starts on the tick fixed at commit"
                started[event.action] += 1

    assert [event for event in events if isinstance(event, ev.Ended)] == [events[-1]], "one outcome, and it comes last"
    assert not any(pending.values()), "the ledger is empty when the queue is"
    assert all(started[number] == len(plan.steps) and plan.ends <= tick for number, plan in plans.items())
    assert down == {slot for slot, life in landed.items() if life == 0}
    _check_one_place_at_a_time(plans.values())


def _check_one_place_at_a_time(plans):
    busy_until = defaultdict(int)
    for plan in plans:
        steps = [step for step in plan.steps if step.inserted != "queue"]
        assert all(step.start >= busy_until[slot] for step in steps for slot in step.by), "nobody is in two actions"
        for step in steps:
            busy_until.update(dict.fromkeys(step.by, step.start + step.ticks))
